"""A game as JSON: its players, rules, decks and moves. docs/formats.md describes the fields."""

import json
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from kortspill.binding import bind
from kortspill.commands.base import Command, Trait
from kortspill.engine.cards import Cards
from kortspill.engine.contract import FEWEST_PLAYERS, require
from kortspill.engine.decks import read_deck
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.moves import EndAfter, IllegalMove
from kortspill.engine.notation import note_text, read_note
from kortspill.engine.players import Player, PlayerId, check_distinct
from kortspill.engine.table import Action, Table
from kortspill.registry import GAMES, definition_of

FORMAT = 3
SAID, BY_STAND_IN, DEAL = "said: ", "stand-in: ", "deal"
LARGEST_SAVE = 20_000_000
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
    #: The keys of the lessons that a child has heard.
    taught: set[str] = field(default_factory=set)
    #: A move that names a card, and whose other half is awaited.
    half_said: Command | None = None
    #: For each seat that has had a secret hand, the last round in which it did.
    secret_until: dict[Seat, int] = field(default_factory=dict)
    #: The usual house rules that a short game does without.
    set_aside: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Summary:
    """The facts of a save that can be read without replaying it."""

    game: str
    players: tuple[Player, ...]
    winners: tuple[Player, ...]
    has_begun: bool
    #: The name of its file, and when it last changed, in seconds since 1970.
    save: str = ""
    played_at: float = field(default=0, compare=False)


class Writer:
    """A writer of saves that caches its lines, so that saving costs the same late in a game."""

    def __init__(self) -> None:
        self._decks = _Column(_deck_text)
        self._moves = _Column(_move_text)
        self._notes = _Column(lambda entry: note_text(entry.written))

    def dumps(self, saved: SavedGame) -> str:
        table = saved.table
        fields = {
            "format": FORMAT,
            "version": table.version,
            "game": table.game.id,
            "players": [player.spec for player in table.players],
            "ids": [player.id for player in table.players],
            "away": [player.name for player in table.players if player.away],
            "winners": [table.players[seat].name for seat in table.board.winners],
            "rules": asdict(table.first_rules if isinstance(table, Ledger) else table.rules),
            "quick": saved.quick,
            "open_hands": saved.open_hands,
            "secret_until": saved.secret_until,
            "taught": sorted(saved.taught),
            "half_asked": saved.half_said.slots if saved.half_said else {},
            "seed": table.seed,
        }
        fields |= {"set_aside": saved.set_aside} if saved.set_aside else {}
        fields |= {"wins": table.wins} if any(table.wins) else {}
        if isinstance(table, Ledger):
            fields |= _ledger_fields(table)
            columns = {"notes": self._notes.json(table.actions)}
        else:
            fields |= {"first_dealer": table.first_dealer, "prepared": table.prepared}
            fields |= {"stirs": table.reshuffles} if table.reshuffles else {}
            if table.future:
                fields["undone"] = {
                    "moves": [*map(_move_text, table.undone)],
                    "decks": [*map(_deck_text, table.future.decks)],
                    "stirs": table.future.reshuffles,
                }
            columns = {
                "decks": self._decks.json(table.decks),
                "moves": self._moves.json(table.actions),
            }
        values = {key: json.dumps(value, ensure_ascii=False) for key, value in fields.items()}
        lines = (f'  "{key}": {value}' for key, value in (values | columns).items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


def _ledger_fields(ledger: Ledger) -> dict[str, object]:
    """Return the fields that only some games with real cards need."""
    fields: dict[str, object] = {"title": ledger.title} if ledger.title else {}
    if ledger.starters != len(ledger.players):
        fields["starters"] = ledger.starters
    if ledger.first_dealer != ledger.starters - 1:
        fields["first_dealer"] = ledger.first_dealer
    if ledger.undone:
        undone = fields["undone"] = {"notes": [*map(note_text, ledger.undone)]}
        if ledger.newcomers:
            undone["players"] = [player.spec for player in ledger.newcomers]
            undone["ids"] = [player.id for player in ledger.newcomers]
    return fields


def _deck_text(deck: Cards) -> str:
    return " ".join(map(str, deck))


def _move_text(action: Action) -> str:
    return SAID * action.said + BY_STAND_IN * action.by_stand_in + str(action.move or DEAL)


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
    """Strip the version from a save, so that merely resuming a game does not count as a change."""
    return re.sub(r'"version": \d+', "", text, count=1)


def loads(content: bytes) -> SavedGame:
    """Replay a save. Raises `CorruptSave` or `NewerSave`."""
    fields = _fields(content)
    try:
        table = _replay(fields)
        table.version = max(table.version, operator.index(fields.get("version", 0)))
        taught = {str(lesson) for lesson in fields["taught"]}
        half_said = _half_said(table.game.id, fields["half_asked"])
        quick, open_hands = bool(fields["quick"]), bool(fields["open_hands"])
        secret_until = _numbers(fields.get("secret_until", {}))
        set_aside = dict(fields.get("set_aside", {}))
        table.rules.of(asdict(table.rules) | set_aside).check(FEWEST_PLAYERS)
        return SavedGame(table, quick, open_hands, taught, half_said, secret_until, set_aside)
    except (LookupError, TypeError, ValueError, AttributeError, IllegalMove) as error:
        raise CorruptSave from error


def summarise(content: bytes) -> Summary:
    fields = _fields(content)
    try:
        players = tuple(_players(fields))
        winners = tuple(player for player in players if player.name in fields["winners"])
        is_said_in = any(SAID in move for move in fields.get("moves", ()))
        has_begun = is_said_in or bool(fields.get("notes") or fields.get("undone"))
        return Summary(definition_of(fields["game"]).game.id, players, winners, has_begun)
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


def _players(fields: dict[str, Any]) -> list[Player]:
    players = [Player.from_spec(spec) for spec in fields["players"]]
    ids = [PlayerId(str(each)) for each in fields.get("ids", [each.id for each in players])]
    if len(set(ids)) != len(ids):
        raise ValueError("two players with one id")
    return [
        replace(player, id=id, away=player.name in fields["away"])
        for player, id in zip(players, ids, strict=True)
    ]


def _half_said(game: str, slots: dict[str, Any]) -> Command | None:
    verbs = (verb for verb in definition_of(game).verbs if verb.has(Trait.NAMES_A_CARD))
    said = {key: str(value) for key, value in slots.items()}
    return bind(next(verbs).intent, said, game) if said else None


def _numbers(pairs: dict[str, Any]) -> dict[int, int]:
    return {int(key): operator.index(value) for key, value in pairs.items()}


def _replay(fields: dict[str, Any]) -> Table | Ledger:
    definition, players = definition_of(fields["game"]), _players(fields)
    rules = definition.rules_type.of(fields["rules"])
    check_distinct(player.name for player in players)
    rules.check(len(players))
    if not str(fields["seed"]).isascii():
        raise ValueError("not a seed")
    seed = str(fields["seed"])
    starters = fields.get("starters", len(players)) if "notes" in fields else len(players)
    require("starters", starters, range(FEWEST_PLAYERS, len(players) + 1))
    wins = fields.get("wins", [0] * len(players))
    for _, count in zip(players, wins, strict=True):
        require("wins", count, range(MOST_WINS))
    has_notes, undone = "notes" in fields, fields.get("undone")
    dealer = fields.get("first_dealer", starters - 1) if has_notes else fields["first_dealer"]
    require("first_dealer", dealer, range(starters))

    if has_notes:
        game, tracker, title = definition.game, definition.tracker, fields.get("title")
        first = players[:starters]
        ledger = Ledger(game, tracker, rules, first, seed, dealer, wins=wins, title=title)
        ledger.newcomers = players[starters:]
        _write_through(ledger, fields["notes"], undone or {"notes": []})
        # People also come and go after a game, which no note tells of.
        ledger.players[:] = [each for each, _ in zip(players, ledger.players, strict=True)]
        return ledger
    require("game", fields["game"], list(GAMES))

    def table_after(moves: list[str], shuffles: dict[str, Any]) -> Table:
        decks = [read_deck(line, rules.pack) for line in shuffles["decks"]]
        for deck in decks:
            require("cards in a deck", len(deck), [len(rules.pack)])
        table = Table(definition.game, rules, players, seed, decks, dealer, wins=wins)
        require("prepared", fields["prepared"], range(len(decks) + 1))
        table.prepared = fields["prepared"]
        _play_through(table, moves, _numbers(shuffles.get("stirs", {})))
        return table

    table = table_after(fields["moves"], fields)
    if undone and undone["moves"]:
        table.keep_for_redo(table_after(fields["moves"] + undone["moves"], undone))
    return table


def _write_through(ledger: Ledger, notes: list[str], undone: dict[str, Any]) -> None:
    if "players" in undone:
        ledger.newcomers += _players({"away": [], **undone})
    everybody = ledger.players + ledger.newcomers
    check_distinct(player.name for player in everybody)
    for text in (*notes, *undone["notes"]):
        ledger.write(read_note(text, ledger.tracker.notes, len(everybody)))
    for _ in undone["notes"]:
        ledger.undo()


def _play_through(table: Table, moves: list[str], reshuffles: dict[int, int]) -> None:
    for text in moves:
        if text.startswith(EndAfter.prefix):
            table.end_after(int(text.removeprefix(EndAfter.prefix)))
        elif text != DEAL:
            move = table.game.read_move(text.removeprefix(SAID).removeprefix(BY_STAND_IN))
            table.play(move, said=text.startswith(SAID), by_stand_in=text.startswith(BY_STAND_IN))
        elif table.board.needs_deal and table.unused_decks:
            table.deal()
        else:
            raise ValueError("a deal out of place")
        if len(table.actions) in reshuffles:
            table.reshuffle(reshuffles[len(table.actions)])
