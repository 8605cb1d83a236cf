"""Every wording that the code can name exists, and every wording can be named."""

import ast
import re
from collections import Counter
from itertools import product
from pathlib import Path

import kortspill
from kortspill.binding import COMMON
from kortspill.commands.child import Exclaim
from kortspill.commands.common import Help, SetUp
from kortspill.engine.contract import NO_VALUE
from kortspill.engine.players import NameFault
from kortspill.front_ends.sound import SoundState
from kortspill.games.agurk.bots import reasons as agurk_reasons
from kortspill.games.agurk.dealer import REFUSALS
from kortspill.games.agurk.referee import notes as agurk_notes
from kortspill.games.hopp_i_havet.bots import reasons as fish_reasons
from kortspill.games.hopp_i_havet.dealer import PLAIN_MOVES
from kortspill.games.hopp_i_havet.dealer import REFUSALS as FISH_REFUSALS
from kortspill.games.hopp_i_havet.referee import notes as fish_notes
from kortspill.games.svarteper import bot as maid_bot
from kortspill.games.vri_atter import dealer as eights_dealer
from kortspill.games.vri_atter.bots import reasons as eights_reasons
from kortspill.lang.nb.parser.cue_files import CUES
from kortspill.lang.nb.parser.other_games import UNKNOWN_GAME
from kortspill.lang.nb.phrasebook import (
    FILES,
    GAME_FILES,
    all_wordings,
    animal_wordings,
    brief_wordings,
    child_wordings,
    tapping_wordings,
)
from kortspill.lang.nb.resources import of_each_game, read_yaml
from kortspill.registry import ALL_GAMES, GAMES, definition_of

NODES = [
    node
    for layer in ("dialogue", "games", "service", "front_ends", "storage")
    for file in (Path(kortspill.__file__).parent / layer).rglob("*.py")
    for node in ast.walk(ast.parse(file.read_bytes()))
]
#: Where the key stands among a function's arguments.
KEY_AT = {
    **dict.fromkeys(["amounts", "listed"], 3),
    **dict.fromkeys(
        ["say", "say_anew", "say_also", "show", "announce_turn", "label", "_notice"], 0
    ),
    **dict.fromkeys(["Phrase", "answer", "then"], 0),
    **dict.fromkeys(["address", "tell", "remind", "say_discreetly"], 1),
    **dict.fromkeys(["_wish", "announce", "announce_game", "asking"], 1),
    **dict.fromkeys(["ask", "ask_sender", "confirm", "_must_wait_in_mid_game"], 2),
}
RULES = {name for game in GAMES for name in definition_of(game).rules_type.names()}
SCORES = ("books", "pairs", "points", "wins")
SETS = [name for game in GAMES for name in definition_of(game).rules_type.sets]
WITH_EASY_RULES = [game for game in GAMES if definition_of(game).rules_type.easy]
TERMS = [*CUES["slots"]["define"]["term"], *read_yaml("words.yaml")["suits"].values()]
ABOUT_A_MOVE = ("move", "suggestion", "undone", "review", "review_better", "choices")
STICKERS = [each for game in GAMES for each in definition_of(game).highlights.stickers]
DEEDS = [key for key in all_wordings() if key.startswith("deed_")]
#: Every f-string that makes a key, with all that can fill it.
BUILT = {
    "cry_{}": set(Exclaim.Topic) - {Exclaim.Topic.WON},
    "about_set_{}": SETS,
    "advice_{}": [
        *fish_reasons.Reason,
        *agurk_reasons.Reason,
        *eights_reasons.Reason,
        maid_bot.REASON,
    ],
    "aloud_{}": [key for key, wording in all_wordings().items() if "{path}" in str(wording)],
    "chat_{}": ("greet", "thanks", "accuse", "about", "upset", *CUES["slots"]["upset"]["topic"]),
    "deed_{}": [key.removeprefix("deed_") for key in DEEDS],
    "deed_{}_with_rank": [
        key.split("_with_")[0][len("deed_") :] for key in DEEDS if "_with_" in key
    ],
    "deed_set_{}": [name for name in vars(SetUp()) if f"deed_set_{name}" in DEEDS],
    "define_{}": [*"JQKA", *TERMS],
    "doubt_{}": [*fish_notes.DoubtReason, *agurk_notes.DoubtReason],
    "eights_{}_turn": ABOUT_A_MOVE[:-1],
    "house_rule_{}": RULES,
    "house_rule_wins_{}": ("highest", "lowest"),
    "lesson_referee_{}": GAMES,
    "name_{}": [fault.name for fault in NameFault],
    "nobody_has_{}": SCORES,
    "offer_easy_{}": WITH_EASY_RULES,
    "offer_easy_animals_{}": [
        game for game in WITH_EASY_RULES if definition_of(game).rules_type.has("deck", "animals")
    ],
    "overview_{}": GAMES,
    "praise_{}": {"playing", "eights_fit", *(each.kind for each in STICKERS)},
    "referee_help_{}": ALL_GAMES,
    "referee_set_up_{}": ALL_GAMES,
    "rule_set_{}": SETS,
    "rules_{}": ALL_GAMES,
    "rules_agurk_ace_{}": ("high", "low"),
    "rules_eights_last_{}": ("may", "not"),
    "rules_eights_calling_{}": ("on", "off"),
    "rules_eights_drawing_{}": ("limited", "unlimited"),
    "rules_eights_passing_{}": ("limited", "unlimited"),
    "rules_agurk_beat_{}": ("may", "must"),
    "rules_agurk_after_ace_{}": ("highest", "previous"),
    "screen_{}": [state.name for state in SoundState if state is not SoundState.OFF],
    "screen_seat_{}": SCORES,
    "shortcut_{}": ("rounds", "hand", "book", "end", "wins", "pairs"),
    "suggest_easy_{}": WITH_EASY_RULES,
    "too_many_for_{}": ALL_GAMES,
}


def topics_of(intent):
    blocks = CUES["intents"]
    values = [block.get("values", {}) for block in blocks if block["intent"] == intent]
    return {each["topic"] for each in values if "topic" in each}


#: These fall back on a general wording.
OPTIONAL = {
    "bad_{}": [(name,) for name in ("players", *RULES)],
    "define_{}_{}": list(product([*TERMS, "8", "J"], GAMES)),
    "eights_{}_{}": list(product(ABOUT_A_MOVE, ("draw", "pass", "call"))),
    "house_rule_{}_{}": [
        (key, NO_VALUE if value is None else value)
        for game in ALL_GAMES
        for key, values in definition_of(game).rules_type.offered().items()
        for value in (*values, 52)
    ],
    "recited_rank_{}": [(game,) for game in GAMES],
    "shortcut_{}_{}": [("wins", 1)],
    "rules_{}_{}": list(product(GAMES, topics_of("rules"))),
    "wish_{}": [(intent,) for intent in COMMON],
}


def strings_in(node):
    if isinstance(node, ast.IfExp):
        return strings_in(node.body) | strings_in(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def written_out(node):
    match node:
        case ast.Assign([ast.Name("key")], value):
            return strings_in(value)
        case ast.Return(
            ast.Tuple([first, ast.Dict()]) | ast.IfExp(body=ast.Tuple([first, ast.Dict()]))
        ):
            return strings_in(first)
        case ast.keyword("reply", value) | ast.AnnAssign(ast.Name("reply"), value=value):
            return strings_in(value)
        case ast.BoolOp(values=[_, ast.Tuple([first, ast.Dict()])]):
            return strings_in(first)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments) if name in KEY_AT:
            return {key for each in arguments[KEY_AT[name] :][:1] for key in strings_in(each)}
    return set()


def required():
    return {
        *(key for node in NODES for key in written_out(node)),
        *(pattern.format(value) for pattern, values in BUILT.items() for value in values),
        *REFUSALS.values(),
        *eights_dealer.REFUSALS.values(),
        *FISH_REFUSALS.values(),
        *PLAIN_MOVES.values(),
        *(f"{what}_{game}" for what in ABOUT_A_MOVE for game in GAMES),
        *topics_of("help"),
        UNKNOWN_GAME.topic,
        "define_number",
        Help.Topic.CANNOT,
        *(f"define_{term}" for term in read_yaml("glossary.yaml")),
        *map("_".join, product(("new_game", "recap"), ("titled", "untitled"))),
    }


def test_every_key_that_is_built_is_listed_here():
    patterns = {
        "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
    }
    assert {each for each in patterns if re.fullmatch(r"\w+_\{\}[\w{}]*", each)} == {
        *BUILT,
        *OPTIONAL,
    }


def test_every_key_has_a_wording():
    assert required() - set(all_wordings()) == set()


def test_every_wording_has_a_use():
    optional = {pattern.format(*values) for pattern, all_ in OPTIONAL.items() for values in all_}
    assert {
        *all_wordings(),
        *child_wordings(),
        *tapping_wordings(),
        *animal_wordings(),
    } - required() - optional == set()


def test_the_short_mode_names_only_wordings_that_exist():
    assert {key for section in brief_wordings() for key in section} <= set(all_wordings())


def test_no_key_is_in_two_files():
    common = [read_yaml(f"replies/{name}.yaml") for name in FILES]
    of_games = [file for name in GAME_FILES for file in of_each_game(name).values()]
    counts = Counter(key for file in (*common, *of_games) for key in file)
    assert [key for key, count in counts.items() if count > 1] == []
