"""Reading prepared decks from text."""

from collections import Counter
from pathlib import Path

from kortspill.engine.cards import Card, Cards, full_deck
from kortspill.text_files import read_text

LARGEST_FILE = 1_000_000
#: Phones write a suit as an emoji by adding one of these.
VARIATION_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))


def as_pack(deck: Cards, pack: Cards) -> Cards | None:
    """Return the deck in its order, if it is the pack, or is a whole deck to pick that from."""
    is_whole = sorted(deck) == sorted(full_deck())
    picked = tuple(card for card in deck if card in pack or not is_whole)
    return picked if sorted(picked) == sorted(pack) else None


def read_deck(line: str, pack: Cards) -> Cards:
    """Parse a deck for `as_pack`, top first, with spaces between. Raises `ValueError`."""
    cards = tuple(map(Card.from_code, line.translate(VARIATION_SELECTORS).upper().split()))
    if as_pack(cards, pack) is None:
        have, need, size = Counter(cards), Counter(pack), len(pack)
        faults = {"missing": need - have, "too many of": have - need}
        details = [f"{fault} {_some(wrong)}" for fault, wrong in faults.items() if wrong]
        raise ValueError(f"{len(cards)} cards where {size} are needed: {'; '.join(details)}")
    return cards


def read_deck_file(path: Path, pack: Cards) -> list[Cards]:
    """Read a file with one deck a line. Raises `ValueError` or `OSError`."""
    lines = read_text(path, LARGEST_FILE).splitlines()
    decks = []
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip():
                decks.append(read_deck(line, pack))
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    if not decks:
        raise ValueError("the file holds no cards")
    return decks


def _some(cards: Counter[Card], most: int = 6) -> str:
    return " ".join(map(str, list(cards)[:most])) + (" and more" if len(cards) > most else "")
