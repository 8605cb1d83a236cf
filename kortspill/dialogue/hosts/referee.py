"""The base referee, which hosts a game with real cards.

People are playing with each other, so the referee says little. It writes down whatever it is
told, one note an utterance, and then asks if that cannot be true.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import Tell, Undo, Yes
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.hosts.lessons import teach
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask, asking
from kortspill.dialogue.questions.kinds import Missing, YesOrNo
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.engine.events import Dealt, Event, Redone, Seat, Undone
from kortspill.engine.ledger import Entry, Ledger, Noted
from kortspill.engine.notes import GameIsOver, Holds, Note, ScoreIs, TurnIs, Written
from kortspill.engine.tracker import Doubt, Tracker
from kortspill.lang.nb.phrasebook import Phrase

#: Above any real score, and within what can be said and saved.
HIGHEST_SCORE = 20_000

T = TypeVar("T", bound=Tracker, covariant=True)


@dataclass(frozen=True)
class Said:
    """A verb's slots as seats, a rank and a count. A bare number is both a count and a rank."""

    player: Seat | None = None
    #: Who was named as doing it to `player`.
    agent: Seat | None = None
    rank: Rank | None = None
    count: int | None = None

    def put_right(self, note: Note) -> Note:
        """Return the note with its player and rank corrected, each only if it was named."""
        named: dict[str, Any] = {"player": self.player, "rank": self.rank}
        return replace(note, **{key: value for key, value in named.items() if value is not None})


def topic_of(verb: Verb) -> StrEnum | None:
    """Return a report's topic; None for a move, or for a name, card or number alone."""
    return verb.topic if isinstance(verb, Tell) else None


class Referee(Host, Generic[T]):
    """The base referee. It keeps turn and score by what it is told, and follows no moves."""

    #: With no name in them, these are about whoever says them: «jeg har to poeng».
    own_topics: ClassVar[tuple[StrEnum, ...]] = (Tell.Topic.SCORE, Tell.Topic.CARDS)

    def __init__(self, turn: Turn, commentator: Commentator[Any], ledger: Ledger) -> None:
        super().__init__(turn, commentator)
        self.ledger = ledger

    def at(self, turn: Turn) -> Self:
        """Return this referee for a later turn, in which one of its questions is answered."""
        assert isinstance(turn.table, Ledger)
        return type(self)(turn, type(self.commentator)(turn), turn.table)

    @property
    def tracker(self) -> T:
        return cast(T, self.ledger.tracker)

    # What a game may override.

    def follow(self, verb: Verb, said: Said) -> None:
        """Act on a move or report that belongs to this game alone."""

    def take_answer(self, *, is_yes: bool) -> None:
        """Act on a «ja» or «nei» that answers no question of the referee's."""

    def read_back(self, noted: Noted) -> None:
        """Read back what was understood of a note, without asking."""
        match noted.note:
            case ScoreIs(seat):
                results.announce_score(self.turn, seat)
            case Holds(seat, count) if count:
                results.announce_cards_held(self.turn, seat, count)

    def narrate(self, event: Event, noted: Noted) -> None:
        """Announce an event that a note led to."""

    def follow_up(self, entry: Entry) -> None:
        """Say what comes next, if the table needs telling."""
        if self.ledger.board.over:
            self.commentator.announce_final_scores()
            results.announce_end(self.turn)
        elif entry.led_to(Dealt):
            results.announce_deal(self.turn, self.ledger.board)
            self.prompt()
        elif isinstance(entry.noted[-1].note, TurnIs):
            self.prompt()

    def moves(self, seat: Seat) -> list[Offer]:
        return []

    def expected(self) -> list[Command]:
        return [Tell()]

    def say_set_up(self) -> None:
        self.turn.say(f"referee_set_up_{self.ledger.game.id}")

    def say_help(self) -> None:
        self.turn.say(f"referee_help_{self.ledger.game.id}")

    @property
    def lesson(self) -> str:
        """The key of the lesson for the child who is to move."""
        return f"lesson_referee_{self.ledger.game.id}"

    # The course of the game.

    def begin(self) -> None:
        turn, board = self.turn, self.ledger.board
        turn.happened(Dealt(board.dealer))
        turn.say("referee_deal", dealer=turn.person(board.dealer), hand=board.rules.hand)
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
            case Tell.Topic.SCORE if said.count != verb.count:
                self.turn.say("referee_score_too_high", most=HIGHEST_SCORE)
            case Tell.Topic.SCORE if said.player is None:
                ask(self.turn, Missing(verb, CommonSlot.PLAYER), "referee_whose")
            case Tell.Topic.SCORE if said.player is not None and said.count is not None:
                self.note(ScoreIs(said.player, said.count))
            case Tell.Topic.END:
                self.note(GameIsOver())
            case _:
                self.follow(verb, said)

    def with_sender(self, verb: Verb) -> Verb:
        """Fill in who «jeg» is, where it is known who spoke."""
        is_own = topic_of(verb) in self.own_topics and not verb.corrects
        return replace(verb, player=verb.player or self.turn.sender_name) if is_own else verb

    def said_in(self, verb: Verb) -> Said:
        most = HIGHEST_SCORE if topic_of(verb) is Tell.Topic.SCORE else DECK_SIZE
        count = None if verb.count is None else min(verb.count, most)
        rank = Rank(count) if count and Rank.TWO <= count <= Rank.TEN else None
        player, agent = map(self.turn.seats.seat_of, (verb.player, verb.agent))
        return Said(player, agent, verb.rank or rank, count)

    def note(self, written: Written | None) -> None:
        if written is None:
            return
        entry = self.write(written, aloud=True)
        if doubt := next((noted.doubt for noted in entry.noted if noted.doubt), None):
            self._raise(doubt)
        elif not self.turn.question:
            self.follow_up(entry)

    def write(self, written: Written, *, aloud: bool = False) -> Entry:
        entry = self.ledger.write(written)
        before, after = (
            [event for noted in notes for event in noted.events]
            for notes in (entry.struck, entry.noted)
        )
        if before and before != after:
            self.turn.happened(Undone())
        for noted in entry.noted:
            if aloud:
                self.read_back(noted)
            for event in noted.events:
                if before != after:
                    self.turn.happened(event)
                if aloud:
                    self.narrate(event, noted)
        return entry

    def undo(self) -> None:
        self.ledger.undo()
        self.turn.happened(Undone())
        self.turn.say("referee_undone")
        self.prompt()

    def redo(self) -> None:
        written, *rest = self.ledger.undone
        self.turn.happened(Redone())
        self.turn.say("referee_redone")
        entry = self.write(written, aloud=True)
        self.ledger.undone = tuple(rest)
        self.follow_up(entry)

    def _raise(self, doubt: Doubt) -> None:
        turn = self.turn
        player = None if doubt.player is None else turn.person(doubt.player)
        with asking(turn, YesOrNo(lambda answer: self.at(answer)._let_it_stand(), Undo())):
            turn.say(f"doubt_{doubt.why}", player=player, rank=doubt.rank)
            turn.say("referee_did_i_hear_right")

    def _let_it_stand(self) -> None:
        self.turn.say("understood")
        self.follow_up(self.ledger.actions[-1])

    def help_along(self) -> None:
        """Answer «vet ikke»: a child hears the lesson again."""
        seat = self.turn.seats.awaited
        if seat is not None and self.turn.seats.profile(seat).needs_guidance:
            self.turn.address(seat, self.lesson)
