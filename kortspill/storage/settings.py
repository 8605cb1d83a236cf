"""What is remembered between games, in a TOML file that people may edit."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.players import OLDEST, Player, check_distinct, clean_name
from kortspill.games import GAMES, kit_of
from kortspill.storage.files import write_atomically

SLOWEST, FASTEST = 0.5, 2.0
QUIETEST, LOUDEST = 0.1, 4.0
LARGEST_FILE = 100_000

HouseRules = dict[str, int | str | None]


@dataclass
class Settings:
    players: list[Player] = field(default_factory=list)
    speech_speed: float = 1.0
    volume: float = 1.0
    ages: dict[str, int] = field(default_factory=dict)
    #: To the name of today, so that a player's wins follow them.
    former_names: dict[str, str] = field(default_factory=dict)
    #: Nickname to name.
    nicknames: dict[str, str] = field(default_factory=dict)
    #: By game.
    rules: dict[str, HouseRules] = field(default_factory=dict)

    def rename(self, old: str, new: str) -> None:
        """In all that refers to a player by name."""
        for names in (self.nicknames, self.former_names):
            names.update({key: new for key, name in names.items() if name == old})
            names.pop(new, None)
        self.former_names[old] = new
        if old in self.ages:
            self.ages[new] = self.ages.pop(old)


@dataclass(frozen=True)
class Mistake:
    line: int
    reason: str


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.mistakes: list[Mistake] = []
        self._text = ""
        self._mistaken: set[tuple[str, ...]] = set()
        self._known = _as_toml(Settings())

    def read(self) -> Settings:
        """What is wrong in the file is left out, and listed in `mistakes`."""
        settings = Settings()
        for key, value in self._parse().items():
            try:
                self._take(settings, key, value)
            except ValueError as error:
                self._note(error, key)
        self._known = _as_toml(settings)
        return settings

    def write(self, settings: Settings) -> None:
        """Change only what has changed, and keep the comments. Raises `OSError`."""
        wanted = _as_toml(settings)
        if wanted == self._known:
            return
        import tomlkit
        from tomlkit.exceptions import TOMLKitError

        try:
            before = self._content().decode("utf-8-sig")
            document, expected = tomlkit.parse(before), tomllib.loads(before)
        except (TOMLKitError, ValueError):
            return  # Someone's work, with a mistake that they have been told of.
        for each in (document, expected):
            self._apply_changes(each, self._known, wanted)
        after = tomlkit.dumps(document)
        if not _means(after, expected):
            # Beside dotted keys, tomlkit can put a new table where it swallows other lines.
            comments = re.findall(r"^[^\"'\n]*?(#.*)", before, re.MULTILINE)
            after = "\n".join([*map(str.rstrip, comments), tomlkit.dumps(expected)])
        write_atomically(self.path.resolve(), after)
        self._known = wanted

    def _apply_changes(
        self, document: Any, old: dict[str, Any], new: dict[str, Any], *path: str
    ) -> None:
        for key in old.keys() - new.keys():
            document.pop(key, None)
        for key, value in new.items():
            # A line with a mistake is someone's work, and stays for them to mend.
            if value == old.get(key) or (*path, key) in self._mistaken:
                continue
            if isinstance(value, dict) and isinstance(document.get(key), dict):
                self._apply_changes(document[key], old.get(key, {}), value, *path, key)
            else:
                document[key] = value

    def _content(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                content = file.read(LARGEST_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return b""
        if len(content) > LARGEST_FILE:
            raise ValueError(f"the file is larger than {LARGEST_FILE:,} bytes")
        return content

    def _parse(self) -> dict[str, Any]:
        try:
            self._text = self._content().decode("utf-8-sig")
            return tomllib.loads(self._text)
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            self.mistakes.append(Mistake(line, "not UTF-8 text: save the file as UTF-8"))
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"at line (\d+)", str(error))
            line = int(found[1]) if found else len(self._text.splitlines())
            self.mistakes.append(Mistake(line, str(error)))
        except (OSError, ValueError, RecursionError) as error:
            self.mistakes.append(Mistake(1, str(error)))
        return {}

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
        self._mistaken.add(path)
        self.mistakes.append(Mistake(_line_of(path, self._text), str(error)))


_EXPECTED = {
    "players": 'players must be a list such as ["Kari", "Petter:easy"]',
    "speech_speed": f"speech_speed must be a number from {SLOWEST} to {FASTEST}",
    "volume": f"volume must be a number from {QUIETEST} to {LOUDEST}",
    "ages": "ages must be a table with lines such as Ola = 5",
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


def _means(text: str, expected: dict[str, Any]) -> bool:
    try:
        return tomllib.loads(text) == expected
    except tomllib.TOMLDecodeError:
        return False


def _line_of(path: tuple[str, ...], text: str) -> int:
    """No TOML library keeps positions, so find each key in turn, outside comments."""
    lines, at = [line.partition("#")[0] for line in text.splitlines()], 0
    for key in path:
        pattern = re.compile(rf"(^|[\[.{{,])\s*[\"']?{re.escape(key)}[\"']?\s*[=.\]]")
        at = next((index for index in range(at, len(lines)) if pattern.search(lines[index])), at)
    return at + 1


def _as_toml(settings: Settings) -> dict[str, Any]:
    return {
        "players": [player.spec for player in settings.players],
        "speech_speed": settings.speech_speed,
        "volume": settings.volume,
        "ages": dict(settings.ages),
        "former_names": dict(settings.former_names),
        "nicknames": dict(settings.nicknames),
        "rules": {game: dict(rules) for game, rules in settings.rules.items()},
    }
