"""The base referee, which hosts a game with real cards.

People are playing with each other, so the referee says little. It turns what they say into notes.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import SPEAKER, Tell, Yes
from kortspill.commands.scores import Points
from kortspill.dialogue.forms import Blank, Form, Options
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.lessons import teach
from kortspill.dialogue.hosts.note_taker import T
from kortspill.dialogue.hosts.scorekeeper import Scorekeeper
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, Question
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.engine.contract import HIGHEST_SCORE
from kortspill.engine.events import Dealt, Seat
from kortspill.engine.notes import (
    GameIsOver,
    TurnIs,
)
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class Said:
    """A verb's slots as seats, a rank and a count. A bare number is both a count and a rank."""

    player: Seat | None = None
    #: Who was named as doing it to `player`.
    agent: Seat | None = None
    rank: Rank | None = None
    count: int | None = None


def topic_of(verb: Verb) -> StrEnum | None:
    """Return a report's topic; None for a move, or for a name, card or number alone."""
    return verb.topic if isinstance(verb, Tell) else None


class Referee(Scorekeeper[T]):
    """The base referee. It keeps turn and score by what it is told, and follows no moves."""

    #: With no name in them, these are about whoever says them: «jeg har to poeng».
    own_topics: ClassVar[tuple[StrEnum, ...]] = (Tell.Topic.SCORE, Tell.Topic.CARDS)

    # What a game may override.

    def follow(self, verb: Verb, said: Said) -> None:
        """Act on a move or report that belongs to this game alone."""

    def take_answer(self, *, is_yes: bool) -> None:
        """Act on a «ja» or «nei» that answers no question of the referee's."""

    def moves(self, seat: Seat) -> list[Offer]:
        return []

    def forms(self) -> list[Form]:
        """List the results that anybody may tap in, whoever has the turn."""
        if self.ledger.board.over or not self.ledger.has_begun:
            return []
        return [Form(Tell(topic=Tell.Topic.END), Phrase("referee_form_end"))]

    def expected(self) -> list[Command]:
        return [Tell()]

    def say_how_to_deal(self) -> None:
        turn, board = self.turn, self.ledger.board
        turn.say("referee_deal", dealer=turn.person(board.dealer), hand=board.rules.hand)

    def say_set_up(self) -> None:
        self.turn.say(f"referee_set_up_{self.ledger.game.id}")

    def say_help(self) -> None:
        self.turn.say(f"referee_help_{self.ledger.game.id}")

    @property
    def lesson(self) -> str:
        """The key of the lesson for the child who is to move."""
        return f"lesson_referee_{self.ledger.game.id}"

    # Tapping.

    def blank_for(self, question: Phrase, seats: Iterable[Seat]) -> Blank:
        return Blank.for_player(question, [self.ledger.players[seat].name for seat in seats])

    def forms_to_answer(self, question: Question | None) -> list[Form]:
        """Return a form for the name, card or number that the open question asks for, if any."""
        if not (isinstance(question, Missing) and question.wants and question.lines):
            return []
        options: dict[CommonSlot, Options] = {
            CommonSlot.PLAYER: [player.name for player in self.ledger.players],
            CommonSlot.RANK: tuple(Rank),
            CommonSlot.COUNT: range(HIGHEST_SCORE + 1),
        }
        blank = Blank(question.wants, question.lines[-1].text.shown, options[question.wants])
        return [Form(Tell(), Phrase("referee_form_answer"), (blank,))]

    # The course of the game.

    def begin(self) -> None:
        self.turn.happened(Dealt(self.ledger.board.dealer))
        self.say_how_to_deal()
        self.say_set_up()
        self.announce_turn("referee_begins")

    def go_on(self) -> None:
        self.prompt()

    def prompt(self) -> None:
        self.announce_turn("referee_turn")

    def announce_turn(self, key: str) -> None:
        turn, seat = self.turn, self.ledger.board.turn
        if seat is None:
            return
        turn.script.begin_step()
        if turn.seats.profile(seat).needs_guidance:
            turn.address(seat, "your_turn")
            teach(turn, seat, Phrase(self.lesson))
        else:
            turn.say(key, player=turn.person(seat))

    def may_move(self, seat: Seat, command: Command) -> bool:
        """Return whether that seat may say it. Anyone may report, or tell of another's move."""
        names_the_mover = (
            isinstance(command, Verb) and command.names_a_card and self.mover_in(command)
        )
        return isinstance(command, Tell) or bool(names_the_mover) or super().may_move(seat, command)

    def mover_in(self, verb: Verb) -> str | None:
        """Return who is said to have made that move."""
        return verb.player

    def make_move(self, command: Command) -> None:
        if not isinstance(command, Verb):
            self.take_answer(is_yes=isinstance(command, Yes))
            return
        verb = self.with_sender(command)
        board, said = self.ledger.board, self.said_in(verb)
        match topic_of(verb):
            case Tell.Topic.TURN if said.player is not None:
                self.note(TurnIs(said.player))
            case Tell.Topic.DEALER if said.player is not None:
                self.note(TurnIs(board.left_of(said.player)))
            case Tell.Topic.WHO_DEALS:
                self.turn.say("dealer", dealer=self.turn.person(board.dealer))
            case Tell.Topic.SCORE if not self.can_write([verb.count or 0]):
                pass
            case Tell.Topic.SCORE if said.player is None:
                ask(self.turn, Missing(verb, CommonSlot.PLAYER), "referee_whose")
            case Tell.Topic.SCORE if said.player is not None and said.count is not None:
                self.take_points(Points.Topic.TOTAL, {said.player: said.count})
            case Tell.Topic.END if board.over:
                results.announce_winners(self.turn)
                results.offer_another_game(self.turn)
            case Tell.Topic.END:
                self.note(GameIsOver())
            case _:
                self.follow(verb, said)

    def with_sender(self, verb: Verb) -> Verb:
        """Fill in who «jeg» is, where it is known who spoke."""
        is_own = topic_of(verb) in self.own_topics and not verb.corrects
        if verb.player == SPEAKER or (is_own and verb.player is None):
            return replace(verb, player=self.turn.sender_name)
        return verb

    def said_in(self, verb: Verb) -> Said:
        most = HIGHEST_SCORE if topic_of(verb) is Tell.Topic.SCORE else DECK_SIZE
        count = None if verb.count is None else min(verb.count, most)
        rank = Rank(count) if count and Rank.TWO <= count <= Rank.TEN else None
        player, agent = map(self.turn.seats.seat_of, (verb.player, verb.agent))
        return Said(player, agent, verb.rank or rank, count)

    def help_along(self) -> None:
        """Answer «vet ikke»: a child hears the lesson again."""
        seat = self.turn.seats.awaited
        if seat is not None and self.turn.seats.profile(seat).needs_guidance:
            self.turn.address(seat, self.lesson)
