"""The public and private state after a turn: what a front end needs to draw it and to prompt."""

from collections.abc import Mapping
from dataclasses import dataclass

from kortspill.commands.base import Command
from kortspill.dialogue.forms import Form
from kortspill.dialogue.script import Line
from kortspill.engine.cards import Cards, Deck, Rank
from kortspill.engine.contract import Board, Rules
from kortspill.engine.events import Seat
from kortspill.engine.players import Player, PlayerId
from kortspill.engine.score_sheet import ScoreSheet
from kortspill.lang.nb.characters import Character
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.storage.household import Member


@dataclass(frozen=True)
class Offer:
    """A move or an answer that a front end can put on a button."""

    command: Command
    #: What a player would say for it.
    phrase: Phrase

    @property
    def label(self) -> str:
        return self.phrase.label


@dataclass(frozen=True)
class WordToSay:
    """A word that is asked for in «Lær stemmen min»."""

    #: As the ear spells it.
    word: str
    shown: str
    #: One of these gives its picture: a card, a yes or no, or a player.
    rank: Rank | None = None
    answer: bool | None = None
    seat: Seat | None = None
    #: How many words went before it, and how many there are.
    at: int = 0
    of: int = 0


@dataclass(frozen=True)
class Prompt:
    """An open question, as a front end needs to know it."""

    lines: tuple[Line, ...]
    takes_yes: bool
    #: Enter answers it, as a yes.
    takes_enter: bool
    #: «Den første» and «den andre» answer it.
    takes_either: bool
    offers_rematch: bool
    #: The game that a yes would start, if it names one.
    offers_game: str | None
    #: The answers that are not moves of the game.
    answers: tuple[Offer, ...]
    #: Who is asked; None for the whole table.
    player: PlayerId | None
    word: WordToSay | None = None


@dataclass(frozen=True)
class OpenProposal:
    """A request that waits for consent, as a front end needs to know it."""

    number: int
    #: Who wants what.
    wish: Phrase
    proposer: PlayerId | None
    voters: frozenset[PlayerId]
    is_open_to_the_table: bool
    #: A «ja» or «nei» answers it. After a move, only its buttons do.
    takes_words: bool


@dataclass(frozen=True)
class UnfinishedGame:
    """A game that was begun and left. `Resume(save=…)` fetches it."""

    game: str
    seats: tuple[Player, ...]
    save: str
    #: When it was last played, in seconds since 1970.
    played_at: float

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.seats)


@dataclass(frozen=True)
class Choices:
    """The next game, as it has been set up so far."""

    game: str
    players: tuple[Player, ...]
    real_cards: bool
    rules: Rules


@dataclass(frozen=True)
class PublicHousehold:
    """Who the table knows, whether they are seated or not, and what they have left unfinished."""

    people: tuple[Member, ...]
    wins: Mapping[PlayerId, int]
    #: Also of a shared hand, and of a seat without a name.
    pictures: Mapping[PlayerId, int]
    #: They are dealt in at the next game.
    joining: tuple[PlayerId, ...]
    #: No link of theirs is to work.
    forgotten: frozenset[PlayerId]
    unfinished: tuple[UnfinishedGame, ...]


@dataclass(frozen=True)
class PublicState:
    """The state that everybody may know."""

    #: Grows with every change to the game, and from one game to the next.
    version: int
    #: The version at which this game was put on the table.
    began_at: int
    game: str | None
    board: Board | None
    players: tuple[Player, ...]
    #: Who each computer player is, where a child plays.
    characters: tuple[Character | None, ...]
    sheet: ScoreSheet | None
    #: What the people call the game, where the table only keeps its score.
    title: str | None
    #: The game's own few words for a status line.
    status: tuple[Phrase, ...]
    #: What ends the game, likewise.
    goal: Phrase | None
    #: The game is a lesson's, and counts for nothing.
    is_practice: bool
    #: The heading for the cards that lie face up.
    heading: Phrase
    #: The person whose move the game waits for.
    awaited: str | None
    #: The people with no secrets from the room: someone alone, a child, or all with open hands.
    open_seats: tuple[str, ...]
    #: The game is played without looking at one's cards, so no hand is read out to others.
    is_blind: bool
    #: What the shared microphone would be answering, if it was asked aloud.
    prompt: Prompt | None
    proposal: OpenProposal | None
    can_redo: bool
    real_cards: bool
    paused: bool
    has_quit: bool
    has_child: bool
    #: A child is awaited, and the table can lead them by choices.
    guides_child: bool
    speech_speed: float
    volume: float
    #: The pages play sound effects.
    has_sounds: bool
    household: PublicHousehold
    #: Only where there are pages: what is being set up, and what can be told to a referee.
    choices: Choices | None
    forms: tuple[Form, ...]

    @property
    def in_game(self) -> bool:
        return self.board is not None and not self.board.over

    @property
    def deck(self) -> Deck:
        return self.board.rules.faces if self.board else Deck.USUAL

    @property
    def people(self) -> list[str]:
        return [player.name for player in self.players if player.is_person]

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    def name_of(self, person: PlayerId | None) -> str | None:
        """Return a person's name, or None if they are not one of the people at the table."""
        return next((p.name for p in self.players if p.is_person and p.id == person), None)

    def known_as(self, person: PlayerId | None) -> str | None:
        """Return the name of somebody at the table or in the household."""
        at_home = (each.name for each in self.household.people if each.id == person)
        return self.name_of(person) or next(at_home, None)

    def id_of(self, name: str | None) -> PlayerId | None:
        return next((p.id for p in self.players if p.is_person and p.name == name), None)


@dataclass(frozen=True)
class Private:
    """The state that only one person may know."""

    #: None with real cards, and between games.
    hand: Cards | None = None
    #: The same cards, in the groups that are held and named together.
    groups: tuple[Cards, ...] = ()
    #: The cards of the hand that the rules do not rule out just now.
    playable: Cards = ()
    #: The cards on each side of a choice that a child is being offered.
    choices: tuple[Cards, ...] = ()
    #: The moves and answers that are awaited from them.
    moves: tuple[Offer, ...] = ()
    #: What Enter would do, when they have no choice.
    forced: Phrase | None = None
    prompt: Prompt | None = None
