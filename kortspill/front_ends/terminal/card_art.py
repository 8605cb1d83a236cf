"""Cards drawn with coloured text."""

from collections.abc import Container, Sequence
from itertools import groupby

from prompt_toolkit.utils import get_cwidth

from kortspill.engine.cards import Card, Deck, Rank
from kortspill.front_ends.terminal import animal_art

#: (style, text)
Fragment = tuple[str, str]
Row = list[Fragment]
#: Rows of equal width.
Picture = list[Row]

BIG_WIDTH = 9
# A * is a pip, so that a child can count the card. There is none in the corners to miscount.
FACES: dict[Rank, tuple[str, ...]] = {
    Rank.TWO: ("  *  ", "", "", "", "  *  "),
    Rank.THREE: ("  *  ", "", "  *  ", "", "  *  "),
    Rank.FOUR: ("*   *", "", "", "", "*   *"),
    Rank.FIVE: ("*   *", "", "  *  ", "", "*   *"),
    Rank.SIX: ("*   *", "", "*   *", "", "*   *"),
    Rank.SEVEN: ("*   *", "  *  ", "*   *", "", "*   *"),
    Rank.EIGHT: ("*   *", "  *  ", "*   *", "  *  ", "*   *"),
    Rank.NINE: ("*   *", "*   *", "  *  ", "*   *", "*   *"),
    Rank.TEN: ("*   *", "*   *", "*   *", "*   *", "*   *"),
    Rank.JACK: (" ▄▄▞ ", "(o o)", " \\_/ ", "/ * \\", ""),
    Rank.QUEEN: (" °°° ", "{^ ^}", "{\\_/}", " /*\\ ", "/___\\"),
    Rank.KING: ("▙▄█▄▟", "(o o)", "(~~~)", " \\V/ ", "/ * \\"),
    Rank.ACE: ("", "", "  *  ", "", ""),
}


def draw_hand(
    groups: Sequence[Sequence[Card]],
    width: int,
    deck: Deck,
    *,
    big: bool,
    dimmed: Container[Card] = (),
) -> list[Row]:
    """Draw each group of cards as a pile, in as many rows as it takes."""
    return side_by_side([pile(cards, deck, big=big, dimmed=dimmed) for cards in groups], width)


def pile(cards: Sequence[Card], deck: Deck, *, big: bool, dimmed: Container[Card] = ()) -> Picture:
    if deck.has_animals or all(deck.is_black_cat(card.rank) for card in cards):
        runs = ([*run] for _, run in groupby(cards, lambda card: card.rank))
        return _joined([animal_art.pile(r, deck, big=big, is_dimmed=r[0] in dimmed) for r in runs])
    if not big:
        return _joined([_small(card, card in dimmed) for card in cards])
    covered = [
        [
            [(style, text[:2]), (style, "▕")]
            for ((style, text),) in _big(card, card in dimmed, face=False)
        ]
        for card in cards[:-1]
    ]
    return _joined([*covered, _big(cards[-1], cards[-1] in dimmed)])


def back() -> Picture:
    return [[("class:card.back", "▒▒▒▒")] for _ in range(3)]


def captioned(picture: Picture, caption: str, style: str = "class:label") -> Picture:
    width = max(_width(picture), len(caption))
    rows = [[*row, ("", " " * (width - _width(picture)))] for row in picture]
    return [*rows, [(style, caption.center(_width(picture)).ljust(width))]]


def side_by_side(pictures: Sequence[Picture], width: int, gap: int = 1) -> list[Row]:
    shelves: list[list[Picture]] = []
    room = 0
    for picture in pictures:
        if _width(picture) + gap > room:
            shelves.append([])
            room = width - 1
        shelves[-1] += [[[("", " " * gap)]] * len(picture), picture]
        room -= _width(picture) + gap
    rows = [row for shelf in shelves for row in (*_joined(shelf), [])]
    return rows[:-1]


def _small(card: Card, is_dimmed: bool) -> Picture:
    style = _style(card, is_dimmed)
    return [[(style, text.ljust(4) + "▕")] for text in (f" {card.rank.code}", f" {card.suit}", "")]


def _big(card: Card, is_dimmed: bool, *, face: bool = True) -> Picture:
    code = card.rank.code
    middle = [row.replace("*", card.suit) if face else "" for row in FACES[card.rank]]
    rows = [
        code.ljust(BIG_WIDTH),
        *(row.center(BIG_WIDTH) for row in middle),
        code.rjust(BIG_WIDTH),
    ]
    return [[(_style(card, is_dimmed), row)] for row in rows]


def _style(card: Card, is_dimmed: bool) -> str:
    return f"class:card.{'red' if card.suit.is_red else 'black'}" + " class:dimmed" * is_dimmed


def _joined(pictures: Sequence[Picture]) -> Picture:
    return [[fragment for row in rows for fragment in row] for rows in zip(*pictures, strict=True)]


def _width(picture: Picture) -> int:
    return sum(get_cwidth(text) for _, text in picture[0])
