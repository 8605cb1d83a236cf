"""A practice deal: two players with set hands make set moves, and any others look on."""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.engine.cards import Card, Cards, without
from kortspill.engine.contract import Board, Game, Rules, State
from kortspill.engine.moves import Move
from kortspill.engine.players import Player
from kortspill.engine.table import Action, Table

PUPIL, PARTNER = 0, 1


class PracticeTable(Table):
    """A table that allows only the next move of its script, and ends with the script.

    A card in the script stands for the blind pick that draws it.
    """

    def __init__(
        self,
        game: Game[Board],
        rules: Rules,
        players: Sequence[Player],
        cards: tuple[Cards, Cards, Cards],
        script: Sequence[Move | Card],
        *,
        pupil_begins: bool,
    ) -> None:
        """Deal `cards`: the pupil's, the partner's, and the top of the stock."""
        pupils, partners, stock = cards
        first, second = (pupils, partners) if pupil_begins else (partners, pupils)
        dealt = [*first, *second]
        dealt[::2], dealt[1::2] = first, second
        deck = (*dealt, *stock, *without(rules.pack, [*dealt, *stock]))
        super().__init__(game, rules, players[:2], "", [deck], PARTNER if pupil_begins else PUPIL)
        self._script = script
        self.players = list(players)
        deal = self.deal()
        self._states = [_with_onlookers(state, len(players) - 2) for state in self._states]
        self.actions = [replace(deal, board=self.board)]

    @property
    def moves_made(self) -> int:
        return len(self.actions) - 1

    @property
    def next_move(self) -> Move:
        """The script's next move. There must be one."""
        wanted, state = self._script[self.moves_made], self._states[-1]
        if isinstance(wanted, Move):
            return wanted
        picks = super().legal_moves()
        return next(pick for pick in picks if self.game.apply(state, pick).drawn == wanted)

    def legal_moves(self) -> list[Move]:
        if self.board.over or self.next_move.is_blind:
            return super().legal_moves()
        return [self.next_move]

    def play_on(self) -> Action:
        """Make the script's next move. With the last one, the pupil has won."""
        self.play(self.next_move, said=self.actor == PUPIL)
        if self.moves_made == len(self._script):
            board = replace(self.board, turn=None, winners=(PUPIL,))
            self._states[-1] = replace(self._states[-1], board=board)
            self.actions[-1] = replace(self.actions[-1], board=board)
        return self.actions[-1]


def _with_onlookers(state: State[Board], count: int) -> State[Board]:
    board, nothing = state.board, (0,) * count
    onlookers = frozenset(range(len(board.seats), len(board.seats) + count))
    board = replace(board, held=board.held + nothing, scores=board.scores + nothing, away=onlookers)
    return replace(state, board=board, hands=state.hands + ((),) * count)
