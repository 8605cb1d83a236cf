"""The limits on a voice, and the file of one that is kept."""

import shutil
import sys
from collections import Counter
from pathlib import Path, PurePosixPath

import pytest
import yaml
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from kortspill.storage import voice_files, voices
from kortspill.storage.archive import DiskArchive
from kortspill.storage.voices import Voice
from kortspill.utterance import Example
from tests.voices import example

RELEASED = Path(__file__).parent / "released" / "voice-1.json"
CONFIG = Path(__file__).parents[2] / "config.yaml"


def notices(archive):
    return [each.kind for each in archive.take_notices()]


@seed(1)
@settings(max_examples=60, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["ja", "ess"]), st.booleans()), max_size=30))
def test_three_recited_examples_stay_and_otherwise_the_newest(said):
    voice, added = Voice(), [(example(word), is_recited) for word, is_recited in said]
    for each, is_recited in added:
        voice.add([each], is_recited=is_recited)
    for word in ("ja", "ess"):
        own = [pair for pair in added if pair[0].word == word]
        safe = [each for each, is_recited in own if is_recited][-3:]
        newest = [each for each, _ in own if each not in safe][len(safe) - 6 :]
        assert {each for each in voice.examples if each.word == word} == {*safe, *newest}
    assert voice_files.loads(voice_files.dumps(voice).encode()).learned == voice.learned


def test_the_largest_voice_fits_its_file_and_keeps_the_recited_words():
    voice = Voice()
    voice.add([example("ja")], is_recited=True)
    words = [chr(0x1F600 + n) * voices.LONGEST_WORD for n in range(70)]
    voice.add(Example(word, bytes(voices.MOST_BYTES)) for word in words for _ in range(7))
    voice.add([Example("ess", bytes(voices.MOST_BYTES + 1))])
    counts = Counter(each.word for each in voice.examples)
    assert counts == {"ja": 1, **dict.fromkeys(words[-63:], 6)}
    assert len(voice_files.dumps(voice).encode()) * 64 / 63 < voice_files.LARGEST_FILE


@pytest.fixture
def path(tmp_path):
    path = DiskArchive(tmp_path).voices.path_of("kari")
    path.parent.mkdir()
    return Path(shutil.copy(RELEASED, path))


def test_format_1_opens_whole(tmp_path, path):
    voice = DiskArchive(tmp_path).voices.of("kari")
    assert path.name == "a7f943105a5d666729615c78.json"
    assert [(e.example.word, e.is_recited, e.example.features) for e in voice.learned] == [
        ("åtte", True, b"\x01\x02\x03"),
        ("ja", False, b"\xff\x00"),
    ]
    assert voice_files.dumps(voice) == RELEASED.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe\x00",
        b"[" * 100_000,
        RELEASED.read_bytes()[:60],
        b'{"format": "1"}',
        b'{"format": 1, "examples": [{"word": 1, "features": "", "recited": true}]}',
        b'{"format": 1, "examples": [{"word": "\\ud800", "features": "", "recited": true}]}',
        b'{"format": 1, "examples": [{"word": "ja", "features": "?", "recited": true}]}',
    ],
    ids=range(8),
)
def test_a_damaged_file_costs_only_the_learning(tmp_path, path, content):
    path.write_bytes(content)
    archive = DiskArchive(tmp_path)
    assert archive.voices.of("kari").examples == ()
    assert notices(archive) == ["voice_damaged"]
    archive.voices.of("kari").add([new := example("ja")])
    archive.leave_game()
    assert DiskArchive(tmp_path).voices.of("kari").examples == (new,)


def test_a_newer_file_is_left_alone(tmp_path, path):
    path.write_text(content := '{"format": 2}')
    archive = DiskArchive(tmp_path)
    archive.voices.of("kari").add([example("ja")])
    archive.leave_game()
    assert (notices(archive), path.read_text()) == (["voice_unreadable"], content)


def test_what_another_terminal_deleted_is_not_written_again(tmp_path, path):
    archive = DiskArchive(tmp_path)
    archive.voices.of("kari").add([example("ja")])
    DiskArchive(tmp_path).voices.forget("kari")
    archive.leave_game()
    assert not path.exists()


def test_a_voice_that_cannot_be_stored_is_not_called_kept(tmp_path):
    (tmp_path / "voices").touch()
    archive = DiskArchive(tmp_path)
    assert not archive.voices.keep("kari")
    assert notices(archive) == ["voice_not_stored"]


def test_the_file_is_for_its_owner_only(tmp_path):
    stored = DiskArchive(tmp_path).voices
    stored.keep("kari")
    assert sys.platform == "win32" or stored.path_of("kari").stat().st_mode & 0o777 == 0o600


def test_the_add_ons_backup_leaves_the_folder_out():
    # The Supervisor matches each pattern against the full path, and skips a folder that fits.
    room = Path("/data/addons/data/kortspill/rooms/1f")
    folder = PurePosixPath(DiskArchive(room).voices.path_of("kari").parent.as_posix())
    patterns = yaml.safe_load(CONFIG.read_bytes())["backup_exclude"]
    assert any(map(folder.match, patterns))
    assert not any(map(folder.with_name("saves").match, patterns))
