"""Which clauses can belong to a move.

A wrong move costs far more than a missed one, so a clause counts only if it is about the
speaker's own move, here and now, with few or no foreign words.
"""

from functools import cache

from kortspill.intents import Intent
from kortspill.lang.nb.parser.cards.mentions import is_denied_whole
from kortspill.lang.nb.parser.cues import Cue, find_any, is_elsewhere, parse_cues, strays
from kortspill.lang.nb.parser.text.words import CUES, VOCABULARY, Clause, Word, WordKind


class MoveClause:
    def __init__(self, intent: Intent, clause: Clause, game: str | None) -> None:
        self.intent, self.clause, self.game = intent, clause, game
        #: The indexes of the words that mark it as a move, and of those that do so clearly.
        self.clear = find_any(_cues(intent, "clear", game), clause)
        self.verbs = self.clear | find_any(_cues(intent, "plain", game), clause)

    @property
    def is_own_move(self) -> bool:
        clause = self.clause
        is_supposed = clause.has("condition") and 0 not in self.clear
        is_past = any(clause.at(index).is_a("not_now") for index in strays(clause, self.verbs))
        is_musing = find_any(_cues(self.intent, "musing", self.game), clause)
        if is_supposed or is_musing or (is_past and self.verbs) or self._is_talked_about():
            return False
        return not (is_denied_whole(clause) or self._is_about_another())

    @property
    def is_relevant(self) -> bool:
        clause, opener = self.clause, self.clause.opener
        if not self.is_own_move or (
            clause.at(opener).is_a("question") and opener not in self.verbs
        ):
            return False
        foreign = [index for index in strays(clause, self.verbs) if _is_foreign(clause.at(index))]
        if is_elsewhere(clause, foreign) or any(map(self._is_another_verb, foreign)):
            return False
        certainty = max(map(_certainty, clause.of_kind(WordKind.CARD)), default=0)
        return len(foreign) <= (certainty if self.clear else 0)

    @property
    def makes_sense_unfinished(self) -> bool:
        return bool(find_any(_cues(self.intent, "unfinished", self.game), self.clause))

    def _is_talked_about(self) -> bool:
        """«Jeg holdt på å legge …», unlike «jeg har lyst til å legge …»."""
        is_infinitive = bool(self.verbs) and self.clause.at(min(self.verbs) - 1).lemma == "å"
        return is_infinitive and not self.clause.has("means_to")

    def _is_another_verb(self, index: int) -> bool:
        """«Har du møtt kongen?»"""
        is_participle = self.clause.at(index).lemma.endswith("t")
        return self.intent is Intent.ASK and index - 1 in self.verbs and is_participle

    def _is_about_another(self) -> bool:
        """«Petter legger kongen», «du spør om damer»."""
        clause = self.clause
        if clause.has("self") or clause.holds_any(VOCABULARY["requests"]):
            return False
        verbs = {index for index, word in enumerate(clause.words) if word.is_a("move_verb")}
        verbs |= self.verbs if self.intent is Intent.PLAY else set()
        if not verbs:
            return False
        before = Clause(clause.words[: min(verbs)])
        is_inverted = clause.at(min(verbs) + 1).is_a("others")
        return (
            is_inverted
            or before.has("others")
            or bool(before.of_kind(WordKind.NAME, WordKind.STRANGER))
        )


def _is_foreign(word: Word) -> bool:
    return word.kind in (WordKind.FOREIGN, WordKind.GAME) or word.is_a("not_now")


def _certainty(card: Word) -> int:
    """How many foreign words it can bear: «tiere» can hardly be anything but cards; «konge» can."""
    if card.guessed:
        return 0
    return int(card.plural) + int(card.value not in VOCABULARY["cards"]["everyday"])


@cache
def _cues(intent: Intent, group: str, game: str | None) -> tuple[Cue, ...]:
    own = CUES["own_moves"].get(game, {}).get(group, [])
    return parse_cues(CUES["moves"][intent][group] + own)
