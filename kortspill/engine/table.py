"""One game in progress: its players, decks and moves. That is all a save or an undo needs."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from kortspill.engine.bot import Advice, Bot, Level
from kortspill.engine.cards import DECK_SIZE, Card, Cards, full_deck
from kortspill.engine.contract import Board, Game, Rules, SeatView, State
from kortspill.engine.events import Dealt, Event, Seat
from kortspill.engine.moves import Move
from kortspill.engine.players import Player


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
    #: For `seat` only.
    drawn: Card | None = None

    @property
    def is_decision(self) -> bool:
        """A person's own choice."""
        return self.said and self.move is not None and self.move.is_decision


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
        """`decks` are dealt in order, and shuffled ones follow. Raises `RuleError`."""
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
        #: The scores as it began, where they count games won.
        self.wins = self.board.scores
        #: Where in `actions` the stock was shuffled anew, and the version at the time.
        self.stirs: dict[int, int] = {}
        self._decks_dealt = 0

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
        """Whether any person has had a say in it."""
        return any(action.said for action in self.actions)

    def prepared_decks(self, *, again: bool) -> list[Cards]:
        """For the next game: those not dealt, or with `again` all that were prepared."""
        return self.decks[0 if again else self._decks_dealt : self.prepared]

    def view(self, seat: Seat) -> SeatView[Board]:
        return self._states[-1].view(seat)

    def legal_moves(self) -> list[Move]:
        return [] if self.actor is None else self.game.legal_moves(self.view(self.actor))

    def forced_move(self) -> Move | None:
        moves = self.legal_moves()
        return moves[0] if len(moves) == 1 and moves[0].can_be_forced else None

    def round_events(self, until: int | None = None) -> list[Event]:
        """The public events from the latest deal, among the first `until` actions."""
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
        step = self.game.deal(self._states[-1], self.decks[self._decks_dealt])
        self._decks_dealt += 1
        board = step.state.board
        return self._record(Action(board.dealer, None, False, step.events, board), step.state)

    def play(self, move: Move, *, said: bool = False) -> Action:
        """Make the actor's move. Raises `IllegalMove`, and then changes nothing."""
        seat = self.actor
        step = self.game.apply(self._states[-1], move)
        assert seat is not None
        action = Action(seat, move, said, step.events, step.state.board, step.drawn)
        return self._record(action, step.state)

    def next_automatic_action(self, bot: Bot, *, quick: bool) -> Action | None:
        """Deal, move for the computer, or if `quick` make a person's forced move."""
        if self.board.needs_deal:
            return self.deal()
        if self.actor is None:
            return None
        player = self.players[self.actor]
        if not player.is_present:
            return self.play(self.computer_move(bot, player.level or Level.NORMAL))
        forced = self.forced_move() if quick else None
        return self.play(forced) if forced else None

    def computer_move(self, bot: Bot, level: Level) -> Move:
        moves = self.legal_moves()
        if len(moves) == 1:
            return moves[0]
        return bot.choose(self._actor_view(), self.round_events(), level, self.rng())

    def advice(self, bot: Bot) -> Advice:
        """For an actor with several legal moves."""
        return bot.advise(self._actor_view(), self.round_events(), self.rng())

    def rng(self, index: int | None = None) -> Random:
        """One generator a decision, apart from the shuffles', so that a resumed game repeats."""
        return Random(f"{self.seed} move {len(self.actions) if index is None else index}")

    def decisions(self) -> list[int]:
        """Where in `actions` people made a choice."""
        return [index for index, action in enumerate(self.actions) if action.is_decision]

    def view_before(self, index: int) -> SeatView[Board]:
        """What the mover knew before `actions[index]`."""
        return self._states[index].view(self.actions[index].seat)

    def undo(self) -> Action | None:
        """Go back to before the latest decision. The decks stay as they were shuffled."""
        decisions = self.decisions()
        if not decisions:
            return None
        undone = self.actions[decisions[-1]]
        self._go_back(decisions[-1])
        return undone

    def shuffle_the_rest(self) -> bool:
        """The cards that are not yet dealt or drawn, unless the deal was prepared."""
        current, left = self._decks_dealt - 1, len(self._states[-1].stock)
        if self.game.reshuffles and current >= self.prepared:
            self.stir(self.version)
            return True
        rng, decks = Random(f"{self.seed} again {self.version}"), list(self.decks)
        for index in range(max(current, self.prepared), len(decks)):
            deck = decks[index]
            kept = len(deck) - left if index == current else 0
            decks[index] = (*deck[:kept], *rng.sample(deck[kept:], len(deck) - kept))
        if decks == self.decks:
            return False
        dealt_at = max(i for i, action in enumerate(self.actions) if action.move is None) + 1
        deck, self.decks = decks[current], decks
        self._states[dealt_at:] = (
            replace(state, stock=deck[len(deck) - len(state.stock) :])
            for state in self._states[dealt_at:]
        )
        return True

    def stir(self, version: int) -> None:
        """Shuffle the stock, and let later shuffles fall otherwise too."""
        state, seed = self._states[-1], f"{self.seed} again {version}"
        stock = Random(seed).sample(sorted(state.stock), len(state.stock))
        self._states[-1] = replace(state, stock=tuple(stock), seed=seed)
        self.stirs[len(self.actions)] = version

    def before(self, index: int) -> Self:
        """A copy of the game as it stood before `actions[index]`."""
        earlier = copy(self)
        earlier._go_back(index)
        return earlier

    def _go_back(self, index: int) -> None:
        self._decks_dealt -= sum(action.move is None for action in self.actions[index:])
        self.actions, self._states = self.actions[:index], self._states[: index + 1]
        self.stirs = {place: version for place, version in self.stirs.items() if place <= index}
        self.version += 1

    def _record(self, action: Action, state: State[Board]) -> Action:
        self.actions.append(action)
        self._states.append(state)
        self.version += 1
        return action

    def _actor_view(self) -> SeatView[Board]:
        assert self.actor is not None
        return self.view(self.actor)

    def _shuffled(self, purpose: str) -> Cards:
        deck = list(full_deck(self.rules.cards_in_play // DECK_SIZE))
        Random(f"{self.seed} {purpose}").shuffle(deck)
        return tuple(deck)

    def _draw_for_dealer(self) -> Seat:
        """Everyone draws a card and the lowest deals; those tied for lowest draw again."""
        drawing, attempt = list(range(len(self.players))), 0
        while len(drawing) > 1:
            ranks = [card.rank for card in self._shuffled(f"dealer {attempt}")[: len(drawing)]]
            drawing = [s for s, rank in zip(drawing, ranks, strict=True) if rank == min(ranks)]
            attempt += 1
        return drawing[0]
