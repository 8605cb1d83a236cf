"""When the resemblance to labelled phrases may overrule the cues."""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.intents import NOTHING, Intent, Reading, Situation, Trait
from kortspill.lang.nb.parser.moves import read_slots_of_move
from kortspill.lang.nb.parser.resemblance import likelihoods
from kortspill.lang.nb.parser.verdict import with_what_was_named
from kortspill.lang.nb.parser.words import Clause, WordKind
from kortspill.lang.nb.templates import moves_of

#: A reading that the cues found stands, unless it is less likely than this.
CUES_STAND_ABOVE = 0.04
MOVE_STANDS_ABOVE = 0.2
#: With no cue to support it, a reading must be likelier than this.
SURE_ENOUGH = 0.5
SURE_ENOUGH_TO_MOVE = 0.8

#: A less likely move, or one that no cue supports, is marked `doubtful`, and the table asks back.
ACT_AT_ONCE = 0.7

NAMED = (WordKind.CARD, WordKind.SUIT, WordKind.NUMBER, WordKind.PICK, WordKind.NAME)


def reconsider(reading: Reading, clauses: Sequence[Clause], situation: Situation) -> Reading:
    words = [word for clause in clauses for word in clause.words]
    if reading.is_move and all(word.kind in NAMED or word.is_a("correction") for word in words):
        return reading  # «7ere», «damer, nei konger»: there is nothing else that it could mean.
    chances = likelihoods(clauses, situation.game)
    final = _weigh(reading, chances, clauses, situation)
    if not final.is_move or situation.real_cards:
        return final
    is_sure = final == reading and chances[final.intent] >= ACT_AT_ONCE
    return final if is_sure else replace(final, doubtful=True)


def _weigh(
    reading: Reading, chances: dict[Intent, float], clauses: Sequence[Clause], situation: Situation
) -> Reading:
    floor = MOVE_STANDS_ABOVE if reading.is_move else CUES_STAND_ABOVE
    # The labelled phrases have nothing to say of other intents, of topics, or of a referee.
    is_refereed = situation.real_cards and reading != NOTHING
    is_covered = reading.intent in chances and not reading.topic and not is_refereed
    if not is_covered or (reading != NOTHING and chances[reading.intent] > floor):
        return reading
    likeliest = max(chances, key=chances.__getitem__)
    is_in_play = situation.game and likeliest in moves_of(situation.game)
    if likeliest.has(Trait.NAMES_A_CARD):
        if is_in_play and chances[likeliest] > SURE_ENOUGH_TO_MOVE and not situation.real_cards:
            return read_slots_of_move(likeliest, clauses) or NOTHING
    elif chances[likeliest] > SURE_ENOUGH:
        if likeliest is Intent.NONE or (likeliest.has(Trait.MOVE) and not is_in_play):
            return NOTHING
        everything = Clause(tuple(word for clause in clauses for word in clause.words))
        return with_what_was_named(likeliest, everything, clauses)
    return NOTHING if reading.is_move else reading
