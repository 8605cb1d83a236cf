"""The one decision: act, ask back or ignore, by the chance that a command was said and meant."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path

from kortspill.hearing.evidence import Evidence, Hearing, Surroundings, evidence
from kortspill.hearing.meanings import is_expected
from kortspill.intents import NOTHING, Heard, Intent, Reading, Situation, Trait

#: What `python -m kortspill.models.recipe.calibrate` writes into a model's folder.
WEIGHTS_FILE = "decision.json"

#: The chances that it takes to act. A wrong card is shown to all, and cannot quite be taken back.
SURE_OF_A_MOVE, SURE_OF_THE_REST = 0.93, 0.8
#: A legal card, when the table waits for one and nobody else has talked of late.
SURE_OF_AN_AWAITED_CARD, SILENT = 0.85, 0.2
#: The only move that there is cannot be the wrong one, and asking back is as rude as making it.
SURE_OF_A_FORCED_MOVE = 0.3
#: And to ask back: in a silent room, and in endless talk, where something is always a bit like it.
WORTH_ASKING = 0.07, 0.92
#: How talkative each makes a room. A remark, or a try that was not heard, must not deafen it.
A_REMARK, A_CONVERSATION = 0.36, 0.6
#: Whatever is no move or answer must be so many times likelier, in a silent room.
RARELY_SAID = 2.5
#: How far towards the second it goes when the best guess of all is other talk.
SOUNDS_LIKE_TALK = 0.55
#: Nothing that was really said fits worse, and the weights know nothing of it.
WORST_FIT = -7

# In log odds, for what the calibration's scenes do not have.
#: A move or an answer of a kind that nobody is waiting for.
OUT_OF_PLACE = -2.5
#: Said over the program's own voice, which the echo canceller takes some of the speech out with.
TALKED_OVER = -1.5

_MOVES = {each for each in Intent if each.has(Trait.MOVE)} - {Intent.TELL}
_AWAITED = {*_MOVES, Intent.YES, Intent.NO}


@dataclass(frozen=True)
class Verdict:
    heard: Heard
    #: That the likeliest command is what was said and meant, whatever is done about it.
    chance: float = 0
    evidence: Evidence = field(default_factory=dict)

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
    worth_asking: tuple[float, float] = WORTH_ASKING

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
        # However well it fits, a tie is a tie.
        at_most = _logistic(found["this_one"]["lead_over_rival"])
        chance *= min(at_most, self._chance("this_one", found, TALKED_OVER * talked_over))
        is_whole = not command.unfinished and not reading.doubtful
        is_sure = is_whole and chance >= _enough_for(reading, situation, around)
        like_talk = max(_amid_talk(around), SOUNDS_LIKE_TALK * (command is not hearing.meanings[0]))
        if not is_sure and chance < self._enough_to_ask(reading, like_talk):
            return Verdict(Heard(hearing.text, NOTHING), chance, found)
        return Verdict(Heard(command.text, reading, is_sure), chance, found)

    def _enough_to_ask(self, reading: Reading, like_talk: float) -> float:
        in_silence, in_talk = self.worth_asking
        in_silence *= 1 if reading.intent in _AWAITED else RARELY_SAID
        return in_silence + (in_talk - in_silence) * like_talk

    def _chance(self, question: str, found: Evidence, prior: float) -> float:
        weights = self.weights[question]
        return _logistic(prior + sum(weights[key] * each for key, each in found[question].items()))


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _amid_talk(around: Surroundings) -> float:
    beyond_a_remark = (around.talkative - A_REMARK) / (A_CONVERSATION - A_REMARK) * A_CONVERSATION
    # The first words of a conversation have no talk before them, but the voice goes on.
    return max(min(around.talkative, beyond_a_remark), around.same_voice_after)


def _enough_for(reading: Reading, situation: Situation, around: Surroundings) -> float:
    awaited = [each for each in situation.expected if each.intent.has(Trait.MOVE)]
    if awaited == [reading] and not situation.real_cards:
        return SURE_OF_A_FORCED_MOVE
    if reading.is_move and is_expected(reading, situation) and around.talkative < SILENT:
        return SURE_OF_AN_AWAITED_CARD
    is_costly = reading.is_move or reading.intent in (Intent.TELL, Intent.PAUSE, Intent.UNDO)
    return SURE_OF_A_MOVE if is_costly else SURE_OF_THE_REST


def _is_out_of_place(reading: Reading, situation: Situation) -> bool:
    awaited = {each.intent for each in situation.expected}
    return bool(awaited) and reading.intent in _AWAITED and reading.intent not in awaited
