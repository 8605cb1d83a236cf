"""Hosting Agurk."""

from enum import Enum

from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.engine.cards import Cards, ranks_in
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
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase

REFUSALS: dict[Enum, str] = {
    Refusal.RANK_NOT_HELD: "agurk_not_held",
    Refusal.TOO_LOW: "agurk_too_low",
    Refusal.ACE_DEMANDS_LOWEST: "agurk_under_ace",
    Refusal.MUST_BEAT: "agurk_must_beat",
}


class AgurkDealer(Dealer[AgurkBoard]):
    #: Played, and not yet told of.
    _plays: tuple[Played, ...] = ()

    def move_meant(self, seat: Seat, reading: Reading) -> Move | None:
        if reading.intent is Intent.PLAY and reading.pick:
            return Play(self.table.view(seat).hand[0 if reading.pick == "lowest" else -1].rank)
        if reading.intent is Intent.PLAY and reading.rank:
            return Play(reading.rank, reading.preferred_suit)
        if self.forced_move and reading.intent in (Intent.YES, Intent.PLAY):
            return self.forced_move
        self.room.address(seat, "agurk_which")
        return None

    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None:
        assert isinstance(move, Play)
        board = self.board
        rank = move.rank if reason is Refusal.RANK_NOT_HELD else board.to_match
        if reason is Refusal.TOO_LOW and board.rules.beat == "must":
            self.room.tell(seat, "agurk_cannot_beat", rank=rank)
        else:
            self.room.tell(seat, REFUSALS[reason], rank=rank)

    def narrate(self, event: Event, action: Action) -> None:
        room = self.room
        match event:
            case Played():
                self._plays += (event,)
            case TrickTaken(player) if not action.board.needs_deal and not action.board.over:
                room.say("agurk_trick", player=room.person(player))
            case Penalised() | LostLife() | WentOut():
                before = self.table.view_before(len(self.table.actions) - 1).board
                announce_penalty(room, event, action.events, before)
                for seat in room.people:
                    room.teach(seat, "lesson_agurk_points")

    def sum_up(self, upcoming: Event | None = None) -> None:
        if isinstance(upcoming, Played):
            return
        room, plays, self._plays = self.room, self._plays, ()
        facts = [{"player": room.person(play.player), "card": play.card} for play in plays]
        if room.has_child or len(plays) == 1:
            for each in facts:
                room.say("agurk_play", **each)
        elif plays:
            others = [Phrase("agurk_also", each) for each in facts[1:]]
            room.say("agurk_plays" if others[1:] else "agurk_two_plays", others=others, **facts[0])

    def prompt_person(self, seat: Seat) -> None:
        room, board = self.room, self.board
        if board.is_last_trick and not (board.trick and room.is_shared):
            room.address(seat, "agurk_last_card")
        else:
            room.address(seat, "your_turn" if board.trick else "agurk_your_lead")
            room.teach(seat, "lesson_agurk_goal")
            room.teach(seat, self._lesson)
        if self.forced_move:
            self.tell_forced(seat)
        else:
            self.say_hand(seat, is_reminder=True)
            if self.is_first_decision(seat):
                room.tell(seat, "agurk_example", rank=self.playable(seat)[-1].rank)
        # A lesson is public, so it must not tell whether a secret hand has a choice.
        if not self.forced_move or (room.is_shared and not room.plays_open(seat)):
            room.teach(seat, "lesson_choices")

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

    def expected(self) -> list[Reading]:
        picks = [Reading.of(Intent.PLAY, pick=pick) for pick in ("lowest", "highest")]
        return super().expected() + picks + [Reading(Intent.YES)] * bool(self.forced_move)

    def reading_of(self, decision: Move) -> Reading:
        assert isinstance(decision, Play)
        return Reading.of(Intent.PLAY, rank=decision.rank.code)

    def playable(self, seat: Seat) -> Cards:
        hand = self.table.view(seat).hand
        ranks = self.board.playable(hand)
        return tuple(card for card in hand if card.rank in ranks)

    def tell_forced(self, seat: Seat) -> None:
        self.room.tell(seat, "agurk_forced", card=self.playable(seat)[0])
        if self.board.round == 1 or self.table.players[seat].child:
            self.room.tell(seat, "agurk_say_yes")

    def tell_options(self, seat: Seat) -> None:
        hand = self.table.view(seat).hand
        playable = self.board.playable(hand)
        if playable == ranks_in(hand):
            self.room.tell(seat, "agurk_any_card")
        elif self.room.has_child and hand[0].rank not in playable:
            self.room.tell(seat, "agurk_options_high", rank=playable[0])
        elif self.room.has_child:
            self.room.tell(seat, "agurk_options_short", lowest=playable[0], rank=playable[1])
        else:
            self.room.tell(seat, "agurk_options", ranks=playable)

    def praise(self, seat: Seat) -> Phrase | None:
        dodged = 0
        for action in self.table.actions:
            losers = [event.player for event in action.events if isinstance(event, Penalised)]
            dodged += bool(losers) and seat not in (*losers, *action.board.out)
        return Phrase("agurk_praise_rounds", {"times": Amount(dodged, "times")}) if dodged else None
