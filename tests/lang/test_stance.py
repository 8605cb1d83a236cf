"""What is denied, supposed or only led up to."""

import pytest

from kortspill.intents import NOTHING, Intent, Situation
from kortspill.lang.nb.parser import read, sounds_glad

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
    assert read(text, AGURK).intent is Intent.NONE


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("ikke snakk så fort", Intent.SLOWER),
        ("du må ikke snakke så fort", Intent.SLOWER),
        ("ikke så høyt", Intent.QUIETER),
        ("jeg husker ikke reglene", Intent.RULES),
        ("kan du ikke vise kortene mine?", Intent.HAND),
        ("å nei, det var ikke meningen", Intent.UNDO),
        ("ikke se på hånda mi", Intent.ACCUSE),
        ("jeg vil ikke spille mer", Intent.QUIT),
        ("ikke gi meg tips, vis kortene mine", Intent.HAND),
    ],
)
def test_a_denial_can_be_a_request(text, intent):
    assert read(text, AGURK).intent is intent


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
    assert not read(text, table).is_move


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
    assert read(text, FISH).intent is Intent.NONE


def test_a_term_can_be_corrected():
    assert read("hva er en dame, nei, hva er et ess", FISH).term == "A"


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
    reading = read(text, AGURK)
    assert (reading.intent, reading.slots) == (Intent.PLAY, {"rank": "9"})


@pytest.mark.parametrize("text", ["dette er gøy", "så hyggelig dette var", "det var kjempegøy"])
def test_gladness_is_no_complaint(text):
    assert read(text, FISH) == NOTHING
    assert sounds_glad(text, FISH)


def test_gladness_denied_is_one():
    assert read("dette er ikke gøy", FISH).intent is Intent.UPSET
    assert not sounds_glad("dette er ikke gøy", FISH)


@pytest.mark.parametrize("text", ["hm", "øh, eh"])
def test_hesitation_says_nothing(text):
    assert read(text, AGURK) == NOTHING
