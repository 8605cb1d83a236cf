"""The rules of a score sheet: who is ahead, and when the game ends."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from kortspill.engine.cards import Cards
from kortspill.engine.contract import (
    FEWEST_PLAYERS,
    HIGHEST_SCORE,
    MOST_ROUNDS,
    Board,
    Game,
    Outcome,
    Rules,
    SeatView,
    State,
    house_rule,
    require,
)
from kortspill.engine.events import Seat
from kortspill.engine.moves import Move

MOST_PLAYERS = 20


@dataclass(frozen=True)
class SheetRules(Rules):
    # No house rules here: the table neither deals nor says who begins.
    hand: ClassVar[int] = 0  # type: ignore[misc]
    first: ClassVar[str] = "drawn"  # type: ignore[misc]

    wins: str = house_rule("highest", "lowest")
    #: The game ends with the round in which somebody has so many points.
    limit: int | None = house_rule(None, 50, 100, 500)
    rounds: int | None = house_rule(None, 5, 10)

    @property
    def pack(self) -> Cards:
        return ()

    def moves_per_round(self, players: int) -> float:
        return 0  # It may be any game, so no length is made up for it.

    def check(self, players: int) -> None:
        require("players", players, range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
        if self.limit is not None:
            require("limit", self.limit, range(1, HIGHEST_SCORE + 1))
        if self.rounds is not None:
            require("rounds", self.rounds, range(1, MOST_ROUNDS + 1))


@dataclass(frozen=True, kw_only=True)
class SheetBoard(Board):
    rules: SheetRules

    @property
    def low_score_wins(self) -> bool:
        return self.rules.wins == "lowest"

    @property
    def has_reached_limit(self) -> bool:
        return self.rules.limit is not None and max(self.scores) >= self.rules.limit

    @property
    def is_in_last_round(self) -> bool:
        return self.final_round is not None and self.round >= self.final_round

    @property
    def needs_deal(self) -> bool:
        return False

    def dealt(self, hand: int) -> Self:
        """Return the board as the next round begins. It is never anybody's turn."""
        return replace(self, round=self.round + 1)


class Sheet(Game[SheetBoard]):
    """A game of which only the rounds are known. It has no cards, and so no moves."""

    id = "poeng"
    rules_type = SheetRules

    def start(self, rules: SheetRules, players: int, dealer: Seat) -> State[SheetBoard]:
        rules.check(players)
        return State(SheetBoard.empty(players, rules=rules, dealer=dealer), ((),) * players)

    def deal(self, state: State[SheetBoard], deck: Cards) -> Outcome[SheetBoard]:
        return Outcome(replace(state, board=state.board.dealt(0)))

    def legal_moves(self, view: SeatView[SheetBoard]) -> list[Move]:
        return []

    def apply(self, state: State[SheetBoard], move: Move) -> Outcome[SheetBoard]:
        raise ValueError("a score sheet has no moves")

    def read_move(self, text: str) -> Move:
        raise ValueError(f"{text!r} is not a move")
