"""Whisper's second opinion, for when Vosk is unsure or the wording is outside its grammar."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from kortspill.hearing.deciding import Meaning, decide
from kortspill.intents import NOTHING, Heard, Situation
from kortspill.lang.nb.parser import read
from kortspill.lang.nb.speech import sound as words
from kortspill.speech_models import fetch_model
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind, Model

if TYPE_CHECKING:
    from kortspill.voice.recognition.whisper import Encoded, Whisper

# Scores are natural logarithms on Vosk's scale. They were fitted with openai/whisper-base.
#: Whisper is asked when Vosk's best meaning leads by less than this.
CLOSE = 5.0
SHORTLIST, SHORTLIST_SPREAD = 5, 7.0
WEIGHT, PRIOR_REMOVED = 0.6, 0.85
SURE_OF_THE_REST = 2.5
#: The confidence at which Whisper's own reading is worth asking back about, and acting on.
LEGIBLE, CLEAR = 0.6, 0.8
#: Longer talk is seldom for the game, and costs twice as much to hear.
LONGEST_UNASKED_S, LONGEST_S = 5, 10


def choose_ears(engine: str, name: str | None) -> tuple[Path | None, SecondEar | None]:
    """The Vosk model (`None` for the embedded one) and the second ear, for --engine and --model."""
    named = store.find(name) if name else None
    if engine == "whisper":
        Kind.WHISPER.require()
        named = named or _fetched_whisper(name)
    elif name and not named:
        raise VoiceError(
            f"No model is called {name!r}: sought a folder or zip file of that name, and a fetched "
            f"model in {store.root()}. See kortspill models."
        )
    if named and (named.kind is Kind.PIPER or engine not in ("auto", named.kind)):
        wanted = "speech recognition" if engine == "auto" else engine.title()
        raise VoiceError(f"{name} is not a {wanted} model: sought its weights in {named.path}.")

    if named and named.kind is Kind.WHISPER:
        return None, SecondEar(_load(named), always=engine == "whisper")
    fetched = store.fetched(Kind.WHISPER) if engine == "auto" and Kind.WHISPER.is_installed else []
    return named.path if named else None, SecondEar(_load(fetched[0])) if fetched else None


def _fetched_whisper(name: str | None) -> Model:
    fetched = [] if name else store.fetched(Kind.WHISPER)
    return fetched[0] if fetched else fetch_model(name or Kind.WHISPER)


def _load(model: Model) -> Whisper:
    Kind.WHISPER.require()
    from kortspill.voice.recognition.whisper import Whisper

    folder, language = store.whisper_folder(model.path) or model.path, words.for_whisper("language")
    if not (folder / "model.safetensors").exists() or (folder / "model.bin").exists():
        return Whisper(folder, language)
    from kortspill.voice.recognition.whisper_conversion import convert

    with TemporaryDirectory(prefix="kortspill-") as scratch:
        convert(folder, Path(scratch, "converted"))
        return Whisper(Path(scratch, "converted"), language)


class SecondEar:
    """Whisper reads a table's noisy speech badly, but is good at choosing among Vosk's guesses."""

    def __init__(self, whisper: Whisper, always: bool = False) -> None:
        self._whisper = whisper
        self._always = always

    def free_text(self, samples: Samples) -> str:
        """What Whisper alone makes of the first ten seconds."""
        return self._whisper.transcribe(self._whisper.encode(samples))

    def hear(
        self, samples: Samples, situation: Situation, ranked: Sequence[Meaning], first: Heard
    ) -> Heard:
        """`first` is what Vosk alone makes of `ranked`, and stands unless it is in doubt."""
        seconds = len(samples) / RATE
        if not ranked or seconds > (LONGEST_S if self._always else LONGEST_UNASKED_S):
            return first
        is_close = len(ranked) > 1 and ranked[0].score - ranked[1].score < CLOSE
        if not (self._always or is_close or not _is_settled(first)):
            return first

        speech = self._whisper.encode(samples)
        if self._always or is_close:
            reweighed = self._reweighed(speech, situation, ranked)
            first = decide(reweighed, sure_of_the_rest=SURE_OF_THE_REST)
        return first if _is_settled(first) else self._read_freely(speech, situation) or first

    def _reweighed(
        self, speech: Encoded, situation: Situation, ranked: Sequence[Meaning]
    ) -> list[Meaning]:
        floor = ranked[0].score - SHORTLIST_SPREAD
        shortlist = [meaning for meaning in ranked[:SHORTLIST] if meaning.score > floor]
        names = [*situation.names, *dict(situation.nicknames)]
        # Talk to ignore is always an option, so that Whisper can turn down every guess.
        talk = next((meaning for meaning in ranked if meaning.reading == NOTHING), None)
        weighed = [talk or replace(ranked[0], reading=NOTHING, text="", score=floor)]
        for meaning in shortlist:
            if meaning.reading != NOTHING:
                evidence = self._evidence(speech, words.as_written(meaning.text, names))
                weighed.append(replace(meaning, score=meaning.score + WEIGHT * evidence))
        return sorted(weighed, key=lambda meaning: -meaning.score)

    def _evidence(self, speech: Encoded, sentence: str) -> float:
        """How much likelier the sound makes the sentence: Whisper finds most card words odd."""
        prior = self._whisper.score_in_silence(sentence)
        return self._whisper.score(speech, sentence) - PRIOR_REMOVED * prior

    def _read_freely(self, speech: Encoded, situation: Situation) -> Heard | None:
        """For wordings that Vosk's grammar lacks."""
        text = self._whisper.transcribe(speech)
        reading = read(text, situation)
        if reading == NOTHING:
            return None
        confidence = self._whisper.confidence(speech, text)
        return Heard(text, reading, confidence >= CLEAR) if confidence >= LEGIBLE else None


def _is_settled(heard: Heard) -> bool:
    return heard.sure and heard.reading != NOTHING
