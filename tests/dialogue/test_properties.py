"""What must hold whatever is said."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.player import next_utterance
from kortspill.commands.common import NOTHING
from kortspill.dialogue.mode import Mode
from kortspill.engine.cards import full_deck
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.suggestions import completions
from kortspill.utterance import Heard
from tests.tables import AGURK, EIGHTS, FISH, Talker, said

ROOT = Path(__file__).parent.parent.parent
LINES = (ROOT / "models/phrases/batch-0.jsonl").read_text(encoding="utf-8").splitlines()
PHRASES = [json.loads(line)["text"] for line in LINES]
MODES = {
    "alone": {"players": ["Kari", "Petter:normal"]},
    "unnamed": {},
    "family": {"players": ["Kari", "Åse:child", "Petter:easy", "Bjørn"]},
    "quick": {"players": ["Kari", "Åse", "Petter:hard"], "quick": True},
    "child": {"players": ["Kari", "Petter:easy"], "mode": Mode(child=True)},
    "program": {"players": ["Kari", "Petter:easy"], "mode": Mode(for_program=True)},
    "referee": {"players": ["Kari", "Petter", "Åse"], "real_cards": True},
}


def say_anything(table, rng):
    dialogue, roll = table.dialogue, rng.random()
    if roll < 0.05:
        table.keep(dialogue.press_enter())
    elif roll < 0.08 and table.public.guides_child and table.session.in_game:
        table.keep(dialogue.after_silence())
    elif roll < 0.18:
        text = rng.choice(PHRASES)
        table.keep(dialogue.hear(Heard(text, parse(text, dialogue.situation), sure=False)))
    elif roll < 0.4:
        table(
            rng.choice(
                ["ja", "nei", "vet ikke", "den andre", "fortsett", "vi er Ida og Jon", "Ola"]
            )
        )
    elif roll < 0.55:
        table(rng.choice(completions(dialogue.situation)))
    elif roll < 0.75 and table.last.turn in table.last.hands and table.last.hands[table.last.turn]:
        table(next_utterance(vars(table.last)))
    else:
        table(rng.choice(PHRASES))
    table.session.has_quit = False


def wander(mode, game, turns, seed):
    """Say anything for a while; then a game must still be playable to its end."""
    rng, table = Random(seed), Talker(game, seed=seed, **MODES[mode])
    for _ in range(turns):
        say_anything(table, rng)
        assert not re.search(r"[{}]|None|  ", said(table.last).strip()), table.last
    table(
        "fortsett",
        "nei",
        "vi har ikke kort",
        "ja",
        "vanlige regler",
        "ja",
        "spill agurk med meg",
        "ja",
    )
    if table.game.game.id != AGURK:  # With a bedtime, a game that fits is offered first.
        assert table.last.say.endswith("Skal vi det?")
        table("ja")
    assert table.game.game.id == AGURK
    assert table.finish().winners


@pytest.mark.parametrize("game", [FISH, AGURK, EIGHTS])
@pytest.mark.parametrize("mode", MODES)
def test_no_exception_and_no_dead_end(mode, game, request):
    wander(mode, game, request.config.getoption("--turns") // 2, seed=len(mode))


@settings(max_examples=150)
@given(st.one_of(st.text(min_size=1), st.sampled_from(PHRASES)), st.sampled_from([FISH, AGURK]))
def test_what_is_not_understood_changes_nothing(text, game):
    table = Talker(game, ["Kari", "Åse", "Petter:easy"])
    before = table.state
    if (command := parse(text, table.dialogue.situation)) == NOTHING:
        reply = table(text)
        assert (table.state, reply.private, reply.events) == (before, {}, [])
        assert bool(reply.say) == command.is_for_the_table


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.sampled_from([FISH, AGURK]))
def test_hidden_cards_change_nothing_that_is_public(seed, game):
    rng = Random(seed)
    # Queens are kept out of the hands, so that asking for one or playing one is always refused.
    cards = [card for card in full_deck() if card.rank.code != "Q"]
    queens = [card for card in full_deck() if card.rank.code == "Q"]
    questions = [
        "hvilke kort har jeg", "hint", "hva kan jeg legge", "Åse, har du damer?", "legg dama",
        "vet ikke", "hæ", "hvem leder", "hva ligger på bordet", "hjelp", "hvor mange ess har jeg",
    ]  # fmt: skip
    heard = []
    while len(heard) < 2:
        table = Talker(game, ["Kari", "Åse", "Bjørn"], decks=[(*rng.sample(cards, 48), *queens)])
        if not any(table.last.scores.values()):
            table(*questions)
            heard.append([(reply.say, reply.events, reply.cards) for reply in table.replies])
    assert heard[0] == heard[1]


@pytest.mark.parametrize("game", [FISH, AGURK, EIGHTS])
def test_a_seed_repeats_the_game_and_the_replies(game):
    first, second, other = (Talker(game, ["Kari", "Petter:hard"], seed=seed) for seed in (5, 5, 6))
    for table in (first, second, other):
        table.finish()
    assert first.replies == second.replies != other.replies
