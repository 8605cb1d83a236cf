"""«Lær stemmen min», its offer, and keeping and forgetting a voice."""

from pathlib import Path

import pytest

from kortspill.commands.common import Skip, Yes
from kortspill.commands.voices import Recited
from kortspill.dialogue.mode import Display, Mode
from kortspill.dialogue.screens import Screens
from kortspill.storage.archive import DiskArchive
from tests.tables import AGURK, FISH, said
from tests.voices import MARK, Speaker

HANDS = ["♠2 ♠Q ♠K", "♥3 ♥4 ♥A"]
RANKS = ["to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti"]
RANKS += ["knekt", "dame", "konge", "ess"]
LISTENING = Mode(listens=True)


def seated(*players, game=AGURK, mode=LISTENING, **options):
    return Speaker(game, players or ["Kari", "Ola:child"], hands=HANDS, mode=mode, **options)


def test_it_asks_for_the_ranks_the_answers_and_the_names_and_loses_no_game():
    table = seated("Kari", "Petter:easy")
    before = table.state
    assert table("lær stemmen min").say.endswith("To.")
    assert table.recite_all() == [*RANKS, "ja", "nei", "petter"]
    assert "Jeg lærte alle ordene." in table.last.say
    table("nei")
    assert table.state == before
    table("lær stemmen min")
    table.recite_all()
    assert table.learned("Kari") == dict.fromkeys([*RANKS, "ja", "nei", "petter"], 2)


def test_the_words_are_those_of_the_game_and_its_deck():
    table = seated(game=FISH, rules={"deck": "animals"})
    table("lær stemmen til Ola")
    assert table.public.prompt.lines[-1].picture.rank.code == "2"
    assert table.recite_all()[:2] == ["hunder", "hester"]


def test_a_shared_microphone_asks_whose_voice_and_gets_that_persons():
    table = seated()
    assert table.speak("lær stemmen min").say == "Hvem sin stemme: Kari eller Ola?"
    table("Ola")
    table.recite()
    assert [each.word for each in table.dialogue.situation.voice] == ["to"]
    table.speak("stopp")
    assert (table.learned("Kari"), table.learned("Ola")) == ({}, {"to": 1})


def test_a_wrong_word_is_asked_for_once_more_and_three_in_a_row_end_it():
    table = seated()
    table("lær stemmen til Ola")
    assert table.recite(is_right=False).say == "En gang til. To."
    assert table.recite(is_right=False).say == "Tre."
    for _ in range(4):
        table.recite(is_right=False)
    assert "Jeg lærte ingen ord" in table.last.say
    assert table.asked() is None


def test_nothing_that_is_said_meanwhile_is_a_move():
    table = seated()
    table("lær stemmen til Kari")
    version = table.public.version
    table.speak("konge")
    table("to", "hopp over", "konge og så ess")
    table.tell(Skip())
    table.keep(table.dialogue.press_enter())
    table.keep(table.dialogue.after_silence())
    assert table.public.version == version
    assert table.asked() in RANKS[5:]
    assert not table.learned("Kari")


@pytest.mark.parametrize("text", ["stopp", "avslutt", "vi spiller med åpne kort"])
def test_it_can_be_left_at_any_time(text):
    table = seated(mode=Mode(listens=True, is_recorded=True))
    table("lær stemmen til Ola")
    table.recite()
    assert "Jeg lærte ett ord." in table.speak(text).say
    assert table.asked() is None
    assert (table.public.paused, table.public.has_quit) == (False, False)
    assert table.tell(Recited()).say == ""


def test_on_a_phone_it_is_that_seats_own_affair():
    table = seated("Kari", "Åse")
    assert table.dialogue.read("lær stemmen min", player="Kari").is_aside
    assert (table.asked("Kari"), table.asked("Åse"), table.asked()) == ("to", None, None)
    assert table.speak("to").say == ""  # The room's microphone hears the phone.
    assert "bestemme selv" in table("lær stemmen til Kari", player="Åse").say
    assert len(table.recite_all("Kari")) == 16


def test_without_a_microphone_it_says_so():
    assert "hører jeg ingenting" in seated(mode=Mode())("lær stemmen min").say


def mishear(table, times, **origin):
    for _ in range(times):
        table.speak("konge", sure=False, **origin)
        table.speak("nei", **origin)
    return "øve på noen ord" in table.last.say


@pytest.mark.parametrize("player", [None, "Kari"])
def test_it_is_offered_to_somebody_who_is_misheard(player):
    table = seated()
    assert not mishear(table, 3, player=player)
    assert mishear(table, 1, player=player)
    table.tell(Yes(), player="Kari")
    assert (table.asked("Kari"), table.asked()) == ("to", None if player else "to")


def test_it_is_offered_only_once(tmp_path):
    table = seated(archive=DiskArchive(tmp_path))
    assert mishear(table, 4)
    assert "Kari" in said(table.speak("nei"))
    assert not mishear(table, 1)
    table.dialogue.close()
    assert not mishear(seated(archive=DiskArchive(tmp_path)), 4)


@pytest.mark.parametrize("mode", [Mode(for_program=True), Mode(is_recorded=True)])
def test_it_is_never_offered_to_a_program_or_a_recording(mode):
    assert not mishear(seated(mode=mode), 4)


def test_ask_backs_that_nobody_answers_bring_no_offer():
    table = seated()
    for _ in range(6):
        table.speak("konge", sure=False)
    assert not mishear(table, 1)


# Keeping.


def recited(folder, *players, learner="Ola", **options):
    table = seated(*players, archive=DiskArchive(folder), **options)
    table.speak(f"lær stemmen til {learner}")
    table.recite_all()
    return table


def kept(folder):
    return [*folder.glob("voices/*")]


def next_evening(table, folder, name="Ola"):
    table.dialogue.close()
    return seated(archive=DiskArchive(folder)).learned(name)


@pytest.mark.parametrize("player", [None, "Kari"])
def test_a_voice_is_kept_after_an_adults_typed_yes(tmp_path, player):
    table = recited(tmp_path)
    assert "Skal jeg huske stemmen til Ola" in table.last.say
    assert not kept(tmp_path)
    table("ja", player=player)
    assert len(next_evening(table, tmp_path)) == 16


def test_no_other_yes_keeps_it(tmp_path):
    table = recited(tmp_path)
    table.speak("ja")
    table.speak("ja", player="Kari")
    table.speak("husk stemmen til Ola", "ja")
    table("ja", "husk stemmen min", player="Ola")
    table.tell(Yes(), player="Ola")
    table.keep(table.dialogue.press_enter())
    assert table.learned("Ola")
    assert not next_evening(table, tmp_path)
    assert not kept(tmp_path)


def test_an_adult_does_not_decide_for_another(tmp_path):
    table = recited(tmp_path, "Kari", "Ola")
    assert "Det må Ola bestemme selv." in table("ja", player="Kari").say
    assert not kept(tmp_path)
    table.tell(Yes(), player="Ola")
    assert kept(tmp_path)


def test_children_alone_are_not_asked(tmp_path):
    table = recited(tmp_path, "Ola:child", "Petter:easy")
    assert "huske" not in table.last.say
    assert "voksen" in table("husk stemmen min").say
    assert not kept(tmp_path)


def test_it_is_asked_only_once_and_only_where_it_can_be_answered(tmp_path):
    table = recited(tmp_path, mode=Mode(display=Display.NONE))
    assert "huske" not in table.last.say
    table.dialogue.give_screens(Screens(frozenset(["kari"]), frozenset(["kari"])))
    for is_asked in (True, False):
        table.speak("lær stemmen til Ola")
        table.recite_all()
        assert ("huske" in table.last.say) == is_asked


def test_a_voice_from_play_is_asked_about_when_the_game_is_over(tmp_path):
    table = seated("Kari", "Petter:easy", archive=DiskArchive(tmp_path), rules={"rounds": 3})
    while not table.last.over:
        table.speak(table.dialogue.look().for_seat("Kari").private["Kari"].moves[0].label)
    assert table.last.say.endswith("En voksen må skrive eller trykke ja.")
    assert table("ja").over
    assert kept(tmp_path)
    assert not table("ja").over


@pytest.mark.parametrize("lines", [["glem stemmen til Ola"], ["glem alt om Ola", "ja"]])
def test_forgetting_deletes_it(tmp_path, lines):
    table = recited(tmp_path)
    table("ja", *lines)
    assert not kept(tmp_path)
    assert not table.session.archive.voices.of("ola").learned
    assert not next_evening(table, tmp_path)


def test_a_forgotten_name_leaves_the_others_files(tmp_path):
    table = recited(tmp_path, learner="Kari")
    table("ja")
    table.dialogue.close()
    assert '"ola"' in kept(tmp_path)[0].read_text()
    Speaker(archive=DiskArchive(tmp_path))("glem alt om Ola", "ja")
    assert '"ola"' not in kept(tmp_path)[0].read_text()


def test_a_seat_needs_a_yes_to_delete_anothers_voice(tmp_path):
    table = recited(tmp_path, "Kari", "Ola")
    table("ja")
    table("glem stemmen til Ola", player="Kari")
    assert kept(tmp_path)
    table("ja", player="Ola")
    assert not kept(tmp_path)


def test_no_example_is_in_a_response_or_another_file(tmp_path):
    table = recited(tmp_path)
    table.speak("konge", "ess")
    table("husk stemmen til Kari")
    assert MARK.decode() not in repr(
        [table.replies, table.dialogue.look(), table.dialogue.situation]
    )
    table.dialogue.close()
    others = {*filter(Path.is_file, tmp_path.rglob("*"))} - {*kept(tmp_path)}
    assert [file for file in others if b"features" in file.read_bytes()] == []
