"""The REPL and the plain mode in a real terminal."""

import re
import signal
import time

import pytest

from harness.command_line import TWO, objects, run
from tests.decks import stacked
from tests.tables import AGURK, FISH

pytest.importorskip("pexpect")

from tests.terminal import CTRL_C, CTRL_D, ENTER, LEFT, RIGHT, TAB, UP, Terminal


@pytest.fixture
def deal(tmp_path):
    """Kari holds only spades and Åse only hearts, so a suit on the screen tells whose it is."""
    deck = tmp_path / "deck.txt"
    deck.write_text(" ".join(map(str, stacked("♠K ♠2 ♠J", "♥3 ♥J ♥5", sea="♠9"))), encoding="utf-8")
    return ["--deck", deck, "--rule", "hand=3"]


def test_one_sentence_deals_sorted_cards_in_colour():
    with Terminal("--seed", 3) as terminal:
        terminal.wait_for("Svarteper?")
        terminal.type("spill hopp i havet")
        terminal.wait_for("Din tur │ Havet: 38")
        lines = terminal.screen.display
        top = next(index for index, line in enumerate(lines) if "Din hånd" in line)
        assert lines[top + 1].replace("▕", " ").split() == ["2", "5", "8", "8", "9", "K", "A"]
        colours = {cell.data: cell.fg for cell in terminal.screen.buffer[top + 2].values()}
        assert colours["♦"] == colours["♥"] != colours["♣"]


def test_completion_history_and_a_hint_for_nonsense(deal):
    with Terminal(FISH, *TWO, *deal) as terminal:
        terminal.wait_for("Din hånd")
        for keys in ("pe", TAB, "h", TAB, "kn", TAB):
            terminal.press(keys)
        terminal.wait_for("› Petter har du noen knekter")
        terminal.press(ENTER)
        terminal.wait_for("en knekt")
        terminal.type("blåbærsyltetøy")
        terminal.wait_for("Si «hjelp»")
        terminal.press(UP)
        assert terminal.text.count("› blåbærsyltetøy") == 2


@pytest.mark.parametrize(("player", "picture"), [("Kari", "🐧▕"), ("Kari:child", "▀" * 12)])
def test_the_animal_deck_is_drawn_and_named(deal, player, picture):
    options = ("--rule=deck=animals", "--engine=vosk", "--tts=pyttsx3")  # No download is offered.
    with Terminal(FISH, "-p", player, "-pPetter:easy", *deal, *options) as terminal:
        terminal.wait_for(picture)
        hand = terminal.text.partition("Din hånd")[2]
        assert all(name in hand for name in ("hund", "slange", "pingvin"))
        assert "♠" not in terminal.text


def test_the_screen_is_passed_and_wiped(deal):
    with Terminal(FISH, "-p", "Kari", "-p", "Åse", "--quick", *deal, rows=12) as terminal:
        terminal.wait_for("Gi skjermen til Kari")
        assert not set(terminal.text) & set("♠♥")
        terminal.press(ENTER)
        terminal.type("har du ess?")
        terminal.wait_for("Du har ingen ess")
        terminal.type("har du toere?")
        terminal.wait_for("♠9. Trykk Enter for å skjule")
        assert "♥" not in terminal.text
        terminal.press(ENTER)
        terminal.wait_for("Gi skjermen til Åse")
        assert ("♠" in terminal.text, "ess" in terminal.text) == (False, False)
        terminal.press(ENTER + UP + UP)
        terminal.wait_for("Åses hånd")
        assert ("♥" in terminal.text, "♠" in terminal.text, "ess" in terminal.text) == (
            True,
            False,
            False,
        )


@pytest.mark.parametrize("how", [CTRL_C, CTRL_D, signal.SIGTERM], ids=["ctrl-c", "ctrl-d", "term"])
def test_leaving_keeps_the_move_and_leaves_no_hand(deal, how):
    with Terminal(FISH, "-p", "Kari", "-p", "Åse", "--quick", *deal) as terminal:
        terminal.wait_for("Gi skjermen til Kari")
        terminal.press(ENTER)
        terminal.type("har du knekter?")
        terminal.wait_for("en knekt")
        terminal.press(how) if isinstance(how, str) else terminal.process.kill(how)
        assert terminal.exit_status() == 0
        assert not set(terminal.text) & set("♠♥")
    assert objects(run("--resume", "--json"))[0]["cards"] == {"Kari": 4, "Åse": 2}


def test_plain_passes_the_screen_in_words(deal):
    with Terminal(FISH, "-p", "Kari", "-p", "Åse", "--quick", "--plain", *deal) as terminal:
        terminal.wait_for("Gi skjermen til Kari")
        terminal.press(ENTER)
        terminal.type("har du toere?")
        terminal.wait_for("spar ni")
        assert (b"\x1b" in terminal.output, "treer" in terminal.text) == (False, False)
        terminal.press(ENTER)
        terminal.press(ENTER)
        terminal.wait_for("en treer")
        assert ("spar ni" in terminal.text, "konge" in terminal.text) == (False, False)


def test_leaving_plain_play_wipes_the_hand(deal):
    with Terminal(FISH, "-p", "Kari", "-p", "Åse", "--plain", *deal) as terminal:
        terminal.wait_for("Gi skjermen til Kari")
        terminal.press(ENTER)
        terminal.wait_for("en konge")
        terminal.press(CTRL_C)
        assert (terminal.exit_status(), "konge" in terminal.text) == (0, False)


#: Arrows, Home, End, Delete, function keys, Ctrl with an arrow, and Alt with a letter.
KEYS = ["[A", "[B", "[D", "OA", "OD", "[H", "[4~", "[3~", "[2~", "OQ", "[[A", "[1;5D", "[3$", "k"]


@pytest.mark.parametrize(("mode", "term"), [(["--plain"], "xterm"), ([], "dumb"), ([], "unknown")])
def test_in_plain_lines_a_key_edits_or_does_nothing(deal, mode, term):
    with Terminal(FISH, *TWO, *deal, *mode, term=term) as terminal:
        terminal.wait_for("en konge")
        terminal.process.send("".join(f"\x1b{key}\r" for key in KEYS) + "\x1b\r")
        terminal.type(f"ess\x15har du toere\x17knekø{LEFT}\x7fter?")
        terminal.wait_for("en knekt")
        assert "\nhar du knekter?\n" in terminal.text
        assert not re.search(rb"\x1b|\^\[|ingen", terminal.output)
        terminal.press(CTRL_D)
        assert (terminal.exit_status(), terminal.process.getecho()) == (0, True)


def test_at_the_prompt_an_unknown_key_types_nothing(deal):
    with Terminal(FISH, *TWO, *deal) as terminal:
        terminal.wait_for("Din hånd")
        terminal.type(
            "kn" + "".join(f"\x1b{key}" for key in ["[1;17A", "[3$", "[25;9~", "k"]) + "ekter"
        )
        terminal.wait_for("en knekt")
        assert "› knekter\n" in terminal.text


def test_a_key_code_in_a_pipe_is_no_card():
    typed = "".join(f"\x1b{key}\n" for key in KEYS)
    replies = objects(run(AGURK, *TWO, "--rule", "hand=26", "--seed", 1, "--json", stdin=typed))
    assert [reply["events"] for reply in replies[1:]] == [[]] * len(KEYS)


def test_computers_that_play_alone_for_long_show_how_far_they_are():
    with Terminal(AGURK, "-p", "Per:hard", "-p", "Pål:hard", "--rule", "limit=10000") as terminal:
        terminal.wait_for("spiller runde")
        terminal.press(CTRL_C)
        assert (terminal.exit_status(), "Traceback" in terminal.text) == (1, False)


@pytest.mark.parametrize(("game", "rule"), [(FISH, "book=2"), (AGURK, "rounds=1")])
def test_a_child_finishes_with_arrows_and_enter(game, rule, tmp_path):
    deck = tmp_path / "deck.txt"
    cards = stacked("♠2 ♠5 ♠K", "♥2 ♥5 ♥9", sea="♦K ♦9")
    deck.write_text(" ".join(map(str, cards)), encoding="utf-8")
    arguments = [game, "--child", "--rule", rule, "--rule", "hand=3", "--deck", deck, "--seed", 2]
    with Terminal(*arguments, "--audio-out", tmp_path / "speech.wav") as terminal:
        terminal.wait_for("Din hånd")
        for key in [LEFT, RIGHT, ENTER] * 20:
            if re.search("vant|uavgjort", terminal.text):
                break
            terminal.press(key)
        assert re.search("vant|uavgjort", terminal.text)


def test_a_quiet_child_is_offered_two_big_cards(deal, tmp_path):
    impatient = """
import kortspill.cli, kortspill.front_ends.terminal.repl as repl
repl.CHILD_PATIENCE_S = 0.2
kortspill.cli.main()
"""
    arguments = [FISH, *TWO, "--child", *deal, "--audio-out", tmp_path / "speech.wav"]
    with Terminal(*arguments, program=("-c", impatient)) as terminal:
        terminal.wait_for("Vi tar en pause")
        assert ("Skal jeg velge?" in terminal.text, "◀──".encode() in terminal.output) == (
            True,
            True,
        )


#: An ear that hears a radio without end, and a question once the file `cue` is there.
RADIO = """
import os, time, kortspill.cli
from kortspill.commands.common import NOTHING
from kortspill.games.hopp_i_havet.verbs import AskFor, DrawCard
from kortspill.utterance import Heard
from kortspill.front_ends.sound import Sound

def listen(*_):
    while True:
        time.sleep(0.3)
        yield Heard("radioprat", NOTHING)
        yield Heard("radioprat", DrawCard(), sure=False)
        if os.path.exists({cue!r}):
            os.remove({cue!r})
            yield Heard("har du noen", AskFor())

Sound.can_listen, Sound.listen = True, listen
kortspill.cli.main()
"""


@pytest.mark.parametrize("mode", [[], ["--plain"]], ids=["repl", "plain"])
def test_a_radio_leaves_the_screen_the_hand_over_and_the_question_alone(deal, tmp_path, mode):
    cue, people = tmp_path / "cue", ["-p", "Kari", "-p", "Åse", "--quick"]
    program = ("-c", RADIO.format(cue=str(cue)))
    built_in = ["--engine", "vosk", "--tts", "pyttsx3"]  # Or better ones are offered first.
    with Terminal(FISH, *people, *deal, *mode, *built_in, program=program) as terminal:
        terminal.wait_for("Gi skjermen til Kari")
        time.sleep(1)
        terminal.press(ENTER)
        cue.touch()
        terminal.wait_for("hva spør du om?")
        time.sleep(1)
        terminal.type("knekter")
        terminal.wait_for("to knekter" if mode else "♥")
        assert (b"radioprat" in terminal.output, "hørte: har du noen" in terminal.text) == (
            False,
            True,
        )
