"""How the players stand: their order, and the amounts that it is counted in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from kortspill.dialogue.answers.base import Answer, Asked
from kortspill.engine.contract import Board
from kortspill.engine.events import Seat
from kortspill.lang.nb.phrasebook import Amount, Phrase

MOST_IN_A_SENTENCE_TO_A_CHILD = 3


@dataclass(frozen=True)
class Standing:
    #: Best first. Those who are level share a place.
    places: list[list[Seat]]
    counts: tuple[int, ...]
    #: One of the language's nouns.
    unit: str

    @property
    def is_level(self) -> bool:
        return len(self.places) == 1

    @property
    def order(self) -> list[Seat]:
        return [seat for place in self.places for seat in place]

    def amount(self, seat: Seat) -> Amount:
        return Amount(self.counts[seat], self.unit)

    def level_with(self, seat: Seat) -> list[Seat]:
        return next(place for place in self.places if seat in place)

    def place_of(self, seat: Seat) -> int:
        """Return the place, counted from 1. After two who share the first comes the third."""
        return self.order.index(self.level_with(seat)[0]) + 1


def standing_of(asked: Asked, *, at_the_end_too: bool = False) -> Standing:
    """Return the standing by score, or by cards in a race to be rid of them."""
    board = asked.board
    if asked.own.is_a_race and asked.is_dealt and (at_the_end_too or not board.over):
        return Standing(_grouped(dict(enumerate(board.held))), board.held, "cards")
    return by_score(asked)


def by_score(asked: Asked) -> Standing:
    board = asked.board
    went_out: dict[Seat, int] = {}
    for time, (_, then) in reversed(list(enumerate(asked.course if board.out else []))):
        went_out |= dict.fromkeys(then.out & board.out, time)
    # Whoever lasted longer is ahead.
    gone = _grouped({seat: -time for seat, time in went_out.items()})
    places = [place for seats in (board.still_in, *gone) for place in _ranked(board, seats)]
    return Standing(places, board.scores, board.rules.score_unit)


def _ranked(board: Board, seats: Iterable[Seat]) -> list[list[Seat]]:
    """Rank those seats by asking the board who leads them, then who leads the rest, and so on."""
    places, left = [], set(seats)
    while left:
        places.append(list(replace(board, out=frozenset(board.seats) - left).leaders))
        left -= set(places[-1])
    return places


def _grouped(lowest_first: dict[Seat, int]) -> list[list[Seat]]:
    value = lowest_first.__getitem__
    return [list(level) for _, level in groupby(sorted(lowest_first, key=value), value)]


def amounts(asked: Asked, counts: dict[Seat, int], unit: str, key: str) -> list[Phrase]:
    """List what each has, with the verb and unit said once: «Nora har ti poeng», «Ola fem»."""
    first, *rest = (
        {"player": asked.person(s), "amount": Amount(n, unit)} for s, n in counts.items()
    )
    return [Phrase(key, first), *(Phrase("answer_entry", each) for each in rest)]


def listed(asked: Asked, counts: dict[Seat, int], unit: str, key: str) -> Answer:
    """Say what each has: in one sentence, or for a child in several short ones."""
    items = list(counts.items())
    size = MOST_IN_A_SENTENCE_TO_A_CHILD if asked.turn.seats.has_child else len(items)
    parts = (dict(items[start : start + size]) for start in range(0, len(items), size))
    return Answer(
        tuple(Phrase("answer_list", {"entries": amounts(asked, p, unit, key)}) for p in parts)
    )


def limit_of(board: Board) -> int | None:
    """Return the score that ends the game, or puts a player out."""
    limits = map(board.rules.in_force.get, ("limit", board.rules.score_unit))
    return next((limit for limit in limits if isinstance(limit, int)), None)
