"""Whether the speaker means the words, or denies, supposes or quotes them: for every intent."""

import re
from collections.abc import Callable, Sequence

from kortspill.intents import NOTHING, Intent, Reading, Situation, Trait
from kortspill.lang.nb.parser.cards.mentions import is_denied_whole
from kortspill.lang.nb.parser.cues import blocks_of, find_any
from kortspill.lang.nb.parser.text.words import CLASSES, VOCABULARY, Clause, WordKind
from kortspill.lang.nb.templates import circumstance

#: No intent, but a table that is spoken to can show that it understood.
LET_IT_BE = Reading.of(Intent.NONE, topic="let_it_be")


def as_meant(
    clauses: Sequence[Clause], situation: Situation, read: Callable[[Sequence[Clause]], Reading]
) -> Reading:
    """No reading may be denied, and a costly one must hold without what is supposed or quoted."""
    words = [word for clause in clauses for word in clause.words]
    if any(word.is_a("other_assistant") for word in words[:2]):
        return NOTHING
    reading = read(clauses)
    if reading == NOTHING:
        return LET_IT_BE if words[0].is_a("negation") else reading
    if _is_forbidden(reading.intent, clauses, situation):
        return LET_IT_BE
    is_an_act = reading.intent.has(Trait.COSTLY, Trait.NAMES_A_CARD)
    if (is_an_act or reading.intent.has(Trait.AN_ORDER)) and _is_declined(reading, clauses):
        return LET_IT_BE
    if not is_an_act:
        return reading
    own = [clause for index, clause in enumerate(clauses) if _is_asserted(clauses, index)]
    if len(own) < len(clauses) and not (own and _are_alike(read(own), reading)):
        return NOTHING
    if not reading.intent.has(Trait.NAMES_A_CARD) and clauses[1:] and _is_refusal(clauses[-1]):
        return Reading(Intent.NO)  # «Nytt spill? Nei takk.»
    return reading


def _are_alike(one: Reading, other: Reading) -> bool:
    """A name alone is half a question, and does not bear out a card that was only supposed."""
    return one.intent is other.intent and one.is_move == other.is_move


def _is_forbidden(intent: Intent, clauses: Sequence[Clause], situation: Situation) -> bool:
    """Whether the last words that ask for it stand under a denial.

    «Ikke snakk saktere» asks for `slower` without its «ikke»; «ikke snakk så fort» only with it.
    """
    blocks = [b for b in blocks_of("intents", circumstance(situation)) if b.intent == intent]
    cues = [cue for block in blocks for cue in block.cues]
    for clause in reversed(clauses):
        plain = Clause(tuple(word for word in clause.words if not word.is_a("negation")))
        if not (asking := find_any(cues, plain)):
            continue
        if clause.holds_any(VOCABULARY["not_forbidding"]):
            return False
        denials = [denial for denial in clause.denials if denial <= max(asking) + 1]
        if intent.has(Trait.COSTLY, Trait.AN_ORDER):
            return not find_any(cues, clause).issuperset(denials)
        # «Jeg husker ikke reglene» asks for them, so here it takes a prohibition.
        return any(_forbids(clause, denial) for denial in denials)
    return False


def _forbids(clause: Clause, denial: int) -> bool:
    """«Ikke vis …», «du trenger ikke …»"""
    lead_in = Clause(clause.words[max(denial - 2, 0) : denial])
    is_imperative = denial == clause.opener and not clause.at(denial + 1).is_a("determiner")
    is_ruled_out = is_imperative or lead_in.holds_any(VOCABULARY["forbidding"])
    return is_ruled_out and clause.at(denial).lemma in ("ikke", "aldri") and not clause.is_question


def _is_declined(reading: Reading, clauses: Sequence[Clause]) -> bool:
    """The ways to turn something down that a cue does not see as a denial."""
    last = clauses[-1]
    if reading.intent.has(Trait.NAMES_A_CARD):
        # «Åse, jeg spør ikke om tiere» is no half of a question.
        is_denied = not reading.is_move and is_denied_whole(last) and last.of_kind(WordKind.CARD)
        return bool(is_denied) or last.holds_any(VOCABULARY["declining"])
    if (
        reading.intent.has(Trait.CONFIRMED, Trait.ALTERS_THE_GAME)
        and last.words[-1].lemma == "ikke"
    ):
        return True  # «Angre? Det skal jeg ikke.»
    is_dropped = (
        last.at(last.opener).text.lower() in CLASSES["declining"]
        and reading.intent is not Intent.REMOVE_PLAYER
    )
    whole = Clause(tuple(word for clause in clauses[-2:] for word in clause.words))
    return is_dropped or whole.holds_any(VOCABULARY["declining"])


def _is_asserted(clauses: Sequence[Clause], index: int) -> bool:
    clause = clauses[index]
    is_introduced = index > 0 and _reports(clauses[index - 1], at=-1)  # «Han sa: angre»
    is_attributed = any(_reports(after, at=0) for after in clauses[index + 1 : index + 2])
    is_another_s = clause.at(clause.opener).kind is WordKind.NAME and _is_worded(clause, "saying")
    is_quoted = is_another_s or _reports(clause) or clause.holds_any(VOCABULARY["hearsay"])
    is_supposed = _supposes(clause) or _hangs_on_a_condition(clauses, index)
    return not (is_supposed or is_quoted or is_introduced or is_attributed)


def _hangs_on_a_condition(clauses: Sequence[Clause], index: int) -> bool:
    """Either half of «om Petter legger ess, ryker toeren». «Om Åse har damer?» only asks."""
    return any(
        clause.at(clause.opener).lemma == "om"
        and (
            clause.at(clause.opener + 1).kind is WordKind.NAME
            or clause.at(clause.opener + 1).is_a("third_person")
        )
        and clause.at(clause.opener + 2).lemma not in ("har", "")
        for clause in clauses[max(index - 1, 0) : index + 1]
    )


def _supposes(clause: Clause) -> bool:
    """«Hvis du har damer» only asks politely."""
    if _is_worded(clause, "regret"):
        return True
    is_supposed = clause.has("condition") or clause.holds_any(VOCABULARY["supposing"])
    return is_supposed and not clause.holds_any(VOCABULARY["polite_condition"])


def _reports(clause: Clause, at: int | None = None) -> bool:
    """Somebody else's words. «Jeg sa konger!» insists, and «du sa» is about the table."""
    verbs = clause.words if at is None else [clause.words[at]]
    has_source = clause.has("third_person") or clause.of_kind(
        WordKind.NAME, WordKind.STRANGER, WordKind.FOREIGN
    )
    is_own = clause.holds_any(VOCABULARY["insisting"])
    return any(word.is_a("reporting") for word in verbs) and bool(has_source) and not is_own


def _is_refusal(clause: Clause) -> bool:
    return clause.at(0).lemma == "nei" and all(word.is_a("assent") for word in clause.words)


def _is_worded(clause: Clause, pattern: str) -> bool:
    return bool(re.search(VOCABULARY[pattern], " ".join(w.text for w in clause.words).lower()))
