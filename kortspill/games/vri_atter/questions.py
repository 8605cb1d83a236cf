"""Asking for the rest of a move: which card, and which suit after an eight."""

from dataclasses import dataclass

from kortspill.dialogue.questions.kinds import EitherOr
from kortspill.dialogue.questions.meanings import Meaning
from kortspill.engine.cards import Suit
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class WhichCard(EitherOr):
    """«Hjerter» completes «femmeren». A whole other card is a move of its own."""

    def meaning_of(self, answer: Reading) -> Meaning | None:
        if self.partial and answer.rank and answer.suit and answer.rank != self.favourite.rank:
            return answer.but(calls=answer.get("calls") or self.partial.get("calls"))
        return super().meaning_of(answer)


@dataclass(frozen=True)
class WhichSuit(WhichCard):
    """A suit alone is now the one to follow, and not a card to play."""

    @property
    def answers(self) -> list[Phrase]:
        return [*(Phrase("eights_say_suit", {"suit": suit}) for suit in Suit), *super().answers]

    def meaning_of(self, answer: Reading) -> Meaning | None:
        if answer.intent is Intent.PLAY and answer.suit and not answer.rank:
            answer = answer.but(suit=None, turn_to=answer.turn_to or answer.suit)
        elif self.partial and answer.rank and answer.rank != self.partial.rank:
            return answer.but(calls=answer.get("calls") or self.partial.get("calls"))
        elif self.partial and answer.intent is Intent.CALL:
            return self.partial.but(calls=1)
        return super().meaning_of(answer)
