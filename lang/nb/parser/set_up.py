"""Reading who plays, by which house rules, and what they are also called."""

from collections.abc import Sequence
from functools import cache

from kortspill.intents import BEGINS, SPEAKER, YOUNGEST, Intent, Reading, Situation, Value
from kortspill.lang.nb.parser.cues import Cue, blocks_of, find_any, parse_cues, strays
from kortspill.lang.nb.parser.house_rules import Described, read_house_rules
from kortspill.lang.nb.parser.text.sentence import QUESTION_MARK, STOP, split_clauses
from kortspill.lang.nb.parser.text.words import CUES, EDGE, Clause, Word, WordKind
from kortspill.lang.nb.resources import first_names
from kortspill.lang.nb.templates import circumstance


def read_set_up(words: Sequence[Word], situation: Situation) -> Reading | None:
    if described := read_described(words, situation):
        return described
    clauses = split_clauses(_gather_people(words))
    if len(clauses) == 1 and (nickname := _read_nickname(clauses[0], situation)):
        return nickname
    values: dict[str, Value] = {}
    for clause in clauses:
        values |= _read_clause(clause, situation)
    _drop_people_named_for_a_part(values)
    # «Mamma!» is a call, not a list of players.
    if not values or (len(words) <= 2 and "people" in values):
        return None
    # «Kari, …» opens many a sentence; a list of players has nothing foreign beside it.
    others = [clause for clause in clauses if not clause.of_kind(WordKind.PEOPLE, WordKind.GAME)]
    if "people" in values and any(
        strays(clause) for clause in others if not _read_clause(clause, situation)
    ):
        return None
    return _reading_of(values, clauses)


def read_described(words: Sequence[Word], situation: Situation) -> Reading | None:
    """A house rule in people's own words, with whatever else is set up beside it."""
    for described in read_house_rules(words):
        values, leftover = _beside(described, situation)
        if described.explains(leftover):
            return described.question or _reading_of(values, [Clause(tuple(leftover))])
    return None


def read_sole_name(words: Sequence[Word]) -> Value | None:
    """«Det må vel være Åse», or «meg»."""
    clause = Clause(tuple(word for word in words if word not in (STOP, QUESTION_MARK)))
    names = {word.value for word in clause.of_kind(WordKind.NAME)}
    if clause.denials or strays(clause) or clause.has("question") or len(names) > 1:
        return None
    is_speaker = find_any(parse_cues(CUES["oneself"]), clause)
    return names.pop() if names else SPEAKER if is_speaker else None


def _beside(described: Described, situation: Situation) -> tuple[dict[str, Value], list[Word]]:
    values: dict[str, Value] = {}
    leftover: list[Word] = []
    for clause in split_clauses(_gather_people(described.words)):
        found, covered = _find_values(clause, situation)
        values |= found
        leftover += [word for index, word in enumerate(clause.words) if index not in covered]
        leftover += clause.of_kind(WordKind.GAME)
    _drop_people_named_for_a_part(values)
    if BEGINS in values and "first" in described.values:
        del values[BEGINS]
    return values | described.values, leftover


def _drop_people_named_for_a_part(values: dict[str, Value]) -> None:
    if values.get("people") in (values.get("team"), values.get("joining")):
        values.pop("people", None)


def _with_the_wish(values: dict[str, Value]) -> dict[str, Value]:
    """Those who wish to play join the people who were named, or else are `people` with `wish`."""
    rest = {key: value for key, value in values.items() if key != "wishing"}
    if not isinstance(wishing := values.get("wishing"), tuple):
        return rest
    if "people" not in values:
        return rest | {"people": wishing, "wish": 1}
    joining = values.get("joining")
    return rest | {"joining": wishing + (joining if isinstance(joining, tuple) else ())}


def _reading_of(values: dict[str, Value], clauses: Sequence[Clause]) -> Reading:
    values = _with_the_wish(values)
    games = [word.value for clause in clauses for word in clause.of_kind(WordKind.GAME)]
    if games:
        return Reading.of(Intent.NEW_GAME, game=games[-1], **values)
    is_for_someone = BEGINS in values or "wish" in values
    is_anew = is_for_someone and any(find_any(parse_cues(CUES["anew"]), c) for c in clauses)
    is_new_game = is_anew or set(values) == {"solo"}
    return Reading.of(Intent.NEW_GAME if is_new_game else Intent.SET_UP, **values)


def _read_clause(clause: Clause, situation: Situation) -> dict[str, Value]:
    values, covered = _find_values(clause, situation)
    unexplained = [i for i in strays(clause, covered) if not clause.words[i].is_a("starting")]
    is_question = clause.has("question") or clause.words[0].lemma == "er"
    return {} if unexplained or is_question or set(clause.denials) - covered else values


def _find_values(clause: Clause, situation: Situation) -> tuple[dict[str, Value], set[int]]:
    """With the indexes of the words that they account for."""
    values: dict[str, Value] = {}
    covered = {index for index, word in enumerate(clause.words) if word.kind is WordKind.GAME}
    blocks = blocks_of("set_up", circumstance(situation))
    matches = [(find_any(block.cues, clause), block) for block in blocks]
    # The fullest first, so that «uten ekte kort» is not «ekte kort».
    for found, block in sorted(matches, key=lambda match: -len(match[0])):
        if found:
            covered |= found
            said = {clause.words[index].kind: clause.words[index].value for index in sorted(found)}
            for key, value in block.values.items():
                values.setdefault(key, said[WordKind(value)] if value in list(WordKind) else value)
    if find_any(parse_cues(CUES["nobody_else"]), clause):
        values.pop("wishing", None)
    if values.get("people") in (values.get(BEGINS), values.get(YOUNGEST), values.get("wishing")):
        values.pop("people", None)
    return values, covered


def _read_nickname(clause: Clause, situation: Situation) -> Reading | None:
    covered = find_any(_nickname_cues(), clause)
    groups = [word.value for word in clause.of_kind(WordKind.PEOPLE)]
    names = [name for group in groups if isinstance(group, tuple) for name in group]
    spelt = {name.casefold(): name for name in situation.names}
    names = [spelt.get(name.casefold(), name) for name in names]
    seated = [name for name in names if name in situation.names]
    if not covered or strays(clause, covered) or (len(names), len(seated)) != (2, 1):
        return None
    names.remove(seated[0])
    return Reading.of(Intent.NICKNAME, player=seated[0], nickname=names[0])


def _gather_people(words: Sequence[Word]) -> list[Word]:
    """Replace each list of names, such as «Kari, Ole Martin og Åse», by one PEOPLE word."""
    gathered: list[Word] = []
    index = 0
    while index < len(words):
        before = gathered[-1] if gathered else EDGE
        end = _end_of_list(words, index, before)
        if end == index:
            gathered.append(words[index])
            index += 1
        else:
            is_one_person = any(word.is_a("self") for word in gathered[-3:])
            names = _names_in(words[index:end], is_one_person=is_one_person)
            gathered.append(Word("", WordKind.PEOPLE, names))
            index = end
    return gathered


def _end_of_list(words: Sequence[Word], start: int, before: Word) -> int:
    """Unknown words count as names in the company of one that surely is."""
    end, is_sure = start, before.lemma in CUES["name_follows"].split()
    for index in range(start, len(words)):
        word = words[index]
        verb = Clause(tuple(words)).at(index + 2).lemma
        is_a_wish = before.lemma == "er" and verb in ("vil", "har")
        if word == STOP and (verb in ("begynn", "start") or is_a_wish):
            break  # «Vi er Kari og Åse, Åse begynner»
        if _is_surely_a_name(word, words[index - 1] if index else EDGE):
            end, is_sure = index + 1, True
        elif word.kind is WordKind.FOREIGN or word.guessed:
            is_beside_a_name = any(
                each.kind in (WordKind.NAME, WordKind.STRANGER)
                for each in words[max(index - 1, start) : index + 2]
            )
            if is_beside_a_name:
                break
            end = index + 1
        elif index == start or not _joins_names(word):
            break
    return end if is_sure else start


def _joins_names(word: Word) -> bool:
    return word == STOP or word.is_a("joins_names")


def _is_surely_a_name(word: Word, before: Word) -> bool:
    """Also «vi er Kari og Pause», so that the table can ask for another name."""
    if word.kind in (WordKind.NAME, WordKind.STRANGER):
        return True
    if word.kind is WordKind.GAME or not word.text.istitle() or before == EDGE:
        return False
    is_a_word = word.kind is not WordKind.FOREIGN and not word.guessed
    return not is_a_word or word.text.lower() in first_names() or before.is_a("name_may_follow")


def _names_in(words: Sequence[Word], *, is_one_person: bool) -> tuple[str, ...]:
    """Names side by side are one double name, unless the list is unpunctuated, as speech is."""
    is_punctuated = STOP in words or any(word.text.istitle() for word in words)
    names: list[str] = []
    previous = STOP
    for word in words:
        if not _joins_names(word):
            name = word.text if word.text[0].isupper() else word.text.title()
            if word.kind is WordKind.NAME and name.casefold() == f"{word.value}s".casefold():
                name = str(word.value)  # «Åses tur»
            follows_name = not _joins_names(previous)
            if follows_name and (is_punctuated or is_one_person):
                names[-1] += f" {name}"
            else:
                names.append(name)
        previous = word
    return tuple(names)


@cache
def _nickname_cues() -> tuple[Cue, ...]:
    return parse_cues(CUES["nickname"])
