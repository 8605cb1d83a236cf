"""Whole games from a recording to a recording, through real Vosk and real pyttsx3."""

import pytest
import soundfile

from harness.command_line import KORTSPILL, TWO, FrontEnd, objects, run
from harness.player import next_utterance, rank_of
from harness.speech import other_talk, record
from harness.spoken_game import play
from kortspill.dialogue.mode import Mode
from kortspill.front_ends.console import Console
from kortspill.front_ends.sound import SoundOptions
from kortspill.lang.nb.inflection import forms
from kortspill.service.room import Room, Update
from kortspill.storage.archive import Archive
from tests.tables import AGURK, EIGHTS, FISH, Talker

EMBEDDED = ["--engine", "vosk", "--tts", "pyttsx3"]


def typed_game(game, seed, rules):
    """What a player says in that game, and the events that follow."""
    table = Talker(
        game, ["Kari", "Petter:easy"], seed=seed, rules=rules, mode=Mode(for_program=True)
    )
    script = []
    while not table.last.over:
        lowest = forms(rank_of(table.last.hands["Kari"][0]))
        script.append(
            f"jeg legger {lowest.the}" if game == AGURK else next_utterance(vars(table.last))
        )
        table(script[-1])
    return script, [event for reply in table.replies for event in reply.events]


@pytest.mark.parametrize(
    ("game", "seed", "rules"), [(FISH, 7, {}), (AGURK, 7, {"limit": 21}), (EIGHTS, 7, {})]
)
def test_a_whole_game_by_voice(game, seed, rules, tmp_path):
    script, events = typed_game(game, seed, rules)
    heard, spoken = tmp_path / "heard.wav", tmp_path / "spoken.wav"
    record(heard, *script)
    arguments = [
        game,
        *TWO,
        "--seed",
        seed,
        *(f"--rule={key}={value}" for key, value in rules.items()),
    ]
    replies = objects(
        run(*arguments, "--json", *EMBEDDED, "--audio-in", heard, "--audio-out", spoken)
    )
    assert [event for reply in replies for event in reply["events"]] == events, [
        (said, reply["heard"], reply["say"])
        for said, reply in zip(script, replies[1:], strict=False)
    ]
    assert replies[-1]["over"]
    speech = soundfile.info(spoken)
    assert (speech.subtype, speech.duration > len(script)) == ("PCM_16", True)


@pytest.mark.parametrize(("game", "rule"), [(AGURK, "rounds=1"), (FISH, "book=2")])
def test_a_game_ends_through_a_sound_card_with_talk_in_the_room(needs_pulse, game, rule):
    """It runs in real time, so all but the last few sentences are typed."""
    arguments, script = [game, *TWO, "--seed=7", f"--rule={rule}"], []
    with FrontEnd(*arguments) as table:
        while not table.last["over"]:
            script.append(next_utterance(table.last))
            table(script[-1])
    with FrontEnd(*arguments) as unfinished:
        for text in script[:-3]:
            unfinished(text)

    evening = play([*KORTSPILL, "play", game, "--resume"], next_utterance, other_talk(30))
    assert evening.replies[-1]["scores"] == table.last["scores"], evening.transcript
    # An answer that comes after the player has given up waiting looks like an interruption.
    speakers = [speaker for speaker, _ in evening.transcript]
    assert speakers.count("table, unasked") <= evening.unanswered, evening.transcript


@pytest.mark.parametrize(("other", "is_spoken"), [("Åse", False), ("Petter:easy", True)])
def test_a_hand_is_spoken_only_to_someone_who_plays_alone(other, is_spoken, tmp_path):
    dialogue = Talker(FISH, ["Kari", other]).dialogue
    hand = dialogue.read("hvilke kort har jeg", player="Kari")
    assert [line.owner for line in hand.for_seat("Kari").lines] == ["kari"]
    options = SoundOptions(audio_out=tmp_path / "spoken.wav", tts="pyttsx3")
    console = Console(Room(Archive(), lambda _: dialogue), options, speaks_to_a_child=False)
    with console.sound:
        console.speak(Update(hand))
    assert (soundfile.info(options.audio_out).duration > 0) == is_spoken
