"""The one decision: act, ask back or ignore, by the chance that a command was said and meant."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path

from kortspill.commands.base import Command, Trait, Verb
from kortspill.commands.common import (
    NOTHING,
    No,
    Pause,
    Redo,
    Resume,
    Tell,
    Undo,
    Yes,
)
from kortspill.hearing.evidence import FEW_SOUNDS, Evidence, Hearing, Surroundings, evidence
from kortspill.hearing.meanings import Meaning, is_expected
from kortspill.intents import Heard, Situation

#: What `python -m kortspill.models.recipe.calibrate` writes into a model's folder.
WEIGHTS_FILE = "decision.json"

#: The chances that it takes to act. A wrong card is shown to all, and cannot quite be taken back.
SURE_OF_A_MOVE, SURE_OF_THE_REST = 0.91, 0.75
#: A legal card, when the table waits for one and nobody else has talked of late.
SURE_OF_AN_AWAITED_CARD, SILENT = 0.82, 0.2
#: The only move that there is cannot be the wrong one, and asking back is as rude as making it.
SURE_OF_A_FORCED_MOVE = 0.3
#: An awaited yes or no cannot be asked back about, and is no clearer when it is said again.
SURE_OF_AN_AWAITED_ANSWER = 0.3
#: Nothing that was really said fits worse, and the weights know nothing of it.
WORST_FIT = -7

# In log odds, for what the calibration's scenes do not have.
#: A move or an answer of a kind that nobody is waiting for.
OUT_OF_PLACE = -2.5
#: Said over the program's own voice, which the echo canceller takes some of the speech out with.
TALKED_OVER = -1.5


@dataclass(frozen=True)
class Limits:
    """The chances that it takes to ask back."""

    #: A person's one short word gives the model little to go by.
    a_word: float = 0.05
    a_sentence: float = 0.15
    #: Something in other speech is always a bit like a command.
    amid_speech: float = 0.45

    def of(self, command: Meaning, around: Surroundings) -> float:
        alone = self.a_word if command.sounds <= FEW_SOUNDS + 1 else self.a_sentence
        return alone + (self.amid_speech - alone) * around.crowded


@dataclass(frozen=True)
class Verdict:
    heard: Heard
    #: That the likeliest command is what was said and meant, whatever is done about it.
    chance: float = 0
    evidence: Evidence = field(default_factory=dict)
    #: Whether it is likelier to be other talk than any command, though it may be asked about.
    is_likely_talk: bool = False

    @property
    def is_command(self) -> bool:
        return self.heard.reading != NOTHING

    @property
    def is_acted_on(self) -> bool:
        return self.is_command and self.heard.sure


@dataclass(frozen=True)
class Decision:
    """A logistic model for each question in the evidence. The chance is their product."""

    weights: Evidence
    worth_asking: Limits = Limits()

    @classmethod
    def read(cls, path: Path) -> "Decision":
        return cls(json.loads(path.read_bytes())["weights"])

    def __call__(
        self,
        hearing: Hearing,
        situation: Situation,
        around: Surroundings | None = None,
        *,
        talked_over: bool = False,
    ) -> Verdict:
        if (command := hearing.command) is None or hearing.fit(command) < WORST_FIT:
            return Verdict(Heard(hearing.text, NOTHING))
        reading, around = command.reading, around or Surroundings()
        found = evidence(hearing, command, around)
        chance = self._chance(
            "a_command", found, OUT_OF_PLACE * _is_out_of_place(reading, situation)
        )
        is_likely_talk = chance < 0.5
        # However well it fits, a tie is a tie.
        at_most = _logistic(found["this_one"]["lead_over_rival"])
        chance *= min(at_most, self._chance("this_one", found, TALKED_OVER * talked_over))
        is_whole = not command.unfinished and not reading.doubtful
        worth_asking = self.worth_asking.of(command, around)
        is_sure = is_whole and chance >= _enough_for(reading, situation, around, worth_asking)
        if not is_sure and chance < worth_asking:
            return Verdict(Heard(hearing.text, NOTHING), chance, found)
        return Verdict(Heard(command.text, reading, is_sure), chance, found, is_likely_talk)

    def _chance(self, question: str, found: Evidence, prior: float) -> float:
        weights = self.weights[question]
        return _logistic(prior + sum(weights[key] * each for key, each in found[question].items()))


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _enough_for(
    reading: Command, situation: Situation, around: Surroundings, worth_asking: float
) -> float:
    if _is_awaited_answer(reading, situation):
        return max(SURE_OF_AN_AWAITED_ANSWER, worth_asking)
    awaited = [each for each in situation.expected if each.has(Trait.MOVE)]
    if [(each.intent, each.slots) for each in awaited] == [
        (reading.intent, reading.slots)
    ] and not situation.real_cards:
        return SURE_OF_A_FORCED_MOVE
    if reading.names_a_card and is_expected(reading, situation) and around.talkative < SILENT:
        return SURE_OF_AN_AWAITED_CARD
    is_costly = reading.names_a_card or isinstance(reading, Tell | Pause | Undo | Redo)
    return SURE_OF_A_MOVE if is_costly else SURE_OF_THE_REST


def _is_awaited_answer(reading: Command, situation: Situation) -> bool:
    """A yes ends a pause too, but then people are talking of other things."""
    is_paused = Resume() in situation.expected
    return isinstance(reading, Yes | No) and is_expected(reading, situation) and not is_paused


def _is_out_of_place(reading: Command, situation: Situation) -> bool:
    awaited = {each.intent for each in situation.expected}
    must_be_awaited = isinstance(reading, Verb | Yes | No) and not isinstance(reading, Tell)
    return bool(awaited) and must_be_awaited and reading.intent not in awaited
