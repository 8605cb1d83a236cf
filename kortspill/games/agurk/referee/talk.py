"""Refereeing Agurk: one sentence a round is enough, and called cards are followed."""

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.referee import Referee, telling
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import NEVER_MIND, Request
from kortspill.engine import notes
from kortspill.engine.cards import Rank
from kortspill.engine.events import Dealt, Penalised, Played, Seat, TrickTaken, WentOut
from kortspill.engine.ledger import Entry, Noted
from kortspill.engine.tracker import Why
from kortspill.games.agurk.referee.tracker import AgurkTracker
from kortspill.games.hopp_i_havet.referee.corrections import (
    Said,
    correct_agurk,
    correct_last_trick,
    last_trick_of,
)
from kortspill.intents import Intent, Reading


class AgurkReferee(Referee):
    @property
    def tracker(self) -> AgurkTracker:
        tracker = self.ledger.tracker
        assert isinstance(tracker, AgurkTracker)
        return tracker

    def follow(self, request: Request, said: Said) -> None:
        reading, board = request.reading, self.tracker.board
        match reading.get("topic"):
            case "last_trick":
                self._last_trick(reading, said)
            case "trick" if said.player is not None:
                if board.is_last_trick and board.trick:
                    self._last_trick(reading.but(topic="last_trick"), said)
                elif not self.tracker.is_fresh:
                    self.note(notes.TookTrick(said.player))
            case "same_round":
                self.ledger.undo()
                self.note(correct_last_trick(self.ledger, said))
            case "round_end" if not board.over:
                self._last_trick(telling("last_trick"), Said())
            case "out" if said.player in board.out:
                self.room.say("referee_agrees")
            case "out" if said.player is not None:
                self._ask_for_points(said.player)
            case "cards" if said.player is not None and said.count and not board.over:
                self.note(notes.Holds(said.player, said.count))
            case None if reading.get("corrects") and (said.rank or said.player is not None):
                self.note(correct_agurk(self.ledger, said))
            case None if board.turn is not None and not self.tracker.is_blurred:
                if said.rank:
                    player = board.turn if said.player is None else said.player
                    self.note(notes.Called(player, said.rank))
                elif reading.get("pick") and not self.tracker.is_fresh:
                    ask(self.room, Missing(reading.but(pick=None), Wanted.RANK), "agurk_which")

    def _last_trick(self, reading: Reading, said: Said) -> None:
        room = self.room
        if reading.get("corrects") and (amendment := correct_last_trick(self.ledger, said)):
            self.note(amendment)
        elif said.player is None:
            ask(room, Missing(reading, Wanted.PLAYER), "referee_who_took")
        elif said.rank is None:
            ask(room, Missing(reading, Wanted.RANK), "referee_with_what")
        else:
            self._score(notes.LastTrick(said.player, said.rank), reading)

    def _score(self, reported: notes.LastTrick, reading: Reading) -> None:
        """A round that was just scored from its calls may be reported as well."""
        room, board = self.room, self.tracker.board
        _, step = next(self.ledger.backwards(), (0, None))
        called = step and isinstance(step.note, notes.Called) and last_trick_of(step)
        if called == reported:
            self.ledger.write(notes.Amendment(0, reported))
            room.say("referee_agrees")
        elif called and (board.over or reported.player in board.out):
            self.note(notes.Amendment(0, reported))
        elif board.over and reported.player not in board.out:
            room.say("game_is_over")
        else:
            self.note(reported)
            if called and not room.question:
                question = YesOrNo(on_yes=NEVER_MIND, on_no=reading.but(topic="same_round"))
                ask(room, question, "referee_new_round")

    def _ask_for_points(self, seat: Seat) -> None:
        player = self.room.person(seat)
        score = telling("score", player=player.name)
        ask(self.room, Missing(score, Wanted.NUMBER), "referee_how_many_points", player=player)

    def read_back(self, step: Noted) -> None:
        room, board = self.room, step.tracker.board
        if isinstance(step.note, notes.Called) and not step.events:
            room.say("referee_lost_count")
        for event in step.events:
            match event:
                case Played(player, card):
                    room.note_aside("referee_called", player=room.person(player), rank=card.rank)
                case TrickTaken(player) if not step.led_to(Penalised):
                    room.say("agurk_trick", player=room.person(player))
                case Penalised() | WentOut():
                    results.announce_penalty(room, event, board)

    def follow_up(self, entry: Entry) -> None:
        room, board, last = self.room, self.tracker.board, entry.steps[-1]
        if last.doubt and last.doubt.why is Why.IS_OUT and last.doubt.player is not None:
            self._ask_for_points(last.doubt.player)
        elif board.over:
            results.announce_end(room)
        elif entry.led_to(Dealt):
            results.announce_deal(room, board)
            self.prompt()
        elif isinstance(last.note, notes.TurnIs):
            self.prompt()

    def prompt(self) -> None:
        if self.tracker.is_blurred:
            self.room.say("referee_tell_last_trick")
        else:
            self.announce_turn("referee_begins" if self.tracker.is_fresh else "referee_turn")

    def expected(self) -> list[Reading]:
        return [Reading.of(Intent.PLAY, rank=rank.code) for rank in Rank] + [Reading(Intent.TELL)]
