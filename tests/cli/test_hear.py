import numpy as np
import pytest
import soundfile

from harness.command_line import objects, run
from harness.speech import other_talk, record, speak
from kortspill.voice.audio import RATE
from tests.tables import FISH

AT_A_TABLE = ["--game", FISH, "-p", "Kari", "-p", "Petter", "--engine", "vosk"]


def test_hear_reads_each_file_and_names_one_that_it_cannot(tmp_path):
    question, junk = tmp_path / "question.wav", tmp_path / "junk.wav"
    record(question, "Petter, har du noen knekter?")
    junk.write_text("not sound")
    result = run("hear", *AT_A_TABLE, junk, question)
    assert (result.returncode, "junk.wav" in result.stderr.decode()) == (1, True)
    result.returncode = 0
    (command,) = objects(result)
    assert (command["intent"], command["slots"]) == ("ask", {"player": "Petter", "rank": "J"})


def test_a_recording_too_long_for_one_utterance_is_not_taken_for_silence(tmp_path):
    soundfile.write(path := tmp_path / "long.wav", np.zeros(31 * RATE), RATE)
    result = run("hear", *AT_A_TABLE, path)
    assert (result.returncode, result.stdout) == (1, b"")
    assert b"longer than 30 seconds" in result.stderr


def test_live_tells_each_utterance_and_when_it_was_passed_on(tmp_path):
    said = np.append(other_talk(2), speak("Petter, har du noen knekter?", 1, "Nei, konger."))
    soundfile.write(path := tmp_path / "table.flac", said, RATE)
    heard = objects(run("hear", "--live", *AT_A_TABLE, path))
    first, second = (each for each in heard if each["intent"] != "none")
    assert {*first} == {"file", "text", "intent", "slots", "sure", "ms", "at", "corrects"}
    assert (first["slots"], first["corrects"]) == ({"player": "Petter", "rank": "J"}, False)
    assert (second["slots"], second["corrects"]) == ({"player": "Petter", "rank": "K"}, True)
    assert 4 < first["at"] < 5.2 < second["at"] <= len(said) / RATE


def test_sentences_gives_the_line_and_how_it_is_read(tmp_path):
    (listed := tmp_path / "list.txt").write_text("God morgen\nHopp i havet!\n", "utf-8")
    files = [record(tmp_path / f"{n}.wav", text) for n, text in enumerate(["Hopp i havet", "Morn"])]
    heard = objects(run("hear", "--sentences", listed, *AT_A_TABLE, *files))
    assert [each["text"] for each in heard] == ["Hopp i havet!", "God morgen"]
    assert heard[0]["intent"] == "go_fish"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--sentences", "missing.txt"], 1, "missing.txt as a list of sentences: No such file"),
        (["--sentences", "."], 1, "as a list of sentences: Is a directory"),
        (["--sentences", "list.txt", "--live"], 2, "cannot be used with --live"),
        (["--live"], 1, "junk.wav: not a whole WAV"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, arguments, status, cause):
    (tmp_path / "junk.wav").write_text("not sound")
    result = run("hear", "--engine", "vosk", *arguments, tmp_path / "junk.wav")
    assert (result.returncode, cause in result.stderr.decode()) == (status, True)


@pytest.fixture
def examples(tmp_path):
    """A child's «Petter», in files as people save them."""
    (folder := tmp_path / "examples").mkdir()
    texts = {"a.txt": b"Petter\n", "B.TXT": "petter.\r\n\r\n".encode("utf-16"), "c.txt": b"PETTER"}
    for (name, text), said in zip(texts.items(), ["Betta.", "Betta!", "Betta?"], strict=True):
        (folder / name).write_bytes(text)
        record(folder / f"{name[0].lower()}.wav", said, pause_s=0.5)
    (folder / "clips.jsonl").touch()
    return folder


def test_examples_teach_a_voice_and_nothing_is_stored(tmp_path, examples):
    (listed := tmp_path / "list.txt").write_text("Petter\nBetta\n", "utf-8")
    said, files = (
        record(tmp_path / "said.wav", "Betta."),
        {*tmp_path.rglob("*"), tmp_path / "said.wav"},
    )
    for mode in ["--live"], ["--sentences", listed]:
        [before], [after] = (
            objects(run("hear", *mode, *more, *AT_A_TABLE, said))
            for more in ([], ["--examples", examples])
        )
        assert (before["slots"], before["sure"]) != ({"player": "Petter"}, True)
        assert (after["slots"], after["sure"]) == ({"player": "Petter"}, True)
    assert {each for each in tmp_path.rglob("*") if each.is_file()} <= files


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / "a.txt").unlink(), "a.wav has no a.txt"),
        (lambda folder: (folder / "a.txt").write_text(" \n"), "a.txt must have words"),
        (lambda folder: (folder / "a.txt").write_text("ja " * 2000), "larger than"),
        (lambda folder: (folder / "a.wav").write_text("no sound"), "a.wav: not a whole"),
        (lambda folder: [each.unlink() for each in folder.glob("*.wav")], "has 0 recordings"),
        (lambda folder: folder.rename(folder.with_name("gone")), "No such file"),
    ],
)
def test_bad_examples_are_refused_with_the_cause(examples, spoil, cause):
    spoil(examples)
    result = run("hear", "--examples", examples, *AT_A_TABLE, "unread.wav")
    assert (result.returncode, result.stdout) == (1, b"")
    assert cause in result.stderr.decode()
