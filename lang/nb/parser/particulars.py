"""What goes with an intent other than a move, once the intent is known: a term, a name, a topic."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kortspill.engine.players import OLDEST
from kortspill.intents import NOTHING, Intent, Reading
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.numerals import whole_number
from kortspill.lang.nb.parser.cards.mentions import Sentence, count_at
from kortspill.lang.nb.parser.cues import Cue, find_any, parse_cues, strays
from kortspill.lang.nb.parser.text.lexicon import card_for_letter
from kortspill.lang.nb.parser.text.words import CUES, EDGE, Clause, Word, WordKind
from kortspill.lang.nb.resources import first_names


def with_particulars(reading: Reading, clauses: Sequence[Clause]) -> Reading:
    """`NOTHING` if it lacks what it would be about."""
    sentence = Sentence(clauses)
    whole = Clause(tuple(sentence.words))
    reading = reading.but(topic=_first_fit(reading.intent, whole) or reading.topic)
    match reading.intent:
        case Intent.REMOVE_PLAYER | Intent.RENAME if whole.at(0).is_a("negation"):
            return NOTHING
        case Intent.UPSET if is_glad(whole):
            return NOTHING
        case Intent.ABOUT if _asks_for_a_card(reading, whole):
            return NOTHING
        case Intent.NEW_GAME if not reading.game:
            hinted = (CUES["hints"].get(word.lemma) for word in whole.words)
            return reading.but(game=next(filter(None, hinted), None))
        case Intent.DEFINE:
            term = _term(whole)
            return reading.but(term=term) if term else NOTHING
        case Intent.REMOVE_PLAYER:
            names = whole.of_kind(WordKind.NAME)
            meant = names[-1:] if whole.has("correction") else names[:1]
            return reading.but(player=meant[0].value) if meant else NOTHING
        case Intent.RENAME:
            return _with_both_names(reading, whole)
        case Intent.AGE:
            return _with_years(reading, sentence)
        case Intent.RULES if reading.topic == "what_if":
            cards = whole.of_kind(WordKind.CARD)
            return reading.but(rank=cards[0].value)
    return reading


def is_glad(clause: Clause) -> bool:
    said = find_any(parse_cues(CUES["gladness"]), clause)
    return bool(said) and not (clause.denials or strays(clause, said))


def _asks_for_a_card(reading: Reading, whole: Clause) -> bool:
    """For one that is not in the deck, or in a game where nobody asks. Not «har du en mamma?»."""
    names_one = reading.rank or reading.suit or _first_fit("terms", whole)
    return whole.holds_any(["har du" if names_one else "har du noen"])


def _term(whole: Clause) -> str | None:
    """Of several words that could be meant, the one that is most rarely said in passing."""
    if cards := [card for card in whole.of_kind(WordKind.CARD) if not card.guessed]:
        return str(cards[-1 if whole.has("correction") else 0].value)
    if suits := whole.of_kind(WordKind.SUIT):
        return str(WORDS["suits"][suits[0].value])
    letters = (card_for_letter(word.text.lower()) for word in whole.words if word.lemma != "er")
    card = next(iter(whole.of_kind(WordKind.CARD)), None) or next(filter(None, letters), None)
    return _first_fit("terms", whole) or (str(card.value) if card else None)


def _with_years(reading: Reading, sentence: Sentence) -> Reading:
    def years_at(clause: Clause, index: int) -> int | None:
        word = clause.words[index]
        if compound := re.fullmatch(CUES["so_many_years_old"], word.lemma):
            return _as_age(whole_number(compound[1]))
        is_article = word.kind is not WordKind.NUMBER and clause.at(index + 1).lemma != "år"
        return None if is_article else _as_age(count_at(clause, index))

    ages = sentence.mentions(years_at)
    if not ages:
        return NOTHING
    age = ages[-1] if sentence.repairs(ages[0], ages[-1]) else ages[0]
    whole = Clause(tuple(sentence.words))
    # A newcomer's name is not to be mended into that of someone at the table.
    names = [
        word.text.title()
        if word.text.lower() in first_names() and (word.guessed or not word.value)
        else str(word.value)
        for word in whole.of_kind(WordKind.NAME, WordKind.STRANGER)
    ]
    if not (names or whole.has("self")):
        return NOTHING
    return reading.but(player=next(iter(names), None), years=age.value)


def _as_age(value: object) -> int | None:
    return value if isinstance(value, int) and 0 < value <= OLDEST else None


def _with_both_names(reading: Reading, whole: Clause) -> Reading:
    """The new name may be any word, also one that looks like the old: «Bjørn heter Bjørnar»."""
    words = whole.words
    seated = sorted(whole.of_kind(WordKind.NAME), key=lambda word: word.guessed)
    is_only_the_new = len(seated) == 1 and seated[0].guessed and whole.has("third_person")
    old = seated[0] if seated and not is_only_the_new else EDGE
    others = [index for index, word in enumerate(words) if word.text.lower() != old.text.lower()]
    likeness = {index: _likeness_to_a_name(whole, index) for index in others}
    best = max(reversed(others), key=likeness.__getitem__, default=None)
    if best is None or likeness[best] < 2 or not (seated or whole.has("third_person")):
        return NOTHING

    def belongs(index: int) -> bool:
        word = whole.at(index)
        is_name = word.kind is WordKind.NAME or word.text.lower() in first_names()
        return is_name and word is not old and not word.is_a("neutral")

    name = " ".join(
        words[index].text for index in (best - 1, best, best + 1) if index == best or belongs(index)
    )
    is_written_as_one = name[0].isupper()
    named = reading.but(player=old.value or None, name=name if is_written_as_one else name.title())
    return replace(named, doubtful=bool(whole.denials))


def _likeness_to_a_name(whole: Clause, index: int) -> int:
    word: Word = whole.words[index]
    is_unknown = word.kind in (WordKind.FOREIGN, WordKind.NAME, WordKind.STRANGER) or word.guessed
    return (
        2 * (index > 0 and word.text.istitle())
        + 2 * (word.kind in (WordKind.NAME, WordKind.STRANGER))
        + whole.at(index - 1).is_a("new_name_follows")
        + 2 * whole.at(index - 1).is_a("correction")
        - 4 * whole.at(index - 1).is_a("negation")
        + is_unknown
        - 2 * word.is_a("neutral")
    )


def _first_fit(section: str, whole: Clause) -> str | None:
    fitting = (
        key for key, cues in _cues(section) if any(cue.find(whole) is not None for cue in cues)
    )
    return next(fitting, None)


@cache
def _cues(section: str) -> list[tuple[str, tuple[Cue, ...]]]:
    return [(key, parse_cues(cues)) for key, cues in CUES["topics"].get(section, {}).items()]
