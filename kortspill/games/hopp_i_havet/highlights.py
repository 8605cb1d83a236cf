"""The moments of Hopp i havet that are worth a remark, praise or a sticker."""

from collections.abc import Iterator, Sequence

from kortspill.engine.events import Event
from kortspill.engine.highlights import Highlights, Moment, Sticker
from kortspill.games.hopp_i_havet.moves import Asked, BookLaid, Drew
from kortspill.games.hopp_i_havet.rules import FishBoard


def _find(events: Sequence[Event], earlier: Sequence[Event], board: FishBoard) -> Iterator[Moment]:
    for event in events:
        match event:
            case Asked(player, got=0):
                yield Moment("fish_miss", player, is_good=False)
            case Asked(player, target):
                yield Moment("fish_catch", player)
                yield Moment("fish_robbed", target, is_good=False)
                if _had_asked_for_it(event, earlier):
                    yield Moment("fish_recall", player, takes_thought=True)
            case Drew(player, lucky=True):
                yield Moment("fish_luck", player)
            case BookLaid(player):
                yield Moment("fish_book", player)


def _had_asked_for_it(question: Asked, earlier: Sequence[Event]) -> bool:
    """Return whether the last that was heard of that rank was the target's own question."""
    about = [e for e in earlier if isinstance(e, Asked | BookLaid) and e.rank == question.rank]
    return any(isinstance(last, Asked) and last.player == question.target for last in about[-1:])


HIGHLIGHTS = Highlights(
    _find,
    (
        Sticker("fish", "fish_book"),
        Sticker("key", "fish_recall"),
        Sticker("clover", "fish_luck"),
        Sticker("boat", "fish_catch"),
        Sticker("whale", "fish_book", times=4),
    ),
    words_a_reply=12,
)
