"""An utterance as the tagger finds it: segments, each with its likely acts and its spans."""

from dataclasses import dataclass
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
from kortspill.utterance import Situation

MENTIONS = {PERSON, WordKind.NUMBER, WordKind.CARD}


class Span(NamedTuple):
    role: str
    text: str


@dataclass(frozen=True)
class Segment:
    text: str
    #: The probability of each act.
    chances: dict[str, float]
    spans: tuple[Span, ...] = ()
    #: The probability that every word has the right role.
    certainty: float = 1.0
    #: The names, numbers and cards that are in no span, each with its kind for a role.
    loose: tuple[Span, ...] = ()

    @property
    def act(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)

    def said(self, *roles: str) -> list[str]:
        return [span.text for span in self.spans if span.role in roles]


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
    places: list[tuple[str, int, int]] = []
    loose, before = [], ""
    for index, (label, _) in enumerate(found.roles, found.start):
        token, role = tokens[index], label.removesuffix(CONTINUES)
        if role and role == before and role != label:
            places[-1] = (role, places[-1][1], token.end)
        elif role:
            places.append((role, token.start, token.end))
        else:
            loose += [Span(kind, token.text) for kind in MENTIONS & {*known[index].labels}]
        before = role
    end = tokens[found.end].start if found.end < len(tokens) else len(text)
    return Segment(
        text[tokens[found.start].start if found.start else 0 : end],
        found.acts,
        tuple(Span(role, text[start:end]) for role, start, end in places),
        prod(chance for _, chance in found.roles),
        tuple(loose),
    )
