"""The process in which a speech engine runs, since engines print, crash and hang.

It is run as a script, and reads and answers lines of JSON: first a voice to load, then
sentences to render into a file. It ends with its input, so it cannot outlive the game.
"""

import ctypes
import json
import locale
import math
import os
import signal
import sys
import tempfile
import wave
from collections.abc import Iterable
from pathlib import Path
from typing import Any

WORDS_PER_MINUTE = 160


class NoVoice(Exception):
    pass


class SystemEngine:
    """The voices of macOS, or Linux's installed eSpeak NG, through pyttsx3."""

    def __init__(self, languages: list[str]) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        voices = self._engine.getProperty("voices")
        voice = _first(each for each in voices if _speaks(each.languages, languages))
        self._engine.setProperty("voice", voice.id)
        self.engine: str = self._engine.driver_name
        self.voice: str = voice.name

    def render(self, text: str, speed: float, path: str) -> None:
        self._engine.setProperty("rate", round(WORDS_PER_MINUTE * speed))
        self._engine.save_to_file(text, path)
        if self.engine == "espeak":
            # Here `runAndWait` returns before the file is written, and may cancel the new rate.
            self._engine.proxy.startLoop(useDriverLoop=True)
        else:
            self._engine.runAndWait()


class WindowsEngine:
    """SAPI, with the OneCore voices too: the Norwegian one is there, and pyttsx3 lists none."""

    engine = "sapi5"
    _VOICES = (
        r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices",
        r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices",
    )
    _CREATE_FILE, _NOT_XML = 3, 16

    def __init__(self, languages: list[str]) -> None:
        from win32com.client import Dispatch

        def tags(token: Any) -> Iterable[str]:
            codes = token.GetAttribute("Language").split(";")
            return (locale.windows_locale.get(int(code, 16), "") for code in codes)

        def tokens(key: str) -> Any:
            category = Dispatch("SAPI.SpObjectTokenCategory")
            category.SetId(key, False)
            return category.EnumerateTokens()

        voices = (token for key in self._VOICES for token in tokens(key))
        token = _first(each for each in voices if _speaks(tags(each), languages))
        self._create = Dispatch
        self._sapi = Dispatch("SAPI.SpVoice")
        self._sapi.Voice = token
        self.voice: str = token.GetDescription()
        # A voice can be listed without its data.
        with tempfile.TemporaryDirectory() as folder:
            self.render("1", 1, str(Path(folder, "trial.wav")))

    def render(self, text: str, speed: float, path: str) -> None:
        stream = self._create("SAPI.SpFileStream")
        stream.Open(path, self._CREATE_FILE)
        try:
            self._sapi.AudioOutputStream = stream
            self._sapi.Rate = round(10 * math.log(speed, 3))  # 10 is three times as fast.
            self._sapi.Speak(text, self._NOT_XML)
        finally:
            stream.Close()


class PackagedEngine:
    """The eSpeak NG that is installed with the game, for a system with no voice of its own."""

    engine = "espeak"
    # From speak_lib.h.
    _SYNCHRONOUS, _DO_NOT_EXIT, _RATE, _BY_CHARACTER, _UTF8 = 2, 0x8000, 1, 1, 1
    _CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)

    def __init__(self, languages: list[str]) -> None:
        import espeakng_loader

        self._espeak = espeak = ctypes.cdll.LoadLibrary(espeakng_loader.get_library_path())
        # It cannot open a long path, nor on Windows one with æøå in it.
        os.chdir(Path(espeakng_loader.get_data_path()).parent)
        self._rate = espeak.espeak_Initialize(self._SYNCHRONOUS, 0, b".", self._DO_NOT_EXIT)
        tag = _first(tag for tag in languages if espeak.espeak_SetVoiceByName(tag.encode()) == 0)
        self.voice = f"eSpeak NG ({tag})"
        self._sound = bytearray()
        self._callback = self._CALLBACK(self._keep)
        espeak.espeak_SetSynthCallback(self._callback)

    def render(self, text: str, speed: float, path: str) -> None:
        self._sound.clear()
        self._espeak.espeak_SetParameter(self._RATE, round(WORDS_PER_MINUTE * speed), 0)
        said = text.encode()
        size = ctypes.c_size_t(len(said) + 1)
        self._espeak.espeak_Synth(said, size, 0, self._BY_CHARACTER, 0, self._UTF8, None, None)
        _write(path, self._rate, [bytes(self._sound)])

    def _keep(self, samples: int | None, count: int, _: object) -> int:
        if samples:
            self._sound += ctypes.string_at(samples, 2 * count)
        return 0


class PiperEngine:
    engine = "piper"

    def __init__(self, model: str) -> None:
        import piper

        os.chdir(Path(piper.__file__).parent)  # It has an eSpeak NG too: see `PackagedEngine`.
        self._voice = piper.PiperVoice.load(model, espeak_data_dir="espeak-ng-data")
        self.voice = model

    def render(self, text: str, speed: float, path: str) -> None:
        from piper import SynthesisConfig

        config = SynthesisConfig(length_scale=self._voice.config.length_scale / speed)
        chunks = (chunk.audio_int16_bytes for chunk in self._voice.synthesize(text, config))
        _write(path, self._voice.config.sample_rate, chunks)


def _engine_for(languages: list[str]) -> SystemEngine | WindowsEngine | PackagedEngine:
    try:
        return WindowsEngine(languages) if sys.platform == "win32" else SystemEngine(languages)
    except Exception:
        return PackagedEngine(languages)


def _speaks(tags: Iterable[object], languages: list[str]) -> bool:
    return any(str(tag).replace("_", "-").split("-")[0] in languages for tag in tags)


def _first(voices: Iterable[Any]) -> Any:
    for voice in voices:
        return voice
    raise NoVoice("it has no voice for the language")


def _write(path: str, rate: int, chunks: Iterable[bytes]) -> None:
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(b"".join(chunks))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C here too.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # What an engine prints must not be taken for an answer.

    def answer(**fields: object) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    try:
        voice = json.loads(sys.stdin.readline())
        engine = PiperEngine(voice["piper"]) if voice["piper"] else _engine_for(voice["languages"])
        answer(engine=engine.engine, voice=engine.voice)
        for line in sys.stdin:
            engine.render(**json.loads(line))
            answer(done=True)
    except Exception as error:
        answer(error=str(error) or type(error).__name__, no_voice=isinstance(error, NoVoice))


if __name__ == "__main__":
    main()
