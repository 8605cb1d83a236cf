"""Which step decided, and the words that it left out."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from kortspill.cli.parse import parse
from kortspill.lang.nb.parser import explain
from kortspill.utterance import Situation

NAMES = ("Kari", "Petter", "Åse")
FISH, AGURK, EIGHTS, NO_GAME = (
    Situation(game, NAMES) for game in ("hopp-i-havet", "agurk", "vri-atter", None)
)
REFEREE = Situation("agurk", NAMES, real_cards=True)


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("legg kongen", "template"),
        ("eh, øh", "normalisation"),
        ("nå slenger jeg på kongen", "cues"),
        ("du er en engel", "classifier"),
        ("hva er en god taktikk?", "slots"),
        ("ikke vis kortene mine", "negation"),
        ("Kari og Åse deler en hånd", "set_up"),
        ("Åse går og pusser tenna, spill for henne så lenge", "tagger"),
    ],
)
def test_the_step_that_decided(text, stage):
    assert explain(text, AGURK).stage == stage


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("ptter, haru no damer, nei konger?", FISH),
        ("har du ikke noen sjuere da, Åse", FISH),
        ("da hiver jeg hjerter fem, Olsen!", EIGHTS),
        ("Hanne, Geir, Zorro og Isak", NO_GAME),
        ("agurk til åtteogtyve med fem kort på hånda", NO_GAME),
        ("turen skal ikke gå til den som ble spurt", FISH),
        ("Siste stikk gikk til Kari med en sjuer.", REFEREE),
    ],
)
def test_nothing_is_left_out(text, table):
    result = explain(text, table)
    assert (result.command.intent != "none", result.unexplained) == (True, ())


@pytest.mark.parametrize(
    ("text", "table", "words"),
    [
        ("nå slenger jeg på kongen, den tullingen", AGURK, {"tullingen"}),
        ("Henrik, ikke søl brus", NO_GAME, {"ikke", "søl", "brus"}),
    ],
)
def test_what_no_slot_or_cue_took_is_listed(text, table, words):
    unexplained = explain(text, table).unexplained
    assert words <= set(unexplained)
    assert not {"Geir", "førti", "Vegard", "siste"} & set(unexplained)


def test_the_command_line_prints_both_on_request():
    def printed(*options):
        return json.loads(CliRunner().invoke(parse, [*options, "angre, pokkers"]).stdout)

    assert printed().keys() == {"text", "intent", "slots"}
    assert printed("--explain") == printed() | {
        "stage": "cues",
        "unexplained": ["pokkers"],
    }


def test_a_template_does_not_load_the_fallback_parser():
    script = """
import sys
from kortspill.conversation import Conversation
table = Conversation("vri-atter", ["Kari", "Åse"], seed=1)
table.hear("trekk")
sys.exit("kortspill.lang.nb.parser.cue_files" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
