"""Putting what the room has said, and how things stand in it, into a response."""

from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.hosts.kit import commentator_of, host_of
from kortspill.dialogue.public_state import OpenProposal, Private, PublicState
from kortspill.dialogue.questions.kinds import EitherOr, Question
from kortspill.dialogue.response import Response
from kortspill.dialogue.room import Room
from kortspill.engine.events import Seat
from kortspill.lang.nb.phrasebook import Phrase

CHILD_SPEED = 0.85


def take_response(room: Room, *, is_aside: bool = False) -> Response:
    sender, steps = room.sender_name, room.finish_script()
    host = host_of(room) if room.tabletop else None
    private = {room.players[seat].name: _private(room, host, seat) for seat in room.people}
    return Response(_public_state(room), steps, private, sender, is_aside)


def _public_state(room: Room) -> PublicState:
    table, question = room.tabletop, room.question
    open_seats = filter(room.plays_open, room.people) if room.is_shared else room.people
    return PublicState(
        version=room.version,
        began_at=room.began_at,
        game=table.game.id if table else None,
        board=table.board if table else None,
        players=tuple(room.players),
        status=tuple(commentator_of(room).status()) if table else (),
        heading=commentator_of(room).heading() if table else Phrase("screen_table"),
        awaited=room.name_of(room.awaited),
        open_seats=tuple(room.players[seat].name for seat in open_seats),
        prompt=question.prompt if question and not question.is_private else None,
        proposal=_proposal(room),
        can_redo=bool(table and table.undone),
        real_cards=room.real_cards,
        paused=room.paused,
        has_quit=room.has_quit,
        has_child=room.has_child,
        guides_child=room.guides_child,
        speech_speed=room.settings.speech_speed * (CHILD_SPEED if room.has_child else 1),
        volume=room.settings.volume,
    )


def _proposal(room: Room) -> OpenProposal | None:
    if (made := room.proposal) is None:
        return None
    return OpenProposal(
        made.number, made.wish, made.proposer, made.voters, made.is_open_to_the_table
    )


def _private(room: Room, host: Host | None, seat: Seat) -> Private:
    question = room.question_for(room.players[seat].id)
    prompt, moves = question.prompt if question else None, _moves(room, host, seat, question)
    if not isinstance(host, Dealer):
        return Private(moves=moves, prompt=prompt)
    hand = host.hand_of(seat)
    if seat != host.board.actor:
        return Private(hand, playable=hand, moves=moves, prompt=prompt)
    is_helped = isinstance(question, EitherOr) and question.is_help and room.players[seat].child
    options = question.options if isinstance(question, EitherOr) and is_helped else ()
    forced = host.forced_move
    return Private(
        hand,
        playable=host.playable(seat),
        choices=tuple(cards for option in options if (cards := host.cards_for(seat, option))),
        moves=moves,
        forced=host.enter_label(forced) if forced else None,
        prompt=prompt,
    )


def _moves(
    room: Room, host: Host | None, seat: Seat, question: Question | None
) -> tuple[Phrase, ...]:
    if not room.players[seat].is_present:
        return ()
    if room.paused:
        return (Phrase("say_resume"),)
    # What the whole table is asked after a game is an offer, and nobody is waited for.
    is_over = host is not None and not room.in_game
    answers = question.answers if question and (question.player or not is_over) else []
    moves = host.moves(seat) if host and room.in_game else []
    return (*answers, *(move for move in moves if move not in answers))
