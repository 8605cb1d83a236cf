"""Determinisation for Agurk: sample deals of the unseen cards that fit the play so far."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortspill.engine.cards import Rank, Suit
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event, Seat
from kortspill.games.agurk.bots.styles import HASTY, HIGHEST, HOARDING, NO_CARD, PATIENT, THRIFTY
from kortspill.games.agurk.moves import Played, TrickTaken
from kortspill.games.agurk.rules import AgurkBoard, AgurkRules

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

STYLES = (HASTY, THRIFTY, PATIENT, HOARDING)
STYLE_PRIOR = (1, 1, 1, 0.5)
#: How likely a card is, against other cards, when its holder's style would have played it.
OUT_OF_STYLE = 0.15
#: The same for a card that its holder could have played instead of going under.
WENT_UNDER_ANYWAY = 0.4
#: Not 0, so that a deal can be finished when the other hands took all that would fit.
RULED_OUT = 1e-9
PLAYS_JUDGED = 7
#: Pads a short hand. It sorts after every card and reaches every aim.
EMPTY = HIGHEST


class PastPlay(NamedTuple):
    """A card that was played, the rank that it had to match, and how many cards its player held."""

    rank: int
    best: int
    held: int


class Deals(NamedTuple):
    #: Ranks by [place in the sorted hand, seat, deal].
    hands: Ints
    #: Indices into `STYLES` by [seat, deal].
    styles: Ints


def determinise(
    view: SeatView[AgurkBoard], events: Sequence[Event], count: int, rng: np.random.Generator
) -> Deals:
    """Sample `count` deals, each with a playing style for every opponent."""
    board, choices = view.board, _choices(view.board, events)
    hands = np.full((len(view.hand), len(board.seats), count), EMPTY)
    hands[:, view.seat] = [[card.rank] for card in view.hand]
    styles = np.full((len(board.seats), count), STYLES.index(PATIENT))

    seen = Counter(choice.rank for made in choices.values() for choice in made)
    seen.update(card.rank for card in view.hand)
    unseen = np.zeros(HIGHEST)
    unseen[Rank.TWO :] = [len(Suit) * board.rules.decks - seen[rank] for rank in Rank]

    pool, each_deal = np.tile(unseen[:, None], count), np.arange(count)
    others = board.others(view.seat)
    # The hands with the least freedom are dealt first.
    for seat in sorted(others, key=lambda other: -_floor(choices[other])):
        weights, belief = _infer(choices[seat], board.rules)
        # A style is believable only if there are cards left that would fit it.
        fit = weights @ unseen
        belief *= (fit / fit.max()) ** board.held[seat]
        styles[seat] = _draw(np.tile(belief[:, None], count), rng)
        rank_weights = weights[styles[seat]].T
        for place in range(board.held[seat]):
            hands[place, seat] = ranks = _draw(pool * rank_weights, rng)
            pool[ranks, each_deal] -= 1
    return Deals(np.sort(hands, axis=0), styles)


def _choices(board: AgurkBoard, events: Sequence[Event]) -> dict[Seat, list[PastPlay]]:
    choices: dict[Seat, list[PastPlay]] = defaultdict(list)
    best = NO_CARD
    for event in events:
        match event:
            case Played(player, card):
                held = board.rules.hand - len(choices[player])
                choices[player].append(PastPlay(int(card.rank), best, held))
                best = max(NO_CARD if board.rules.follow == "previous" else best, int(card.rank))
            case TrickTaken():
                best = NO_CARD
    return choices


def _floor(choices: Sequence[PastPlay]) -> int:
    """Return the lowest rank a player can hold. Going under, or following an ace, shows it."""
    lowest = (rank for rank, best, _ in choices if rank < best or best == Rank.ACE)
    return max(lowest, default=Rank.TWO)


def _infer(choices: Sequence[PastPlay], rules: AgurkRules) -> tuple[Floats, Floats]:
    """Return the weight of each rank in a hand, by [style, rank], and of each style."""
    weights, belief = np.ones((len(STYLES), HIGHEST)), np.array(STYLE_PRIOR)
    weights[:, : _floor(choices)] = RULED_OUT
    for rank, best, _ in choices if rules.beat == "must" else ():
        if rank < best != Rank.ACE:
            weights[:, best:] = RULED_OUT
    # A low ace is kept for the last trick, so no play speaks against holding one.
    beyond = Rank.ACE if rules.ace == "low" else HIGHEST
    judged = choices[-PLAYS_JUDGED:]
    for index, style in enumerate(STYLES):
        for turn, (rank, best, held) in enumerate(judged):
            if best == Rank.ACE:
                continue
            aim = max(best, style.aim(leading=best == NO_CARD, held=held))
            if rank < best:
                low, high, doubt = best, beyond, WENT_UNDER_ANYWAY
            elif rank < aim:
                low, high, doubt = rank + 1, beyond, OUT_OF_STYLE
            else:
                low, high, doubt = aim, rank, OUT_OF_STYLE
            weights[index, low:high] *= doubt
            belief[index] *= doubt ** sum(low <= later.rank < high for later in judged[turn + 1 :])
    return weights, belief


def _draw(weights: Floats, rng: np.random.Generator) -> Ints:
    """Sample one row for each column, in proportion to the weights."""
    ceilings = weights.cumsum(axis=0)
    rows: Ints = (ceilings <= rng.random(weights.shape[1]) * ceilings[-1]).sum(axis=0)
    return rows
