"""A scripted player, who sees only the JSON fields of a reply."""

from kortspill.engine.cards import Card, Rank
from kortspill.lang.nb.inflection import card_name, forms


def rank_of(card):
    return Rank.from_code(card[1:])


def next_utterance(reply):
    """Return a legal thing to say."""
    if "slutten?" in reply["say"]:
        return "ja"
    if reply["game"] == "svarteper":
        return "trekk"
    if pile := reply["pile"]:
        return _next_in_eights(reply, pile)
    if reply["sea"] is None:
        return "legg det laveste"
    if question := reply["question"]:
        has_some = any(card[1:] == question["rank"] for card in reply["hands"][question["target"]])
        return "vær så god" if has_some else "hopp i havet"
    if "trekk et kort" in reply["say"].lower():
        return "trekk"
    names, hand = list(reply["cards"]), reply["hands"][reply["turn"]]
    turns = reply["sea"] + sum(reply["scores"].values())
    others = [name for name in names if name != reply["turn"]]
    rank = rank_of(hand[turns % len(hand)])
    return f"{others[turns % len(others)]}, har du noen {forms(rank).plural}?"


def _next_in_eights(reply, pile):
    for code in reply["hands"][reply["turn"]]:
        name = card_name(Card.from_code(code))
        if code[1:] == "8":
            return f"legg {name} og vri til hjerter"
        if code[0] == pile["suit"] or code[1:] == pile["card"][1:]:
            return f"legg {name}"
    return "pass" if "«pass»" in reply["private"].get(reply["turn"], reply["say"]) else "trekk"
