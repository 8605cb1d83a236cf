"""What an answer is, what it is worked out from, and the register of answers by topic."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar, cast

from kortspill.commands.base import Command, GameTopic
from kortspill.commands.common import COMPUTER, SPEAKER
from kortspill.commands.query import NamedCard, Query
from kortspill.commands.scores import THE_REST
from kortspill.dialogue.questions.kinds import Question
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Cards, Rank, full_deck
from kortspill.engine.contract import B, Board, Rules
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.table import Table
from kortspill.lang.nb.phrasebook import Person, Phrase

R = TypeVar("R", bound=Rules, covariant=True)
E = TypeVar("E", bound=Event)
T = TypeVar("T")


@dataclass(frozen=True)
class Answer:
    """The fact that was asked for. After «ja» or «nei» it is the reason, so it must stand alone."""

    phrases: tuple[Phrase, ...]
    #: Whether the answer is a yes. None where neither yes nor no would be true.
    holds: bool | None = None
    #: It depends on this seat's hand.
    only_for: Seat | None = None
    #: It ends by asking this.
    question: Question | None = None

    def then(self, key: str, /, **facts: object) -> Self:
        return replace(self, phrases=(*self.phrases, Phrase(key, facts)))

    def __add__(self, other: "Answer") -> Self:
        return replace(self, phrases=self.phrases + other.phrases)

    def holding(self, holds: bool | None) -> Self:
        return replace(self, holds=holds)

    def privately(self, seat: Seat) -> Self:
        return replace(self, only_for=seat)

    def asking(self, question: Question, key: str, /, **facts: object) -> Self:
        return replace(self.then(key, **facts), question=question)


def answer(key: str, holds: bool | None = None, /, **facts: object) -> Answer:
    return Answer((Phrase(key, facts),), holds)


class Unanswerable(Exception):
    """Raised where a query is about something that is not there, with what to say instead."""

    def __init__(self, instead: Answer) -> None:
        self.instead = instead


@dataclass(frozen=True)
class Context(Generic[B, R]):
    """A query, with the game that it is about. What is not there raises `Unanswerable`."""

    turn: Turn
    query: Query
    #: What the parser made of the same words.
    command: Command
    #: None where there is no game, and neither the words nor the topic point to one.
    game: str | None
    known_rules: R | None
    own: "Answers"

    # The game.

    @property
    def rules(self) -> R:
        if self.known_rules is None:
            raise Unanswerable(answer("answer_depends_on_the_game"))
        return self.known_rules

    @property
    def is_on_the_table(self) -> bool:
        table = self.turn.session.tabletop
        return table is not None and table.game.id == self.game

    @property
    def is_in_play(self) -> bool:
        return self.is_on_the_table and self.turn.session.in_game

    @property
    def is_dealt(self) -> bool:
        """Whether the game is on the table, with the table's own cards."""
        return self.is_on_the_table and isinstance(self.turn.table, Table)

    @property
    def is_followed(self) -> bool:
        """Whether the table knows of every move, and so whose turn it is and what each holds."""
        return self.is_dealt or self.own.is_followed(self)

    @property
    def table(self) -> Table | Ledger:
        if self.is_on_the_table:
            return self.turn.table
        if self.turn.session.tabletop:
            raise Unanswerable(answer("answer_not_that_game", game=self.game))
        raise Unanswerable(answer("no_game", False))

    @property
    def board(self) -> B:
        return cast(B, self.table.board)

    @property
    def board_in_play(self) -> B:
        if self.board.over:
            raise Unanswerable(answer("game_is_over", False))
        return self.board

    def events(self, kind: type[E]) -> list[E]:
        """List this round's events of one kind."""
        return [event for event in self.table.round_events() if isinstance(event, kind)]

    @property
    def course(self) -> list[tuple[tuple[Event, ...], B]]:
        """The events of each move or note of the game, with the board after them."""
        if isinstance(table := self.table, Table):
            return [(action.events, cast(B, action.board)) for action in table.actions]
        return [(noted.events, cast(B, noted.tracker.board)) for noted in table.standing]

    # Who is named.

    @property
    def speaker(self) -> Seat | None:
        """Who «jeg» is. With real cards anybody may be talking, whoever's turn it is."""
        turn, people = self.turn, self.turn.seats.people
        if turn.sender is None and len(people) == 1:
            return people[0]
        return turn.sender_seat if turn.session.real_cards else turn.speaker

    @property
    def names(self) -> list[str]:
        """Those who are named, seated or not, less «alle» and a «jeg» who is not known."""
        players = self.turn.seats.players
        stand_ins = {
            SPEAKER: [] if self.speaker is None else [players[self.speaker].name],
            THE_REST: [],
            COMPUTER: [player.name for player in players if not player.is_person][:1],
        }
        names = (name for said in self.query.players for name in stand_ins.get(said, [said]))
        return list(dict.fromkeys(names))

    @property
    def seats(self) -> list[Seat]:
        """The seats of those who are named."""
        seats = []
        for name in self.names:
            if (seat := self.turn.seats.seat_of(name)) is None:
                raise Unanswerable(answer("not_playing", False, name=name))
            seats.append(seat)
        return seats

    @property
    def seat(self) -> Seat | None:
        return next(iter(self.seats), None)

    def person(self, seat: Seat) -> Person:
        return self.turn.person(seat)

    def people(self, seats: Iterable[Seat]) -> list[Person]:
        return [*map(self.turn.person, seats)]

    # Whether it is as the question says.

    def is_among(self, seats: Collection[Seat]) -> bool | None:
        """Return whether all who are named are among them, or with no names whether anybody is."""
        if not self.query.players:
            return bool(seats)
        return set(self.seats) <= set(seats) if self.seats else None

    def is_number(self, number: int) -> bool:
        """Return whether that is the number that was named, or with none whether there are any."""
        return number > 0 if self.query.number is None else number == self.query.number

    def is_exactly(self, number: int) -> bool | None:
        """The same, where a bare question may go either way: «er havet tomt?», «er det flere?»."""
        return None if self.query.number is None else number == self.query.number

    # The cards that are named.

    @property
    def card(self) -> NamedCard:
        return self.query.card or NamedCard()

    @property
    def rank(self) -> Rank | None:
        return self.card.rank

    @property
    def own_hand(self) -> tuple[Seat, Cards] | None:
        """The speaker's seat and cards, unless the question is about somebody else.

        An answer that looks at them must be given `privately`.
        """
        seat = self.speaker
        if seat is None or not (self.is_dealt and self.is_in_play) or self.seat not in (None, seat):
            return None
        return seat, cast(Table, self.table).view(seat).hand


def matching(named: NamedCard, among: Cards | None = None) -> Cards:
    """Return the cards that fit what was said, of those or of the whole deck."""
    cards = full_deck() if among is None else among
    return tuple(c for c in cards if named.rank in (None, c.rank) and named.suit in (None, c.suit))


def nth(items: list[T], number: int) -> T | None:
    """Return an item as `Query.round` counts them: from 1, or back from -1."""
    return items[number - (number > 0)] if 0 < abs(number) <= len(items) else None


#: A query in any game.
Asked = Context[Board, Rules]
#: An answer, a command whose handler is the answer, or None to leave it to the common answers.
Reply = Answer | Command | None
Answering = Callable[[Context[Any, Any]], Reply]
F = TypeVar("F", bound=Answering)


@dataclass(frozen=True)
class Answers:
    """Answering functions by topic. A game has its own, which go before the common ones."""

    #: The topics that are about this game when they are asked with none on the table.
    claims: Collection[str] = ()
    #: The query that each of its own topics stands for. None is «hva ligger på bordet?».
    implied: Mapping[GameTopic | None, str] = field(default_factory=dict)
    #: While it is played, whoever holds the fewest cards is ahead.
    is_a_race: bool = False
    #: Whether the referee has been told of every move of this round.
    is_followed: Callable[[Context[Any, Any]], bool] = lambda _: False
    by_topic: dict[str, Answering] = field(default_factory=dict)

    def on(self, *topics: str) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.by_topic.update(dict.fromkeys(topics, function))
            return function

        return register

    def reply(self, asked: Context[Any, Any]) -> Reply:
        function = self.by_topic.get(asked.query.topic)
        return function(asked) if function else None


#: For every game. Each module in this package registers its own.
common = Answers()
