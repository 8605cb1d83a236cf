"""Refereeing Hopp i havet: questions, answers, draws and books."""

from dataclasses import replace

from kortspill.dialogue.hosts.referee import Referee, Said, telling
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.engine.cards import Rank
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Entry, Noted
from kortspill.engine.notes import Holds
from kortspill.games.hopp_i_havet.commentator import (
    announce_book,
    announce_refill,
    facts_of_question,
)
from kortspill.games.hopp_i_havet.moves import Ask, Asked, BookLaid, Drew, Refilled, SeaRanDry
from kortspill.games.hopp_i_havet.referee.books import take_books
from kortspill.games.hopp_i_havet.referee.corrections import (
    correct,
    correct_question,
    tell_of_draw,
)
from kortspill.games.hopp_i_havet.referee.knowledge import COPIES
from kortspill.games.hopp_i_havet.referee.notes import (
    Answered,
    Book,
    Caught,
    Questioned,
    RoundIsOver,
    SeaHolds,
)
from kortspill.games.hopp_i_havet.referee.round_end import TOPICS, RoundEnd
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard
from kortspill.intents import YES_OR_NO, Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase

YES, NO = Reading(Intent.YES), Reading(Intent.NO)
#: How many cards can change hands.
GIFTS = range(1, COPIES)


class FishReferee(Referee[FishTracker]):
    own_topics = (*Referee.own_topics, "book")

    @property
    def board(self) -> FishBoard:
        return self.tracker.board

    def may_move(self, seat: Seat, reading: Reading) -> bool:
        """The next player may ask before the referee has heard how the last turn ended."""
        is_next = seat == self.tracker.likely_asker(self.room.seat_of(reading.player))
        return (reading.intent is Intent.ASK and is_next) or super().may_move(seat, reading)

    def with_sender(self, reading: Reading) -> Reading:
        if reading.intent is Intent.ASK and not reading.get("corrects"):
            return reading.but(asker=reading.asker or self.room.sender_name)
        return super().with_sender(reading)

    def make_move(self, request: Request) -> None:
        topic, said = request.reading.topic, self.said_in(request.reading)
        if Mark.RECOUNT in request.marks and said.player is not None and said.count is not None:
            RoundEnd(self).take_recount(said.player, said.count)
        elif topic in TOPICS:
            RoundEnd(self).take_answer(topic)
        else:
            super().make_move(request)

    def follow(self, request: Request, said: Said) -> None:
        reading, ledger = request.reading, self.ledger
        match reading.topic:
            case "book":
                take_books(self, reading, said)
            case "cards" if said.count is not None:
                self._hand_size(reading, said.player, said.count)
            case "sea" if said.count is not None:
                self.note(SeaHolds(said.count))
            case "round_end":
                self.note(RoundIsOver())
            case "caught" if self.board.question and said.count:
                self._gift(said.count)
            case "caught":
                self.note(tell_of_draw(ledger, self.board, said))
            case "unheard_draw":
                self.note(Caught(lucky=bool(said.count)))
            case "asker":
                asker = said.player if said.asker is None else said.asker
                self.note(correct_question(ledger, Said(asker=asker, rank=said.rank)))
            case "target":
                self.note(correct_question(ledger, said))
            case "question":
                self._question(request, said)
            case None if reading.intent is Intent.ASK:
                self._question(request, replace(said, count=None))
            case None if self.board.question:
                self._while_asked(reading, said)
            case None if self.board.fishing_for:
                self._while_fishing(reading, said)
            case None:
                self._between_moves(reading, said)

    # What it hears.

    def _question(self, request: Request, said: Said) -> None:
        """With a count, its answer came in the same breath."""
        room, board, reading, marks = self.room, self.board, request.reading, request.marks
        asker, target = said.asker, said.player
        if asker is None or asker == target:
            asker = self.tracker.likely_asker(target)
        if target is None and len(others := board.targets(asker) or board.others(asker)) == 1:
            target = others[0]
        open_question = board.question
        is_repeated = open_question and open_question.rank == said.rank

        if reading.get("corrects") and (open_question or said.asker is not None):
            self.note(correct_question(self.ledger, said))
        elif board.over and Mark.STILL_PLAYING not in marks:
            again = telling("question", **reading.slots, count=said.count)
            check = YesOrNo(on_yes=Request(again, Mark.STILL_PLAYING), on_no=telling("agreed"))
            ask(room, check, "referee_still_playing")
        elif is_repeated and said.player in (None, board.actor):
            if said.count is None:
                self.prompt()
            else:
                self.note(Answered(said.count))
        elif said.rank is None:
            ask(room, Missing(reading, Wanted.RANK, marks), "fish_what")
        elif target is None:
            ask(room, Missing(reading, Wanted.PLAYER, marks), "fish_whom")
        elif said.count is None:
            self.note(Questioned(asker, target, said.rank))
            self._fill_gap(request, before=board, target=target)
        else:
            self.note((Questioned(asker, target, said.rank), Answered(said.count)))

    def _fill_gap(self, request: Request, before: FishBoard, target: Seat) -> None:
        """After a question that shows that something was missed. The table need not answer."""
        room, reading = self.room, request.reading
        is_out_of_step = before.question or (target == before.turn and not before.fishing_for)
        is_clear = reading.asker or (reading.player and len(before.seats) == FEWEST_PLAYERS)
        if room.question:
            return
        if is_out_of_step and not is_clear:
            as_said = {Intent.YES: YES, Intent.NO: NO}
            who = Missing(telling("asker"), Wanted.ASKER, playing_on=as_said)
            ask(room, who, "referee_who_asks")
        elif Mark.REPEATED in request.marks:
            room.say("referee_what_answer", player=room.person(target))

    def _while_asked(self, reading: Reading, said: Said) -> None:
        intent, count = reading.intent, said.count
        if intent in (Intent.GO_FISH, Intent.NO) or count == 0:
            self.note(Answered(0))
        elif intent is Intent.TELL and reading.get("corrects"):
            self.note(correct(self.ledger, said))
        elif intent in (Intent.GIVE, Intent.YES) or count:
            self._gift(1 if count is None and self.board.rules.book == PAIR else count)

    def _gift(self, count: int | None) -> None:
        room, question = self.room, self.board.question
        assert question is not None
        if count and count in GIFTS:
            self.note(Answered(count))
            return
        if count:
            room.say("doubt_too_many", rank=question.rank)
        how_many = Missing(Reading(Intent.GIVE), Wanted.NUMBER, playing_on={Intent.NO: NO})
        ask(room, how_many, "referee_how_many")

    def _while_fishing(self, reading: Reading, said: Said) -> None:
        """«Nei, en toer» tells of the draw, but «nei, toere» and «nei, to» are corrections."""
        intent = reading.intent
        if intent in YES_OR_NO:
            self.note(Caught(lucky=intent is Intent.YES))
        elif intent is Intent.DRAW:
            self._ask_about_draw()
        elif intent is Intent.GIVE and said.count in GIFTS:
            self.note(correct(self.ledger, Said(count=said.count)))
        elif intent is Intent.TELL and reading.get("corrects"):
            if said.count in GIFTS or reading.get("plural") or said.player is not None:
                self.note(correct(self.ledger, said))
            else:
                self.note(Caught(lucky=False))

    def _between_moves(self, reading: Reading, said: Said) -> None:
        intent = reading.intent
        is_afterthought = isinstance(self.tracker.last_move, Asked) and said.count is None
        if reading.get("corrects") and intent in (Intent.TELL, Intent.GIVE):
            self.note(correct(self.ledger, said))
        elif self.board.over:
            return
        elif intent is Intent.GO_FISH or (intent is Intent.GIVE and not is_afterthought):
            question = Missing(Reading(Intent.ASK), marks=Mark.REPEATED)
            if intent is Intent.GO_FISH and self.board.rules.lucky == "again" and self.board.sea:
                # Should they go on to tell of the draw, the turn at least can be kept right.
                lucky, unlucky = (telling("unheard_draw", count=count) for count in (1, 0))
                question = replace(question, playing_on={Intent.YES: lucky, Intent.NO: unlucky})
            ask(self.room, question, "referee_what_question")
        elif intent is Intent.TELL and said.rank:
            self._question(
                Request(Reading.of(Intent.ASK, rank=said.rank.code)), Said(rank=said.rank)
            )

    def _hand_size(self, reading: Reading, player: Seat | None, count: int) -> None:
        held = self.tracker.round.held
        if player is not None:
            self.note(Holds(player, count))
        elif self.board.question and count in GIFTS:
            self._gift(count)
        elif count in held:
            self.note(Holds(held.index(count), count))
        else:
            ask(self.room, Missing(reading, Wanted.PLAYER), "referee_whose")

    # What it says.

    def read_back(self, noted: Noted) -> None:
        super().read_back(noted)
        match noted.note:
            case SeaHolds(count) if count:
                self.room.say("fish_sea", cards=Amount(count, "cards"))
            case Questioned(asker, target, rank):
                facts = facts_of_question(self.room, asker, Ask(target, rank))
                self.room.note_aside("referee_asks", **facts)

    def narrate(self, event: Event, noted: Noted) -> None:
        match event:
            case Asked(player) if event.got:
                self.room.say("referee_got", **facts_of_question(self.room, player, event))
            case BookLaid():
                announce_book(self.room, event, self.board)
            case Refilled():
                announce_refill(self.room, event)
            case SeaRanDry():
                self.room.say("fish_plays_on")
            case Drew(player) if (
                isinstance(noted.note, Answered) and self.room.players[player].child
            ):
                self.room.address(player, "fish_draw")

    def follow_up(self, entry: Entry) -> None:
        tracker = self.tracker
        is_move = isinstance(entry.noted[-1].note, Questioned | Answered | Book)
        if tracker.is_done:
            RoundEnd(self).announce(entry)
        elif (
            tracker.seems_done
            or self.board.fishing_for
            or not is_move
            or self._passed_the_turn(entry)
        ):
            self.prompt()

    def _passed_the_turn(self, entry: Entry) -> bool:
        """With no draw to ask about: by `lucky=pass`, or since the sea is dry."""
        last, note = self.tracker.last_move, entry.noted[-1].note
        if last is None or last.player == self.board.turn or self.board.question:
            return False
        is_emptied = isinstance(note, Book) and self.board.is_passed_over(note.player)
        return isinstance(note, Answered) or is_emptied

    def prompt(self) -> None:
        room, board, tracker = self.room, self.board, self.tracker
        if tracker.is_done:
            RoundEnd(self).check_result()
        elif tracker.seems_done:
            RoundEnd(self).ask_if_done(then="round_end")
        elif board.fishing_for:
            if room.players[tracker.turn].child:
                room.address(tracker.turn, "fish_draw")
            self._ask_about_draw()
        elif board.question:
            room.say("referee_asks", **facts_of_question(room, tracker.turn, board.question))
        else:
            super().prompt()

    def _ask_about_draw(self) -> None:
        self.room.address(self.tracker.turn, "referee_did_you_get", rank=self.board.fishing_for)

    def help_along(self, reading: Reading, *, after_silence: bool = False) -> None:
        if not self.board.fishing_for:
            super().help_along(reading, after_silence=after_silence)
        elif reading.intent is Intent.UNSURE:
            self.prompt()

    def say_help(self) -> None:
        is_pairs = self.board.rules.book == PAIR
        laid = Phrase("referee_example_pair" if is_pairs else "referee_example_book")
        self.room.say("referee_help_hopp-i-havet", laid=laid)

    @property
    def lesson(self) -> str:
        return "lesson_fish_answer" if self.board.question else super().lesson

    def moves(self, seat: Seat) -> list[Phrase]:
        board = self.board
        if seat != board.actor:
            return []
        if board.question:
            gifts = (Phrase("referee_say_give", {"count": count}) for count in GIFTS)
            return [Phrase("fish_say_go_fish"), *gifts]
        if board.fishing_for:
            return [Phrase("say_no"), Phrase("say_yes")]
        return [
            Phrase("move_hopp-i-havet", facts_of_question(self.room, seat, Ask(target, rank)))
            for target in board.targets(seat)
            for rank in Rank
            if (seat, Ask(target, rank)) not in board.missed
        ]

    def expected(self) -> list[Reading]:
        told = [Reading(Intent.TELL)]
        if self.board.question:
            gifts = [Reading.of(Intent.GIVE, count=count) for count in (None, *GIFTS)]
            return [*told, *gifts, Reading(Intent.GO_FISH), YES, NO]
        if self.board.fishing_for:
            return [*told, YES, NO]
        others = [p.name for seat, p in enumerate(self.room.players) if seat != self.board.turn]
        return told + [Reading.of(Intent.ASK, player=n, rank=r.code) for n in others for r in Rank]
