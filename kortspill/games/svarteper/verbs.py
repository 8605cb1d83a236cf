"""What players say to move in Svarteper, and what they report to a referee."""

from enum import auto

from kortspill.commands.base import GameTopic, Trait, Verb, slot


class PullCard(Verb, intent="draw", traits=Trait.COSTLY | Trait.CARD_TALK | Trait.EVERY_TURN):
    """«Den tredje», «den i midten», or «trekk» for any."""

    #: Counted from 1, or back from -1.
    position: int | None = slot()
    in_the_middle: bool | None = slot()

    def position_among(self, cards: int) -> int | None:
        """Return the place that is meant, counted from 1, or None for any."""
        if self.in_the_middle:
            return (cards + 1) // 2
        if self.position is not None and self.position < 0:
            return cards + 1 + self.position
        return self.position


class MaidTopic(GameTopic):
    # Of questions.
    ODD_CARD = auto()
    PAIRS = auto()
    # Of reports, and some of questions too.
    HOLDER = auto()
    SAFE = auto()
    LOST = auto()
