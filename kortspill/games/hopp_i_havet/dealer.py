"""Hosting Hopp i havet."""

from enum import Enum

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import EitherOr, Missing
from kortspill.engine.cards import Card, Rank, ranks_in
from kortspill.engine.events import Event, RoundEnded, Seat
from kortspill.engine.moves import Move
from kortspill.engine.table import Action
from kortspill.games.hopp_i_havet.commentator import (
    announce_book,
    announce_refill,
    announce_what_ran_out,
    facts_of_question,
)
from kortspill.games.hopp_i_havet.moves import (
    Answer,
    Ask,
    Asked,
    BookLaid,
    Draw,
    Drew,
    NothingToDraw,
    Refilled,
    Refusal,
    SeaRanDry,
)
from kortspill.games.hopp_i_havet.rules import FishBoard
from kortspill.intents import YES_OR_NO, Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase

HAS_SOME = (Intent.GIVE, Intent.YES)
HAS_NONE = (Intent.GO_FISH, Intent.NO)
REFUSALS: dict[Enum, str] = {
    Refusal.RANK_NOT_HELD: "fish_not_held",
    Refusal.TARGET_HAS_NO_CARDS: "fish_has_no_cards",
    Refusal.ALREADY_MISSED: "fish_already_missed",
}


class FishDealer(Dealer[FishBoard]):
    #: The table has just said a child's answer for them, and need not read it back.
    _answered_for_child = False

    def move_meant(self, seat: Seat, reading: Reading) -> Move | None:
        if question := self.board.question:
            return self._answer(seat, question.rank, reading)
        if self.board.fishing_for:
            return self._draw(seat, reading)
        if reading.intent is Intent.ASK:
            return self._ask(seat, reading)
        if reading.intent not in YES_OR_NO:
            is_draw = reading.intent is Intent.DRAW
            self.room.address(seat, "fish_ask_first" if is_draw else "fish_not_asked")
        self.room.address(seat, "fish_whom_and_what")
        return None

    def _draw(self, seat: Seat, reading: Reading) -> Draw | None:
        if reading.intent in (Intent.DRAW, Intent.YES, Intent.GO_FISH):
            return Draw()
        self.room.address(seat, "fish_draw_first")
        if reading.is_move and not self.table.players[seat].child:
            self.room.address(seat, "or_undo")
        return None

    def _ask(self, seat: Seat, reading: Reading) -> Ask | None:
        target, rank = self.room.seat_of(reading.player), reading.rank
        allowed = self.board.questions(seat, [rank] if rank else [])
        others = [question.target for question in allowed] or self.board.targets(seat)
        if target is None and len(others) == 1:
            target = others[0]
        if target == seat:
            self.room.address(seat, "fish_not_yourself")
            if rank:
                self._ask_whom(seat, others, reading.but(player=None))
        elif rank is None:
            with asking(self.room, Missing(reading), seat):
                self.room.address(seat, "fish_what" if target is not None else "fish_whom_and_what")
        elif target is not None:
            return Ask(target, rank)
        elif not self.table.view(seat).count(rank) and not self.room.is_shared:
            # It will be refused whoever is meant, so there is no need to ask.
            return Ask(others[0], rank)
        else:
            self._ask_whom(seat, others, reading)
        return None

    def _ask_whom(self, seat: Seat, others: list[Seat], reading: Reading) -> None:
        options = tuple(reading.but(player=self.table.players[other].name) for other in others[:2])
        with asking(self.room, EitherOr(options, favourite=options[0], partial=reading), seat):
            if self.table.players[seat].child:
                targets = [self.room.person(other) for other in others[:2]]
                self.room.address(seat, "fish_whom_of", targets=targets)
            else:
                self.room.address(seat, "fish_whom")

    def _answer(self, seat: Seat, rank: Rank, reading: Reading) -> Answer | None:
        is_bare_number = not reading.player and reading.rank in (Rank.TWO, Rank.THREE)
        if reading.intent is Intent.ASK and is_bare_number:
            reading = Reading.of(Intent.GIVE, count=reading.rank)
        if reading.intent not in HAS_SOME + HAS_NONE:
            self.room.address(seat, "fish_answer_first")
            self.prompt()
            return None
        count = self.table.view(seat).count(rank)
        claimed = reading.count
        if (reading.intent in HAS_SOME) != bool(count):
            if not self.table.players[seat].child:
                self.room.address(seat, "fish_look_again")
                self.tell_forced(seat)
                return None
            self._answer_for_child(seat, rank, is_correction=True)
        elif count and claimed is not None and claimed != count:
            key = "fish_all_of_them" if claimed < count else "fish_fewer"
            self.room.tell(seat, key, counted=Amount(count, rank))
        return Answer()

    def play_forced(self, seat: Seat, move: Move) -> None:
        if (question := self.board.question) and self.table.players[seat].child:
            self._answer_for_child(seat, question.rank, is_correction=False)
        self.play(move)

    def _answer_for_child(self, seat: Seat, rank: Rank, *, is_correction: bool) -> None:
        if count := self.table.view(seat).count(rank):
            key = "fish_put_right_have" if is_correction else "fish_help_have"
        else:
            key = "fish_put_right_none"
        self.room.tell(seat, key, rank=rank, counted=Amount(count, rank))
        self._answered_for_child = True

    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None:
        assert isinstance(move, Ask)
        self.room.tell(seat, REFUSALS[reason], rank=move.rank, target=self.room.person(move.target))

    def narrate(self, event: Event, action: Action) -> None:
        room = self.room
        match event:
            case Asked():
                self._narrate_answer(event, action)
            case Drew(player, lucky):
                self._narrate_draw(player, lucky, action)
            case BookLaid(player):
                # A child's opening is short, and the pairs that were dealt are nobody's doing.
                if self.table.has_begun or not room.has_child:
                    announce_book(room, event, self.board)
                elif event is next(e for e in action.events if isinstance(e, BookLaid)):
                    room.say("fish_dealt_books")
                room.teach(player, "lesson_fish_book")
            case Refilled(player):
                announce_refill(room, event)
                is_in_play = action.move is not None and self.table.view(player).hand
                if is_in_play and self.table.players[player].is_present:
                    self.say_hand(player)
            case SeaRanDry():
                room.say("fish_plays_on")
            case RoundEnded():
                announce_what_ran_out(room, self.board)
                if not self.board.over:
                    results.announce_scores(room)

    def _narrate_answer(self, asked: Asked, action: Action) -> None:
        room = self.room
        facts = facts_of_question(room, asked.player, asked)
        is_said_already, self._answered_for_child = self._answered_for_child, False
        if asked.got:
            room.say("fish_hit", **facts)
            room.teach(asked.player, "lesson_fish_again")
        elif NothingToDraw(asked.player) in action.events:
            if self.table.players[asked.player].is_present:
                room.say("fish_dry_miss", **facts)
            elif not action.said:
                room.say("fish_history_miss", **facts)
        elif self.table.players[asked.player].is_present and not is_said_already:
            room.say("fish_miss", **facts)
        elif not action.said:
            room.say("fish_computer_miss", **facts)

    def _narrate_draw(self, player: Seat, lucky: bool, action: Action) -> None:
        assert action.drawn is not None
        room, is_present = self.room, self.table.players[player].is_present
        if lucky:
            room.say("fish_lucky", player=room.person(player), rank=action.drawn.rank)
            return
        # After «… må hoppe i havet» the computer's draw goes without saying.
        is_news = self.table.actions[-2].said or len(action.events) > 1
        is_secret = room.is_shared and not room.plays_open(player)
        if is_secret if is_present else is_news:
            room.say("fish_draws", player=room.person(player))
        if is_present:
            self.tell_drawn(player, action.drawn)

    def tell_drawn(self, seat: Seat, card: Card) -> None:
        self.room.tell(seat, "fish_drew", card=card)

    def prompt_person(self, seat: Seat) -> None:
        room, board = self.room, self.board
        if board.question:
            assert board.turn is not None
            facts = facts_of_question(room, board.turn, board.question)
            if room.is_shared and not room.has_child:
                room.say("fish_question_by_name", **facts)
            else:
                room.address(seat, "fish_question", **facts)
            room.teach(seat, "lesson_fish_answer")
        elif board.fishing_for:
            room.address(seat, "fish_draw")
            room.teach(seat, "lesson_fish_draw")
        else:
            self.say_hand(seat, is_reminder=True)
            last = self.table.actions[-1]
            keeps_turn = any(getattr(event, "player", None) == seat for event in last.events[:1])
            room.address(seat, "fish_again" if keeps_turn else "your_turn")
            room.teach(seat, "lesson_fish_goal", book=board.rules.book)
            room.teach(seat, "lesson_fish_ask")
            if self.is_first_decision(seat) and not room.child_uses_keys:
                rank, target = self.table.view(seat).hand[-1].rank, board.targets(seat)[0]
                room.tell(seat, "fish_example", target=room.person(target), rank=rank)
            room.teach(seat, "lesson_choices")

    def expected(self) -> list[Reading]:
        if self.board.question:
            gifts = [Reading.of(Intent.GIVE, count=count) for count in (None, 1, 2, 3)]
            return [*gifts, *map(Reading, (Intent.YES, *HAS_NONE))]
        if self.board.fishing_for:
            return [Reading(Intent.DRAW), Reading(Intent.YES)]
        questions = super().expected()
        return questions + [question.but(player=None) for question in questions]

    def reading_of(self, decision: Move) -> Reading:
        assert isinstance(decision, Ask)
        name = self.table.players[decision.target].name
        return Reading.of(Intent.ASK, player=name, rank=decision.rank.code)

    def sentence_for(self, move: Move) -> Phrase:
        if question := self.board.question:
            has_some = self.table.view(question.target).count(question.rank)
            return Phrase("fish_say_give" if has_some else "fish_say_go_fish")
        return Phrase("fish_say_draw") if self.board.fishing_for else super().sentence_for(move)

    def enter_label(self, forced: Move) -> Phrase:
        return Phrase("screen_enter_draws" if forced == Draw() else "screen_enter_answers")

    def tell_forced(self, seat: Seat) -> None:
        if question := self.board.question:
            count = self.table.view(seat).count(question.rank)
            key = "fish_you_have" if count else "fish_you_have_none"
            self.room.tell(seat, key, counted=Amount(count, question.rank), rank=question.rank)
        else:
            self.room.address(seat, "fish_draw_first")

    def tell_options(self, seat: Seat) -> None:
        if self.room.has_child:
            self.say_hand(seat)
        else:
            self.room.tell(seat, "fish_options", ranks=ranks_in(self.table.view(seat).hand))

    def praise(self, seat: Seat) -> Phrase | None:
        if self.board.scores[seat]:
            return Phrase("fish_praise_books", {"amount": results.score_of(self.board, seat)})
        events = self.table.round_events()
        if any(isinstance(e, Asked) and e.player == seat and e.got for e in events):
            return Phrase("fish_praise_hits")
        return None
