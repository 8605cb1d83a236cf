"""The Hopp i havet player.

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


class Merits(NamedTuple):
    """What speaks for and against a question; or how much each of those counts."""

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


#: A `Merits` for two players, and one for larger tables and pairs. models/learn/ fits them.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS = {kind: Merits(*row) for kind, row in json.loads(WEIGHTS_FILE.read_bytes()).items()}


def choose(view: SeatView[FishBoard], events: Sequence[Event], level: Level, rng: Random) -> Move:
    if level is Level.HARD:
        return _best(view, weigh(view, Memory(view.board, events)), rng)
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
    return explain(_best(view, weigh(view, memory), rng), view, memory)


def regret(
    view: SeatView[FishBoard], events: Sequence[Event], move: Move, rng: Random
) -> tuple[float, Advice]:
    """In books: the chance of a hit that was given up, times the part of a book at stake."""
    assert isinstance(move, Ask)
    memory = Memory(view.board, events)
    merits = weigh(view, memory)
    best = _best(view, merits, rng)
    at_stake = view.count(best.rank) + max(1, memory.shown(best.target, best.rank))
    lost = (merits[best].hit_chance - merits[move].hit_chance) * at_stake / view.board.rules.book
    return (lost if lost >= LEAST_REGRET else 0), explain(best, view, memory)


def _questions(view: SeatView[FishBoard]) -> list[Ask]:
    return view.board.questions(view.seat, ranks_in(view.hand))


def _promising(view: SeatView[FishBoard], recalled: Sequence[Asked]) -> list[Ask]:
    """The questions that should hit, or else those that have not just been answered."""
    holds = {}
    for asked in recalled:
        paired_off = view.board.rules.book == PAIR and asked.got > 0
        holds[Ask(asked.player, asked.rank)] = not paired_off
        holds[Ask(asked.target, asked.rank)] = False
    questions = _questions(view)
    hits = [ask for ask in questions if holds.get(ask)]
    return hits or [ask for ask in questions if ask not in holds] or questions


def weigh(view: SeatView[FishBoard], memory: Memory) -> dict[Ask, Merits]:
    odds = Odds(view, memory)

    def merits(ask: Ask) -> Merits:
        held = view.count(ask.rank)
        secret = not memory.shown(view.seat, ask.rank)
        hit_chance = odds.of_any(ask.target, ask.rank)
        return Merits(
            hit_chance=hit_chance,
            book_chance=odds.of_all(ask.target, ask.rank, view.board.rules.book - held),
            collected=held - 1,
            collected_in_secret=secret * (held - 1),
            leak_chance=secret * (1 - hit_chance),
            left_in_sea=(1 - hit_chance) * odds.expected_in_sea(ask.rank),
        )

    return {ask: merits(ask) for ask in _questions(view)}


def shortlist(merits: dict[Ask, Merits]) -> dict[Ask, Merits]:
    """The sure hits; or else those that can hit; or else all."""
    sure = {ask: each for ask, each in merits.items() if each.hit_chance == 1}
    return sure or {ask: each for ask, each in merits.items() if each.hit_chance > 0} or merits


def _best(view: SeatView[FishBoard], merits: dict[Ask, Merits], rng: Random) -> Ask:
    is_duel = len(view.board.seats) == 2 and view.board.rules.book != PAIR
    weights = WEIGHTS["duel" if is_duel else "table"]
    shortlisted = shortlist(merits)

    def appeal(ask: Ask) -> tuple[bool, float, float]:
        score = sum(weight * merit for weight, merit in zip(weights, merits[ask], strict=True))
        return ask in shortlisted, score, rng.random()

    return max(merits, key=appeal)
