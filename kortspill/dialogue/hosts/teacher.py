"""The teacher, who leads a first lesson in any game, one move at a time."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from kortspill.commands.base import Command
from kortspill.commands.common import No, Yes
from kortspill.commands.lessons import EndLesson, TakeLesson
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.practice import Practice
from kortspill.dialogue.questions.asking import ask, confirm
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.engine.cards import Cards
from kortspill.engine.events import Seat
from kortspill.engine.moves import Move
from kortspill.engine.practice import PARTNER, PUPIL, PracticeTable
from kortspill.engine.table import Action
from kortspill.lang.nb.phrasebook import Phrase


class Teacher(Dealer[Any]):
    """It goes before a game's own dealer, which still reads what is said, and shows the cards."""

    table: PracticeTable

    @property
    def _practice(self) -> Practice:
        assert self.turn.session.practice
        return self.turn.session.practice

    @property
    def forced_move(self) -> Move | None:
        """The move that is taught, so that «vet ikke» and Enter show how it is made."""
        return None if self.board.over else self.table.next_move

    def begin(self) -> None:
        for event in self.table.actions[0].events:
            self.turn.happened(event, self.board)
        self.turn.say("practice_begins")
        self._say([self._practice.lesson.goal])
        self.go_on()

    def go_on(self) -> None:
        while self.table.actor == PARTNER:
            self.record(self.table.play_on())
        self.prompt()

    def prompt(self) -> None:
        self.turn.script.begin_step()
        if self.board.over:
            self._offer_the_real_game()
            return
        first, *rest = self._practice.lesson.exercises[self.table.moves_made].task
        self.turn.address(PUPIL, first.key, **first.facts, other=self.turn.person(PARTNER))
        self._say(rest)

    def tell_forced(self, seat: Seat) -> None:
        self.prompt()

    def move_meant(self, seat: Seat, command: Command) -> Move | None:
        if not (isinstance(command, Yes | No) and self.table.next_move.is_decision):
            return super().move_meant(seat, command)  # type: ignore[safe-super]
        if isinstance(command, Yes):
            return self.table.next_move
        confirm(self.turn, EndLesson(), "practice_stop")
        return None

    def play(self, move: Move) -> None:
        if move.is_blind or self.verb_for(move) == self.verb_for(self.table.next_move):
            self.record(self.table.play_on())
        else:
            self.turn.say("practice_not_that")
        self.go_on()

    def record(self, action: Action, *, silently: bool = False) -> None:
        for event in action.events:
            self.turn.happened(event, action.board)
        self._say(self._practice.lesson.exercises[self.table.moves_made - 1].outcome)
        if action.board.over and self.turn.seats.profile(PUPIL).needs_guidance:
            self.turn.say("practice_if_stuck")

    def playable(self, seat: Seat) -> Cards:
        rank = self.forced_move and self.verb_for(self.forced_move).rank
        return tuple(card for card in super().playable(seat) if rank in (None, card.rank))

    def enter_label(self, forced: Move) -> Phrase:
        return Phrase("screen_enter_shows")

    def say_help(self) -> None:
        self.turn.say("practice_help")
        self.prompt()

    def _offer_the_real_game(self) -> None:
        game, left = self.table.game.id, self._practice.game_in_play
        once_more = YesOrNo(TakeLesson(game=game), EndLesson())
        question = YesOrNo(
            EndLesson(is_ready=True),
            lambda turn: ask(turn, once_more, "practice_again"),
            harmless=True,
        )
        key = "practice_go_back" if left and left.has_begun else "practice_ready"
        ask(self.turn, question, key)

    def _say(self, phrases: Sequence[Phrase]) -> None:
        for phrase in phrases:
            self.turn.say_also(phrase.key, **phrase.facts, other=self.turn.person(PARTNER))


@cache
def teacher_for(dealer: type[Dealer[Any]]) -> type[Dealer[Any]]:
    return type(f"Teaching{dealer.__name__}", (Teacher, dealer), {})
