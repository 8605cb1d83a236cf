"""Rules of thumb for Agurk: how the lower levels play, and how `hard` expects people to."""

from bisect import bisect_left
from typing import NamedTuple

from kortspill.engine.cards import Rank
from kortspill.engine.contract import SeatView
from kortspill.games.agurk.rules import AgurkBoard

#: An aim that no card reaches, so that the highest is played.
HIGHEST = Rank.ACE + 1
#: The best card of a trick that has not begun.
NO_CARD = 0


class Style(NamedTuple):
    """A way to play: the smallest card that reaches an aim, else the highest; spare the lowest."""

    lead: int
    follow: int

    def aim(self, *, leading: bool, held: int) -> int:
        """Return the rank to aim for. Near the end, everyone sheds their highest."""
        if leading:
            return self.lead if held > 3 else HIGHEST
        return self.follow if held > 2 else HIGHEST


HASTY = Style(lead=HIGHEST, follow=HIGHEST)
THRIFTY = Style(lead=HIGHEST, follow=Rank.TWO)
PATIENT = Style(lead=Rank.EIGHT, follow=Rank.TWO)
HOARDING = Style(lead=Rank.FOUR, follow=Rank.TWO)


def by_rule_of_thumb(view: SeatView[AgurkBoard], style: Style) -> Rank:
    """Choose a rank in this style. `search` has the same rule for many hands at once."""
    board, hand = view.board, [card.rank for card in view.hand]
    best = board.to_match or NO_CARD
    aim = max(best, style.aim(leading=not board.trick, held=len(hand)))
    keeps_ace = board.rules.ace == "low" and hand[-1] == Rank.ACE
    top = max(0, len(hand) - 1 - keeps_ace)
    rank = hand[min(max(bisect_left(hand, aim), 1), top)]
    if best <= rank and best != Rank.ACE:
        return rank
    # The lowest, unless the rules demand the ace that was being kept.
    return board.playable(view.hand)[0]
