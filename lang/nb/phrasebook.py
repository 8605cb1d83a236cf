"""Turning a key and some facts into a sentence, in a shown and a spoken form.

The wordings are in replies/ (those of `FILES`) and each game's folder. Facts are never read as
wordings, so a name stays a name whatever it holds. In a wording:

    {count}            a number: «tre»
    {count:cards}      with a noun from `nouns` in words.yaml: «ett kort»
    {amount:a}         an `Amount` where nobody is counting: «en åtter»; {amount:bare} is «tre»
    {amount:figure}    an `Amount`, with «null» in place of «ingen»
    {rank:plural}      a rank in one of its forms in words.yaml; {rank:a} is «en knekt»
    {card}             a card; {card:briefly} is spoken as its rank alone
    {player:genitive}  a `Person`, who may be «du»; also subject, object and name
    {names}            a list, joined by «og»; {names:or} by «eller»
    {phrases:clauses}  whole sentences, joined into one that lacks its full stop
    {game:game}        a game's name; {text:quoted} is put in quotes

A phrase's `deck` decides what every rank and card in it is called. With animals, {card} is «en
hest» and {rank:look} describes its picture; the few wordings that differ are in animals.yaml.
"""

import re
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from string import Formatter
from typing import Any, NamedTuple

from kortspill.engine.cards import Card, Cards, Deck, Rank, Suit, of_rank, ranks_in
from kortspill.lang.nb import inflection
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.resources import game_names, of_each_game, read_yaml

FILES = (
    "table",
    "evening",
    "set_up",
    "talk",
    "consent",
    "referee",
    "screen",
    "answers",
    "paraphrase",
    "voices",
    "lessons",
    "album",
)
GAME_FILES = ("replies.yaml", "answers.yaml", "lesson.yaml")
HIGHEST_SPELT_OUT = 12
#: Where a fact opens a sentence, also one that is quoted: «Ola spør: Mamma, har du …».
_BEFORE_A_FACT = re.compile(r"(?<=[.!?] )(?=\{)|(?:(?<=: )|(?<=«))(?=\{\w+:name\}, )")


class Text(NamedTuple):
    #: With symbols and digits: «♠J».
    shown: str
    #: Words only: «spar knekt».
    spoken: str


class BriefWordings(NamedTuple):
    """What differs in the short mode, by key."""

    left_out: set[str]
    #: Left out where a screen shows the same.
    on_screen: set[str]
    shorter: dict[str, str]


@dataclass(frozen=True)
class Person:
    name: str
    #: The only person at the table is «du».
    is_you: bool = False


@dataclass(frozen=True)
class Amount:
    count: int
    #: A rank, or one of the nouns in words.yaml.
    of: Rank | str


@dataclass(frozen=True)
class HandInWords:
    cards: Cards
    #: Without articles: «toer, dame og to ess».
    is_bare: bool = False


@dataclass(frozen=True)
class Phrase:
    """A wording with its facts. It may itself be a fact in another."""

    key: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    #: Set by whoever says or shows it, and holds for the phrases among its facts too.
    deck: Deck = field(default=Deck.USUAL, compare=False)

    @property
    def label(self) -> str:
        wording = wordings(self.key, deck=self.deck)[0]
        return _Formatter(self.deck, symbols=True).sentences(wording, self.facts)

    def with_deck(self, deck: Deck) -> "Phrase":
        return replace(self, deck=deck)


def render(
    phrase: Phrase,
    seed: str | int,
    *,
    for_child: bool = False,
    for_tapping: bool = False,
    is_brief: bool = False,
    to: str | None = None,
) -> Text:
    """`seed` chooses among the wordings, a number in turn. `to` opens with that name."""
    deck = phrase.deck
    choices = wordings(phrase.key, for_child=for_child, for_tapping=for_tapping, deck=deck)
    if is_brief and (shorter := brief_wordings().shorter.get(phrase.key)):
        choices = [shorter]
    if isinstance(seed, int):
        wording = choices[seed % len(choices)]
    else:
        wording = Random(seed).choice(choices) if choices[1:] else choices[0]
    facts = phrase.facts
    if to:
        wording = "{addressee}, " + wording[:1].lower() + wording[1:]
        facts = {**facts, "addressee": to}
    formatter = _Formatter(deck, symbols=not for_child)
    shown = formatter.sentences(wording, facts)
    if not formatter.used_symbols:
        return Text(shown, shown)
    return Text(shown, _Formatter(deck, symbols=False).sentences(wording, facts))


def wordings(
    key: str, *, for_child: bool = False, for_tapping: bool = False, deck: Deck = Deck.USUAL
) -> list[str]:
    found = (
        (for_tapping and tapping_wordings().get(key))
        or (deck.has_animals and animal_wordings().get(key))
        or (for_child and child_wordings().get(key))
        or all_wordings()[key]
    )
    return [found] if isinstance(found, str) else list(found)


def label(key: str, **facts: object) -> str:
    """A fixed piece of text for the screen."""
    return Phrase(key, facts).label


@cache
def all_wordings() -> dict[str, str | list[str]]:
    files = (read_yaml(f"replies/{name}.yaml") for name in FILES)
    of_games = (file for name in GAME_FILES for file in of_each_game(name).values())
    return dict(ChainMap(*files, *of_games))


@cache
def child_wordings() -> dict[str, str | list[str]]:
    return dict(ChainMap(read_yaml("replies/child.yaml"), *of_each_game("child.yaml").values()))


@cache
def animal_wordings() -> dict[str, str | list[str]]:
    common = read_yaml("replies/animals.yaml")
    return dict(ChainMap(common, *of_each_game("animals.yaml").values()))


@cache
def tapping_wordings() -> dict[str, str | list[str]]:
    common = read_yaml("replies/tapping.yaml")
    return dict(ChainMap(common, *of_each_game("tapping.yaml").values()))


@cache
def brief_wordings() -> BriefWordings:
    files = (read_yaml("replies/brief.yaml"), *of_each_game("brief.yaml").values())
    return BriefWordings(
        left_out={key for file in files for key in file.get("left_out", ())},
        on_screen={key for file in files for key in file.get("on_screen", ())},
        shorter=dict(ChainMap(*(file.get("shorter", {}) for file in files))),
    )


class _Formatter(Formatter):
    def __init__(self, deck: Deck, *, symbols: bool) -> None:
        self._deck, self._symbols, self.used_symbols = deck, symbols, False

    def sentences(self, wording: str, facts: Mapping[str, Any]) -> str:
        # A sentence that opens with a fact needs a capital: «Du», «To knekter».
        parts = _BEFORE_A_FACT.split(wording)
        filled = (self.vformat(part, (), facts) for part in parts)
        return "".join(part[:1].upper() + part[1:] for part in filled)

    def format_field(self, value: Any, format_spec: str) -> str:
        deck = self._deck
        match value:
            case list() if format_spec == "clauses":
                return inflection.clauses([self.format_field(each, "") for each in value])
            case [Card(), *_] if deck.has_animals and isinstance(value, list) and not format_spec:
                return self._hand(tuple(value))
            case list():
                conjunction = "or" if format_spec.startswith("or") else "and"
                form = format_spec.removeprefix("or").strip()
                return inflection.listing([self.format_field(v, form) for v in value], conjunction)
            case Phrase(key, facts):
                return self.vformat(wordings(key, deck=deck)[0], (), facts)
            case Person():
                return self._person(value, format_spec or "subject")
            case HandInWords(cards, is_bare):
                return self._hand(cards, one_as="noun" if is_bare else "a")
            case Card(rank) if self._is_a_picture(rank) and format_spec in ("", "briefly"):
                return inflection.with_article(rank, deck)
            case Rank() if format_spec == "look":
                return str(inflection.animal(value, deck)["look"])
            case Card() if not format_spec:
                return str(value) if self._use_symbols() else inflection.card_name(value)
            case Card() if format_spec == "briefly" and self._use_symbols():
                return str(value)
            case Card(rank) | (Rank() as rank):
                if format_spec in ("a", "briefly"):
                    return inflection.with_article(rank, deck)
                return str(getattr(inflection.forms(rank, deck), format_spec or "noun"))
            case Suit():
                return str(WORDS["suits"][value])
            case Amount(1, of) if format_spec == "a":
                return inflection.with_article(of, deck)
            case Amount() if format_spec == "bare":
                return self.format_field(value, "").rpartition(" ")[0]
            case Amount(0, str(noun)) if format_spec == "figure":
                return f"{inflection.number(0)} {WORDS['nouns'][noun][1]}"
            case Amount(count, Rank() as rank):
                return inflection.count_of_rank(count, rank, deck)
            case Amount(count, str(noun)):
                return inflection.count_of_noun(count, noun, digits=self._wants_digits(count))
            case int() if format_spec:
                return self.format_field(Amount(value, format_spec), "")
            case int():
                return str(value) if self._wants_digits(value) else inflection.number(value)
            case str() if format_spec == "game":
                return game_names()[value]
            case str() if format_spec == "quoted":
                return value.join(WORDS["quotes"])
            case str():
                return inflection.in_a_sentence(value)
        return str(value)

    def _is_a_picture(self, rank: Rank) -> bool:
        return self._deck.has_animals or self._deck.is_black_cat(rank)

    def _use_symbols(self) -> bool:
        self.used_symbols = self._symbols
        return self._symbols

    def _wants_digits(self, number: int) -> bool:
        return abs(number) > HIGHEST_SPELT_OUT and self._use_symbols()

    def _person(self, person: Person, form: str) -> str:
        if person.is_you and form != "name":
            return str(WORDS["you"][form])
        name = inflection.in_a_sentence(person.name)
        return inflection.genitive(name) if form == "genitive" else name

    def _hand(self, cards: Cards, one_as: str = "a") -> str:
        if not self._deck.has_animals and self._use_symbols():
            return " ".join(self.format_field(card, "") for card in cards)
        counts = ((len(of_rank(cards, rank)), rank) for rank in ranks_in(cards))
        return inflection.listing(
            [
                inflection.count_of_rank(count, rank, self._deck)
                if count > 1
                else self.format_field(rank, one_as)
                for count, rank in counts
            ]
        )
