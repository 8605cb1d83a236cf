"""The words of the web pages, from web.yaml and each game's."""

from functools import cache
from typing import Any

from kortspill.engine.cards import Deck, Rank, full_deck
from kortspill.lang.nb import inflection
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.resources import game_names, of_each_game, read_yaml


@cache
def for_the_page() -> dict[str, Any]:
    labels = dict(read_yaml("web.yaml")["page"])
    for own in of_each_game("web.yaml").values():
        labels |= own
    return {
        "labels": labels,
        "games": game_names(),
        "decks": {deck: _card_names(deck) for deck in Deck},
        "suits": WORDS["suits"],
        "unnamed": WORDS["unnamed"],
    }


def faults() -> dict[str, str]:
    return dict(read_yaml("web.yaml")["faults"])


def _card_names(deck: Deck) -> dict[str, dict[str, str]]:
    return {
        "cards": {str(card): inflection.card_name(card, deck) for card in full_deck()},
        "ranks": {rank.code: inflection.forms(rank, deck).plural for rank in Rank},
        "rank_names": {rank.code: inflection.forms(rank, deck).name for rank in Rank},
    }


def refusal(key: str, **facts: object) -> str:
    return str(read_yaml("web.yaml")["refusals"][key].format(**facts))


def terminal(key: str, **facts: object) -> str:
    return str(read_yaml("web.yaml")["terminal"][key].format(**facts))
