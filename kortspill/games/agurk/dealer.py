"""The dealer of Agurk."""

from enum import Enum

from kortspill.commands.base import Command, Pick, Verb
from kortspill.commands.common import Yes
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.lessons import HOW_TO_GET_HELP, teach
from kortspill.dialogue.hosts.lists import say_list
from kortspill.engine.cards import Card, Cards, Rank, Suit, ranks_in
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move
from kortspill.engine.table import Action
from kortspill.games.agurk.commentator import announce_penalty
from kortspill.games.agurk.moves import (
    LostLife,
    Penalised,
    Play,
    Played,
    Refusal,
    TrickTaken,
    WentOut,
)
from kortspill.games.agurk.rules import AgurkBoard
from kortspill.games.agurk.verbs import PlayRank
from kortspill.lang.nb.phrasebook import HandInWords, Phrase

REFUSALS: dict[Enum, str] = {
    Refusal.RANK_NOT_HELD: "agurk_not_held",
    Refusal.TOO_LOW: "agurk_too_low",
    Refusal.ACE_DEMANDS_LOWEST: "agurk_under_ace",
    Refusal.MUST_BEAT: "agurk_must_beat",
}


class AgurkDealer(Dealer[AgurkBoard]):
    #: The plays that are not yet narrated.
    _plays: tuple[Played, ...] = ()
    #: For a child, the card that takes a trick is named along with that.
    _taken_with: Card | None = None

    def move_meant(self, seat: Seat, command: Command) -> Move | None:
        if isinstance(command, PlayRank) and command.pick:
            return Play(self.table.view(seat).hand[0 if command.pick is Pick.LOWEST else -1].rank)
        if isinstance(command, PlayRank) and command.rank:
            return Play(command.rank, command.preferred_suit)
        if self.forced_move and isinstance(command, Yes | PlayRank):
            return self.forced_move
        self.turn.address(seat, "agurk_which")
        return None

    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None:
        assert isinstance(move, Play)
        board = self.board
        rank = move.rank if reason is Refusal.RANK_NOT_HELD else board.to_match
        if reason is Refusal.TOO_LOW and board.rules.beat == "must":
            self.turn.tell(seat, "agurk_cannot_beat", rank=rank)
        else:
            self.turn.tell(seat, REFUSALS[reason], rank=rank)

    def narrate(self, event: Event, action: Action) -> None:
        turn = self.turn
        match event:
            case Played() if not self.goes_without_saying(action):
                self._plays += (event,)
            case TrickTaken(player) if not action.board.needs_deal and not action.board.over:
                card, self._taken_with = self._taken_with, None
                key = "agurk_trick_with" if card else "agurk_trick"
                turn.say(key, player=turn.person(player), card=card)
            case Penalised() | LostLife() | WentOut():
                before = self.table.view_before(len(self.table.actions) - 1).board
                announce_penalty(turn, event, action.events, before)
                for seat in turn.seats.people:
                    teach(turn, seat, Phrase("lesson_agurk_points"))

    def sum_up(self, upcoming: Event | None = None) -> None:
        if isinstance(upcoming, Played):
            return
        turn, plays, self._plays = self.turn, self._plays, ()
        if turn.seats.is_child_alone:
            plays = self._telling(plays, upcoming)
            is_taken = isinstance(upcoming, TrickTaken) and any(self.board.held)
            if is_taken and plays and upcoming == TrickTaken(plays[-1].player):
                plays, self._taken_with = plays[:-1], plays[-1].card
        facts = [{"player": turn.person(play.player), "card": play.card} for play in plays]
        if len(plays) == 1:
            turn.say("agurk_play", **facts[0])
        else:
            say_list(turn, ((Phrase("agurk_plays", f), Phrase("agurk_also", f)) for f in facts))

    def _telling(self, plays: tuple[Played, ...], upcoming: Event | None) -> tuple[Played, ...]:
        """Keep of several computer players' cards only the one to match, or that took the trick."""
        others = [play for play in plays if play.player not in self.turn.seats.people]
        if len(self.board.seats) == FEWEST_PLAYERS:
            kept = others
        elif isinstance(upcoming, TrickTaken):
            kept = [play for play in others if play.player == upcoming.player]
        else:
            kept = [play for play in others if play.card.rank == self.board.to_match][-1:]
        return tuple(play for play in plays if play in kept or play not in others)

    def prompt_person(self, seat: Seat) -> None:
        turn, board = self.turn, self.board
        if board.is_last_trick and turn.seats.profile(seat).needs_guidance:
            self.tell_forced(seat)
            return
        if board.is_last_trick and not (board.trick and turn.seats.is_shared):
            turn.address(seat, "agurk_last_card")
        else:
            turn.address(seat, "your_turn" if board.trick else "agurk_your_lead")
            teach(turn, seat, Phrase("lesson_agurk_goal"), Phrase(self._lesson), HOW_TO_GET_HELP)
        if self.forced_move:
            self.tell_forced(seat)
        else:
            self.say_hand(seat, is_reminder=True)
            if self.is_first_decision(seat):
                turn.tell(seat, "agurk_example", rank=self.playable(seat)[-1].rank)

    @property
    def _lesson(self) -> str:
        rules = self.board.rules
        if not self.board.trick:
            key = "lesson_agurk_lead"
        elif rules.follow == "previous":
            key = "lesson_agurk_must_previous" if rules.beat == "must" else "lesson_agurk_previous"
        else:
            key = "lesson_agurk_must" if rules.beat == "must" else "lesson_agurk_follow"
        return key

    def expected(self) -> list[Command]:
        picks = [PlayRank(pick=pick) for pick in Pick]
        return super().expected() + picks + [Yes()] * bool(self.forced_move)

    def verb_for(self, move: Move) -> Verb:
        assert isinstance(move, Play)
        return PlayRank(rank=move.rank)

    def verb_for_card(self, rank: Rank, suit: Suit | None) -> Verb:
        return PlayRank(rank=rank)

    def playable(self, seat: Seat) -> Cards:
        hand = self.table.view(seat).hand
        ranks = self.board.playable(hand)
        return tuple(card for card in hand if card.rank in ranks)

    def tell_forced(self, seat: Seat) -> None:
        """Say what must be played. A child is told the rule, and finds the card."""
        turn, hand, card = self.turn, self.table.view(seat).hand, self.playable(seat)[0]
        is_child = turn.seats.profile(seat).needs_guidance
        if is_child and self.board.is_last_trick:
            turn.address(seat, "agurk_play_the_last")
        elif is_child and card.rank == hand[0].rank != hand[-1].rank:
            turn.tell(seat, "agurk_play_the_lowest")
        else:
            turn.tell(seat, "agurk_forced", card=card)
        if self.board.round == 1 and not is_child:
            turn.tell(seat, "agurk_say_yes")

    def in_words(self, cards: Cards) -> object:
        return HandInWords(cards, is_bare=self.turn.seats.is_child_alone)

    def tell_options(self, seat: Seat) -> None:
        hand = self.table.view(seat).hand
        playable = self.board.playable(hand)
        if playable == ranks_in(hand):
            self.turn.tell(seat, "agurk_any_card")
        elif self.turn.seats.has_child and hand[0].rank not in playable:
            self.turn.tell(seat, "agurk_options_high", rank=playable[0])
        elif self.turn.seats.has_child:
            self.turn.tell(seat, "agurk_options_short", lowest=playable[0], rank=playable[1])
        else:
            self.turn.tell(seat, "agurk_options", ranks=playable)
