"""Finding the card that a child means by its looks, in their own hand, and moving with it."""

from dataclasses import dataclass
from typing import Any

from kortspill.commands.base import Trait, Verb
from kortspill.commands.child import Describe
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.questions.asking import ask_again, asking
from kortspill.dialogue.questions.kinds import EitherOr, Missing
from kortspill.engine.cards import Cards, ranks_in
from kortspill.engine.events import Seat
from kortspill.lang.nb.looks import described

#: As many as a child is offered at any other time.
CHOICES = 2


@dataclass(frozen=True)
class WhichOfThem(EitherOr):
    #: All that fitted, which the next description narrows down.
    cards: Cards = ()


class Finder:
    """One seat's search. The room hears the same whether several cards fit, or none."""

    def __init__(self, dealer: Dealer[Any], seat: Seat) -> None:
        self.dealer, self.turn, self.seat = dealer, dealer.turn, seat

    def move_with(self, said: Describe) -> None:
        turn, question = self.turn, self.turn.question
        begun = question.partial if isinstance(question, EitherOr | Missing) else None
        if isinstance(question, EitherOr) and begun and begun.names_a_card:
            self._complete(question, said)
            return
        if question:
            turn.session.questions.remove(question)
        legal = (offer.command for offer in self.dealer.moves(self.seat))
        kind = next((type(each) for each in legal if each.has(Trait.NAMES_A_CARD)), None)
        if kind is None or not issubclass(kind, Verb):
            self._turn_away()
            self.dealer.tell_forced(self.seat)
            return
        # «Petter, har du …» may have come first.
        blank = (begun if isinstance(begun, kind) else kind()).updated_by(kind(player=said.player))
        narrowed = self._fitting(said, question.cards if isinstance(question, WhichOfThem) else ())
        if cards := narrowed or self._fitting(said, self.dealer.playable(self.seat)):
            self._choose(blank, cards)
            return
        self._turn_away()
        if held := self._fitting(said, self.dealer.hand_of(self.seat)):
            self.dealer.make_move(blank.with_card(held[0]), may_retry=False)  # It says why not.
        else:
            turn.tell(self.seat, "no_such_look")

    def _choose(self, blank: Verb, cards: Cards) -> None:
        # Where suits do not matter, two kings are one move.
        distinct = list({str(blank.with_card(card).slots): card for card in cards}.values())
        if len(distinct) == 1:
            self.dealer.make_move(blank.with_card(distinct[0]))
            return
        offered = distinct[-CHOICES:]
        options = tuple(map(blank.with_card, offered))
        question = WhichOfThem(options, options[-1], blank, is_help=True, cards=cards)
        ranks = ranks_in(offered)
        self._confide()
        if len(distinct) > CHOICES:
            self.turn.tell(self.seat, "several_look_so")
        with asking(self.turn, question, self.seat):
            key = "which_rank_of" if len(ranks) == CHOICES else "which_card_of"
            self.turn.tell(self.seat, key, ranks=ranks, cards=offered)

    def _complete(self, question: EitherOr, said: Describe) -> None:
        """The card has been named, so the looks can only choose the rest, such as a suit."""
        cards = ((each, self.dealer.cards_for(self.seat, each)) for each in question.options)
        meant = [option for option, each in cards if self._fitting(said, each)]
        if len(meant) == 1:
            self.dealer.make_move(meant[0])
        else:
            ask_again(self.turn)

    def _fitting(self, said: Describe, among: Cards) -> Cards:
        return described(said, among, self.turn.deck)

    def _turn_away(self) -> None:
        """A child who gets nowhere is helped next, and the room hears of it then."""
        if not self.turn.seats.profile(self.seat).needs_guidance:
            self._confide()

    def _confide(self) -> None:
        turn = self.turn
        if turn.sender is None and turn.seats.has_secrets(self.seat) and not turn.seats.play_blind:
            turn.say("for_your_eyes", player=turn.person(self.seat))
