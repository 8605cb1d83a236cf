"""Negation: setting aside a command that was forbidden, declined, supposed or quoted."""

import re
from collections.abc import Callable, Sequence

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import NOTHING, No, Nothing, RemovePlayer
from kortspill.lang.nb.parser.cues import blocks_of, find_any
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.words import CLASSES, VOCABULARY, Clause, WordKind

DECLINED = Nothing(declined=True)


def apply_negation(
    command: Command, sentence: Sentence, classify: Callable[[Sentence], Command]
) -> Command:
    """Return the command if it was meant. A costly one must hold for the asserted clauses alone."""
    clauses = sentence.clauses
    if any(word.is_a("other_assistant") for word in sentence.words[:2]):
        return NOTHING
    if command == NOTHING:
        return DECLINED if sentence.words[0].is_a("negation") else command
    is_an_act = command.has(Trait.COSTLY, Trait.NAMES_A_CARD)
    if is_turned_down(command, sentence):
        return DECLINED
    if not is_an_act:
        return command
    asserted = [clause for index, clause in enumerate(clauses) if _is_asserted(clauses, index)]
    if len(asserted) < len(clauses):
        rest = classify(sentence.only(asserted)) if asserted else NOTHING
        # A name alone is half a question, and does not bear out a card that was only supposed.
        if (rest.intent, rest.names_a_card) != (command.intent, command.names_a_card):
            return NOTHING
    if not command.has(Trait.NAMES_A_CARD) and clauses[1:] and _is_refusal(clauses[-1]):
        return No()  # «Nytt spill? Nei takk.»
    return command


def is_turned_down(command: Command, sentence: Sentence) -> bool:
    """Return whether the sentence has the command's words only to forbid or decline it."""
    can_be_declined = command.has(Trait.COSTLY, Trait.NAMES_A_CARD, Trait.AN_ORDER)
    is_declined = can_be_declined and _is_declined(command, sentence.clauses)
    return is_declined or _is_forbidden(command, sentence)


def has_a_supposition(sentence: Sentence) -> bool:
    return any(map(_supposes, sentence.clauses))


def _is_forbidden(command: Command, sentence: Sentence) -> bool:
    """Return whether the last words that ask for it are negated.

    «Ikke snakk saktere» asks for `slower` without its «ikke»; «ikke snakk så fort» only with it.
    """
    blocks = [b for b in blocks_of(sentence.situation, "intents") if b.intent == command.intent]
    cues = [cue for block in blocks for cue in block.cues]
    for clause in reversed(sentence.clauses):
        plain = Clause(tuple(word for word in clause.words if not word.is_a("negation")))
        if not (asking := find_any(cues, plain)):
            continue
        if clause.holds_any(VOCABULARY["not_forbidding"]):
            return False
        denials = [denial for denial in clause.denials if denial <= max(asking) + 1]
        if command.has(Trait.COSTLY, Trait.AN_ORDER):
            return not find_any(cues, clause).issuperset(denials)
        # «Jeg husker ikke reglene» asks for them, so here it takes a prohibition.
        return any(_forbids(clause, denial) for denial in denials)
    return False


def _forbids(clause: Clause, denial: int) -> bool:
    """Return whether the negation is a prohibition: «ikke vis …», «du trenger ikke …»."""
    lead_in = Clause(clause.words[max(denial - 2, 0) : denial])
    is_imperative = denial == clause.opener and not clause.at(denial + 1).is_a("determiner")
    is_ruled_out = is_imperative or lead_in.holds_any(VOCABULARY["forbidding"])
    return is_ruled_out and clause.at(denial).lemma in ("ikke", "aldri") and not clause.is_question


def _is_declined(command: Command, clauses: Sequence[Clause]) -> bool:
    """Return whether it is turned down in words that no cue sees as a negation."""
    last = clauses[-1]
    if command.has(Trait.NAMES_A_CARD):
        # «Åse, jeg spør ikke om tiere» is no half of a question.
        is_denied = not command.names_a_card and last.is_denied and last.of_kind(WordKind.CARD)
        return bool(is_denied) or last.holds_any(VOCABULARY["declining"])
    if command.has(Trait.CONFIRMED, Trait.ALTERS_THE_GAME) and last.words[-1].lemma == "ikke":
        return True  # «Angre? Det skal jeg ikke.»
    opens_so = last.at(last.opener).text.lower() in CLASSES["declining"]
    is_dropped = opens_so and not isinstance(command, RemovePlayer)
    return is_dropped or Clause.joined(clauses[-2:]).holds_any(VOCABULARY["declining"])


def _is_asserted(clauses: Sequence[Clause], index: int) -> bool:
    clause = clauses[index]
    is_introduced = index > 0 and _reports(clauses[index - 1], at=-1)  # «Han sa: angre»
    is_attributed = any(_reports(after, at=0) for after in clauses[index + 1 : index + 2])
    is_another_s = clause.at(clause.opener).kind is WordKind.NAME and _is_worded(clause, "saying")
    is_quoted = is_another_s or _reports(clause) or clause.holds_any(VOCABULARY["hearsay"])
    is_supposed = _supposes(clause) or _hangs_on_a_condition(clauses, index)
    return not (is_supposed or is_quoted or is_introduced or is_attributed)


def _hangs_on_a_condition(clauses: Sequence[Clause], index: int) -> bool:
    """Find either half of «om Petter legger ess, ryker toeren». «Om Åse har damer?» only asks."""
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
    """Return whether the clause is hypothetical. «Hvis du har damer» only asks politely."""
    if _is_worded(clause, "regret"):
        return True
    is_supposed = clause.has("condition") or clause.holds_any(VOCABULARY["supposing"])
    return is_supposed and not clause.holds_any(VOCABULARY["polite_condition"])


def _reports(clause: Clause, at: int | None = None) -> bool:
    """Return whether the clause quotes somebody else. «Jeg sa konger!» only insists."""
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
