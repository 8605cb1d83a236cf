"""The moments of Agurk that are worth a remark, praise or a sticker."""

from collections.abc import Iterator, Sequence

from kortspill.engine.events import Event
from kortspill.engine.highlights import Highlights, Moment, Sticker
from kortspill.games.agurk.moves import Penalised, TrickTaken, WentOut
from kortspill.games.agurk.rules import AgurkBoard


def _find(events: Sequence[Event], earlier: Sequence[Event], board: AgurkBoard) -> Iterator[Moment]:
    losers = [event.player for event in events if isinstance(event, Penalised | WentOut)]
    if not losers:
        takers = (event.player for event in events if isinstance(event, TrickTaken))
        yield from (Moment("agurk_trick", seat) for seat in takers)
        return
    yield from (Moment("agurk_last", seat, is_good=False) for seat in dict.fromkeys(losers))
    yield from (Moment("agurk_dodge", seat) for seat in board.still_in if seat not in losers)


HIGHLIGHTS = Highlights(
    _find,
    (
        Sticker("cucumber", "agurk_dodge"),
        Sticker("strawberry", "agurk_trick"),
        Sticker("umbrella", "agurk_dodge", times=2),
    ),
)
