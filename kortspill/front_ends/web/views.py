"""A viewer's share of a response, as the JSON that the page draws. `page/types.d.ts` mirrors it."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from kortspill.dialogue.public_state import Private, PublicState
from kortspill.dialogue.response import PlayerView, Response
from kortspill.dialogue.script import Line
from kortspill.engine.cards import Card, Rank
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, Seat
from kortspill.engine.players import PlayerId
from kortspill.front_ends.web.keys import Role, Viewer
from kortspill.lang.nb.phrasebook import Amount, Person, Phrase, label

Json = dict[str, Any]
#: Before a game these stand for games, which have pictures to tap.
BY_ORDER = ("say_first", "say_second")


def view_for(response: Response, viewer: Viewer) -> PlayerView:
    name = response.public.name_of(viewer.person)
    return response.for_seat(name) if name else response.for_seat()


def view(
    response: Response, viewer: Viewer, taken: Mapping[PlayerId, str], claims: Sequence[str]
) -> Json:
    """`taken` names those who have a page, and `claims` the seats that a phone is asking for."""
    public = response.public
    seats = {
        "role": viewer.role,
        "players": [_player(public, seat, taken) for seat in range(len(public.players))],
    }
    if viewer.role is Role.JOIN:
        return seats
    name = public.name_of(viewer.person)
    own = view_for(response, viewer).private.get(name or "")
    names = [player.name for player in public.players]
    shown = response.aloud.private if public.is_shared and not own else {}
    return {
        **seats,
        "name": name or (viewer.person and taken.get(viewer.person)),
        "me": names.index(name) if name else None,
        "version": public.version,
        "began_at": public.began_at,
        "game": public.game,
        "board": _board(public.board),
        "status": [phrase.label for phrase in public.status],
        "paused": public.paused,
        "real_cards": public.real_cards,
        "can_redo": public.can_redo,
        "proposal": _proposal(public, viewer),
        "claims": claims if viewer.role is Role.TABLE else [],
        "hand": _hand(own) if own else None,
        "open_hands": {name: plain(each.hand) for name, each in shown.items() if each.hand},
        "moves": [_move(move) for move in _moves(response, viewer, own, taken)],
    }


def steps(response: Response, viewer: Viewer, is_spoken: Callable[[Line], bool]) -> list[Json]:
    """A hand that is only a reminder is left out: the page shows it, and reads it when asked."""
    if viewer.role is Role.JOIN:
        return []
    found = []
    for step in view_for(response, viewer).steps:
        lines = [
            _line(line, is_spoken=is_spoken(line) and not line.is_reminder)
            for line in step.lines
            if response.public.real_cards or not line.is_reminder
        ]
        event = None if step.former_players else step.event
        if lines or event:
            found.append({"event": _event(event), "board": _board(step.board), "lines": lines})
    return found


def plain(value: object) -> Any:
    """Cards and ranks become their codes. Seats stay numbers."""
    match value:
        case Card():
            return str(value)
        case Rank():
            return value.code
        case Enum():
            return value.value
        case Person():
            return value.name
        case Mapping():
            return {str(plain(key)): plain(each) for key, each in value.items()}
        case frozenset():
            return [plain(each) for each in sorted(value)]
        case tuple() | list():
            return [plain(each) for each in value]
        case _ if is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value


def _player(public: PublicState, seat: Seat, taken: Container[PlayerId]) -> Json:
    player = public.players[seat]
    shown = {key: value for key, value in plain(player).items() if key != "id"}
    is_taken = player.is_person and player.id in taken
    return {**shown, "taken": is_taken, "summary": _summary(public, seat)}


def _proposal(public: PublicState, viewer: Viewer) -> Json | None:
    if (proposal := public.proposal) is None:
        return None
    is_table = viewer.role is Role.TABLE
    return {
        "id": proposal.number,
        "text": proposal.wish.label,
        "can_answer": proposal.is_open_to_the_table
        if is_table
        else viewer.person in proposal.voters,
        "can_withdraw": viewer.person == proposal.proposer,
    }


def _summary(public: PublicState, seat: Seat) -> str:
    name, board = public.players[seat].name, public.board
    if board is None:
        return name
    if seat in board.out:
        return label("screen_seat_out", name=name)
    score = Amount(board.scores[seat], board.rules.score_unit)
    return label("screen_seat", name=name, cards=board.held[seat], score=score)


def _board(board: Board | None) -> Json | None:
    if board is None:
        return None
    return {**plain(board), "actor": board.actor, "face_up": plain(board.face_up)}


def _event(event: Event | None) -> Json | None:
    return {"type": event.name, **plain(event)} if event else None


def _line(line: Line, *, is_spoken: bool) -> Json:
    return {
        "shown": line.text.shown,
        "spoken": line.text.spoken,
        "is_private": line.owner is not None,
        "is_spoken": is_spoken,
    }


def _hand(own: Private) -> list[Json] | None:
    if own.hand is None:
        return None
    offered = {card for cards in own.choices for card in cards}
    return [
        {"card": str(card), "playable": card in own.playable, "offered": card in offered}
        for card in own.hand
    ]


def _moves(
    response: Response, viewer: Viewer, own: Private | None, taken: Container[PlayerId]
) -> tuple[Phrase, ...]:
    public = response.public
    if viewer.role is Role.SEAT and not own:
        return ()
    if public.paused:
        return (Phrase("say_resume"),)
    if any(player.away and player.id == viewer.person for player in public.players):
        return (Phrase("say_back", {"name": public.name_of(viewer.person)}),)
    if viewer.role is Role.TABLE and public.real_cards:
        # A move then tells of no hand, so anyone may tap it, if it is clear who «jeg» is.
        movers = [each for each in response.for_seat(*public.people).private.values() if each.moves]
        own = movers[0] if len(movers) == 1 else None
    prompt = own.prompt if own else public.prompt
    if prompt and not own and prompt.player and prompt.player in taken:
        return ()  # That they are being asked may follow from their cards.
    moves = (own.moves if own else ()) or (prompt.answers if prompt else ())
    return tuple(move.phrase for move in moves if public.board or move.phrase.key not in BY_ORDER)


def _move(move: Phrase) -> Json:
    """The card that it plays, and what tells it from the other moves with that card."""
    facts = move.facts
    card = facts.get("card")
    rank, suit = card if isinstance(card, Card) else (facts.get("rank"), facts.get("suit"))
    return {
        "say": move.label,
        "key": move.key,
        "rank": plain(rank),
        "suit": plain(suit),
        "target": plain(facts.get("target")),
        "turn_to": plain(facts.get("turn_to")),
    }
