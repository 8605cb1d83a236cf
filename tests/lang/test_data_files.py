"""The names in the language's data files are checked, and a game's own files are enough."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from kortspill.lang.nb.parser import is_game_word
from kortspill.lang.nb.parser.cue_files import check_cues
from kortspill.lang.nb.templates import checked

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("intents: [{intent: juggle}]", "intents: 'juggle' is not an intent"),
        ("intents: [{intent: quick, values: {off: true}}]", "False is not a slot of quick"),
        ("referee: [{intent: tell, values: {topic: tea}}]", "referee: 'tea' is not a topic"),
        ("set_up: [{values: {limitt: NUMBER}}]", "'limitt' is not a slot of set_up"),
        ("slots: {why: {topic: {tea: []}}}", "slots: 'tea' is not a topic"),
        ("moves: {play: {roles: {suit: colour}}}", "moves: 'colour' is not a slot of play"),
    ],
)
def test_a_wrong_name_among_the_cues_is_reported_with_its_file(source, message):
    with pytest.raises(ValueError, match=f"^cues.yaml: .*{message}"):
        check_cues("cues.yaml", yaml.safe_load(source), "agurk")


@pytest.mark.parametrize(
    "block", [{"sentences": ["{player:asker}"]}, {"sentences": [], "slots": {"asker": "Kari"}}]
)
def test_a_wrong_name_in_a_template_is_reported_with_its_file(block):
    with pytest.raises(ValueError, match=r"^sentences\.yaml: tell: 'asker' is not a slot of tell"):
        checked("sentences.yaml", {"intents": {"tell": [block]}})


def test_they_load_without_libyaml():
    for file in (ROOT / "lang").rglob("*.yaml"):
        assert yaml.load(file.read_bytes(), yaml.SafeLoader), file


def test_a_name_can_be_a_games_word_but_no_card_or_common_command():
    assert not any(map(is_game_word, ["Olsen", "Spar", "Ruter", "Pass", "Vri åtter"]))
    assert all(map(is_game_word, ["Konge", "Damer", "Sju", "Angre", "Ja", "Pause"]))


def in_the_sample_game(script):
    setting = "import tests.games.high_card.__main__\nfrom kortspill.utterance import Situation\n"
    setting += "table = Situation('high-card', ('Kari',))\n"
    result = subprocess.run([sys.executable, "-c", setting + script], capture_output=True, cwd=ROOT)
    assert result.returncode == 0, result.stderr.decode()
    return json.loads(result.stdout)


def test_a_new_games_verb_and_slot_are_parsed_and_listened_for():
    typed = {
        "vis fram kongen forsiktig": ["show", {"rank": "K", "manner": "shyly"}],
        "eg snur dama, nei kongn, litt sjenert": ["show", {"rank": "K", "manner": "shyly"}],
        "nå viser jeg stolt fram en nier": ["show", {"rank": "9", "manner": "proudly"}],
        "ikke vis fram kongen": ["none", {}],
        "vis meg kortene mine": ["hand", {}],
    }
    spoken = ["vis fram kongen forsiktig", "jeg snur kongen litt sjenert"]
    parsed, heard = in_the_sample_game(f"""
import json
from kortspill.lang.nb.parser import parse
from tests.lang.speech.test_grammar import written
commands = [parse(text, table) for text in {[*typed]}]
heard = [text for text in {spoken} if text in written(text, table)]
print(json.dumps([[[each.intent, each.slots] for each in commands], heard]))
""")
    assert (parsed, heard) == ([*typed.values()], spoken)
