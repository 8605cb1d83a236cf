"""The pages' words and the language's files agree."""

import re

import pytest

from kortspill.commands.common import (
    ExplainRules,
    Hand,
    Hint,
    OnTheTable,
    Pause,
    Redo,
    Repeat,
    Score,
    Undo,
    Unsure,
)
from kortspill.front_ends.web.guard import PAGE
from kortspill.intents import Situation
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.resources import read_yaml
from kortspill.lang.nb.web import for_the_page
from kortspill.registry import GAMES

LABELS = for_the_page()["labels"]
SCRIPTS = "".join(f.read_text("utf-8") for f in PAGE.rglob("*.js") if f.parent.name != "vendor")
SAYS = {
    "hint": Hint,
    "hint_for_a_child": Unsure,
    "undo": Undo,
    "redo": Redo,
    "repeat": Repeat,
    "read_hand": Hand,
    "table": OnTheTable,
    "score": Score,
    "rules": ExplainRules,
    "pause": Pause,
}


def test_every_word_that_a_script_names_exists_and_every_word_is_named():
    assert set(re.findall(r'word\(\s*"(\w+)"', SCRIPTS)) <= set(LABELS)
    named = set(re.findall(r'"(\w+)"', SCRIPTS)) | {f"{name}_says" for name in SAYS}
    assert set(LABELS) - named == set()


def test_every_refusal_has_its_words():
    source = "".join(file.read_text("utf-8") for file in PAGE.parent.glob("*.py"))
    named = set(re.findall(r'(?:Refused\(\s*[\w.()]+,\s*|_Worker\()"(\w+)"', source))
    assert named == set(read_yaml("web.yaml")["refusals"])


@pytest.mark.parametrize("game", GAMES)
def test_a_button_says_what_it_is_for(game):
    situation = Situation(game, ("Kari", "Åse"))
    assert {name: type(parse(LABELS[f"{name}_says"], situation)) for name in SAYS} == SAYS
