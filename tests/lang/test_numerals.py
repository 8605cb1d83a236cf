"""A number is read whole, or not at all."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kortspill.commands.common import NOTHING
from kortspill.conversation import Conversation
from kortspill.dialogue.hosts.referee import HIGHEST_SCORE
from kortspill.lang.nb.inflection import number, spoken_forms
from kortspill.lang.nb.numerals import find_numerals
from kortspill.lang.nb.parser import parse, split
from kortspill.utterance import Situation
from tests.lang.commands import said_in
from tests.tables import AGURK, EIGHTS, FISH, Talker

NAMES = ("Kari", "Åse")
TABLE, REFEREE = Situation(AGURK, NAMES), Situation(AGURK, NAMES, real_cards=True)


def only_command(text, table):
    assert split(text, table) == [text]
    return parse(text, table)


def score_in(text):
    said = only_command(text, REFEREE).said
    return said["entries"][0][1] if "entries" in said else said.get("count")


@settings(max_examples=60)
@given(st.integers(2, 120) | st.integers(2, HIGHEST_SCORE))
def test_a_number_that_is_spelt_out_is_read_back(value):
    glued, grouped = number(value).replace(" ", ""), f"{value:,}".replace(",", " ")
    for said in (*spoken_forms(value), glued, grouped, str(value)):
        assert said_in(only_command(f"vi spiller til {said}", TABLE))["limit"] == value, said
        assert score_in(f"Kari har {said} poeng") == value, said


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("sett grensen til tjue fem", "limit", 25),
        ("spill agurk til femogtjue", "limit", 25),
        ("vi spiller til tre hundre og fem og tredve", "limit", 335),
        ("vi spiller til 1.000 poeng", "limit", 1000),
        ("vi spiller til tjue, nei, to hundre", "limit", 200),
        ("vi spiller til 30 og 5 kort hver", "hand", 5),
        ("vi spiller en og tyve runder", "rounds", 21),
        ("Kari er hundre og to år", "years", 102),
        ("Kari er en femogtjueåring", "years", 25),
        ("Kari er fem og et halvt år", "years", 5),
    ],
)
def test_numbers_wherever_they_stand(text, key, value):
    assert said_in(only_command(text, TABLE))[key] == value


SAID = {
    200: "to hundre|tohundre|2 hundre|tvo hundra",
    150: "hundre og femti|hundre femti|eitt hundre og femti|hundre å femti|hundre og 50",
    135: "hundre og femogtredve|hundreogtrettifem|hundre og fem og trædve",
    1000: "tusen|ett tusen|eit tusen",
    42: "to og førti|toogførr|førtito|to og fyrti",
    28: "åtteogtyve|åtte og tjuge|tjueåtte",
    25: "fem og tjue|femogtjue|fem å tjue|femåtyve|tjugefem",
    17: "sytten|søtten|syttan",
    11: "elleve|elve|ølve",
}


@pytest.mark.parametrize(
    ("said", "value"), [(said, value) for value, forms in SAID.items() for said in forms.split("|")]
)
def test_older_nynorsk_and_dialect_forms(said, value):
    assert [(each.value, each.exact) for each in find_numerals(said)] == [(value, True)]
    assert said_in(only_command(f"vi spiller til {said}", TABLE))["limit"] == value


NO_WHOLE_NUMBERS = (
    "2,5|2.5|-5|minus fem|to og et halvt|to komma fem|2 ½|1/2|10-15|to femti|1 00|20 5|to millioner"
    "|en og en halv|et halvt hundre|et par hundre|to hundr|50 %|2²|12345678901"
)


@pytest.mark.parametrize("said", NO_WHOLE_NUMBERS.split("|"))
def test_no_part_of_a_number_is_taken_for_it(said):
    for text in (f"vi spiller til {said}", f"vi spiller {said} runder", f"legg {said}"):
        assert only_command(text, TABLE) == NOTHING, text
    assert score_in(f"Kari har {said} poeng") == (-5 if said in ("-5", "minus fem") else None)


def test_a_number_that_is_too_large_changes_nothing():
    table = Talker(AGURK, NAMES)
    table("vi spiller til hundre tusen")
    assert table.game.rules == Talker(AGURK, NAMES).game.rules
    referee = Talker(AGURK, NAMES, real_cards=True)
    assert referee("Kari har hundre tusen poeng").scores["Kari"] == 0


FRAMES = (
    "{}|Kari er en {}åring|Kari er {} år|vi spiller til {}|vi spiller til 2{}|Kari har {} poeng"
    "|legg {}|hjerter {}|Åse, har du {}ere?|vi er Kari og {}|Kari heter {}|kan du spille {}"
)
odd_text = st.text(st.characters(exclude_categories=())) | st.text(
    st.characters(categories=["N"]) | st.sampled_from("019 ,.-İſ"), max_size=6
)


@settings(max_examples=150)
@given(st.sampled_from(FRAMES.split("|")), odd_text, st.sampled_from([FISH, AGURK, EIGHTS]))
@example("Kari er en {}åring", "²", AGURK)
def test_no_text_makes_a_conversation_raise(frame, text, game):
    for real_cards in (False, True):
        table = Conversation(game, NAMES, seed=1, real_cards=real_cards)
        assert not table.hear(frame.format(text)).over
