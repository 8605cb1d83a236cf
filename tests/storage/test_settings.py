import shutil
import unicodedata
from pathlib import Path

import pytest

from harness.command_line import run
from kortspill.dialogue.mode import Mode
from kortspill.engine.players import Player
from kortspill.storage.archive import DiskArchive
from kortspill.storage.settings import Settings, SettingsFile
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["lf", "crlf"])
def test_the_released_format_is_read_and_comments_outlive_a_change(file, encoding, newline):
    file.write_text(file.read_text(encoding="utf-8"), encoding, newline=newline)
    assert SettingsFile(file).read() == IN_RELEASED
    Talker(AGURK, archive=DiskArchive())("vi spiller til førti")
    assert "# The children's own limit" in file.read_text(encoding="utf-8")
    assert SettingsFile(file).read().rules["agurk"] == {"limit": 40, "ace": "low"}


def test_what_is_said_is_remembered():
    table = Talker(archive=DiskArchive())
    table("vi er Kari og Åse", "mamma er Kari", "snakk saktere", "vi spiller til tjueen")
    table = Talker(AGURK, archive=DiskArchive())
    assert (list(table.last.cards), table.game.rules.limit) == (["Kari", "Åse"], 21)
    assert table.public.speech_speed == 0.85
    assert table.dialogue.situation.nicknames == (("Mamma", "Kari"),)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "reason"),
    [
        ("0.85", "0,8,5", 2, "Write as in volume = 1.5"),
        ("speech_speed =", "speech_speed:", 2, "not a setting, a [heading]"),
        ("0.85", "9", 2, "from 0.5 to 2.0"),
        ("speech_speed", "speach_speed", 2, "not a setting"),
        ("Petter:hard", "Petter:expert", 1, "not a level"),
        ('Mamma = "Kari"', "limit = 21", 5, "move it below [rules.GAME]"),
        ('ace = "low"', "limit = 22", 10, "already exists"),
        ('= "Kari"', "= 3", 5, "nicknames must be"),
        ('nicknames]\nMamma = "Kari"', "former_names]\nPeder = 3", 5, "former_names must be"),
        ("21", '"tjueen"', 9, "limit must be"),
        ("book = 2", "limit = 2", 13, "a house rule must be"),
        ("rules.agurk", "rules.poker", 7, "house rules go under"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_left_in_the_file(file, right, wrong, line, reason):
    file.write_text(file.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    archive = DiskArchive()
    table = Talker(AGURK, archive=archive)
    (mistake,) = archive.settings_file.mistakes
    assert (mistake.line, reason in mistake.reason) == (line, True)
    assert ("ingen av dem" in table.last.say) == (SettingsFile(file).read() == Settings())
    assert f"feil på linje {line} " in table.last.say
    assert table("nei", "laveste").events
    assert wrong in file.read_text(encoding="utf-8")


def test_what_is_not_text_is_named_on_the_command_line(file):
    file.write_bytes(content := b"PK\3\4\0\0\x81")
    result = run(AGURK, stdin="snakk saktere\n")
    assert (result.returncode, file.read_bytes()) == (0, content)
    assert b"settings.toml, line 1: it is not text" in result.stderr


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ('# volume = 9\nplayers = [\n"Kari",\n]\nvolume = 9', [5]),
        ("ages.Ola = 5\nvolume = 1\nages.Per = 0\nx.y.z = 1", [3, 4]),
        ("\nrules = {agurk = {limit = 0}}\n[[ages]]\n[[ages]]", [2, 3]),
        ("[rules.agurk]\n[ages]\nlimit = 5\n[rules.hopp-i-havet]\nlimit = 5", [3, 5]),
        ("".join(f"k{n} = 1\n" for n in range(9000)), [1, 2, 3, 4, 5]),
    ],
    ids=["comment", "dotted", "inline", "out-of-order", "thousands"],
)
def test_the_first_few_mistakes_are_found_in_any_layout(file, text, lines):
    file.write_text(text)
    (settings := SettingsFile(file)).read()
    assert [mistake.line for mistake in settings.mistakes] == lines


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


def test_the_released_ages_and_former_names_are_read():
    settings = SettingsFile(RELEASED.with_name("settings-1-with-ages.toml")).read()
    assert (settings.ages, settings.former_names) == ({"Åse": 7}, {"Petter": "Peder"})


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("0.85", "0,85"),
        ("0.85", ",85  # sakte, ikke “fort”"),
        ("0.85", '"0,85"'),
        ('"Kari"', "“Kari”"),
        ('"Kari"', "«Kari»"),
        ('"Kari"', '"Kari”'),
        ('"low"', "‘Low’"),
        ('"low"', "low"),
        ('= "Kari"', "= kari"),
        (" = ", "\u00a0=\u00a0"),
        ("\n", "\r"),
        ("21", '"21"'),
        ("speech_speed", "Speech speed"),
        ("[nicknames]", "[Nicknames]"),
        ("rules.agurk", "Rules.AGURK"),
        ("hopp-i-havet", "hopp_i_havet"),
        ("limit", "Limit"),
        ("Åse:child", unicodedata.normalize("NFD", "Åse:Child")),
    ],
)
def test_a_file_as_people_type_it_is_read_and_changed_as_a_clean_one(file, clean, typed):
    file.write_bytes(file.read_text(encoding="utf-8").replace(clean, typed).encode())
    stored = SettingsFile(file)
    settings = stored.read()
    assert (settings, stored.mistakes) == (IN_RELEASED, [])
    settings.speech_speed, settings.nicknames["Pappa"] = 1.5, "Petter"
    settings.rules["agurk"] = {"limit": 40}
    stored.write(settings)
    assert (stored.read(), stored.mistakes) == (settings, [])
    assert file.read_text(encoding="utf-8").casefold().count("limit =") == 1


@pytest.mark.parametrize(
    "text",
    [
        "[ages]\nkari = 40\nåse = 5",
        unicodedata.normalize("NFD", "[Ages]\nKARI = 40\nÅSE = 5"),
        '[younger_than]\n"åse" = ["KARI"]',
    ],
)
def test_a_name_matches_in_any_case_and_form(file, text):
    file.write_text(text, encoding="utf-8")
    table = Talker(AGURK, ["Kari", "Åse"], archive=DiskArchive(), rules={"first": "youngest"})
    assert table.last.turn == "Åse"
    table("Åse er seks år", "nei", "Åse heter Anne")
    settings = SettingsFile(file).read()
    years = Talker(archive=DiskArchive()).session.household.named("Anne").age
    assert (years, "Åse" in {**settings.ages, **settings.younger_than}) == (
        6,
        False,
    )


@pytest.mark.parametrize("heading", ["[ages]\nOla = 5", "[rules.agurk]", "[nicknames]"])
def test_a_setting_below_a_heading_is_taken_as_meant(file, heading):
    file.write_text(f"volume = 1.2\n{heading}\nvolume = 2\n")
    stored = SettingsFile(file)
    settings = stored.read()
    assert (settings.volume, "volume" in settings.ages, stored.mistakes) == (2, False, [])
    settings.volume = 3
    stored.write(settings)
    assert stored.read() == settings
