"""Finding the numbers in a text, in digits or words. Nothing else works out a number's value."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kortspill.lang.nb.inflection import WORDS

AND: str = WORDS["and"]
PATTERNS = WORDS["numerals"]
TEN, TWENTY, HUNDRED, THOUSAND = 10, 20, 100, 1000

#: Digits that are a whole number, with or without marks between the thousands.
_DIGITS = r"[0-9]{1,9}|[1-9][0-9]{0,2}(?:[\s.][0-9]{3}){1,2}"
_PIECE = re.compile(
    r"[1-9][0-9]{0,2}(?:[\s.][0-9]{3})+(?![^\W_]|[.,][0-9])"  # «1 000»
    r"|(?<![^\W_])[-−–.,](?<![0-9][.,])[0-9]+"  # «-5», «,5»
    r"|(?<![0-9],)[0-9]+,[0-9]+(?![0-9]|,\S)[^\W_]*"  # «2,5», but not the list «7,9,10»
    r"|[0-9]+(?:[-−–.:/+*^_][0-9]+)+[^\W_]*"  # «2.5», «1/2», «10-15»
    r"|[^\W_]+|[^\s-]"
)

#: A value, or `AND`.
Term = int | str


class Numeral(NamedTuple):
    start: int
    end: int
    #: Of «fem og et halvt» it is 5, and of any other that is not `exact`, 0.
    value: int
    #: False for a fraction, a negative number, or words that make no one number.
    exact: bool = True


class _Piece(NamedTuple):
    start: int
    end: int
    text: str
    terms: tuple[Term, ...]


def find_numerals(text: str) -> list[Numeral]:
    """Find each whole numeral. «En» and «null» alone are left out, being other words too.

    >>> [(each.value, each.exact) for each in find_numerals("sju ni, to hundre og ti, minus fem")]
    [(7, True), (9, True), (210, True), (0, False)]
    """
    pieces = [
        _Piece(*found.span(), found[0].lower(), _terms(found[0].lower()))
        for found in _PIECE.finditer(text)
    ]
    numerals: list[Numeral] = []
    index = 0
    while index < len(pieces):
        end, value = _longest_number(pieces, index)
        if end > index:
            numeral = Numeral(
                pieces[index].start, pieces[end - 1].end, value or 0, value is not None
            )
            numerals.append(_with_what_alters_it(numeral, text))
        index = max(end, index + 1)
    return list(_without_neighbours(numerals, text))


def whole_number(word: str) -> int | None:
    """Return the value of one lower-case word.

    >>> whole_number("femogtjue"), whole_number("25"), whole_number("²")
    (25, 25, None)
    """
    return _value(_terms(word))


@cache
def number_words() -> dict[str, int]:
    """Return the words that numbers are made of, with their values."""
    words = {word: value for value, word in enumerate(WORDS["units"])}
    words |= {word: TWENTY + TEN * index for index, word in enumerate(WORDS["tens"])}
    words |= {WORDS["hundred"]: HUNDRED, WORDS["thousand"]: THOUSAND}
    others = WORDS["other_number_words"].items()
    return words | {word: value for value, forms in others for word in forms.split()}


@cache
def _number_word() -> re.Pattern[str]:
    words = [*number_words(), AND, WORDS["other_and"]]
    return re.compile("|".join(sorted(words, key=len, reverse=True)))


def _terms(word: str) -> tuple[Term, ...]:
    """Split a word into terms. There are none unless it is all digits, or all number words."""
    if re.fullmatch(_DIGITS, word):
        return (int(re.sub(r"\D", "", word)),)
    parts = _number_word().findall(word)
    return tuple(number_words().get(part, AND) for part in parts) if "".join(parts) == word else ()


def _longest_number(pieces: Sequence[_Piece], start: int) -> tuple[int, int | None]:
    """Return where a number ends, and its value: None for digits that are no whole number."""
    first = pieces[start]
    if not first.terms:
        is_digits = not first.text.isalnum() and re.search("[0-9]", first.text)
        return start + bool(is_digits or first.text.isdigit()), None
    found: tuple[int, int | None] = start, None
    terms: tuple[Term, ...] = ()
    for end, piece in enumerate(pieces[start : start + WORDS["most_words_in_a_number"]], start + 1):
        if not piece.terms or (terms and piece.text.isdigit() and pieces[end - 2].text.isdigit()):
            break
        terms += piece.terms
        if (value := _value(terms)) is not None:
            found = end, value
    is_one_word = found[0] == start + 1 and first.text.isalpha()
    after = " ".join(piece.text for piece in pieces[start + 1 : start + 4])
    is_thanks = first.terms == (THOUSAND,) and re.match(PATTERNS["thanks"], after)
    is_article = found[1] in (0, 1) and not re.match(PATTERNS["never_after_an_article"], after)
    return (start, None) if is_thanks or (is_one_word and is_article) else found


def _value(terms: Sequence[Term], sizes: Sequence[int] = (THOUSAND, HUNDRED)) -> int | None:
    if not sizes:
        return _below_a_hundred(terms)
    size, *smaller = sizes
    if size not in terms:
        return _value(terms, smaller)
    at = terms.index(size)
    head, tail = terms[:at], terms[at + 1 :]
    many = _value(head, smaller) if head else 1
    rest = _value(tail[tail[0] == AND :], smaller) if tail else 0
    if not many or rest is None or rest >= size or (tail and not rest):
        return None
    return many * size + rest


def _below_a_hundred(terms: Sequence[Term]) -> int | None:
    """Return the value of words for a number below a hundred, or of any number in digits."""
    match terms:
        case [int(value)]:
            return value
        case [int(tens), int(units)] | [int(units), str(), int(tens)]:
            is_number = tens in range(TWENTY, HUNDRED, TEN) and 0 < units < TEN
            return tens + units if is_number else None
    return None


def _with_what_alters_it(numeral: Numeral, text: str) -> Numeral:
    start, end, value, exact = numeral
    if half := re.compile(PATTERNS["and_a_half"], re.IGNORECASE).match(text, end):
        end, exact = half.end(), False
    if after := re.compile(PATTERNS["after"], re.IGNORECASE).match(text, end):
        end, value, exact = after.end(), 0, False
    if before := re.search(PATTERNS["before"], text[:start], re.IGNORECASE):
        start, value, exact = before.start(), 0, False
    return Numeral(start, end, value, exact)


def _without_neighbours(numerals: Sequence[Numeral], text: str) -> Iterator[Numeral]:
    """Merge adjacent numerals («to femti») into an inexact one, unless they are cards."""
    last: Numeral | None = None
    for numeral in numerals:
        if last and not text[last.end : numeral.start].replace("-", " ").strip():
            are_cards = all(each.exact and 1 < each.value <= TEN for each in (last, numeral))
            if not are_cards:
                last = Numeral(last.start, max(last.end, numeral.end), 0, exact=False)
                continue
        if last:
            yield last
        last = numeral
    if last:
        yield last
