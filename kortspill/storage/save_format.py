"""A game as JSON: its players, rules, decks and moves. docs/formats.md describes the fields."""

import json
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from kortspill.engine.cards import Rank
from kortspill.engine.contract import Rules, require
from kortspill.engine.decks import read_deck
from kortspill.engine.ledger import Ledger
from kortspill.engine.moves import IllegalMove
from kortspill.engine.notation import note_text, read_note
from kortspill.engine.players import Player, check_distinct
from kortspill.engine.table import Table
from kortspill.games import kit_of

FORMAT = 1
SAID, DEAL = "said: ", "deal"
LARGEST_SAVE = 20_000_000
#: The rules of the first release. It can open a save in which no other is changed.
ALWAYS_WRITTEN = ("hand", "rounds", "book", "limit", "ace", "decks")
MOST_WINS = 1_000_000


class CorruptSave(ValueError):
    def __str__(self) -> str:
        cause = f": {self.__cause__!r:.120}" if self.__cause__ else ""
        return f"this is not a whole save{cause}"


class NewerSave(ValueError):
    def __str__(self) -> str:
        return "this save is from a newer version of kortspill"


@dataclass
class SavedGame:
    table: Table | Ledger
    quick: bool = False
    open_hands: bool = False
    #: The lessons that a child has yet to hear are those not in here.
    taught: set[str] = field(default_factory=set)
    #: The `player` or `rank` of a question whose other half is awaited.
    half_asked: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Summary:
    """What can be told of a save without replaying it."""

    game: str
    names: tuple[str, ...]
    winners: tuple[str, ...]
    has_begun: bool


class Writer:
    """Remembers the lines that it has made, so that saving costs the same late in a game."""

    def __init__(self) -> None:
        self._decks = _Column(lambda deck: " ".join(map(str, deck)))
        self._moves = _Column(lambda action: SAID * action.said + str(action.move or DEAL))
        self._notes = _Column(lambda entry: note_text(entry.written))

    def dumps(self, saved: SavedGame) -> str:
        table = saved.table
        fields = {
            "format": FORMAT,
            "version": table.version,
            "game": table.game.id,
            "players": [player.spec for player in table.players],
            "away": [player.name for player in table.players if player.away],
            "winners": [table.players[seat].name for seat in table.board.winners],
            "rules": _rules_to_write(table.rules),
            "quick": saved.quick,
            "open_hands": saved.open_hands,
            "taught": sorted(saved.taught),
            "half_asked": saved.half_asked,
            "seed": table.seed,
        }
        fields |= {"wins": table.wins} if any(table.wins) else {}
        if isinstance(table, Ledger):
            if table.first_dealer != len(table.players) - 1:
                fields["first_dealer"] = table.first_dealer
            columns = {"notes": self._notes.json(table.actions)}
        else:
            fields |= {"first_dealer": table.first_dealer, "prepared": table.prepared}
            fields |= {"stirs": table.stirs} if table.stirs else {}
            columns = {
                "decks": self._decks.json(table.decks),
                "moves": self._moves.json(table.actions),
            }
        values = {key: json.dumps(value, ensure_ascii=False) for key, value in fields.items()}
        lines = (f'  "{key}": {value}' for key, value in (values | columns).items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


def _rules_to_write(rules: Rules) -> dict[str, Any]:
    usual = asdict(type(rules)())
    return {
        key: value
        for key, value in asdict(rules).items()
        if key in ALWAYS_WRITTEN or value != usual[key]
    }


class _Column:
    """A JSON list, one item a line, of a sequence that changes only at its end."""

    def __init__(self, text_of: Callable[[Any], str]) -> None:
        self._text_of = text_of
        self._items: list[object] = []
        self._lines: list[str] = []

    def json(self, items: Sequence[object]) -> str:
        same = min(len(items), len(self._items))
        while same and items[same - 1] is not self._items[same - 1]:
            same -= 1
        self._items[same:] = items[same:]
        texts = map(self._text_of, items[same:])
        self._lines[same:] = (json.dumps(text, ensure_ascii=False) for text in texts)
        return "[\n    " + ",\n    ".join(self._lines) + "\n  ]"


def without_version(text: str) -> str:
    """The same for two saves of a game that has only been put away and taken up again."""
    return re.sub(r'"version": \d+', "", text, count=1)


def loads(content: bytes) -> SavedGame:
    """Replay a save. Raises `CorruptSave` or `NewerSave`."""
    fields = _fields(content)
    try:
        table = _replay(fields)
        table.version = max(table.version, operator.index(fields.get("version", 0)))
        taught = {str(lesson) for lesson in fields["taught"]}
        said = fields["half_asked"]
        half_asked = {key: str(said[key]) for key in ("player", "rank") if key in said}
        Rank.from_code(half_asked.get("rank", Rank.ACE.code))
        return SavedGame(
            table, bool(fields["quick"]), bool(fields["open_hands"]), taught, half_asked
        )
    except (LookupError, TypeError, ValueError, AttributeError, IllegalMove) as error:
        raise CorruptSave from error


def summarise(content: bytes) -> Summary:
    fields = _fields(content)
    try:
        names = tuple(Player.from_spec(spec).name for spec in fields["players"])
        winners = tuple(name for name in names if name in fields["winners"])
        has_begun = bool(fields.get("notes")) or any(SAID in m for m in fields.get("moves", ()))
        return Summary(kit_of(fields["game"]).game.id, names, winners, has_begun)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise CorruptSave from error


def _fields(content: bytes) -> dict[str, Any]:
    try:
        # A longer one is cut short, and so is corrupt.
        fields = json.loads(content[:LARGEST_SAVE])
        json.dumps(fields, ensure_ascii=False).encode()  # Half a character could not be saved.
    except (ValueError, RecursionError) as error:
        raise CorruptSave from error
    version = fields.get("format") if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise CorruptSave
    if version > FORMAT:
        raise NewerSave
    return dict(fields)


def _replay(fields: dict[str, Any]) -> Table | Ledger:
    kit = kit_of(fields["game"])
    rules = kit.rules_type.of(fields["rules"])
    players = [Player.from_spec(spec) for spec in fields["players"]]
    players = [replace(player, away=player.name in fields["away"]) for player in players]
    check_distinct(player.name for player in players)
    rules.check(len(players))
    if not str(fields["seed"]).isascii():
        raise ValueError("not a seed")
    seed, wins = str(fields["seed"]), fields.get("wins", [0] * len(players))
    for _, count in zip(players, wins, strict=True):
        require("wins", count, range(MOST_WINS))
    if "notes" in fields:
        dealer = fields.get("first_dealer", len(players) - 1)
        require("first_dealer", dealer, range(len(players)))
        ledger = Ledger(kit.game, kit.tracker, rules, players, seed, dealer, wins=wins)
        for text in fields["notes"]:
            ledger.write(read_note(text, kit.tracker.notes, len(players)))
        return ledger
    require("first_dealer", fields["first_dealer"], range(len(players)))
    decks = [read_deck(line, rules.cards_in_play) for line in fields["decks"]]
    table = Table(kit.game, rules, players, seed, decks, fields["first_dealer"], wins=wins)
    require("prepared", fields["prepared"], range(len(decks) + 1))
    table.prepared = fields["prepared"]
    stirs = {int(at): operator.index(version) for at, version in fields.get("stirs", {}).items()}
    for text in fields["moves"]:
        if text != DEAL:
            table.play(kit.game.read_move(text.removeprefix(SAID)), said=text.startswith(SAID))
        elif table.board.needs_deal and table.unused_decks:
            table.deal()
        else:
            raise ValueError("a deal out of place")
        if len(table.actions) in stirs:
            table.stir(stirs[len(table.actions)])
    return table
