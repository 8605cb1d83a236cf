"""The embedded model through real Vosk, on sentences in the game's own synthetic voice."""

from dataclasses import replace

import numpy as np
import pytest

from harness.speech import speak
from kortspill.commands.child import Describe, Exclaim
from kortspill.commands.common import NOTHING, NewGame, No, Score, Yes
from kortspill.engine.cards import Deck, Rank
from kortspill.games.agurk.verbs import PlayRank
from kortspill.games.hopp_i_havet.verbs import AskFor, Give, GoFish
from kortspill.hearing.ear import LONGEST_UTTERANCE_S
from kortspill.lang.nb.inflection import all_forms, forms
from kortspill.lang.nb.templates import match_template
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import RATE, resample, silence

NAMES = ("Petter", "Ragnhild", "Ole", "Ole Martin")
GO_FISH, AGURK = Situation("hopp-i-havet", NAMES), Situation("agurk", NAMES)
FORMS = {rank.code: words for rank, words in reversed(all_forms())}
JACKS = AskFor(player="Petter", rank=Rank.JACK)


def said(text):
    return speak(text, pause_s=0.3)


def noise(seconds):
    return np.random.default_rng(0).standard_normal(int(seconds * RATE), np.float32)


@pytest.mark.parametrize("rank", [rank.code for rank in Rank])
def test_every_rank_can_be_asked_for(ear, rank):
    heard = ear.hear(said(f"Petter, har du noen {FORMS[rank].plural}?"), GO_FISH)
    assert (heard.command, heard.sure) == (replace(JACKS, rank=Rank.from_code(rank)), True)


@pytest.mark.parametrize("rank", Rank)
def test_every_animal_can_be_asked_for(ear, rank):
    question = said(f"Petter, har du noen {forms(rank, Deck.ANIMALS).plural}?")
    heard = ear.hear(question, replace(GO_FISH, deck=Deck.ANIMALS))
    assert (heard.command, heard.sure) == (replace(JACKS, rank=rank), True)


@pytest.mark.parametrize(
    ("text", "deck", "command"),
    [
        ("Den med krone.", Deck.USUAL, Describe(feature="krone")),
        ("Den med tre på.", Deck.USUAL, Describe(rank=Rank.THREE)),
        ("Petter, har du den gule?", Deck.ANIMALS, Describe(player="Petter", adjective="gule")),
        ("Mamma, hjelp!", Deck.ANIMALS, Exclaim(topic=Exclaim.Topic.CALLS)),
    ],
)
def test_a_childs_own_words_are_heard(ear, text, deck, command):
    heard = ear.hear(said(text), replace(GO_FISH, deck=deck, has_child=True))
    assert (heard.command, heard.sure) == (command, True)


@pytest.mark.parametrize("text", ["Har du matet hunden?", "Hesten står ute i regnet."])
def test_talk_of_animals_makes_no_move(ear, text):
    heard = ear.hear(said(text), replace(GO_FISH, deck=Deck.ANIMALS))
    assert not (heard.sure and heard.command.names_a_card)


@pytest.mark.parametrize("rank", [rank.code for rank in Rank])
def test_every_rank_can_be_played(ear, rank):
    heard = ear.hear(said(f"Jeg legger {FORMS[rank].the}."), AGURK)
    assert (heard.command, heard.sure) == (PlayRank(rank=Rank.from_code(rank)), True)


@pytest.mark.parametrize(
    ("text", "situation", "command"),
    [
        ("Ragnhild, har du noen knekter?", GO_FISH, replace(JACKS, player="Ragnhild")),
        ("Ole Martin, har du noen knekter?", GO_FISH, replace(JACKS, player="Ole Martin")),
        ("Ole, har du noen knekter?", GO_FISH, replace(JACKS, player="Ole")),
        ("Petter, har du noen", GO_FISH, AskFor(player="Petter")),
        ("Hopp i havet!", GO_FISH, GoFish()),
        ("Ja, jeg har to.", GO_FISH, Give(count=2)),
        ("Ja.", replace(GO_FISH, expected=(Yes(), No())), Yes()),
        ("Nei.", AGURK, No()),
        ("Hvem leder?", AGURK, Score()),
        ("Legg det laveste.", AGURK, PlayRank(pick="lowest")),
        ("Spill agurk.", Situation(), NewGame(game="agurk")),
    ],
)
def test_commands_are_acted_on(ear, text, situation, command):
    heard = ear.hear(said(text), situation)
    assert (heard.command, heard.sure) == (command, True)


@pytest.mark.parametrize(
    ("text", "situation", "command"),
    [
        ("Jeg lurer på om Petter har noen knekter.", GO_FISH, JACKS),
        ("Petter, du har vel ikke noen knekter til meg?", GO_FISH, JACKS),
        ("Da tror jeg at jeg legger kongen min.", AGURK, PlayRank(rank=Rank.KING)),
        ("Hvem er det som har flest poeng nå?", AGURK, Score()),
        ("Nei, det har jeg dessverre ikke.", GO_FISH, GoFish()),
    ],
)
def test_wordings_that_no_template_has_are_understood(ear, text, situation, command):
    assert match_template(text, situation) is None
    assert ear.hear(said(text), situation).command == command


@pytest.mark.parametrize("name", ["Tor", "Tore"])
def test_position_tells_a_name_from_a_rank(ear, name):
    heard = ear.hear(said(f"{name}, har du toere?"), Situation("hopp-i-havet", ("Tor", "Tore")))
    assert heard.command == AskFor(player=name, rank=Rank.TWO)


def test_a_nickname_is_heard_as_its_owner(ear):
    situation = Situation("hopp-i-havet", ("Petter", "Kari"), nicknames=(("mamma", "Kari"),))
    assert ear.hear(said("Mamma, har du noen knekter?"), situation).command == replace(
        JACKS, player="Kari"
    )


def test_odd_names_leave_the_others_audible(ear):
    situation = Situation("hopp-i-havet", ("Petter", "李", "<eps> {a|", "[unk]", "R2", "Dame"))
    assert ear.hear(said("Petter, har du noen knekter?"), situation).command == JACKS


@pytest.mark.parametrize(
    ("text", "situation"),
    [
        ("Petter, har du pusset tennene?", GO_FISH),
        ("Har du tre poteter til overs?", GO_FISH),
        ("Vi skal ha fisk til middag.", GO_FISH),
        ("Femten.", AGURK),
        ("Seksten.", AGURK),
        ("Bra.", AGURK),
        ("Grønn.", AGURK),
        ("Klokka er fire.", AGURK),
        ("Jeg legger meg tidlig i kveld.", AGURK),
        ("Jeg legger en", AGURK),
        ("Jeg skulle ikke ha lagt kongen i stad.", AGURK),
        ("Petter spurte om knekter i stad.", GO_FISH),
    ],
)
def test_other_talk_is_no_move(ear, text, situation):
    assert not ear.hear(said(text), situation).command.names_a_card


@pytest.mark.parametrize("situation", [GO_FISH, AGURK])
@pytest.mark.parametrize(
    "word",
    ["Tjue", "Minus", "Fantastisk", "Pluss", "Tante", "Tiger", "Pannekake", "Kongle", "Saus"],
)
def test_a_word_that_only_sounds_like_a_command_is_not_acted_on(ear, word, situation):
    heard = ear.hear(said(f"{word}."), situation)
    assert heard.command == NOTHING or not heard.sure


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda sound: sound * 0.02, id="faint"),
        pytest.param(lambda sound: sound * 0.5 + 0.3, id="off centre"),
        pytest.param(lambda sound: (sound * 4).clip(-1, 1), id="clipped"),
        pytest.param(lambda sound: resample(sound, RATE * 1.25), id="a child's pitch"),
        pytest.param(lambda sound: resample(resample(sound, RATE, 8000), 8000), id="8 kHz"),
        pytest.param(
            lambda sound: sound + noise(len(sound) / RATE + 1)[: len(sound)] * 0.02, id="noise"
        ),
    ],
)
def test_a_poor_recording_is_still_understood(ear, change):
    assert ear.hear(change(said("Petter, har du noen knekter?")), GO_FISH).command == JACKS


@pytest.mark.parametrize(
    "sound",
    [
        pytest.param(silence(0), id="empty"),
        pytest.param(silence(2), id="silence"),
        pytest.param(noise(0.01), id="click"),
        pytest.param(noise(2) * 0.1, id="hiss"),
        pytest.param(np.sin(np.arange(RATE, dtype=np.float32) / 6), id="tone"),
        pytest.param(noise(LONGEST_UTTERANCE_S + 1) * 0.1, id="too long"),
    ],
)
def test_what_is_not_speech_is_nothing(ear, sound):
    assert ear.hear(sound, AGURK) == Heard("", NOTHING)


def test_the_same_sound_is_heard_the_same_way(ear):
    sound = said("Jeg legger kongen.")
    assert ear.hypotheses(sound, AGURK) == ear.hypotheses(sound, AGURK) != []


def test_the_phones_that_were_heard_are_like_what_was_said_and_unlike_another_sentence(ear):
    table = Situation("agurk", ("Kari", "Petter"))
    nine, rules = (ear.recognise(said(t), table) for t in ("Jeg legger nieren.", "Hva sa du?"))
    assert nine.likeness(nine.best) > 0.7
    assert nine.likeness(rules.best) < 0.4
