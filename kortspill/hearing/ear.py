"""What the models make of a piece of sound, at one table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from kortspill import models
from kortspill.commands.common import (
    NOTHING,
)
from kortspill.hearing.deciding import WEIGHTS_FILE, Decision, Verdict
from kortspill.hearing.evidence import Hearing
from kortspill.hearing.meanings import meanings, table_of
from kortspill.hearing.whisper_check import choose_models, log_fault
from kortspill.intents import Heard, Situation
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech.grammar import commands_for, grammar_for
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.spotter import Spotter
from kortspill.voice.recognition.vosk_recogniser import (
    GUESSES,
    Guess,
    Recogniser,
    VoskModel,
)

EMBEDDED_MODEL = Path(models.__file__).with_name("nb")
ENGINES = ("auto", "vosk", "whisper")
#: Nobody takes this long over a move, so a longer utterance is ignored unheard.
LONGEST_UTTERANCE_S = 30
#: When all the guesses mean the same, the first with another meaning is taken to trail by this.
NEXT_GUESS_TRAILS = 2.0


@dataclass(frozen=True)
class _Graphs:
    whole: Recogniser
    spotter: Spotter | None


class Ear:
    """Hears with the embedded model or another, and keeps the graphs of so many `tables`."""

    def __init__(
        self,
        engine: str = "auto",
        model: str | None = None,
        tables: int = 2,
        report: Callable[[VoiceError], None] = log_fault,
    ) -> None:
        if engine not in ENGINES:
            raise VoiceError(f"No engine is called {engine!r}: choose {', '.join(ENGINES)}.")
        folder, self.whisper = choose_models(engine, model, report)
        self.model = vosk = VoskModel(folder or EMBEDDED_MODEL)
        self._free = vosk.listen_for_phones() if vosk.takes_grammars else None
        self._graphs = lru_cache(tables)(self._build_graphs)
        own_weights = vosk.folder / WEIGHTS_FILE
        self.decide = Decision.read(
            own_weights if own_weights.exists() else EMBEDDED_MODEL / WEIGHTS_FILE
        )

    def prepare(self, situation: Situation) -> None:
        """Do now what the first utterance at this table would otherwise wait for."""
        self._graphs(table_of(situation))
        parse("", situation)

    def hear(self, samples: Samples, situation: Situation) -> Heard:
        """Sound that is known to be one utterance."""
        if len(samples) > LONGEST_UTTERANCE_S * RATE:
            return Heard("", NOTHING)
        hearing = self.recognise(samples, situation)
        return self.checked(self.decide(hearing, situation), hearing, samples, situation).heard

    def recognise(self, samples: Samples, situation: Situation) -> Hearing:
        guesses = self.guesses(samples, situation)
        hearing = Hearing(meanings(guesses, situation))
        if len(guesses) == GUESSES:
            hearing = replace(hearing, unlisted_score=guesses[-1].score - NEXT_GUESS_TRAILS)
        free = self._free.recognise(samples) if self._free and hearing.command else []
        return replace(hearing, free_score=free[0].score, phones=free[0].text) if free else hearing

    def guesses(self, samples: Samples, situation: Situation) -> list[Guess]:
        return self._graphs(table_of(situation)).whole.recognise(samples)

    def spot(self, samples: Samples, situation: Situation) -> list[tuple[float, float]]:
        """Where in the sound there may be commands, in seconds."""
        spotter = self._graphs(table_of(situation)).spotter
        return spotter.spot(samples) if spotter else []

    def checked(
        self, verdict: Verdict, hearing: Hearing, samples: Samples, situation: Situation
    ) -> Verdict:
        """The verdict once Whisper, if there is one, has had its say."""
        return self.whisper.check(verdict, hearing, samples, situation) if self.whisper else verdict

    def _build_graphs(self, table: Situation) -> _Graphs:
        model = self.model
        spotter = Spotter(model, commands_for(table)) if model.takes_grammars else None
        return _Graphs(model.listen_for(grammar_for(table)), spotter)
