"""An utterance as the tagger finds it: segments, each with its likely acts and its spans."""

from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.tagger.network import CONTINUES, Prediction, predict
from kortspill.lang.nb.parser.tagger.tokens import (
    PERSON,
    Features,
    Token,
    context,
    features,
    tokenise,
)
from kortspill.lang.nb.parser.text.words import WordKind
from kortspill.lang.nb.resources import read_yaml
from kortspill.utterance import Situation

#: The name that follows one of these is the same person: «onkel Terje».
TITLES = read_yaml("parser/tagger/spans.yaml")["titles"]
MENTIONS = {PERSON, WordKind.NUMBER, WordKind.CARD}


class Span(NamedTuple):
    role: str
    text: str
    #: The probability of that role, for the least likely of its words.
    chance: float = 1.0


@dataclass(frozen=True)
class Segment:
    text: str
    #: The probability of each act.
    chances: dict[str, float]
    spans: tuple[Span, ...] = ()
    #: The names, numbers and cards that are in no span, each with its kind for a role.
    loose: tuple[Span, ...] = ()

    @property
    def act(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def certainty(self) -> float:
        """The probability that every span and mention has the right role."""
        return prod(span.chance for span in (*self.spans, *self.loose))

    def said(self, *roles: str) -> list[str]:
        return [span.text for span in self.spans if span.role in roles]

    @property
    def people(self) -> list[str]:
        """Who an act about somebody is about: a lone name is theirs, even if it got no role."""
        loose = [span.text for span in self.loose if span.role == PERSON]
        return self.said("who") or (loose if len(loose) == 1 else [])

    def __add__(self, other: "Segment") -> "Segment":
        spans, loose = self.spans + other.spans, self.loose + other.loose
        likelier = max(self, other, key=lambda each: each.chances[each.act])
        return Segment(self.text + other.text, likelier.chances, spans, loose)

    def read_as(self, act: str) -> "Segment":
        return replace(self, chances={act: self.chances[self.act]})

    def without_its_weakest_span(self) -> "Segment":
        weakest = min(self.spans, key=lambda span: span.chance)
        spans = tuple(span for span in self.spans if span is not weakest)
        return replace(self, spans=spans, loose=(*self.loose, weakest._replace(chance=0)))


def segments_of(text: str, situation: Situation) -> tuple[Segment, ...]:
    """Tag the text.

    >>> [(s.act, s.said("n")) for s in segments_of("til tjue, og ess er lavt", Situation("agurk"))]
    [('rule limit', ['tjue']), ('rule ace=low', [])]
    """
    tokens = tokenise(text)
    if not 0 < sum(token.text[0].isalnum() for token in tokens) <= thresholds.MOST_WORDS:
        return ()
    known = features(tokens, situation)
    return tuple(_segment(text, tokens, known, each) for each in predict(known, context(situation)))


def _segment(text: str, tokens: list[Token], known: list[Features], found: Prediction) -> Segment:
    spans: list[Span] = []
    loose: list[Span] = []
    before, start = "", 0
    for index, (label, chance) in enumerate(found.roles, found.start):
        token, role = tokens[index], label.removesuffix(CONTINUES)
        if role and role == before and (role != label or spans[-1].text.lower() in TITLES):
            spans[-1] = Span(role, text[start : token.end], min(spans[-1].chance, chance))
        elif role:
            spans.append(Span(role, token.text, chance))
            start = token.start
        else:
            loose += [Span(kind, token.text, chance) for kind in MENTIONS & {*known[index].labels}]
        before = role
    end = tokens[found.end].start if found.end < len(tokens) else len(text)
    words = text[tokens[found.start].start if found.start else 0 : end]
    return Segment(words, found.acts, tuple(spans), tuple(loose))
