"""Slot filling: the name, card, number, term or topic that goes with an intent.

`moves.py` fills the slots of a move that names a card, and `set_up.py` those of a set-up.
"""

import re
from dataclasses import replace

from kortspill.binding import bind, kind_of
from kortspill.commands import common
from kortspill.commands.base import Command, Value
from kortspill.commands.voices import AboutAVoice
from kortspill.engine.players import OLDEST
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.numerals import whole_number
from kortspill.lang.nb.parser.cue_files import CUES
from kortspill.lang.nb.parser.cues import find_named, slot_cues, strays
from kortspill.lang.nb.parser.text.lexicon import card_for_letter
from kortspill.lang.nb.parser.text.sentence import Sentence, count_at, value_of
from kortspill.lang.nb.parser.text.words import EDGE, Clause, WordKind
from kortspill.lang.nb.resources import first_names

SLOT_FOR = {WordKind.NAME: "player", WordKind.CARD: "rank", WordKind.SUIT: "suit"}
NONE = "ingen"


def mentioned_in(clause: Clause, sentence: Sentence, intent: str) -> dict[str, Value]:
    """Return the last player, card and suit of the clause, and the sentence's game and count."""
    kind = kind_of(intent, sentence.situation.game)
    values = {SLOT_FOR[word.kind]: word.value for word in clause.of_kind(*SLOT_FOR)}
    takes_a_stranger = issubclass(kind, common.ChildMode | AboutAVoice)
    if takes_a_stranger and (strangers := clause.of_kind(WordKind.STRANGER)):
        values.setdefault("player", strangers[-1].text.title())
    if games := sentence.mentions(value_of(WordKind.GAME)):
        values["game"] = games[-1].value
    if "count" in kind.slot_names() and (counts := sentence.mentions(count_at)):
        values["count"] = counts[-1].value
    return values


def fill_slots(command: Command, sentence: Sentence) -> Command | None:
    """Fill the slots from the whole sentence. Return None if it lacks what it is about."""
    whole, game = sentence.whole, sentence.situation.game
    fitting = [
        (slot, value)
        for slot, value, cues in slot_cues(command.intent, game)
        if any(cue.find(whole) is not None for cue in cues)
    ]
    command = command.updated_by(bind(command.intent, dict(reversed(fitting)), game))
    match command:
        case common.RemovePlayer() | common.Rename() if whole.at(0).is_a("negation"):
            return None
        case common.Upset() if is_glad(whole):
            return None
        case common.About() if find_named("asking_for_a_card", whole):
            return None
        case common.NewGame(game=None):
            hinted = (CUES["hints"].get(word.lemma) for word in whole.words)
            return replace(command, game=next(filter(None, hinted), None))
        case common.Define():
            return replace(command, term=term) if (term := _term(whole, command.term)) else None
        case common.RemovePlayer() if names := whole.of_kind(WordKind.NAME):
            return replace(command, player=str(names[-1 if whole.has("correction") else 0].value))
        case common.RemovePlayer():
            return None
        case common.Rename():
            return _with_both_names(command, whole)
        case common.Age():
            return _with_years(command, sentence)
        case common.ExplainRules(topic="what_if"):
            first = whole.of_kind(WordKind.CARD)[0]
            return command.updated_by(bind(command.intent, {"rank": first.value}))
    return command


def short_answer(sentence: Sentence) -> Command | None:
    """Parse a name or number alone as an answer to the referee, or after «nei» as a correction."""
    slots = {WordKind.NAME: "player", WordKind.CARD: "rank", WordKind.NUMBER: "count"}
    whole = sentence.whole
    is_short = all(
        w.kind in slots or w.is_a("short_answer") or w.lemma == NONE for w in whole.words
    )
    if not is_short or any(clause.is_question for clause in sentence.clauses):
        return None
    said = sentence.mentions(lambda clause, at: clause.at(at).value or count_at(clause, at))
    values = {slots.get(mention.word.kind, "count"): mention.value for mention in said}
    if NONE in whole.labels:
        values = {} if values else {"count": 0}  # «Ingen damer» is an answer in the game.
    if not (values and whole.at(0).is_a("correction")):
        return bind(common.Tell.intent, values) if set(values) in ({"player"}, {"count"}) else None
    if "rank" in values and values.get("count") == 1:
        del values["count"]
    plural = any(card.plural for card in whole.of_kind(WordKind.CARD))
    return bind(common.Tell.intent, values | {"corrects": True, "plural": plural})


def only_name(whole: Clause) -> str | None:
    """Return the one player in «det må vel være Åse», or `SPEAKER` for «meg»."""
    names = {str(word.value) for word in whole.of_kind(WordKind.NAME)}
    if whole.denials or strays(whole) or whole.has("question") or len(names) > 1:
        return None
    return names.pop() if names else common.SPEAKER if find_named("oneself", whole) else None


def is_glad(clause: Clause) -> bool:
    said = find_named("gladness", clause)
    return bool(said) and not (clause.denials or strays(clause, said))


def _term(whole: Clause, cued: str | None) -> str | None:
    """Return the word to explain: of several, the one that is most rarely said in passing."""
    if cards := [card for card in whole.of_kind(WordKind.CARD) if not card.guessed]:
        return str(cards[-1 if whole.has("correction") else 0].value)
    if suits := whole.of_kind(WordKind.SUIT):
        return str(WORDS["suits"][suits[0].value])
    letters = (card_for_letter(word.text.lower()) for word in whole.words if word.lemma != "er")
    card = next(iter(whole.of_kind(WordKind.CARD)), None) or next(filter(None, letters), None)
    return cued or (str(card.value) if card else None)


def _with_years(command: common.Age, sentence: Sentence) -> Command | None:
    ages = sentence.mentions(_age_at)
    # A newcomer's name is not to be corrected into that of someone at the table.
    names = [
        word.text.title()
        if word.text.lower() in first_names() and (word.guessed or not word.value)
        else str(word.value)
        for word in sentence.whole.of_kind(WordKind.NAME, WordKind.STRANGER)
    ]
    if not ages or not (names or sentence.whole.has("self")):
        return None
    age = ages[-1] if sentence.repairs(ages[0], ages[-1]) else ages[0]
    return replace(command, player=next(iter(names), None), years=int(str(age.value)))


def _age_at(clause: Clause, index: int) -> int | None:
    word = clause.words[index]
    compound = re.fullmatch(CUES["so_many_years_old"], word.lemma)
    is_article = word.kind is not WordKind.NUMBER and clause.at(index + 1).lemma != "år"
    years = whole_number(compound[1]) if compound else not is_article and count_at(clause, index)
    return years if isinstance(years, int) and 0 < years <= OLDEST else None


def _with_both_names(command: common.Rename, whole: Clause) -> Command | None:
    """Find the old name and the new, which may be any word: «Bjørn heter Bjørnar»."""
    words = whole.words
    seated = sorted(whole.of_kind(WordKind.NAME), key=lambda word: word.guessed)
    is_only_the_new = len(seated) == 1 and seated[0].guessed and whole.has("third_person")
    old = seated[0] if seated and not is_only_the_new else EDGE
    others = [index for index, word in enumerate(words) if word.text.lower() != old.text.lower()]
    scores = {index: _name_score(whole, index) for index in others}
    best = max(reversed(others), key=scores.__getitem__, default=None)
    if best is None or scores[best] < 2 or not (seated or whole.has("third_person")):
        return None

    def belongs(index: int) -> bool:
        word = whole.at(index)
        is_name = word.kind is WordKind.NAME or word.text.lower() in first_names()
        return index == best or (is_name and word is not old and not word.is_a("neutral"))

    name = " ".join(words[index].text for index in (best - 1, best, best + 1) if belongs(index))
    name = name if name[0].isupper() else name.title()
    return replace(command, player=str(old.value) or None, name=name, doubtful=bool(whole.denials))


def _name_score(whole: Clause, index: int) -> int:
    """Score how much a word looks like the new name."""
    word = whole.words[index]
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
