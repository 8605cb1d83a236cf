"""The recognisers and the decision, applied to one piece of audio."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from kortspill.commands.base import Trait
from kortspill.commands.common import NOTHING
from kortspill.engine.cards import Deck
from kortspill.hearing.deciding import WEIGHTS_FILE, Decision, Verdict
from kortspill.hearing.features import Recognition
from kortspill.hearing.learning import cut_examples, key_words
from kortspill.hearing.meanings import meanings, read, without_prior
from kortspill.hearing.rescoring import Adapter, Rescorer
from kortspill.hearing.voices import Voice
from kortspill.hearing.whisper_check import choose_models, log_fault
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech.grammar import commands_for, grammar_for, lemma, lone_words
from kortspill.lang.nb.speech.pronunciation import as_spoken
from kortspill.models.nb import tuning
from kortspill.utterance import Example, Heard, Situation
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.acoustics import Acoustics, Embedding
from kortspill.voice.recognition.spotter import Spotter
from kortspill.voice.recognition.vosk_recogniser import (
    N_BEST,
    Hypothesis,
    VoskModel,
    is_silence,
)

EMBEDDED_MODEL = Path(tuning.__file__).parent
ENGINES = ("auto", "vosk", "whisper")
#: Nobody takes this long over a move, so a longer utterance is ignored unheard.
LONGEST_UTTERANCE_S = 30
#: The learned voices that are kept ready for comparing.
VOICES_KEPT = 6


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
        self._acoustics = Acoustics(vosk) if vosk.takes_grammars else None
        #: Without one, the model cannot learn a voice.
        self.embedding = self._acoustics.embedding if self._acoustics else None
        self._graphs = lru_cache(tables)(partial(_Graphs, vosk))
        # A model that has no weights of its own, or an earlier version's, gets the embedded one's.
        decision = Decision.read(vosk.folder / WEIGHTS_FILE) or Decision.read(
            EMBEDDED_MODEL / WEIGHTS_FILE
        )
        assert decision
        self.decide = decision

    def prepare(self, situation: Situation) -> None:
        """Build the table's graphs and load the parser, so that the first utterance need not."""
        self._graphs(without_prior(situation))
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
        is_full = len(hypotheses) == N_BEST
        unlisted = hypotheses[-1].score - tuning.UNLISTED_TRAILS if is_full else -math.inf
        if is_silence(samples) or not (rescorer := self.rescorer(samples)):
            return Recognition(meanings(hypotheses, situation), unlisted_score=unlisted)
        analysis, words = rescorer.analysis, []
        if 0 < len(analysis.phones) <= tuning.MOST_PHONES_IN_A_WORD:
            words = rescorer.scored(self._graphs(without_prior(situation)).lone_words)
        # Each takes a parse, and most of the lone words are nothing like it.
        likely = self.adapted([*hypotheses, *words], rescorer, situation)[: tuning.MOST_HYPOTHESES]
        return Recognition(
            meanings(likely, situation), analysis.loop_score, analysis.phones, unlisted, rescorer
        )

    def hypotheses(self, samples: Samples, situation: Situation) -> list[Hypothesis]:
        return self._graphs(without_prior(situation)).recogniser.recognise(samples)

    def rescorer(self, samples: Samples) -> Rescorer | None:
        acoustics = self._acoustics
        return Rescorer(acoustics.aligner, acoustics.analyse(samples)) if acoustics else None

    def adapted(
        self, hypotheses: list[Hypothesis], rescorer: Rescorer, situation: Situation
    ) -> list[Hypothesis]:
        """Rank the hypotheses, with what has been learned of the speaker's voice."""
        ranked = sorted(hypotheses, key=lambda each: -each.score)
        if not (self.embedding and situation.voice):
            return ranked
        if not (voice := _voice(situation.voice, self.embedding, situation.deck)).words:
            return ranked
        comparison = voice.compare(self.embedding(rescorer.analysis))
        adapter = Adapter(rescorer, comparison, self.decide.same_word)
        return sorted(adapter.adapted(ranked), key=lambda each: -each.score)

    def spot(self, samples: Samples, situation: Situation) -> list[tuple[float, float]]:
        """Return the start and end, in seconds, of each possible command in the audio."""
        spotter = self._graphs(without_prior(situation)).spotter
        return spotter.spot(samples) if spotter else []

    def checked(
        self, verdict: Verdict, recognition: Recognition, samples: Samples, situation: Situation
    ) -> Verdict:
        """Let Whisper revise a verdict, if there is a Whisper, and add examples of its words."""
        if self.whisper and not situation.word_to_say:
            verdict = self.whisper.check(verdict, recognition, samples, situation)
        if not (verdict.is_command and recognition.rescorer):
            return verdict
        examples = self._examples(recognition.rescorer, verdict.heard.text, situation)
        return replace(verdict, heard=replace(verdict.heard, examples=examples))

    def learn(self, samples: Samples, text: str, situation: Situation) -> tuple[Example, ...]:
        """Return the examples that an utterance gives, when it is known what was said."""
        rescorer = None if is_silence(samples) else self.rescorer(samples)
        return self._examples(rescorer, text, situation) if rescorer else ()

    def _examples(self, rescorer: Rescorer, text: str, situation: Situation) -> tuple[Example, ...]:
        if not (self.embedding and (spoken := as_spoken(text))):
            return ()
        least_fit = tuning.WORST_RECITED_FIT if situation.word_to_say else tuning.WORST_EXAMPLE_FIT
        if rescorer.fit(spoken) < least_fit:
            return ()
        return (*cut_examples(rescorer, self.embedding, spoken, key_words(spoken, situation)),)


class _Graphs:
    """What is listened for at one table."""

    def __init__(self, model: VoskModel, table: Situation) -> None:
        commands = commands_for(table)
        self.recogniser = model.listen_for(grammar_for(table))
        self.spotter = Spotter(model, commands) if model.takes_grammars else None
        #: The moves and answers in one word, each with its cost.
        self.lone_words = {
            word: cost - tuning.LONE_WORD_BONUS
            for word, cost in lone_words(commands, table).items()
            if read(word, table).has(Trait.MOVE, Trait.ANSWER)
        }


@lru_cache(VOICES_KEPT)
def _voice(examples: tuple[Example, ...], embedding: Embedding, deck: Deck) -> Voice:
    return Voice(examples, embedding, partial(lemma, deck=deck))
