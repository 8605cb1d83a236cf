"""Telling the referee by tapping: its forms, and the cells of the score sheet."""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.commands.base import Command
from kortspill.commands.scores import Mend, Points
from kortspill.dialogue.forms import Blank
from kortspill.dialogue.public_state import PublicState
from kortspill.engine.contract import HIGHEST_SCORE
from kortspill.front_ends.sheet_table import NO_NUMBER, sheet_table
from kortspill.front_ends.web.bodies import junk
from kortspill.front_ends.web.buttons import as_data
from kortspill.front_ends.web.json_values import Json, plain
from kortspill.front_ends.web.tokens import Role, Viewer
from kortspill.registry import SCORE_SHEET

#: The sheet's rows that are no rounds. The others go by their numbers.
OTHER, TOTAL = "other", "total"


def may_report(public: PublicState, viewer: Viewer) -> bool:
    is_there = not public.choices if viewer.role is Role.TABLE else public.name_of(viewer.person)
    return bool(is_there and public.board and public.real_cards and not public.paused)


def forms(public: PublicState, viewer: Viewer) -> list[Json]:
    return [
        {
            "command": as_data(form.verb),
            "say": form.phrase.label,
            "blanks": [*map(_describe, form.blanks)],
        }
        for form in (public.forms if may_report(public, viewer) else ())
    ]


def filled_in(public: PublicState, data: Json, values: Sequence[object]) -> Command | None:
    """Return the report that a page has filled in, unless its form is no longer offered."""
    form = next((each for each in public.forms if as_data(each.verb) == data), None)
    if form is None or len(values) != len(form.blanks):
        return None
    return form.filled([*map(_option, form.blanks, values)])


def _describe(blank: Blank) -> Json:
    asked = {"slot": blank.slot, "question": blank.question}
    if isinstance(options := blank.options, range):
        return {**asked, "least": options[0], "most": options[-1]}
    return {**asked, "options": plain(options)}


def _option(blank: Blank, value: object) -> object:
    if not isinstance(blank.options, range):
        found = [option for option in blank.options if plain(option) == value]
    elif type(value) is int and value in blank.options:
        return value
    else:
        found = []
    if not found:
        raise junk(blank.slot)
    return found[0]


def sheet(public: PublicState, viewer: Viewer) -> Json | None:
    """Describe the sheet. For those who may write on it, with a key for each row."""
    if not (public.sheet and (table := sheet_table(public))):
        return None
    if not may_report(public, viewer):
        return {**plain(table), "writing": None}
    written, open_round = len(public.sheet.rounds), _open_round(public)
    rounds, other = table.body[:written], table.body[written:]
    if open_round and open_round > written:
        rounds.append([str(open_round), *[NO_NUMBER] * len(public.players)])
    writing = {
        "rows": [*(heading for heading, *_ in rounds), *[OTHER] * len(other)],
        "total": TOTAL,
        "open_round": open_round and str(open_round),
        "empty": NO_NUMBER,
        "most": HIGHEST_SCORE,
    }
    return {**plain(replace(table, body=[*rounds, *other])), "writing": writing}


def written_in(public: PublicState, row: str, name: str, number: int | None) -> Command | None:
    """Return the command that puts a number in a cell, or with None strikes what is there.

    Returns None if the sheet has no such cell.
    """
    if not (public.sheet and name in public.people and sheet_table(public)):
        return None
    seat, open_round = public.people.index(name), _open_round(public)
    if row == TOTAL:
        return Points(topic=Points.Topic.TOTAL, entries=((name, number or 0),))
    if row == OTHER:
        more = (number or 0) - public.sheet.other[seat]
        return Points(topic=Points.Topic.ADD, entries=((name, more),))
    column = {str(at): each[seat] for at, each in enumerate(public.sheet.rounds, start=1)}
    if column.get(row) is not None:
        mend = Mend(round=int(row), wrong_player=name)
        return (
            replace(mend, strike=True)
            if number is None
            else replace(mend, player=name, count=number)
        )
    if number is None:
        return None
    if open_round and row == str(open_round):
        return Points(entries=((name, number),))
    return Mend(round=int(row), player=name, count=number) if row in column else None


def _open_round(public: PublicState) -> int | None:
    """Return the round that takes new numbers. A card game's come from its forms."""
    return (
        public.board.round
        if public.board and public.in_game and public.game == SCORE_SHEET
        else None
    )
