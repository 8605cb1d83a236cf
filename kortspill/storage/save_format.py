"""A game as JSON: its players, rules, decks and moves. docs/formats.md describes the fields."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from kortspill.engine.cards import Card, Rank, Suit
from kortspill.engine.contract import require
from kortspill.engine.decks import read_deck
from kortspill.engine.ledger import Ledger
from kortspill.engine.moves import Answer, Ask, Draw, IllegalMove, Move, Play
from kortspill.engine.notation import note_text, read_note
from kortspill.engine.players import Player, check_distinct
from kortspill.engine.table import Table
from kortspill.games import GAMES

FORMAT = 1
SAID = "said: "


class CorruptSave(Exception):
    pass


class NewerSave(Exception):
    pass


@dataclass
class SavedGame:
    """A game, and how it is being played."""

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
        self._moves = _Column(lambda action: SAID * action.said + _move_text(action.move))
        self._notes = _Column(lambda entry: note_text(entry.note))

    def dumps(self, saved: SavedGame) -> str:
        table = saved.table
        fields = {
            "format": FORMAT,
            "game": table.game.id,
            "players": [player.spec for player in table.players],
            "away": [player.name for player in table.players if player.away],
            "winners": [table.players[seat].name for seat in table.board.winners],
            "rules": asdict(table.rules),
            "quick": saved.quick,
            "open_hands": saved.open_hands,
            "taught": sorted(saved.taught),
            "half_asked": saved.half_asked,
            "seed": table.seed,
        }
        if isinstance(table, Ledger):
            columns = {"notes": self._notes.json(table.actions)}
        else:
            fields |= {"first_dealer": table.first_dealer, "prepared": table.prepared}
            columns = {
                "decks": self._decks.json(table.decks),
                "moves": self._moves.json(table.actions),
            }
        values = {key: json.dumps(value, ensure_ascii=False) for key, value in fields.items()}
        lines = (f'  "{key}": {value}' for key, value in (values | columns).items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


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


def loads(content: bytes) -> SavedGame:
    """Replay a save. Raises `CorruptSave` or `NewerSave`."""
    fields = _fields(content)
    try:
        table = _replay(fields)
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
        return Summary(GAMES[fields["game"]].id, names, winners, has_begun)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise CorruptSave from error


def _fields(content: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise CorruptSave from error
    version = fields.get("format") if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise CorruptSave
    if version > FORMAT:
        raise NewerSave
    return dict(fields)


def _replay(fields: dict[str, Any]) -> Table | Ledger:
    game = GAMES[fields["game"]]
    rules = game.rules_type.of(fields["rules"])
    players = [Player.from_spec(spec) for spec in fields["players"]]
    players = [replace(player, away=player.name in fields["away"]) for player in players]
    check_distinct(player.name for player in players)
    rules.check(len(players))
    if not str(fields["seed"]).isascii():
        raise ValueError("not a seed")
    if "notes" in fields:
        ledger = Ledger(game, rules, players, str(fields["seed"]))
        for text in fields["notes"]:
            ledger.write(read_note(text, len(players)))
        return ledger
    require("first_dealer", fields["first_dealer"], range(len(players)))
    decks = [read_deck(line, rules.cards_in_play) for line in fields["decks"]]
    table = Table(game, rules, players, str(fields["seed"]), decks, fields["first_dealer"])
    require("prepared", fields["prepared"], range(len(decks) + 1))
    table.prepared = fields["prepared"]
    for text in fields["moves"]:
        if text != "deal":
            table.play(_read_move(text.removeprefix(SAID)), said=text.startswith(SAID))
        elif table.board.needs_deal and table.unused_decks:
            table.deal()
        else:
            raise ValueError("a deal out of place")
    return table


def _move_text(move: Move | None) -> str:
    match move:
        case None:
            return "deal"
        case Ask(target, rank):
            return f"ask {target} {rank.code}"
        case Play(rank, suit):
            return f"play {suit or ''}{rank.code}"
        case Answer():
            return "answer"
        case Draw():
            return "draw"


def _read_move(text: str) -> Move:
    match text.split():
        case ["ask", target, code]:
            return Ask(int(target), Rank.from_code(code))
        case ["play", code] if code[0] in list(Suit):
            return Play(*Card.from_code(code))
        case ["play", code]:
            return Play(Rank.from_code(code))
        case ["answer"]:
            return Answer()
        case ["draw"]:
            return Draw()
    raise ValueError(f"{text!r} is not a move")
