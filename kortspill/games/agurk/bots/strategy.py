"""The computer player of Agurk.

`easy` and `normal` follow a rule of thumb, which `easy` often forgets. `hard` rolls each card
out on sampled deals, and plays the one that leaves it the best chance of winning the game.
"""

from collections.abc import Sequence
from random import Random

from kortspill.engine.bot import Advice, Level
from kortspill.engine.cards import Rank
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.agurk.bots.reasons import explain
from kortspill.games.agurk.bots.styles import PATIENT, THRIFTY, by_rule_of_thumb
from kortspill.games.agurk.moves import Play
from kortspill.games.agurk.rules import AgurkBoard

EASY_FORGETS = 0.5
MOST_DEALS = 400
#: With fewer deals than this, the rule of thumb is the better guide.
FEWEST_DEALS = 120
#: Cards looked at in one decision: enough for all the deals with four full hands.
SEARCH_BUDGET = 550_000
#: A card is clearly worse when it trails by this many standard errors.
CLEAR_MARGIN = 2


def choose(view: SeatView[AgurkBoard], events: Sequence[Event], level: Level, rng: Random) -> Move:
    if level is Level.HARD:
        best, _ = _search(view, events, rng)
        return Play(best)
    if level is Level.NORMAL:
        return Play(by_rule_of_thumb(view, PATIENT))
    if rng.random() < EASY_FORGETS:
        return Play(rng.choice(view.board.playable(view.hand)))
    return Play(by_rule_of_thumb(view, THRIFTY))


def advise(view: SeatView[AgurkBoard], events: Sequence[Event], rng: Random) -> Advice:
    best, _ = _search(view, events, rng)
    return explain(best, view, events)


def regret(
    view: SeatView[AgurkBoard], events: Sequence[Event], move: Move, rng: Random
) -> tuple[float, Advice]:
    """Return the chance of winning the game that `move` gave up, and the advice."""
    assert isinstance(move, Play)
    best, losses = _search(view, events, rng)
    return losses.get(move.rank, 0), explain(best, view, events)


def _search(
    view: SeatView[AgurkBoard], events: Sequence[Event], rng: Random
) -> tuple[Rank, dict[Rank, float]]:
    """Return the best rank, and the loss for each rank that is clearly worse."""
    usual = by_rule_of_thumb(view, PATIENT)
    # Of equally good ranks the first is chosen, so the usual one goes first.
    ranks = sorted(view.board.playable(view.hand), key=lambda rank: abs(rank - usual))
    deals = min(MOST_DEALS, SEARCH_BUDGET // (len(ranks) * len(view.hand) * sum(view.board.held)))
    if len(ranks) == 1 or deals < FEWEST_DEALS:
        return usual, {}

    from kortspill.games.agurk.bots.search import win_chances  # Imports numpy.

    chances = win_chances(view, events, ranks, deals, rng)
    best = int(chances.mean(axis=1).argmax())
    gaps = chances[best] - chances
    losses, errors = gaps.mean(axis=1).tolist(), (gaps.std(axis=1) / deals**0.5).tolist()
    return ranks[best], {
        rank: loss
        for rank, loss, error in zip(ranks, losses, errors, strict=True)
        if loss > CLEAR_MARGIN * error
    }
