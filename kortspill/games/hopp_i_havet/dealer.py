"""The dealer of Hopp i havet."""

from dataclasses import replace
from enum import Enum

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import No, Yes
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.lessons import HOW_TO_GET_HELP, teach
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import EitherOr, Missing
from kortspill.dialogue.seats import UNNAMED
from kortspill.engine.cards import Card, Rank, ranks_in
from kortspill.engine.contract import FEWEST_PLAYERS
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
    AnswerQuestion,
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
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard
from kortspill.games.hopp_i_havet.verbs import AskFor, DrawCard, Give, GoFish
from kortspill.lang.nb.phrasebook import Amount, Phrase

PLAIN_MOVES = {Give: "fish_say_give", GoFish: "fish_say_go_fish", DrawCard: "fish_say_draw"}
REFUSALS: dict[Enum, str] = {
    Refusal.RANK_NOT_HELD: "fish_not_held",
    Refusal.TARGET_HAS_NO_CARDS: "fish_has_no_cards",
    Refusal.ALREADY_MISSED: "fish_already_missed",
}


class FishDealer(Dealer[FishBoard]):
    #: The table has just said a child's answer for them, and need not read it back.
    _answered_for_child = False
    #: The events of a computer player's turn that a child is yet to hear of, in one sentence.
    _untold: tuple[Asked | BookLaid, ...] = ()

    def move_meant(self, seat: Seat, command: Command) -> Move | None:
        if question := self.board.question:
            return self._answer(seat, question.rank, command)
        if self.board.fishing_for:
            return self._draw(seat, command)
        if isinstance(command, AskFor):
            return self._ask(seat, command)
        if not isinstance(command, Yes | No):
            key = "fish_ask_first" if isinstance(command, DrawCard) else "fish_not_asked"
            self.turn.address(seat, key)
        self.turn.address(seat, "fish_whom_and_what")
        return None

    def _draw(self, seat: Seat, command: Command) -> Draw | None:
        if isinstance(command, DrawCard | Yes | GoFish):
            return Draw()
        self.turn.address(seat, "fish_draw_first")
        if command.names_a_card and not self.turn.seats.profile(seat).needs_guidance:
            self.turn.address(seat, "or_undo")
        return None

    def _ask(self, seat: Seat, said: AskFor) -> Ask | None:
        target, rank = self.turn.seats.seat_of(said.player), said.rank
        allowed = self.board.questions(seat, [rank] if rank else [])
        others = [question.target for question in allowed] or self.board.targets(seat)
        if target is None and len(others) == 1:
            target = others[0]
        if target == seat:
            self.turn.address(seat, "fish_not_yourself")
            if rank:
                self._ask_whom(seat, others, replace(said, player=None))
        elif rank is None:
            with asking(self.turn, Missing(said), seat):
                self.turn.address(seat, "fish_what" if target is not None else "fish_whom_and_what")
        elif target is not None:
            return Ask(target, rank)
        elif not self.table.view(seat).count(rank) and not self.turn.seats.is_shared:
            # It will be refused whoever is meant, so there is no need to ask.
            return Ask(others[0], rank)
        else:
            self._ask_whom(seat, others, said)
        return None

    def _ask_whom(self, seat: Seat, others: list[Seat], said: AskFor) -> None:
        options = tuple(
            replace(said, player=self.table.players[other].name) for other in others[:2]
        )
        with asking(self.turn, EitherOr(options, favourite=options[0], partial=said), seat):
            if self.turn.seats.profile(seat).needs_guidance:
                targets = [self.turn.person(other) for other in others[:2]]
                self.turn.address(seat, "fish_whom_of", targets=targets)
            else:
                self.turn.address(seat, "fish_whom")

    def _answer(self, seat: Seat, rank: Rank, said: Command) -> AnswerQuestion | None:
        if isinstance(said, AskFor) and not said.player and said.rank in (Rank.TWO, Rank.THREE):
            said = Give(count=said.rank)  # A bare number.
        if not isinstance(said, Give | Yes | GoFish | No):
            self.turn.address(seat, "fish_answer_first")
            self.prompt()
            return None
        count = self.table.view(seat).count(rank)
        claimed = said.count if isinstance(said, Verb) else None
        if isinstance(said, Give | Yes) != bool(count):
            if not self.turn.seats.profile(seat).needs_guidance:
                self.turn.address(seat, "fish_look_again")
                self.tell_forced(seat)
                return None
            self._answer_for_child(seat, rank, is_correction=True)
        elif count and claimed is not None and claimed != count:
            key = "fish_all_of_them" if claimed < count else "fish_fewer"
            self.turn.tell(seat, key, counted=Amount(count, rank))
        return AnswerQuestion()

    def play_forced(self, seat: Seat, move: Move) -> None:
        if (question := self.board.question) and self.turn.seats.profile(seat).needs_guidance:
            self._answer_for_child(seat, question.rank, is_correction=False)
        self.play(move)

    def _answer_for_child(self, seat: Seat, rank: Rank, *, is_correction: bool) -> None:
        if count := self.table.view(seat).count(rank):
            key = "fish_put_right_have" if is_correction else "fish_help_have"
        else:
            key = "fish_put_right_none"
        self.turn.tell(seat, key, rank=rank, counted=Amount(count, rank))
        self._answered_for_child = True

    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None:
        assert isinstance(move, Ask)
        self.turn.tell(seat, REFUSALS[reason], rank=move.rank, target=self.turn.person(move.target))

    def narrate(self, event: Event, action: Action) -> None:
        turn = self.turn
        match event:
            case Asked() | BookLaid() if self._is_among_computers(event, action):
                self._untold += (event,)
            case Drew() | Refilled() if self._is_among_computers(event, action):
                pass
            case Asked():
                self._narrate_answer(event, action)
            case Drew(player, lucky):
                self._narrate_draw(player, lucky, action)
            case BookLaid(player):
                self._narrate_book(event, action)
                teach(turn, player, Phrase("lesson_fish_book"))
            case Refilled(player):
                announce_refill(turn, event)
                is_in_play = action.move is not None and self.table.view(player).hand
                if is_in_play and self.table.players[player].is_present:
                    self.say_hand(player)
            case SeaRanDry():
                turn.say("fish_plays_on")
            case RoundEnded():
                announce_what_ran_out(turn, self.board)
                if not self.board.over:
                    results.announce_scores(turn)

    def _is_among_computers(
        self, event: Asked | BookLaid | Drew | Refilled, action: Action
    ) -> bool:
        """Return whether it passes between several computer players, while a lone child waits."""
        seats = self.turn.seats
        is_waiting = seats.is_child_alone and len(seats.players) > FEWEST_PLAYERS and action.move
        concerned = {event.player, event.target if isinstance(event, Asked) else None}
        return bool(is_waiting) and concerned.isdisjoint(seats.people)

    def sum_up(self, upcoming: Event | None = None) -> None:
        """Say what a computer player collected in its turn, or else what it last asked for."""
        if not self._untold or self._is_same_turn(upcoming):
            return
        untold, self._untold = self._untold, ()
        turn, player = self.turn, self.turn.person(untold[0].player)
        books = [each for each in untold if isinstance(each, BookLaid)]
        asked = [each for each in untold if isinstance(each, Asked)]
        if not any(self.board.held[seat] for seat in turn.seats.people) and self.board.is_dry:
            return  # The child has played its last card, and waits only for the result.
        if books[1:]:
            amount = Amount(len(books), self.board.rules.score_unit)
            turn.say("fish_computer_books", player=player, amount=amount)
        elif books:
            announce_book(turn, books[0], self.board)
        elif asked:
            turn.say("fish_computer_asked", player=player, rank=asked[-1].rank)

    def _is_same_turn(self, upcoming: Event | None) -> bool:
        is_a_move = isinstance(upcoming, Asked | BookLaid | Drew | Refilled | NothingToDraw)
        return is_a_move and getattr(upcoming, "player", None) == self._untold[0].player

    def _narrate_book(self, book: BookLaid, action: Action) -> None:
        turn, is_dealt = self.turn, action.move is None
        books = [event for event in action.events if isinstance(event, BookLaid)]
        own = [each for each in books if each.player == book.player]
        if is_dealt and turn.seats.has_child:
            # A child's opening is short, and the pairs that were dealt are nobody's doing.
            if book is books[0]:
                turn.say("fish_dealt_books")
        elif not (is_dealt and self.board.rules.book == PAIR):
            announce_book(turn, book, self.board)
        elif book is own[0]:
            ranks = [*dict.fromkeys(each.rank for each in own)]
            turn.say("fish_dealt_pairs", player=turn.person(book.player), ranks=ranks)

    def _narrate_answer(self, asked: Asked, action: Action) -> None:
        turn = self.turn
        facts = facts_of_question(turn, asked.player, asked)
        is_said_already, self._answered_for_child = self._answered_for_child, False
        if asked.got:
            turn.say("fish_gets" if turn.seats.is_child_alone else "fish_hit", **facts)
        elif NothingToDraw(asked.player) in action.events:
            if self.table.players[asked.player].is_present:
                turn.say("fish_dry_miss", **facts)
            elif not action.said:
                turn.say("fish_history_miss", **facts)
        elif self.table.players[asked.player].is_present and not is_said_already:
            turn.say("fish_miss", **facts)
        elif not action.said:
            turn.say("fish_computer_miss", **facts)

    def _narrate_draw(self, player: Seat, lucky: bool, action: Action) -> None:
        assert action.drawn is not None
        turn, is_present = self.turn, self.table.players[player].is_present
        if lucky:
            turn.say("fish_lucky", player=turn.person(player), rank=action.drawn.rank)
            return
        # After «… må hoppe i havet» the computer's draw goes without saying.
        is_news = self.table.actions[-2].said or len(action.events) > 1
        is_secret = turn.seats.has_secrets(player)
        if is_secret if is_present else is_news:
            turn.say("fish_draws", player=turn.person(player))
        if is_present:
            self.tell_drawn(player, action.drawn)

    def tell_drawn(self, seat: Seat, card: Card) -> None:
        self.turn.tell(seat, "fish_drew", card=card)

    def prompt_person(self, seat: Seat) -> None:
        turn, board = self.turn, self.board
        if board.question:
            assert board.turn is not None
            facts = facts_of_question(turn, board.turn, board.question)
            is_named = turn.seats.is_shared or turn.seats.profile(seat).needs_guidance
            has_name = turn.seats.name_of(seat) != UNNAMED
            turn.say("fish_question_by_name" if is_named and has_name else "fish_question", **facts)
            turn.script.attribute(turn.seats.characters[board.turn])
            teach(turn, seat, Phrase("lesson_fish_answer"))
        elif board.fishing_for:
            turn.address(seat, "fish_draw")
        else:
            self.say_hand(seat, is_reminder=True)
            last = self.table.latest_play
            keeps_turn = any(getattr(event, "player", None) == seat for event in last.events[:1])
            turn.address(seat, "fish_again" if keeps_turn else "your_turn")
            goal = Phrase("lesson_fish_goal", {"book": board.rules.book})
            teach(turn, seat, goal, Phrase("lesson_fish_ask"), HOW_TO_GET_HELP)
            if self.is_first_decision(seat) and not turn.seats.profile(seat).uses_keys:
                rank, target = self.table.view(seat).hand[-1].rank, board.targets(seat)[0]
                turn.tell(seat, "fish_example", target=turn.person(target), rank=rank)

    def expected(self) -> list[Command]:
        if self.board.question:
            return [*(Give(count=count) for count in (None, 1, 2, 3)), Yes(), GoFish(), No()]
        if self.board.fishing_for:
            return [DrawCard(), Yes()]
        questions = [self.verb_for(move) for move in self.table.legal_moves()]
        return [*questions, *(replace(question, player=None) for question in questions)]

    def verb_for(self, move: Move) -> Verb:
        if isinstance(move, Ask):
            return AskFor(player=self.table.players[move.target].name, rank=move.rank)
        if question := self.board.question:
            return Give() if self.table.view(question.target).count(question.rank) else GoFish()
        return DrawCard()

    def sentence_for(self, move: Move) -> Phrase:
        key = PLAIN_MOVES.get(type(self.verb_for(move)))
        return Phrase(key) if key else super().sentence_for(move)

    def enter_label(self, forced: Move) -> Phrase:
        return Phrase("screen_enter_draws" if forced == Draw() else "screen_enter_answers")

    def tell_forced(self, seat: Seat) -> None:
        if question := self.board.question:
            count = self.table.view(seat).count(question.rank)
            key = "fish_you_have" if count else "fish_you_have_none"
            self.turn.tell(seat, key, counted=Amount(count, question.rank), rank=question.rank)
        else:
            self.turn.address(seat, "fish_draw_first")

    def tell_options(self, seat: Seat) -> None:
        if self.turn.seats.has_child:
            self.say_hand(seat)
        else:
            self.turn.tell(seat, "fish_options", ranks=ranks_in(self.table.view(seat).hand))
