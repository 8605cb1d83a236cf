"""In a game where suits matter: the suit of the card that is played, and the suit to turn to."""

from collections.abc import Container, Sequence
from dataclasses import replace

from kortspill.intents import Value
from kortspill.lang.nb.parser.cards.mentions import Mention, Sentence, is_denied, lies_elsewhere
from kortspill.lang.nb.parser.text.vocabulary import vocabulary
from kortspill.lang.nb.parser.text.words import EDGE, VOCABULARY, Clause, Word, WordKind

SUIT, TURN_TO = "suit", "turn_to"
NUMBER_CARDS = range(2, 11)
#: The rank that a second suit can go with: «ruter åtte, spar».
WILD: str = VOCABULARY["cards"]["wild"]


def with_suited_cards(words: Sequence[Word]) -> list[Word]:
    """After a suit a number is a card, and before a card Spar is no player."""
    result: list[Word] = []
    is_a_move = any(word.kind is WordKind.SUIT or word.lemma == "legg" for word in words)
    for word, after in zip(words, [*words[1:], EDGE], strict=False):
        before = result[-1] if result else EDGE
        known = vocabulary().get(word.text.lower(), (EDGE,))[0]
        is_in_place = after.kind in (WordKind.CARD, WordKind.NUMBER) or before.is_a("suit_follows")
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


def suits_meant(
    sentence: Sentence, card: Mention | None, counted: Container[Clause]
) -> dict[str, Value] | None:
    """From the `counted` clauses, where a correction wins. None for «spar eller ruter»."""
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
    return None if is_denied(clause, named) or lies_elsewhere(clause, named) else word.value


def _card_of(suit: Mention) -> Word | None:
    """«Hjerter fem», «femmeren i hjerter»."""
    clause, index = suit.clause, suit.index
    if clause.at(index + 1).kind is WordKind.CARD:
        return clause.at(index + 1)
    before = clause.at(index - 2)
    if clause.at(index - 1).is_a("in_a_suit") and before.kind in (WordKind.CARD, WordKind.NUMBER):
        return replace(before, value=str(before.value))
    return None


def _is_turned_to(suit: Mention) -> bool:
    lead_in = Clause(suit.clause.words[: suit.index])
    is_asked_for = lead_in.has("turning") or suit.clause.holds_any(VOCABULARY["turning"])
    return suit.clause.at(suit.index - 1).lemma == "til" or is_asked_for


def _follows_an_eight(suit: Mention, card: Mention | None) -> bool:
    return card is not None and card.value == WILD and card.position < suit.position


def _card(code: str, said: Word) -> Word:
    return replace(vocabulary()[f"{code}er"][0], text=said.text)
