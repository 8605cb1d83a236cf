"""Several people, each with a mouth of their own."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.base import Trait
from kortspill.engine.cards import full_deck
from kortspill.lang.nb.parser import parse
from kortspill.reply import reply_to, view_of
from tests.dialogue.test_moves import agurk, three
from tests.tables import AGURK, FISH, Talker

PEOPLE = ["Kari", "Åse", "Bjørn"]
ASIDES = """hva har jeg|hva trakk jeg|hint|hva kan jeg legge|kan jeg legge kongen|hæ|hvem leder
hvem sin tur er det|hva ligger på bordet|hvor mange ess har jeg|hjelp|blåbær"""
OTHER_TALK = """ja|ja|nei|vet ikke|den andre|velg for meg|angre|pause|fortsett|avslutt|trekk|Åse
har du toere|Kari, har du ess|hopp i havet|vær så god|legg det høyeste|kongen|vi har åpne kort
barnemodus|barnemodus for Åse"""
ASIDES, OTHER_TALK = (re.split(r"[|\n]", talk) for talk in (ASIDES, OTHER_TALK))
SHORT = {FISH: {"hand": 3, "book": 2}, AGURK: {"hand": 3, "rounds": 2}}


def view(table, name):
    return view_of(table.dialogue.look().for_seat(name))


def views(table):
    return [view(table, name) for name in table.public.people]


def test_a_move_out_of_turn_is_refused_and_changes_nothing():
    table = three()
    before = views(table)
    assert table("Kari, har du niere?", player="Åse").say == "Åse, vent litt. Det er Karis tur."
    assert views(table) == before
    table("Petter, har du toere?", player="Kari")
    assert table("trekk", player="Kari").say == "Kari, vent litt. Petter må svare først."
    assert table("nei", player="Åse").events == []
    assert table("nei", player="Petter").events[0]["got"] == 0


@pytest.mark.parametrize("text", ["Åse, har du niere?", "ja", "vet ikke", "angre"])
def test_what_answers_an_old_version_is_refused_and_changes_nothing(text):
    table = three(quick=True)
    old = table.public.version
    table("Petter, har du knekter?", "har du toere?", player="Kari")
    before = views(table)
    assert table(text, player="Kari", version=old).say.startswith("Det kom for sent.")
    assert views(table) == before
    assert table("hva har jeg", player="Kari", version=old).private


def test_the_version_grows_with_a_move_an_undo_and_a_new_game():
    table, seen = agurk(), []
    for said in (["hvem leder"], ["ni"], ["angre"], ["nytt spill", "ja"]):
        table(*said)
        seen.append(table.public.version)
    assert seen == sorted(set(seen))


def with_one_adult(**options):
    table = three(**options)
    table("barnemodus for Kari", "barnemodus for Petter")
    return table


def test_a_question_is_for_the_one_who_was_asked():
    table = with_one_adult(quick=True)
    table("har du knekter?", player="Kari")
    table("avslutt", player="Åse")
    assert view(table, "Åse").moves == ["Ja", "Nei"]
    table("ja", "Åse", player="Petter")
    assert (table.public.has_quit, table.last.events) == (False, [])
    assert table("Petter", player="Kari").events[0]["got"] == 2
    table("ja", player="Åse")
    assert table.public.has_quit


def test_a_question_lapses_when_its_person_is_to_move():
    table = with_one_adult()
    table("avslutt", player="Åse")
    table("Åse, har du niere?", player="Kari")
    assert table("ja", player="Åse").events[0]["got"] == 1
    assert not table.public.has_quit


def test_what_was_begun_aloud_can_be_finished_from_the_seat():
    table = three(quick=True)
    table("har du knekter?")
    assert table("Petter", player="Kari").events[0]["got"] == 2


def test_anybody_may_answer_a_question_for_the_table():
    table = agurk(rules={"rounds": 1})
    table.finish()
    table("svar og trekk for meg", player="Kari")
    assert table("ja", player="Åse").events[0]["type"] == "deal"


def test_a_hand_a_hint_and_a_repeat_are_the_senders_own():
    table = agurk()
    assert table("hva har jeg?", player="Åse").private == {
        "Åse": "Du har en treer, en femmer og en konge."
    }
    hint = table("hint", player="Kari")
    assert table("hæ?", player="Åse").private.keys() == {"Åse"}
    assert table("hint", player="Åse").private == {}
    assert (hint.say, list(hint.private)) == ("", ["Kari"])


def test_the_referee_knows_who_i_am():
    table = Talker(FISH, PEOPLE, real_cards=True)
    assert table("jeg har stikk i niere", player="Bjørn").scores["Bjørn"] == 1
    assert table("Kari, har du damer?", player="Bjørn").question is None
    table("Bjørn, har du damer?", player="Kari")
    table("hopp i havet", player="Bjørn")
    assert table("Kari, har du ess?", player="Åse").question["player"] == "Åse"


def test_each_step_is_an_event_with_its_words():
    table = three(quick=True)
    steps = table.dialogue.read("Petter, har du knekter?").for_seat().steps
    assert [step.event and step.event.name for step in steps] == ["ask", "book", None]
    got, book, prompt = (" ".join(line.text.spoken for line in step.lines) for step in steps)
    assert ("to knekter" in got, "alle fire knektene" in book, prompt.startswith("Kari, ")) == (
        True,
    ) * 3


@settings(max_examples=30)
@given(st.sampled_from([FISH, AGURK]), st.integers(0, 10**6), st.booleans())
def test_in_any_order_there_is_no_move_out_of_turn_and_no_dead_end(game, seed, quick):
    rng = Random(seed)
    table = Talker(game, [*PEOPLE, "Petter:easy"], seed=seed, quick=quick, rules=SHORT[game])
    for turn in range(400):
        if table.last.over:
            return
        before, name = table.public, rng.choice(PEOPLE)
        awaited = [each for each in PEOPLE if view(table, each).moves]
        assert awaited
        if turn > 40 or rng.random() < 0.3:
            name = rng.choice(awaited)
            text = rng.choice(view(table, name).moves)
        else:
            text = rng.choice(ASIDES + OTHER_TALK)
        command = parse(text, table.dialogue.situation)
        is_stale = rng.random() < 0.1
        is_out_of_turn = name != before.awaited and not before.proposal
        table(text, player=name, version=before.version - is_stale)
        if command.has(Trait.MOVE, Trait.ANSWER) and (is_stale or is_out_of_turn):
            assert table.public.version == before.version, text
        if (table.public.began_at, table.public.board.round) == (
            before.began_at,
            before.board.round,
        ):
            assert set(table.public.open_seats) <= set(before.open_seats)
    pytest.fail("The game never ended.")


@settings(max_examples=25)
@given(st.sampled_from([FISH, AGURK]), st.integers(0, 10**6))
def test_nothing_that_a_seat_gets_depends_on_the_others_cards(game, seed):
    rng = Random(seed)
    deck = list(full_deck())
    rng.shuffle(deck)
    # Kari is last at the table, so she holds every third card and is not the first to move.
    theirs = [place for place in range(len(deck)) if place >= 9 or place % 3 != 2]
    twin = list(deck)
    for place, other in zip(theirs, rng.sample(theirs, len(theirs)), strict=True):
        twin[place] = deck[other]
    talk = [(rng.choice(PEOPLE), rng.choice(ASIDES)) for _ in range(15)]
    talk += [("Kari", rng.choice(OTHER_TALK)) for _ in range(5)]
    rng.shuffle(talk)

    def what_kari_gets(cards):
        table = Talker(game, PEOPLE[::-1], decks=[tuple(cards)], rules={"hand": 3})
        shares = [table.dialogue.read(text, player=name).for_seat("Kari") for name, text in talk]
        return [(reply_to(share), share.public, share.private) for share in shares]

    assert what_kari_gets(deck) == what_kari_gets(twin)
