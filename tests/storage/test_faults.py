"""A damaged save, a clock that is set back and a disk that fills cost no game in silence."""

import asyncio
import os
import signal
import time
from contextlib import AsyncExitStack, contextmanager

import pytest

from harness.command_line import TWO, FrontEnd
from kortspill.dialogue.mode import Mode
from kortspill.service.activity import ANSWERED, Activity
from kortspill.service.room import Room
from kortspill.service.rooms import Rooms, room_in
from kortspill.storage.archive import DiskArchive
from tests.tables import AGURK, FISH, Talker

resource = pytest.importorskip("resource")
PLAYERS = ["Kari", "Petter:easy"]
A_YEAR_S = 365 * 24 * 3600
MOVE = "legg det laveste"


def talker(*arguments, **options):
    return Talker(*arguments, archive=DiskArchive(), **options)


def left_after_a_move(seed):
    table = talker(AGURK, PLAYERS, seed=seed)
    table(MOVE)
    table.dialogue.close()
    return table.state


def limit_files(pid, size):
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@contextmanager
def full_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def set_ahead(*paths):
    """As they lie once the clock has been set back."""
    for path in paths:
        ahead = path.stat().st_mtime_ns + A_YEAR_S * 10**9
        os.utime(path, ns=(ahead, ahead))


@pytest.mark.parametrize(
    ("opening", "lines"),
    [
        ({"game": AGURK, "resume": True}, []),
        ({}, ["fortsett"]),
        ({}, ["fortsett det forrige spillet"]),
        ({"game": FISH, "players": PLAYERS}, ["fortsett det forrige spillet"]),
    ],
    ids=str,
)
def test_an_older_game_is_not_opened_in_silence(home, opening, lines):
    older, _ = left_after_a_move(1), left_after_a_move(2)
    (home / "saves" / "game-00002.json").write_text("{")
    table = talker(**opening)
    say = table(*lines).say
    assert (say.count("skadet"), "et eldre spill" in say, table.state) == (1, True, older)


def test_a_damaged_save_that_is_older_goes_unmentioned(home):
    left_after_a_move(1)
    (home / "saves" / "game-00001.json").write_text("{")
    latest = left_after_a_move(2)
    table = talker(AGURK, resume=True)
    assert ("skadet" in table.last.say, table.state) == (False, latest)


def test_a_room_says_that_it_opens_an_older_game(home):
    left_after_a_move(1), left_after_a_move(2)
    (home / "saves" / "game-00002.json").write_text("{")
    room = room_in(home, Mode())
    room.restore()
    response = room.dialogue.read("fortsett")
    say = " ".join(line.text.spoken for line in response.aloud.lines)
    assert (say.count("skadet"), "et eldre spill" in say) == (1, True)


def test_the_order_of_saves_outlasts_a_clock_that_is_set_back(home):
    first = left_after_a_move(1)
    set_ahead(*home.glob("saves/*.json"))
    second, third = left_after_a_move(2), left_after_a_move(3)
    table = talker(resume=True)
    assert table.state == third
    for earlier in (second, first):
        assert (table("fortsett det forrige spillet") and table.state) == earlier
    table(MOVE)
    table.dialogue.close()
    assert talker(resume=True).state == table.state


def test_each_reset_of_the_tally_gets_a_folder_that_sorts_last(home):
    (home / "saves" / "until-2999-01-01-000000").mkdir(parents=True)
    table = talker(AGURK, PLAYERS, rules={"hand": 2, "rounds": 1})
    table.finish()
    table("nullstill seirene", "ja")
    assert [*max(home.glob("saves/until-*")).glob("*.json")]


def test_a_room_that_answered_before_the_clock_was_set_back_is_not_playing(home):
    home.mkdir()
    (home / ANSWERED).touch()
    assert Activity(home).is_playing
    os.utime(home / ANSWERED, (time.time() + A_YEAR_S,) * 2)
    assert not Activity(home).is_playing


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
@pytest.mark.parametrize("stop", ["end of input", "SIGINT", "SIGTERM", "SIGHUP"])
def test_there_is_a_last_try_however_the_program_is_stopped(stop):
    with FrontEnd(AGURK, *TWO, "--seed", 1) as game:
        limit_files(game.process.pid, 10)
        assert "Disken er full" in game(MOVE)["say"]
        hands = game("snakk saktere") and game(MOVE)["hands"]
        limit_files(game.process.pid, resource.RLIM_INFINITY)
        if stop == "end of input":
            game.process.stdin.close()
            game.process.stdin = None
        else:
            game.process.send_signal(getattr(signal, stop))
        game.process.wait(60)
    table = talker(resume=True)
    assert (table.last.hands, table.public.speech_speed < 1) == (hands, True)


@pytest.mark.parametrize("is_freed", [True, False])
def test_the_goodbye_tells_whether_it_is_saved(is_freed):
    table = talker(AGURK, PLAYERS)
    with full_disk():
        table(MOVE, "avslutt")
        is_freed or table("ja")
    say = (table("ja") if is_freed else table.last).say
    assert ("Spillet er lagret" in say, "ikke lagret" in say) == (is_freed, not is_freed)


def test_a_game_that_could_not_be_written_outlasts_the_next(home):
    table = talker(AGURK, PLAYERS)
    with full_disk():
        first = table(MOVE, MOVE) and table.state
        second = table("nytt spill", "ja", MOVE) and table.state
        assert (table("fortsett det forrige spillet") and table.state) == first
        first = table(MOVE) and table.state
        third = table("nytt spill", "ja", MOVE) and table.state
    table.dialogue.close()
    table = talker(resume=True)
    assert table.state == third
    for earlier in (first, second):
        assert (table("fortsett det forrige spillet") and table.state) == earlier
    assert len([*home.glob("saves/*.json")]) == 3


def test_a_game_without_a_file_is_found_as_the_disk_mends(home):
    home.write_text("")
    table = talker(AGURK, PLAYERS)
    first = table(MOVE) and table.state
    table("spill hopp i havet", "ja")
    home.unlink()
    assert (table("fortsett det forrige spillet") and table.state) == first


def test_a_win_counts_before_it_can_be_written(home):
    home.write_text("")
    table = talker(AGURK, PLAYERS, rules={"hand": 3, "rounds": 1})
    table.finish()
    assert table("spill hopp i havet").sea
    assert "én gang" in table("hvem har vunnet mest?").say


def test_a_move_is_saved_though_the_same_line_starts_another_game():
    table = talker(AGURK, PLAYERS, rules={"hand": 3, "rounds": 1})
    table(MOVE, MOVE, f"{MOVE}. Spill hopp i havet.")
    assert [bool(game.winners) for _, game in table.session.archive.saves.others()] == [True]


@pytest.mark.parametrize("how", ["stop", "make way", "reopen"])
def test_a_room_has_a_last_try(home, how):
    async def evening():
        async with AsyncExitStack() as stack:
            rooms = Rooms(home, 1, Mode())
            stack.push_async_callback(rooms.close) if how != "make way" else None
            await rooms.run("a", lambda room: room.dialogue.read("spill agurk"))
            with full_disk():
                response = await rooms.run("a", lambda room: room.dialogue.read(MOVE))
                if how == "reopen":
                    await rooms.run("a", Room.restore)
            if how == "make way":
                await rooms.run("b", Room.restore)
        return response.public.board

    board = asyncio.run(evening())
    assert room_in(home / "a", Mode()).restore().public.board == board
