"""The conversation, for other Python programs."""

from collections.abc import Mapping, Sequence

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.room import Mode
from kortspill.engine.contract import require
from kortspill.engine.players import Player
from kortspill.games import GAMES
from kortspill.reply import Reply, reply_to
from kortspill.storage.archive import Archive


class Conversation:
    """One table, as with `kortspill play --json`, but nothing is read from or written to disk.

    >>> table = Conversation("agurk", ["Kari", "Petter:easy"], rules={"limit": 21}, seed=1)
    >>> table.opening.turn
    'Kari'
    >>> table.hear("Hvem leder?").say
    'Ingen har poeng.'

    Raises `ValueError` for a bad game, name, house rule or number of players.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        *,
        rules: Mapping[str, int | str] | None = None,
        seed: int | None = None,
        quick: bool = False,
    ) -> None:
        require("game", game, list(GAMES))
        GAMES[game].rules_type.of(rules or {}).check(len(players))
        mode = Mode(for_program=True, repeatable=True)
        self._dialogue = Dialogue(Archive(), mode, seed=seed, rules={**(rules or {})}, quick=quick)
        response = self._dialogue.open(game, [Player.from_spec(spec) for spec in players])
        #: The deal, and the computer players' first moves.
        self.opening: Reply = reply_to(response, self._dialogue.room)

    def hear(self, text: str) -> Reply:
        return reply_to(self._dialogue.read(text), self._dialogue.room)
