"""Reading back what an amendment or an adjustment did to the score sheet."""

from collections.abc import Iterable

from kortspill.dialogue.hosts import results
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Board
from kortspill.engine.events import Seat


def announce_changes(turn: Turn, before: Board, also: Iterable[Seat] = ()) -> None:
    """Say each total that differs from `before`, or is of `also`, and who is out or back in."""
    board = turn.table.board
    changed = [seat for seat in before.seats if before.scores[seat] != board.scores[seat]]
    for seat in dict.fromkeys([*also, *changed]):
        turn.say("sheet_total", player=turn.person(seat), amount=results.score_of(board, seat))
    for seat in sorted(board.out ^ before.out):
        turn.say("score_out" if seat in board.out else "sheet_back_in", player=turn.person(seat))
    if before.over and not board.over:
        turn.say("sheet_not_over")
