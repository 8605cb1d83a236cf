"""Nothing that the room or a third player gets shows who has Svarteper."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.dialogue.mode import Display, Mode
from kortspill.dialogue.screens import Screens
from kortspill.front_ends.home_assistant.satellite import spoken
from kortspill.front_ends.terminal.handover import Handover
from kortspill.front_ends.web import views
from kortspill.front_ends.web.tokens import TABLE, seat
from tests.games.svarteper.deals import dealt
from tests.tables import MAID, Talker

#: Åse and Ola have Svarteper and a seven the other way round. Kari cannot tell.
TWINS = [
    ["♥2 ♥3 ♥4 ♥5 ♥6", "♣2 ♣3 ♥7 ♠J", "♣4 ♣5 ♣6 ♣7"],
    ["♥2 ♥3 ♥4 ♥5 ♥6", "♣2 ♣3 ♥7 ♣6", "♣4 ♣5 ♣7 ♠J"],
]
TALK = re.split(
    r"[|\n]",
    """trekk|trekk|trekk|den første|den siste|ja|nei|vet ikke|hint|hva har jeg|har jeg svarteper
hva trakk jeg|hvem har svarteper|har Åse svarteper|hvem leder|hvorfor|gjenta|angre|gjør om
vi spiller med åpne kort|barnemodus|hva ligger på bordet|den niende|hjelp|blåbær""",
)


def for_others(response):
    handover, common = Handover(response), views.common_view(response.public, {})
    pages = [
        (views.view(response, common, page, {}, []), views.steps(response, page, lambda _: True))
        for page in (TABLE, seat("kari"))
    ]
    return spoken(response, Screens()), pages, handover.take(response), handover.needed


def as_kari_may_know_it(table):
    return [action.events for action in table.game.actions], table.game.view(0)


@settings(max_examples=60, derandomize=True)
@given(
    talk=st.lists(st.sampled_from(TALK), min_size=8, max_size=25),
    seats=st.sampled_from([("Åse", "Ola"), ("Åse:child", "Ola"), ("Åse:child", "Ola:child")]),
    display=st.sampled_from(Display),
    seed=st.integers(0, 1000),
)
def test_the_room_and_a_third_player_get_the_same_whoever_has_him(talk, seats, display, seed):
    mode = Mode(display=display)
    one, other = (dealt(["Kari", *seats], hands, mode=mode, seed=seed) for hands in TWINS)
    assert one.last.say == other.last.say
    for text in talk:
        responses = [table.dialogue.read(text, addressed=True) for table in (one, other)]
        if as_kari_may_know_it(one) != as_kari_may_know_it(other):
            return
        assert for_others(responses[0]) == for_others(responses[1])


@pytest.mark.parametrize("wish", ["vi spiller med åpne kort", "barnemodus"])
def test_no_wish_opens_a_hand_to_the_room(wish):
    table = Talker("agurk", ["Ola:child", "Kari"], mode=Mode(display=Display.NONE))
    table(wish, "spill svarteper", "ja", wish)
    response = table.dialogue.read("hva har jeg")
    assert (table.last.game, response.public.open_seats) == (MAID, ())
    assert "Du har" not in spoken(response, Screens())


@pytest.mark.parametrize("player", ["Kari", "Ola:child"])
def test_somebody_alone_hears_their_hand_only_by_asking(player):
    table = Talker(MAID, [player, "Petter:easy"], mode=Mode(display=Display.NONE))
    assert "u har" not in spoken(table.dialogue.read("trekk"), Screens())
    assert "u har" in spoken(table.dialogue.read("hva har jeg"), Screens())


def test_a_child_at_a_shared_screen_is_helped_aloud_and_never_shown_their_hand():
    table = dealt(["Ola:child", "Kari", "Åse"], mode=Mode(display=Display.SHARED))
    handover = Handover(table.dialogue.look())
    assert (handover.is_settled, handover.player_view.private) == (True, {})
    assert ("si «trekk»" in table("hint").say, table.last.private) == (True, {})
