"""The moments of Vri åtter that are worth a remark, praise or a sticker."""

from collections.abc import Iterator, Sequence

from kortspill.engine.events import Event
from kortspill.engine.highlights import Highlights, Moment, Sticker
from kortspill.games.vri_atter.moves import Drew, LostTurn, Played, PlayedEight
from kortspill.games.vri_atter.rules import EightsBoard


def _find(
    events: Sequence[Event], earlier: Sequence[Event], board: EightsBoard
) -> Iterator[Moment]:
    below = next((event for event in reversed(earlier) if isinstance(event, Played)), None)
    for event in events:
        match event:
            case Played(player, rank):
                if isinstance(event, PlayedEight) and event.turn_to:
                    yield Moment("eights_turn", player)
                elif below and below.rank == rank:
                    yield Moment("eights_twin", player)
                else:
                    yield Moment("eights_fit", player)
                if board.held[player] == 1:
                    yield Moment("eights_one_left", player)
            case Drew(player) | LostTurn(player):
                yield Moment("eights_draw", player, is_good=False)


HIGHLIGHTS = Highlights(
    _find,
    (
        Sticker("top", "eights_turn"),
        Sticker("kite", "eights_twin"),
        Sticker("ice", "eights_one_left"),
    ),
    words_a_reply=6,
)
