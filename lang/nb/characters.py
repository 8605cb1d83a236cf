"""The characters that computer players are at a child's table. remarks.yaml has what they say."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortspill.engine.bot import Level
from kortspill.engine.players import Player, default_id
from kortspill.lang.nb.resources import of_each_game, read_yaml


@dataclass(frozen=True)
class Character:
    #: Names its face and its remarks.
    id: str
    #: One of the `computers` in words.yaml.
    name: str
    #: How well it plays when it is chosen by name or picture.
    level: Level
    #: Its voice, as a multiple of the table's own.
    pitch: float

    def remarks(self, cue: str) -> list[str]:
        return list(read_yaml("remarks.yaml")[self.id][cue])


CHARACTERS = (
    Character("pirate", "Petter", Level.EASY, 1.15),
    Character("sun", "Solveig", Level.EASY, 1.4),
    Character("viking", "Magnus", Level.NORMAL, 0.82),
    Character("astronaut", "Ingrid", Level.HARD, 1.27),
)


def remarks_at(game: str, kind: str, *, is_own: bool) -> list[str]:
    """Return what any character may say at that kind of moment: its own, or a person's."""
    of_the_game = of_each_game("remarks.yaml").get(game, {})
    return list(of_the_game.get(kind, {}).get("own" if is_own else "person", ()))


def cast(players: Sequence[Player]) -> list[Character | None]:
    """Give each computer player the character that it first was named as, or else a free one.

    >>> players = map(Player.from_spec, ["Ola", "Robo:easy", "Petter:hard"])
    >>> [each and each.id for each in cast(list(players))]
    [None, 'sun', 'pirate']
    """
    by_id = {default_id(each.name): each for each in CHARACTERS}
    own = [None if player.is_person else by_id.get(player.id) for player in players]
    free = (each for each in CHARACTERS if each not in own)
    return [
        None if player.is_person else character or next(free, None)
        for player, character in zip(players, own, strict=True)
    ]
