"""Suits, in a game where they matter and in one where they do not."""

import pytest

from kortspill.engine.cards import Suit, full_deck
from kortspill.lang.nb.inflection import WORDS, card_name
from kortspill.lang.nb.parser import parse
from kortspill.utterance import Situation

TABLE = Situation("vri-atter", ("Kari", "Petter"))


def test_every_card_in_words_and_in_symbols():
    for card in full_deck():
        for text in (card_name(card), f"jeg hiver {card_name(card)}", str(card), f"legg {card}"):
            assert parse(text, TABLE).slots == {"rank": card.rank.code, "suit": card.suit}, text


@pytest.mark.parametrize("link", [" ", ", ", " til ", " og vrir til ", ", jeg vil ha "])
def test_every_eight_to_every_suit(link):
    for suit in Suit:
        for turn_to in Suit:
            text = f"{WORDS['suits'][suit]} åtte{link}{WORDS['suits'][turn_to]}"
            assert parse(text, TABLE).slots == {"rank": "8", "suit": suit, "turn_to": turn_to}


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("hjerter fem på spar fem", {"rank": "5", "suit": "♥"}),
        ("jeg har mange spar, så jeg legger femmeren", {"rank": "5"}),
        ("ikke hjerter fem, spar sju", {"rank": "7", "suit": "♠"}),
        ("hjerter fem, nei, kongen", {"rank": "K"}),
        ("åtteren i kløver", {"rank": "8", "suit": "♣"}),
        ("jeg vrir fra ruter til spar", {"turn_to": "♠"}),
        ("vri åtteren til spar", {"rank": "8", "turn_to": "♠"}),
        ("vri til spar, nei ruter", {"turn_to": "♦"}),
    ],
)
def test_each_suit_goes_where_it_belongs(text, slots):
    assert parse(text, TABLE).slots == slots


@pytest.mark.parametrize(
    "text",
    [
        "ikke vri til spar",
        "Petter vrir til spar",
        "hvis jeg vrir til spar",
        "spar eller ruter",
        "vri til spar, nei vent",
        "jeg vil ikke trekke",
        "ikke pass",
        "pass på koppen",
        "Kari har ett kort igjen",
    ],
)
def test_what_is_no_move(text):
    assert parse(text, TABLE).intent not in ("play", "draw", "pass", "call")


def test_in_agurk_a_suit_is_no_slot():
    command = parse("jeg hiver hjerter fem", Situation("agurk"))
    assert (command.slots, command.preferred_suit) == ({"rank": "5"}, Suit.HEARTS)
