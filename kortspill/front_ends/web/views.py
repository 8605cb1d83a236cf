"""A viewer's part of a response, as the JSON that the page draws. `page/types.d.ts` mirrors it."""

from collections.abc import Callable, Container, Mapping, Sequence

from kortspill.dialogue.public_state import Private, PublicState
from kortspill.dialogue.response import PlayerView, Response
from kortspill.dialogue.script import Line
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, Seat
from kortspill.engine.players import PlayerId
from kortspill.front_ends.web import album, buttons, reports
from kortspill.front_ends.web.json_values import Json, plain
from kortspill.front_ends.web.setting_up import SetUpScreen, describe_player
from kortspill.front_ends.web.tokens import Role, Viewer
from kortspill.lang.nb.phrasebook import Amount, label


def view_for(response: Response, viewer: Viewer) -> PlayerView:
    name = response.public.name_of(viewer.person)
    return response.for_seat(name) if name else response.for_seat()


def common_view(public: PublicState, taken: Container[PlayerId]) -> Json:
    """Return the part of a view that is the same on every page, to be made once for them all."""
    household = public.household
    return {
        "players": [_player(public, seat, taken) for seat in range(len(public.players))],
        "version": public.version,
        "began_at": public.began_at,
        "game": public.game,
        "board": _board(public.board),
        "waiting": [each.name for each in household.people if each.id in household.joining],
        "title": public.title,
        "status": [phrase.label for phrase in (public.goal, *public.status) if phrase],
        "paused": public.paused,
        "real_cards": public.real_cards,
        "deck": public.deck,
        "can_redo": public.can_redo,
        "is_practice": public.is_practice,
        "has_sounds": public.has_sounds,
        "volume": public.volume,
    }


def view(
    response: Response,
    common: Json,
    viewer: Viewer,
    taken: Mapping[PlayerId, str],
    claims: Sequence[str],
) -> Json:
    """Return how things stand, for one viewer.

    `taken` names those who have a page, and `claims` the seats that a phone is asking for.
    """
    public = response.public
    if viewer.role is Role.JOIN:
        return {"role": viewer.role, "players": common["players"], "absent": _absent(public, taken)}
    name = public.name_of(viewer.person)
    own = view_for(response, viewer).private.get(name or "")
    prompt = None if viewer.person and not own else (own or public).prompt
    names = [player.name for player in public.players]
    shows_open_hands = public.is_shared and not own and viewer.role is not Role.TELEVISION
    shown = response.aloud.private if shows_open_hands else {}
    return {
        **common,
        "role": viewer.role,
        "name": name or (viewer.person and taken.get(viewer.person)),
        "me": names.index(name) if name else None,
        "picture": public.household.pictures.get(viewer.person) if viewer.person else None,
        "sheet": reports.sheet(public, viewer),
        "forms": reports.forms(public, viewer),
        "set_up": SetUpScreen(public, viewer, taken).view,
        "proposal": _proposal(public, viewer),
        "claims": claims if viewer.role is Role.TABLE else [],
        "word": plain(prompt.word) if prompt else None,
        "hand": _hand(own, is_taught=public.is_practice) if own else None,
        "offered_game": _offered_game(public, own),
        "open_hands": {name: plain(each.hand) for name, each in shown.items() if each.hand},
        "moves": [*map(buttons.describe, buttons.offers_for(response, viewer, taken))],
    }


def steps(response: Response, viewer: Viewer, is_spoken: Callable[[Line], bool]) -> list[Json]:
    """Return what happened, for one viewer. A reminder of the hand is left out: the page has it."""
    if viewer.role is Role.JOIN:
        return []
    found = []
    for step in view_for(response, viewer).steps:
        lines = [
            _line(line, is_spoken=is_spoken(line) and not line.is_reminder)
            | ({"sheet": album.describe(line.sheet, response.public)} if line.sheet else {})
            for line in step.lines
            if response.public.real_cards or not line.is_reminder
        ]
        event = None if step.former_players else step.event
        if lines or step.board:
            found.append({"event": _event(event), "board": _board(step.board), "lines": lines})
    return found


def retold(lines: Sequence[Line], *, is_shared: bool) -> list[Json]:
    """Return lines that only this page is told. Among others, it does not say the secret ones."""
    return [_line(line, is_spoken=not (is_shared and line.owner)) for line in lines]


def _player(public: PublicState, seat: Seat, taken: Container[PlayerId]) -> Json:
    player = public.players[seat]
    return {
        **describe_player(public, player, public.characters[seat]),
        "away": player.away,
        "taken": player.is_person and player.id in taken,
        "wins": public.household.wins.get(player.id, 0),
        "summary": _summary(public, seat),
    }


def _absent(public: PublicState, taken: Container[PlayerId]) -> list[Json]:
    """List the household's people who have no seat."""
    return [
        {"name": each.name, "picture": each.picture, "taken": each.id in taken}
        for each in public.household.people
        if not public.name_of(each.id)
    ]


def _proposal(public: PublicState, viewer: Viewer) -> Json | None:
    if (proposal := public.proposal) is None:
        return None
    is_table = viewer.role is Role.TABLE
    can_answer = proposal.is_open_to_the_table if is_table else viewer.person in proposal.voters
    if not (can_answer or proposal.takes_words):
        return None  # One for the next deal need not cover everybody's screen until then.
    return {
        "id": proposal.number,
        "text": proposal.wish.label,
        "can_answer": can_answer,
        "can_withdraw": viewer.person == proposal.proposer,
    }


def _offered_game(public: PublicState, own: Private | None) -> str | None:
    if not (own and own.prompt):
        return None
    is_this_game = own.prompt.offers_rematch or (public.is_practice and not public.in_game)
    return public.game if is_this_game else own.prompt.offers_game


def _summary(public: PublicState, seat: Seat) -> str:
    name, board = public.players[seat].name, public.board
    if board is None:
        return name
    if seat in board.out:
        return label("screen_seat_out", name=name)
    score = Amount(board.scores[seat], board.rules.score_unit)
    if not board.rules.pack:
        return label("screen_seat_score", name=name, score=score)
    return label("screen_seat", name=name, cards=board.held[seat], score=score)


def _board(board: Board | None) -> Json | None:
    if board is None:
        return None
    shown = {"face_up": board.face_up, "face_down": board.face_down, "loser": board.loser}
    return {**plain(board), "actor": board.actor, **plain(shown)}


def _event(event: Event | None) -> Json | None:
    return {"type": event.name, **plain(event)} if event else None


def _line(line: Line, *, is_spoken: bool) -> Json:
    return {
        "shown": line.text.shown,
        "spoken": line.text.spoken,
        "passages": [passage._asdict() for passage in line.passages],
        "speaker": line.speaker and line.speaker.id,
        "mood": line.mood,
        "is_private": line.owner is not None,
        "is_spoken": is_spoken,
    }


def _hand(own: Private, *, is_taught: bool) -> list[Json] | None:
    if own.hand is None:
        return None
    offered = {card for cards in own.choices for card in cards}
    if is_taught and any(move.command.names_a_card for move in own.moves):
        offered = set(own.playable)
    return [{"card": str(card), "offered": card in offered} for card in own.hand]
