import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.command_line import TWO, FrontEnd, objects, run
from harness.player import next_utterance
from kortspill.dialogue.mode import Mode
from kortspill.storage import save_format
from kortspill.storage.archive import DiskArchive
from kortspill.storage.save_format import CorruptSave, NewerSave
from tests.tables import AGURK, FISH, Talker

RELEASED = Path(__file__).parent / "released"
PLAYERS = ["Kari", "Åse:child", "Petter:normal"]


def talker(*arguments, **options):
    return Talker(*arguments, archive=DiskArchive(), **options)


def play_on(table, turns):
    for _ in range(turns):
        if not table.last.over:
            table(next_utterance(vars(table.last)))


def reopened(table, **options):
    table.dialogue.close()
    return talker(**options)


def saves(home):
    return {file.name: file.read_bytes() for file in (home / "saves").glob("*.json")}


@settings(max_examples=25)
@given(st.sampled_from([FISH, AGURK]), st.integers(0, 10**6), st.integers(0, 60), st.booleans())
def test_a_save_replays_to_the_same_game(game, seed, turns, quick):
    table = Talker(game, PLAYERS, seed=seed, quick=quick)
    play_on(table, turns)
    text = save_format.Writer().dumps(table.dialogue.saved)
    loaded = save_format.loads(text.encode())
    assert loaded.table.actions == table.game.actions
    assert save_format.Writer().dumps(loaded) == text


JUNK = st.recursive(
    st.none()
    | st.integers(-2, 9)
    | st.text(max_size=4)
    | st.sampled_from(["deal", "draw", "ask 9 J", "♠2"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["hand", "x"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_save_opens_or_is_called_corrupt(data):
    fields = json.loads(
        data.draw(st.sampled_from(sorted(RELEASED.glob("format-*.json")))).read_bytes()
    )
    fields[data.draw(st.sampled_from(sorted(fields)))] = data.draw(JUNK)
    try:
        saved = save_format.loads(json.dumps(fields).encode())
    except (CorruptSave, NewerSave):
        return
    assert len(saved.table.board.scores) == len(saved.table.players)


@pytest.mark.parametrize("file", sorted(RELEASED.glob("format-*.json")), ids=lambda file: file.stem)
def test_every_released_format_opens_whole(file, home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(file, home / "saves" / "game-00001.json")
    expected = json.loads(file.with_suffix(".state").read_bytes())
    assert expected.items() <= talker(resume=True).state.items()


def test_a_released_household_and_an_undone_move_open(home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(RELEASED / "format-2-vri-atter.json", home / "saves" / "game-00001.json")
    shutil.copy(RELEASED / "household-1.json", home / "household.json")
    table = talker(resume=True)
    assert table.session.household.id_of("Anne") == "åse"
    assert table("gjør om").turn == "Anne"


@pytest.mark.parametrize("game", [FISH, AGURK])
def test_a_resumed_game_gives_the_replies_of_an_unbroken_one(game):
    adults = ["Kari", "Åse", "Petter:normal"]  # With a child, the remarks differ every evening.
    unbroken, broken = Talker(game, adults, quick=True), talker(game, adults, quick=True)
    for table in (unbroken, broken):
        play_on(table, 3)
    resumed = reopened(broken, resume=True)
    for table in (unbroken, resumed):
        table.finish()
        table("ja")
    assert resumed.replies[1:] == unbroken.replies[4:]


def test_a_bare_start_offers_to_go_on_and_undo_survives():
    table = talker(AGURK, PLAYERS)
    before = table.state
    after = table("laveste") and table.state
    table = reopened(table)
    assert table.last.say.endswith("Vil dere fortsette?")
    assert (table("ja").say.startswith("Vi fortsetter med Agurk."), table.state) == (True, after)
    assert (table("angre") and table.state) == before


def test_a_new_game_keeps_the_old_one():
    table = talker(AGURK, PLAYERS)
    unfinished = table("laveste") and table.state
    table("spill hopp i havet", "ja")
    assert (table("fortsett det forrige spillet") and table.state) == unfinished


def test_the_tally_runs_across_games_and_follows_undo():
    for _ in range(2):
        table = talker(
            AGURK, ["Kari", "Åse"], hands=["♠2 ♠3", "♥4 ♥5"], rules={"limit": 5}, seed=None
        )
        table("to", "fire", "fem", "tre")
        table.dialogue.close()
    assert "Seire så langt: Kari to." in table.last.say
    table = talker(resume=True, seed=None)
    assert table("angre", "hvem har vunnet mest?").say == "Kari har vunnet mest, én gang."


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_two_hundred_kills_lose_no_answered_move():
    command = [sys.executable, "-m", "tests.storage.kills", "200"]
    lives = subprocess.check_output(command, cwd=Path(__file__).parents[2]).splitlines()
    assert len(lives) == 200
    answered = 0
    for first, last in map(bytes.split, lives):
        assert int(first) > answered
        answered = int(last)
    assert len(talker(resume=True, mode=Mode(for_program=True)).game.actions) >= answered


def test_two_terminals_on_one_save(home):
    with FrontEnd(AGURK, *TWO) as first:
        first("laveste")
        ((name, content),) = saves(home).items()
        with FrontEnd("--resume") as second:
            assert "et annet vindu" in second.last["say"]
            assert second.last["hands"] == first.last["hands"]
            assert second("laveste")["events"]
        assert (saves(home)[name], len(saves(home))) == (content, 2)
        assert first("laveste")["events"]


@pytest.mark.parametrize(
    ("damage", "explanation"),
    [
        (lambda content: content[:200], "skadet"),
        (lambda content: b"\x00\xff" * 50, "skadet"),
        (lambda content: content.replace(b'"deal"', b'"draw"'), "skadet"),
        (lambda content: content.replace(b'"format": 3', b'"format": 4'), "nyere utgave"),
    ],
    ids=["cut", "binary", "illegal", "newer"],
)
def test_an_unreadable_save_is_explained_and_kept(home, damage, explanation):
    talker(AGURK, PLAYERS).dialogue.close()
    file = home / "saves" / "game-00001.json"
    file.write_bytes(damaged := damage(file.read_bytes()))
    table = talker(resume=True)
    assert (explanation in table.last.say, str(file) in table.last.say) == (True, True)
    assert table("agurk", "ja", "laveste").events
    assert file.read_bytes() == damaged


def test_a_full_disk_is_said_once_and_costs_neither_game_nor_save(home):
    resource = pytest.importorskip("resource")
    objects(run(AGURK, *TWO, "--json", "--seed", 1))
    before = saves(home)

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    replies = objects(run("--resume", "--json", stdin="laveste\nlaveste\n", preexec_fn=no_room))
    assert sum("Disken er full" in reply["say"] for reply in replies) == 1
    assert (bool(replies[-1]["events"]), saves(home)) == (True, before)


def test_a_read_only_disk_is_said_once_until_it_mends(home):
    # A file where the folder should be stops root too, which permissions do not.
    home.write_text("")
    table = talker(AGURK, PLAYERS)
    assert "uten å lagre" in table.last.say
    assert "lagre" not in table("laveste").say
    home.unlink()
    assert "lagret igjen" in table("laveste").say
    assert reopened(table, resume=True).state == table.state


def test_nothing_to_resume_is_said():
    result = run("--resume", "--json")
    assert (result.returncode, b"no saved game" in result.stderr) == (1, True)


def test_a_half_said_question_survives():
    table = talker(FISH, PLAYERS, hands=["♠2 ♠3 ♠4", "♥2 ♥5 ♥6", "♦7 ♦8 ♦9"], quick=True)
    table("har du toere?")
    assert reopened(table, resume=True)("Åse").events[0]["got"] == 1


def test_deals_that_nobody_played_do_not_hide_an_unfinished_game():
    table = talker(AGURK, PLAYERS)
    unfinished = table("laveste") and table.state
    for _ in range(2):
        table.dialogue.close()
        table = talker(FISH, PLAYERS)
    assert (table("fortsett det forrige spillet") and table.state) == unfinished
    assert reopened(table, game=AGURK, resume=True).state == unfinished


@pytest.mark.parametrize("leaving", [(), ("avslutt", "ja")], ids=["closed", "quit"])
def test_taking_a_game_up_again_ends_its_pause(leaving):
    table = talker(AGURK, PLAYERS)
    before = table("laveste", "pause", *leaving) and table.state
    table = reopened(table)
    assert table.last.say.endswith("Vil dere fortsette?")
    assert (table("ja") and table.state) == before
    assert table("laveste").events


def test_games_that_were_put_away_can_be_moved_back_without_replacing_any(home):
    table = talker(AGURK, ["Kari", "Petter:easy"], rules={"hand": 2, "rounds": 1})
    table.finish()
    table("nullstill seirene", "ja", "spill agurk", "legg det laveste")
    names = [path.name for path in home.glob("saves/**/*.json")]
    assert len(set(names)) == len(names) == 2
