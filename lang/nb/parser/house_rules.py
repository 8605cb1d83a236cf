"""Parsing a house rule that is described, not named: «den som sier hopp i havet, får turen».

Such a sentence is long and free, so it is matched as a whole, and may hold some unknown words.
house_rule_cues.yaml explains the data.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from math import inf
from typing import Any

from kortspill.binding import bind, check
from kortspill.commands.base import Command, Value
from kortspill.commands.common import ExplainRules, SetUp
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.cues import Cue, find_any, is_elsewhere, parse_cues, strays
from kortspill.lang.nb.parser.text.normalisation import QUESTION_MARK, STOP
from kortspill.lang.nb.parser.text.spelling import nearest
from kortspill.lang.nb.parser.text.vocabulary import lemmas
from kortspill.lang.nb.parser.text.words import Clause, Word, WordKind
from kortspill.lang.nb.resources import game_file, of_each_game, read_yaml

FILE = "house_rule_cues.yaml"
DATA = read_yaml(f"parser/{FILE}")
TAKEN = Word("sånn")
#: «Vi følger forrige kort ikke det høyeste» needs no comma after so many words.
SHORTEST_RULE = 4
#: In words and marks: «kort, nei, til».
LONGEST_REPAIR = 6


@dataclass(frozen=True, eq=False)
class Rule:
    key: str
    #: The first that fits counts.
    cues: list[tuple[Value, tuple[Cue, ...]]]
    #: Words that may be said of it, whatever its value.
    about: tuple[Cue, ...]
    #: What a denial makes of each value.
    opposites: dict[Value, Value]
    #: The values of the `rules` command that a question about it comes to.
    asked: dict[str, Value]


@dataclass(frozen=True)
class Described:
    values: dict[str, Value]
    #: The sentence, with `TAKEN` for each word that could be mistaken for a name, count or game.
    words: list[Word]
    #: The words that the rules account for.
    taken: list[Word]
    #: If it only asks about the rule.
    question: Command | None

    def explains(self, leftover: Sequence[Word]) -> bool:
        """Return whether it is still about rules, given the words that no other cue took."""
        clause = Clause(tuple(w for w in leftover if not any(w is each for each in self.taken)))
        usual = find_any(_cues("naming_a_rule") + _cues("rule_talk"), clause)
        unknown = [i for i in strays(clause, usual) if clause.at(i).kind is not WordKind.GAME]
        particular = clause.of_kind(WordKind.NAME, WordKind.PEOPLE, WordKind.CARD, WordKind.SUIT)
        whole = Clause(tuple(self.words))
        if particular or is_no_rule(whole):
            return False
        if len(unknown) > thresholds.MOST_UNKNOWN_IN_A_RULE:
            return False
        is_outnumbered = len(unknown) <= len(self.taken) // thresholds.RULE_WORDS_PER_UNKNOWN
        is_plain = is_outnumbered and not is_elsewhere(clause, unknown)
        return is_plain or bool(find_any(_cues("setting_a_rule"), whole))


def described_rules(words: Sequence[Word]) -> Iterator[Described]:
    """Yield the rules in the whole sentence, and then without the reason given for them."""
    words = _with_numbers_as_meant([*map(_corrected, words)])
    for meant in (words, *_without_a_reason(words)):
        yield from islice(filter(None, map(_read, _without_what_is_set_aside(meant))), 1)


def is_no_rule(whole: Clause) -> bool:
    """Return whether its words put it at another time, or in another mouth."""
    return bool(find_any(_cues("not_a_rule"), whole))


def cues_of_rules(keys: Container[str]) -> Iterator[Cue]:
    """Yield the cues for all that can be said of those rules."""
    for rule in (rule for rule in _rules() if rule.key in keys):
        yield from (*rule.about, *(cue for _, cues in rule.cues for cue in cues))
        yield from _cues("naming_a_rule") + _cues("setting_a_rule")
        yield from _cues("negating") + _cues("switching_off") if rule.opposites else ()


def _read(words: Sequence[Word]) -> Described | None:
    whole = Clause(tuple(word for word in words if word not in (STOP, QUESTION_MARK)))
    found = [(rule, *match) for rule in _rules() if (match := _first_fit(rule, whole))]
    if any(rule.key == "defaults" for rule, _, _ in found):
        found = [each for each in found if each[0].key != "rule_set"]  # «Dropp danske regler»
    if not found:
        return None
    covered = {index for _, _, places in found for index in places}
    covered |= {index for rule, _, _ in found for index in find_any(rule.about, whole)}
    values = {}
    denials = _denials(whole) - covered
    if any(value in rule.opposites for rule, value, _ in found):
        denials |= find_any(_cues("switching_off"), whole)
    # A denial goes with the nearest words: those of a rule, or of its opposite.
    opposites = (_places_of_the_opposite(rule, value, whole) for rule, value, _ in found)
    rivals = [(None, None, places) for places in opposites if places.isdisjoint(denials)]
    denied = [min([*found, *rivals], key=lambda each: _distance(at, each[2]))[0] for at in denials]
    for rule, value, _ in found:
        if rule in denied and value not in rule.opposites:
            return None
        values[rule.key] = rule.opposites[value] if rule in denied else value
    question = None
    if _is_question(whole, is_marked=QUESTION_MARK in words):
        rule, value, _ = found[0]
        asked = {key: value if each == "VALUE" else each for key, each in rule.asked.items()}
        question = bind(ExplainRules.intent, asked)
    games = {index for index, word in enumerate(whole.words) if word.kind is WordKind.GAME}
    naming = games - find_any(_cues("not_the_game"), whole)
    taken = [whole.at(index) for index in {*covered, *whole.denials, *denials} - naming]
    puzzling = [word for word in taken if word.kind is not WordKind.KNOWN or word.guessed]
    plain = [TAKEN if any(word is each for each in puzzling) else word for word in words]
    return Described(values, plain, taken, question)


def _places_of_the_opposite(rule: Rule, value: Value, whole: Clause) -> set[int]:
    opposite = rule.opposites.get(value)
    return find_any((cue for each, cues in rule.cues if each == opposite for cue in cues), whole)


def _distance(index: int, places: set[int]) -> float:
    return min((abs(index - place) for place in places), default=inf)


def _corrected(word: Word) -> Word:
    near = nearest(word.lemma, DATA["key_words"].split()) if word.kind is WordKind.FOREIGN else []
    return Word(lemmas(near[0])[0], text=near[0]) if near else word


def _with_numbers_as_meant(words: Sequence[Word]) -> list[Word]:
    """Apply repairs of numbers, so that «tjue, nei, femten» is one number."""
    said: list[Word] = []
    for word in words:
        earlier = [i for i, each in enumerate(said) if each.kind is WordKind.NUMBER][-1:]
        between = said[earlier[0] + 1 :] if earlier else []
        if not isinstance(word.value, int):
            said.append(word)
        elif len(between) <= LONGEST_REPAIR and any(each.is_a("repair") for each in between):
            noun = [each for each in between[:1] if each.is_a("counted")]
            said[earlier[0] :] = [word, *noun]
        else:
            said.append(word)
    return said


def _first_fit(rule: Rule, whole: Clause) -> tuple[Value, set[int]] | None:
    for value, cues in rule.cues:
        if places := find_any(cues, whole):
            if value != WordKind.NUMBER:
                return value, places
            numbers = (whole.at(i) for i in sorted(places) if whole.at(i).kind is WordKind.NUMBER)
            return [*numbers][-1].value, places
    return None


def _denials(whole: Clause) -> set[int]:
    refusing = find_any(_cues("denying") + _cues("switching_off"), whole)
    return {*whole.denials, *refusing} - find_any(_cues("not_denying"), whole)


def _without_what_is_set_aside(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Yield the half that is meant of «ikke til venstre, men til …», and then the whole."""
    for index, word in enumerate(words):
        before = [each.lemma for each in words[:index]]
        if word.lemma == "men" and "ikke" in before:
            denial = before.index("ikke")
            yield [*words[:denial], *words[index + 1 :]]
        is_set_off = before[-1:] in ([STOP.lemma], ["og"]) or (
            index >= SHORTEST_RULE
            and Clause(tuple(words)).at(index + 1).lemma in ("til", "det", "den")
        )
        is_contrast = word.lemma == "ikke" and is_set_off
        if is_contrast or (word.lemma == "istedenfor" and index):
            yield words[:index]
    yield words


def _without_a_reason(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Yield the sentence without its reason: «sju er for mange, del ut fem»."""
    for index, word in enumerate(words[:-1]):
        if word == STOP or word.lemma in ("fordi", "så"):
            before, after = words[:index], words[index + (word == STOP) :]
            for reason, rest in ((before, after), (after, before)):
                if find_any(_cues("reason"), Clause(tuple(reason))):
                    yield rest


def _is_question(whole: Clause, *, is_marked: bool) -> bool:
    def fits(name: str) -> bool:
        return bool(find_any(_cues(name), whole))

    if fits("proposal"):
        return False
    has_condition = whole.has("condition") or "når" in whole.labels
    is_inverted = fits("verb_first") and (has_condition or not _is_inverted_twice(whole))
    return is_marked or is_inverted or fits("asking")


def _is_inverted_twice(whole: Clause) -> bool:
    """Return whether the first half is a condition: «får man napp, spør man igjen»."""
    return bool(find_any(_cues("consequence"), Clause(whole.words[2:])))


@cache
def _rules() -> list[Rule]:
    files = {f"parser/{FILE}": DATA}
    files |= {game_file(game, FILE): own for game, own in of_each_game(FILE).items()}
    return [_rule(file, key, files[file]) for file in files for key in files[file]["rules"]]


def _rule(file: str, key: str, source: dict[str, Any]) -> Rule:
    rule = source["rules"][key]
    check(f"{file}: rules", SetUp.intent, {key: None})
    check(f"{file}: {key}", ExplainRules.intent, rule.get("asked", {}))
    groups = DATA["groups"] | source.get("groups", {})

    def parsed(texts: Sequence[str]) -> tuple[Cue, ...]:
        return parse_cues([_spelt_out(text, groups) for text in texts])

    cues = [(value, parsed(texts)) for block in rule["values"] for value, texts in block.items()]
    about = parsed(rule.get("about", ()))
    return Rule(key, cues, about, rule.get("denied", {}), rule.get("asked", {}))


@cache
def _cues(name: str) -> tuple[Cue, ...]:
    return parse_cues([_spelt_out(text, DATA["groups"]) for text in DATA[name]])


def _spelt_out(cue: str, groups: dict[str, str]) -> str:
    """Replace each @group in a cue by its alternatives."""

    def runs(run: str) -> Iterator[str]:
        start = "^" * run.startswith("^")
        labels = run.removeprefix("^").split("_")
        choices = (groups[each[1:]].split() if each[0] == "@" else [each] for each in labels)
        return (start + "_".join(chosen) for chosen in product(*choices))

    def term(text: str) -> str:
        bare = text.removeprefix("!").removesuffix("?")
        return text.replace(bare, "|".join(each for run in bare.split("|") for each in runs(run)))

    return " ".join(map(term, cue.split()))
