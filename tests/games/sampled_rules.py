"""House rules picked at random from what each game declares."""

from kortspill.engine.contract import RuleError
from kortspill.registry import definition_of

#: Numbers that no button offers, and that reach the rare endings sooner.
ODD_VALUES = {"hand": (2, 3, 4, 8, 10, 12), "limit": (1, 5, 12), "rounds": (2,)}
MOST_PLAYERS = 9


def sample_rules(game, rng, **fixed):
    """Changes to the rules, and a number of players that they allow."""
    rules_type = definition_of(game).rules_type
    while True:
        changes = {
            key: rng.choice([*offered, *ODD_VALUES.get(key, ())])
            for key, offered in rules_type.offered().items()
            if key != "first" and rng.random() < 0.8
        } | fixed
        players = rng.randint(2, MOST_PLAYERS)
        try:
            rules_type.of(changes).check(players)
        except RuleError:
            continue
        return changes, players
