"""Narrating the events of Vri åtter. A computer's whole turn is one sentence."""

from typing import cast

from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.engine.events import Event, Seat
from kortspill.engine.table import Action
from kortspill.games.vri_atter.commentator import announce_game_won
from kortspill.games.vri_atter.moves import (
    Called,
    Drew,
    ForgotToCall,
    LostTurn,
    Passed,
    Play,
    Played,
    PlayedEight,
    RanOutOfTurns,
    Reshuffled,
    TurnedUp,
    WonGame,
)
from kortspill.games.vri_atter.rules import EightsBoard
from kortspill.lang.nb.phrasebook import Amount, Phrase


class Narrator:
    def __init__(self, dealer: Dealer[EightsBoard]) -> None:
        self._dealer, self._turn = dealer, dealer.turn
        #: The last event that was narrated in this response.
        self.latest: Event | None = None
        #: The computer's draws that are not yet narrated.
        self._draws: list[Seat] = []
        #: Of the computers' turns in a row, a child hears only the one that leaves the top card.
        self._covering: tuple[Seat, Phrase] | None = None

    def narrate(self, event: Event, action: Action) -> None:
        turn = self._turn
        match event:
            case TurnedUp(pile):
                turn.say("eights_turned_up", card=pile[-1])
            case Played():
                self._narrate_play(event, action)
            case Drew(player) if not isinstance(action.move, Play):
                self._narrate_draw(player, action)
            case Passed(player):
                if not (action.said and turn.seats.is_child_alone):
                    self._end_turn(player, Phrase("eights_passes"))
                if action.board.turn is None:
                    turn.say("eights_blocked")
            case RanOutOfTurns():
                turn.say("eights_out_of_turns")
            case Called(player):
                turn.say("eights_calls", player=turn.person(player))
            case ForgotToCall(player):
                cards = Amount(action.events.count(Drew(player)), "cards")
                turn.say("eights_forgot", player=turn.person(player), cards=cards)
                self._dealer.say_hand(player)
            case LostTurn(player, count):
                key = "eights_draws_and_waits" if count else "eights_waits"
                turn.say(key, player=turn.person(player), cards=Amount(count, "cards"))
                if count and turn.seats.players[player].is_present:
                    self._dealer.say_hand(player)
            case WonGame(winners):
                announce_game_won(turn, action.board, winners)
            case Reshuffled():
                turn.say("eights_reshuffled")
        self.latest = event

    def sum_up(self, upcoming: Event | None) -> None:
        if isinstance(upcoming, Drew | Played | Passed):
            return
        self._say_top_card()
        if self._draws:
            self._say_draws()

    def _narrate_play(self, played: Played, action: Action) -> None:
        turn, player = self._turn, played.player
        turn_to = played.turn_to if isinstance(played, PlayedEight) else None
        if turn_to and not turn.seats.is_child_alone:
            self.sum_up(None)
        key = "eights_turns" if turn_to else "eights_plays"
        if not self._dealer.goes_without_saying(action):
            self._end_turn(player, Phrase(key, {"card": played.card, "suit": turn_to}))
        board = cast(EightsBoard, action.board)
        if board.held[player] == 1 and board.rules.call == "off":
            if board.turn is None or turn.seats.players[board.turn].is_present:
                self._say_top_card()
            turn.say("eights_one_left", player=turn.person(player))

    def _narrate_draw(self, player: Seat, action: Action) -> None:
        turn = self._turn
        if not turn.seats.players[player].is_present:
            self._draws.append(player)
            return
        if turn.seats.has_secrets(player):
            is_first = cast(EightsBoard, action.board).drawn == 1
            key = "eights_draws_one" if is_first else "eights_draws_another"
            turn.say(key, player=turn.person(player))
        turn.tell(player, "drew", card=action.drawn)

    def _end_turn(self, player: Seat, deed: Phrase) -> None:
        turn = self._turn
        if turn.seats.is_child_alone and not turn.seats.players[player].is_present:
            self._draws = []
            if "card" in deed.facts or not self._covering:
                self._covering = player, deed
            return
        if self._draws and turn.seats.has_child:
            self._say_draws()
        key = "eights_draws_and" if self._draws else "eights_does"
        turn.say(key, player=turn.person(player), cards=self._take_draws(), deed=deed)

    def _say_top_card(self) -> None:
        if self._covering:
            (player, deed), self._covering = self._covering, None
            self._turn.say("eights_does", player=self._turn.person(player), deed=deed)

    def _say_draws(self) -> None:
        player = self._turn.person(self._draws[0])
        self._turn.say("eights_draws", player=player, cards=self._take_draws())

    def _take_draws(self) -> Amount:
        count, self._draws = len(self._draws), []
        return Amount(count, "cards")
