"""Decides to act, confirm or ignore, by the probability that a command was said and meant."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import NOTHING, No, Pause, Redo, Resume, Tell, Undo, Yes
from kortspill.commands.voices import Recited
from kortspill.hearing.features import Context, Features, Recognition, features
from kortspill.hearing.meanings import Meaning, is_expected, is_half_a_move, is_out_of_place
from kortspill.models.nb import tuning
from kortspill.utterance import Heard, Situation

#: What `python -m kortspill.models.recipe.calibrate` writes into a model's folder.
WEIGHTS_FILE = "decision.json"


@dataclass(frozen=True)
class ConfirmThresholds:
    """The least probabilities at which a command is worth confirming."""

    a_word: float = tuning.CONFIRM_WORD
    a_sentence: float = tuning.CONFIRM_SENTENCE
    amid_speech: float = tuning.CONFIRM_AMID_SPEECH

    def of(self, meaning: Meaning, context: Context, unanswered: int = 0) -> float:
        """Return the threshold. Each question that nobody answered raises its odds."""
        is_short = meaning.is_a_word or meaning.sounds <= tuning.FEW_SOUNDS + 1
        alone = self.a_word if is_short else self.a_sentence
        least = alone + (self.amid_speech - alone) * context.crowded
        rise = tuning.UNANSWERED * min(unanswered, tuning.MOST_UNANSWERED)
        return _logistic(math.log(least / (1 - least)) + rise)


@dataclass(frozen=True)
class Verdict:
    """What was decided about one utterance, and on what grounds."""

    heard: Heard
    #: The probability that the likeliest command was said and meant.
    chance: float = 0
    features: Features = field(default_factory=dict)
    #: Whether it is likelier to be other talk than any command, though it may be confirmed.
    is_likely_talk: bool = False

    @property
    def is_command(self) -> bool:
        return self.heard.command != NOTHING

    @property
    def is_acted_on(self) -> bool:
        return self.is_command and self.heard.sure


@dataclass(frozen=True)
class Decision:
    """Two logistic models: is it a command, and is it this one? Their product decides.

    A lone word has weights of its own, and a third model says what a learned voice is worth.
    """

    sentence: Features
    word: Features
    voice: Mapping[str, float]
    confirm_from: ConfirmThresholds = ConfirmThresholds()

    @classmethod
    def read(cls, path: Path) -> "Decision | None":
        try:
            return cls(**json.loads(path.read_bytes())["weights"])
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def __call__(
        self,
        recognition: Recognition,
        situation: Situation,
        context: Context | None = None,
        *,
        is_barge_in: bool = False,
    ) -> Verdict:
        context = context or Context()
        verdict = self._of_the_best(recognition, situation, context, is_barge_in)
        is_an_order = verdict.is_acted_on and not verdict.heard.command.has(
            Trait.MOVE, Trait.ANSWER
        )
        if situation.word_to_say and not is_an_order:
            return _recital(situation.word_to_say, verdict, recognition, context)
        return verdict

    def _of_the_best(
        self, recognition: Recognition, situation: Situation, context: Context, is_barge_in: bool
    ) -> Verdict:
        if (meaning := recognition.best) is None or recognition.fit(meaning) < tuning.WORST_FIT:
            return Verdict(Heard(recognition.text, NOTHING))
        command = meaning.command
        found = features(recognition, meaning, context)
        weights = self.word if meaning.is_a_word else self.sentence

        def answer(question: str, prior: float) -> float:
            return _logistic(prior + _weighed(found[question], weights[question]))

        prior = tuning.OUT_OF_PLACE * is_out_of_place(command, situation)
        if meaning.is_a_word or is_half_a_move(command):
            prior += tuning.GOES_ON * max(context.runs_on, context.same_voice_after)
        if meaning.is_a_word and meaning.familiarity is not None:
            prior += tuning.OWN_OTHER_WORD
        chance = answer("a_command", prior)
        is_likely_talk = chance < 0.5
        # However well it fits, a tie is a tie.
        at_most = _logistic(found["this_one"]["lead_over_rival"])
        chance *= min(at_most, answer("this_one", tuning.BARGE_IN * is_barge_in))
        is_whole = not meaning.unfinished and not command.doubtful
        usually_from = self.confirm_from.of(meaning, context)
        is_sure = is_whole and chance >= _act_threshold(meaning, situation, context, usually_from)
        if not is_sure and chance < self.confirm_from.of(meaning, context, situation.unanswered):
            return Verdict(Heard(recognition.text, NOTHING), chance, found)
        return Verdict(Heard(meaning.text, command, is_sure), chance, found, is_likely_talk)

    def same_word(self, match: Mapping[str, float]) -> float:
        """Return how much likelier a match with a word's examples is if that word was said."""
        return _weighed(match, self.voice)


def _recital(word: str, best: Verdict, recognition: Recognition, context: Context) -> Verdict:
    """Take a short utterance for the word that was asked for, unless it is plainly another.

    A poor fit is what there is to learn, so only amid other speech must it also sound right.
    """
    rescorer = recognition.rescorer
    if rescorer and 0 < len(rescorer.analysis.phones) <= tuning.MOST_PHONES_IN_A_WORD:
        fit = rescorer.fit(word)
        is_alone = max(context.crowded, context.buried) < tuning.STANDS_ALONE
        if is_alone or fit > tuning.RECITED_AMID_SPEECH:
            said = best.heard.text if best.chance > tuning.ANOTHER_WORD and fit < 0 else word
            return Verdict(Heard(said, Recited()), _logistic(fit - tuning.WORST_EXAMPLE_FIT))
    return Verdict(Heard(recognition.text, NOTHING))


def _weighed(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weights[name] * value for name, value in features.items())


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _act_threshold(
    meaning: Meaning, situation: Situation, context: Context, confirm_from: float
) -> float:
    command = meaning.command
    if _is_awaited_answer(command, situation):
        return max(tuning.ACT_ON_AWAITED_ANSWER, confirm_from)
    awaited = [(each.intent, each.slots) for each in situation.expected if each.has(Trait.MOVE)]
    if awaited == [(command.intent, command.slots)] and not situation.real_cards:
        return tuning.ACT_ON_FORCED_MOVE
    is_silent = context.talkative < tuning.SILENT_ROOM
    if is_silent and command.has(Trait.MOVE) and is_expected(command, situation):
        if meaning.is_a_word:
            return tuning.ACT_ON_AWAITED_WORD
        if command.names_a_card:
            return tuning.ACT_ON_AWAITED_CARD
    is_costly = command.names_a_card or isinstance(command, Tell | Pause | Undo | Redo)
    return tuning.ACT_ON_MOVE if is_costly else tuning.ACT_ON_COMMAND


def _is_awaited_answer(command: Command, situation: Situation) -> bool:
    """Return whether it is an awaited yes or no. In a pause, people talk of other things."""
    is_paused = Resume() in situation.expected
    return isinstance(command, Yes | No) and is_expected(command, situation) and not is_paused
