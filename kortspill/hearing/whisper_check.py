"""Rescoring with Whisper, for when Vosk is unsure or the wording is outside its grammar."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from kortspill.commands.base import Command
from kortspill.commands.common import NOTHING
from kortspill.hearing.deciding import Verdict
from kortspill.hearing.features import Recognition
from kortspill.hearing.meanings import Meaning
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech import sound as words
from kortspill.models.nb import tuning
from kortspill.speech_models import fetch_model
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.errors import Fault, VoiceError, sound_libraries
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind, Model

if TYPE_CHECKING:
    from kortspill.voice.recognition.whisper import Encoded, Whisper

log = logging.getLogger(__name__)


def log_fault(error: VoiceError) -> None:
    log.warning("%s", error)


def choose_models(
    engine: str, name: str | None, report: Callable[[VoiceError], None] = log_fault
) -> tuple[Path | None, WhisperCheck | None]:
    """Resolve --engine and --model to a Vosk folder (None for the embedded one) and Whisper.

    A Whisper that was not asked for and will not load is left out, and `report` is told.
    """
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
        return None, WhisperCheck(_load(named), trusted=engine == "whisper")
    folder = named.path if named else None
    try:
        if engine == "auto" and Kind.WHISPER.is_installed and (here := store.fetched(Kind.WHISPER)):
            return folder, WhisperCheck(_load(here[0]))
    except VoiceError as error:
        report(VoiceError(f"Going on without Whisper. {error}", Fault.NO_WHISPER))
    return folder, None


def _fetched_whisper(name: str | None) -> Model:
    fetched = [] if name else store.fetched(Kind.WHISPER)
    return fetched[0] if fetched else fetch_model(name or Kind.WHISPER)


def _load(model: Model) -> Whisper:
    Kind.WHISPER.require()
    with sound_libraries():
        from kortspill.voice.recognition.whisper import Whisper

    folder, language = store.whisper_folder(model.path) or model.path, words.for_whisper("language")
    if not (folder / "model.safetensors").exists() or (folder / "model.bin").exists():
        return Whisper(folder, language)
    from kortspill.voice.recognition.whisper_conversion import convert

    with TemporaryDirectory(prefix="kortspill-") as scratch:
        convert(folder, Path(scratch, "converted"))
        return Whisper(Path(scratch, "converted"), language)


class WhisperCheck:
    """Rescores Vosk's best commands, which Whisper does better than transcribing noisy speech.

    A doubted command is acted on if Whisper's own transcript means the same. What Whisper alone
    has heard is only confirmed, unless it is `trusted`.
    """

    def __init__(self, whisper: Whisper, trusted: bool = False) -> None:
        self._whisper = whisper
        self._trusted = trusted

    def free_text(self, samples: Samples) -> str:
        """Transcribe the first ten seconds with Whisper alone."""
        return self._whisper.transcribe(self._whisper.encode(samples))

    def check(
        self, verdict: Verdict, recognition: Recognition, samples: Samples, situation: Situation
    ) -> Verdict:
        longest_s = tuning.WHISPER_LONGEST_TRUSTED if self._trusted else tuning.WHISPER_LONGEST
        if not recognition.meanings or len(samples) / RATE > longest_s:
            return verdict
        if not verdict.is_command:
            heard = self._read_freely(self._whisper.encode(samples), situation)
            return replace(verdict, heard=heard) if heard else verdict
        rivals = _shortlist(recognition.meanings)
        is_doubted = _doubts_only_the_words(verdict, recognition)
        if len(rivals) < 2 and not is_doubted:
            return verdict
        speech, heard = self._whisper.encode(samples), verdict.heard
        if len(rivals) > 1:
            best = max(rivals, key=lambda each: each.score + self._support(speech, each, situation))
            if best.command != heard.command:
                return replace(verdict, heard=Heard(best.text, best.command, sure=False))
        if is_doubted and self._agrees(speech, heard.command, situation):
            return replace(verdict, heard=replace(heard, sure=True))
        return verdict

    def _agrees(self, speech: Encoded, command: Command, situation: Situation) -> bool:
        """Ask for a free transcript: among Vosk's own guesses, one wins whatever was said."""
        own = parse(self._whisper.transcribe(speech), situation)
        return own == command and not own.doubtful

    def _support(self, speech: Encoded, meaning: Meaning, situation: Situation) -> float:
        """Score a sentence by Whisper, less most of its score in silence."""
        sentence = words.as_written(meaning.text, [*situation.names, *dict(situation.nicknames)])
        prior = tuning.WHISPER_PRIOR_REMOVED * self._whisper.score_in_silence(sentence)
        return tuning.WHISPER_WEIGHT * (self._whisper.score(speech, sentence) - prior)

    def _read_freely(self, speech: Encoded, situation: Situation) -> Heard | None:
        """Parse Whisper's own transcript, for wordings that Vosk's grammar lacks."""
        text = self._whisper.transcribe(speech)
        command = parse(text, situation)
        confidence = 0 if command == NOTHING else self._whisper.confidence(speech, text)
        if confidence < tuning.WHISPER_CONFIRM:
            return None
        return Heard(text, command, self._trusted and confidence >= tuning.WHISPER_ACT)


def _doubts_only_the_words(verdict: Verdict, recognition: Recognition) -> bool:
    """Return whether a second ear can settle it. It cannot tell a move from talk, or finish one."""
    heard, meaning = verdict.heard, recognition.best
    is_whole = meaning is not None and not meaning.unfinished and not heard.command.doubtful
    return is_whole and not heard.sure and not verdict.is_likely_talk


def _shortlist(ranked: Sequence[Meaning]) -> list[Meaning]:
    commands = [each for each in ranked if each.command != NOTHING][: tuning.WHISPER_SHORTLIST]
    return [each for each in commands if each.score > commands[0].score - tuning.WHISPER_BEAM]
