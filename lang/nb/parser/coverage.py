"""Coverage: the words of a sentence that its command does not account for.

It is worked out from the command, whichever stage chose it. The classifier's weights account for
no word, so the list errs on the side of being too long.
"""

from collections.abc import Iterator
from itertools import combinations

from kortspill.commands.base import Command
from kortspill.commands.common import SetUp
from kortspill.engine.cards import Rank
from kortspill.lang.nb.parser.cues import blocks_of, find_any, slot_cues
from kortspill.lang.nb.parser.house_rules import cues_of_rules
from kortspill.lang.nb.parser.move_clauses import verb_cues
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.words import VOCABULARY, Clause, Word, WordKind
from kortspill.lang.nb.templates import bare_words

NAMES = (WordKind.NAME, WordKind.STRANGER)


def unexplained_words(command: Command, sentence: Sentence) -> tuple[str, ...]:
    """Return the words that are not neutral, not in the command's cues and not in its slots."""
    words, said = sentence.words, set(atoms(list(command.said.values())))
    in_slots = {i for i, w in enumerate(words) if said & {str(w.value).lower(), w.text.lower()}}
    mentions = sentence.mentions(lambda clause, index: clause.at(index).value or None)
    replaced = {
        earlier.position
        for earlier, later in combinations(mentions, 2)
        if later.position in in_slots
        and earlier.word.kind is later.word.kind
        and sentence.repairs(earlier, later)
    }
    # A cue may pass over these, but only a slot can account for them.
    needs_a_slot = (*NAMES, WordKind.NUMBER, *[WordKind.CARD] * hasattr(command, "rank"))
    cued = {i for i in _cued(command, sentence, in_slots) if words[i].kind not in needs_a_slot}
    polite = {i for i, w in enumerate(words) if w.is_a("negation")} - {*sentence.whole.denials}
    return tuple(
        word.lemma if word.lemma in VOCABULARY["phrases"] else word.text
        for index, word in enumerate(words)
        if index not in in_slots | replaced | cued | polite and not word.is_a("neutral")
    )


def _cued(command: Command, sentence: Sentence, in_slots: set[int]) -> set[int]:
    """Return the indexes of the words that the cues for the command and its values cover."""
    situation, values, words = sentence.situation, command.said, sentence.words
    blocks = blocks_of(situation, "referee", "intents")
    cues = [cue for block in blocks if block.intent == command.intent for cue in block.cues]
    for slot, value, own in slot_cues(command.intent, situation.game):
        cues += own if values.get(slot) == value else ()
    if verb := verb_cues().get(type(command)):
        cues += verb.clear + verb.plain
    if isinstance(command, SetUp):
        keys = {*values, *dict(command.rules)}
        blocks = blocks_of(situation, "set_up")
        cues += [cue for block in blocks if keys & block.values.keys() for cue in block.cues]
        cues += cues_of_rules(keys)
        people = {i for i in in_slots if words[i].kind in (*NAMES, WordKind.FOREIGN)}
        words = tuple(Word("", WordKind.PEOPLE) if i in people else w for i, w in enumerate(words))
    return find_any(cues, Clause(words, any(each.is_question for each in sentence.clauses)))


def atoms(value: object) -> Iterator[str]:
    """Yield each number, code and word in a slot's value, in lower case."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from atoms(item)
    elif not isinstance(value, bool):
        text = value.code if isinstance(value, Rank) else str(value)
        yield from (text.lower(), *bare_words(text).split())
