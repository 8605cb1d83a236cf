import subprocess
import sys
import wave
from contextlib import closing

import numpy as np
import pytest

from harness.pulse import wait_until
from harness.speech import lengths, sentence
from kortspill.front_ends.sound import Sound, SoundOptions, SoundState
from kortspill.lang.nb.speech import sound as words
from kortspill.utterance import Situation
from kortspill.voice.audio import RATE, read_recording, resample
from kortspill.voice.errors import Fault, VoiceError
from kortspill.voice.synthesis import synthesiser as synthesis
from kortspill.voice.synthesis.outputs import SPEECH_RATE

espeak_only = pytest.mark.skipif(sys.platform != "linux", reason="tampers with eSpeak NG")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "svar på spørsmål.wav"


@pytest.fixture
def sound(out, notices):
    return Sound(SoundOptions(audio_out=out, tts="pyttsx3"), notices.append)


def seconds(path):
    return len(read_recording(path)) / RATE


def length(*texts):
    return pytest.approx(
        sum(len(sentence(text)) / RATE + 0.3 for text in texts), abs=0.1 * len(texts)
    )


def finish(sound):
    wait_until(lambda: sound.state is not SoundState.SPEAKING)


def test_three_replies_in_a_row_are_all_spoken_in_order(sound, out, capfd):
    replies = ["Nå er det din tur igjen", "Ja", "Hopp i havet"]
    with sound:
        for reply in replies:
            sound.say(reply)
    samples = read_recording(out)
    quiet = np.convolve(np.abs(samples) > 0.002, np.ones(RATE // 4), "same") == 0
    edges = np.flatnonzero(np.diff([*quiet, True])).reshape(-1, 2)
    spoken = (edges[:, 1] - edges[:, 0]) / RATE - 0.2
    assert spoken == pytest.approx([len(sentence(reply)) / RATE for reply in replies], abs=0.1)
    assert capfd.readouterr() == ("", "")


def test_the_file_is_whole_after_every_reply(sound, out):
    with sound:
        assert seconds(out) == 0
        for count in (1, 2):
            sound.say("Hopp i havet!")
            finish(sound)
            with wave.open(str(out)) as file:
                assert (file.getsampwidth(), file.getnchannels()) == (2, 1)
                assert file.getnframes() * 2 + 44 == out.stat().st_size
            assert seconds(out) == length(*["Hopp i havet!"] * count)


def test_what_is_written_is_speech(sound, out):
    with sound:
        sound.say("Har du sjuere?")
    assert len(lengths(read_recording(out))) == 1


def test_slower_is_longer(sound, out):
    with sound:
        sound.say("Nå er det din tur", speed=0.7)
    assert seconds(out) > 1.25 * len(sentence("Nå er det din tur")) / RATE + 0.3


def test_every_sentence_has_the_speed_that_was_asked_for():
    with closing(synthesis.Synthesiser(words.languages())) as synthesiser:
        samples = [len(synthesiser.render("Nå er det din tur", speed)) for speed in [0.7, 1.4] * 10]
    assert samples == pytest.approx(samples[:2] * 10, rel=0.03)
    assert samples[0] > 1.7 * samples[1]


@espeak_only
def test_the_voice_is_norwegian():
    synthesiser = synthesis.Synthesiser(words.languages())
    synthesiser.close()
    assert "Norwegian" in synthesiser.voice


@pytest.mark.parametrize("name", ["<Kari>", "[[Kari]]", "{Kari|}", "\x01Kari\x00", "Kari\ud800"])
def test_a_name_is_never_markup(sound, out, name):
    with sound:
        sound.say(f"Hei {name} du")
    assert seconds(out) == length("Hei Kari du")


def test_nothing_to_say_makes_no_sound(sound, out, notices):
    with sound:
        for text in ("", " \n", "…", "[]"):
            sound.say(text)
    assert (seconds(out), notices) == (0, [])


def test_respellings_are_for_whole_words():
    said = words.respell_for_espeak("Kort sagt: Tore har toere, og Megan har tre poeng.")
    assert said == "kårt sagt: Tore har to-ere, å Megan har tre po-eng."


def test_hush_drops_the_queue_and_the_next_reply_is_spoken(sound, out):
    with sound:
        sound.say("Dette er reglene. " * 500)
        sound.cancel_speech()
        finish(sound)
        before = seconds(out)
        sound.say("Ja")
    assert before < 100
    assert seconds(out) - before == length("Ja")


def test_leaving_on_an_exception_does_not_wait(sound, out):
    def interrupted():
        with sound:
            sound.say("Dette er reglene. " * 500)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert seconds(out) < 100


@espeak_only
def test_an_engine_that_hangs_is_reported_once(sound, notices, worker, monkeypatch):
    worker("import pyttsx3, time; pyttsx3.Engine.save_to_file = lambda *_: time.sleep(600)")
    monkeypatch.setattr(synthesis, "RENDER_TIMEOUT_S", 0.2)
    with sound:
        for _ in range(2):
            sound.say("Hei. Er du der?")
            finish(sound)
        assert sound.state is SoundState.OFF
    assert notices == [words.notice("engine_failed")]


@espeak_only
def test_a_voice_that_hung_once_speaks_the_next_time_it_is_asked(worker, monkeypatch):
    real = synthesis.WORKER
    worker("import pyttsx3, time; pyttsx3.Engine.save_to_file = lambda *_: time.sleep(600)")
    with closing(synthesis.Synthesiser(words.languages())) as synthesiser:
        with monkeypatch.context() as patch:
            patch.setattr(synthesis, "RENDER_TIMEOUT_S", 0.2)
            with pytest.raises(VoiceError, match="does not answer"):
                synthesiser.render("Hei")
        monkeypatch.setattr(synthesis, "WORKER", real)
        assert len(synthesiser.render("Hei")) > 0


@espeak_only
def test_an_engine_that_crashes_is_started_again(sound, out, notices, worker):
    worker(
        "import os, pyttsx3\n"
        "runs = iter([pyttsx3.Engine.save_to_file, lambda *_: os._exit(1)])\n"
        "pyttsx3.Engine.save_to_file = lambda *given: next(runs)(*given)"
    )
    with sound:
        sound.say("Ja. Nei. Kanskje.")
    assert (seconds(out), notices) == (length("Ja.", "Nei.", "Kanskje."), [])


def test_an_engine_that_speaks_once_gets_a_process_for_each_sentence(sound, out, monkeypatch):
    expected = length("Ja.", "Nei.")
    monkeypatch.setattr(synthesis, "_REUSABLE", ())
    with sound:
        sound.say("Ja. Nei.")
    assert seconds(out) == expected


def test_a_system_without_a_voice_speaks_with_the_one_that_comes_with_the_game(worker, ear):
    worker("import sys; sys.modules['pyttsx3'] = sys.modules['win32com'] = None")
    with closing(synthesis.Synthesiser(words.languages())) as synthesiser:
        assert synthesiser.voice == "eSpeak NG (nb)"
        slow, usual = (synthesiser.render("Åse, har du noen knekter?", speed) for speed in (0.7, 1))
    assert len(slow) > 1.25 * len(usual)
    heard = ear.hear(resample(usual, SPEECH_RATE), Situation("hopp-i-havet", ("Kari", "Åse")))
    assert heard.command.slots == {"player": "Åse", "rank": "J"}


@espeak_only
def test_without_espeak_the_game_goes_on_in_text(sound, notices, worker):
    worker("import ctypes; ctypes.cdll.LoadLibrary = lambda name: ctypes.CDLL('absent')")
    with sound:
        sound.say("Hei")
        assert sound.state is SoundState.OFF
    assert len(notices) == 1
    assert "sudo apt install espeak-ng" in notices[0]


def test_without_a_norwegian_voice_it_does_not_speak_english(sound, out, notices, monkeypatch):
    monkeypatch.setattr(words, "languages", lambda: ["zz"])
    with sound:
        sound.say("Hei")
    assert (seconds(out), notices) == (0, [words.notice("no_voice")])


@pytest.mark.parametrize("name", ["missing/out.wav", ".", "/dev/full"])
def test_a_file_that_cannot_be_written_is_refused_on_entering(tmp_path, name):
    if name == "/dev/full" and sys.platform != "linux":
        pytest.skip("no /dev/full")
    with pytest.raises(VoiceError, match="Cannot write"):
        Sound(SoundOptions(audio_out=tmp_path / name), print).__enter__()


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of files")
def test_a_disk_that_fills_up_is_reported_and_the_file_stays_readable(sound, out, notices):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with sound:
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, limits[1]))
        try:
            sound.say("Hopp i havet! " * 10)
            finish(sound)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert notices == [words.notice("cannot_write", str(out))]
    assert 3 < seconds(out) < 5


@pytest.mark.parametrize("system", ["linux", "darwin", "win32", "freebsd14"])
@pytest.mark.parametrize("fault", Fault)
def test_every_fault_has_a_notice_with_a_remedy(fault, system):
    notice = words.notice(fault, "{x}\x1b", system)
    assert notice.isprintable()
    assert notice.count(". ") >= 1


def test_a_typed_game_loads_nothing_heavy():
    program = (
        "import sys; from kortspill.front_ends.sound import Sound, SoundOptions\n"
        "with Sound(SoundOptions(), print) as sound: sound.say('Hei'); list(sound.listen(None))\n"
        "print({'numpy', 'vosk', 'sounddevice', 'pyttsx3'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
