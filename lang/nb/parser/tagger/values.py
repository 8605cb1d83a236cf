"""From a span's words to its value: a person, a number, a card, a round or a game."""

import re
from dataclasses import dataclass, replace

from kortspill.commands.query import NamedCard
from kortspill.engine.cards import Rank, Suit
from kortspill.engine.players import OLDEST
from kortspill.lang.nb.numerals import find_numerals
from kortspill.lang.nb.parser.text.normalisation import normalise
from kortspill.lang.nb.parser.text.words import Clause, WordKind
from kortspill.lang.nb.resources import first_names, read_yaml
from kortspill.lang.nb.templates import bare_words
from kortspill.utterance import Situation

SHORTEST_NAME = 2
PATTERNS = read_yaml("parser/tagger/spans.yaml")


class Unreadable(Exception):
    """The spans do not give what their act needs."""


@dataclass(frozen=True)
class Values:
    """Reads spans at one table. Each method raises `Unreadable` for words that have no value."""

    situation: Situation

    def person(self, text: str, *, may_be_new: bool = False) -> str | None:
        """Return a name, `SPEAKER`, `COMPUTER` or `THE_REST`; or None for «han» and «hun».

        A name that is nearly a player's is theirs, unless it is a first name or `may_be_new`.
        """
        words = self._words(text).words
        is_new = may_be_new or text.lower() in first_names()
        seated = {
            str(w.value) for w in words if w.kind is WordKind.NAME and not (w.guessed and is_new)
        }
        if len(seated) == 1 and (not may_be_new or all(w.kind is WordKind.NAME for w in words)):
            return seated.pop()
        lemmas = " ".join(word.lemma for word in words)
        if re.fullmatch(PATTERNS["pronoun"], lemmas):
            return None
        stands_for = (key for key, own in PATTERNS["people"].items() if re.fullmatch(own, lemmas))
        return next(stands_for, None) or self.name(text)

    def name(self, text: str) -> str:
        if len(text) < SHORTEST_NAME or not bare_words(text).replace(" ", "").isalpha():
            raise Unreadable
        name = re.sub(PATTERNS["before_a_name"], "", text)
        return name if name[0].isupper() else name.title()

    def number(self, text: str) -> int:
        """Return a whole number with its sign.

        >>> [*map(Values(Situation()).number, ["elleve i minus", "-5", "ingenting", "to og førti"])]
        [-11, -5, 0, 42]
        """
        words, signs = re.subn(PATTERNS["minus"], " ", text.lower())
        match find_numerals(re.sub(PATTERNS["plus"], " ", words)):
            case [numeral] if numeral.exact:
                return -numeral.value if signs else numeral.value
            case [] if (value := _first_fit("small_numbers", words)) is not None:
                return -value if signs else value
        raise Unreadable

    def implied_number(self, text: str) -> int | None:
        return _first_fit("implied_numbers", text)

    def age(self, text: str) -> int:
        words = re.sub(PATTERNS["years"], r"\1", text.lower())
        numerals = find_numerals(words)  # «Fem og et halvt» is five.
        if not 0 < (years := numerals[0].value if numerals else self.number(words)) <= OLDEST:
            raise Unreadable
        return years

    def minutes(self, text: str) -> int | None:
        count = next((each.value for each in find_numerals(text) if each.exact), None)
        unit = _first_fit("durations", text)
        return unit * (count or 1) if unit else count

    def ordinal(self, text: str) -> int | None:
        """Return a place counted from 1, or back from -1; or None for «denne»."""
        counts = (each.value for each in find_numerals(text) if each.exact)
        return _first_fit("ordinals", text) or next(counts, None)

    def card(self, text: str) -> NamedCard:
        words = self._words(text)
        codes = [str(word.value) for word in words.of_kind(WordKind.CARD, WordKind.NUMBER)]
        rank = next((rank for rank in Rank if rank.code in codes[-1:]), None)
        suit = next((Suit(str(word.value)) for word in words.of_kind(WordKind.SUIT)), None)
        if not (rank or (suit and not codes)):
            raise Unreadable
        return NamedCard(rank, suit)

    def rank(self, text: str) -> Rank:
        if (rank := self.card(text).rank) is None:
            raise Unreadable
        return rank

    def kind_of(self, text: str) -> WordKind | None:
        """Return whether the words are a card, a number or a player."""
        words = self._words(text).of_kind(WordKind.CARD, WordKind.NUMBER, WordKind.NAME)
        return words[-1].kind if words else None

    def game(self, text: str) -> str:
        """Return a game's id, or else its name as it was said."""
        return next((str(word.value) for word in self._words(text).of_kind(WordKind.GAME)), text)

    def has_a_denial(self, text: str) -> bool:
        return bool(self._words(text).denials)

    def is_an_open_question(self, text: str) -> bool:
        """Return whether no yes or no can answer it: «når kan jeg melde pass?»."""
        return self._words(text).at(0).is_a("question") and "," not in text

    def _words(self, text: str) -> Clause:
        return normalise(text, replace(self.situation, game=None)).whole


def _first_fit(table: str, text: str) -> int | None:
    patterns: dict[int, str] = PATTERNS[table]
    return next((value for value, own in patterns.items() if re.search(own, text.lower())), None)
