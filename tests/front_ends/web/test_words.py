"""The pages' words and the language's files agree."""

import re

from kortspill.front_ends.web.middleware import PAGE
from kortspill.lang.nb.resources import of_each_game, read_yaml
from kortspill.lang.nb.web import for_the_page
from kortspill.registry import ALL_GAMES, GAMES, page_folder

LABELS = for_the_page()["labels"]
SHARED = [file for file in PAGE.rglob("*.*") if file.parent.name not in ("vendor", "media")]
GAMES_OWN = [file for game in ALL_GAMES for file in page_folder(game).glob("*")]
SCRIPTS = "".join(file.read_text("utf-8") for file in SHARED + GAMES_OWN if file.suffix == ".js")


def test_every_word_that_a_script_names_exists_and_every_word_is_named():
    assert set(re.findall(r'word\(\s*"(\w+)"', SCRIPTS)) <= set(LABELS)
    named = set(re.findall(r'"(\w+)"', SCRIPTS))
    assert set(LABELS) - named == set()


def test_every_refusal_has_its_words():
    source = "".join(file.read_text("utf-8") for file in PAGE.parent.glob("*.py"))
    named = set(re.findall(r'(?:Refused\(\s*[\w.()]+,\s*)"(\w+)"', source))
    named |= set(re.findall(r'"(cannot_\w+)"', source))
    assert named == set(read_yaml("web.yaml")["refusals"])


def test_no_shared_file_names_a_game_or_a_wording_of_its_own():
    own = {
        key
        for file in ("replies.yaml", "web.yaml")
        for each in of_each_game(file).values()
        for key in each
    }
    shared = "".join(file.read_text("utf-8") for file in SHARED)
    assert (
        set(re.findall(r"[\w-]+", shared)) & {*GAMES, *(key for key in own if "_" in key)} == set()
    )
