"""Saying several things in one sentence, or with a child at the table in few and short ones."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.lang.nb.phrasebook import Amount, Phrase, render

MOST_WORDS_IN_A_SENTENCE_FOR_A_CHILD = 12

T = TypeVar("T")


def in_sentences(
    items: Sequence[T],
    sentence: Callable[[Sequence[T], bool], Phrase],
    *,
    for_child: bool,
    to: str | None = None,
) -> Iterator[Phrase]:
    """Yield the fewest sentences that hold the items. The first may open with the name `to`.

    `sentence` words some of the items, and is told whether they are the first.
    """

    def is_too_long(start: int, end: int) -> bool:
        phrase = sentence(items[start:end], not start)
        words = render(phrase, 0, for_child=True, to=None if start else to).spoken.split()
        return len(words) > MOST_WORDS_IN_A_SENTENCE_FOR_A_CHILD

    start = 0
    while start < len(items):
        end = len(items)
        while for_child and end > start + 1 and is_too_long(start, end):
            end -= 1
        if end == len(items) - 1 and end - start > 2:
            end -= 1  # One alone would sound like an afterthought.
        yield sentence(items[start:end], not start)
        start = end


def say_list(turn: Turn, clauses: Iterable[tuple[Phrase, Phrase]]) -> None:
    """Join clauses, each given in full and as it follows another: «Kari har to, Ola tre»."""

    def sentence(part: Sequence[tuple[Phrase, Phrase]], is_first: bool) -> Phrase:
        return Phrase("list", {"clauses": [part[0][0], *(short for _, short in part[1:])]})

    for phrase in in_sentences([*clauses], sentence, for_child=turn.seats.has_child):
        turn.say(phrase.key, **phrase.facts)


def say_amounts(turn: Turn, amounts: Mapping[Seat, Amount]) -> None:
    """Say how many each of those seats has."""
    rows = ({"player": turn.person(seat), "amount": amount} for seat, amount in amounts.items())
    say_list(turn, ((Phrase("has", facts), Phrase("has_too", facts)) for facts in rows))
