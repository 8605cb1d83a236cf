"""Varying a tagged utterance at random, so that the tagger learns its shape and not its words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from kortspill.engine.cards import Rank
from kortspill.lang.nb.inflection import WORDS, all_forms, spoken_forms
from kortspill.lang.nb.numerals import whole_number
from kortspill.lang.nb.parser.tagger.network import NO_ROLE
from kortspill.lang.nb.resources import first_names
from kortspill.models.learn.tagged import SEATED, Line, Part, Piece
from kortspill.registry import GAMES

#: These acts are as often about somebody new.
ABOUT_ANYBODY = ("people", "join", "wish", "age", "keep_score", "real_cards", "game", "seating")
#: Beside another act, these would change its meaning, or their own.
NOT_TO_BE_JOINED = (
    "talk",
    "later",
    "move",
    "tell",
    "seating",
    "choose",
    "unsure",
    "yes",
    "no",
    "mend",
    "rule other",
)
MAY_HAVE_ASIDES = [("talk",), ("mend",), ("move",), ("rule other",)]
ASIDE_WORDS = range(2, 8)
#: How often each change is made.
OTHER_WORD, AS_SPEECH, TYPO, NO_GAME, NEW_TABLE, JOINED, ASIDE = (
    0.6,
    0.3,
    0.15,
    0.15,
    0.4,
    0.1,
    0.12,
)

_NAMES = sorted(first_names())
_SUITS = list(WORDS["suits"].values())
_FORMS = [forms for rank, forms in all_forms() if rank > Rank.TWO]
_PLACE_OF_FORM = {form: at for _, forms in all_forms() for at, form in enumerate(forms[1:], 1)}


def asides_in(lines: Iterable[Line]) -> list[str]:
    """Return the short remarks, which can stand beside any act without changing it."""
    remarks = (line.text.strip(" .!") for line in lines if line.parts[0].acts == ("talk",))
    return [text for text in remarks if len(text.split()) in ASIDE_WORDS and _is_plain(text)]


def _is_plain(text: str) -> bool:
    return not re.search(r"[?,]|\b(ikke|ikkje|hvis|om|tenk|hadde|spill\w*)\b", text.lower())


def vary(line: Line, others: Sequence[Line], asides: Sequence[str], chance: Random) -> Line:
    """Return the line with other names, numbers and cards, and perhaps an aside or a second act."""
    situation, parts = line.situation, line.parts
    other = chance.choice(others)
    if chance.random() < JOINED and _can_be_joined(line) and _can_be_joined(other):
        joint = chance.choice([",", ".", f" {WORDS['and']}", f", {WORDS['and']}"])
        ending = Piece(joint * parts[-1].text[-1].isalnum(), NO_ROLE)
        parts = (parts[0]._replace(pieces=(*parts[0].pieces, ending)), *other.parts)
    elif chance.random() < ASIDE and _can_have_an_aside(line):
        [(acts, pieces)], aside = parts, chance.choice(asides)
        before, after = (Piece(text, NO_ROLE) for text in (f"{aside}, ", f", {aside.lower()}"))
        parts = (Part(acts, chance.choice([(before, *pieces), (*pieces, after)])),)
    is_about_anybody = parts[0].acts[0] in ABOUT_ANYBODY
    if is_about_anybody and not situation.game and chance.random() < NEW_TABLE:
        situation = replace(situation, names=())
    elif chance.random() < NO_GAME and (situation.real_cards or parts[0].acts != ("move",)):
        situation = replace(situation, game=None)  # As after a game.
    as_speech = chance.random() < AS_SPEECH
    return Line(situation, tuple(_vary_part(part, chance, as_speech=as_speech) for part in parts))


def _can_be_joined(line: Line) -> bool:
    first, *more = line.parts
    return not more and first.pieces[0].role is not None and first.acts[0] not in NOT_TO_BE_JOINED


def _can_have_an_aside(line: Line) -> bool:
    return _can_be_joined(line) or (len(line.parts) == 1 and line.parts[0].acts in MAY_HAVE_ASIDES)


def _vary_part(part: Part, chance: Random, *, as_speech: bool) -> Part:
    pieces = []
    for text, role in part.pieces:
        said = text
        if role and chance.random() < OTHER_WORD:
            said = _another(text, role, chance, is_anybody=part.acts[0] in ABOUT_ANYBODY)
        elif not role and chance.random() < TYPO:
            said = _with_a_typo(text, chance)
        pieces.append(Piece(re.sub(r"[,.;:!?()]", " ", said.lower()) if as_speech else said, role))
    return part._replace(pieces=tuple(pieces))


def _another(text: str, role: str, chance: Random, *, is_anybody: bool) -> str:
    word = text.lower()
    if role in ("me", "new") or (role == "who" and is_anybody and word in _NAMES):
        return _any_name(chance)
    if role in ("n", "age") and (whole_number(word) or 0) > 1:
        number = chance.randint(2, chance.choice([6, 12, 40, 99]))
        return chance.choice([str(number), *spoken_forms(number)])
    if role == "game" and chance.random() < OTHER_WORD / 2 and word.count(" ") == 0:
        return text if word in GAMES else _made_up(chance).lower()
    return " ".join(
        chance.choice(_FORMS)[_PLACE_OF_FORM[each]]
        if each in _PLACE_OF_FORM
        else chance.choice(_SUITS)
        if each in _SUITS
        else each
        for each in text.split()
    )


def _any_name(chance: Random) -> str:
    known = chance.choice(_NAMES).title()
    return chance.choice([known, known, chance.choice(SEATED), _made_up(chance), _made_up(chance)])


def _made_up(chance: Random) -> str:
    """Return the first half of one name and the second of another."""
    one, other = chance.sample(_NAMES, 2)
    return (one[: len(one) // 2 + 1] + other[len(other) // 2 :]).title()


def _with_a_typo(text: str, chance: Random) -> str:
    places = [found.start() for found in re.finditer(r"(?<=\w\w)\w(?=\w\w)", text)]
    if not places:
        return text
    at = chance.choice(places)
    return text[:at] + chance.choice([text[at + 1] + text[at], text[at + 1]]) + text[at + 2 :]
