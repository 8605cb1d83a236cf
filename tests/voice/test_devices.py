"""Microphone and loudspeaker, through a real PortAudio, ALSA and PulseAudio."""

import gc
import subprocess
import sys
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile

from harness.command_line import TWO
from harness.pulse import wait_until
from harness.speech import sentence, speak
from kortspill.front_ends.sound import Sound, SoundOptions, SoundState
from kortspill.lang.nb.speech import sound as words
from kortspill.voice.audio import RATE
from kortspill.voice.capture.frames import Gate
from kortspill.voice.capture.microphone import Microphone
from kortspill.voice.devices import find_device
from kortspill.voice.errors import Fault, VoiceError

SPEAK = SoundOptions(speak=True, tts="pyttsx3")


def overheard(action):
    """The seconds from the first sound to the last that reach the microphone during the action."""
    microphone = Microphone()
    with ThreadPoolExecutor() as pool:
        frames = pool.submit(list, microphone.frames(lambda _: Gate.OPEN))
        try:
            time.sleep(0.3)
            action()
            time.sleep(0.5)
        finally:
            microphone.close()
    return span(np.concatenate([frame for frame, _ in frames.result()]))


def span(samples):
    return np.ptp(np.flatnonzero(np.abs(samples) > 0.02)) / RATE


def whole(text):
    # A busy machine may stretch the sound, but nothing may be cut.
    return pytest.approx(span(sentence(text)) + 0.1, abs=0.14)


def test_a_microphone_at_its_own_rate_with_speech_on_one_side(room, tmp_path):
    soundfile.write(tmp_path / "a.wav", np.outer(speak("Har du niere", 0.1), [0, 1]), RATE)
    assert find_device("input").rate != RATE
    assert overheard(lambda: room.play(tmp_path / "a.wav")) == whole("Har du niere")


def test_a_reply_comes_out_whole(room, notices):
    def reply():
        with Sound(SPEAK, notices.append) as sound:
            sound.say("Har du niere")

    assert (overheard(reply), notices) == (whole("Har du niere"), [])


def test_hush_stops_in_mid_sentence(room, notices):
    long = "Nå skal jeg fortelle dere alle reglene i dette spillet fra begynnelse til slutt"

    def reply():
        with Sound(SPEAK, notices.append) as sound:
            sound.say(f"{long}. {long}.")
            time.sleep(1)
            sound.cancel_speech()

    assert overheard(reply) < len(sentence(long)) / RATE / 2


def test_a_device_is_chosen_by_name_or_number(room):
    kitchen = find_device("output", "KITCH")
    assert kitchen.name == "kitchen"
    assert find_device("output", str(kitchen.number)) == kitchen


def test_an_unknown_device_is_answered_with_the_known_ones(room, notices):
    with Sound(SoundOptions(speak=True, speaker="loft"), notices.append) as sound:
        sound.say("Hei")
        assert sound.state is SoundState.OFF
    assert len(notices) == 1
    assert "(kitchen)" in notices[0]


@pytest.mark.parametrize("speaking", [True, False])
def test_a_speaker_that_is_unplugged_is_reported_once(room, notices, speaking):
    with Sound(SPEAK, notices.append) as sound:
        if speaking:
            sound.say("Dette er reglene. " * 20)
            time.sleep(0.5)
        room.unplug()
        sound.say("Er dere der?")
        wait_until(lambda: sound.state is SoundState.OFF)
        sound.say("Hallo?")
    assert notices == [words.notice("speaker_lost")]


@pytest.mark.parametrize(
    ("option", "faults"),
    [("--voice", ["microphone_lost", "speaker_lost"]), ("--speak", ["speaker_lost"])],
)
def test_a_sound_server_that_stalls_is_reported_once_and_holds_up_nothing(room, option, faults):
    from tests.terminal import CTRL_C, Terminal

    hasty = "import kortspill.cli, kortspill.voice.devices as d; d.OPEN_S = 5; kortspill.cli.main()"
    arguments = ["agurk", *TWO, "--plain", "--seed", 1, option]
    arguments += ["--engine", "vosk", "--tts", "pyttsx3"]
    with Terminal(*arguments, program=("-c", hasty)) as terminal:
        terminal.wait_for("Du har")
        room.stall()
        terminal.type("hva er stillingen?")
        for fault in faults:
            terminal.wait_for(words.notice(fault)[:40])
        terminal.type("legg det laveste")
        terminal.wait_for("tikket")
        terminal.press(CTRL_C)
        wait_until(lambda: not terminal.process.isalive())
        assert (terminal.exit_status(), terminal.text.count("ble borte")) == (0, len(faults))


def test_a_closed_stream_is_let_go(room):
    microphone = Microphone()
    stream = weakref.ref(microphone._stream)
    microphone.close()
    del microphone

    def is_gone():
        gc.collect()
        return stream() is None

    wait_until(is_gone)


def test_no_sound_card(no_sound_card, notices):
    with Sound(SPEAK, notices.append) as sound:
        sound.say("Hei")
    assert notices == [words.notice("no_speaker")]
    with pytest.raises(VoiceError) as refusal:
        Microphone()
    assert refusal.value.fault is Fault.NO_MICROPHONE


def test_no_portaudio(notices, monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    with Sound(SPEAK, notices.append) as sound:
        sound.say("Hei")
    assert notices == [words.notice("no_portaudio")]


def test_an_unplugged_device_prints_nothing_of_its_own(room):
    program = (
        "import sys; from kortspill.front_ends.sound import Sound, SoundOptions\n"
        "with Sound(SoundOptions(speak=True, tts='pyttsx3'), lambda notice: None) as sound:\n"
        "    print('during', file=sys.stderr); input(); sound.say('Hei')\n"
        "print('after', file=sys.stderr)"
    )
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as game:
        assert game.stderr.readline() == "during\n"
        room.unplug()
        assert game.communicate("\n", timeout=30)[1] == "after\n"
