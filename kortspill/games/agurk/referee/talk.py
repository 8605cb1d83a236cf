"""Refereeing Agurk: one sentence a round is enough, and called cards are followed."""

from dataclasses import replace

from kortspill.dialogue.hosts.referee import Referee, Said, telling
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import NEVER_MIND, Request
from kortspill.engine.cards import Rank
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Entry, Noted
from kortspill.engine.notes import Amendment, Holds
from kortspill.games.agurk.commentator import announce_penalty
from kortspill.games.agurk.moves import LostLife, Penalised, Played, TrickTaken, WentOut
from kortspill.games.agurk.referee.corrections import correct, correct_last_trick, last_trick_of
from kortspill.games.agurk.referee.notes import CalledCard, LastTrick, TookTrick, Why
from kortspill.games.agurk.referee.tracker import AgurkTracker
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Phrase


class AgurkReferee(Referee[AgurkTracker]):
    own_topics = (*Referee.own_topics, "last_trick", "also")

    def said_in(self, reading: Reading) -> Said:
        """Points and ranks are the same thing in the last trick."""
        said = super().said_in(reading)
        as_rank = next((rank for rank in Rank if rank == said.count), None)
        return replace(said, rank=said.rank or as_rank) if reading.topic == "last_trick" else said

    def follow(self, request: Request, said: Said) -> None:
        reading, board = request.reading, self.tracker.board
        match reading.topic:
            case "last_trick":
                self._last_trick(reading, said)
            case "also":
                self._also(reading, said)
            case "trick" if said.player is not None:
                if board.is_last_trick and board.trick:
                    self._last_trick(reading.but(topic="last_trick"), said)
                elif not self.tracker.is_fresh:
                    self.note(TookTrick(said.player))
            case "same_round":
                self.ledger.undo()
                self.note(correct_last_trick(self.ledger, said, self._losers(reading, said)))
            case "round_end" if not board.over:
                self._last_trick(telling("last_trick"), Said())
            case "out" if said.player in (*board.out, *self._just_lost_a_life()):
                self.room.say("referee_agrees")
            case "out" if said.player is not None:
                self._ask_for_points(said.player)
            case "cards" if said.player is not None and said.count and not board.over:
                self.note(Holds(said.player, said.count))
            case None if reading.get("corrects") and (said.rank or said.player is not None):
                self.note(correct(self.ledger, said))
            case None if board.turn is not None and not self.tracker.has_lost_track:
                if said.rank:
                    player = board.turn if said.player is None else said.player
                    self.note(CalledCard(player, said.rank))
                elif reading.pick and not self.tracker.is_fresh:
                    ask(self.room, Missing(reading.but(pick=None), Wanted.RANK), "agurk_which")

    def _last_trick(self, reading: Reading, said: Said) -> None:
        room, losers = self.room, self._losers(reading, said)
        if reading.get("corrects") and (amendment := correct_last_trick(self.ledger, said, losers)):
            self.note(amendment)
        elif said.player is None:
            ask(room, Missing(reading, Wanted.PLAYER), "referee_who_took")
        elif said.rank is None:
            ask(room, Missing(reading, Wanted.RANK), "referee_with_what")
        else:
            self._score(LastTrick(losers, said.rank), reading)

    def _losers(self, reading: Reading, said: Said) -> tuple[Seat, ...]:
        """«Kari og Åse tok siste med konge» counts for both only by `tie=all`."""
        also = reading.get("also") if self.tracker.board.rules.tie == "all" else None
        others = map(self.room.seat_of, also if isinstance(also, tuple) else [str(also or "")])
        return tuple(seat for seat in dict.fromkeys([*others, said.player]) if seat is not None)

    def _also(self, reading: Reading, said: Said) -> None:
        """«Åse hadde også konge»: she shares the last trick."""
        if self.tracker.board.rules.tie != "all":
            self.room.say("referee_only_the_last")
        elif said.player is None:
            ask(self.room, Missing(reading, Wanted.PLAYER), "referee_whose")
        elif shared := correct_last_trick(
            self.ledger, Said(), self._losers(reading, said), also=True
        ):
            self.note(shared)
        else:
            self._last_trick(reading.but(topic="last_trick"), said)

    def _just_lost_a_life(self) -> list[Seat]:
        _, noted = next(self.ledger.backwards(), (0, None))
        events = noted.events if noted else ()
        return [event.player for event in events if isinstance(event, LostLife)]

    def _score(self, reported: LastTrick, reading: Reading) -> None:
        """A round that was just scored from its calls may be reported as well."""
        room, board = self.room, self.tracker.board
        _, noted = next(self.ledger.backwards(), (0, None))
        called = noted and isinstance(noted.note, CalledCard) and last_trick_of(noted)
        has_an_outsider = not board.out.isdisjoint(reported.players)
        if called and called.rank == reported.rank and set(reported.players) <= set(called.players):
            self.ledger.write(Amendment(0, called))
            room.say("referee_agrees")
        elif called and (board.over or has_an_outsider):
            self.note(Amendment(0, reported))
        elif board.over and not has_an_outsider:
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

    def read_back(self, noted: Noted) -> None:
        super().read_back(noted)
        if isinstance(noted.note, CalledCard) and not noted.events:
            self.room.say("referee_lost_count")

    def narrate(self, event: Event, noted: Noted) -> None:
        room = self.room
        match event:
            case Played(player, card):
                room.note_aside("referee_called", player=room.person(player), rank=card.rank)
            case TrickTaken(player) if not noted.led_to(Penalised):
                room.say("agurk_trick", player=room.person(player))
            case Penalised() | LostLife() | WentOut():
                announce_penalty(room, event, noted.events, noted.before)

    def follow_up(self, entry: Entry) -> None:
        doubt = entry.noted[-1].doubt
        if doubt and doubt.why is Why.IS_OUT and doubt.player is not None:
            self._ask_for_points(doubt.player)
        else:
            super().follow_up(entry)

    def say_set_up(self) -> None:
        super().say_set_up()
        self._mention_ties()

    def say_help(self) -> None:
        super().say_help()
        self._mention_ties()

    def _mention_ties(self) -> None:
        if self.tracker.board.rules.tie == "all":
            self.room.say("referee_mention_ties", name=self.room.name_of(0))

    def prompt(self) -> None:
        if self.tracker.has_lost_track:
            self.room.say("referee_tell_last_trick")
        else:
            self.announce_turn("referee_begins" if self.tracker.is_fresh else "referee_turn")

    def moves(self, seat: Seat) -> list[Phrase]:
        if self.tracker.has_lost_track and seat not in self.tracker.board.out:
            return [Phrase("referee_say_last_trick", {"rank": rank}) for rank in Rank]
        ranks = Rank if seat == self.tracker.board.turn else ()
        return [Phrase("move_agurk", {"rank": rank}) for rank in ranks]

    def expected(self) -> list[Reading]:
        return [Reading.of(Intent.PLAY, rank=rank.code) for rank in Rank] + [Reading(Intent.TELL)]
