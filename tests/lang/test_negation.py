"""What is denied, supposed or only led up to."""

import pytest

from kortspill.commands.common import NOTHING
from kortspill.commands.evening import Brief
from kortspill.lang.nb.parser import parse, sounds_glad
from kortspill.utterance import Situation

NAMES = ("Kari", "Petter", "Åse")
FISH, AGURK = (Situation(game, NAMES) for game in ("hopp-i-havet", "agurk"))


@pytest.mark.parametrize(
    "text",
    [
        "ikke vis kortene mine",
        "ikke si stillingen",
        "ikke gi meg tips",
        "du trenger ikke gjenta",
        "du må ikke lese opp kortene mine nå",
        "du behøver ikke forklare reglene",
        "jeg vil ikke ha noe hint",
        "du trenger ikke snakke høyere for bestemors skyld",
        "ikke snakk fortere",
        "ungene er ikke klare til å fortsette",
        "vi skal ikke ha pause ennå",
        "aldri i verden om jeg legger esset",
    ],
)
def test_what_is_forbidden_is_not_done(text):
    # «Du trenger ikke gjenta» may be a wish for the short mode.
    assert parse(text, AGURK) in (NOTHING, Brief())


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("ikke snakk så fort", "slower"),
        ("du må ikke snakke så fort", "slower"),
        ("ikke så høyt", "quieter"),
        ("jeg husker ikke reglene", "rules"),
        ("kan du ikke vise kortene mine?", "hand"),
        ("å nei, det var ikke meningen", "undo"),
        ("ikke se på hånda mi", "accuse"),
        ("jeg vil ikke spille mer", "quit"),
        ("ikke gi meg tips, vis kortene mine", "hand"),
    ],
)
def test_a_denial_can_be_a_request(text, intent):
    assert parse(text, AGURK).intent == intent


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("Om Åse får tierne, vinner hun", FISH),
        ("Om Kari legger kongen, mister jeg dama", AGURK),
        ("Jeg trodde du skulle legge nieren", AGURK),
        ("Alle vet at du har sjuere, Petter", FISH),
    ],
)
def test_what_is_supposed_or_known_is_no_move(text, table):
    assert not parse(text, table).names_a_card


@pytest.mark.parametrize(
    "text",
    [
        "Eg skulle ha trekt eit anna kort",
        "Jeg burde nok ha angret",
        "Vi skulle heller ha sluttet",
        "Petter sier ja til alt",
        "Åse roper trekk hele tiden",
    ],
)
def test_a_regret_or_another_s_words_do_nothing(text):
    assert parse(text, FISH).intent == "none"


def test_a_term_can_be_corrected():
    assert parse("hva er en dame, nei, hva er et ess", FISH).term == "A"


@pytest.mark.parametrize(
    "text",
    [
        "Ikke bli sint nå, Kari, jeg legger en nier",
        "Det blir ikke kongen, det blir nieren",
        "Vær så god, her får du en nier",
        "Åtte, eller, eh, nei, ni",
        "Nieren på bordet",
    ],
)
def test_a_move_stands_whatever_leads_up_to_it(text):
    command = parse(text, AGURK)
    assert (command.intent, command.slots) == ("play", {"rank": "9"})


@pytest.mark.parametrize("text", ["dette er gøy", "så hyggelig dette var", "det var kjempegøy"])
def test_gladness_is_no_complaint(text):
    assert parse(text, FISH) == NOTHING
    assert sounds_glad(text, FISH)


@pytest.mark.parametrize("text", ["du er en idiot", "for en dust du er"])
def test_an_insult_is_no_thanks(text):
    assert parse(text, FISH).intent == "upset"


def test_gladness_denied_is_one():
    assert parse("dette er ikke gøy", FISH).intent == "upset"
    assert not sounds_glad("dette er ikke gøy", FISH)


@pytest.mark.parametrize("text", ["hm", "øh, eh"])
def test_hesitation_says_nothing(text):
    assert parse(text, AGURK) == NOTHING
