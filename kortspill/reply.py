"""A player view as plain data: what `--json` prints, and what `Conversation` returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kortspill.dialogue.public_state import Private, PublicState
from kortspill.dialogue.response import PlayerView
from kortspill.engine.cards import Card, Rank, Suit
from kortspill.engine.players import Player
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class Reply:
    """The result of one utterance. docs/commands.md describes the fields."""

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
    pile: dict[str, str] | None = None
    stock: int | None = None
    game: str | None = None
    rules: dict[str, int | str | None] = field(default_factory=dict)
    away: list[str] = field(default_factory=list)
    rounds: list[dict[str, int]] = field(default_factory=list)
    title: str | None = None
    practice: bool = False


@dataclass(frozen=True)
class View:
    """The state of the game as one seat may know it. The public fields are as in a `Reply`."""

    #: Grows with every change, undo too.
    version: int
    hand: list[str]
    #: A sentence for each legal move or answer that is awaited from this seat.
    moves: list[str]
    turn: str | None = None
    question: dict[str, str] | None = None
    cards: dict[str, int] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    sea: int | None = None
    over: bool = False
    winners: list[str] = field(default_factory=list)
    pile: dict[str, str] | None = None
    stock: int | None = None
    game: str | None = None
    rules: dict[str, int | str | None] = field(default_factory=dict)
    away: list[str] = field(default_factory=list)
    rounds: list[dict[str, int]] = field(default_factory=list)
    title: str | None = None
    practice: bool = False


def reply_to(player_view: PlayerView) -> Reply:
    by_owner: dict[str | None, list[str]] = {}
    for line in player_view.lines:
        by_owner.setdefault(player_view.public.name_of(line.owner), []).append(line.text.spoken)
    hands = {name: own.hand for name, own in player_view.private.items() if own.hand is not None}
    return Reply(
        say=" ".join(by_owner.get(None, ())),
        private={owner: " ".join(texts) for owner, texts in by_owner.items() if owner},
        events=[
            {
                "type": event.name,
                **_plain(vars(event), step.former_players or player_view.public.players),
            }
            for step in player_view.steps
            if (event := step.event) and event.name
        ],
        hands={name: list(map(str, hand)) for name, hand in hands.items()},
        **_public_fields(player_view.public),
    )


def view_of(player_view: PlayerView) -> View:
    """Convert the player view of one seat, or of none, to plain data."""
    own = next(iter(player_view.private.values()), Private())
    hand, moves = list(map(str, own.hand or ())), [move.label for move in own.moves]
    proposal, ids = player_view.public.proposal, map(player_view.public.id_of, player_view.private)
    if proposal and proposal.takes_words and proposal.voters.intersection(ids):
        answers = [Phrase("say_yes").label, Phrase("say_no").label]
        moves = [*answers, *(move for move in moves if move not in answers)]
    return View(player_view.public.version, hand, moves, **_public_fields(player_view.public))


def _public_fields(public: PublicState) -> dict[str, Any]:
    away = [player.name for player in public.players if player.away]
    if (board := public.board) is None:
        return {"away": away}
    names = [player.name for player in public.players]
    return {
        "turn": None if board.turn is None else names[board.turn],
        "cards": dict(zip(names, board.held, strict=True)),
        "scores": dict(zip(names, board.scores, strict=True)),
        "over": board.over,
        **_plain({"winners": board.winners, **board.published}, public.players),
        "game": public.game,
        "rules": board.rules.in_force,
        "away": away,
        "rounds": [
            {name: points for name, points in zip(names, row, strict=True) if points is not None}
            for row in (public.sheet.rounds if public.sheet else ())
        ],
        "title": public.title,
        "practice": public.is_practice,
    }


def _plain(facts: Mapping[str, Any], players: Sequence[Player]) -> dict[str, Any]:
    """Convert facts to plain data, with names for seats and codes for ranks and suits."""
    result: dict[str, Any] = {}
    for key, value in facts.items():
        match key, value:
            case "player" | "target" | "dealer", seat:
                result[key] = players[seat].name
            case "winners", seats:
                result[key] = [players[seat].name for seat in seats]
            case _, Card(rank) | (Rank() as rank):
                result["rank"] = rank.code
            case _, Suit():
                result[key] = value.value
            case _, dict():
                result[key] = _plain(value, players)
            case _:
                result[key] = value
    return result
