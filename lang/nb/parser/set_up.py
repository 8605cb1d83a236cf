"""Parsing a set-up: who plays, by which house rules, and what they are also called.

Unlike other commands, one sentence can set many slots, so every cue that fits counts.
"""

from collections.abc import Sequence

from kortspill.binding import bind
from kortspill.commands.base import Command, Value
from kortspill.commands.common import NewGame, Nickname, SetUp
from kortspill.lang.nb.parser.cue_files import CUES
from kortspill.lang.nb.parser.cues import blocks_of, find_any, find_named, strays
from kortspill.lang.nb.parser.house_rules import Described, described_rules
from kortspill.lang.nb.parser.text.normalisation import STOP, split_clauses
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.words import EDGE, Clause, Word, WordKind
from kortspill.lang.nb.resources import first_names
from kortspill.utterance import Situation

BEGINS = "begins"


def parse_set_up(sentence: Sentence) -> Command | None:
    if described := parse_described(sentence):
        return described
    words, situation = sentence.tokens, sentence.situation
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
    people = values.get("people")
    is_one_name = isinstance(people, tuple) and len(people) == len(clauses[0].words) == 1
    if is_one_name and Clause.joined(clauses[1:]).of_kind(WordKind.GAME):
        values["wish"] = values.pop("people")  # «Nora, agurk» takes nobody's seat.
    return _command_of(values, clauses)


def parse_described(sentence: Sentence) -> Command | None:
    """Parse a house rule in people's own words, with whatever else is set up beside it."""
    for described in described_rules(sentence.tokens):
        values, leftover = _beside(described, sentence.situation)
        if described.explains(leftover):
            return described.question or _command_of(values, [Clause(tuple(leftover))])
    return None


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


def _command_of(values: dict[str, Value], clauses: Sequence[Clause]) -> Command:
    if isinstance(wishing := values.pop("wish", None), tuple):
        # Those who wish to play join the people who were named, or else are the people.
        joining = values.get("joining")
        joining = wishing + (joining if isinstance(joining, tuple) else ())
        values |= {"joining": joining} if "people" in values else {"people": wishing, "wish": True}
    if games := Clause.joined(clauses).of_kind(WordKind.GAME):
        return bind(NewGame.intent, values | {"game": games[-1].value})
    is_for_someone = BEGINS in values or "wish" in values
    is_anew = is_for_someone and any(find_named("anew", clause) for clause in clauses)
    return bind((NewGame if is_anew or set(values) == {"solo"} else SetUp).intent, values)


def _read_clause(clause: Clause, situation: Situation) -> dict[str, Value]:
    values, covered = _find_values(clause, situation)
    unexplained = [i for i in strays(clause, covered) if not clause.words[i].is_a("starting")]
    is_question = clause.has("question") or clause.words[0].lemma == "er"
    return {} if unexplained or is_question or set(clause.denials) - covered else values


def _find_values(clause: Clause, situation: Situation) -> tuple[dict[str, Value], set[int]]:
    """Return the slots that the clause sets, and the indexes of the words that set them."""
    values: dict[str, Value] = {}
    covered = {index for index, word in enumerate(clause.words) if word.kind is WordKind.GAME}
    blocks = blocks_of(situation, "set_up")
    matches = [(find_any(block.cues, clause), block) for block in blocks]
    # The fullest first, so that «uten ekte kort» is not «ekte kort».
    for found, block in sorted(matches, key=lambda match: -len(match[0])):
        if found:
            covered |= found
            said = {clause.words[index].kind: clause.words[index].value for index in sorted(found)}
            for key, value in block.values.items():
                values.setdefault(key, said[WordKind(value)] if value in list(WordKind) else value)
    if find_named("nobody_else", clause):
        values.pop("wish", None)
    if values.get("people") in (values.get(BEGINS), values.get("youngest"), values.get("wish")):
        values.pop("people", None)
    return values, covered


def _read_nickname(clause: Clause, situation: Situation) -> Command | None:
    covered = find_named("nickname", clause)
    groups = [word.value for word in clause.of_kind(WordKind.PEOPLE)]
    names = [name for group in groups if isinstance(group, tuple) for name in group]
    spelt = {name.casefold(): name for name in situation.names}
    names = [spelt.get(name.casefold(), name) for name in names]
    seated = [name for name in names if name in situation.names]
    if not covered or strays(clause, covered) or (len(names), len(seated)) != (2, 1):
        return None
    names.remove(seated[0])
    return Nickname(player=seated[0], nickname=names[0])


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
    """Return where a list of names ends. Unknown words count beside one that surely is a name."""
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
    """Recognise a name, also in «vi er Kari og Pause», so that the table can ask for another."""
    if word.kind in (WordKind.NAME, WordKind.STRANGER):
        return True
    if word.kind is WordKind.GAME or not word.text.istitle() or before == EDGE:
        return False
    is_a_word = word.kind is not WordKind.FOREIGN and not word.guessed
    return not is_a_word or word.text.lower() in first_names() or before.is_a("name_may_follow")


def _names_in(words: Sequence[Word], *, is_one_person: bool) -> tuple[str, ...]:
    """Return the names. Two side by side are one, unless the list is unpunctuated like speech."""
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
