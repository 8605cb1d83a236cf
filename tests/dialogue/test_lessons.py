"""A first lesson is offered once, teaches by doing, and leaves the real game as it was."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill import Conversation
from kortspill.dialogue.mode import Display, Mode
from kortspill.registry import GAMES
from kortspill.storage.archive import DiskArchive
from tests.decks import USUAL_CARD
from tests.front_ends.web.tapped import Tapped
from tests.tables import AGURK, EIGHTS, FISH, MAID, Talker, said

OLA = ["Ola:child", "Petter:easy"]
OFFER = "vil du øve litt først?"
#: At a child's pace, with time for its answers, that is about a minute.
MOST_WORDS = 125
IN_A_LESSON = [
    "ja", "nei", "vet ikke", "", "den andre", "trekk", "pass", "legg kongen", "legg det minste",
    "har du konger?", "Åse, har du treere?", "hopp i havet", "åtteren", "hint", "hjelp", "angre",
    "gjør om", "hæ?", "hvem leder?", "hva har jeg?", "hvorfor?", "hva ligger på bordet?", "lær meg",
    "hva kan jeg legge?", "hva er reglene?", "hvem har vunnet mest?", "pause", "bla bla",
]  # fmt: skip


def told_to_say(table):
    return re.findall(r"Si «(.*?)»", table.last.say)[-1]


def take_the_lesson(table, words=told_to_say):
    """Return what was heard, from the lesson's first words on."""
    heard = [table.last.say]
    while not table.last.over:
        assert (table.last.practice, len(heard) < 12) == (True, True)
        heard.append(table(words(table)).say)
    return " ".join(heard)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        *((game, {}) for game in GAMES),
        (FISH, {"book": 2, "deck": "animals"}),
        (MAID, {"deck": "animals"}),
    ],
)
def test_a_child_who_does_as_told_gets_from_the_offer_to_the_real_game(game, rules):
    table = Talker(game, OLA, rules=rules, mode=Mode(display=Display.NONE))
    assert table.last.say.endswith(f"Ola, {OFFER}")
    dealt = table.state
    assert table("ja").say.startswith("Nå øver vi, så det teller ikke.")
    heard = take_the_lesson(table)
    assert "Vent litt" not in heard
    assert len(heard.split()) <= MOST_WORDS
    assert max(len(each.split()) for each in re.split(r"(?<=[.!?])»? ", heard)) <= 12
    assert not (rules and USUAL_CARD.search(heard))
    assert table("ja").say.startswith("Nå spiller vi på ordentlig!")
    assert table.state == dealt


@pytest.mark.parametrize("word", ["ja", "vet ikke", "den første", ""])
@pytest.mark.parametrize("game", GAMES)
def test_one_word_gets_through_it(game, word):
    table = Talker(game, OLA)
    table(word)
    take_the_lesson(table, lambda _: word)
    assert not table(word).practice


def test_a_no_brings_the_opening_that_was_put_off():
    unasked = Talker(EIGHTS, OLA, mode=Mode(is_recorded=True)).last
    reply = Talker(EIGHTS, OLA)("nei")
    assert unasked.say.endswith(reply.say)
    assert "Det første kortet" in reply.say


def test_it_is_offered_once_for_each_game_and_child():
    def is_offered(game, *players):
        table = Talker(game, players, archive=DiskArchive())
        table.dialogue.close()
        return OFFER in table.last.say

    evenings = [(FISH, *OLA), (FISH, *OLA), (AGURK, *OLA), (FISH, "Ola", "Nora:child")]
    assert [is_offered(*each) for each in evenings] == [True, False, True, True]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["Kari", "Petter:easy"], {}),
        (OLA, {"mode": Mode(for_program=True)}),
        (OLA, {"mode": Mode(is_recorded=True)}),
        (["Ola:child", "Kari"], {"real_cards": True}),
    ],
)
def test_it_is_not_offered_to_adults_programs_recordings_or_with_real_cards(players, options):
    table = Talker(AGURK, players, **options)
    assert "øve" not in table.last.say
    assert table("lær meg").practice


def test_a_wrong_card_changes_nothing():
    table = Talker(AGURK, OLA)
    table("ja")
    before = table.state
    assert table("legg kongen").say.startswith("Vent litt med det. Ola, du kan legge like høyt")
    assert table.state == before


def test_without_a_game_it_asks_which_and_then_deals_that():
    table = Talker()
    assert table("lær meg").say.startswith("Hva vil du lære")
    table("svarteper")
    take_the_lesson(table)
    assert (table("ja").game, table.last.practice, table.last.rules["pairs"]) == (MAID, False, 10)


@pytest.mark.parametrize("leave", [["slutt å øve"], ["nei", "ja"], ["fortsett"], ["spill agurk"]])
def test_it_can_be_left_at_any_time(leave):
    table = Talker(AGURK, ["Kari", "Petter:easy"])
    table("legg det laveste")
    before = table.state
    assert table("lær meg vri åtter", "hjerter fem", *leave).say.startswith(
        "Vi fortsetter med Agurk"
    )
    assert table.state == before


def test_it_counts_for_nothing_and_a_crash_in_it_loses_no_game():
    table = Talker(AGURK, ["Kari", "Åse"], archive=DiskArchive())
    table("legg det laveste")
    before = table.state
    table("lær meg svarteper")
    take_the_lesson(table)
    household = table.public.household
    assert (household.wins, [each.name for each in household.people]) == ({}, ["Kari", "Åse"])
    table.dialogue.close()
    again = Talker(archive=DiskArchive(), resume=True)
    assert (again.state, again.public.household.wins) == (before, {})
    assert again.public.open_seats == ()


def test_from_a_seat_it_needs_another_adults_yes_and_shows_no_real_hand():
    table = Conversation(AGURK, ["Kari", "Åse"], seed=1)
    table.hear("legg det laveste")
    save, hand = table.dumps(), table.view("Kari").hand
    assert not table.hear("lær meg", player="Åse").practice
    assert table.hear("ja", player="Kari").hands == {"Kari": []}
    assert (table.view("Åse").moves, table.dumps()) == (["Legg nieren"], save)
    assert list(table.hear("slutt å øve", player="Åse").hands) == ["Åse"]
    assert table.view("Kari").hand == hand


@pytest.mark.parametrize("game", GAMES)
def test_on_a_tablet_it_says_where_to_tap(game):
    room = Tapped(game, *OLA)
    assert [move["say"] for move in room.view("Ola")["moves"]] == ["Ja", "Nei"]
    room.answer("Ja", by="Ola")
    while room.public.in_game:
        view = room.view("Ola")
        assert ("Trykk på" in room.said, "Si «" in room.said) == (True, False)
        move = view["moves"][0]
        assert any(card["offered"] for card in view["hand"]) == bool(move["rank"])
        room.tap(move["command"], by="Ola")
    room.answer("Ja", by="Ola")
    assert (room.public.in_game, room.public.is_practice) == (True, False)


def test_a_childs_tap_on_the_way_out_is_asked_about():
    room = Tapped(AGURK, *OLA)
    room.answer("Ja", by="Ola")
    room.tap({"intent": "end_lesson"}, by="Ola")
    assert room.said == "Vil du slutte å øve?"
    room.answer("Ja", by="Ola")
    assert (room.public.in_game, room.public.is_practice) == (True, False)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(GAMES)),
    st.sampled_from([OLA, ["Kari", "Ola:child", "Åse", "Nora", "Emil"]]),
    st.lists(st.sampled_from(IN_A_LESSON), max_size=14),
)
def test_nothing_that_is_said_in_it_touches_the_real_game(game, players, lines):
    table = Talker(FISH, players, mode=Mode(is_recorded=True))
    table("velg for meg")
    before = table.state
    table(f"lær meg {game.replace('-', ' ').replace('atter', 'åtter')}")
    assert table.last.practice
    for line in lines:
        if table.last.practice:
            assert said(table(line, addressed=True))
    if table.last.practice:
        table("slutt å øve")
    assert table.state == before
