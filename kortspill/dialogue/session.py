"""The state of one conversation, which lasts from one utterance to the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kortspill.dialogue.attempts import Attempts
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.practice import Practice
from kortspill.dialogue.proposal import Proposal
from kortspill.dialogue.questions.kinds import Question
from kortspill.dialogue.questions.voices import Recital
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.script import Line
from kortspill.dialogue.secrecy import Secrecy
from kortspill.dialogue.spoken import Spoken
from kortspill.engine.cards import Cards
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player, PlayerId
from kortspill.engine.table import Table
from kortspill.storage.archive import Archive
from kortspill.storage.household import Album, Household
from kortspill.storage.settings import HouseRules, Settings


@dataclass(frozen=True)
class TimeLimit:
    """The time that a game is to fit in."""

    #: None if it is just to be short.
    minutes: int | None
    #: The house rules that have been chosen along with it or since, which no shortcut changes.
    kept: frozenset[str] = frozenset()


@dataclass
class NextGame:
    """The choices that the command line and earlier utterances have made for the next game."""

    seed: str
    decks: Sequence[Cards] = ()
    rules: HouseRules = field(default_factory=dict)
    #: By game, the rules that were put off until the next time that it is played.
    later: dict[str, HouseRules] = field(default_factory=dict)
    #: Who was named to begin. Once the game is dealt, it is about that game.
    begins: str | None = None
    #: It too is about the game on the table, once that is dealt.
    time_limit: TimeLimit | None = None
    #: The computer player who was seated only because somebody was alone.
    filler: PlayerId | None = None
    #: By game and person, where the scores go on from the game before.
    scores: dict[str, dict[PlayerId, int]] = field(default_factory=dict)


@dataclass(frozen=True)
class Draft:
    """The choices of a set-up screen that have no other place. None is for one not made."""

    game: str | None = None
    players: tuple[Player, ...] | None = None
    real_cards: bool | None = None


@dataclass
class DialogueMemory:
    """A record of what the table has said."""

    #: What «hæ?» says again, for each sender.
    last_said: dict[PlayerId | None, list[Line]] = field(default_factory=dict)
    #: What «hva har skjedd?» says again: the lines of the last change, at version `news_at`.
    last_news: dict[PlayerId | None, list[Line]] = field(default_factory=dict)
    news_at: int = 0
    #: How often a wording has been said, by the sender that it answered and its key.
    times_said: Counter[tuple[PlayerId | None, str]] = field(default_factory=Counter)
    #: The keys of the lessons that have been given in this game.
    taught: set[str] = field(default_factory=set)
    #: The version that each sender's latest hint was for.
    hinted_at: dict[PlayerId | None, int] = field(default_factory=dict)
    #: The names that the table has said it cannot hear.
    unhearable: set[str] = field(default_factory=set)
    #: How often a character has made each remark.
    remarks: Counter[str] = field(default_factory=Counter)
    #: How much shorter its replies have lately been than a child can bear.
    spare_words: int = 0
    replies_since_a_remark: int = 0
    #: The moves that the table has given advice on: the game's seed, and the place in its actions.
    advised: set[tuple[str, int]] = field(default_factory=set)
    #: The stickers that it has handed out.
    stickers: Album = field(default_factory=dict)
    #: The `began_at` of the game that was last seen to be over.
    ended_at: int | None = None
    #: It has spoken of last time.
    has_welcomed: bool = False


@dataclass
class Session:
    """The state of a conversation: the game, who plays it and how, and the open questions."""

    mode: Mode
    archive: Archive
    settings: Settings
    household: Household
    next_game: NextGame

    tabletop: Table | Ledger | None = None
    #: While it is set, the game on the table is a lesson's.
    practice: Practice | None = None
    #: The next game is being set up on a screen. It lasts until a game is put on the table.
    draft: Draft | None = None
    #: The version when a game was last put on the table, or taken off it.
    began_at: int = 0
    #: The usual house rules that the game on the table does without, to be short.
    set_aside: HouseRules = field(default_factory=dict)
    #: The people play the card games with their own deck.
    has_own_deck: bool = False
    #: Who played the game before this one, also if that was on another evening.
    last_players: Sequence[Player] = ()
    #: How many games had been finished when the table opened.
    results_at_start: int = 0
    #: A game that had begun has been put away, or taken up, since the table opened.
    has_left_a_game: bool = False
    quick: bool = False
    #: They have turned `quick` off, so nobody is spared a forced move.
    makes_every_move: bool = False
    paused: bool = False
    has_quit: bool = False

    screens: Screens = field(default_factory=Screens)
    secrecy: Secrecy = field(default_factory=Secrecy)
    #: The child's last move was made with a key, so the next one is made ready for a key too.
    child_uses_keys: bool = False

    #: At most one for each person and one for the whole table, oldest first.
    questions: list[Question] = field(default_factory=list)
    #: Oldest first. Only those for the next deal outlast a newer one.
    proposals: list[Proposal] = field(default_factory=list)
    proposals_made: int = 0
    attempts: Attempts = field(default_factory=Attempts)
    #: The household's names after the latest turn.
    names: dict[PlayerId, str] = field(default_factory=dict)
    spoken: Spoken = field(default_factory=Spoken)
    memory: DialogueMemory = field(default_factory=DialogueMemory)

    @property
    def in_game(self) -> bool:
        return self.tabletop is not None and not self.tabletop.board.over

    @property
    def real_game(self) -> Table | Ledger | None:
        """The game on the table, or the one that a lesson has set aside."""
        if self.practice is None:
            return self.tabletop
        return self.practice.left.table if self.practice.left else None

    @property
    def real_cards(self) -> bool:
        """Whether the table referees the game that is on it, or else would the next."""
        return isinstance(self.tabletop, Ledger) if self.tabletop else self.has_own_deck

    @property
    def has_begun(self) -> bool:
        """Whether a game is in play, in which somebody has moved."""
        return self.in_game and self.tabletop is not None and self.tabletop.has_begun

    @property
    def players(self) -> list[Player]:
        """The players of the game on the table, or else those who will play the next."""
        if self.tabletop:
            return self.tabletop.players
        return [player for player in self.settings.players if not player.away]

    @property
    def version(self) -> int:
        return self.tabletop.version if self.tabletop else self.began_at

    def raise_version(self) -> None:
        """Raise the version, so that moves meant for the earlier state are refused as too late."""
        if self.tabletop:
            self.tabletop.version += 1
        else:
            self.began_at += 1

    def put_on_table(self, table: Table | Ledger | None) -> None:
        """Replace the game. The version goes on growing, so no move for one game fits the next."""
        self.began_at = self.version + 1
        # Whoever is away from one game is so until they come back.
        away = {player.id: player.away for player in self.players}
        self.settings.players = [
            replace(player, away=away.get(player.id, player.away))
            for player in self.settings.players
        ]
        if table:
            table.version = max(table.version, self.began_at)
        self.tabletop, self.questions, self.secrecy.secret_until = table, [], {}
        self.set_aside, self.draft = {}, None

    def forget_voice(self, person: PlayerId) -> bool:
        """Delete all that is learned of a voice, or is about to be. Return whether that worked."""
        self.spoken.forget(person)
        return self.archive.voices.forget(person)

    @property
    def proposal(self) -> Proposal | None:
        """The latest proposal that still waits for consent."""
        self.proposals = [p for p in self.proposals if p.stands(self.version, self.players)]
        return self.proposals[-1] if self.proposals else None

    @property
    def shared_state(self) -> object:
        """A value that changes whenever any state that the people at the table share does."""
        secrecy, proposal = self.secrecy, self.proposal
        return (
            (self.version, tuple(self.players), repr(self.settings), self.next_game.begins),
            (self.mode, self.paused, self.has_quit, self.real_cards),
            (tuple(self.household.members.values()), self.household.joining),
            (self.quick, self.makes_every_move),
            (self.draft, repr(self.next_game.later)),
            (secrecy.open_hands, secrecy.children_at_next_deal),
            proposal and (proposal.number, proposal.needs),
            [each for each in self.questions if isinstance(each, Recital) and not each.player],
        )
