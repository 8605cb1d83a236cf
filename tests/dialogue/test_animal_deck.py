"""The animal deck: what the table calls the cards, what it takes for one, and who is offered it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.common import SetUp
from kortspill.dialogue.mode import Mode
from kortspill.engine.cards import Card, Deck, Rank, Suit
from kortspill.lang.nb.inflection import all_forms
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.phrasebook import Amount, HandInWords, Phrase, render, wordings
from kortspill.lang.nb.resources import of_each_game
from kortspill.lang.nb.suggestions import completions
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Situation
from tests.decks import USUAL_CARD, cards
from tests.queries import answer_to, query
from tests.tables import AGURK, FISH, Talker, said

ANIMALS = {"deck": "animals"}
USUAL_TABLE = Situation(FISH, ("Kari", "Petter"))
TABLE = replace(USUAL_TABLE, deck=Deck.ANIMALS)
ASIDES = [
    "hva har jeg", "tips", "hjelp", "hva er reglene", "hvorfor det", "hva er et par", "vet ikke",
    "hva er et stikk", "hva ligger på bordet", "hvem spurte om hva", "angre", "har du noen løver",
    "hva kan jeg spørre om", "hva er en sau", "hvem leder",
]  # fmt: skip


def test_the_words_are_animals_and_the_data_are_ranks():
    table = Talker(FISH, ["Kari", "Åse"], hands=["♠3 ♥3 ♠A", "♦3 ♦4 ♥A"], rules=ANIMALS)
    assert "to hester og en skilpadde" in table.last.private["Kari"]
    reply = table("Åse, har du noen skilpadder?")
    assert reply.question == {"player": "Kari", "target": "Åse", "rank": "A"}
    reply = table("vær så god")
    assert "en skilpadde" in reply.say
    assert (reply.hands["Kari"], reply.rules["deck"]) == (["♠3", "♥3", "♠A", "♥A"], "animals")


def test_a_saved_game_keeps_its_animals():
    table = Talker(FISH, ["Kari", "Åse"], rules=ANIMALS, archive=DiskArchive())
    table(table.dialogue.look().for_seat(name := table.last.turn).private[name].moves[0].label)
    assert Talker(archive=DiskArchive(), resume=True).public.deck is Deck.ANIMALS


@settings(max_examples=12, derandomize=True, deadline=None)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from([["Ola:child", "Petter:easy"], ["Kari", "Åse", "Petter:easy"]]),
    st.sampled_from([2, 4]),
)
def test_nothing_that_is_said_shown_or_offered_names_a_usual_card(rng, players, book):
    table = Talker(FISH, players, rules=ANIMALS | {"book": book}, seed=rng.randrange(1000))
    for _ in range(25):
        if not (name := table.public.awaited):
            break
        moves = table.dialogue.look().for_seat(name).private[name].moves
        texts = [move.label for move in moves]
        text = rng.choice(texts if rng.random() < 0.6 else ASIDES)
        table.keep(response := table.dialogue.read(text))
        assert said(table.last).strip() or table.last.events, text
        lines = response.for_seat(*response.public.people).lines
        assert not USUAL_CARD.search(" ".join([*texts, *(" ".join(e.text) for e in lines)]))


@pytest.mark.parametrize("file", ["replies", "answers", "child", "tapping"])
def test_no_wording_of_the_game_names_a_usual_card(file):
    for key in of_each_game(f"{file}.yaml")[FISH]:
        flags = {"for_child": file == "child", "for_tapping": file == "tapping"}
        assert not USUAL_CARD.search(" ".join(wordings(key, deck=Deck.ANIMALS, **flags))), key


def test_completion_offers_animals():
    assert "Petter har du noen hester" in completions(TABLE)
    assert "Petter har du noen konger" not in completions(TABLE)


@pytest.mark.parametrize(
    ("deck", "fact", "words"),
    [
        (Deck.ANIMALS, Amount(1, Rank.ACE), "én skilpadde"),
        (Deck.ANIMALS, Amount(0, Rank.FOUR), "ingen marihøner"),
        (Deck.ANIMALS, Card(Rank.JACK, Suit.SPADES), "en slange"),
        (Deck.ANIMALS, list(cards("♠2 ♥2 ♥5")), "to hunder og en sau"),
        (Deck.BLACK_CAT, HandInWords(cards("♥2 ♠J")), "en hund og Svarteper"),
    ],
)
def test_cards_are_named_by_the_phrases_deck(deck, fact, words):
    assert set(render(Phrase("hand", {"hand": fact}, deck), 0)) == {f"Du har {words}."}


def test_another_game_is_spoken_of_with_its_own_cards():
    table = Talker(FISH, ["Kari", "Åse"], rules=ANIMALS)
    assert answer_to(table, query("highest_card")) == "Alle dyrene er like mye verdt."
    assert answer_to(table, query("highest_card", game=AGURK)) == "Esset er høyest."


def test_the_referee_follows_animals():
    table = Talker(FISH, ["Kari", "Åse"], real_cards=True, rules=ANIMALS)
    asker = table.last.turn
    assert "om hester" in table("har du noen hester?").say
    assert "tre hester" in table("ja, tre").say
    assert table(f"{asker} har stikk i hester").scores[asker] == 1


@pytest.mark.parametrize(("rank", "forms"), all_forms(Deck.ANIMALS))
def test_each_animal_is_a_card_only_with_that_deck(rank, forms):
    for text in f"har du noen {forms.plural}", f"har du {forms.the}", f"har du en {forms.noun}":
        assert parse(text, TABLE).slots == {"rank": rank.code}
    assert not parse(f"har du noen {forms.plural}", USUAL_TABLE).names_a_card


@pytest.mark.parametrize(
    ("text", "rank"),
    [
        ("petter haru no hestar", "3"),
        ("har du vovvov", "2"),
        ("har du voff voff?", "2"),
        ("har du ei marihøne", "4"),
        ("jeg vil ha bæ bæ", "5"),
        ("har du elefnater", "6"),
        ("har du hestr", "3"),
        ("har du giraffer", "9"),
        ("har du sommer fugler", "Q"),
        ("hester, nei, aper", "8"),
        ("gi meg hesten", "3"),
        ("har du noen konger", "K"),
    ],
)
def test_dialect_typos_and_a_childs_words(text, rank):
    command = parse(text, TABLE)
    assert (command.intent, command.slots["rank"], command.doubtful) == ("ask", rank, False)


@pytest.mark.parametrize(
    "text",
    [
        "har du matet hunden?",
        "har du vært på tur med hunden?",
        "Petter, har du gitt hesten mat?",
        "jeg vil ha en hund til jul",
        "bestefar har sauer",
        "jeg fant den",
        "har du sauna?",
        "har du noen sanger?",
        "har du rom?",
    ],
)
def test_talk_of_animals_and_of_their_look_alikes_is_no_move(text):
    assert not any(parse(text, table).names_a_card for table in (TABLE, USUAL_TABLE))


def test_the_deck_is_chosen_in_words_and_outlasts_the_easy_rules():
    table = Talker(FISH, ["Kari", "Petter:easy"])
    assert table("kan vi spille med dyr").rules["deck"] == "animals"
    assert table("lette regler").rules.items() >= {"deck": "animals", "book": 2}.items()
    reply = table("vi spiller med vanlige kort")
    assert (reply.rules["deck"], table.public.real_cards) == ("usual", False)


@pytest.mark.parametrize(("answer", "deck"), [("ja", "animals"), ("nei", "usual")])
def test_a_child_is_offered_it_once_with_the_easy_rules(answer, deck):
    table = Talker(None, ["Ola:child"])
    assert table("hopp i havet").say == "Det er lettere med dyrekort og par. Skal vi spille sånn?"
    assert table(answer).rules["deck"] == deck
    table("nytt spill", "ja")
    assert sum("dyrekort" in reply.say for reply in table.replies) == 1
    assert table.session.settings.rules.get(FISH, {}) == {}


@pytest.mark.parametrize(
    ("players", "options", "age"),
    [
        (["Kari"], {}, None),
        (["Ola:child"], {}, 8),
        (["Ola:child"], {"mode": Mode(for_program=True)}, None),
        (["Ola:child"], {"mode": Mode(is_recorded=True)}, None),
        (["Ola:child"], {"rules": {"deck": "usual"}}, None),
        (["Ola:child", "Kari"], {"real_cards": True}, None),
    ],
)
def test_others_are_not_offered_it(players, options, age):
    table = Talker(None, players, **options)
    if age:
        table.tell(SetUp(ages=(("Ola", age),)))
    assert "dyr" not in table("spill hopp i havet").say
    assert table("ja").rules["deck"] == "usual"
