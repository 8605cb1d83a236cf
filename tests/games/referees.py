"""A referee to talk to."""

from tests.tables import Talker

PLAYERS = ("Kari", "Petter", "Åse")


def referee(game, *utterances, players=PLAYERS, rules=None, **options):
    table = Talker(game, players, real_cards=True, rules=rules, **options)
    table(*utterances)
    return table


def column(counts):
    return list(counts.values())


def types(reply):
    return [event["type"] for event in reply.events]
