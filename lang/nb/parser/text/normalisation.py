"""Normalisation: from text to clauses of lemmas, through dialect, typos and numerals."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from kortspill.engine.players import is_in_word, marks_in
from kortspill.lang.nb.numerals import Numeral, find_numerals
from kortspill.lang.nb.parser.cue_files import CUES
from kortspill.lang.nb.parser.extension import extension_of
from kortspill.lang.nb.parser.text.animals import without_pets
from kortspill.lang.nb.parser.text.lexicon import (
    Lexicon,
    card_for_letter,
    card_sounding_like,
    lexicon_at,
)
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.vocabulary import Words, lemmas
from kortspill.lang.nb.parser.text.words import (
    CLASSES,
    EDGE,
    VOCABULARY,
    Clause,
    Word,
    WordKind,
)
from kortspill.utterance import Situation

MOST_JOINED = 3
STOP, QUESTION_MARK = Word(","), Word("?")

# What recognisers write for sounds that are not words: [musikk], *hoster*, <|nocaptions|>.
_ANNOTATION = re.compile(r"\[[^\]]*\]|\*[^*]*\*|<[^>]*>")
# «9'ere» and «10-ere» are one word; «9eren» is left alone.
_INNER_MARK = re.compile(r"(?<=\w)['’´`](?=\w)|(?<=\d)-(?=[^\W\d])")
_TOKEN = r"{word}|[♠♥♦♣♤♡♢♧❤]|[,.;:!?…()]|(?<= )[-–—](?= )"
# A hesitation in the middle of a clause does not end it.
_TRAILING_OFF = re.compile(r"\.{2,}|…")


# Splitting, the cues and the tagger's checks all start from the same words.
@lru_cache(maxsize=128)
def normalise(text: str, situation: Situation) -> Sentence:
    lexicon = lexicon_at(situation)
    text = _ANNOTATION.sub(" ", unicodedata.normalize("NFC", text))
    text = _INNER_MARK.sub("", _TRAILING_OFF.sub(" ", text))
    words = _merge_phrases(list(_look_up(*_tokens(text), lexicon)))
    words = extension_of(situation.game).normalise(words)
    words = _cards_by_position(_polite_past_as_present(without_pets(words)))
    return Sentence(situation, words, split_clauses(words))


def _tokens(text: str) -> tuple[list[str], dict[int, Numeral]]:
    """Split the text, with each number as one token. Also return the numerals by index."""
    letter = "|".join([r"[^\W_]", *marks_in(text)])
    token = re.compile(_TOKEN.format(word=f"(?:{letter})+"))
    tokens: list[str] = []
    numerals, done = {}, 0
    for numeral in find_numerals(text):
        tokens += token.findall(text, done, numeral.start)
        numerals[len(tokens)], done = numeral, numeral.end
        tokens.append(text[numeral.start : numeral.end])
    return tokens + token.findall(text, done), numerals


def split_clauses(words: Sequence[Word]) -> list[Clause]:
    clauses: list[Clause] = []
    current: list[Word] = []
    for index, word in enumerate([*words, STOP]):
        is_mark = word in (STOP, QUESTION_MARK)
        if current and (is_mark or _starts_clause(current, word, words[index + 1 : index + 2])):
            clauses.append(Clause(tuple(current), word == QUESTION_MARK))
            current = []
        if not is_mark:
            current.append(word)
    return clauses


def _starts_clause(so_far: Sequence[Word], word: Word, ahead: Sequence[Word]) -> bool:
    """Return whether the word starts a clause. Speech has no commas to show it."""
    previous, following = so_far[-1], ahead[0] if ahead else EDGE
    if (previous.lemma, word.lemma) == ("ja", "ikke") and not following.text:
        return False  # «Selvfølgelig ikke»
    if word.is_a("clause_start") or previous.is_a("interjection"):
        return True
    if previous.is_a("subordinator"):
        return False  # «Aldri om jeg spør …»
    if word.is_a("link"):
        return following.is_a("subject")
    # «jeg la lavt sist nå legger jeg …»: a new move ends a clause that recalls or denies.
    is_finished = len(so_far) > 2 and any(w.is_a("not_now") or w.is_a("negation") for w in so_far)
    if f"{word.lemma} {following.lemma}" in VOCABULARY["move_openings"]:
        return is_finished or (previous.kind is WordKind.CARD and word.lemma == "jeg")
    return False


def _look_up(
    tokens: list[str], numerals: Mapping[int, Numeral], lexicon: Lexicon
) -> Iterator[Word]:
    index = 0
    while index < len(tokens):
        token = tokens[index]
        if token in ",.;:!?()-–—":
            yield QUESTION_MARK if token == "?" else STOP
            index += 1
            continue
        length, words = _longest_word(tokens, index, lexicon)
        if (numeral := numerals.get(index)) and length == 1 and words[0].kind is not WordKind.NAME:
            words = (
                Word(token.lower(), WordKind.NUMBER, numeral.value, inexact=not numeral.exact),
            )
        text = " ".join(tokens[index : index + length])
        yield from (replace(word, text=text) for word in words)
        index += length


def _longest_word(tokens: list[str], start: int, lexicon: Lexicon) -> tuple[int, Words]:
    """Look up as many tokens as make one word: «Ole Martin», or a recogniser's «kong er»."""
    ahead = [token.lower() for token in tokens[start : start + MOST_JOINED + 1]]
    for length in range(min(len(ahead), MOST_JOINED), 1, -1):
        joined = "".join(ahead[:length])
        if not all(map(is_in_word, joined)) or joined.isdigit():
            continue
        found = lexicon.exactly(joined) or lexicon.by_sound(joined)
        parts = [lexicon.exactly(part) for part in ahead[:length]]
        # «å se» is Åse only where a name would stand.
        if (
            found
            and found[0].kind is WordKind.NAME
            and start
            and all(part and part[0].kind is WordKind.KNOWN for part in parts)
        ):
            continue
        if found and _belong_together(found[0], parts, "".join(ahead[length : length + 1])):
            return length, found
    in_mid_sentence = start > 0 and tokens[start - 1].isalnum()
    return 1, lexicon.look_up(ahead[0], is_capitalised=in_mid_sentence and tokens[start].istitle())


def _belong_together(whole: Word, parts: list[Words | None], next_token: str) -> bool:
    """Return whether to join tokens. Two real words stay apart, unless one is an ending."""
    if whole.kind is WordKind.NAME and any(part and part[0] == whole for part in parts[1:]):
        return parts[0] is not None and parts[0][0].kind is WordKind.NAME
    if not (parts[0] and parts[-1]):
        return True
    first, last = parts[0][0], parts[-1][0]
    if whole.kind is WordKind.NAME:
        return not (first.kind is WordKind.NAME and last.kind is WordKind.KNOWN)
    if whole.kind is WordKind.NUMBER:
        return first.kind is WordKind.NUMBER
    if whole.kind is WordKind.CARD and first.is_a("split_start"):
        return True
    if not last.is_a("split_ending") or next_token in CLASSES["determiner"]:
        return False
    if whole.kind is WordKind.CARD:
        return first.kind in (WordKind.NUMBER, WordKind.CARD)
    return whole.lemma == first.lemma and not first.is_a("move_verb") and not next_token.isalnum()


def _merge_phrases(words: list[Word]) -> list[Word]:
    merged, index = [], 0
    while index < len(words):
        length, word = 1, words[index]
        for phrase, meaning in _phrases().get(word.lemma, ()):
            run = words[index : index + len(phrase)]
            if tuple(each.lemma for each in run) == phrase:
                length, word = len(phrase), replace(meaning, text=word.text)
                break
        merged.append(word)
        index += length
    return merged


@cache
def _phrases() -> dict[str, list[tuple[tuple[str, ...], Word]]]:
    """Return the multi-word phrases by their first word, longest first."""
    games = {name: game for game, names in CUES["games"].items() for name in names}

    def meaning(lemma: str) -> Word:
        return Word(lemma, WordKind.GAME, games[lemma]) if lemma in games else Word(lemma)

    pairs = [(lemmas(name), meaning(name)) for name in games]
    for lemma, phrases in VOCABULARY["phrases"].items():
        pairs += [(lemmas(phrase), meaning(lemma)) for phrase in phrases]
    by_first: dict[str, list[tuple[tuple[str, ...], Word]]] = {}
    for phrase, word in sorted(pairs, key=lambda pair: -len(pair[0])):
        by_first.setdefault(phrase[0], []).append((phrase, word))
    return by_first


def _polite_past_as_present(words: list[Word]) -> list[Word]:
    """Put «kunne jeg fått …» and «jeg skulle gjerne hatt …» in the present tense."""
    present = VOCABULARY["participles"]
    return [
        replace(word, lemma=present[word.lemma])
        if word.lemma in present
        and Clause(tuple(words[max(index - 4, 0) : index])).holds_any(VOCABULARY["polite_past"])
        else word
        for index, word in enumerate(words)
    ]


def _cards_by_position(words: list[Word]) -> list[Word]:
    """If no card is named, take a letter or name in a card's place as one: «har du noen Tore»."""
    if any(word.kind is WordKind.CARD for word in words):
        return words
    result = []
    for before, word, after in zip([EDGE, *words], words, [*words[1:], EDGE], strict=False):
        card = _as_card(before, word, after, words)
        result.append(replace(card, text=word.text) if card else word)
    return result


def _as_card(before: Word, word: Word, after: Word, words: list[Word]) -> Word | None:
    spelling = word.text.lower()
    in_place = before.is_a("card_follows")
    if word.kind in (WordKind.NAME, WordKind.STRANGER):
        someone_else = any(other.kind is WordKind.NAME and other is not word for other in words)
        if in_place and (someone_else or before.lemma == "noen"):
            return card_sounding_like(spelling)
        return None
    letter = card_for_letter(spelling)
    if word.kind is WordKind.FOREIGN and before.kind is WordKind.SUIT and after in (EDGE, STOP):
        return letter or card_sounding_like(spelling)
    if letter is None or word.kind is WordKind.FOREIGN or word.guessed:
        return letter
    # «a», «e» and «d» are also dialect words.
    opens = in_place or before in (EDGE, STOP) or before.kind in (WordKind.NAME, WordKind.SUIT)
    closes = (
        after in (EDGE, STOP, QUESTION_MARK)
        or after.kind is WordKind.NAME
        or after.is_a("preposition")
    )
    has_number = any(other.kind in (WordKind.NUMBER, WordKind.PICK) for other in words)
    is_particle = spelling == "a" and word.text.islower() and before.kind is WordKind.NAME
    return letter if opens and closes and not has_number and not is_particle else None
