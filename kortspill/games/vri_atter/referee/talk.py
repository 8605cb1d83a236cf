"""Refereeing Vri åtter: it answers questions about the rules, and notes who won."""

from dataclasses import replace

from kortspill.dialogue.hosts.referee import Referee, Said, telling
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.setup.new_game import start_game
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.notes import Amendment
from kortspill.games.vri_atter.referee.tracker import WinKeeper, Won
from kortspill.intents import Intent, Reading, Trait
from kortspill.lang.nb.phrasebook import Phrase

ENDINGS = ("end", "round_end")
ABOUT_THE_TURN = ("turn", "dealer")


class EightsReferee(Referee[WinKeeper]):
    own_topics = ("score", "cards", "won")

    def prompt(self) -> None:
        if not self.ledger.board.over:
            self.room.script.begin_step()
            self.room.say("referee_tell_who_wins")

    def say_whose_turn(self) -> None:
        self.room.say("referee_not_following")
        if (seat := self.ledger.board.turn) is not None:
            self.room.say("referee_begins", player=self.room.person(seat))

    def moves(self, seat: Seat) -> list[Phrase]:
        return [Phrase("referee_say_won")]

    def may_move(self, seat: Seat, reading: Reading) -> bool:
        return True

    def make_move(self, request: Request) -> None:
        reading = request.reading
        if reading.topic in ENDINGS:
            super().make_move(replace(request, reading=telling("end_by")))
        elif reading.topic in ABOUT_THE_TURN:
            self.room.note_aside("referee_not_following")
        else:
            super().make_move(request)

    def follow(self, request: Request, said: Said) -> None:
        """Cards that are called out, and «Olsen», are between the players."""
        reading, is_over = request.reading, self.ledger.board.over
        is_correction = bool(reading.get("corrects")) and is_over
        went_out = reading.topic in ("won", "end_by") or (reading.topic, said.count) == ("cards", 0)
        if reading.topic == "won_the_next" and said.player is not None:
            self._note_next_game(said.player)
        elif reading.intent is not Intent.TELL or not (went_out or is_correction):
            if reading.intent.has(Trait.MOVE) and not is_over:
                self.room.note_aside("referee_not_following")
        elif said.player is None:
            if went_out and not is_over:
                ask(self.room, Missing(telling("won"), Wanted.PLAYER), "referee_who_won")
        elif not is_over:
            self.note(Won(said.player))
        elif is_correction and (latest := self.ledger.latest(Won)):
            self.note(Amendment(latest[0], Won(said.player)))
        else:
            next_game = telling("won_the_next", player=reading.player)
            same_game = telling("won", player=reading.player, corrects=1)
            ask(self.room, YesOrNo(next_game, same_game), "referee_another_game")

    def _note_next_game(self, winner: Seat) -> None:
        """They dealt again without a word, so nobody needs telling how."""
        room, start = self.room, len(self.room.script.lines)
        start_game(room, self.ledger.game.id, room.players, self.ledger.rules)
        room.script.cut(start)
        assert isinstance(room.table, Ledger)
        EightsReferee(room, room.table).note(Won(winner))
