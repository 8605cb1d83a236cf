"""One room: what is for the game, what is said aloud, and when the satellite listens on."""

import time

import pytest

from harness.wyoming_server import fish_reply
from kortspill.dialogue.screens import Screens
from kortspill.front_ends.home_assistant.satellite import MODE, Answer, answer
from kortspill.service.activity import PAUSED_S, PLAYING_S
from kortspill.service.rooms import room_in

ORDINARY = [
    *("ja", "nei", "pause", "fortsett", "hjelp", "ha det", "angre", "gjenta", "en gang til"),
    *("vet ikke", "snakk saktere", "vær så god", "hva skal jeg gjøre", "jeg heter Kari"),
]
FOR_THE_HOME = [
    *("skru på lyset", "pause musikken", "fortsett musikken", "sett radioen på pause"),
    *("legg agurk på handlelista", "sett en timer på fem minutter", "spill neste sang"),
    *("spol tilbake", "forrige spor", "hopp over denne", "spill av igjen", "sett på pause"),
    *("slå av taklampa", "stopp eggetidtakeren", "kjør Robert tilbake", "pause Sonos"),
    *("er ytterdøra låst", "hvilken dag er det", "hvor går dataene mine", "hvem er hjemme"),
]


class Satellite:
    def __init__(self, folder):
        self.room = room_in(folder, MODE)
        self.close, self.give_screens = self.room.close, self.room.give_screens

    def answer(self, text, **context):
        if not self.room.is_open:
            self.room.restore()
        return answer(self.room, text, **context)


@pytest.fixture
def room(home):
    satellite = Satellite(home)
    yield satellite
    satellite.close()


@pytest.fixture
def wait(monkeypatch):
    now = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: now() + seconds)


def say(room, *utterances):
    return [room.answer(text) for text in utterances][-1]


def saves(home):
    return {path.name: path.read_text("utf-8") for path in home.glob("saves/*.json")}


def play_to_the_end(room, answer):
    for _ in range(1000):
        assert answer.handled
        if not answer.keep_listening:
            return answer
        answer = room.answer(fish_reply(answer.text))
    pytest.fail("The game never ended.")


def test_a_new_room_is_dealt_to_at_once(room):
    answer = room.answer("Spill hopp i havet med meg")
    assert answer.text.startswith("Da spiller vi Hopp i havet! Du spiller mot Petter.")
    assert answer.keep_listening


def test_without_a_game_ordinary_words_are_left_alone_and_nothing_is_stored(room, home):
    for text in [*ORDINARY, *FOR_THE_HOME, "har du konger", "", "a " * 5000]:
        answer = room.answer(text)
        assert (answer.handled, answer.keep_listening, answer.text) == (False, False, ""), text
    assert not home.exists()


@pytest.mark.parametrize("text", FOR_THE_HOME)
def test_a_home_command_in_mid_game_changes_nothing(room, home, text):
    room.answer("spill agurk")
    before = saves(home)
    answer = room.answer(text)
    assert (answer.handled, answer.keep_listening) == (False, True)
    assert saves(home) == before


@pytest.mark.parametrize("text", ["Glem det.", "nei, glem det", "ikke noe", "glem det (?)"])
def test_never_mind_closes_the_microphone_and_answers_nothing(room, home, text):
    say(room, "spill hopp i havet", "avslutt")
    before = saves(home)
    assert room.answer(text) == Answer()
    assert saves(home) == before
    assert room.answer("hvem leder").keep_listening


def test_what_our_ear_could_not_make_out_is_for_no_other_agent(room):
    answer = say(room, "spill agurk", "(?)")
    assert (answer.handled, answer.keep_listening) == (True, True)


def test_a_yes_is_for_the_other_agent_if_that_asked_but_a_move_is_not(room):
    say(room, "spill agurk", "avslutt")
    assert room.answer("ja", other_agent_asked=True) == Answer()
    assert "Du legger" in room.answer("legg det laveste", other_agent_asked=True).text


def test_chatter_closes_the_microphone_and_a_move_opens_it(room):
    room.answer("spill agurk")
    answers = [room.answer("det blir regn i morgen") for _ in range(3)]
    assert [each.keep_listening for each in answers] == [True, False, False]
    assert "vekkeordet" in answers[1].text
    assert room.answer("legg det laveste").keep_listening


def test_listening_ends_with_the_game_and_another_can_follow(room):
    last = play_to_the_end(room, room.answer("spill hopp i havet"))
    assert "vant" in last.text or "uavgjort" in last.text
    assert "?" not in last.text
    assert not room.answer("ja").handled
    assert not room.answer("hvem leder").keep_listening
    assert "Da spiller vi Hopp i havet" in room.answer("nytt spill").text


def test_a_pause_outlasts_dinner_and_stops_the_listening(room, wait):
    assert not say(room, "spill agurk", "ta en pause i spillet").keep_listening
    assert "pause" in room.answer("legg det laveste").text
    assert not room.answer("hjelp").handled
    wait(3600)
    assert room.answer("fortsett").keep_listening


@pytest.mark.parametrize(
    ("last_said", "seconds", "is_paused"),
    [("pause", 0, True), ("pause", 3600, True), ("pause", PAUSED_S, False), ("fortsett", 0, False)],
)
def test_a_restart_keeps_a_pause_as_it_was(room, home, wait, last_said, seconds, is_paused):
    say(room, "spill agurk", "ta en pause i spillet", last_said)
    room.close()
    before = saves(home)
    wait(seconds)
    restarted = Satellite(home)
    restarted.answer("legg det laveste")
    assert (saves(home) == before) == is_paused
    assert restarted.answer("fortsett").keep_listening


@pytest.mark.parametrize("leave", ["quit", "walk off"])
def test_a_game_that_was_left_heeds_only_card_talk(room, home, wait, leave):
    say(room, "spill agurk", "legg det laveste")
    if leave == "quit":
        assert not say(room, "avslutt", "ja").keep_listening
    else:
        wait(PLAYING_S + 1)
    assert [text for text in ORDINARY if room.answer(text).handled] == []
    assert room.answer("fortsett spillet").text.startswith("Vi fortsetter med Agurk.")
    assert len(saves(home)) == 1


def test_a_move_takes_up_a_game_that_was_left(room, home, wait):
    room.answer("spill agurk")
    before = saves(home)
    wait(PLAYING_S + 1)
    assert room.answer("legg det laveste").keep_listening
    assert saves(home).keys() == before.keys()
    assert saves(home) != before


def test_a_new_game_is_confirmed_only_in_mid_play(room, home, wait):
    assert "Vil du begynne" in say(room, "spill agurk", "legg det laveste", "spill agurk").text
    wait(PLAYING_S + 1)
    assert "Da spiller vi Hopp i havet" in room.answer("spill hopp i havet").text
    assert len(saves(home)) == 2


def test_a_doubtful_move_is_asked_back(room, home):
    room.answer("spill agurk")
    before = saves(home)
    assert room.answer("legg det laveste (?)").text.endswith("?")
    assert saves(home) == before
    assert "Du legger" in room.answer("ja").text


def test_hands_stay_secret_until_the_players_open_them(room):
    dealt = say(room, "spill agurk", "vi er Kari og Åse")
    asked = room.answer("hvilke kort har jeg")
    assert "du har" not in (dealt.text + asked.text).lower()
    assert "åpne kort" in asked.text
    assert "du har" in say(room, "vi spiller med åpne kort", "hvilke kort har jeg").text


def test_a_hand_on_a_phone_is_read_aloud_only_when_it_is_asked_for(room):
    room.answer("spill agurk")
    room.give_screens(Screens(frozenset(["du"])))
    assert "Du har" not in room.answer("legg det laveste").text
    assert "Du har" in room.answer("hvilke kort har jeg").text


def test_real_cards_are_refereed_in_few_words(room):
    dealt = say(room, "spill hopp i havet med ekte kort", "vi er Kari og Åse")
    asker, asked = ("Kari", "Åse") if "Kari begynner" in dealt.text else ("Åse", "Kari")
    question = room.answer(f"{asked}, har du damer?")
    assert (question.text, question.keep_listening) == ("Notert.", True)
    assert f"{asker} får to damer" in room.answer("ja, jeg har to").text


def test_a_child_is_spoken_to_slowly_and_can_finish_on_shrugs(room):
    answer = say(room, "barnemodus", "hopp i havet", "lette regler")
    assert answer.speed < 1
    for _ in range(1000):
        if not (answer := room.answer("vet ikke")).keep_listening:
            break
    assert answer.handled
    assert "spille igjen" in answer.text
    assert "Da spiller vi" in room.answer("spille igjen").text


def test_a_lesson_is_listened_to_until_its_last_question(room):
    assert not room.answer("lær meg å bake").handled
    answers = [room.answer(text) for text in ("lær meg svarteper", *["trekk"] * 3, "ja")]
    assert all(each.keep_listening for each in answers)
    assert answers[-2].text.endswith("Skal vi spille på ordentlig?")
    assert answers[-1].text.startswith("Da spiller vi Svarteper!")


def test_noise_beside_a_child_does_not_keep_the_microphone_open(room):
    say(room, "barnemodus", "hopp i havet")
    assert [room.answer("(?)").keep_listening for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("first", ["spill agurk", "fortsett spillet"])
def test_a_damaged_save_is_told_of_once_and_only_the_log_has_its_path(room, home, caplog, first):
    room.answer("spill agurk")
    room.close()
    (path,) = home.glob("saves/*.json")
    path.write_text("{")
    restarted = Satellite(home)
    said = " ".join(restarted.answer(text).text for text in (first, "nytt kortspill", "agurk"))
    assert said.count("skadet") == 1
    assert path.name not in said
    assert [str(path) in each for each in caplog.messages] == [True]
    assert path.read_text() == "{"


def test_play_goes_on_where_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").touch()
    room = Satellite(tmp_path / "file" / "room")
    assert "lagre" in room.answer("spill agurk").text
    hand = room.answer("hvilke kort har jeg").text
    assert say(room, "avslutt", "ja", "hvilke kort har jeg").text == hand
