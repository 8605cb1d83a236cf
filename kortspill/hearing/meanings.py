"""Parses a recogniser's hypotheses, and groups those that mean the same."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from kortspill.commands.base import Command, Trait, Verb
from kortspill.commands.common import NOTHING, No, Tell, Yes
from kortspill.lang.nb.parser import parse_hypothesis
from kortspill.lang.nb.speech.pronunciation import pronounce
from kortspill.lang.nb.templates import match_template
from kortspill.models.nb import tuning
from kortspill.utterance import Situation
from kortspill.voice.recognition.grammar import UNFINISHED, UNKNOWN
from kortspill.voice.recognition.vosk_recogniser import Hypothesis


@dataclass(frozen=True)
class Meaning:
    """One way to understand an utterance, with its best hypothesis."""

    command: Command
    text: str
    score: float
    #: Whether that hypothesis stops in the middle of a sentence.
    unfinished: bool = False
    #: How much of the score is owed to the speaker's own examples, if there are any.
    familiarity: float | None = None

    @property
    def is_a_word(self) -> bool:
        return " " not in self.text

    @property
    def sounds(self) -> int:
        return max(1, len(pronounce(self.text)))

    @property
    def phones(self) -> str:
        """The usual pronunciation of the text."""
        return "".join(usual for usual, *_ in pronounce(self.text))


def meanings(hypotheses: Iterable[Hypothesis], situation: Situation) -> list[Meaning]:
    """Return the distinct meanings of the hypotheses, likeliest first."""
    found: list[Meaning] = []
    every = (_meaning(hypothesis, situation) for hypothesis in hypotheses)
    for meaning in sorted(every, key=lambda meaning: -meaning.score):
        if not any(_mean_the_same(meaning.command, better.command) for better in found):
            found.append(meaning)
    return found


def without_prior(situation: Situation) -> Situation:
    """Keep only the parts of a situation that stay the same between utterances."""
    return replace(
        situation, expected=(), awaits_child=False, voice=(), word_to_say=None, unanswered=0
    )


def is_expected(command: Command, situation: Situation) -> bool:
    return any(
        command.intent == expected.intent
        and all(expected.slots.get(slot, said) == said for slot, said in command.slots.items())
        for expected in situation.expected
    )


def is_out_of_place(command: Command, situation: Situation) -> bool:
    awaited = {each.intent for each in situation.expected}
    must_be_awaited = isinstance(command, Verb | Yes | No) and not isinstance(command, Tell)
    return bool(awaited) and must_be_awaited and command.intent not in awaited


def is_half_a_move(command: Command) -> bool:
    return command.has(Trait.NAMES_A_CARD) and not command.names_a_card


def _meaning(hypothesis: Hypothesis, situation: Situation) -> Meaning:
    words = hypothesis.text.split()
    text = " ".join(word for word in words if word not in (UNFINISHED, UNKNOWN))
    command, is_template = (
        (NOTHING, False) if UNKNOWN in words else _read(text, without_prior(situation))
    )
    if UNFINISHED in words and not command.has(Trait.NAMES_A_CARD):
        command = NOTHING  # Only a move is worth asking for the rest of.
    score = hypothesis.score
    if is_expected(command, situation):
        score += tuning.EXPECTED_BONUS
    elif " " not in text and is_out_of_place(command, situation):
        score -= tuning.LONE_WORD_BONUS  # Or «tre» would tie with an awaited «trekk».
    elif command != NOTHING and not command.names_a_card and not is_template:
        score -= tuning.NO_TEMPLATE_COST
    return Meaning(command, text, score, UNFINISHED in words, hypothesis.familiarity)


def read(text: str, situation: Situation) -> Command:
    return _read(text, without_prior(situation))[0]


@lru_cache(4096)
def _read(text: str, table: Situation) -> tuple[Command, bool]:
    command = parse_hypothesis(text, table)
    return command, command != NOTHING and match_template(text, table) is not None


def _mean_the_same(one: Command, other: Command) -> bool:
    """Return whether they are one command. A suit that is said with a card may change nothing."""
    if one.has(Trait.EVERY_TURN):
        return (one.intent, one.slots) == (other.intent, other.slots)
    return one == other
