"""Working out who plays from what was said."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from kortspill.commands.common import SetUp
from kortspill.dialogue.seats import JOINT, UNNAMED
from kortspill.engine.bot import Level
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.players import (
    LONGEST_NAME,
    BadName,
    NameFault,
    Player,
    check_distinct,
    clean_name,
)
from kortspill.lang.nb.characters import Character
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.parser import is_game_word

COMPUTER_NAMES: list[str] = WORDS["computers"]
#: Names that share this many first letters are hard to tell apart by ear.
TELLING_LETTERS = 3

Players = list[Player]


def check_names(names: Sequence[str]) -> None:
    """Raise `BadName` for a name that could not be told from another, or from a command."""
    check_distinct(names)
    for name in names:
        if is_game_word(name):
            raise BadName(name, NameFault.GAME_WORD)


def line_up(
    seated: Sequence[Player],
    command: SetUp,
    level: Level,
    nicknames: Mapping[str, str],
    known: Collection[str] = (),
    characters: Collection[Character] = (),
) -> Players:
    """Return `seated` changed as `command` asks. Raises `BadName`.

    New computer players get `level`, and if possible none of the `known` people's names. One of
    the `characters` who is asked for by name gets its own level.
    """
    levels = {each.name: each.level for each in characters}
    real_names = {nickname.casefold(): name for nickname, name in nicknames.items()}

    def said(names: Sequence[str] | None) -> list[str]:
        return [clean_name(real_names.get(name.casefold(), name)) for name in names or ()]

    def opponent(name: str, *, can_be_computer: bool = True) -> Player:
        is_computer = can_be_computer and name in COMPUTER_NAMES and name not in known
        return _find(players, name) or Player(
            name, levels.get(name, level) if is_computer else None
        )

    players = [*seated] or [Player(UNNAMED)]
    if command.seats is not None:
        players = list(command.seats)
    if command.solo and len(_people(players)) != 1:
        players = [Player(UNNAMED), *_computers(players)]
    if names := said(command.people):
        is_wish = bool(seated and command.wish)
        players = (_seat_beside if is_wish else _seat_people)(players, names)
    if names := said(command.me):
        players = _introduce(players, names[0])
    if names := said(command.opponents):
        players = [*_people(players)[:1], *map(opponent, names)]
    for name in said(command.joining):
        # In «spill agurk med Solveig» she is the computer; in «Solveig vil være med» she is not.
        # Petter, whom everybody has played against, always is.
        is_opponent = (command.game and len(_people(players)) == 1) or name == COMPUTER_NAMES[0]
        newcomer = opponent(name, can_be_computer=bool(is_opponent) and not command.real_cards)
        players += [] if _find(players, name) else [newcomer]
    if names := said(command.team):
        players = _as_one_seat(players, names)
    if command.child:
        players = [player.as_child() for player in players]
    if names := said(command.children):
        players = [player.as_child() if player.name in names else player for player in players]
    gone = [player for player in players if player.name in command.without]
    players = [player for player in players if player not in gone]
    if gone and not _people(players):
        players = [Player(UNNAMED), *players]

    size, wanted = FEWEST_PLAYERS, command.computers
    if wanted is not None:
        size = len(_people(players)) + wanted
        players = _people(players) + _computers(players)[:wanted]
    players = _without_namesakes(players)
    missing = max(size - len(players), 0)
    free = sorted(free_names(players + gone), key=lambda name: name in known)
    return players + [Player(name, level) for name in free[:missing]]


def _seat_people(players: Players, names: list[str]) -> Players:
    """Seat the named people. One alone keeps the computer opponents; several play each other."""
    people = [_find(_people(players), name) or Player(name) for name in names]
    return people + (_computers(players) if len(names) == 1 else [])


def _seat_beside(players: Players, names: list[str]) -> Players:
    """Add the named people. All keep their seats but an unnamed one, who may be one of these."""
    members = {part.casefold() for each in players for part in each.name.split(JOINT)}
    new = [name for name in names if not (name.casefold() in members or _find(players, name))]
    if new and all(person.name == UNNAMED for person in _people(players)):
        return _seat_people(players, names)
    return players + [Player(name) for name in new]


def _introduce(players: Players, name: str) -> Players:
    if len(_people(players)) == 1:
        return [replace(player, name=name) if player.is_person else player for player in players]
    return players if _find(players, name) else [*players, Player(name)]


def _as_one_seat(players: Players, names: list[str]) -> Players:
    """Seat a team such as «Anne og Bo» where the first of them sat. It answers to either name."""
    members = {name.casefold() for name in (*names, UNNAMED)}
    short_names = [name.split()[0] for name in names]
    team = JOINT.join(names if len(JOINT.join(names)) <= LONGEST_NAME else short_names)
    seats, is_seated = [], False
    for player in players:
        others = [name for name in player.name.split(JOINT) if name.casefold() not in members]
        if JOINT.join(others) != player.name and not is_seated:
            seats.append(Player(clean_name(team)))
            is_seated = True
        if others:
            seats.append(replace(player, name=JOINT.join(others)))
    return seats if is_seated else [*seats, Player(clean_name(team))]


def _without_namesakes(players: Players) -> Players:
    """Rename each computer player whose name a person has."""
    free = iter(free_names(players))
    return [
        replace(player, name=next(free, player.name))
        if not player.is_person and _find(_people(players), player.name)
        else player
        for player in players
    ]


def free_names(players: Players) -> list[str]:
    taken = {player.name[:TELLING_LETTERS].casefold() for player in players}
    return [name for name in COMPUTER_NAMES if name[:TELLING_LETTERS].casefold() not in taken]


def _find(players: Players, name: str) -> Player | None:
    return next((each for each in players if each.name.casefold() == name.casefold()), None)


def _people(players: Players) -> Players:
    return [player for player in players if player.is_person]


def _computers(players: Players) -> Players:
    return [player for player in players if not player.is_person]
