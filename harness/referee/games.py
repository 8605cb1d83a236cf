"""The games that are simulated, each drawn from a seed."""

from random import Random
from typing import Any

from harness.referee.agurk_table import AgurkTable
from harness.referee.fish_table import FishTable
from harness.referee.table import Setting

TABLES: dict[str, type[FishTable | AgurkTable]] = {"hopp-i-havet": FishTable, "agurk": AgurkTable}
HOUSE_RULES: dict[str, list[dict[str, Any]]] = {
    "hopp-i-havet": [
        {"hand": 5},
        {"book": 2},
        {"book": 2, "hand": 5},
        {"rounds": 2},
        {"rounds": 2, "book": 2},
    ],
    "agurk": [{"limit": 21}, {"ace": "low"}, {"hand": 5}, {"decks": 2, "limit": 21}, {"rounds": 3}],
}
NOISE = 1 / 20


def setting_for(seed: int) -> Setting:
    """Draw a game's setting. Half of the games have house rules."""
    rng = Random(seed)
    game = list(TABLES)[seed % 2]
    rules = rng.choice(HOUSE_RULES[game]) if rng.random() < 0.5 else {}
    return Setting(game, rng.randint(2, 5), rules, rng.choice(TABLES[game].HABITS), seed)


def table_for(setting: Setting) -> FishTable | AgurkTable:
    return TABLES[setting.game](setting)
