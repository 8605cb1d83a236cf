"""Asking for the rest of a move: which card, and which suit after an eight."""

from dataclasses import dataclass, replace

from kortspill.commands.base import Command
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.kinds import EitherOr, Reaction
from kortspill.engine.cards import Suit
from kortspill.games.vri_atter.verbs import CallLastCard, PlayCard
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class WhichCard(EitherOr):
    """A question for a card: «hjerter» completes «femmeren». Another whole card is a new move."""

    favourite: PlayCard
    partial: PlayCard

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, PlayCard) and answer.suit and self._names_another_rank(answer):
            return replace(answer, calls=answer.calls or self.partial.calls)
        return super().reaction_to(answer)

    def _names_another_rank(self, answer: PlayCard) -> bool:
        return answer.rank not in (None, self.favourite.rank)


@dataclass(frozen=True)
class WhichSuit(WhichCard):
    """A question for the suit after an eight. A suit alone is then not a card to play."""

    @property
    def answers(self) -> list[Offer]:
        suits = (
            Offer(PlayCard(suit=each), Phrase("eights_say_suit", {"suit": each})) for each in Suit
        )
        return [*suits, *super().answers]

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, CallLastCard):
            return replace(self.partial, calls=True)
        if isinstance(answer, PlayCard) and self._names_another_rank(answer):
            return replace(answer, calls=answer.calls or self.partial.calls)
        if isinstance(answer, PlayCard) and answer.suit and not answer.rank:
            answer = replace(answer, suit=None, turn_to=answer.turn_to or answer.suit)
        return super().reaction_to(answer)
