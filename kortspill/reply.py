"""A response and the state of the table as plain data: what `--json` prints."""

from dataclasses import dataclass, field, fields
from typing import Any

from kortspill.dialogue.response import Response, Undone
from kortspill.dialogue.room import Room
from kortspill.engine import events
from kortspill.engine.cards import Card, Rank
from kortspill.engine.table import Table
from kortspill.games.hopp_i_havet.rules import FishBoard

EVENT_TYPES: dict[type, str] = {
    events.Dealt: "deal",
    events.Asked: "ask",
    events.Drew: "draw",
    events.BookLaid: "book",
    events.Played: "play",
    events.TrickTaken: "trick",
    events.Penalised: "points",
    events.WentOut: "out",
    events.GameOver: "over",
    Undone: "undo",
}


@dataclass(frozen=True)
class Reply:
    """docs/commands.md describes the fields."""

    say: str
    private: dict[str, str]
    events: list[dict[str, Any]] = field(default_factory=list)
    turn: str | None = None
    question: dict[str, str] | None = None
    hands: dict[str, list[str]] = field(default_factory=dict)
    cards: dict[str, int] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    sea: int | None = None
    over: bool = False
    winners: list[str] = field(default_factory=list)


def reply_to(response: Response, room: Room) -> Reply:
    by_owner: dict[str | None, list[str]] = {}
    for line in response.lines:
        by_owner.setdefault(line.owner, []).append(line.text.spoken)
    say = " ".join(by_owner.get(None, ()))
    private = {owner: " ".join(texts) for owner, texts in by_owner.items() if owner}
    if room.tabletop is None:
        return Reply(say, private)

    table, board = room.tabletop, room.tabletop.board
    names = [player.name for player in table.players]
    hands = {}
    if isinstance(table, Table):
        hands = {names[seat]: list(map(str, table.view(seat).hand)) for seat in room.people}
    question = None
    if isinstance(board, FishBoard) and board.question and board.turn is not None:
        question = {"player": names[board.turn], **_fields(board.question, names)}
    return Reply(
        say,
        private,
        events=[
            {"type": EVENT_TYPES[type(event)], **_fields(event, names)}
            for event in response.events
            if type(event) in EVENT_TYPES
        ],
        turn=None if board.turn is None else names[board.turn],
        question=question,
        hands=hands,
        cards=dict(zip(names, board.held, strict=True)),
        scores=dict(zip(names, board.scores, strict=True)),
        sea=board.sea if isinstance(board, FishBoard) else None,
        over=board.over,
        winners=[names[seat] for seat in board.winners],
    )


def _fields(fact: Any, names: list[str]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for name in (each.name for each in fields(fact)):
        match name, getattr(fact, name):
            case "player" | "target" | "dealer", seat:
                result[name] = names[seat]
            case "winners", seats:
                result[name] = [names[seat] for seat in seats]
            case _, Card(rank) | (Rank() as rank):
                result["rank"] = rank.code
            case _, value:
                result[name] = value
    return result
