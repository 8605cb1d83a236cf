"""The recognisers and the decision, applied to one piece of audio."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from kortspill.commands.common import NOTHING
from kortspill.hearing.deciding import WEIGHTS_FILE, Decision, Verdict
from kortspill.hearing.features import Recognition
from kortspill.hearing.meanings import meanings, without_prior
from kortspill.hearing.whisper_check import choose_models, log_fault
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech.grammar import commands_for, grammar_for
from kortspill.models.nb import tuning
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.spotter import Spotter
from kortspill.voice.recognition.vosk_recogniser import N_BEST, Hypothesis, Recogniser, VoskModel

EMBEDDED_MODEL = Path(tuning.__file__).parent
ENGINES = ("auto", "vosk", "whisper")
#: Nobody takes this long over a move, so a longer utterance is ignored unheard.
LONGEST_UTTERANCE_S = 30


class Ear:
    """The speech models, with decoding graphs cached for so many `tables`."""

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
        self._phone_loop = vosk.listen_for_phones() if vosk.takes_grammars else None
        self._recogniser = lru_cache(tables)(self._build_recogniser)
        self._spotter = lru_cache(tables)(self._build_spotter)
        own_weights = vosk.folder / WEIGHTS_FILE
        self.decide = Decision.read(
            own_weights if own_weights.exists() else EMBEDDED_MODEL / WEIGHTS_FILE
        )

    def prepare(self, situation: Situation) -> None:
        """Build the table's graphs and load the parser, so that the first utterance need not."""
        self._recogniser(without_prior(situation))
        self._spotter(without_prior(situation))
        parse("", situation)

    def hear(self, samples: Samples, situation: Situation) -> Heard:
        """Recognise and decide on audio that is known to be one utterance."""
        if len(samples) > LONGEST_UTTERANCE_S * RATE:
            return Heard("", NOTHING)
        recognition = self.recognise(samples, situation)
        verdict = self.decide(recognition, situation)
        return self.checked(verdict, recognition, samples, situation).heard

    def recognise(self, samples: Samples, situation: Situation) -> Recognition:
        hypotheses = self.hypotheses(samples, situation)
        recognition = Recognition(meanings(hypotheses, situation))
        if len(hypotheses) == N_BEST:
            unlisted = hypotheses[-1].score - tuning.UNLISTED_TRAILS
            recognition = replace(recognition, unlisted_score=unlisted)
        if recognition.best and self._phone_loop:
            for best in self._phone_loop.recognise(samples)[:1]:
                recognition = replace(recognition, loop_score=best.score, phones=best.text)
        return recognition

    def hypotheses(self, samples: Samples, situation: Situation) -> list[Hypothesis]:
        return self._recogniser(without_prior(situation)).recognise(samples)

    def spot(self, samples: Samples, situation: Situation) -> list[tuple[float, float]]:
        """Return the start and end, in seconds, of each possible command in the audio."""
        spotter = self._spotter(without_prior(situation))
        return spotter.spot(samples) if spotter else []

    def checked(
        self, verdict: Verdict, recognition: Recognition, samples: Samples, situation: Situation
    ) -> Verdict:
        """Let Whisper revise a verdict, if there is a Whisper."""
        if not self.whisper:
            return verdict
        return self.whisper.check(verdict, recognition, samples, situation)

    def _build_recogniser(self, table: Situation) -> Recogniser:
        return self.model.listen_for(grammar_for(table))

    def _build_spotter(self, table: Situation) -> Spotter | None:
        return Spotter(self.model, commands_for(table)) if self.model.takes_grammars else None
