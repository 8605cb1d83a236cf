"""Reading a question for a rank, or a card to play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kortspill.intents import Intent, Reading, Situation, Value
from kortspill.lang.nb.parser.cards.mentions import (
    Mention,
    Sentence,
    is_denied_whole,
    lies_elsewhere,
    value_of,
)
from kortspill.lang.nb.parser.cards.move_clauses import MoveClause
from kortspill.lang.nb.parser.cards.suits import NUMBER_CARDS, WILD, suits_meant
from kortspill.lang.nb.parser.text.words import VOCABULARY, Clause, Word, WordKind
from kortspill.lang.nb.resources import has_suits

CARDISH = (WordKind.CARD, WordKind.NUMBER, WordKind.PICK)


@dataclass(frozen=True)
class Move:
    reading: Reading
    #: False for a bare «konger», which any other intent in the sentence outweighs.
    has_verb: bool
    clause: Clause


def read_move(
    intent: Intent, clauses: Sequence[Clause], taken: Sequence[Clause], situation: Situation
) -> Move | None:
    """`taken` clauses mean something else. They may supply a card, but not the verb.

    To a referee, «Kari spør Petter om damer» is a move too.
    """
    first = clauses[0] if clauses else Clause(())
    mover = first.at(0)
    if not (situation.real_cards and mover.kind is WordKind.NAME and first.at(1).is_a("move_verb")):
        return _MoveReader(intent, situation.game, clauses, taken).read()
    as_own = Clause((Word("jeg"), *first.words[1:]))
    move = _MoveReader(intent, situation.game, [as_own, *clauses[1:]], taken).read()
    key = "asker" if intent is Intent.ASK else "player"
    return move and replace(move, reading=move.reading.but(**{key: mover.value}), clause=first)


def read_slots_of_move(
    intent: Intent, clauses: Sequence[Clause], game: str | None
) -> Reading | None:
    """For a sentence that is known to be a move, whatever its verb."""
    move = _MoveReader(intent, game, clauses, taken=(), is_known=True).read()
    return move.reading if move else None


class _MoveReader:
    def __init__(
        self,
        intent: Intent,
        game: str | None,
        clauses: Sequence[Clause],
        taken: Sequence[Clause],
        *,
        is_known: bool = False,
    ) -> None:
        self.intent, self.is_known = intent, is_known
        self.has_suits = has_suits(game)
        self.sentence = Sentence(clauses)
        self.judged = {clause: MoveClause(intent, clause, game) for clause in clauses}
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
        suits = self._suits_meant(card) if self.has_suits else {}
        if suits is None:
            return None
        if card is None:
            return self._by_suit_alone(suits) if suits else self._unfinished(name)
        if self.sentence.is_retracted(card, by_suit=self.has_suits):
            return None
        reading = Reading.of(
            self.intent, **{"pick" if card.word.kind is WordKind.PICK else "rank": card.value}
        )
        if self.intent is Intent.ASK and name:
            reading = reading.but(player=name.value)
        elif self.has_suits:
            reading = reading.but(**suits)
        elif self.intent is Intent.PLAY and (said := card.clause.of_kind(WordKind.SUIT)):
            reading = reading.but(preferred_suit=said[-1].value)
        return Move(reading, bool(self.moving), card.clause)

    def _suits_meant(self, card: Mention | None) -> dict[str, Value] | None:
        """Not from a clause that only talks of them: «jeg har mange spar, så …»."""
        counted = [
            clause
            for clause in self.sentence.clauses
            if clause in self.moving
            or (card and clause is card.clause)
            or (clause in self.relevant and self._is_only_named(clause))
            or (card and self._names_the_new_suit(clause, card))
        ]
        return suits_meant(self.sentence, card, counted)

    def _names_the_new_suit(self, clause: Clause, card: Mention) -> bool:
        """«Spar åtte, og nå er det kløver»: after an eight, most talk of a suit does."""
        order = self.sentence.clauses.index
        is_after = card.value == WILD and order(clause) > order(card.clause)
        is_aside = clause.holds_any(["har"]) or clause.has("not_now") or clause.is_question
        return is_after and not is_aside

    def _by_suit_alone(self, suits: dict[str, Value]) -> Move | None:
        """Unless a card was named too, and left open or taken back."""
        last = self.sentence.mentions(value_of(WordKind.SUIT))[-1]
        if self.sentence.mentions(self._card_at) or self.sentence.is_retracted(last):
            return None
        return Move(Reading.of(self.intent, **suits), bool(self.moving), last.clause)

    def _is_bare(self) -> bool:
        """Nothing but cards, names and fillers, apart from what is denied."""
        clauses = [c for c in self.sentence.clauses if not (is_denied_whole(c) and self.verbs[c])]
        is_exclaimed = bool(self.sentence.words) and self.sentence.words[0].is_a("exclamation")
        return not is_exclaimed and all(map(self._is_only_named, clauses))

    def _is_only_named(self, clause: Clause) -> bool:
        is_suited = self.has_suits and bool(clause.of_kind(WordKind.SUIT))
        is_about_the_hand = is_suited and clause.holds_any(["har"])
        return not is_about_the_hand and all(
            word.kind in (*CARDISH, WordKind.SUIT, WordKind.NAME)
            or word.is_a("filler")
            or (is_suited and word.is_a("beside_a_suit"))
            for word in clause.words
        )

    def _card_at(self, clause: Clause, index: int) -> Value | None:
        word, after = clause.words[index], clause.at(index + 1)
        if clause not in self.relevant or word.kind not in CARDISH:
            return None
        if self.intent is Intent.PLAY and lies_elsewhere(clause, index):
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


def _is_vaguer(one: Word, other: Word) -> bool:
    """«det laveste, toeren» means the two."""
    return one.kind in (WordKind.PICK, WordKind.NUMBER) and other.kind is WordKind.CARD
