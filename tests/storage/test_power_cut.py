"""A power cut keeps only what was flushed, and may leave any beginning of the rest."""

import os

import pytest

from kortspill.storage import save_format
from kortspill.storage.archive import DiskArchive
from kortspill.storage.save_format import CorruptSave
from tests.tables import AGURK, Talker


@pytest.fixture
def table():
    table = Talker(AGURK, ["Kari", "Åse"], archive=DiskArchive())
    table("laveste")
    yield table
    table.session.archive.saves._current.release()


@pytest.fixture
def save(table, home):
    return home / "saves" / "game-00001.json"


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot flush a folder")
def test_a_move_is_flushed_whole_before_it_replaces_the_save(table, save, monkeypatch):
    before, flushed = save.read_bytes(), []

    def note(descriptor):
        file = os.fstat(descriptor)
        flushed.append((file.st_ino, file.st_size, save.read_bytes() == before))

    monkeypatch.setattr(os, "fsync", note)
    assert table("laveste").events
    file, folder = save.stat(), save.parent.stat()
    assert flushed == [(file.st_ino, file.st_size, True), (folder.st_ino, folder.st_size, False)]


@pytest.mark.parametrize("written", [0, 0.5, 1])
def test_a_draft_left_behind_costs_no_answered_move(table, save, monkeypatch, written):
    def power_cut(descriptor):
        os.ftruncate(descriptor, int(os.fstat(descriptor).st_size * written))
        raise SystemExit

    answered = table.state
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", power_cut)
        with pytest.raises(SystemExit):
            table("laveste")
    table.session.archive.saves._current.release()  # The process is gone, with no last try.
    assert len(files_beside(save)) == 1

    resumed = Talker(archive=DiskArchive(), resume=True)
    assert resumed.state == answered
    assert resumed("laveste").events
    assert save_format.loads(save.read_bytes()).table.actions == resumed.game.actions
    assert files_beside(save) == []


def test_a_save_cut_off_at_any_byte_is_never_taken_for_a_shorter_game(save):
    content = save.read_bytes().rstrip()
    for length in range(len(content)):
        for rest in (b"", bytes(len(content) - length)):
            with pytest.raises(CorruptSave):
                save_format.loads(content[:length] + rest)


def files_beside(save):
    return [path for path in save.parent.iterdir() if path.is_file() and path != save]
