import subprocess
import sys
import unicodedata

import pytest

import kortspill
from harness.command_line import KORTSPILL, TWO, FrontEnd, objects, run
from harness.player import next_utterance
from tests.decks import stacked
from tests.tables import AGURK, FISH

DECK = " ".join(map(str, stacked("♠J ♥J ♦4 ♣9 ♥2 ♠8 ♠A", "♦J ♣J ♠3 ♠5 ♠6 ♥8 ♥K")))
C_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
FIELDS = {
    "rounds",
    "title",
    "game",
    "rules",
    "away",
    "say",
    "private",
    "events",
    "turn",
    "question",
    "hands",
    "cards",
    "scores",
    "sea",
    "pile",
    "stock",
    "practice",
    "over",
    "winners",
}


@pytest.fixture
def deck(tmp_path):
    file = tmp_path / "blåbær.txt"
    file.write_text(DECK + "\n", encoding="utf-8")
    return file


@pytest.mark.parametrize("game", [FISH, AGURK])
def test_a_front_end_plays_a_whole_game_and_starts_another(game):
    with FrontEnd(game, "-p", "Kari", "-p", "Åse", "-p", "Petter:normal", "--seed", 4) as table:
        while not table.last["over"]:
            reply = table(next_utterance(table.last))
            assert set(reply) == FIELDS
            assert set(reply["private"]) <= set(reply["hands"]) == {"Kari", "Åse"}
        assert reply["events"][-1] == {"type": "over", "winners": reply["winners"]}
        assert table("nytt spill")["events"][0]["type"] == "deal"


def test_one_object_for_each_line_whatever_it_holds(deck):
    lines = [b"", b"fint v\xc3\xa6r", b"x" * 100_000, b"\x00\xff\xfe\x1b[2J", b"har du knekter?"]
    replies = objects(run(FISH, *TWO, "--json", "--deck", deck, stdin=b"\n".join(lines)))
    assert [bool(reply["say"]) for reply in replies] == [True, False, False, True, False, True]
    assert replies[0]["events"] == [{"type": "deal", "dealer": "Petter"}]
    assert replies[-1]["scores"] == {"Kari": 1, "Petter": 0}


QUESTION = "Petter, har du åttere?"


@pytest.mark.parametrize(
    ("content", "env"),
    [
        (QUESTION.encode("utf-8-sig") + b"\r\n", {}),
        (unicodedata.normalize("NFD", QUESTION).encode(), {}),
        (QUESTION.encode("cp1252"), {"PYTHONIOENCODING": "cp1252"}),
        (QUESTION.encode(), C_LOCALE),
    ],
    ids=["bom-crlf", "decomposed", "windows-1252", "c-locale"],
)
def test_piped_play_is_plain_and_reads_the_same_in_any_encoding(deck, content, env):
    result = run(FISH, *TWO, "--deck", deck, stdin=content, env=env)
    output = result.stdout.decode(env.get("PYTHONIOENCODING", "utf-8"))
    assert (result.returncode, "en åtter" in output.splitlines()[1]) == (0, True)
    assert not set(output) & set("\x1b♠♥♦♣")


def test_names_with_norwegian_letters_survive_the_c_locale():
    (command,) = objects(run("parse", "--game", FISH, "-p", "Åse", "Åse, åttere?", env=C_LOCALE))
    assert command == {
        "text": "Åse, åttere?",
        "intent": "ask",
        "slots": {"player": "Åse", "rank": "8"},
    }


def test_the_arena_takes_norwegian_names_in_the_c_locale():
    arguments = ["arena", AGURK, "-p", "Åse:easy", "-p", "Per:easy", "--games", 1, "--json"]
    assert list(objects(run(*arguments, env=C_LOCALE))[0]["share"]) == ["Åse", "Per"]


def test_a_game_may_be_spelled_with_a_capital():
    assert objects(run("Agurk", *TWO, "--json"))[0]["sea"] is None


@pytest.mark.parametrize(
    "arguments", [[AGURK, "--deck"], [AGURK, "--audio-out"], ["hear", "--engine", "vosk"]]
)
def test_a_file_name_in_an_error_is_never_a_terminal_code(arguments):
    message = run(*arguments, "nowhere/\x1b]0;title\x07").stderr
    assert (b"title" in message, set(message) & set(b"\x1b\x07")) == (True, set())


def test_parse_reads_each_line():
    commands = objects(run("parse", "--game", AGURK, stdin="spar sju\n\nfint vær\n"))
    assert [(each["intent"], each["slots"]) for each in commands] == [
        ("play", {"rank": "7"}),
        ("none", {}),
        ("none", {}),
    ]


def test_empty_input_greets_and_ends():
    result = run()
    assert (result.returncode, result.stdout.decode().startswith("Hei!")) == (0, True)


def test_a_reader_that_goes_away_is_no_error():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*KORTSPILL, AGURK], **pipes) as process:
        process.stdout.close()
        assert process.communicate(b"hjelp\n")[1] == b""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([FISH, *TWO, "--rule", "limit=21"], "not a house rule"),
        ([FISH, *TWO, "--rule", "hand"], "not KEY=VALUE"),
        ([AGURK, *TWO, "--rule", "ace=middle"], "ace must be high or low"),
        (["--rule", "hand=1"], "hand must be from"),
        ([FISH, "-p", "Kari"], "players must be from 2 to 5"),
        ([FISH, *(f"-pSpiller {n}" for n in range(6))], "Two can share a seat"),
        ([FISH, "-p", "Kari", "-p", "KARI:easy"], "given twice"),
        ([FISH, "-p", "Kari", "-p", "Dame"], "a word that the game listens for"),
        ([FISH, "-p", "Kari", "-p", "\x1b[31m"], "may hold only"),
        ([FISH, "-p", "Kari", "-p", "Petter:expert"], "not a level"),
        ([FISH, *TWO, "--real-cards"], "no computer player"),
        ([FISH, *TWO, "--deck", "nowhere.txt"], "No such file"),
        (["play", "poker"], "not one of"),
    ],
)
def test_wrong_usage_names_the_cause(arguments, message, home):
    result = run(*arguments)
    assert (result.returncode, result.stdout, home.exists()) == (2, b"", False)
    assert message in result.stderr.decode()
    assert b"\x1b" not in result.stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            DECK.replace("♠J", "♥J").encode(),
            "line 1: 52 cards where 52 are needed: missing ♠J; too many of ♥J",
        ),
        (f"{DECK}\n\n{DECK.replace('♠J', 'SJ')}".encode(), "line 3: 'SJ' is not a card"),
        (b"PK\3\4\0\0", "not text"),
        (b"", "holds no cards"),
        (b" " * 2_000_000, "larger than"),
    ],
    ids=["twin", "no-card", "zip", "empty", "huge"],
)
def test_a_bad_deck_is_named_with_its_line(deck, content, message):
    deck.write_bytes(content)
    result = run(FISH, *TWO, "--deck", deck)
    assert (result.returncode, message in result.stderr.decode()) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_deck_as_people_save_it(deck, encoding):
    expected = objects(run(FISH, *TWO, "--json", "--deck", deck))[0]["hands"]
    untidy = DECK.lower().replace(" ", " \t").replace("♥", "♥\ufe0f")
    deck.write_bytes(f"\r\n {untidy} \r\n\r\n".encode(encoding))
    assert objects(run(FISH, *TWO, "--json", "--deck", deck))[0]["hands"] == expected


def test_a_typed_game_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", *KORTSPILL[1:], FISH]
    imports = subprocess.run(command, input=b"konger\n", capture_output=True).stderr.decode()
    imported = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert imported & {"hassil", "numpy", "vosk", "sounddevice", "pyttsx3", "httpx2"} == {"hassil"}


def test_the_python_interface_matches_json_and_writes_nothing(home):
    table = kortspill.Conversation(
        AGURK, ["Kari", "Petter:easy"], rules={"limit": 21}, seed=3, quick=True
    )
    replies = [table.opening, table.hear("laveste")]
    assert (isinstance(replies[0], kortspill.Reply), home.exists()) == (True, False)
    arguments = [AGURK, *TWO, "--rule", "limit=21", "--seed", 3, "--quick", "--json"]
    assert list(map(vars, replies)) == objects(run(*arguments, stdin="laveste\n"))
    with pytest.raises(ValueError, match="players must be"):
        kortspill.Conversation(FISH, ["Kari"])


@pytest.mark.parametrize("game", [FISH, AGURK])
def test_an_invented_subtitle_credit_gets_nothing_at_all(game):
    table = kortspill.Conversation(game, ["Kari", "Petter:easy"], seed=1)
    for credit in (
        "Teksting av Nicolai Winther",
        "Undertekster av Ai-Media",
        "Tekstet av NRK Teksting",
        "Subtitles by the Amara.org community",
    ):
        reply = table.hear(credit)
        assert (reply.say, reply.private, reply.events) == ("", {}, []), credit
