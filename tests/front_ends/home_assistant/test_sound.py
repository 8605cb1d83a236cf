"""The real recogniser and voice, over the wire. All speech here is synthetic."""

import asyncio
import multiprocessing
from contextlib import closing

import numpy as np
import pytest
from wyoming.event import read_event, write_event
from wyoming.info import Describe, Info
from wyoming.tts import Synthesize

from harness.speech import speak
from kortspill.commands.common import NOTHING, Score
from kortspill.front_ends.home_assistant import recognition
from kortspill.front_ends.home_assistant.limits import Limits, WyomingError
from kortspill.front_ends.home_assistant.recognition import SatelliteEar
from kortspill.front_ends.home_assistant.transcriber import CaptureStart, Transcriber
from kortspill.lang.nb.parser import parse
from kortspill.service.ear import EarChoice, EarProcess
from kortspill.service.speech import SpeechService
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, resample, silence, to_pcm16
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store

FISH = Situation("hopp-i-havet", ("Petter",))


def test_it_offers_all_three_in_norwegian(server):
    info = Info.from_event(server.request(Describe()))
    offered = [*info.handle[0].models, *info.asr[0].models, *info.tts[0].voices]
    assert [each.languages for each in offered] == [["nb"]] * 3


def test_it_asks_to_end_the_speech_itself_and_does(server):
    assert not Info.from_event(server.request(Describe())).asr[0].requires_external_vad
    assert server.stream(to_pcm16(speak("Hvem leder?", 0))) == "hvem leder"


def test_two_rooms_with_different_games_are_both_heard(server):
    def said(text):
        return server.transcribe(to_pcm16(speak(text)))

    assert "Hopp i havet" in server.say(said("Spill hopp i havet med meg"), "fish").text
    assert "Agurk" in server.say(said("Spill agurk"), "agurk").text
    assert parse(said("Petter, har du konger?"), FISH).slots == {"player": "Petter", "rank": "K"}
    assert "Du legger" in server.say(said("Legg det laveste"), "agurk").text


def test_stereo_at_48_khz_after_a_long_think(server):
    mono = resample(speak(12, "Hvem leder?"), RATE, 48_000)
    stereo = np.stack([0 * mono, mono], axis=1)
    text = server.transcribe(to_pcm16(stereo) + b"\0", 48_000, channels=2)
    assert parse(text, FISH) == Score()


@pytest.mark.parametrize("seconds", [0, 3])
def test_silence_is_no_text(server, seconds):
    assert server.transcribe(to_pcm16(silence(seconds))) == ""


def test_without_whisper_a_home_command_is_never_half_heard(server):
    text = server.transcribe(to_pcm16(speak("Skru på lyset i stua")))
    assert text == "(?)"
    assert "spill hopp i havet" in server.say(text, "hall").text


def test_with_whisper_a_home_command_comes_as_free_text():
    if not (store.Kind.WHISPER.is_installed and store.fetched(store.Kind.WHISPER)):
        pytest.skip("No Whisper model is fetched.")
    ear = Transcriber(EarChoice().load())
    ear.open(0, CaptureStart([FISH]))
    text = ear.hear(0, speak("Skru på lyset i stua"), is_last=True).text
    assert len(text.split()) > 1
    assert parse(text, FISH) == NOTHING


def test_a_room_is_spoken_to_at_its_own_speed(server):
    server.say("spill agurk", "slow")
    for _ in range(3):
        server.say("snakk saktere", "slow")
    text = server.say("hvilke kort har jeg", "slow").text
    slow, usual = (len(server.synthesise(each)[0]) for each in (text, text + " "))
    assert slow > 1.3 * usual


def test_a_text_to_speak_has_a_longest_length(server):
    with server.connect() as file:
        write_event(Synthesize("Hei. " * 1000).event(), file)
        assert [read_event(file).type for _ in range(2)] == ["audio-start", "error"]


def test_a_recogniser_that_dies_starts_again_and_a_stalled_capture_gives_way(monkeypatch):
    sound = speak("Hvem leder?")

    async def run(ear):
        await ear.start()
        for worker in multiprocessing.active_children():
            worker.kill()
        with pytest.raises(VoiceError, match="starts again"):
            await ear.open_capture()
        stalled = await ear.open_capture()
        monkeypatch.setattr(recognition, "STALLED_S", 60)
        with pytest.raises(WyomingError, match="already being heard"):
            await ear.open_capture()
        monkeypatch.setattr(recognition, "STALLED_S", -1)
        turn = await ear.open_capture()
        with pytest.raises(WyomingError, match="stopped coming"):
            await ear.hear(stalled, sound, is_last=True)
        return await ear.hear(turn, sound, is_last=True)

    with closing(SpeechService(EarChoice("vosk"), "auto", ear_process=EarProcess(60))) as speech:
        ear = SatelliteEar(speech, lambda: [FISH], Limits(queue=1))
        assert asyncio.run(run(ear)).text == "hvem leder"
