"""When the resemblance to labelled phrases may overrule the cues."""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.intents import NOTHING, Intent, Reading, Situation, Trait
from kortspill.lang.nb.parser.cards.moves import read_slots_of_move
from kortspill.lang.nb.parser.resemblance import likelihoods
from kortspill.lang.nb.parser.text.words import VOCABULARY, Clause, WordKind
from kortspill.lang.nb.parser.verdict import with_what_was_named
from kortspill.lang.nb.templates import moves_of

#: A reading that the cues found stands, unless it is less likely than this.
CUES_STAND_ABOVE = 0.04
MOVE_STANDS_ABOVE = 0.35
#: Beside a denial of something else, a move stands if its own clause is likelier than this.
SURE_ENOUGH_ALONE = 0.9
#: With no cue to support it, a reading must be likelier than this.
SURE_ENOUGH = 0.5
SURE_ENOUGH_TO_MOVE = 0.8
SURE_ENOUGH_IF_COSTLY = 0.8

#: Talk round the game is worded too freely for cues, so here the resemblance leads.
FEW_CUES = {
    *(intent for intent in Intent if intent.has(Trait.ONLY_IF_SURE)),
    Intent.RENAME,
    Intent.REMOVE_PLAYER,
}
SURE_ENOUGH_TO_ANSWER = 0.35
OUTWEIGHS_CUES = 0.75
#: These have the words of another («hvisk», «du hvisker»), so their cues are never outweighed.
LOOK_ALIKES = (Intent.RESET_HISTORY, Intent.QUIETER, Intent.REDO)

#: A less likely move, or one that no cue supports, is marked `doubtful`, and the table asks back.
ACT_AT_ONCE = 0.7

#: They name no card, so nothing else shows whose they are.
OWN_MOVES = (Intent.DRAW, Intent.PASS, Intent.CALL)

NAMED = (WordKind.CARD, WordKind.SUIT, WordKind.NUMBER, WordKind.PICK, WordKind.NAME)


def reconsider(reading: Reading, clauses: Sequence[Clause], situation: Situation) -> Reading:
    words = [word for clause in clauses for word in clause.words]
    if reading.is_move and all(word.kind in NAMED or word.is_a("beside_a_card") for word in words):
        return reading  # «7ere», «damer, nei konger»: there is nothing else that it could mean.
    chances = likelihoods(clauses, situation.game)
    final = _weigh(reading, chances, clauses, situation)
    if final.intent is not reading.intent and final.intent.has(Trait.COSTLY):
        is_likely = chances[final.intent] > SURE_ENOUGH_IF_COSTLY
        if any(clause.denials for clause in clauses):
            # A cue accounts for every «ikke» beside it; a resemblance does not.
            return replace(final, doubtful=final.intent is not Intent.YES) if is_likely else NOTHING
        if final.intent is Intent.QUIT and _speaks_of_going_on(Clause(tuple(words))):
            return NOTHING
        return replace(final, doubtful=final.intent is Intent.UNDO or not is_likely)
    if not final.is_move or situation.real_cards:
        return final
    is_sure = final == reading and chances[final.intent] >= ACT_AT_ONCE
    return final if is_sure else replace(final, doubtful=True)


def _weigh(
    reading: Reading, chances: dict[Intent, float], clauses: Sequence[Clause], situation: Situation
) -> Reading:
    # The labelled phrases have nothing to say of other intents, of topics, or of a referee.
    is_refereed = situation.real_cards and reading != NOTHING
    is_covered = reading.intent in chances and not reading.topic and not is_refereed
    likeliest = max(chances, key=chances.__getitem__)
    is_outweighed = (
        likeliest in FEW_CUES
        and reading.intent not in LOOK_ALIKES
        and chances[likeliest] > OUTWEIGHS_CUES
        and not is_refereed
    )
    stands = not is_covered or _is_borne_out(reading, chances, clauses, situation)
    if likeliest is reading.intent or (stands and not is_outweighed):
        return reading
    is_in_play = situation.game and likeliest in moves_of(situation.game)
    if likeliest.has(Trait.NAMES_A_CARD):
        if is_in_play and chances[likeliest] > SURE_ENOUGH_TO_MOVE and not situation.real_cards:
            return read_slots_of_move(likeliest, clauses, situation.game) or NOTHING
    elif chances[likeliest] > (SURE_ENOUGH_TO_ANSWER if likeliest in FEW_CUES else SURE_ENOUGH):
        if likeliest is Intent.NONE or (likeliest.has(Trait.MOVE) and not is_in_play):
            return NOTHING
        everything = Clause(tuple(word for clause in clauses for word in clause.words))
        if likeliest in OWN_MOVES and _is_about_another(everything):
            return NOTHING
        return with_what_was_named(likeliest, everything, clauses)
    return NOTHING if reading.is_move else reading


def _speaks_of_going_on(words: Clause) -> bool:
    """«… spille mer» is far more often said with «ikke», so it resembles quitting without it."""
    return words.has("going_on") and not words.has("not_now")


def _is_about_another(words: Clause) -> bool:
    """«Kari har ett kort igjen», «trekk et kort, du»."""
    names_another = words.has("others") or bool(words.of_kind(WordKind.NAME, WordKind.STRANGER))
    return names_another and not (words.has("self") or words.holds_any(VOCABULARY["requests"]))


def _is_borne_out(
    reading: Reading, chances: dict[Intent, float], clauses: Sequence[Clause], situation: Situation
) -> bool:
    if not reading.is_move:
        return reading != NOTHING and chances[reading.intent] > CUES_STAND_ABOVE
    # In Agurk, «her får du en nier» has no rival in the answers of Hopp i havet.
    in_play = moves_of(situation.game)
    possible = sum(
        chance
        for intent, chance in chances.items()
        if intent in in_play or not intent.has(Trait.MOVE)
    )
    if chances[reading.intent] > MOVE_STANDS_ABOVE * possible:
        return True
    # «Ikke se så sur ut, jeg legger en firer»: most sentences with «ikke» are no move.
    said = [clause for clause in clauses if not clause.denials]
    if not any(clause.of_kind(WordKind.CARD) for clause in clauses[:-1]):
        # «Jeg trekker, nei, jeg legger fireren»: what was taken back has no say.
        repairs = [index for index, clause in enumerate(said[:-1]) if clause.has("repair")]
        said = said[repairs[-1] + 1 :] if repairs else said
    return (
        0 < len(said) < len(clauses)
        and all(not clause.of_kind(WordKind.CARD) for clause in said[:-1])
        and bool(said[-1].of_kind(WordKind.CARD))
        and likelihoods(said[-1:], situation.game)[reading.intent] > SURE_ENOUGH_ALONE
    )
