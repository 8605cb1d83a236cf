"""Finding the card, suit and names of a move, and binding them to the slots of a game's verb."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortspill.binding import bind
from kortspill.commands.base import Command, Value
from kortspill.lang.nb.parser.cues import find_any
from kortspill.lang.nb.parser.move_clauses import MoveClause, VerbCues, lies_elsewhere
from kortspill.lang.nb.parser.text.sentence import Mention, Sentence, value_of
from kortspill.lang.nb.parser.text.words import VOCABULARY, Clause, Word, WordKind

CARDISH = (WordKind.CARD, WordKind.NUMBER, WordKind.PICK)
NUMBER_CARDS = range(2, 11)


@dataclass(frozen=True)
class MoveMatch:
    command: Command
    #: False for a bare «konger», which any other intent in the sentence outweighs.
    has_verb: bool
    clause: Clause


class MoveReader:
    """Reads one sentence as one verb. A game's `Extension` may have a subclass."""

    def __init__(
        self,
        verb: VerbCues,
        sentence: Sentence,
        taken: Sequence[Clause] = (),
        *,
        is_certain: bool = False,
    ) -> None:
        """`taken` clauses mean something else: they may supply a card, but not the verb.

        If it `is_certain` that the sentence is a move, it needs no cue.
        """
        self.verb, self.is_certain = verb, is_certain
        self.original, self.subject = sentence.clauses, None
        clauses, (first, second) = list(sentence.clauses), map(sentence.whole.at, (0, 1))
        is_reported = first.kind is WordKind.NAME and second.is_a("move_verb")
        if sentence.situation.real_cards and is_reported and second in clauses[0].words:
            # To a referee, «Kari spør Petter om damer» is a move too.
            self.subject, clauses[0] = first.value, Clause((Word("jeg"), *clauses[0].words[1:]))
        self.sentence = sentence.only(clauses)
        self.judged = {clause: MoveClause(verb, clause) for clause in clauses}
        self.verbs = {clause: judged.verbs for clause, judged in self.judged.items()}
        self.relevant = [clause for clause in clauses if self.judged[clause].is_relevant]
        self.moving = [c for c in self.relevant if self.verbs[c] and c not in taken]
        if is_certain:
            self.relevant = [clause for clause in clauses if self.judged[clause].is_own_move]
            self.moving = self.moving or self.relevant[-1:]

    def read(self) -> MoveMatch | None:
        if not self.moving and not self._is_bare():
            return None
        card = self._meant(self.sentence.mentions(self.card_at)) or self._card_pointed_back_to()
        return self.with_card(card)

    def with_card(self, card: Mention | None) -> MoveMatch | None:
        """Return the move, given the card that was meant."""
        if card is None:
            return self._unfinished()
        if self.sentence.retracts(card):
            return None
        suits = card.clause.of_kind(WordKind.SUIT)
        return self.move(card.clause, card, suit=suits[-1].value if suits else None)

    def move(self, clause: Clause, card: Mention | None = None, **roles: Value | None) -> MoveMatch:
        """Bind the card, the names and other `roles` to the verb's slots."""
        name = self._addressee()
        roles |= {"subject": self.subject, "addressee": name.value if name else None}
        values = {slot: roles.get(role) for role, slot in self.verb.roles.items()}
        if card:
            values["pick" if card.word.kind is WordKind.PICK else "rank"] = card.value
        command = bind(self.verb.kind.intent, values, self.verb.game)
        has_verb = bool(self.moving and command.slots)
        return MoveMatch(command, has_verb, self.original[0] if self.subject else clause)

    def _is_bare(self) -> bool:
        """Return whether it has only cards, names and fillers, apart from what is denied."""
        clauses = [c for c in self.sentence.clauses if not (c.is_denied and self.verbs[c])]
        is_exclaimed = self.sentence.whole.at(0).is_a("exclamation")
        return not is_exclaimed and all(map(self.is_only_named, clauses))

    def is_only_named(self, clause: Clause) -> bool:
        named = (*CARDISH, WordKind.SUIT, WordKind.NAME)
        return all(word.kind in named or word.is_a("filler") for word in clause.words)

    def card_at(self, clause: Clause, index: int) -> Value | None:
        word, after = clause.words[index], clause.at(index + 1)
        if clause not in self.relevant or word.kind not in CARDISH:
            return None
        if not self.verb.is_addressed and lies_elsewhere(clause, index):
            return None
        if word.kind is WordKind.PICK:
            is_adjective = after.kind is WordKind.CARD
            has_a_slot = "pick" in self.verb.kind.slot_names()
            return word.value if has_a_slot and not is_adjective else None
        if word.kind is WordKind.CARD:
            is_verb = after.kind is WordKind.FOREIGN and not word.plural  # «har du knekt blyanten»
            return None if is_verb else word.value
        is_count = after.kind in (WordKind.CARD, WordKind.FOREIGN, WordKind.NUMBER)
        before = clause.at(index - 1)
        is_marked = bool(clause.of_kind(WordKind.SUIT)) or before.is_a("number_marker")
        needs_noun = bool(self.verbs[clause]) and not self.judged[clause].clear and not is_marked
        if (
            is_count
            or after.is_a("counted")
            or needs_noun
            or word.lemma in VOCABULARY["only_counts"]
        ):
            return None
        return str(word.value) if word.value in NUMBER_CARDS else None

    def _card_pointed_back_to(self) -> Mention | None:
        """Return the one card that «flere» stands for in «jeg fikk en toer, har du flere?»."""
        asks = [clause for clause in self.moving if self.verbs[clause]]
        if not (self.verb.is_addressed and asks and asks[-1].has("points_back")):
            return None
        cards = self.sentence.mentions(value_of(WordKind.CARD))
        is_clear = len({card.value for card in cards}) == 1 and cards[0].clause not in asks
        return cards[0] if is_clear else None

    def _addressee(self) -> Mention | None:
        """Return the name in the move itself, or else anywhere: «Kari tok dem, jeg spør henne»."""
        names = self.sentence.mentions(value_of(WordKind.NAME))
        names = [name for name in names if not name.clause.is_denied]
        return self._meant([name for name in names if name.clause in self.relevant] or names)

    def _meant(self, mentions: list[Mention]) -> Mention | None:
        """Of several, return the one that was corrected to, or that the latest verb governs."""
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
        """Return whether they are alternatives: «damer eller konger», or two cards in a row."""
        between = self.sentence.between(earlier, later)
        return all(word.is_a("coordination") or word.is_a("determiner") for word in between)

    def _unfinished(self) -> MoveMatch | None:
        """Return a move with no card, for the dialogue to complete: «spør Åse», «jeg legger»."""
        name = self._addressee() if self.verb.is_addressed else None
        if not self.moving:
            words = self.sentence.words
            is_only_a_name = all(w.kind is WordKind.NAME or w.is_a("hesitation") for w in words)
            return self.move(name.clause) if name and is_only_a_name else None
        clause = self.moving[-1]
        rest = Clause.joined(self.sentence.clauses[self.sentence.clauses.index(clause) :])
        goes_on = rest.of_kind(WordKind.FOREIGN, WordKind.STRANGER, WordKind.NUMBER)
        makes_sense = find_any(self.verb.unfinished, clause) and not goes_on
        return self.move(clause) if makes_sense or (self.is_certain and name) else None


def _is_vaguer(one: Word, other: Word) -> bool:
    """Return whether the other says more: «det laveste, toeren» means the two."""
    return one.kind in (WordKind.PICK, WordKind.NUMBER) and other.kind is WordKind.CARD
