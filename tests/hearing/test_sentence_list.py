import unicodedata
from functools import partial

import pytest

from harness.speech import speak
from kortspill.hearing.sentence_list import MOST_LINES, SentenceList
from kortspill.utterance import Situation
from kortspill.voice.audio import silence
from kortspill.voice.errors import VoiceError

LINES = ["Blåbærsyltetøy", "Vi tar bussen til Ålesund.", "Klokka er 7.", "Vi tar toget", "øy"]
TEXT = "\n".join(LINES)


@pytest.fixture
def listed(ear, tmp_path):
    def load(content):
        (tmp_path / "list.txt").write_bytes(content)
        return partial(SentenceList(tmp_path / "list.txt", ear).pick, situation=Situation())

    return load


def test_each_recording_gets_its_line_as_it_was_written(listed):
    pick = listed(TEXT.encode())
    assert [pick(speak(line, 0.3)) for line in LINES] == LINES


@pytest.mark.parametrize("sound", [silence(0), silence(1), "Noe helt annet enn det som står der."])
def test_no_recording_is_rejected(listed, sound):
    assert listed(TEXT.encode())(speak(sound) if isinstance(sound, str) else sound) in LINES


@pytest.mark.parametrize(
    "content",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r").encode(),
        ("\n \n" + TEXT.replace("\n", " \t\n\n") + "\n" + TEXT).encode(),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(listed, content):
    assert listed(content)(speak(LINES[0], 0.3)) == LINES[0]


def test_letter_case_and_composition_change_nothing(listed):
    text = unicodedata.normalize("NFD", TEXT.upper())
    assert listed(text.encode())(speak(LINES[0], 0.3)) == text.splitlines()[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\n\n", "has 0 lines"),
        (b"ja\n" * (MOST_LINES + 1), "2,001 lines"),
        (b"ja\n" + b"nei " * 100, "line 2 is longer"),
        ("ja\n\n李\n".encode(), "line 3, '李', has nothing"),
        (b"RIFF\0\0\0\0\x81\x8d\xff", "not text"),
        (b"a" * 3_000_000, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_list_is_refused_with_the_cause(listed, content, cause):
    with pytest.raises(VoiceError, match=cause):
        listed(content)


def test_a_missing_list_is_named(ear, tmp_path):
    with pytest.raises(VoiceError, match=r"nowhere\.txt.*No such file"):
        SentenceList(tmp_path / "nowhere.txt", ear)
