"""The computer player of Hopp i havet.

`easy` and `normal` recall the last few questions. `hard` recalls them all, takes every sure hit,
and otherwise weighs what a question may bring against what it gives away.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from kortspill.engine.bot import Advice, Level
from kortspill.engine.cards import ranks_in
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.hopp_i_havet.bots.memory import Memory, Odds
from kortspill.games.hopp_i_havet.bots.reasons import explain
from kortspill.games.hopp_i_havet.moves import Ask, Asked
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard

EASY_RECALL = 2
EASY_ATTENTION = 0.4
NORMAL_RECALL = 12
#: A smaller loss than this, in books, lies within the error of the odds.
LEAST_REGRET = 0.1


class Features(NamedTuple):
    """The features of a question, or their weights."""

    hit_chance: float
    book_chance: float
    #: Cards of the rank in hand, beyond the first.
    collected: float
    #: The same, while nobody knows that the rank is held.
    collected_in_secret: float
    #: The chance of telling the table about a rank and getting nothing for it.
    leak_chance: float
    #: After a miss, how many of the rank are likely to be out of reach in the sea.
    left_in_sea: float


#: A `Features` for two players, and one for larger tables and pairs. models/learn/ fits them.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS = {kind: Features(*row) for kind, row in json.loads(WEIGHTS_FILE.read_bytes()).items()}


def choose(view: SeatView[FishBoard], events: Sequence[Event], level: Level, rng: Random) -> Move:
    if level is Level.HARD:
        return _best(view, features_of(view, Memory(view.board, events)), rng)
    heard = [event for event in events if isinstance(event, Asked)]
    if level is Level.EASY:
        # Even when its mind wanders, it does not repeat the question that it has just asked.
        own_latest = [asked for asked in heard[-1:] if asked.player == view.seat]
        recalled = heard[-EASY_RECALL:] if rng.random() < EASY_ATTENTION else own_latest
        promising = _promising(view, recalled)
        return rng.choices(promising, [view.count(ask.rank) for ask in promising])[0]
    promising = _promising(view, heard[-NORMAL_RECALL:])
    return max(promising, key=lambda ask: (view.count(ask.rank), rng.random()))


def advise(view: SeatView[FishBoard], events: Sequence[Event], rng: Random) -> Advice:
    memory = Memory(view.board, events)
    return explain(_best(view, features_of(view, memory), rng), view, memory)


def regret(
    view: SeatView[FishBoard], events: Sequence[Event], move: Move, rng: Random
) -> tuple[float, Advice]:
    """Return the books that `move` gave up (hit chance times the stake), and the advice."""
    assert isinstance(move, Ask)
    memory = Memory(view.board, events)
    features = features_of(view, memory)
    best = _best(view, features, rng)
    at_stake = view.count(best.rank) + max(1, memory.shown(best.target, best.rank))
    chance_lost = features[best].hit_chance - features[move].hit_chance
    lost = chance_lost * at_stake / view.board.rules.book
    return (lost if lost >= LEAST_REGRET else 0), explain(best, view, memory)


def _questions(view: SeatView[FishBoard]) -> list[Ask]:
    return view.board.questions(view.seat, ranks_in(view.hand))


def _promising(view: SeatView[FishBoard], recalled: Sequence[Asked]) -> list[Ask]:
    """List the questions that should hit, or else those not just answered."""
    holds = {}
    for asked in recalled:
        paired_off = view.board.rules.book == PAIR and asked.got > 0
        holds[Ask(asked.player, asked.rank)] = not paired_off
        holds[Ask(asked.target, asked.rank)] = False
    questions = _questions(view)
    hits = [ask for ask in questions if holds.get(ask)]
    return hits or [ask for ask in questions if ask not in holds] or questions


def features_of(view: SeatView[FishBoard], memory: Memory) -> dict[Ask, Features]:
    odds = Odds(view, memory)

    def features(ask: Ask) -> Features:
        held = view.count(ask.rank)
        secret = not memory.shown(view.seat, ask.rank)
        hit_chance = odds.of_any(ask.target, ask.rank)
        return Features(
            hit_chance=hit_chance,
            book_chance=odds.of_all(ask.target, ask.rank, view.board.rules.book - held),
            collected=held - 1,
            collected_in_secret=secret * (held - 1),
            leak_chance=secret * (1 - hit_chance),
            left_in_sea=(1 - hit_chance) * odds.expected_in_sea(ask.rank),
        )

    return {ask: features(ask) for ask in _questions(view)}


def shortlist(features: dict[Ask, Features]) -> dict[Ask, Features]:
    """Keep the sure hits; or else the questions that can hit; or else all."""
    sure = {ask: each for ask, each in features.items() if each.hit_chance == 1}
    return sure or {ask: each for ask, each in features.items() if each.hit_chance > 0} or features


def _best(view: SeatView[FishBoard], features: dict[Ask, Features], rng: Random) -> Ask:
    is_duel = len(view.board.seats) == 2 and view.board.rules.book != PAIR
    weights = WEIGHTS["duel" if is_duel else "table"]
    shortlisted = shortlist(features)

    def preference(ask: Ask) -> tuple[bool, float, float]:
        score = sum(weight * value for weight, value in zip(weights, features[ask], strict=True))
        return ask in shortlisted, score, rng.random()

    return max(features, key=preference)
