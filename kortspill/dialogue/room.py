"""All that one conversation knows, and its means of speaking."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from kortspill.dialogue.questions.kinds import Missing, Question, Wanted
from kortspill.dialogue.response import Line, Response, Undone
from kortspill.engine.cards import Cards
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.intents import Intent
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.phrasebook import Person, Phrase, render
from kortspill.storage.archive import Archive
from kortspill.storage.save_format import SavedGame
from kortspill.storage.settings import HouseRules, Settings

UNNAMED: str = WORDS["unnamed"]
#: In `Room.taught`, for a child who has finished this game before.
EVERY_LESSON = "all"


@dataclass(frozen=True)
class Mode:
    """What the shell asks of the conversation."""

    #: Every person gets a child's seat.
    child: bool = False
    #: A program is listening: computer players finish the game without asking.
    for_program: bool = False
    #: Nothing but the seed and the input may affect the replies.
    repeatable: bool = False
    #: There is no screen to keep a hand secret on.
    speaker_only: bool = False


@dataclass
class Room:
    mode: Mode
    archive: Archive
    settings: Settings
    #: For the next game, as are `decks` and `given_rules`.
    seed: str
    decks: Sequence[Cards] = ()
    given_rules: HouseRules = field(default_factory=dict)
    real_cards: bool = False
    quick: bool = False
    open_hands: bool = False
    taught: set[str] = field(default_factory=set)

    tabletop: Table | Ledger | None = None
    question: Question | None = None
    paused: bool = False
    has_quit: bool = False
    #: What «hæ?» says again.
    last_said: tuple[Line, ...] = ()

    lines: list[Line] = field(default_factory=list)
    events: list[Event | Undone] = field(default_factory=list)
    #: Who was last addressed by name, aloud (None) and in each private part.
    _addressed: dict[str | None, str] = field(default_factory=dict)

    @property
    def table(self) -> Table | Ledger:
        assert self.tabletop is not None
        return self.tabletop

    @property
    def in_game(self) -> bool:
        return self.tabletop is not None and not self.tabletop.board.over

    @property
    def players(self) -> list[Player]:
        return self.tabletop.players if self.tabletop else self.settings.players

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @property
    def has_child(self) -> bool:
        return self.mode.child or any(p.child and p.is_present for p in self.players)

    @property
    def wanted(self) -> Wanted | None:
        """The one thing that the open question is for."""
        return self.question.wants if isinstance(self.question, Missing) else None

    @property
    def saved(self) -> SavedGame:
        partial = self.question.half_said if self.question else None
        half_asked = {}
        if partial and partial.intent is Intent.ASK and not self.real_cards:
            half_asked = {key: str(value) for key, value in partial.slots.items()}
        return SavedGame(self.table, self.quick, self.open_hands, self.taught, half_asked)

    def seat_of(self, name: object) -> Seat | None:
        names = [player.name.casefold() for player in self.players]
        return names.index(str(name).casefold()) if str(name).casefold() in names else None

    def person(self, seat: Seat) -> Person:
        return Person(self.players[seat].name, is_you=self.people == [seat])

    def plays_open(self, seat: Seat) -> bool:
        """A child cannot read, so beside others a child's hand is spoken for all to hear."""
        return self.open_hands or (self.is_shared and self.players[seat].child)

    def say(self, key: str, **facts: object) -> None:
        """To the whole table."""
        self._addressed.clear()
        self._add(key, facts)

    def note_aside(self, key: str, **facts: object) -> None:
        """For the screen only: speaking would drown out the players."""
        self._add(key, facts, is_reminder=True)

    def address(self, seat: Seat, key: str, **facts: object) -> None:
        """To one person, for all to hear."""
        self._add(key, facts, to=self._name_first(seat, None))

    def tell(self, seat: Seat, key: str, **facts: object) -> None:
        """To one person only: all that depends on hidden cards goes this way."""
        self._tell(seat, key, facts, is_reminder=False)

    def remind(self, seat: Seat, key: str, **facts: object) -> None:
        """Like `tell`, of what a screen would show them anyway."""
        self._tell(seat, key, facts, is_reminder=True)

    def _tell(self, seat: Seat, key: str, facts: dict[str, object], *, is_reminder: bool) -> None:
        is_open = self.plays_open(seat)
        owner = None if is_open else self.players[seat].name
        addressed = dict(self._addressed)
        to = self._name_first(seat, owner) if is_open or self.players[seat].child else None
        if is_reminder:
            # A shell may leave this line out, so the next one needs the name too.
            self._addressed = addressed
        self._add(key, facts, to=to, owner=owner, is_reminder=is_reminder)

    def teach(self, seat: Seat, key: str, **facts: object) -> None:
        player = self.players[seat]
        if player.child and player.is_present and not {key, EVERY_LESSON} & self.taught:
            self.taught.add(key)
            self._add(key, facts)

    def take_response(self) -> Response:
        response = Response(tuple(self.lines), tuple(self.events))
        self.lines, self.events, self._addressed = [], [], {}
        return response

    def _name_first(self, seat: Seat, owner: str | None) -> str | None:
        player = self.players[seat]
        is_needed = (self.is_shared or player.child) and player.name != UNNAMED
        if not is_needed or player.name in (self._addressed.get(None), self._addressed.get(owner)):
            return None
        self._addressed[owner] = player.name
        return player.name

    def _add(
        self,
        key: str,
        facts: dict[str, object],
        *,
        to: str | None = None,
        owner: str | None = None,
        is_reminder: bool = False,
    ) -> None:
        table = self.tabletop
        # The wording follows from the seed and the public course of the game, and nothing else.
        heard = sum(line.owner is None for line in self.lines)
        rng = Random(f"{table.seed} {len(table.actions)} {heard} {key}" if table else self.seed)
        many = {"you": WORDS["all_of_you"], "plural_e": WORDS["plural_ending"]}
        one = {"you": WORDS["you"]["subject"], "plural_e": ""}
        phrase = Phrase(key, {**(many if self.is_shared else one), **facts})
        text = render(phrase, rng, for_child=self.has_child, to=to)
        self.lines.append(Line(text, owner, is_reminder))
