"""The settings that are remembered between games, in a TOML file that people may edit."""

import re
from collections.abc import Callable, Collection, MutableMapping
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kortspill.engine.contract import FEWEST_PLAYERS, NO_VALUE
from kortspill.engine.players import OLDEST, Player, check_distinct, clean_name
from kortspill.registry import GAMES, definition_of
from kortspill.storage.files import write_atomically
from kortspill.storage.spelling import ByName, as_toml, folded, is_among, spelt_as
from kortspill.text_files import read_text

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

SLOWEST, FASTEST = 0.5, 2.0
QUIETEST, LOUDEST = 0.1, 4.0
LARGEST_FILE = 100_000
MOST_MISTAKES_TOLD = 5
#: The settings that are no table. One that is added at the end of the file lands in a table.
PLAIN_SETTINGS = ("players", "speech_speed", "volume", "brief", "sound_effects")

HouseRules = dict[str, int | str | None]


@dataclass
class Settings:
    players: list[Player] = field(default_factory=list)
    speech_speed: float = 1.0
    volume: float = 1.0
    #: The table leaves out reminders and examples.
    brief: bool = False
    #: On the pages. Until it is chosen, there are some when a child plays.
    sound_effects: bool | None = None
    #: As people have written them. The household holds all ages, these too.
    ages: MutableMapping[str, int] = field(default_factory=ByName)
    #: What «hvem er yngst?» has taught: a name, and those who are older.
    younger_than: MutableMapping[str, list[str]] = field(default_factory=ByName)
    #: Former name to current name, so that a player's wins follow them.
    former_names: MutableMapping[str, str] = field(default_factory=ByName)
    #: Nickname to name.
    nicknames: MutableMapping[str, str] = field(default_factory=ByName)
    #: The house rules, by game.
    rules: dict[str, HouseRules] = field(default_factory=dict)

    def rename(self, old: str, new: str) -> None:
        """Rename a player in the nicknames, the ages and who is younger than whom."""
        self.nicknames.update(
            {n: new for n, name in self.nicknames.items() if is_among(old, [name])}
        )
        self.nicknames.pop(new, None)
        if old in self.ages:
            self.ages[new] = self.ages.pop(old)
        if old in self.younger_than:
            self.younger_than[new] = self.younger_than.pop(old)
        for older in self.younger_than.values():
            older[:] = [new if is_among(old, [each]) else each for each in older]

    def correct_age(self, name: str, years: int) -> None:
        """Change an age that is written here, or it would overrule the household's."""
        if name in self.ages:
            self.ages[name] = years

    def forget_order(self, names: Collection[str]) -> None:
        """Forget who of these is younger than whom."""
        for name in [each for each in self.younger_than if is_among(each, names)]:
            self.younger_than[name] = [n for n in self.younger_than[name] if not is_among(n, names)]
            if not self.younger_than[name]:
                del self.younger_than[name]

    def forget(self, name: str) -> None:
        """Take a person out of every table."""
        self.ages.pop(name, None)
        self.younger_than.pop(name, None)
        for older in self.younger_than.values():
            older[:] = [each for each in older if not is_among(name, [each])]
        for names in (self.nicknames, self.former_names):
            for key in [key for key, value in names.items() if is_among(name, [key, value])]:
                del names[key]


@dataclass(frozen=True)
class Mistake:
    line: int
    reason: str
    #: If set, nothing in the file is used, and nothing is written to it.
    spoils_the_file: bool = False


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.mistakes: list[Mistake] = []
        self._mistaken: dict[tuple[str, ...], str] = {}
        #: Where the plain settings stand that were written below a table's heading.
        self._strays: dict[str, tuple[str, ...]] = {}
        self._known = _as_toml(Settings())

    def read(self) -> Settings:
        """Read the settings, leaving out wrong ones. The first few are listed in `mistakes`."""
        settings, text = Settings(), ""
        self.mistakes, self._mistaken, self._strays = [], {}, {}
        try:
            text = self._text()
            stored = _parse(text).unwrap() if text else {}
        except (OSError, ValueError) as error:
            self.mistakes, stored = [_unreadable(error)], {}
        strays = _take_out_strays(stored)
        for path, value in [*(((key,), each) for key, each in stored.items()), *strays]:
            try:
                self._take(settings, path, value)
            except ValueError as error:
                self._note(error, *path)
        _spell_as_the_players(settings)
        if self._mistaken:
            from kortspill.storage.toml_document import lines_of_keys

            lines = lines_of_keys(text)
            found = sorted((lines.get(path, 1), why) for path, why in self._mistaken.items())
            self.mistakes = [Mistake(*each) for each in found[:MOST_MISTAKES_TOLD]]
        self._known = _as_toml(settings)
        return settings

    def write(self, settings: Settings) -> None:
        """Write only the settings that have changed, and keep the comments. Raises `OSError`."""
        wanted = _as_toml(settings)
        if wanted == self._known:
            return
        from kortspill.storage.toml_document import change

        # A file or a line with a mistake is someone's work, and stays for them to mend.
        try:
            document = _parse(self._text())
        except ValueError:
            return
        change(document, self._known, wanted, spared=self._mistaken, strays=self._strays)
        write_atomically(self.path.resolve(), document.as_string())
        self._known = wanted

    def _text(self) -> str:
        try:
            text = read_text(self.path, LARGEST_FILE)
        except (FileNotFoundError, NotADirectoryError):
            return ""
        try:
            _parse(text)
        except ValueError:
            return as_toml(text)
        return text

    def _take(self, settings: Settings, path: tuple[str, ...], value: Any) -> None:
        """Check one setting, and put it in `settings`. If it is given twice, the later holds."""
        key = spelt_as(path[-1], (each.name for each in fields(Settings)))
        match key, _as_number(value):
            case "brief", bool():
                settings.brief = value
            case "sound_effects", bool():
                settings.sound_effects = value
            case _, bool():
                raise ValueError(_expected(key))
            case "players", list() if all(isinstance(spec, str) for spec in value):
                players = [Player.from_spec(spec) for spec in value]
                check_distinct(player.name for player in players)
                settings.players = players
            case "speech_speed", int(speed) | float(speed) if SLOWEST <= speed <= FASTEST:
                settings.speech_speed = float(speed)
            case "volume", int(volume) | float(volume) if QUIETEST <= volume <= LOUDEST:
                settings.volume = float(volume)
            case "ages", dict():
                settings.ages.update(self._entries(value, _age, *path))
            case "younger_than", dict():
                settings.younger_than.update(self._entries(value, _older, *path))
            case "former_names", dict():
                settings.former_names.update(self._entries(value, partial(_alias, path[0]), *path))
            case "nicknames", dict():
                settings.nicknames.update(self._entries(value, partial(_alias, path[0]), *path))
            case "rules", dict():
                self._entries(value, partial(self._rules, settings, path[0]), *path)
            case _:
                raise ValueError(_expected(key))
        if len(path) > 1:
            self._strays[key] = path

    def _rules(
        self, settings: Settings, heading: str, written: str, rules: Any
    ) -> tuple[str, HouseRules]:
        """Add one game's table to `settings`."""
        game = spelt_as(written, GAMES)
        if game not in GAMES or not isinstance(rules, dict):
            raise ValueError(f"house rules go under [rules.{'] or [rules.'.join(GAMES)}]")

        def checked(key: str, value: Any) -> tuple[str, Any]:
            key, value = spelt_as(key, offered), _as_number(value)
            if isinstance(value, str):
                value = spelt_as(value, [*offered.get(key, ()), NO_VALUE])
            value = None if value == NO_VALUE else value
            definition_of(game).rules_type.of(accepted | {key: value}).check(FEWEST_PLAYERS)
            accepted[key] = value
            return key, value

        accepted = settings.rules.setdefault(game, {})
        offered = definition_of(game).rules_type.offered()
        # The size of a hand depends on the number of decks.
        in_order = dict(sorted(rules.items(), key=lambda rule: folded(rule[0]) == "hand"))
        return game, self._entries(in_order, checked, heading, written)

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
    "brief": "brief must be true or false",
    "sound_effects": "sound_effects must be true or false",
    "ages": "ages must be a table with lines such as Ola = 5",
    "younger_than": 'younger_than must be a table with lines such as Ola = ["Kari", "Åse"]',
    "former_names": 'former_names must be a table with lines such as Petter = "Peder"',
    "nicknames": 'nicknames must be a table with lines such as Mamma = "Kari"',
    "rules": "rules must be tables, one [rules.GAME] for each game",
}


def _expected(key: str) -> str:
    known = ", ".join(each.name for each in fields(Settings))
    return _EXPECTED.get(key, f"{key!r} is not a setting: use {known}")


def _take_out_strays(table: dict[str, Any], *path: str) -> list[tuple[tuple[str, ...], Any]]:
    """Remove the plain settings that stand below a heading, and return each with its place."""
    strays = []
    for key, value in [*table.items()]:
        if isinstance(value, dict):
            strays += _take_out_strays(value, *path, key)
        elif path and is_among(key, PLAIN_SETTINGS):
            strays.append(((*path, key), table.pop(key)))
    return strays


def _spell_as_the_players(settings: Settings) -> None:
    """Spell what nicknames and former names stand for as in `players`: it is shown and said."""
    players = [player.name for player in settings.players]
    for names in (settings.nicknames, settings.former_names):
        names.update({key: spelt_as(name, players) for key, name in names.items()})


def _as_number(value: Any) -> Any:
    """Convert a number in quotes to a number, and return any other value as it is."""
    if not (isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}([,.][0-9]+)?", value.strip())):
        return value
    return int(value) if value.strip().isdigit() else float(value.replace(",", "."))


def _person(key: str) -> str:
    """Return a table's key as a person's name. Raises `ValueError` for a stray house rule."""
    if key.islower() and any(key in definition_of(game).rules_type.names() for game in GAMES):
        raise ValueError(f"{key} is a house rule: move it below [rules.GAME]")
    return clean_name(key)


def _alias(setting: str, alias: str, name: Any) -> tuple[str, str]:
    alias = _person(alias)
    if not isinstance(name, str):
        raise ValueError(_EXPECTED[setting])
    return alias, clean_name(name)


def _age(name: str, years: Any) -> tuple[str, int]:
    name, years = _person(name), _as_number(years)
    if type(years) is not int or not 0 < years <= OLDEST:
        raise ValueError(_EXPECTED["ages"])
    return name, years


def _older(name: str, older: Any) -> tuple[str, list[str]]:
    name, older = _person(name), [older] if isinstance(older, str) else older
    if not (isinstance(older, list) and all(isinstance(each, str) for each in older)):
        raise ValueError(_EXPECTED["younger_than"])
    return name, [clean_name(each) for each in older]


def _parse(text: str) -> "TOMLDocument":
    from tomlkit import exceptions, parse

    try:
        return parse(text)
    except exceptions.ParseError:
        raise
    except exceptions.TOMLKitError as error:  # Such as a key that is given twice.
        raise ValueError(error) from error


def _unreadable(error: Exception) -> Mistake:
    line, reason = getattr(error, "line", 1), str(error).partition(" at line ")[0].rstrip(".")
    if "already exists" in reason:
        line -= getattr(error, "col", None) == 0  # That is noticed only once the line has ended.
        reason += ": keep one of them"
    elif hasattr(error, "line"):
        reason = (
            f"this is not a setting, a [heading] or a # comment ({reason}). Write as in "
            'volume = 1.5, Mamma = "Kari" or players = ["Kari", "Ola"]'
        )
    return Mistake(line, f"{reason}. No setting is used until this is mended", True)


def _as_toml(settings: Settings) -> dict[str, Any]:
    return {
        "players": [player.spec for player in settings.players],
        "speech_speed": settings.speech_speed,
        "volume": settings.volume,
        "brief": settings.brief,
        "sound_effects": settings.sound_effects,
        "ages": dict(settings.ages),
        "younger_than": {name: list(older) for name, older in settings.younger_than.items()},
        "former_names": dict(settings.former_names),
        "nicknames": dict(settings.nicknames),
        "rules": {game: dict(rules) for game, rules in settings.rules.items()},
    }
