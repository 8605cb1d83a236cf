"""One game in progress: its players, decks and moves, which give saves, undo and redo."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from kortspill.engine.bot import Advice, Bot, Level
from kortspill.engine.cards import Card, Cards
from kortspill.engine.contract import (
    MOST_ROUNDS,
    Board,
    Game,
    Outcome,
    Rules,
    SeatView,
    State,
    require,
)
from kortspill.engine.events import Dealt, Event, GameOver, LastRoundSet, Seat
from kortspill.engine.moves import EndAfter, Move
from kortspill.engine.players import Player

#: How many lines of play that were taken back are remembered, for their order of cards.
ABANDONED_LINES_KEPT = 50


@dataclass(frozen=True)
class Action:
    """A move, or with `move` None a deal, as the table saw it."""

    seat: Seat
    move: Move | None
    #: A person said it; neither a computer player nor the table made it for them.
    said: bool
    events: tuple[Event, ...]
    #: The board afterwards.
    board: Board
    #: The card that was drawn, which only `seat` may see, and whoever it was drawn from.
    drawn: Card | None = None
    #: The computer made it for a person who was away.
    by_stand_in: bool = False

    @property
    def shows_hidden_cards(self) -> bool:
        """Whether anybody saw cards of the stock or of a new deck."""
        is_deal = self.move is None
        return is_deal or bool(self.drawn) or any(event.shows_stock for event in self.events)

    @property
    def is_decision(self) -> bool:
        """Whether the action is a person's own choice."""
        return self.said and self.move is not None and self.move.is_decision

    @property
    def is_agreement(self) -> bool:
        """Whether the action is the whole table's. Its `seat` is then the dealer's."""
        return isinstance(self.move, EndAfter)


class Table:
    def __init__(
        self,
        game: Game[Board],
        rules: Rules,
        players: Sequence[Player],
        seed: str,
        decks: Sequence[Cards] = (),
        first_dealer: Seat | None = None,
        *,
        wins: Sequence[int] = (),
    ) -> None:
        """Start a game. `decks` are dealt in order, then shuffled ones. Raises `RuleError`."""
        rules.check(len(players))
        self.game, self.rules, self.seed = game, rules, seed
        self.players = list(players)
        self.decks = list(decks)
        #: How many of the decks were given rather than shuffled.
        self.prepared = len(decks)
        if first_dealer is None:
            last_named = len(players) - 1
            first_dealer = last_named if decks else self._draw_for_dealer()
        self.first_dealer = first_dealer
        self.actions: list[Action] = []
        #: Grows with every change, undo too.
        self.version = 0
        start = game.start(rules, len(players), first_dealer)
        self._states = [replace(start, board=start.board.with_wins(wins), seed=seed)]
        #: The scores at the start, where they count games won.
        self.wins = self.board.scores
        #: Where in `actions` the stock was shuffled anew, and the version at the time.
        self.reshuffles: dict[int, int] = {}
        self._decks_dealt = 0
        self._is_said_in = False
        #: The game as it stood before moves were undone, until a new move is made.
        self.future: Table | None = None
        self._abandoned: tuple[Table, ...] = ()

    @property
    def board(self) -> Board:
        return self._states[-1].board

    @property
    def actor(self) -> Seat | None:
        return self.board.actor

    @property
    def unused_decks(self) -> list[Cards]:
        return self.decks[self._decks_dealt :]

    @property
    def has_begun(self) -> bool:
        """Whether any person has moved in the game, even if the move is undone for now."""
        return self._is_said_in or self.future is not None

    @property
    def latest_play(self) -> Action:
        """The latest deal or player's move."""
        return next(each for each in reversed(self.actions) if not each.is_agreement)

    def prepared_decks(self, *, again: bool) -> list[Cards]:
        """Return the prepared decks for the next game: those not dealt, or with `again` all."""
        return self.decks[0 if again else self._decks_dealt : self.prepared]

    def view(self, seat: Seat) -> SeatView[Board]:
        return self._states[-1].view(seat)

    def legal_moves(self) -> list[Move]:
        return [] if self.actor is None else self.game.legal_moves(self.view(self.actor))

    def forced_move(self) -> Move | None:
        moves = self.legal_moves()
        return moves[0] if len(moves) == 1 and moves[0].can_be_forced else None

    def round_events(self, until: int | None = None) -> list[Event]:
        """Return the public events since the latest deal, among the first `until` actions."""
        events: list[Event] = []
        for index in reversed(range(len(self.actions) if until is None else until)):
            action = self.actions[index]
            events[:0] = action.events
            if action.events and isinstance(action.events[0], Dealt):
                break
        return events

    def deal(self) -> Action:
        if self._decks_dealt == len(self.decks):
            self.decks.append(self._shuffled(f"deck {self._decks_dealt}"))
        step = _ended_if_due(self.game.deal(self._states[-1], self.decks[self._decks_dealt]))
        self._decks_dealt += 1
        board = step.state.board
        return self._record(Action(board.dealer, None, False, step.events, board), step.state)

    def play(self, move: Move, *, said: bool = False, by_stand_in: bool = False) -> Action:
        """Make the actor's move. Raises `IllegalMove`, and then changes nothing."""
        seat = self.actor
        if earlier := self._line_with(move):
            # A move that is undone and made again draws the same card, or undo were a free draw.
            if move.is_blind:
                move = earlier.actions[len(self.actions)].move or move
            self._restore(earlier, len(self.actions))
        step = _ended_if_due(self.game.apply(self._states[-1], move))
        assert seat is not None
        if (said and not move.is_blind) or earlier is not self.future:
            self.future = None
        action = Action(seat, move, said, step.events, step.state.board, step.drawn, by_stand_in)
        return self._record(action, step.state)

    def end_after(self, last_round: int) -> Action:
        """Let the game end after that round, and its leaders win. Raises `RuleError`."""
        first = self.board.round_in_play
        require("last round", last_round, range(first, first + MOST_ROUNDS))
        board, self.future = replace(self.board, last_round=last_round), None
        events = (LastRoundSet(last_round),)
        action = Action(board.dealer, EndAfter(last_round), False, events, board)
        return self._record(action, replace(self._states[-1], board=board))

    def next_automatic_action(self, bot: Bot, *, quick: bool) -> Action | None:
        """Deal, move for the computer, or if `quick` make a person's forced move."""
        if self.board.needs_deal:
            return self.deal()
        if self.actor is None:
            return None
        player = self.players[self.actor]
        if not player.is_present:
            move = self.computer_move(bot, player.level or Level.NORMAL)
            return self.play(move, by_stand_in=player.away)
        forced = self.forced_move() if quick else None
        return self.play(forced) if forced else None

    def computer_move(self, bot: Bot, level: Level) -> Move:
        moves = self.legal_moves()
        if len(moves) == 1:
            return moves[0]
        return bot.choose(self._actor_view(), self.round_events(), level, self.rng())

    def advice(self, bot: Bot) -> Advice:
        """Return the bot's advice for an actor with several legal moves."""
        return bot.advise(self._actor_view(), self.round_events(), self.rng())

    def rng(self, index: int | None = None) -> Random:
        """Return one decision's own generator, apart from shuffles, so a resumed game repeats."""
        return Random(f"{self.seed} move {len(self.actions) if index is None else index}")

    def view_before(self, index: int) -> SeatView[Board]:
        """Return the mover's view before `actions[index]`."""
        return self._states[index].view(self.actions[index].seat)

    def to_undo(self) -> list[Action]:
        """Return what `undo` takes back: the latest choice of somebody present, and all since."""
        for index in reversed(range(len(self.actions))):
            if self._is_undo_point(self.actions, index):
                return self.actions[index:]
        return []

    def undo(self) -> list[Action]:
        """Take back `to_undo`, and return it. The decks stay as they were shuffled."""
        if undone := self.to_undo():
            if self.future is None:
                self.keep_for_redo(self)
            self._go_back(len(self.actions) - len(undone))
        return undone

    def keep_for_redo(self, game: "Table") -> None:
        """Keep a copy of `game` for redo. This game is, or will be, an earlier part of it."""
        line = copy(game)
        line.actions, line._states, line.decks = [*game.actions], [*game._states], [*game.decks]
        line.future, line._abandoned = None, ()
        self.future, self._abandoned = line, (line, *self._abandoned)[:ABANDONED_LINES_KEPT]

    @property
    def undone(self) -> list[Action]:
        """The actions that can be redone, in order."""
        return self.future.actions[len(self.actions) :] if self.future else []

    def to_redo(self) -> list[Action]:
        """Return the actions that one redo brings back: those that one undo took."""
        undone = self.undone
        later = (at for at in range(1, len(undone)) if self._is_undo_point(undone, at))
        return undone[: next(later, len(undone))]

    def redo_action(self) -> Action:
        """Bring back the first action of `undone`."""
        assert self.future is not None
        self._restore(self.future, len(self.actions) + 1)
        self.version += 1
        if not self.undone:
            self.future = None
        return self.actions[-1]

    def reset_wins(self) -> None:
        """Take the wins of earlier games out of the scores."""

        def reset(board: Board) -> Board:
            scores = tuple(now - won for now, won in zip(board.scores, self.wins, strict=True))
            return replace(board, scores=scores)

        for line in (self, *self._abandoned):
            line.actions = [replace(each, board=reset(each.board)) for each in line.actions]
            line._states = [replace(each, board=reset(each.board)) for each in line._states]
        self.wins = self._states[0].board.scores

    def shuffle_the_rest(self) -> bool:
        """Shuffle the stock and the decks not yet dealt, unless prepared. Return whether it did."""
        rng, first = (
            Random(f"{self.seed} again {self.version}"),
            max(self._decks_dealt, self.prepared),
        )
        self.decks[first:] = [tuple(rng.sample(deck, len(deck))) for deck in self.decks[first:]]
        if self._decks_dealt > self.prepared:
            self.reshuffle(self.version)
        return len(self.decks) > self.prepared

    def reshuffle(self, version: int) -> None:
        """Shuffle the stock, and reseed later shuffles too."""
        state, seed = self._states[-1], f"{self.seed} again {version}"
        stock = Random(seed).sample(sorted(state.stock), len(state.stock))
        self._states[-1] = replace(state, stock=tuple(stock), seed=seed)
        self.reshuffles[len(self.actions)] = version

    def before(self, index: int) -> Self:
        """Return a copy of the game as it stood before `actions[index]`."""
        earlier = copy(self)
        earlier._go_back(index)
        return earlier

    def _is_undo_point(self, actions: Sequence[Action], index: int) -> bool:
        action, before = actions[index], actions[index - 1] if index else None
        if action.is_agreement:
            return True
        goes_on = before and before.is_decision and before.move and before.move.is_prelude
        return action.is_decision and self.players[action.seat].is_present and not goes_on

    def _line_with(self, move: Move) -> "Table | None":
        """Find an undone line of play in which `move` was made from this very position."""
        index = len(self.actions)
        same = self.legal_moves() if move.is_blind and move in self.legal_moves() else [move]
        for line in self._abandoned:
            if (
                index < len(line.actions)
                and line.actions[index].move in same
                and line.actions[:index] == self.actions
                and line._states[index].hands == self._states[index].hands
            ):
                return line
        return None

    def _go_back(self, index: int) -> None:
        was_reshuffled = any(place > index for place in self.reshuffles)
        self._restore(self, index)
        self.version += 1
        if was_reshuffled and self._decks_dealt > self.prepared:
            self.reshuffle(self.version)  # Somebody has seen the order that it had before.

    def _restore(self, line: "Table", index: int) -> None:
        """Make this game what `line` was before its `actions[index]`."""
        self.actions, self._states = line.actions[:index], line._states[: index + 1]
        self.decks = list(line.decks)
        self.reshuffles = {
            place: version for place, version in line.reshuffles.items() if place <= index
        }
        self._decks_dealt = sum(action.move is None for action in self.actions)
        self._is_said_in = any(action.said for action in self.actions)

    def _record(self, action: Action, state: State[Board]) -> Action:
        self.actions.append(action)
        self._states.append(state)
        self._is_said_in |= action.said
        self.version += 1
        if not self.undone:
            self.future = None
        return action

    def _actor_view(self) -> SeatView[Board]:
        assert self.actor is not None
        return self.view(self.actor)

    def _shuffled(self, purpose: str) -> Cards:
        deck = list(self.rules.pack)
        Random(f"{self.seed} {purpose}").shuffle(deck)
        return tuple(deck)

    def _draw_for_dealer(self) -> Seat:
        """Draw for the first dealer: the lowest card deals, and those tied for it draw again."""
        drawing, attempt = list(range(len(self.players))), 0
        while len(drawing) > 1:
            ranks = [card.rank for card in self._shuffled(f"dealer {attempt}")[: len(drawing)]]
            drawing = [s for s, rank in zip(drawing, ranks, strict=True) if rank == min(ranks)]
            attempt += 1
        return drawing[0]


def _ended_if_due(step: Outcome[Board]) -> Outcome[Board]:
    """Return the outcome, with the game won by its leaders if that ended the agreed last round."""
    board = step.state.board
    if not board.is_time_up:
        return step
    state = replace(step.state, board=replace(board, winners=board.leaders))
    return replace(step, state=state, events=(*step.events, GameOver(board.leaders)))
