"""Decides to act, confirm or ignore, by the probability that a command was said and meant."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path

from kortspill.commands.base import Command, Trait, Verb
from kortspill.commands.common import NOTHING, No, Pause, Redo, Resume, Tell, Undo, Yes
from kortspill.hearing.features import Context, Features, Recognition, features
from kortspill.hearing.meanings import Meaning, is_expected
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

    def of(self, meaning: Meaning, context: Context) -> float:
        alone = self.a_word if meaning.sounds <= tuning.FEW_SOUNDS + 1 else self.a_sentence
        return alone + (self.amid_speech - alone) * context.crowded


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
    """Two logistic models: is it a command, and is it this one? Their product decides."""

    weights: Features
    confirm_from: ConfirmThresholds = ConfirmThresholds()

    @classmethod
    def read(cls, path: Path) -> "Decision":
        return cls(json.loads(path.read_bytes())["weights"])

    def __call__(
        self,
        recognition: Recognition,
        situation: Situation,
        context: Context | None = None,
        *,
        is_barge_in: bool = False,
    ) -> Verdict:
        if (meaning := recognition.best) is None or recognition.fit(meaning) < tuning.WORST_FIT:
            return Verdict(Heard(recognition.text, NOTHING))
        command, context = meaning.command, context or Context()
        found = features(recognition, meaning, context)
        chance = self._chance(
            "a_command", found, tuning.OUT_OF_PLACE * _is_out_of_place(command, situation)
        )
        is_likely_talk = chance < 0.5
        # However well it fits, a tie is a tie.
        at_most = _logistic(found["this_one"]["lead_over_rival"])
        chance *= min(at_most, self._chance("this_one", found, tuning.BARGE_IN * is_barge_in))
        is_whole = not meaning.unfinished and not command.doubtful
        confirm_from = self.confirm_from.of(meaning, context)
        is_sure = is_whole and chance >= _act_threshold(command, situation, context, confirm_from)
        if not is_sure and chance < confirm_from:
            return Verdict(Heard(recognition.text, NOTHING), chance, found)
        return Verdict(Heard(meaning.text, command, is_sure), chance, found, is_likely_talk)

    def _chance(self, question: str, found: Features, prior: float) -> float:
        weights = self.weights[question]
        return _logistic(prior + sum(weights[key] * each for key, each in found[question].items()))


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _act_threshold(
    command: Command, situation: Situation, context: Context, confirm_from: float
) -> float:
    if _is_awaited_answer(command, situation):
        return max(tuning.ACT_ON_AWAITED_ANSWER, confirm_from)
    awaited = [(each.intent, each.slots) for each in situation.expected if each.has(Trait.MOVE)]
    if awaited == [(command.intent, command.slots)] and not situation.real_cards:
        return tuning.ACT_ON_FORCED_MOVE
    is_silent = context.talkative < tuning.SILENT_ROOM
    if command.names_a_card and is_expected(command, situation) and is_silent:
        return tuning.ACT_ON_AWAITED_CARD
    is_costly = command.names_a_card or isinstance(command, Tell | Pause | Undo | Redo)
    return tuning.ACT_ON_MOVE if is_costly else tuning.ACT_ON_COMMAND


def _is_awaited_answer(command: Command, situation: Situation) -> bool:
    """Return whether it is an awaited yes or no. In a pause, people talk of other things."""
    is_paused = Resume() in situation.expected
    return isinstance(command, Yes | No) and is_expected(command, situation) and not is_paused


def _is_out_of_place(command: Command, situation: Situation) -> bool:
    awaited = {each.intent for each in situation.expected}
    must_be_awaited = isinstance(command, Verb | Yes | No) and not isinstance(command, Tell)
    return bool(awaited) and must_be_awaited and command.intent not in awaited
