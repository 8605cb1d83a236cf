"""What has been learned of each person's voice: a few examples of each word."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from kortspill.engine.players import PlayerId
from kortspill.utterance import Example

EXAMPLES_A_WORD = 6
#: Play cannot take these places, so a parent who speaks for a child cannot push the child out.
PLACES_FOR_RECITED = 3
WORDS_A_PERSON = 64
LONGEST_WORD, MOST_BYTES = 40, 3000
#: An evening is over when nothing has been learned for so long.
EVENING_S = 6 * 60 * 60


@dataclass(frozen=True)
class Learned:
    example: Example
    #: It is from «Lær stemmen min», and not from play.
    is_recited: bool = False


@dataclass
class Voice:
    #: Oldest first.
    learned: list[Learned] = field(default_factory=list)
    #: An adult has agreed that it outlasts the evening.
    is_kept: bool = False

    @property
    def examples(self) -> tuple[Example, ...]:
        return tuple(each.example for each in self.learned)

    def add(self, examples: Iterable[Example], *, is_recited: bool = False) -> None:
        """Add examples, in place of the oldest if need be. One that is too large is left out."""
        for example in examples:
            if len(example.word) <= LONGEST_WORD and len(example.features) <= MOST_BYTES:
                self.learned.append(Learned(example, is_recited))
                self._limit_examples(example.word)
        self._limit_words()

    def remove(self, examples: Collection[Example]) -> None:
        """Remove the examples from play that have turned out to be wrong."""
        self.learned = [e for e in self.learned if e.is_recited or e.example not in examples]

    def remove_words(self, words: Collection[str]) -> None:
        self.learned = [each for each in self.learned if each.example.word not in words]

    def _limit_examples(self, word: str) -> None:
        places = [at for at, each in enumerate(self.learned) if each.example.word == word]
        if len(places) > EXAMPLES_A_WORD:
            safe = [at for at in places if self.learned[at].is_recited][-PLACES_FOR_RECITED:]
            del self.learned[next(at for at in places if at not in safe)]

    def _limit_words(self) -> None:
        """Remove the words that have gone longest unsaid, and those that were recited last."""
        recited = {each.example.word for each in self.learned if each.is_recited}
        latest_first = dict.fromkeys(each.example.word for each in reversed(self.learned))
        self.remove_words(sorted(latest_first, key=lambda w: w not in recited)[WORDS_A_PERSON:])


class Voices:
    """Everybody's voices, in memory. `VoiceFiles` also stores those that are kept."""

    def __init__(self) -> None:
        self._voices: dict[PlayerId, Voice] = {}
        self._heard_at: float | None = None

    def of(self, person: PlayerId) -> Voice:
        return self._voices.setdefault(person, Voice())

    def keep(self, person: PlayerId) -> bool:
        """Let the voice outlast the evening. Return whether that worked."""
        self.of(person).is_kept = True
        return True

    def forget(self, person: PlayerId) -> bool:
        """Delete the voice. Return whether that worked."""
        self._voices.pop(person, None)
        return True

    def write(self) -> None:
        """Store what has changed in the voices that are kept."""

    def prolong_evening(self) -> None:
        self._heard_at = time.time()

    def end_evening(self) -> bool:
        """Forget the voices that are not kept, if the evening is over. Return whether it was."""
        if self._heard_at is None or abs(time.time() - self._heard_at) < EVENING_S:
            return False
        self.write()
        self._voices = {person: voice for person, voice in self._voices.items() if voice.is_kept}
        self._heard_at = None
        return True
