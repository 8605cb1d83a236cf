from unittest.mock import Mock

import pytest

from kortspill.voice.audio import silence
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind


@pytest.fixture(scope="module")
def whisper():
    if not (Kind.WHISPER.is_installed and (fetched := store.fetched(Kind.WHISPER))):
        pytest.skip("needs the whisper extra and a fetched Whisper model")
    from kortspill.voice.recognition.whisper import Whisper

    whisper = Whisper(fetched[0].path, "no")
    return whisper, whisper.encode(silence(1))


@pytest.mark.parametrize(
    ("written", "text"),
    [
        *[("<|nocaptions|>"[:length], "") for length in range(1, 15)],
        (" <|nocaptions|><|nocaptions|> <|noc", ""),
        ("<|0.00|> Har du ess?<|1.20|>", "Har du ess?"),
        ("Hopp<|nospeech|>i havet. <", "Hopp i havet."),
        ("Er 2 < 3?", "Er 2 < 3?"),
    ],
)
def test_a_control_token_that_is_spelt_out_is_not_text(whisper, monkeypatch, written, text):
    # The general model, which the tests have, never spells one out.
    whisper, speech = whisper
    spelt = [whisper._tokenizer.encode(each, add_special_tokens=False).ids for each in written]
    result = Mock(sequences_ids=[[token for tokens in spelt for token in tokens]])
    monkeypatch.setattr(whisper, "_model", Mock(generate=lambda *_, **__: [result]))
    assert whisper.transcribe(speech) == text
