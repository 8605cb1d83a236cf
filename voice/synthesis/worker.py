"""The process in which a speech engine runs, since engines print, crash and hang.

It is run as a script, and reads and answers lines of JSON: first a voice to load, then
sentences to render into a file. It ends with its input, so it cannot outlive the game.
"""

import json
import os
import sys
import wave
from typing import Any

WORDS_PER_MINUTE = 160


class NoVoice(Exception):
    pass


class SystemEngine:
    """pyttsx3: the system's own engine if it knows the language, or else eSpeak NG."""

    def __init__(self, languages: list[str]) -> None:
        self._engine, voice = _find_voice(languages)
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


def _find_voice(languages: list[str]) -> tuple[Any, Any]:
    import pyttsx3

    problem: Exception | None = None
    for driver in dict.fromkeys([pyttsx3.engine.default_engine_by_sys_platform(), "espeak"]):
        try:
            engine = pyttsx3.init(driver)
            voices = engine.getProperty("voices")
        except Exception as error:
            problem = problem or error
            continue
        for voice in voices:
            tags = (str(tag).replace("_", "-").split("-")[0] for tag in voice.languages)
            if any(tag in languages for tag in tags):
                return engine, voice
        problem = NoVoice(f"{driver} has no voice for {' or '.join(languages)}")
    raise problem or NoVoice()


class PiperEngine:
    engine = "piper"

    def __init__(self, model: str) -> None:
        from piper import PiperVoice

        self._voice = PiperVoice.load(model)
        self.voice = model

    def render(self, text: str, speed: float, path: str) -> None:
        from piper import SynthesisConfig

        config = SynthesisConfig(length_scale=self._voice.config.length_scale / speed)
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            for chunk in self._voice.synthesize(text, config):
                file.writeframes(chunk.audio_int16_bytes)


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # What an engine prints must not be taken for an answer.

    def answer(**fields: object) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    try:
        voice = json.loads(sys.stdin.readline())
        engine = PiperEngine(voice["piper"]) if voice["piper"] else SystemEngine(voice["languages"])
        answer(engine=engine.engine, voice=engine.voice)
        for line in sys.stdin:
            engine.render(**json.loads(line))
            answer(done=True)
    except Exception as error:
        answer(error=str(error) or type(error).__name__, no_voice=isinstance(error, NoVoice))


if __name__ == "__main__":
    main()
