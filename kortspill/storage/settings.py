"""What is remembered between games, in a TOML file that people may edit."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.players import OLDEST, Player, check_distinct, clean_name
from kortspill.games import GAMES, kit_of
from kortspill.storage.files import write_atomically
from kortspill.text_files import read_text

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

SLOWEST, FASTEST = 0.5, 2.0
QUIETEST, LOUDEST = 0.1, 4.0
LARGEST_FILE = 100_000
MOST_MISTAKES_TOLD = 5

HouseRules = dict[str, int | str | None]


@dataclass
class Settings:
    players: list[Player] = field(default_factory=list)
    speech_speed: float = 1.0
    volume: float = 1.0
    ages: dict[str, int] = field(default_factory=dict)
    #: What «hvem er yngst?» has taught: a name, and those who are older.
    younger_than: dict[str, list[str]] = field(default_factory=dict)
    #: To the name of today, so that a player's wins follow them.
    former_names: dict[str, str] = field(default_factory=dict)
    #: Nickname to name.
    nicknames: dict[str, str] = field(default_factory=dict)
    #: By game.
    rules: dict[str, HouseRules] = field(default_factory=dict)

    def rename(self, old: str, new: str) -> None:
        """In all that refers to a player by name."""
        self.nicknames.update({key: new for key, name in self.nicknames.items() if name == old})
        self.nicknames.pop(new, None)
        if old in self.ages:
            self.ages[new] = self.ages.pop(old)
        self.younger_than = {
            new if name == old else name: [new if each == old else each for each in older]
            for name, older in self.younger_than.items()
        }


@dataclass(frozen=True)
class Mistake:
    line: int
    reason: str
    #: Then nothing in the file is used, and nothing is written to it.
    spoils_the_file: bool = False
    lacks_quotes: bool = False


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.mistakes: list[Mistake] = []
        self._mistaken: dict[tuple[str, ...], str] = {}
        self._known = _as_toml(Settings())

    def read(self) -> Settings:
        """What is wrong in the file is left out, and the first few are listed in `mistakes`."""
        settings, text = Settings(), ""
        try:
            text = self._text()
            stored = _parse(text).unwrap() if text else {}
        except (OSError, ValueError) as error:
            self.mistakes, stored = [_unreadable(error, text)], {}
        for key, value in stored.items():
            try:
                self._take(settings, key, value)
            except ValueError as error:
                self._note(error, key)
        if self._mistaken:
            from kortspill.storage.toml_document import lines_of_keys

            lines = lines_of_keys(text)
            found = sorted((lines.get(path, 1), why) for path, why in self._mistaken.items())
            self.mistakes = [Mistake(*each) for each in found[:MOST_MISTAKES_TOLD]]
        self._known = _as_toml(settings)
        return settings

    def write(self, settings: Settings) -> None:
        """Change only what has changed, and keep the comments. Raises `OSError`."""
        wanted = _as_toml(settings)
        if wanted == self._known:
            return
        from kortspill.storage.toml_document import change

        # A file or a line with a mistake is someone's work, and stays for them to mend.
        try:
            document = _parse(self._text())
        except ValueError:
            return
        change(document, self._known, wanted, spared=self._mistaken)
        write_atomically(self.path.resolve(), document.as_string())
        self._known = wanted

    def _text(self) -> str:
        try:
            return read_text(self.path, LARGEST_FILE)
        except (FileNotFoundError, NotADirectoryError):
            return ""

    def _take(self, settings: Settings, key: str, value: Any) -> None:
        match key, value:
            case "players", list() if all(isinstance(spec, str) for spec in value):
                players = [Player.from_spec(spec) for spec in value]
                check_distinct(player.name for player in players)
                settings.players = players
            case "speech_speed", int() | float() if SLOWEST <= value <= FASTEST:
                settings.speech_speed = float(value)
            case "volume", int() | float() if QUIETEST <= value <= LOUDEST:
                settings.volume = float(value)
            case "ages", dict():
                settings.ages = self._entries(value, _age, key)
            case "younger_than", dict():
                settings.younger_than = self._entries(value, _older, key)
            case "former_names", dict():
                settings.former_names = self._entries(value, _nickname, key)
            case "nicknames", dict():
                settings.nicknames = self._entries(value, _nickname, key)
            case "rules", dict():
                settings.rules = self._entries(value, self._rules, key)
            case _:
                known = ", ".join(each.name for each in fields(Settings))
                raise ValueError(_EXPECTED.get(key, f"{key!r} is not a setting: use {known}"))

    def _rules(self, game: str, rules: Any) -> tuple[str, HouseRules]:
        if game not in GAMES or not isinstance(rules, dict):
            raise ValueError(f"house rules go under [rules.{'] or [rules.'.join(GAMES)}]")

        def checked(key: str, value: Any) -> tuple[str, Any]:
            kit_of(game).rules_type.of(accepted | {key: value}).check(FEWEST_PLAYERS)
            accepted[key] = value
            return key, value

        accepted: HouseRules = {}
        # The size of a hand depends on the number of decks.
        in_order = dict(sorted(rules.items(), key=lambda rule: rule[0] == "hand"))
        return game, self._entries(in_order, checked, "rules", game)

    def _entries(
        self, table: dict[str, Any], read: Callable[[str, Any], tuple[str, Any]], *path: str
    ) -> dict[str, Any]:
        entries = []
        for key, value in table.items():
            try:
                entries.append(read(key, value))
            except ValueError as error:
                self._note(error, *path, key)
        return dict(entries)

    def _note(self, error: ValueError, *path: str) -> None:
        self._mistaken[path] = str(error)


_EXPECTED = {
    "players": 'players must be a list such as ["Kari", "Petter:easy"]',
    "speech_speed": f"speech_speed must be a number from {SLOWEST} to {FASTEST}",
    "volume": f"volume must be a number from {QUIETEST} to {LOUDEST}",
    "ages": "ages must be a table with lines such as Ola = 5",
    "younger_than": 'younger_than must be a table with lines such as Ola = ["Kari", "Åse"]',
    "former_names": 'former_names must be a table with lines such as Petter = "Peder"',
    "nicknames": 'nicknames must be a table with lines such as Mamma = "Kari"',
    "rules": "rules must be tables, one [rules.GAME] for each game",
}


def _nickname(nickname: str, name: Any) -> tuple[str, str]:
    if not isinstance(name, str):
        raise ValueError(_EXPECTED["nicknames"])
    return clean_name(nickname), clean_name(name)


def _age(name: str, years: Any) -> tuple[str, int]:
    if type(years) is not int or not 0 < years <= OLDEST:
        raise ValueError(_EXPECTED["ages"])
    return clean_name(name), years


def _older(name: str, older: Any) -> tuple[str, list[str]]:
    if not (isinstance(older, list) and all(isinstance(each, str) for each in older)):
        raise ValueError(_EXPECTED["younger_than"])
    return clean_name(name), [clean_name(each) for each in older]


def _parse(text: str) -> "TOMLDocument":
    from tomlkit import exceptions, parse

    try:
        return parse(text)
    except exceptions.ParseError:
        raise
    except exceptions.TOMLKitError as error:  # Such as a key that is given twice.
        raise ValueError(error) from error


def _unreadable(error: Exception, text: str) -> Mistake:
    line, reason = getattr(error, "line", 1), str(error).partition(" at line ")[0].rstrip(".")
    if "already exists" in reason and getattr(error, "col", None) == 0:
        line -= 1  # That is noticed only once the line has ended.
    key, equals, _ = "".join(text.splitlines()[line - 1 : line]).partition("=")
    key = key.strip()
    lacks_quotes = bool(equals) and key[:1].isalpha() and (" " in key or not key.isascii())
    if lacks_quotes:
        reason = 'a name with æ, ø, å or a space needs quotes, as in "Bjørn" = "Ola"'
    return Mistake(line, f"{reason}. No setting is used until this is mended", True, lacks_quotes)


def _as_toml(settings: Settings) -> dict[str, Any]:
    return {
        "players": [player.spec for player in settings.players],
        "speech_speed": settings.speech_speed,
        "volume": settings.volume,
        "ages": dict(settings.ages),
        "younger_than": {name: list(older) for name, older in settings.younger_than.items()},
        "former_names": dict(settings.former_names),
        "nicknames": dict(settings.nicknames),
        "rules": {game: dict(rules) for game, rules in settings.rules.items()},
    }
