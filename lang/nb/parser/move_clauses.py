"""The cues of a game's verbs, and which clauses can belong to a move.

A wrong move costs far more than a missed one, so a clause counts only if it is about the
speaker's own move, here and now, with few or no foreign words.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from kortspill.commands.base import Command, Trait, Verb
from kortspill.lang.nb.parser.cue_files import CUES, GAME_CUES
from kortspill.lang.nb.parser.cues import Cue, find_any, is_elsewhere, parse_cues, strays
from kortspill.lang.nb.parser.text.words import VOCABULARY, Clause, Word, WordKind
from kortspill.registry import GAMES, definition_of


@dataclass(frozen=True)
class VerbCues:
    """A verb's entry under `moves` in its game's cues.yaml. move_cues.yaml explains the keys."""

    kind: type[Verb]
    game: str
    roles: Mapping[str, str]
    answers: str | None
    clear: tuple[Cue, ...]
    plain: tuple[Cue, ...]
    musing: tuple[Cue, ...]
    unfinished: tuple[Cue, ...]

    @property
    def names_a_card(self) -> bool:
        return self.kind.has(Trait.NAMES_A_CARD)

    @property
    def is_addressed(self) -> bool:
        """Whether it is said to a player, about their cards and not the speaker's own."""
        return "addressee" in self.roles


@cache
def verb_cues() -> dict[type[Command], VerbCues]:
    def load(kind: type[Verb], game: str) -> VerbCues:
        own = GAME_CUES.get(game, {}).get("moves", {}).get(kind.intent, {})
        shared = CUES["phrasings"][own["extends"]] if "extends" in own else {}
        groups = ("clear", "plain", "musing", "unfinished")
        cues = (parse_cues(shared.get(group, []) + own.get(group, [])) for group in groups)
        return VerbCues(kind, game, own.get("roles", {}), own.get("answers"), *cues)

    return {kind: load(kind, game) for game in GAMES for kind in definition_of(game).verbs}


@cache
def verbs_in(game: str | None) -> list[VerbCues]:
    """Return a game's verbs. Between games, return the first of each intent that names a card."""
    verbs: dict[str, VerbCues] = {}
    for verb in verb_cues().values():
        if verb.game == game or (game is None and verb.names_a_card):
            verbs.setdefault(verb.kind.intent, verb)
    return list(verbs.values())


class MoveClause:
    def __init__(self, verb: VerbCues, clause: Clause) -> None:
        self.verb, self.clause = verb, clause
        #: The indexes of the words that mark it as a move, and of those that do so clearly.
        self.clear = find_any(verb.clear, clause)
        self.verbs = self.clear | find_any(verb.plain, clause)

    @property
    def is_own_move(self) -> bool:
        clause = self.clause
        is_supposed = clause.has("condition") and 0 not in self.clear
        is_past = any(clause.at(index).is_a("not_now") for index in strays(clause, self.verbs))
        is_musing = find_any(self.verb.musing, clause)
        if is_supposed or is_musing or (is_past and self.verbs) or self._is_talked_about():
            return False
        return not (clause.is_denied or self._is_about_another())

    @property
    def is_relevant(self) -> bool:
        clause, opener = self.clause, self.clause.opener
        is_a_question = clause.at(opener).is_a("question") and opener not in self.verbs
        if is_a_question or not self.is_own_move:
            return False
        foreign = [index for index in strays(clause, self.verbs) if _is_foreign(clause.at(index))]
        if is_elsewhere(clause, foreign):
            return False
        tolerance = max(map(_tolerance, clause.of_kind(WordKind.CARD)), default=0)
        return len(foreign) <= (tolerance if self.clear else 0)

    def _is_talked_about(self) -> bool:
        """Tell «jeg holdt på å legge …» from «jeg har lyst til å legge …»."""
        is_infinitive = bool(self.verbs) and self.clause.at(min(self.verbs) - 1).lemma == "å"
        return is_infinitive and not self.clause.has("means_to")

    def _is_about_another(self) -> bool:
        """Return whether someone else moves: «Petter legger kongen», «du spør om damer»."""
        clause = self.clause
        verbs = {index for index, word in enumerate(clause.words) if word.is_a("move_verb")}
        verbs |= set() if self.verb.is_addressed else self.verbs
        if not verbs or clause.has("self") or clause.holds_any(VOCABULARY["requests"]):
            return False
        before = Clause(clause.words[: min(verbs)])
        is_named = bool(before.of_kind(WordKind.NAME, WordKind.STRANGER))
        return is_named or before.has("others") or clause.at(min(verbs) + 1).is_a("others")


def lies_elsewhere(clause: Clause, index: int) -> bool:
    """Return whether a card is not the one to move: «oppå knekten», «jeg slår nieren din»."""
    before = clause.before_phrase(index)
    is_theirs = clause.at(index + 1).is_a("yours") or (
        clause.at(index + 1).lemma == "til" and clause.at(index + 2).kind is WordKind.NAME
    )
    is_beneath = clause.at(before).lemma == "på" and clause.at(before - 1).kind is WordKind.CARD
    return clause.at(before).is_a("not_played") or is_theirs or is_beneath


def _is_foreign(word: Word) -> bool:
    return word.kind in (WordKind.FOREIGN, WordKind.GAME) or word.is_a("not_now")


def _tolerance(card: Word) -> int:
    """Count the foreign words that a card can bear: «tiere» can only be cards, unlike «konge»."""
    if card.guessed:
        return 0
    return int(card.plural) + int(not card.is_everyday)
