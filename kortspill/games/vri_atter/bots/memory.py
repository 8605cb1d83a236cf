"""Card counting for Vri åtter: what public events show of the others' hands.

Whoever draws is taken to hold nothing that fits. That is a guess, since drawing is always allowed.
"""

from collections.abc import Sequence
from math import prod

from kortspill.engine.cards import Card, Rank, Suit, full_deck
from kortspill.engine.contract import SeatView
from kortspill.engine.events import Event, Seat
from kortspill.games.vri_atter.moves import (
    Drew,
    ForgotToCall,
    LostTurn,
    Passed,
    Played,
    PlayedEight,
    Reshuffled,
    TurnedUp,
)
from kortspill.games.vri_atter.rules import PRICE_OF_FORGETTING, WILD, EightsBoard

CardSet = frozenset[Card]
DECK: CardSet = frozenset(full_deck())
EIGHTS: CardSet = frozenset(Card(WILD, suit) for suit in Suit)
#: The cards that may follow each suit and rank.
FITTING = {
    (suit, rank): frozenset(c for c in DECK if c.suit == suit or c.rank in (rank, WILD))
    for suit in Suit
    for rank in Rank
}


class Memory:
    def __init__(self, view: SeatView[EightsBoard], events: Sequence[Event]) -> None:
        board = view.board
        self._rules = board.rules
        self.unseen = DECK.difference(view.hand, board.pile)
        #: For each card in each hand, the cards that it may be.
        self._maybe = {seat: [DECK] * board.rules.hand for seat in board.others(view.seat)}
        #: The suit that lay when each last drew or passed, unless that was by choice.
        self.stuck_on: dict[Seat, Suit] = {}
        self._follow(events)

    def chance_of_being_stuck(self, seat: Seat, suit: Suit, rank: Rank) -> float:
        """Return the chance that a player has no card that may be played on these."""
        cards = self._playable(seat, suit, rank)
        options = (maybe & self.unseen or self.unseen for maybe in self._maybe[seat])
        return prod(1 - len(each & cards) / len(each) for each in options)

    def _playable(self, seat: Seat, suit: Suit, rank: Rank) -> CardSet:
        is_barred = self._rules.last_eight == "not" and len(self._maybe[seat]) == 1
        return FITTING[suit, rank] - EIGHTS if is_barred else FITTING[suit, rank]

    def _follow(self, events: Sequence[Event]) -> None:
        pile: list[Card] = []
        drawable, suit = DECK, Suit.SPADES
        #: The draws still to come that are a penalty, and so tell nothing of a hand.
        owed = 0
        for event in events:
            match event:
                case TurnedUp(cards):
                    pile, suit = list(cards), cards[-1].suit
                case Reshuffled():
                    drawable, pile = frozenset(pile[:-1]), pile[-1:]
                case ForgotToCall():
                    owed = PRICE_OF_FORGETTING
                case LostTurn(_, count):
                    owed = count
                case Played(player):
                    turn_to = event.turn_to if isinstance(event, PlayedEight) else None
                    pile, suit, owed = [*pile, event.card], turn_to or event.suit, 0
                    self._note_play(player, event.card)
                case Drew(player) if owed:
                    owed -= 1
                    if player in self._maybe:
                        self._maybe[player].append(drawable)
                case Drew(player) | Passed(player) if player in self._maybe:
                    fitting = self._playable(player, suit, pile[-1].rank)
                    hand = [maybe - fitting for maybe in self._maybe[player]]
                    self._maybe[player] = hand + [drawable] * isinstance(event, Drew)
                    self.stuck_on[player] = suit

    def _note_play(self, player: Seat, card: Card) -> None:
        """Remove from the hand the most constrained unknown card that this can have been."""
        if (hand := self._maybe.get(player)) is None:
            return
        if able := [maybe for maybe in hand if card in maybe]:
            hand.remove(min(able, key=len))
        else:
            # They had drawn by choice, so nothing is known.
            self._maybe[player] = [DECK] * (len(hand) - 1)
            self.stuck_on.pop(player, None)
        self._maybe[player] = [maybe - {card} for maybe in self._maybe[player]]
