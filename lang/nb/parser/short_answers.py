"""A name, number or card alone: an answer to the referee, or after «nei» a correction."""

from collections.abc import Sequence

from kortspill.intents import Intent, Reading, Value
from kortspill.lang.nb.parser.cards.mentions import Sentence, count_at
from kortspill.lang.nb.parser.text.words import Clause, Word, WordKind

KEYS = {WordKind.NAME: "player", WordKind.CARD: "rank", WordKind.NUMBER: "count"}
NONE = "ingen"


def read_short_answer(clauses: Sequence[Clause]) -> Reading | None:
    sentence = Sentence(clauses)
    words = sentence.words
    if any(clause.is_question for clause in clauses) or not all(map(_belongs, words)):
        return None
    values: dict[str, Value] = {}
    for mention in sentence.mentions(_value_at):
        values[KEYS.get(mention.word.kind, "count")] = mention.value
    if any(word.lemma == NONE for word in words):
        # «Ingen damer» is an answer in the game.
        if values:
            return None
        values["count"] = 0
    if not values:
        return None
    if not words[0].is_a("correction"):
        is_alone = set(values) in ({"player"}, {"count"})
        return Reading.of(Intent.TELL, **values) if is_alone else None
    if "rank" in values and values.get("count") == 1:
        del values["count"]
    if any(word.kind is WordKind.CARD and word.plural for word in words):
        values["plural"] = 1
    return Reading.of(Intent.TELL, corrects=1, **values)


def _belongs(word: Word) -> bool:
    return word.kind in KEYS or word.is_a("short_answer") or word.lemma == NONE


def _value_at(clause: Clause, index: int) -> Value | None:
    return clause.words[index].value or count_at(clause, index)
