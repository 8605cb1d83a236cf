"""Utterances with made-up examples, as from an ear that learns voices."""

from collections import Counter
from itertools import count

from kortspill.commands.voices import Recited
from kortspill.lang.nb.speech.pronunciation import as_spoken
from kortspill.utterance import Example, Heard
from tests.tables import Talker

#: In every made-up example.
MARK = b"features of a voice"
_numbers = count()


def example(word):
    return Example(word, b"%s %d" % (MARK, next(_numbers)))


class Speaker(Talker):
    def speak(self, *texts, **how):
        """As `hear`, with an example of each word."""
        for text in texts:
            self.hear(text, examples=tuple(map(example, as_spoken(text).split())), **how)
        return self.last

    def asked(self, player=None):
        return self.dialogue.situation_for(player).word_to_say

    def recite(self, player=None, *, is_right=True):
        word = self.asked(player)
        heard = Heard(word, Recited(), examples=(example(word),) * is_right)
        return self.keep(self.dialogue.hear(heard, player=player))

    def recite_all(self, player=None):
        """Return the words that were asked for."""
        words = []
        while word := self.asked(player):
            words.append(word)
            self.recite(player)
        return words

    def learned(self, name):
        """Return how many examples of each word the ear gets from that seat."""
        return Counter(each.word for each in self.dialogue.situation_for(name).voice)
