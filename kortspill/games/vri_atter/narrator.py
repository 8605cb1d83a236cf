"""Telling what happens in Vri åtter. A computer's whole turn is one sentence."""

from collections.abc import Callable
from typing import cast

from kortspill.dialogue.room import Room
from kortspill.engine.events import Event, Seat
from kortspill.engine.table import Action
from kortspill.games.vri_atter.moves import (
    Called,
    Drew,
    ForgotToCall,
    Passed,
    Play,
    Played,
    PlayedEight,
    RanOutOfTurns,
    Reshuffled,
    TurnedUp,
)
from kortspill.games.vri_atter.rules import EightsBoard
from kortspill.lang.nb.phrasebook import Amount, Phrase


class Narrator:
    def __init__(self, room: Room, say_hand: Callable[[Seat], None]) -> None:
        self._room, self._say_hand = room, say_hand
        #: The last thing that was told in this response.
        self.latest: Event | None = None
        #: The computer's draws that are not yet told of.
        self._draws: list[Seat] = []

    def narrate(self, event: Event, action: Action) -> None:
        room = self._room
        match event:
            case TurnedUp(pile):
                room.say("eights_turned_up", card=pile[-1])
            case Played():
                self._narrate_play(event, action)
            case Drew(player) if not isinstance(action.move, Play):
                self._narrate_draw(player, action)
            case Passed(player):
                self._end_turn(player, Phrase("eights_passes"))
                if action.board.over:
                    room.say("eights_blocked")
            case RanOutOfTurns():
                room.say("eights_out_of_turns")
            case Called(player):
                room.say("eights_calls", player=room.person(player))
            case ForgotToCall(player):
                cards = Amount(sum(isinstance(each, Drew) for each in action.events), "cards")
                room.say("eights_forgot", player=room.person(player), cards=cards)
                self._say_hand(player)
            case Reshuffled():
                room.say("eights_reshuffled")
        self.latest = event

    def sum_up(self, upcoming: Event | None) -> None:
        if self._draws and not isinstance(upcoming, Drew | Played | Passed):
            self._say_draws()

    def _narrate_play(self, played: Played, action: Action) -> None:
        room, player = self._room, played.player
        turn_to = played.turn_to if isinstance(played, PlayedEight) else None
        if turn_to:
            self.sum_up(None)
        key = "eights_turns" if turn_to else "eights_plays"
        self._end_turn(player, Phrase(key, {"card": played.card, "suit": turn_to}))
        board = cast(EightsBoard, action.board)
        if board.held[player] == 1 and board.rules.call == "off":
            room.say("eights_one_left", player=room.person(player))

    def _narrate_draw(self, player: Seat, action: Action) -> None:
        room = self._room
        if not room.players[player].is_present:
            self._draws.append(player)
            return
        if room.is_shared and not room.plays_open(player):
            is_first = cast(EightsBoard, action.board).drawn == 1
            key = "eights_draws_one" if is_first else "eights_draws_another"
            room.say(key, player=room.person(player))
        room.tell(player, "drew", card=action.drawn)

    def _end_turn(self, player: Seat, deed: Phrase) -> None:
        room = self._room
        if self._draws and room.has_child:
            self._say_draws()
        key = "eights_draws_and" if self._draws else "eights_does"
        room.say(key, player=room.person(player), cards=self._take_draws(), deed=deed)

    def _say_draws(self) -> None:
        player = self._room.person(self._draws[0])
        self._room.say("eights_draws", player=player, cards=self._take_draws())

    def _take_draws(self) -> Amount:
        count, self._draws = len(self._draws), []
        return Amount(count, "cards")
