"""Ranks, suits, cards and decks."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple

DECK_SIZE = 52


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def code(self) -> str:
        """The rank as files and JSON spell it: "2" to "10", "J", "Q", "K" or "A"."""
        return self.name[0] if self > Rank.TEN else str(self.value)

    @classmethod
    def from_code(cls, code: object) -> "Rank":
        try:
            return _RANKS_BY_CODE[str(code)]
        except KeyError:
            raise ValueError(f"{code!r} is not a rank") from None


_RANKS_BY_CODE = {rank.code: rank for rank in Rank}


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Deck(StrEnum):
    """What is on the cards' faces. It changes only words and pictures."""

    USUAL = "usual"
    #: An animal for each rank, and no suits.
    ANIMALS = "animals"
    #: The same, with a black cat in the jack's place.
    BLACK_CAT = "black_cat"
    #: The usual faces, with that cat in the jack's place.
    ODD_JACK = "odd_jack"

    @property
    def has_animals(self) -> bool:
        return self in (Deck.ANIMALS, Deck.BLACK_CAT)

    def is_black_cat(self, rank: Rank) -> bool:
        return self in (Deck.BLACK_CAT, Deck.ODD_JACK) and rank is Rank.JACK


class Card(NamedTuple):
    """A playing card. Cards sort by rank.

    >>> str(Card.from_code("♥10"))
    '♥10'
    """

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return f"{self.suit}{self.rank.code}"

    @classmethod
    def from_code(cls, code: str) -> "Card":
        try:
            return cls(Rank.from_code(code[1:]), Suit(code[:1]))
        except ValueError:
            raise ValueError(f"{code[:20]!r} is not a card") from None


Cards = tuple[Card, ...]


def full_deck(decks: int = 1) -> Cards:
    return tuple(Card(rank, suit) for suit in Suit for rank in Rank) * decks


def of_rank(cards: Iterable[Card], rank: Rank) -> Cards:
    return tuple(card for card in cards if card.rank == rank)


def by_suit(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: (list(Suit).index(card.suit), card.rank)))


def ranks_in(cards: Iterable[Card]) -> list[Rank]:
    """List the distinct ranks, lowest first."""
    return sorted({card.rank for card in cards})


def without(cards: Cards, taken: Iterable[Card]) -> Cards:
    """Remove each taken card once: with several decks a hand can hold twins."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
