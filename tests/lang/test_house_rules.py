"""House rules in people's own words, typed and heard."""

import json

import numpy as np
import pytest

from harness.house_rules import meant_by, set_up_by
from harness.speech import sentence
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.templates import bare_words
from kortspill.models.learn.phrases import NAMES, PHRASES
from kortspill.utterance import Situation
from kortspill.voice.audio import silence
from tests.lang.commands import said_in
from tests.tables import AGURK, FISH

LABELLED = [
    json.loads(line)
    for file in sorted(PHRASES.glob("house-rules/*.jsonl"))
    for line in file.read_bytes().splitlines()
]


@pytest.mark.parametrize(("written", "share"), [(str, 0.97), (bare_words, 0.95)])
def test_labelled_rules_are_read_and_never_as_another_rule(written, share):
    pairs = [(p, set_up_by(written(p["text"]), p["game"]), meant_by(p)) for p in LABELLED]
    assert [p["text"] for p, said, meant in pairs if not said.items() <= meant.items()] == []
    assert sum(said == meant for _, said, meant in pairs) >= share * len(pairs)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("turen går ikke til venstre, men til den som ble spurt", {"next": "asked"}),
        ("turen skal gå til den som ble spurt ikke til venstre", {"next": "asked"}),
        ("turen skal ikke gå til den som ble spurt", {"next": "left"}),
        ("vi spiller uten par, og den yngste begynner", {"book": 4, "first": "youngest"}),
        ("spill agurk med svenske regler", {"game": AGURK, "rule_set": "swedish"}),
        (
            "spill hopp i havet med par til alle kortene er lagt ned",
            {"game": FISH, "book": 2, "end": "all"},
        ),
        ("den som sier hopp i havet får spørre neste gang", {"next": "asked"}),
    ],
)
def test_denials_and_several_things_at_once(text, values):
    assert said_in(parse(text, Situation(None, NAMES))) == values


@pytest.mark.parametrize(
    "text",
    [
        "Åse må stikke hvis hun kan",
        "Åse begynner å bli trøtt",
        "Åse skal ikke begynne",
        "den yngste begynner på skolen til høsten",
        "katter har ni liv",
        "vi vil ikke ha danske regler",
        "må man stikke hvis man kan",
    ],
)
def test_talk_that_sets_no_rule(text):
    assert set_up_by(text, AGURK) == {}


def test_they_are_heard(ear):
    table = Situation(AGURK, NAMES)
    spoken = {
        "vi spiller med danske regler": {"rule_set": "danish"},
        "man må stikke hvis man kan": {"beat": "must"},
        "man trenger ikke å stikke": {"beat": "may"},
        "den yngste begynner": {"first": "youngest"},
        "Åse begynner": {"begins": "Åse"},
    }
    for text, values in spoken.items():
        sound = np.concatenate([silence(0.3), sentence(text), silence(0.3)])
        assert said_in(ear.hear(sound, table).command) == values
