"""From a spoken utterance to what it means, and whether to act on it, ask back or ignore it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from kortspill import models
from kortspill.hearing.deciding import Meaning, decide
from kortspill.hearing.whisper_check import choose_ears
from kortspill.intents import NOTHING, Heard, Intent, Reading, Situation
from kortspill.lang.nb.parser import read
from kortspill.lang.nb.speech.grammar import grammar_for
from kortspill.lang.nb.templates import match_template
from kortspill.voice.audio import RATE, Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.grammar import UNFINISHED, UNKNOWN
from kortspill.voice.recognition.vosk_recogniser import Guess, VoskModel

EMBEDDED_MODEL = Path(models.__file__).with_name("nb")
ENGINES = ("auto", "vosk", "whisper")
#: Nobody takes this long over a move, so a longer utterance is ignored unheard.
LONGEST_UTTERANCE_S = 30

#: Added to a score. Less than it takes to be sure, so that no move is made only for being legal.
EXPECTED_BONUS = 1.5
#: Other talk comes out as a jumble of the game's words, where the parser readily finds a request.
LOOSE_READING_COST = 2.5


class Ear:
    """Hears utterances with the embedded model, or with the Vosk model in the folder `model`."""

    def __init__(self, engine: str = "auto", model: str | None = None) -> None:
        if engine not in ENGINES:
            raise VoiceError(f"No engine is called {engine!r}: choose {', '.join(ENGINES)}.")
        folder, self._second_ear = choose_ears(engine, model)
        vosk = VoskModel(folder or EMBEDDED_MODEL)
        # Two: the table in a game, and between games.
        self._recogniser = lru_cache(2)(lambda table: vosk.listen_for(grammar_for(table)))

    def prepare(self, situation: Situation) -> None:
        """Do now what the first utterance at this table would otherwise wait for."""
        self._recogniser(_table(situation))
        read("", situation)

    def hear(self, samples: Samples, situation: Situation) -> Heard:
        if len(samples) > LONGEST_UTTERANCE_S * RATE:
            return Heard("", NOTHING)
        ranked = meanings(self.guesses(samples, situation), situation)
        first = decide(ranked)
        if self._second_ear is None:
            return first
        return self._second_ear.hear(samples, situation, ranked, first)

    def guesses(self, samples: Samples, situation: Situation) -> list[Guess]:
        return self._recogniser(_table(situation)).recognise(samples)


def meanings(guesses: Iterable[Guess], situation: Situation) -> list[Meaning]:
    """The different things that the guesses mean, likeliest first."""
    found: list[Meaning] = []
    every = (_meaning(guess, situation) for guess in guesses)
    for meaning in sorted(every, key=lambda meaning: -meaning.score):
        if not any(_mean_the_same(meaning.reading, better.reading) for better in found):
            found.append(meaning)
    return found


def _meaning(guess: Guess, situation: Situation) -> Meaning:
    words, table = guess.text.split(), _table(situation)
    text = " ".join(word for word in words if word not in (UNFINISHED, UNKNOWN))
    reading = NOTHING if UNKNOWN in words else _read(text, table)
    if UNFINISHED in words and reading.intent not in (Intent.ASK, Intent.PLAY):
        reading = NOTHING  # Only a move is worth asking for the rest of.
    score = guess.score
    if _is_expected(reading, situation):
        score += EXPECTED_BONUS
    elif reading != NOTHING and not reading.is_move and not match_template(text, table):
        score -= LOOSE_READING_COST
    return Meaning(reading, text, score, UNFINISHED in words)


_read = lru_cache(4096)(read)


def _table(situation: Situation) -> Situation:
    """What stays the same from one utterance to the next."""
    return replace(situation, expected=())


def _mean_the_same(one: Reading, other: Reading) -> bool:
    """A suit said with a card changes nothing, but a house rule or a score is all details."""
    in_play = one.intent in (Intent.ASK, Intent.PLAY, Intent.GIVE, Intent.GO_FISH)
    return one == other and (in_play or one.details == other.details)


def _is_expected(reading: Reading, situation: Situation) -> bool:
    return any(
        reading.intent == expected.intent
        and all(expected.slots.get(slot, said) == said for slot, said in reading.slots.items())
        for expected in situation.expected
    )
