"""The steps of docs/architecture.md are enough: high_card/ is a game that the source never saw."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kortspill.registry import GAMES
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
    assert greeting["say"].endswith("Hopp i havet, Agurk, Vri åtter eller Høyeste kort?")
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


def test_it_is_refereed():
    said = ["Kari har ti poeng", "Åse har tolv poeng"]
    kortspill("high-card", "-p", "Kari", "-p", "Åse", "--real-cards", said=said)
    assert kortspill("--resume", said=["spillet er slutt"])[-1]["winners"] == ["Åse"]


def test_its_computer_players_meet():
    (result,) = kortspill("arena", "high-card", "-p", "A:easy", "-p", "B:hard", "--games", 9)
    assert sum(result["share"].values()) == pytest.approx(1)


def test_no_code_outside_a_games_folder_uses_its_id():
    ids = re.compile("|".join(f"[\"']{game}[\"']" for game in GAMES))
    found = [
        f"{file.relative_to(ROOT)}: {line.strip()}"
        for folder in ("kortspill", "lang", "voice")
        for file in (ROOT / folder).rglob("*.py")
        if "games" not in file.relative_to(ROOT).parts and file.name != "registry.py"
        for line in file.read_text(encoding="utf-8").splitlines()
        if ids.search(line) and ">>>" not in line
    ]
    assert found == []
