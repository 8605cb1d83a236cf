"""Reading a question for a rank, or a card to play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kortspill.intents import Intent, Reading, Value
from kortspill.lang.nb.parser.mentions import Mention, Sentence, is_denied_whole, value_of
from kortspill.lang.nb.parser.move_clauses import MoveClause
from kortspill.lang.nb.parser.words import VOCABULARY, Clause, Word, WordKind

NUMBER_CARDS = range(2, 11)
CARDISH = (WordKind.CARD, WordKind.NUMBER, WordKind.PICK)


@dataclass(frozen=True)
class Move:
    reading: Reading
    #: False for a bare «konger», which any other intent in the sentence outweighs.
    has_verb: bool
    clause: Clause


def read_move(
    intent: Intent, clauses: Sequence[Clause], taken: Sequence[Clause], *, by_anyone: bool = False
) -> Move | None:
    """`taken` clauses mean something else. They may supply a card, but not the verb.

    With `by_anyone`, «Kari spør Petter om damer» is a move too, as it is to a referee.
    """
    first = clauses[0] if clauses else Clause(())
    mover = first.at(0)
    if not (by_anyone and mover.kind is WordKind.NAME and first.at(1).is_a("move_verb")):
        return _MoveReader(intent, clauses, taken).read()
    as_own = Clause((Word("jeg"), *first.words[1:]))
    move = _MoveReader(intent, [as_own, *clauses[1:]], taken).read()
    key = "asker" if intent is Intent.ASK else "player"
    return move and replace(move, reading=move.reading.but(**{key: mover.value}), clause=first)


def read_slots_of_move(intent: Intent, clauses: Sequence[Clause]) -> Reading | None:
    """For a sentence that is known to be a move, whatever its verb."""
    move = _MoveReader(intent, clauses, taken=(), is_known=True).read()
    return move.reading if move else None


class _MoveReader:
    def __init__(
        self,
        intent: Intent,
        clauses: Sequence[Clause],
        taken: Sequence[Clause],
        *,
        is_known: bool = False,
    ) -> None:
        self.intent, self.is_known = intent, is_known
        self.sentence = Sentence(clauses)
        self.judged = {clause: MoveClause(intent, clause) for clause in clauses}
        self.verbs = {clause: judged.verbs for clause, judged in self.judged.items()}
        self.relevant = [clause for clause in clauses if self.judged[clause].is_relevant]
        self.moving = [c for c in self.relevant if self.verbs[c] and c not in taken]
        if is_known:
            self.relevant = [clause for clause in clauses if self.judged[clause].is_own_move]
            self.moving = self.moving or self.relevant[-1:]

    def read(self) -> Move | None:
        if not self.moving and not self._is_bare():
            return None
        card, name = self._meant(self.sentence.mentions(self._card_at)), self._name_meant()
        card = card or self._card_pointed_back_to()
        if card is None:
            return self._unfinished(name)
        if self.sentence.is_retracted(card):
            return None
        reading = Reading.of(
            self.intent, **{"pick" if card.word.kind is WordKind.PICK else "rank": card.value}
        )
        if self.intent is Intent.ASK and name:
            reading = reading.but(player=name.value)
        elif self.intent is Intent.PLAY and (suits := card.clause.of_kind(WordKind.SUIT)):
            reading = reading.but(suit=suits[-1].value)
        return Move(reading, bool(self.moving), card.clause)

    def _is_bare(self) -> bool:
        """Nothing but cards, names and fillers, apart from what is denied."""
        clauses = [c for c in self.sentence.clauses if not (is_denied_whole(c) and self.verbs[c])]
        is_exclaimed = bool(self.sentence.words) and self.sentence.words[0].is_a("exclamation")
        return not is_exclaimed and all(
            word.kind in (*CARDISH, WordKind.SUIT, WordKind.NAME) or word.is_a("filler")
            for clause in clauses
            for word in clause.words
        )

    def _card_at(self, clause: Clause, index: int) -> Value | None:
        word, after = clause.words[index], clause.at(index + 1)
        if clause not in self.relevant or word.kind not in CARDISH:
            return None
        if self.intent is Intent.PLAY and _lies_elsewhere(clause, index):
            return None
        if word.kind is WordKind.PICK:
            is_adjective = after.kind is WordKind.CARD
            return word.value if self.intent is Intent.PLAY and not is_adjective else None
        if word.kind is WordKind.CARD:
            is_verb = after.kind is WordKind.FOREIGN and not word.plural  # «har du knekt blyanten»
            return None if is_verb else word.value
        is_count = after.kind in (WordKind.CARD, WordKind.FOREIGN, WordKind.NUMBER) or after.is_a(
            "counted"
        )
        before = clause.at(index - 1)
        is_marked = bool(clause.of_kind(WordKind.SUIT)) or before.is_a("number_marker")
        needs_noun = bool(self.verbs[clause]) and not self.judged[clause].clear and not is_marked
        if is_count or needs_noun or word.lemma in VOCABULARY["only_counts"]:
            return None
        return str(word.value) if word.value in NUMBER_CARDS else None

    def _card_pointed_back_to(self) -> Mention | None:
        """«Jeg fikk en toer, har du flere?» There must be just one card to point to."""
        asks = [clause for clause in self.moving if self.verbs[clause]]
        if self.intent is not Intent.ASK or not asks or not asks[-1].has("points_back"):
            return None
        cards = self.sentence.mentions(value_of(WordKind.CARD))
        is_clear = len({card.value for card in cards}) == 1 and cards[0].clause not in asks
        return cards[0] if is_clear else None

    def _name_meant(self) -> Mention | None:
        """Named in the question itself, or else anywhere: «Kari tok dem, så jeg spør henne»."""
        names = self.sentence.mentions(value_of(WordKind.NAME))
        names = [name for name in names if not is_denied_whole(name.clause)]
        return self._meant([name for name in names if name.clause in self.relevant] or names)

    def _meant(self, mentions: list[Mention]) -> Mention | None:
        """Of several, the one that was corrected to, or that the latest verb governs."""
        meant, undecided = None, False
        for mention in mentions:
            if meant is None or self.sentence.repairs(meant, mention):
                meant, undecided = mention, False
            elif mention.value == meant.value or (
                _is_vaguer(mention.word, meant.word) and meant.clause in self.moving
            ):
                continue
            elif _is_vaguer(meant.word, mention.word) or self._has_fresh_verb(meant, mention):
                meant, undecided = mention, False
            elif self._are_rivals(meant, mention):
                undecided = True
        return None if undecided else meant

    def _has_fresh_verb(self, earlier: Mention, later: Mention) -> bool:
        if earlier.clause is later.clause:
            return any(earlier.index < verb < later.index for verb in self.verbs[later.clause])
        if later.clause in self.moving:
            return True
        # «Takk, Petter. Åse, har du …»: the nearer one to the verb that follows.
        order = self.sentence.clauses.index
        return earlier.clause not in self.moving and any(
            order(clause) > order(later.clause) for clause in self.moving
        )

    def _are_rivals(self, earlier: Mention, later: Mention) -> bool:
        """«damer eller konger», or two bare cards in a row."""
        between = self.sentence.between(earlier, later)
        return all(word.is_a("coordination") or word.is_a("determiner") for word in between)

    def _unfinished(self, name: Mention | None) -> Move | None:
        """«Spør Åse», «Petter, har du noen», «jeg legger»: the dialogue asks for the rest."""
        player = name.value if name and self.intent is Intent.ASK else None
        reading = Reading.of(self.intent, player=player)
        if not self.moving:
            is_only_a_name = all(
                w.kind is WordKind.NAME or w.is_a("hesitation") for w in self.sentence.words
            )
            return Move(reading, False, name.clause) if name and player and is_only_a_name else None
        clause = self.moving[-1]
        rest = self.sentence.clauses[self.sentence.clauses.index(clause) :]
        goes_on = any(
            each.of_kind(WordKind.FOREIGN, WordKind.STRANGER, WordKind.NUMBER) for each in rest
        )
        makes_sense = self.judged[clause].makes_sense_unfinished and not goes_on
        return (
            Move(reading, bool(player), clause)
            if makes_sense or (self.is_known and player)
            else None
        )


def _lies_elsewhere(clause: Clause, index: int) -> bool:
    """«oppå knekten», «jeg slår nieren din»: a card, but not the one that is played."""
    before = index - 1
    while clause.at(before).is_a("determiner") or clause.at(before).kind is WordKind.SUIT:
        before -= 1
    is_theirs = clause.at(index + 1).is_a("yours") or (
        clause.at(index + 1).lemma == "til" and clause.at(index + 2).kind is WordKind.NAME
    )
    return clause.at(before).is_a("not_played") or is_theirs


def _is_vaguer(one: Word, other: Word) -> bool:
    """«det laveste, toeren» means the two."""
    return one.kind in (WordKind.PICK, WordKind.NUMBER) and other.kind is WordKind.CARD
