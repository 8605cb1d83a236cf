"""The public Python interface to one table."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from numbers import Integral
from typing import Self

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.response import Response
from kortspill.engine.contract import require
from kortspill.engine.players import Player, clean_name
from kortspill.registry import ALL_GAMES, SCORE_SHEET, definition_of
from kortspill.reply import Reply, View, reply_to, view_of
from kortspill.service.room import Room
from kortspill.storage import save_format
from kortspill.storage.archive import Archive

FOR_A_PROGRAM = Mode(for_program=True, repeatable=True)


class Conversation:
    """One table, as with `kortspill play --json`, but nothing is read from or written to disk.

    >>> table = Conversation("agurk", ["Kari", "Petter:easy"], rules={"limit": 21}, seed=1)
    >>> table.opening.turn
    'Kari'
    >>> table.hear("Hvem leder?").say
    'Ingen har poeng.'

    Raises `ValueError` for a bad game, name, house rule or number of players, and `TypeError`
    for an argument of the wrong type.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        *,
        rules: Mapping[str, int | str] | None = None,
        seed: int | None = None,
        quick: bool = False,
        real_cards: bool = False,
    ) -> None:
        _require_type("game", game, str)
        require("game", game, list(ALL_GAMES))
        if rules is not None:
            _require_type("rules", rules, Mapping)
        if seed is not None:
            _require_type("seed", seed, Integral)
        seated = _seat(players)
        definition_of(game).rules_type.of(rules or {}).check(len(seated))
        if (real_cards or game == SCORE_SHEET) and not all(player.is_person for player in seated):
            raise ValueError("with real cards the computer takes no seat")
        make_dialogue = partial(
            Dialogue,
            mode=FOR_A_PROGRAM,
            seed=seed,
            rules={**(rules or {})},
            quick=quick,
            real_cards=real_cards,
        )
        self._room = Room(Archive(), make_dialogue)
        #: The deal, and the computer players' first moves; after `loads`, a recap.
        self.opening: Reply = _for_everyone(self._room.open(game, seated))

    def hear(self, text: str, *, player: str | None = None, version: int | None = None) -> Reply:
        """Answer one utterance.

        With `player` it is that person's, and the reply holds nobody else's secrets. Without, it
        is taken to be from whoever is awaited. With `version`, a move is refused unless that is
        still the current one.

        >>> table = Conversation("agurk", ["Kari", "Åse"], seed=1)
        >>> table.hear("legg det laveste", player="Åse").say
        'Åse, vent litt. Det er Karis tur.'
        >>> seen = table.view("Kari")
        >>> list(table.hear(seen.moves[0], player="Kari", version=seen.version).hands)
        ['Kari']
        >>> table.hear("legg det laveste", player="Åse", version=seen.version).say
        'Det kom for sent. Spillet har gått videre.'

        Raises `ValueError` unless `player` is one of the people at the table.
        """
        _require_type("text", text, str)
        if version is not None:
            _require_type("version", version, int)
        room = self._room
        response = room.publish(
            room.dialogue.read(text, player=self._name_of(player), version=version)
        )
        if player is None:
            return _for_everyone(response)
        return reply_to(
            response.for_seat(response.sender) if response.sender else response.for_seat()
        )

    def view(self, player: str | None = None) -> View:
        """Return what that seat may see; without one, what all may. A computer's shows no cards.

        >>> table = Conversation("agurk", ["Kari", "Åse"], rules={"hand": 2}, seed=1)
        >>> table.view("Kari").hand, table.view("Kari").moves
        (['♥4', '♥A'], ['Legg fireren', 'Legg esset'])
        >>> table.view("Åse").moves, table.view().hand
        ([], [])

        Raises `ValueError` for a name that is not at the table.
        """
        name, response = self._name_of(player), self._room.dialogue.look()
        return view_of(response.for_seat(name) if name else response.for_seat())

    def dumps(self) -> str:
        """Return the text of a save, which holds everybody's cards.

        >>> table = Conversation("hopp-i-havet", ["Kari", "Petter:easy"], seed=1)
        >>> Conversation.loads(table.dumps()).view("Kari") == table.view("Kari")
        True

        Raises `ValueError` while the table is cleared for other players.
        """
        if (saved := self._room.dialogue.saved) is None:
            raise ValueError("there is no game on the table to save")
        return save_format.Writer().dumps(saved)

    @classmethod
    def loads(cls, text: str) -> Self:
        """Resume from the text of `dumps` or of a save file. Raises `ValueError` for a bad save."""
        _require_type("text", text, str)
        saved = save_format.loads(text.encode(errors="surrogatepass"))
        table = cls.__new__(cls)
        room = table._room = Room(Archive(), partial(Dialogue, mode=FOR_A_PROGRAM))
        table.opening = _for_everyone(room.publish(room.dialogue.open_saved(saved)))
        return table

    def _name_of(self, player: str | None) -> str | None:
        """Return a player's name as the table spells it."""
        if player is None:
            return None
        _require_type("player", player, str)
        names = [each.name for each in self._room.latest.public.players]
        for name in names:
            if name.casefold() == clean_name(player).casefold():
                return name
        raise ValueError(f"{player!r} is not at the table: the players are {', '.join(names)}")


def _seat(players: Sequence[str]) -> list[Player]:
    is_list = isinstance(players, Iterable) and not isinstance(players, str | bytes)
    specs = list(players) if is_list else []
    if not is_list or not all(isinstance(spec, str) for spec in specs):
        raise TypeError(f"players must be a list of names, not {players!r:.40}")
    return [Player.from_spec(spec) for spec in specs]


def _for_everyone(response: Response) -> Reply:
    return reply_to(response.for_seat(*response.public.people))


def _require_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise TypeError(f"{name} must be {kind.__name__}, not {type(value).__name__}")
