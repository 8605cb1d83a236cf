"""The moments of Svarteper that are worth a remark, praise or a sticker."""

from collections.abc import Iterator, Sequence

from kortspill.engine.events import Event
from kortspill.engine.highlights import Highlights, Moment, Sticker
from kortspill.games.svarteper.moves import PairLaid, WentSafe
from kortspill.games.svarteper.rules import MaidBoard


def _find(events: Sequence[Event], earlier: Sequence[Event], board: MaidBoard) -> Iterator[Moment]:
    # A draw without a pair is none: a sigh then would be taken to mean Svarteper.
    for event in events:
        match event:
            case PairLaid(player):
                yield Moment("maid_pair", player)
            case WentSafe(player):
                yield Moment("maid_safe", player)


HIGHLIGHTS = Highlights(
    _find,
    (
        Sticker("socks", "maid_pair"),
        Sticker("buoy", "maid_safe"),
        Sticker("cherries", "maid_pair", times=3),
    ),
    words_a_reply=7,
)
