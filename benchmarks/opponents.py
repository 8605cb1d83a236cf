"""Measures the strength and speed of the computer players. docs/figures.md has the results.

    python benchmarks/opponents.py [--only PART] [--scale 0.1] [--seed N] [--workers N]

The baselines and the model child are written apart from the bots, and share no code with them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import Any

import click

from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.arena import Arena, Strategy, WinShare, at_level
from kortspill.engine.bot import Level
from kortspill.engine.cards import Rank, ranks_in
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event
from kortspill.engine.moves import Move
from kortspill.games.agurk.moves import Play
from kortspill.games.agurk.rules import AgurkBoard
from kortspill.games.hopp_i_havet.moves import Ask, Asked, BookLaid, Drew
from kortspill.games.hopp_i_havet.rules import FishBoard
from kortspill.registry import definition_of

FISH, AGURK, EIGHTS = "hopp-i-havet", "agurk", "vri-atter"
CHILD_ATTENTION = 0.5


def questions(view: SeatView[FishBoard]) -> list[Ask]:
    others = view.board.clockwise_from(view.seat)[:-1]
    return [Ask(target, rank) for target in others for rank in ranks_in(view.hand)]


def random(view: SeatView[FishBoard], events: Sequence[Event], rng: Random) -> Move:
    """Ask any opponent for any rank held."""
    return rng.choice(questions(view))


def memory(view: SeatView[FishBoard], events: Sequence[Event], rng: Random) -> Move:
    """Ask at random among the questions publicly sure to hit, else those not sure to miss."""
    holds: list[set[Rank]] = [set() for _ in view.board.seats]
    lacks: list[set[Rank]] = [set() for _ in view.board.seats]
    for event in events:
        match event:
            case Asked(player, target, rank):
                holds[player].add(rank)
                lacks[player].discard(rank)
                holds[target].discard(rank)
                lacks[target].add(rank)
            case Drew(player, lucky=False):
                lacks[player].clear()
            case BookLaid(player, rank):
                holds[player].discard(rank)
    every = questions(view)
    hits = [ask for ask in every if ask.rank in holds[ask.target]]
    return rng.choice(hits or [ask for ask in every if ask.rank not in lacks[ask.target]] or every)


def high(view: SeatView[AgurkBoard], events: Sequence[Event], rng: Random) -> Move:
    """Play the highest legal card."""
    return Play(view.board.playable(view.hand)[-1])


def cheap(view: SeatView[AgurkBoard], events: Sequence[Event], rng: Random) -> Move:
    """Lead the highest; follow with the smallest card that is enough, sparing the lowest."""
    lowest, *rest = (card.rank for card in view.hand)
    best = view.board.best
    if best is None:
        return Play(rest[-1])
    return Play(next((rank for rank in rest if rank >= best.card.rank), lowest))


def fishing_child(view: SeatView[FishBoard], events: Sequence[Event], rng: Random) -> Move:
    """Half the time, use the latest question by someone else; else ask for any card held.

    It does not ask again for what it has just been given.
    """
    heard = [event for event in events if isinstance(event, Asked)]
    just_asked = [Ask(asked.target, asked.rank) for asked in heard[-1:]]
    copies = Counter(card.rank for card in view.hand)
    options = [ask for ask in questions(view) if ask not in just_asked] or questions(view)
    overheard = [Ask(asked.player, asked.rank) for asked in heard if asked.player != view.seat]
    if overheard and overheard[-1] in options and rng.random() < CHILD_ATTENTION:
        return overheard[-1]
    return rng.choices(options, [copies[ask.rank] for ask in options])[0]


def agurk_child(view: SeatView[AgurkBoard], events: Sequence[Event], rng: Random) -> Move:
    """Half the time, shed the highest card; else play any legal card."""
    if rng.random() < CHILD_ATTENTION:
        return high(view, events, rng)
    return Play(rng.choice(view.board.playable(view.hand)))


OTHERS: dict[str, dict[str, Strategy]] = {
    FISH: {"random": random, "memory": memory, "child": fishing_child},
    AGURK: {"high": high, "cheap": cheap, "child": agurk_child},
    EIGHTS: {},
}

#: One seat against copies of another: game, house rules, the one, the others, games by table size.
CONTESTS: dict[str, list[tuple[str, dict[str, Any], str, str, dict[int, int]]]] = {
    "baselines": [
        (FISH, {}, "hard", "random", {2: 5000, 4: 2000}),
        (FISH, {}, "hard", "memory", {2: 5000, 4: 1000}),
        (AGURK, {}, "hard", "high", {2: 500, 4: 250}),
        (AGURK, {}, "hard", "cheap", {2: 300, 4: 250}),
    ],
    "levels": [
        (FISH, {}, "normal", "easy", {2: 600, 4: 400}),
        (FISH, {}, "hard", "normal", {2: 1000, 4: 600}),
        (AGURK, {}, "normal", "easy", {2: 400, 4: 200}),
        (AGURK, {}, "hard", "normal", {2: 200, 4: 150}),
    ],
    "eights": [
        (EIGHTS, {}, "normal", "easy", {2: 3000, 4: 600}),
        (EIGHTS, {}, "hard", "easy", {2: 3000, 4: 600}),
        (EIGHTS, {}, "hard", "normal", {2: 1500, 4: 600}),
    ],
    "child": [
        (FISH, {}, "child", "easy", {2: 1000, 4: 600}),
        (FISH, {"book": 2}, "child", "easy", {2: 1000, 4: 600}),
        (AGURK, {}, "child", "easy", {2: 1000, 4: 400}),
    ],
}

#: Game, house rules, players, the baseline to time beside `hard`, and games.
TIMINGS: list[tuple[str, dict[str, Any], int, str, int]] = [
    (FISH, {}, 2, "memory", 30),
    (FISH, {}, 5, "memory", 30),
    (AGURK, {}, 2, "cheap", 20),
    (AGURK, {}, 4, "cheap", 10),
    (AGURK, {}, 7, "cheap", 5),
    (AGURK, {"hand": 26, "rounds": 5}, 2, "cheap", 2),
    (AGURK, {"decks": 10, "hand": 260, "rounds": 1}, 2, "cheap", 2),
    (AGURK, {"decks": 10, "rounds": 5}, 70, "cheap", 3),
    (EIGHTS, {}, 2, "normal", 30),
    (EIGHTS, {"hand": 15}, 3, "normal", 10),
]


def strategy(game: str, name: str) -> Strategy:
    return OTHERS[game].get(name) or at_level(kit_of(game).bot, Level(name))


def arena(game: str, rules: dict[str, Any], entrants: Sequence[Strategy], seed: int) -> Arena:
    return Arena(
        definition_of(game).game, definition_of(game).game.rules_type.of(rules), entrants, seed
    )


def label(game: str, rules: dict[str, Any], players: int) -> str:
    return " ".join([game, *(f"{key}={value}" for key, value in rules.items())]) + f", {players}"


def strength(part: str, scale: float, seed: int, workers: int) -> Iterator[str]:
    for game, rules, one, others, sizes in CONTESTS[part]:
        for players, full_count in sizes.items():
            entrants = [strategy(game, one)] + [strategy(game, others)] * (players - 1)
            games = max(1, round(full_count * scale))
            results = arena(game, rules, entrants, seed).results(games, workers)
            share = WinShare.of([wins[0] for wins in results])
            yield f"{label(game, rules, players)} players: {one} v {others} {share} of {games}"


class Timed:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self.milliseconds: list[float] = []

    def __call__(self, view: SeatView[Any], events: Sequence[Event], rng: Random) -> Move:
        start = process_time()
        move = self.strategy(view, events, rng)
        self.milliseconds.append(1000 * (process_time() - start))
        return move

    def __str__(self) -> str:
        times = self.milliseconds
        slow = quantiles(times, n=20)[-1]
        return f"median {median(times):.2f} ms, 95% under {slow:.2f} ms, of {len(times)}"


def speed(seed: int) -> Iterator[str]:
    for game, rules, players, name, games in TIMINGS:
        hard, baseline = Timed(strategy(game, "hard")), Timed(strategy(game, name))
        entrants = [baseline if seat % 2 else hard for seat in range(players)]
        list(arena(game, rules, entrants, seed).results(games))
        yield f"{label(game, rules, players)} players: hard {hard}; {name} {baseline}"


@click.command(help=__doc__)
@click.option("--only", type=click.Choice([*CONTESTS, "speed"]), help="Run one part.")
@click.option("--scale", default=1.0, help="Multiply the number of games in each contest.")
@click.option("--seed", default=2026)
@click.option("--workers", default=1, type=click.IntRange(1))
def main(only: str | None, scale: float, seed: int, workers: int) -> None:
    for part in [only] if only else [*CONTESTS, "speed"]:
        for line in speed(seed) if part == "speed" else strength(part, scale, seed, workers):
            click.echo(line)


if __name__ == "__main__":
    main()
