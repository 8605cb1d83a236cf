"""The score sheet as rows of text, for the terminal and the pages to lay out."""

from collections.abc import Iterable
from dataclasses import dataclass

from kortspill.dialogue.public_state import PublicState
from kortspill.lang.nb.phrasebook import label
from kortspill.registry import SCORE_SHEET

NO_NUMBER = "–"


@dataclass(frozen=True)
class SheetTable:
    """Each row has its own heading, and then a cell for each seat."""

    head: list[str]
    body: list[list[str]]
    foot: list[str]


def sheet_table(public: PublicState) -> SheetTable | None:
    """Return the sheet where it is worth showing: with real cards, in a game of several rounds."""
    sheet, board = public.sheet, public.board
    if not (sheet and board and public.real_cards):
        return None
    if public.game != SCORE_SHEET and not (sheet.rounds and board.round > 1):
        return None
    body = [_row(str(number), row) for number, row in enumerate(sheet.rounds, start=1)]
    if any(sheet.other):
        body.append(_row(label("screen_sheet_other"), (each or None for each in sheet.other)))
    head = [label("screen_sheet_round"), *(player.name for player in public.players)]
    return SheetTable(head, body, _row(label("screen_sheet_total"), sheet.totals))


def _row(heading: str, numbers: Iterable[int | None]) -> list[str]:
    return [heading, *(NO_NUMBER if each is None else str(each) for each in numbers)]
