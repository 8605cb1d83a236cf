"""What only Vri åtter needs of the parser: a card's suit, the suit to turn to, and «Olsen»."""

import re
from collections.abc import Callable, Container
from dataclasses import replace

from kortspill.binding import bind
from kortspill.commands.base import Command, Value
from kortspill.lang.nb.parser.cue_files import GAME_CUES
from kortspill.lang.nb.parser.extension import Extension
from kortspill.lang.nb.parser.move_clauses import lies_elsewhere
from kortspill.lang.nb.parser.moves import NUMBER_CARDS, MoveMatch, MoveReader
from kortspill.lang.nb.parser.result import Parse, Stage
from kortspill.lang.nb.parser.text.sentence import Mention, Sentence, value_of
from kortspill.lang.nb.parser.text.vocabulary import vocabulary
from kortspill.lang.nb.parser.text.words import EDGE, MENTIONS, Clause, Word, WordKind
from kortspill.lang.nb.templates import bare_words

GAME = "vri-atter"
WORDS = GAME_CUES[GAME]
SUIT, TURN_TO = "suit", "turn_to"
#: The rank that a second suit can go with: «ruter åtte, spar».
WILD = "8"


class EightsReader(MoveReader):
    def with_card(self, card: Mention | None) -> MoveMatch | None:
        counted = [each for each in self.sentence.clauses if self._counts(each, card)]
        if (suits := _suits_meant(self.sentence, card, counted)) is None:
            return None
        if card:
            is_retracted = self.sentence.retracts(card, (*MENTIONS, WordKind.SUIT))
            return None if is_retracted else self.move(card.clause, card, **suits)
        if not suits:
            return super().with_card(None)
        # A suit alone is a move, unless a card was named too, and left open or taken back.
        last = self.sentence.mentions(value_of(WordKind.SUIT))[-1]
        if self.sentence.mentions(self.card_at) or self.sentence.retracts(last):
            return None
        return self.move(last.clause, None, **suits)

    def is_only_named(self, clause: Clause) -> bool:
        if not clause.of_kind(WordKind.SUIT):
            return super().is_only_named(clause)
        rest = tuple(word for word in clause.words if word.lemma not in WORDS["beside_a_suit"])
        return "har" not in clause.labels and super().is_only_named(Clause(rest))

    def _counts(self, clause: Clause, card: Mention | None) -> bool:
        """Return whether a suit in the clause is part of the move, unlike «jeg har mange spar»."""
        if clause in self.moving or (clause in self.relevant and self.is_only_named(clause)):
            return True
        if card is None:
            return False
        # «Spar åtte, og nå er det kløver»: after an eight, most talk of a suit names the new one.
        order = self.sentence.clauses.index
        is_after_an_eight = card.value == WILD and order(clause) > order(card.clause)
        is_aside = "har" in clause.labels or clause.has("not_now") or clause.is_question
        return clause is card.clause or (is_after_an_eight and not is_aside)


class EightsExtension(Extension):
    move_reader = EightsReader

    def normalise(self, words: list[Word]) -> list[Word]:
        """Take a number after a suit as a card, and Spar before a card as no player."""
        result: list[Word] = []
        is_a_move = any(word.kind is WordKind.SUIT or word.lemma == "legg" for word in words)
        for word, after in zip(words, [*words[1:], EDGE], strict=False):
            before = result[-1] if result else EDGE
            known = vocabulary().get(word.text.lower(), (EDGE,))[0]
            is_in_place = (
                after.kind in (WordKind.CARD, WordKind.NUMBER)
                or before.lemma in WORDS["suit_follows"]
            )
            if word.kind is WordKind.NAME and known.kind is WordKind.SUIT and is_in_place:
                word = replace(known, text=word.text)
            elif word.kind is WordKind.NUMBER and before.kind is WordKind.SUIT:
                word = _card(str(word.value), word) if word.value in NUMBER_CARDS else word
            elif word.kind is WordKind.GAME and is_a_move and word.lemma.startswith("vri"):
                # «Vri åtteren til spar» is not the name of the game.
                result.append(Word("vri", text=word.text))
                word = _card(WILD, word)
            result.append(word)
        return result

    def parse(self, text: str, parse: Callable[[str], Parse]) -> Parse | None:
        """Parse a warning of one's last card, alone or with the card: «hjerter fem, Olsen!»."""
        call = WORDS["calls"]
        pattern = rf"^\W*(?:{call})\b\W*|[\s,;]*\b(?:{call})\W*$|[,.!]\s*(?:{call})(?=[,.!])"
        rest = re.sub(pattern, "", text, flags=re.IGNORECASE)
        is_only_spoken_of = re.search(WORDS["not_calling"], rest, flags=re.IGNORECASE)
        if rest == text or is_only_spoken_of or text.rstrip().endswith("?"):
            return None
        if set(bare_words(rest).split()).issubset(WORDS["beside_a_call"]):
            return Parse(bind("call", {}, GAME), Stage.CUES)
        if (card := parse(rest)).command.intent != "play":
            return None
        return replace(card, command=card.command.updated_by(bind("play", {"calls": True}, GAME)))

    def continues(self, first: Command, second: Command) -> bool:
        """Join «Ruter åtte. Vri til spar. Olsen!» into one move."""
        is_a_suit = second.names_a_card and "rank" not in second.slots
        turns = is_a_suit and first.slots.get("rank") == WILD
        return first.intent == "play" and (second.intent == "call" or turns)


EXTENSION = EightsExtension()


def _suits_meant(
    sentence: Sentence, card: Mention | None, counted: Container[Clause]
) -> dict[str, Value] | None:
    """Return the suits in the `counted` clauses by role, or None for «spar eller ruter»."""
    meant: dict[str, Value] = {}
    previous: Mention | None = None
    role = SUIT
    for suit in sentence.mentions(_suit_at):
        if suit.clause not in counted:
            continue
        between = sentence.between(previous, suit) if previous else []
        if between and between[-1].lemma == "eller" and not any(w.is_a("repair") for w in between):
            return None
        owner = _card_of(suit)
        if owner is not None and card is not None and owner.value != card.value:
            # «Hjerter fem, nei sju» keeps its suit; «hjerter fem, nei kongen» does not.
            is_kept = card.word.kind is WordKind.NUMBER and suit.position < card.position
            meant = {SUIT: suit.value} if is_kept else meant
        else:
            is_mended = bool(between) and any(word.is_a("repair") for word in between)
            if owner is not None:
                role = SUIT
            elif _is_turned_to(suit):
                role = TURN_TO
            elif not is_mended:
                role = TURN_TO if _follows_an_eight(suit, card) else SUIT
            meant[role] = suit.value
        previous = suit
    return meant


def _suit_at(clause: Clause, index: int) -> Value | None:
    word = clause.words[index]
    if word.kind is not WordKind.SUIT or clause.at(index - 1).lemma == "fra":
        return None
    named = index + (clause.at(index + 1).kind is WordKind.CARD)
    return None if clause.denies(named) or lies_elsewhere(clause, named) else word.value


def _card_of(suit: Mention) -> Word | None:
    """Return the card that the suit is of: «hjerter fem», «femmeren i hjerter»."""
    clause, index = suit.clause, suit.index
    if clause.at(index + 1).kind is WordKind.CARD:
        return clause.at(index + 1)
    before = clause.at(index - 2)
    if clause.at(index - 1).lemma in WORDS["in_a_suit"] and before.kind in (
        WordKind.CARD,
        WordKind.NUMBER,
    ):
        return replace(before, value=str(before.value))
    return None


def _is_turned_to(suit: Mention) -> bool:
    lead_in = Clause(suit.clause.words[: suit.index])
    is_asked_for = lead_in.holds_any(WORDS["turning"]) or suit.clause.holds_any(
        WORDS["asking_for_a_suit"]
    )
    return suit.clause.at(suit.index - 1).lemma == "til" or is_asked_for


def _follows_an_eight(suit: Mention, card: Mention | None) -> bool:
    return card is not None and card.value == WILD and card.position < suit.position


def _card(code: str, said: Word) -> Word:
    return replace(vocabulary()[f"{code}er"][0], text=said.text)
