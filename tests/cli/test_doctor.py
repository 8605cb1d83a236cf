import json
import subprocess

import numpy as np
import pytest
from click.testing import CliRunner

from harness.speech import record, sentence, speak
from kortspill import checkup
from kortspill.checkup import Status, judge_level, remedy
from kortspill.cli.doctor import doctor
from kortspill.commands.common import NOTHING, No, Yes
from kortspill.hearing.trial import judge, run_trial
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech import sound as words
from kortspill.utterance import Heard
from kortspill.voice.audio import RATE, read_recording, silence
from kortspill.voice.capture.frames import recorded_frames
from kortspill.voice.errors import Fault, VoiceError


@pytest.fixture(autouse=True)
def no_fetched_models(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "models"))


def run(*arguments):
    result = CliRunner().invoke(doctor, arguments, catch_exceptions=False)
    rows = (line.split() for line in result.stdout.splitlines())
    return result, {row[1]: row[0] for row in rows if row and row[0] in list(Status)}


def test_a_machine_where_all_works(room, tmp_path, monkeypatch):
    monkeypatch.setattr(checkup, "LISTEN_S", 1.5)
    talk = record(tmp_path / "talk.wav", *["Hopp i havet", 0.1] * 60)
    with subprocess.Popen(["paplay", "--volume=40000", talk]) as talker:
        result, verdicts = run()
        talker.kill()
    assert verdicts == {
        **dict.fromkeys(["Voice", "Vosk", "Echo", "Speaker", "Microphone"], "ok"),
        **dict.fromkeys(["Piper", "Whisper"], "note"),
    }
    assert result.exit_code == 0


def test_every_fault_is_listed_with_its_remedy(no_sound_card, worker, tmp_path):
    worker("import ctypes; ctypes.cdll.LoadLibrary = lambda name: ctypes.CDLL('absent')")
    result, verdicts = run("--listen", "--save", str(tmp_path / "kept"))
    assert [part for part in verdicts if verdicts[part] == "FAILED"] == [
        "Voice",
        "Speaker",
        "Microphone",
    ]
    assert "sudo apt install espeak-ng" in result.stdout
    assert (result.exit_code, (tmp_path / "kept").exists()) == (1, False)


@pytest.mark.skipif(not checkup.Kind.WHISPER.is_installed, reason="needs the whisper extra")
def test_a_damaged_model_is_to_be_fetched_afresh(no_sound_card, tmp_path):
    (tmp_path / "models/whisper/damaged").mkdir(parents=True)
    result, verdicts = run()
    assert verdicts["Whisper"] == "FAILED"
    assert "kortspill models remove whisper" in result.stdout


@pytest.mark.parametrize(
    ("gain", "status", "word"),
    [(0, "FAILED", "silence"), (0.005, "note", "faint"), (0.5, "ok", "dB"), (9, "note", "distort")],
)
def test_levels(gain, status, word):
    found, text, _ = judge_level(np.clip(sentence("Hopp i havet") * gain, -1, 1))
    assert (found, word in text) == (status, True)


@pytest.mark.parametrize(
    ("system", "word"), [("linux", "apt"), ("darwin", "Nora"), ("win32", "Jon"), ("aix", "NG")]
)
def test_the_remedy_is_for_this_system(system, word):
    assert word in remedy(Fault.NO_VOICE, system)


def reader():
    recordings = (speak(text) for text, _ in words.trial_sentences())
    return lambda: recorded_frames(next(recordings))


def test_the_trial_counts_what_was_heard_and_stores_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    told = []
    run_trial(reader(), ["vosk"], told.append)
    counts = [int(word) for word in told[-1].split() if word.isdigit()]
    assert sum(counts) == 10
    assert counts[0] + counts[1] >= 8
    assert list(tmp_path.iterdir()) == []


def test_kept_recordings_are_labelled_and_overwrite_nothing(tmp_path):
    (tmp_path / "said-0001.txt").write_text("mine")
    run_trial(reader(), [], print, keep_in=tmp_path)
    cases = list(map(json.loads, (tmp_path / "clips.jsonl").read_text("utf-8").splitlines()))
    assert (len(cases), (tmp_path / "said-0001.txt").read_text()) == (10, "mine")
    assert (cases[0]["intent"], cases[0]["slots"]) == ("ask", {"player": "Petter", "rank": "J"})
    for case in cases:
        path = tmp_path / case["file"]
        assert path.with_suffix(".txt").read_text("utf-8").strip() == case["text"]
        assert 0 < len(read_recording(path)) - len(sentence(case["text"])) < RATE


def test_the_trial_gives_up_on_silence():
    with pytest.raises(VoiceError, match="Nobody was heard"):
        run_trial(lambda: recorded_frames(silence(60)), [], print)


def test_each_sentence_to_read_means_something():
    assert all(parse(*trial) != NOTHING for trial in words.trial_sentences())


def test_only_acting_on_a_mishearing_is_wrong():
    yes, no = Yes(), No()
    heard = [Heard("", yes), Heard("", yes, False), Heard("", no, False), Heard("", NOTHING)]
    outcomes = [judge(each, yes) for each in [*heard, Heard("", no)]]
    assert outcomes == ["right", "right, but asks back", "missed", "missed", "wrong"]
