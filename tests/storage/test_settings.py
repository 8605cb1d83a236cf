import shutil
from pathlib import Path

import pytest

from kortspill.dialogue.mode import Mode
from kortspill.engine.players import Player
from kortspill.storage.archive import DiskArchive
from kortspill.storage.settings import Settings, SettingsFile
from tests.command_line import run
from tests.tables import AGURK, Talker

RELEASED = Path(__file__).parent / "released" / "settings-1.toml"
IN_RELEASED = Settings(
    players=list(map(Player.from_spec, ["Kari", "Åse:child", "Petter:hard"])),
    speech_speed=0.85,
    nicknames={"Mamma": "Kari"},
    rules={"agurk": {"limit": 21, "ace": "low"}, "hopp-i-havet": {"book": 2}},
)


@pytest.fixture
def file(home):
    home.mkdir()
    return Path(shutil.copy(RELEASED, home / "settings.toml"))


@pytest.mark.parametrize(
    "resave",
    [lambda text: text.encode(), lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")],
    ids=["as-written", "notepad"],
)
def test_the_released_format_is_read_and_comments_outlive_a_change(file, resave):
    file.write_bytes(resave(file.read_text(encoding="utf-8")))
    assert SettingsFile(file).read() == IN_RELEASED
    Talker(AGURK, archive=DiskArchive())("vi spiller til førti")
    assert "# The children's own limit" in file.read_text(encoding="utf-8")
    assert SettingsFile(file).read().rules["agurk"] == {"limit": 40, "ace": "low"}


def test_what_is_said_is_remembered():
    table = Talker(archive=DiskArchive())
    table("vi er Kari og Åse", "mamma er Kari", "snakk saktere", "vi spiller til tjueen")
    table = Talker(AGURK, archive=DiskArchive())
    assert (list(table.last.cards), table.room.table.rules.limit) == (["Kari", "Åse"], 21)
    assert table.scene.speech_speed == 0.85
    assert table.dialogue.situation.nicknames == (("Mamma", "Kari"),)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "reason"),
    [
        ("0.85", "0,85", 2, "Expected newline"),
        ("0.85", "9", 2, "from 0.5 to 2.0"),
        ("speech_speed", "speach_speed", 2, "not a setting"),
        ("Petter:hard", "Petter:expert", 1, "not a level"),
        ('= "Kari"', "= 3", 5, "nicknames must be"),
        ("21", '"tjueen"', 9, "limit must be"),
        ("book = 2", "limit = 2", 13, "a house rule must be"),
        ("rules.agurk", "rules.poker", 7, "house rules go under"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_left_in_the_file(file, right, wrong, line, reason):
    file.write_text(file.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    archive = DiskArchive()
    table = Talker(AGURK, archive=archive)
    ((found_line, found_reason),) = (vars(m).values() for m in archive.settings_file.mistakes)
    assert (found_line, reason in found_reason) == (line, True)
    assert f"feil på linje {line} " in table.last.say
    assert table("nei", "laveste").events
    assert wrong in file.read_text(encoding="utf-8")


def test_another_encoding_is_named_on_the_command_line(file):
    file.write_bytes(content := file.read_text(encoding="utf-8").encode("cp1252"))
    result = run(AGURK, stdin="snakk saktere\n")
    assert (result.returncode, file.read_bytes()) == (0, content)
    assert b"settings.toml, line 1: not UTF-8" in result.stderr


def test_dotted_keys_survive_a_change(file):
    file.write_text(
        'rules.agurk.limit = 21 # ours\nspeech_speed = 0.7\nplayers = ["Kari", "Ola"]\n'
    )
    Talker(archive=DiskArchive())("vi spiller med par")
    settings = SettingsFile(file).read()
    assert (settings.speech_speed, len(settings.players), len(settings.rules)) == (0.7, 2, 2)
    assert "# ours" in file.read_text()


def test_rules_that_depend_on_each_other_are_read_back(file):
    file.write_text("[rules.agurk]\nhand = 30\ndecks = 2\n")
    assert SettingsFile(file).read().rules == {"agurk": {"hand": 30, "decks": 2}}


def test_child_mode_for_a_run_leaves_the_stored_seats_alone(file):
    Talker(archive=DiskArchive(), mode=Mode(child=True))("Per vil være med")
    assert [player.child for player in SettingsFile(file).read().players] == [
        False,
        True,
        False,
        False,
    ]
