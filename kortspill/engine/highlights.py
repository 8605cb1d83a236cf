"""The moments of a game that are worth a remark, praise or a sticker.

They are found in public events alone, so nothing that follows from them tells of a hidden card.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from kortspill.engine.events import Dealt, Event, Seat
from kortspill.engine.table import Table


@dataclass(frozen=True)
class Moment:
    """Something that went well or badly for one player."""

    #: Names its remarks, and if it `is_good` its praise.
    kind: str
    seat: Seat
    is_good: bool = True
    #: It is the player's own doing only if the table did not suggest the move.
    takes_thought: bool = False


@dataclass(frozen=True)
class Sticker:
    """It is earned by so many moments of a kind in one game."""

    id: str
    kind: str
    times: int = 1


@dataclass(frozen=True)
class Highlights:
    #: From a move's events, the round's events before them, and the board afterwards.
    find: Callable[[Sequence[Event], Sequence[Event], Any], Iterable[Moment]] = lambda *_: ()
    #: In the order in which they are handed out, and their deeds are praised.
    stickers: tuple[Sticker, ...] = ()
    #: Remarks get what is left of so many public words a reply. It is lower where much is private.
    words_a_reply: int = 10

    def deeds(self, table: Table, seat: Seat, advised: Container[int] = ()) -> Counter[str]:
        """Count that player's good moments, less those of a deal or of a stand-in's moves.

        `advised` are the places in `table.actions` of the moves that the table suggested.
        """
        deeds: Counter[str] = Counter()
        earlier: list[Event] = []
        is_own = is_own_idea = False
        for index, action in enumerate(table.actions):
            if any(isinstance(event, Dealt) for event in action.events):
                earlier = []
            if action.move and action.seat == seat and not action.is_agreement:
                is_own = not action.by_stand_in
                if action.move.is_decision:
                    is_own_idea = action.said and index not in advised
            if action.move and is_own:
                deeds.update(
                    each.kind
                    for each in self.find(action.events, earlier, action.board)
                    if each.seat == seat
                    and each.is_good
                    and (is_own_idea or not each.takes_thought)
                )
            earlier += action.events
        return deeds
