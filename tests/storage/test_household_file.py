"""The household on disk: what it is made from, and what it outlasts."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kortspill.dialogue.mode import Mode
from kortspill.engine.players import Player
from kortspill.service.rooms import room_in
from kortspill.storage.archive import DiskArchive
from kortspill.storage.household import Household, Member, Result
from kortspill.storage.household_file import dumps, loads
from tests.tables import AGURK, Talker

RELEASED = Path(__file__).parent / "released"
WHOLE = (RELEASED / "household-2.json").read_bytes()
TWO = ["Kari", "Åse"]


def talker(*arguments, **options):
    return Talker(*arguments, archive=DiskArchive(), **options)


def store(folder, **files):
    (folder / "saves").mkdir(parents=True)
    names = {"save": "saves/game-00001.json", "settings": "settings.toml"}
    for kind, file in files.items():
        shutil.copy(RELEASED / file, folder / names.get(kind, "household.json"))


def people(public):
    return {each.name: (each.age, each.child) for each in public.household.people}


def win_a_game():
    table = talker(AGURK, TWO, hands=["♠2 ♠3", "♥4 ♥5"], rules={"limit": 5})
    table.finish()
    table.dialogue.close()


@pytest.mark.parametrize("file", sorted(RELEASED.glob("format-*.json")), ids=lambda file: file.stem)
def test_the_people_of_every_released_save_are_the_household(file, home):
    store(home, save=file.name)
    players = map(Player.from_spec, json.loads(file.read_bytes())["players"])
    expected = {each.name: (None, each.child) for each in players if each.is_person}
    table = talker()
    assert people(table.public) == expected
    table.dialogue.close()
    shutil.rmtree(home / "saves")
    assert people(talker().public) == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"settings": "settings-1.toml"}, {"Kari": (None, False), "Åse": (None, True)}),
        ({"settings": "settings-1-with-ages.toml"}, {"Kari": (None, False), "Åse": (7, False)}),
        (
            {"household": "household-1.json", "save": "format-2-vri-atter.json"},
            dict.fromkeys(["Kari", "Anne", "Nora"], (None, False)),
        ),
        (
            {"household": "household-2.json"},
            {"Kari": (40, False), "Ola": (5, True), "Anne": (None, False), "Pappa": (None, False)},
        ),
    ],
)
def test_released_files_give_the_same_household_at_a_terminal_and_in_a_room(files, expected, home):
    store(home, **files)
    store(home / "room", **files)
    assert people(talker().public) == people(talker().public) == expected
    assert people(room_in(home / "room", Mode()).restore().public) == expected


@pytest.mark.parametrize("name", ["household-2.json", "household-2-with-stickers.json"])
def test_the_released_format_is_read_whole_and_written_the_same(name):
    household, is_damaged = loads(stored := (RELEASED / name).read_bytes())
    assert (dumps(household).encode(), is_damaged) == (stored, False)


def test_wins_are_found_in_old_saves_and_outlast_them(home):
    win_a_game()
    (home / "household.json").unlink()
    assert talker().public.household.wins == {"kari": 1}
    shutil.rmtree(home / "saves")
    win_a_game()
    assert talker().public.household.wins == {"kari": 2}


def test_moving_saves_back_undoes_a_reset(home):
    win_a_game()
    talker()("nullstill seirene", "ja")
    assert talker().public.household.wins == {}
    for save in home.glob("saves/until-*/*.json"):
        save.rename(home / "saves" / save.name)
    assert talker().public.household.wins == {"kari": 1}


def test_what_is_written_in_the_settings_holds_until_the_table_is_told_otherwise(home):
    talker(AGURK, ["Kari", "Ola:child"])("Ola er fem år")
    (home / "settings.toml").write_text('players = ["Kari", "Ola"]\n[ages]\nola = 8\n')
    table = talker()
    assert people(table.public)["Ola"] == (8, False)
    table("Ola er ni år")
    assert people(talker().public)["Ola"] == (9, False)


def test_two_terminals_keep_each_others_people():
    first, second = talker(), talker()
    first("vi er Kari og Åse")
    second("vi er Ida og Jon")
    assert people(talker().public).keys() == {"Kari", "Åse", "Ida", "Jon"}


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda text: text[: text.index(b'"name": "Anne"')], {"Kari": 40, "Ola": 5}),
        (
            lambda text: text.replace(b'"Kari", "age', b"\0\xff"),
            {"Ola": 5, "Anne": None, "Pappa": None},
        ),
        (
            lambda text: text.replace(b"40", b"-1"),
            {"Kari": None, "Ola": 5, "Anne": None, "Pappa": None},
        ),
        (lambda text: b'{"format": 1, "names": 5}', {}),
    ],
    ids=["cut", "garbled", "bad-value", "nothing"],
)
def test_of_a_damaged_file_all_that_is_whole_is_kept_and_so_is_a_copy(home, damage, expected):
    home.mkdir()
    (home / "household.json").write_bytes(damaged := damage(WHOLE))
    assert "skadet" in talker().last.say
    table = talker()
    assert {name: age for name, (age, _) in people(table.public).items()} == expected
    assert "skadet" not in table.last.say
    assert (home / "household-damaged-1.json").read_bytes() == damaged


def test_a_newer_file_is_told_of_and_left_as_it_is(home):
    home.mkdir()
    (file := home / "household.json").write_text(stored := '{"format": 99}')
    table = talker(AGURK, TWO)
    assert "household.json" in table.last.say
    assert "Anne" in table("Kari heter Anne").hands
    assert file.read_text() == stored


IDS = st.sampled_from(["kari", "åse", "kari#2"])
MEMBERS = st.builds(
    Member,
    IDS,
    st.sampled_from(["Kari", "Åse Marie", "D'Arcy"]),
    st.none() | st.integers(1, 120),
    st.booleans(),
    st.none() | st.integers(0, 50),
)
LINE_UPS = st.lists(IDS, unique=True).map(tuple)


@given(st.lists(MEMBERS), st.lists(st.builds(Result, st.just(AGURK), LINE_UPS, LINE_UPS)), LINE_UPS)
def test_any_household_is_read_back(members, results, line_up):
    saves = {f"game-{number}.json": result for number, result in enumerate(results)}
    household = Household({each.id: each for each in members}, saves, {"bo"}, (line_up,), line_up)
    assert loads(dumps(household).encode()) == (household, False)


@given(st.integers(20, len(WHOLE)), st.binary(max_size=3))
def test_damage_in_one_place_costs_at_most_two_entries(at, junk):
    whole, _ = loads(WHOLE)
    saved, _ = loads(WHOLE[:at] + junk + WHOLE[at + 3 :])
    assert len(whole.members.items() - saved.members.items()) <= 2
    assert loads(dumps(saved).encode()) == (saved, False)
