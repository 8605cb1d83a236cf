"""Hosting Agurk."""

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Rank, Suit, of_rank, ranks_in
from kortspill.engine.events import Dealt, Event, Penalised, Played, Seat, TrickTaken, WentOut
from kortspill.engine.moves import Decision, Move, Play, Reason
from kortspill.engine.table import Action, Table
from kortspill.games.agurk.rules import AgurkBoard
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase

REFUSALS = {
    Reason.RANK_NOT_HELD: "agurk_not_held",
    Reason.TOO_LOW: "agurk_too_low",
    Reason.ACE_DEMANDS_LOWEST: "agurk_under_ace",
}


class AgurkDealer(Dealer):
    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room, table)
        self._plays: list[Played] = []

    @property
    def board(self) -> AgurkBoard:
        board = self.table.board
        assert isinstance(board, AgurkBoard)
        return board

    def make_move(self, request: Request) -> None:
        reading, seat, forced = request.reading, self.board.turn, self.table.forced_move()
        if seat is None:
            self.prompt()
        elif reading.intent is Intent.PLAY and reading.is_move:
            self.play(self._named_card(seat, reading))
        elif forced and reading.intent in (Intent.YES, Intent.PLAY):
            self.play(forced)
        elif reading.intent is Intent.YES and self.table.players[seat].child:
            self.help_along(reading)
        else:
            self.room.address(seat, "agurk_which")

    def _named_card(self, seat: Seat, reading: Reading) -> Play:
        if pick := reading.get("pick"):
            hand = self.table.view(seat).hand
            return Play(hand[0 if pick == "lowest" else -1].rank)
        suit = reading.get("suit")
        return Play(Rank.from_code(reading.get("rank")), Suit(str(suit)) if suit else None)

    def explain_refusal(self, seat: Seat, move: Move, reason: Reason) -> None:
        assert isinstance(move, Play)
        best = self.board.best
        rank = best.card.rank if best and reason is Reason.TOO_LOW else move.rank
        self.room.tell(seat, REFUSALS[reason], rank=rank)
        self.ask_to_try_again(seat)

    def narrate(self, event: Event, action: Action) -> None:
        room = self.room
        if isinstance(event, Played):
            self._plays.append(event)
            return
        self.finish_narration()
        match event:
            case Dealt():
                for seat in room.people:
                    room.teach(seat, "lesson_agurk_goal")
            case TrickTaken(player) if not action.board.needs_deal and not action.board.over:
                room.say("agurk_trick", player=room.person(player))
            case Penalised() | WentOut():
                results.announce_penalty(room, event, action.board)
                for seat in room.people:
                    room.teach(seat, "lesson_agurk_points")

    def finish_narration(self) -> None:
        room, plays = self.room, self._plays
        self._plays = []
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
            room.teach(seat, "lesson_agurk_follow" if board.trick else "lesson_agurk_lead")
        if self.table.forced_move():
            self.tell_forced(seat)
            return
        self.say_hand(seat, is_reminder=True)
        if self.is_first_decision(seat):
            room.tell(seat, "agurk_example", rank=board.playable(self.table.view(seat).hand)[-1])
        room.teach(seat, "lesson_choices")

    def expected(self) -> list[Reading]:
        picks = [Reading.of(Intent.PLAY, pick=pick) for pick in ("lowest", "highest")]
        return super().expected() + picks + [Reading(Intent.YES)] * bool(self.table.forced_move())

    def reading_of(self, move: Move) -> Reading:
        assert isinstance(move, Play)
        return Reading.of(Intent.PLAY, rank=move.rank.code)

    def phrase(self, what: str, move: Decision) -> Phrase:
        return Phrase(f"agurk_{what}", {"rank": move.rank})

    def tell_forced(self, seat: Seat) -> None:
        hand = self.table.view(seat).hand
        self.room.tell(seat, "agurk_forced", card=of_rank(hand, self.board.playable(hand)[0])[0])
        if self.board.round == 1 or self.table.players[seat].child:
            self.room.tell(seat, "agurk_say_yes")

    def tell_options(self, seat: Seat) -> None:
        hand = self.table.view(seat).hand
        playable = self.board.playable(hand)
        if playable == ranks_in(hand):
            self.room.tell(seat, "agurk_any_card")
        elif self.room.has_child:
            self.room.tell(seat, "agurk_options_short", lowest=playable[0], rank=playable[1])
        else:
            self.room.tell(seat, "agurk_options", ranks=playable)

    def tell_choices(self, seat: Seat, choices: list[Decision]) -> None:
        self.room.tell(seat, "agurk_choices", ranks=[move.rank for move in choices])

    def praise(self, seat: Seat) -> Phrase | None:
        dodged = sum(
            event.player != seat and seat not in action.board.out
            for action in self.table.actions
            for event in action.events
            if isinstance(event, Penalised)
        )
        return Phrase("agurk_praise_rounds", {"times": Amount(dodged, "times")}) if dodged else None
