"""The tagged utterances, whose notation phrases/tagged/README.md explains."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from kortspill.binding import COMMON, kind_of
from kortspill.commands import common
from kortspill.commands.base import Trait
from kortspill.commands.query import Enquiry
from kortspill.lang.nb.parser.tagger.acts import MOVE
from kortspill.lang.nb.parser.tagger.network import NO_ROLE, WEIGHTS
from kortspill.lang.nb.parser.tagger.questions import TOPICS
from kortspill.models.learn import stamps
from kortspill.models.learn.phrases import NAMES, PHRASES, labelled_phrases
from kortspill.registry import SCORE_SHEET
from kortspill.utterance import Situation

TAGGED = PHRASES / "tagged"
SEATED = ("Kari", "Petter", "Åse", "Bjørn", "Nora", "Ola", "mamma", "bestemor")
_SPAN = re.compile(r"\[([^\[\]]+):(\w+)\]")


def _questions(*kinds: type[Enquiry], also: str = "") -> tuple[str, ...]:
    topics = " ".join([*(TOPICS[kind] for kind in kinds), also]).split()
    return (f"(ask|whether) ({'|'.join(topics)})( .*)?",)


_CARDS = "cards_left most_cards fewest_cards stock last_move gone top suit trick.* who_has books.*"
#: Patterns for the acts that a labelled phrase may have. Any other intent is an act of its own.
ACTS_OF_INTENT = {
    "none": ("talk",),
    "new_game": ("game", "more", "wish"),
    "resume": ("resume", "more"),
    "remove_player": ("remove",),
    "hint": ("hint", "whether fits"),
    "define": ("define", "ask meaning"),
    "why": ("ask why",),
    "hand": _questions(common.Hand, also="cards_left"),
    "turn": _questions(common.WhoseTurn),
    "players": _questions(common.WhoPlays),
    "history": _questions(common.History, also="winner"),
    "score": _questions(common.Score, also="books"),
    "table": _questions(also=_CARDS),
    "rules": _questions(common.ExplainRules, also="if_.*"),
}


class Piece(NamedTuple):
    text: str
    #: None where it is not known.
    role: str | None


class Part(NamedTuple):
    """A segment. Its act is one that fits any of the patterns."""

    acts: tuple[str, ...]
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


@dataclass(frozen=True)
class Line:
    situation: Situation
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.parts)


def training_lines() -> list[Line]:
    tagged = [line for file in sorted(TAGGED.glob("*.txt")) for line in read(file)]
    phrases = labelled_phrases() + labelled_phrases("parser-only/*")
    return [*tagged, *map(_of_phrase, phrases)]


def is_learned() -> bool:
    return stamps.is_current(stamps.TAGGER / WEIGHTS, evidence())


def evidence() -> list[str]:
    """Return what the weights depend on, for their stamp."""
    return sorted(repr(line.parts) for line in training_lines())


def read(file: Path) -> Iterator[Line]:
    situation = Situation()
    for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
        if line.startswith("##"):
            game, *real = line.split()[1:]
            is_refereed = bool(real) or game == SCORE_SHEET
            situation = Situation(None if game == "none" else game, SEATED, real_cards=is_refereed)
        else:
            yield Line(situation, tuple(map(_part, line.split(" | "))))


def _part(segment: str) -> Part:
    act, _, words = segment.partition(": ")
    plain, *spans = _SPAN.split(words)
    pieces = [Piece(plain, NO_ROLE)]
    for text, role, after in zip(spans[::3], spans[1::3], spans[2::3], strict=True):
        pieces += [Piece(text, role), Piece(after, NO_ROLE)]
    return Part((act,), tuple(pieces))


def _of_phrase(phrase: dict[str, Any]) -> Line:
    kind = kind_of(phrase["intent"], phrase["game"])
    as_a_move = (MOVE,) if kind.has(Trait.NAMES_A_CARD) else (MOVE, common.Tell.intent)
    acts = ACTS_OF_INTENT.get(kind.intent, (kind.intent,) if kind.intent in COMMON else as_a_move)
    return Line(Situation(phrase["game"], NAMES), (Part(acts, (Piece(phrase["text"], None),)),))
