"""The steps of docs/architecture.md are enough: high_card/ is a game that the source never saw."""

import ast
import json
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from harness.speech import record
from kortspill.binding import COMMON
from kortspill.commands.base import Verb
from kortspill.registry import GAMES, definition_of
from tests.decks import stacked

ROOT = Path(__file__).parents[2]


def kortspill(*arguments, said=()):
    command = [sys.executable, "-m", "tests.games.high_card", *map(str, arguments), "--json"]
    stdin = "".join(f"{text}\n" for text in said).encode()
    result = subprocess.run(command, input=stdin, capture_output=True, cwd=ROOT)
    assert (result.returncode, result.stderr.decode()) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_it_is_chosen_played_saved_and_resumed(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text(" ".join(map(str, stacked("♠2 ♠9 ♠K", "♥3 ♥5 ♥Q"))), encoding="utf-8")
    said = ["spill høyeste kort", "hjelp", "hva er reglene", "vis fram esset", "hint", "ni, takk"]
    greeting, _, help_, rules, refusal, hint, move = kortspill(
        "-p", "Kari", "-p", "Åse", "--deck", deck, said=said
    )
    assert greeting["say"].endswith("Hopp i havet, Agurk, Vri åtter, Svarteper eller Høyeste kort?")
    assert "«vis fram kongen»" in help_["say"]
    assert rules["say"].startswith("Alle får tre kort")
    assert refusal["private"] == {"Kari": "Du har ingen ess."}
    assert hint["private"] == {"Kari": "Vis fram kongen. Det høyeste kortet vinner."}
    assert move["events"] == [{"type": "show", "player": "Kari", "rank": "9", "manner": "proudly"}]

    said = ["angre", "vet ikke", "den andre", "legg femmeren", "hva kunne jeg gjort bedre"]
    recap, undone, _, _, end, review = kortspill("--resume", said=said)
    assert (recap["turn"], recap["hands"]) == ("Åse", move["hands"])
    assert undone["say"].startswith("Da tar Kari tilbake nieren.")
    assert (end["scores"], end["winners"]) == ({"Kari": 13, "Åse": 5}, ["Kari"])
    assert "Jeg ville vist damen." in review["say"]


def test_its_verb_and_slot_are_typed_and_heard(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text(" ".join(map(str, stacked("♠2 ♠9 ♠K", "♥3 ♥5 ♥Q"))), encoding="utf-8")
    game = ["high-card", "-p", "Kari", "-p", "Åse", "--deck", deck]
    shown = [{"type": "show", "player": "Kari", "rank": "K", "manner": "shyly"}]
    assert kortspill(*game, said=["jeg snur kongen litt sjenert"])[-1]["events"] == shown
    record(sound := tmp_path / "move.wav", "Vis fram kongen forsiktig.")
    assert kortspill(*game, "--audio-in", sound, "--engine", "vosk")[1]["events"] == shown


def test_it_is_refereed():
    said = ["Kari har ti poeng", "Åse har tolv poeng"]
    kortspill("high-card", "-p", "Kari", "-p", "Åse", "--real-cards", said=said)
    assert kortspill("--resume", said=["spillet er slutt"])[-1]["winners"] == ["Åse"]


def test_its_computer_players_meet():
    (result,) = kortspill("arena", "high-card", "-p", "A:easy", "-p", "B:hard", "--games", 9)
    assert sum(result["share"].values()) == pytest.approx(1)


def names_of(game):
    """Its id, and the verbs and slots that not every game has."""
    verbs, common = definition_of(game).verbs, (Verb, *COMMON.values())
    slots = {field.name for verb in verbs for field in fields(verb)}
    slots -= {field.name for command in common for field in fields(command)}
    return {game, *slots, *(name for verb in verbs for name in (verb.intent, verb.__name__))}


def test_no_shared_code_names_a_game_or_its_verbs_and_slots():
    # `pick` is a mention that the parser finds for any game, and `play` is also a subcommand.
    names = set().union(*map(names_of, GAMES)) - {"pick"}
    allowed = {("registry.py", game) for game in GAMES} | {("__init__.py", "play")}
    allowed |= {("questions.py", "ask")}  # The tagger's act for a question to the table.
    allowed |= {("addon.py", "ask")}  # A value of the add-on's options.
    found = {
        (file.name, name)
        for folder in ("kortspill", "lang", "voice", "models")
        for file in (ROOT / folder).rglob("*.py")
        if "games" not in file.relative_to(ROOT).parts
        for node in ast.walk(ast.parse(file.read_bytes()))
        for name in names_in(node) & names
    }
    assert found - allowed == set()


def names_in(node):
    match node:
        case ast.Constant(value=str(name)) | ast.keyword(arg=name):
            return {name}
        case ast.alias(name=name) if name[0].isupper():
            return {name}
        case ast.Attribute(attr=name) if "_" in name:
            return {name}
    return set()
