"""Cutting a line into the things that it says, without cutting through any one of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from kortspill.intents import NOTHING, Intent, Reading, Situation, Trait
from kortspill.lang.nb.numerals import find_numerals
from kortspill.lang.nb.parser.cards.suits import WILD
from kortspill.lang.nb.parser.set_up import read_described
from kortspill.lang.nb.parser.text.sentence import read_words, split_clauses
from kortspill.lang.nb.parser.text.words import VOCABULARY, Word, WordKind
from kortspill.lang.nb.parser.verdict import read_by_cues
from kortspill.lang.nb.templates import match_template

MOST_CUTS = 20
#: These only lead into whatever follows them.
LEAD_INS = (Intent.YES, Intent.NO, Intent.GREET, Intent.THANKS)
#: Two of a kind in a row are one thing: «ja, jeg har to».
KINDS = {
    Intent.YES: Intent.GIVE,
    Intent.NO: Intent.GO_FISH,
    Intent.NEW_GAME: Intent.SET_UP,
    Intent.REPEAT: Intent.LOUDER,
    Intent.REDO: Intent.UNDO,  # «Det var feil, gjør om»
}
NAMED = (WordKind.CARD, WordKind.NUMBER, WordKind.SUIT, WordKind.NAME, WordKind.GAME)
_SENTENCE_END = re.compile(r"(?<![.])[.!?]\s*$")

Reader = Callable[[str, Situation], Reading]


@dataclass(frozen=True)
class Part:
    text: str
    reading: Reading
    words: list[Word]

    @property
    def ends_a_sentence(self) -> bool:
        return bool(_SENTENCE_END.search(self.text))

    @property
    def is_bare(self) -> bool:
        return all(word.kind in NAMED or word.is_a("filler") for word in self.words if word.text)


def split_parts(text: str, situation: Situation, read: Reader) -> list[str]:
    def part(said: str) -> Part:
        return Part(said, read(_alone(said), situation), read_words(_alone(said), situation))

    if situation.real_cards and (calls := _called_cards(text, situation)):
        return calls
    cuts = _cuts(text, situation)
    if not 0 < len(cuts) <= MOST_CUTS:
        return [text]
    is_one_sentence = not any(_SENTENCE_END.search(text[:cut]) for cut in cuts)
    if is_one_sentence and read_described(read_words(text, situation), situation):
        return [text]  # «Trekker man riktig kort, går turen videre»
    parts: list[Part] = []
    begun = ""
    for start, end in pairwise([0, *cuts, len(text)]):
        latest = part(begun + text[start:end])
        is_done = end == len(text) or _is_whole(latest, situation)
        begun = "" if is_done else latest.text
        if is_done:
            is_more = parts and _goes_on(parts[-1], latest, situation)
            parts.append(part(parts.pop().text + latest.text) if is_more else latest)
    understood = [each for each in parts if each.reading != NOTHING]
    # A remark before or after the one thing that was said may be what it refers to.
    is_one = len(understood) < 2 and [each.reading for each in understood] != [
        read(text, situation)
    ]
    return [text] if is_one or len(parts) == 1 else [_alone(each.text) for each in parts]


def _alone(text: str) -> str:
    """Without what joined it to its neighbours."""
    return re.sub(rf"^(?:{VOCABULARY['and_then']})\s+", "", text.strip(" ,;"))


def _cuts(text: str, situation: Situation) -> list[int]:
    """After a mark, before «og», and since speech has no marks, before a name with its verb."""
    names = "|".join(map(re.escape, situation.names))
    before = rf"(?:{VOCABULARY['and_then']}|(?:{names}) (?:{VOCABULARY['stating']})) "
    places = re.finditer(rf"(?<=[.!?,;])\s+(?=\S)|(?<=\w)\s+(?={before})", text, re.IGNORECASE)
    numerals = find_numerals(text)
    cuts = (place.end() for place in places)
    return [cut for cut in cuts if not any(each.start < cut < each.end for each in numerals)]


def _called_cards(text: str, situation: Situation) -> list[str]:
    """«Sju ni konge», to a referee who follows the trick."""
    words = [word for word in read_words(text, situation) if word.text and word.lemma != "og"]
    cards = [word.text for word in words if word.kind is not WordKind.SUIT]
    calls = (match_template(card, situation) or NOTHING for card in cards)
    is_trick = (match_template(VOCABULARY["a_card"], situation) or NOTHING).intent is Intent.PLAY
    are_cards = all(call.is_move or call.count for call in calls)
    return cards if is_trick and 1 < len(cards) <= MOST_CUTS and are_cards else []


def _is_whole(part: Part, situation: Situation) -> bool:
    """Within a sentence, it takes more than a resemblance."""
    reading = part.reading
    if reading.intent.has(Trait.NAMES_A_CARD) and not reading.is_move:
        return False
    if part.ends_a_sentence:
        return not part.is_bare or reading.is_move or reading.intent is Intent.YES
    if reading == NOTHING or reading.intent in LEAD_INS or part.is_bare:
        return False
    is_cued = read_by_cues(split_clauses(part.words), situation).intent is reading.intent
    is_template = match_template(_alone(part.text), situation) is not None
    return is_cued or is_template or reading.intent is Intent.SET_UP


def _goes_on(first: Part, second: Part, situation: Situation) -> bool:
    """Whether the second repeats, completes or repairs the first."""
    one, other = first.reading, second.reading
    kind, other_kind = (KINDS.get(each.intent, each.intent) for each in (one, other))
    if situation.real_cards and kind is Intent.ASK and other_kind in (Intent.GIVE, Intent.GO_FISH):
        return False
    if not second.words or second.words[0].is_a("repair") or other.intent in LEAD_INS:
        return True
    if kind is Intent.SET_UP and not first.ends_a_sentence and len(second.words) == 1:
        return True  # The last of a list of names, whatever it is.
    if one.intent is Intent.PLAY and _belongs_to_a_card(one, other):
        return True
    if one.intent is Intent.YES and not other.intent.has(Trait.ASIDE):
        return True
    if other.intent.has(Trait.NAMES_A_CARD) and not other.is_move:
        return True
    if not first.ends_a_sentence and not _is_whole(
        Part(second.text.rstrip(".!? "), other, second.words), situation
    ):
        return True
    differ = any(other.get(key) not in (None, value) for key, value in one.values.items())
    is_rival = one.is_move and not (first.ends_a_sentence or situation.real_cards)
    return kind is other_kind and (not differ or is_rival or kind is Intent.SET_UP)


def _belongs_to_a_card(card: Reading, more: Reading) -> bool:
    """«Ruter åtte. Vri til spar. Olsen!»"""
    is_a_suit = more.intent is Intent.PLAY and more.is_move and not more.rank
    return more.intent is Intent.CALL or (is_a_suit and card.get("rank") == WILD)
