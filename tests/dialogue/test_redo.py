"""«Gjør om» brings back what was undone."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill import Conversation
from kortspill.storage.archive import DiskArchive
from tests.tables import AGURK, EIGHTS, FISH, Talker

PLAYERS = ["Kari", "Åse", "Petter:easy"]


def position(table):
    return [(view.hand, view.moves, view.scores) for view in map(table.view, PLAYERS[:2])]


def move_on(table, rng):
    name = next(name for name in PLAYERS[:2] if table.view(name).moves)
    return table.hear(rng.choice(table.view(name).moves))


@settings(max_examples=20)
@given(st.sampled_from([FISH, AGURK, EIGHTS]), st.integers(0, 10**6), st.booleans())
def test_any_undos_and_redos_lead_back_to_the_same_game_also_across_restarts(game, seed, quick):
    rng, rules = Random(seed), {"hand": 3} if game == AGURK else {}
    table = Conversation(game, PLAYERS, seed=seed, quick=quick, rules=rules)
    for _ in range(rng.randrange(1, 25)):
        if move_on(table, rng).over:
            break
    latest, unbroken = position(table), Conversation.loads(table.dumps())
    for text in rng.choices(["angre", "angre", "gjør om", "restart"], k=15):
        table = Conversation.loads(table.dumps()) if text == "restart" else table
        table.hear(text)
    while table.hear("gjør om").events:
        pass
    assert position(table) == latest
    if not table.view().over:
        assert move_on(table, Random(0)).hands == move_on(unbroken, Random(0)).hands


def test_a_new_move_ends_it():
    table = Talker(AGURK, PLAYERS)
    table("legg det laveste", "angre")
    assert table.public.can_redo
    table("legg det laveste")
    assert table("gjør om").say == "Det er ingenting å gjøre om."


@pytest.mark.parametrize("real_cards", [False, True])
def test_a_game_that_is_undone_to_its_deal_is_kept_when_another_begins(real_cards):
    table = Talker(AGURK, PLAYERS[:2], archive=DiskArchive(), real_cards=real_cards)
    played = (
        table("Kari tok siste med en nier" if real_cards else "legg det laveste") and table.state
    )
    table("angre", "spill vri åtter", "ja", "fortsett det forrige spillet", "gjør om")
    assert table.state == played


def test_the_end_comes_back_with_its_win():
    table = Talker(AGURK, PLAYERS[:2], archive=DiskArchive(), rules={"rounds": 1})
    winners = table.finish().winners
    assert not table("angre").over
    first, *_, last = table("gjør om").events
    assert (first["type"], last["type"]) == ("redo", "over")
    assert table.last.winners == winners
