"""Recognising a question about a game that the table does not have: «kan du spille Spardame?»"""

import re
from collections.abc import Iterable
from functools import cache

from kortspill.commands.common import Help
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.resources import read_yaml
from kortspill.lang.nb.templates import bare_words
from kortspill.utterance import Situation

UNKNOWN_GAME = Help(topic=Help.Topic.ONLY_CARD_GAMES)
#: Stands for the game in the cues.
PLACEHOLDER = "ukjentspill"


def asks_for_another_game(text: str, situation: Situation) -> bool:
    """Recognise such a question. This goes before the templates, to which «syver» is a card."""
    said = _one_or_more().search(text)
    if not said or bare_words(said[0]) in map(bare_words, situation.names):
        return False
    for kind in read_yaml("parser/other_games.yaml").values():
        if not (name := re.search(_pattern(kind["names"]), said[0], re.IGNORECASE)):
            continue
        is_a_title = said.start() > 0 and name[0].istitle() and " " not in name[0]
        can_be_a_move = situation.game and not is_a_title
        cues = kind["cues"] + ([] if can_be_a_move else kind.get("unless_a_move", []))
        if _fits(cues, text[: said.start()] + PLACEHOLDER + text[said.end() :], situation):
            return True
    return False


def _pattern(names: Iterable[str]) -> str:
    return rf"\b(?:{'|'.join(names)})\b".replace(" ", "[ -]?")


@cache
def _one_or_more() -> re.Pattern[str]:
    """Return a pattern for one or more games: «Idiot, Gris eller Spardame»."""
    kinds = read_yaml("parser/other_games.yaml").values()
    name = _pattern(name for kind in kinds for name in kind["names"])
    return re.compile(rf"{name}(?:(?:,| {WORDS['and']}| {WORDS['or']}) {name})*", re.IGNORECASE)


def _fits(cues: list[str], text: str, situation: Situation) -> bool:
    """Return whether its clause or the whole line fits, and no card or known game follows."""
    # The vocabulary is slow to load, and most games never come here.
    from kortspill.lang.nb.parser.cues import Block, best_match, parse_cues
    from kortspill.lang.nb.parser.text.normalisation import normalise
    from kortspill.lang.nb.parser.text.words import WordKind

    sentence, blocks = normalise(text, situation), [Block(parse_cues(cues))]
    for clause in reversed(sentence.clauses):
        if PLACEHOLDER in clause.labels:
            return any(best_match(each, blocks) for each in (clause, sentence.whole))
        if clause.of_kind(WordKind.CARD, WordKind.PICK, WordKind.GAME):
            break
    return False
