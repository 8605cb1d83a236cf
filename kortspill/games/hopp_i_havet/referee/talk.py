"""Refereeing Hopp i havet: questions, answers, draws and books."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import No, Tell, Yes
from kortspill.commands.scores import Points
from kortspill.dialogue.forms import Form
from kortspill.dialogue.hosts.referee import Referee, Said, topic_of
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import YES_AND_NO, Missing, Reaction, YesOrNo
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Entry, Noted
from kortspill.engine.marks import Correction
from kortspill.engine.notes import Holds, RoundIsOver, ScoreIs
from kortspill.games.hopp_i_havet.commentator import (
    announce_book,
    announce_refill,
    facts_of_question,
)
from kortspill.games.hopp_i_havet.moves import Ask, Asked, BookLaid, Drew, Refilled, SeaRanDry
from kortspill.games.hopp_i_havet.referee.books import book_forms, recount, take_books
from kortspill.games.hopp_i_havet.referee.corrections import (
    correct,
    correct_question,
    latest_move,
    tell_of_draw,
)
from kortspill.games.hopp_i_havet.referee.knowledge import COPIES
from kortspill.games.hopp_i_havet.referee.notes import (
    Answered,
    Book,
    Caught,
    Questioned,
    SeaHolds,
)
from kortspill.games.hopp_i_havet.referee.round_end import RoundEnd
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard
from kortspill.games.hopp_i_havet.verbs import AskFor, DrawCard, FishTopic, Give, GoFish
from kortspill.lang.nb.phrasebook import Amount, Phrase

#: How many cards can change hands.
GIFTS = range(1, COPIES)


@dataclass(frozen=True)
class WhoAsked(Missing):
    """A question for who asked. «Det er Åses tur» answers it too."""

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, Tell) and answer.topic is Tell.Topic.TURN:
            answer = Tell(player=answer.player)
        return super().reaction_to(answer)


class FishReferee(Referee[FishTracker]):
    own_topics = (*Referee.own_topics, FishTopic.BOOK)

    @property
    def board(self) -> FishBoard:
        return self.tracker.board

    def may_move(self, seat: Seat, command: Command) -> bool:
        """Return whether that seat may say it. The next may ask before a turn's end is heard."""
        if isinstance(command, AskFor):
            target = self.turn.seats.seat_of(command.player)
            return seat == self.tracker.likely_asker(target) or super().may_move(seat, command)
        return super().may_move(seat, command)

    def mover_in(self, verb: Verb) -> str | None:
        return verb.agent

    def with_sender(self, verb: Verb) -> Verb:
        if isinstance(verb, AskFor) and not verb.corrects:
            return replace(verb, agent=verb.agent or self.turn.sender_name)
        return super().with_sender(verb)

    def take_answer(self, *, is_yes: bool) -> None:
        if self.board.question:
            self._while_asked(Give() if is_yes else GoFish(), Said())
        elif self.board.fishing_for:
            self.note(Caught(lucky=is_yes))

    def follow(self, verb: Verb, said: Said) -> None:
        ledger = self.ledger
        match topic_of(verb):
            case FishTopic.BOOK if isinstance(verb, Tell):
                take_books(self, verb, said)
            case Tell.Topic.CARDS if said.count is not None:
                self._hand_size(verb, said.player, said.count)
            case FishTopic.SEA if said.count is not None:
                self.note(SeaHolds(said.count))
            case Tell.Topic.ROUND_END:
                self.note(RoundIsOver())
            case FishTopic.CAUGHT if self.board.question and said.count:
                self._gift(said.count)
            case FishTopic.CAUGHT:
                self.note(tell_of_draw(ledger, self.board, said))
            case FishTopic.ASKER:
                asker = said.player if said.agent is None else said.agent
                self.note(correct_question(ledger, Said(agent=asker, rank=said.rank)))
            case FishTopic.TARGET:
                self.note(correct_question(ledger, said))
            case FishTopic.QUESTION:
                self._question(verb, said)
            case None if isinstance(verb, AskFor):
                self._question(verb, replace(said, count=None))
            case None if self.board.question:
                self._while_asked(verb, said)
            case None if self.board.fishing_for:
                self._while_fishing(verb, said)
            case None:
                self._between_moves(verb, said)

    def take_points(self, topic: Points.Topic, numbers: Mapping[Seat, int]) -> None:
        """Take numbers as books. When everybody's are counted, the round is over."""
        tracker = self.tracker
        is_every_book = sum(numbers.values()) * self.board.rules.book == DECK_SIZE
        if topic is Points.Topic.TOTAL and is_every_book and not any(tracker.earlier):
            topic = Points.Topic.ROUND
        if min(numbers.values(), default=0) < 0 and topic is not Points.Topic.ADD:
            self.turn.say("sheet_nothing_fits")
        elif topic is not Points.Topic.ROUND:
            super().take_points(topic, numbers)
        elif self.board.question and list(numbers) == [self.board.turn]:
            self._while_asked(Give(), Said(count=sum(numbers.values())))
        else:
            books = [ScoreIs(seat, tracker.earlier[seat] + n) for seat, n in numbers.items()]
            ends_it = numbers.keys() >= set(tracker.round.present) and not tracker.is_done
            self.note((*books, *[RoundIsOver()] * ends_it))

    def mend(self, correction: Correction) -> None:
        """Mend a count of books, the question or answer that was just heard, or else a book."""
        player, count, latest = correction.player, correction.count, latest_move(self.ledger)
        is_this_round = correction.round in (None, -1, self.tracker.round.round)
        numbers = correction.numbers
        is_amid_play = latest and not (isinstance(latest, Book) or self.tracker.is_done)
        if player is not None and count is not None and not is_amid_play:
            numbers = {player: count}
        if changes := recount(self.ledger, correction):
            self.amend(changes)
        elif numbers and is_this_round and not correction.strike:
            self.take_points(Points.Topic.ROUND, numbers)
        elif is_amid_play and correction.says_what_is_right and not self._is_of_a_book(correction):
            self.note(correct(self.ledger, Said(player, rank=correction.rank, count=count)))
        else:
            super().mend(correction)

    def _is_of_a_book(self, correction: Correction) -> bool:
        is_laid = any(
            correction.wrong_player in (None, book.player)
            and correction.wrong_rank in (None, book.rank)
            for book in self.tracker.round.books
        )
        names_a_book = correction.rank in [book.rank for book in self.tracker.round.books]
        was_wrong = correction.wrong_player is not None or correction.wrong_rank is not None
        return bool(
            correction.round or correction.strike or names_a_book or (was_wrong and is_laid)
        )

    def as_meant(self, correction: Correction) -> Correction:
        """Take «kongene var Åses» as about that book, whichever was laid last."""
        is_laid = correction.rank in [book.rank for book in self.tracker.round.books]
        if is_laid and correction.player is not None and not correction.points_back:
            return replace(correction, wrong_rank=correction.rank)
        return correction

    # What it hears.

    def _question(
        self, verb: Verb, said: Said, *, is_repeat: bool = False, plays_on: bool = False
    ) -> None:
        """Note a question. With a count, its answer came in the same breath.

        `is_repeat`: the referee missed it, and had it said again. `plays_on`: the game is not over
        after all.
        """
        turn, board = self.turn, self.board

        def complete(answer: Turn, whole: Verb) -> None:
            self.at(answer)._question_as_said(whole, is_repeat=is_repeat, plays_on=plays_on)

        asker, target = said.agent, said.player
        if asker is None or asker == target:
            asker = self.tracker.likely_asker(target)
        if target is None and len(others := board.targets(asker) or board.others(asker)) == 1:
            target = others[0]
        open_question = board.question
        is_repeated = open_question and open_question.rank == said.rank

        if verb.corrects and (open_question or said.agent is not None):
            self.note(correct_question(self.ledger, said))
        elif board.over and not plays_on:
            check = YesOrNo(
                lambda yes: self.at(yes)._question(verb, said, plays_on=True),
                lambda no: RoundEnd(self.at(no)).move_on(),
            )
            ask(turn, check, "referee_still_playing")
        elif is_repeated and said.player in (None, board.actor):
            if said.count is None:
                self.prompt()
            else:
                self.note(Answered(said.count))
        elif said.rank is None:
            ask(turn, Missing(verb, CommonSlot.RANK, complete), "fish_what")
        elif target is None:
            ask(turn, Missing(verb, CommonSlot.PLAYER, complete), "fish_whom")
        elif said.count is None:
            self.note(Questioned(asker, target, said.rank))
            self._fill_gap(verb, board, target, is_repeat=is_repeat)
        else:
            self.note((Questioned(asker, target, said.rank), Answered(said.count)))

    def _question_as_said(self, verb: Verb, *, is_repeat: bool, plays_on: bool = False) -> None:
        said = self.said_in(verb := self.with_sender(verb))
        said = replace(said, count=None) if isinstance(verb, AskFor) else said
        self._question(verb, said, is_repeat=is_repeat, plays_on=plays_on)

    def _fill_gap(self, verb: Verb, before: FishBoard, target: Seat, *, is_repeat: bool) -> None:
        """Ask about what a question shows was missed. The table need not answer."""
        turn = self.turn
        is_out_of_step = before.question or (target == before.turn and not before.fishing_for)
        is_clear = verb.agent or (verb.player and len(before.seats) == FEWEST_PLAYERS)
        if turn.question:
            return
        if is_out_of_step and not is_clear:
            asker = Tell(topic=FishTopic.ASKER)
            who = WhoAsked(asker, CommonSlot.PLAYER, playing_on={Yes: Yes(), No: No()})
            ask(turn, who, "referee_who_asks")
        elif is_repeat:
            turn.say("referee_what_answer", player=turn.person(target))

    def _while_asked(self, verb: Verb, said: Said) -> None:
        count = said.count
        if isinstance(verb, GoFish) or count == 0:
            self.note(Answered(0))
        elif isinstance(verb, Tell) and verb.corrects:
            self.note(correct(self.ledger, said))
        elif isinstance(verb, Give) or count:
            self._gift(1 if count is None and self.board.rules.book == PAIR else count)

    def _gift(self, count: int | None) -> None:
        turn, question = self.turn, self.board.question
        assert question is not None
        if count and count in GIFTS:
            self.note(Answered(count))
            return
        if count:
            turn.say("doubt_too_many", rank=question.rank)
        how_many = Missing(Give(), CommonSlot.COUNT, playing_on={No: No()})
        ask(turn, how_many, "referee_how_many")

    def _while_fishing(self, verb: Verb, said: Said) -> None:
        """Note the draw («nei, en toer») or a correction («nei, toere», «nei, to») after a miss."""
        if isinstance(verb, DrawCard):
            self._ask_about_draw()
        elif isinstance(verb, Give) and said.count in GIFTS:
            self.note(correct(self.ledger, Said(count=said.count)))
        elif isinstance(verb, Tell) and verb.corrects:
            if said.count in GIFTS or verb.plural or said.player is not None:
                self.note(correct(self.ledger, said))
            else:
                self.note(Caught(lucky=False))

    def _between_moves(self, verb: Verb, said: Said) -> None:
        is_afterthought = isinstance(self.tracker.last_move, Asked) and said.count is None
        if verb.corrects and isinstance(verb, Tell | Give):
            self.note(correct(self.ledger, said))
        elif self.board.over:
            return
        elif isinstance(verb, GoFish) or (isinstance(verb, Give) and not is_afterthought):
            self._ask_what_was_asked(may_draw=isinstance(verb, GoFish))
        elif isinstance(verb, Tell) and said.rank:
            self._question(AskFor(rank=said.rank), Said(rank=said.rank))

    def _ask_what_was_asked(self, *, may_draw: bool) -> None:
        playing_on: dict[type[Command], Reaction] = {}
        if may_draw and self.board.rules.lucky == "again" and self.board.sea:
            # Should they go on to tell of the draw, the turn at least can be kept right.
            playing_on[Yes] = lambda yes: self.at(yes).note(Caught(lucky=True))
            playing_on[No] = lambda no: self.at(no).note(Caught(lucky=False))

        def complete(answer: Turn, whole: Verb) -> None:
            self.at(answer)._question_as_said(whole, is_repeat=True)

        ask(self.turn, Missing(AskFor(), None, complete, playing_on), "referee_what_question")

    def _hand_size(self, verb: Verb, player: Seat | None, count: int) -> None:
        held = self.tracker.round.held
        if player is not None:
            self.note(Holds(player, count))
        elif self.board.question and count in GIFTS:
            self._gift(count)
        elif count in held:
            self.note(Holds(held.index(count), count))
        else:
            ask(self.turn, Missing(verb, CommonSlot.PLAYER), "referee_whose")

    # What it says.

    def read_back(self, noted: Noted) -> None:
        super().read_back(noted)
        match noted.note:
            case SeaHolds(count) if count:
                self.turn.say("fish_sea", cards=Amount(count, "cards"))
            case Questioned(asker, target, rank):
                facts = facts_of_question(self.turn, asker, Ask(target, rank))
                self.turn.show("referee_asks", **facts)

    def narrate(self, event: Event, noted: Noted) -> None:
        match event:
            case Asked(player) if event.got:
                self.turn.say("referee_got", **facts_of_question(self.turn, player, event))
            case BookLaid():
                announce_book(self.turn, event, self.board)
            case Refilled():
                announce_refill(self.turn, event)
            case SeaRanDry():
                self.turn.say("fish_plays_on")
            case Drew(player) if (
                isinstance(noted.note, Answered) and self.turn.seats.profile(player).needs_guidance
            ):
                self.turn.address(player, "fish_draw")

    def follow_up(self, entry: Entry) -> None:
        tracker = self.tracker
        is_move = isinstance(entry.last_note, Questioned | Answered | Book)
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
        """Return whether the turn passed with no draw to ask about: `lucky=pass`, or a dry sea."""
        last, note = self.tracker.last_move, entry.last_note
        if last is None or last.player == self.board.turn or self.board.question:
            return False
        is_emptied = isinstance(note, Book) and self.board.is_passed_over(note.player)
        return isinstance(note, Answered) or is_emptied

    def prompt(self) -> None:
        turn, board, tracker = self.turn, self.board, self.tracker
        if tracker.is_done:
            RoundEnd(self).check_result()
        elif tracker.seems_done:
            RoundEnd(self).ask_if_done(Tell(topic=Tell.Topic.ROUND_END))
        elif board.fishing_for:
            if turn.seats.profile(tracker.turn).needs_guidance:
                turn.address(tracker.turn, "fish_draw")
            self._ask_about_draw()
        elif board.question:
            turn.say("referee_asks", **facts_of_question(turn, tracker.turn, board.question))
        else:
            super().prompt()

    def _ask_about_draw(self) -> None:
        self.turn.address(self.tracker.turn, "referee_did_you_get", rank=self.board.fishing_for)

    def help_along(self) -> None:
        if self.board.fishing_for:
            self.prompt()
        else:
            super().help_along()

    def say_help(self) -> None:
        is_pairs = self.board.rules.book == PAIR
        laid = Phrase("referee_example_pair" if is_pairs else "referee_example_book")
        self.turn.say("referee_help_hopp-i-havet", laid=laid)

    @property
    def lesson(self) -> str:
        return "lesson_fish_answer" if self.board.question else super().lesson

    def moves(self, seat: Seat) -> list[Offer]:
        board = self.board
        if seat != board.actor:
            return []
        if board.question:
            gifts = (Offer(Give(count=n), Phrase("referee_say_give", {"count": n})) for n in GIFTS)
            return [Offer(GoFish(), Phrase("fish_say_go_fish")), *gifts]
        if board.fishing_for:
            return YES_AND_NO[::-1]
        return [
            Offer(
                AskFor(player=self.turn.seats.name_of(target), rank=rank),
                Phrase("move_hopp-i-havet", facts_of_question(self.turn, seat, Ask(target, rank))),
            )
            for target in board.targets(seat)
            for rank in Rank
            if (seat, Ask(target, rank)) not in board.missed
        ]

    def forms(self) -> list[Form]:
        round_end = Form(Tell(topic=Tell.Topic.ROUND_END), Phrase("referee_form_round_end"))
        is_last = self.board.round == self.board.final_round
        ending = [] if is_last else super().forms()
        return [*book_forms(self), *[round_end] * (not self.tracker.is_done), *ending]

    def expected(self) -> list[Command]:
        if self.board.question:
            return [Tell(), *(Give(count=n) for n in (None, *GIFTS)), GoFish(), Yes(), No()]
        if self.board.fishing_for:
            return [Tell(), Yes(), No()]
        others = [p.name for seat, p in enumerate(self.ledger.players) if seat != self.board.turn]
        return [Tell(), *(AskFor(player=name, rank=rank) for name in others for rank in Rank)]
