"""Snapshots of the session after a turn: a save for the disk, and a response for front ends."""

from dataclasses import replace

from kortspill.commands.common import Resume
from kortspill.dialogue import draft, members, unfinished
from kortspill.dialogue.forms import Form
from kortspill.dialogue.hosts import rewards
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.hosts.kit import commentator_of, host_of
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.public_state import (
    Offer,
    OpenProposal,
    Private,
    PublicHousehold,
    PublicState,
    UnfinishedGame,
)
from kortspill.dialogue.questions.kinds import EitherOr, Question
from kortspill.dialogue.response import Response
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player
from kortspill.engine.score_sheet import sheet_of
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.storage.save_format import SavedGame

CHILD_SPEED = 0.85


def saved_game(turn: Turn) -> SavedGame | None:
    """Return the game on the table, with everybody's cards."""
    session, question = turn.session, turn.question_for(None)
    if session.practice:
        return session.practice.left
    if session.tabletop is None:
        return None
    half = question.half_said if question and not session.real_cards else None
    secrecy, taught = session.secrecy, session.memory.taught
    return SavedGame(
        turn.table,
        session.quick,
        secrecy.open_hands,
        taught,
        half,
        secrecy.secret_until,
        session.set_aside,
    )


def save(turn: Turn) -> None:
    session = turn.session
    if session.practice:
        session.archive.write(session.practice.left, session.settings)
        return
    turn.seats.keep_secrets()
    rewards.follow_the_game(session)
    session.household.note_line_up(session.players)
    session.household.note_seats(session.settings.players, all_are_children=session.mode.child)
    session.archive.write(saved_game(turn), session.settings)


def take_response(turn: Turn) -> Response:
    """End the turn, and return its response."""
    session = turn.session
    session.questions = list(filter(turn.stands, session.questions))
    host = host_of(turn) if session.tabletop else None
    private = {
        turn.seats.players[seat].name: _private(turn, host, seat) for seat in turn.seats.people
    }
    return Response(
        _public_state(turn),
        turn.script.steps,
        private,
        turn.sender_name,
        turn.is_aside,
        turn.renews_links,
    )


def _public_state(turn: Turn) -> PublicState:
    table, question = turn.session.tabletop, turn.question_for(None)
    open_seats = (
        filter(turn.seats.plays_open, turn.seats.people)
        if turn.seats.is_shared
        else turn.seats.people
    )
    status = commentator_of(turn).status() if table else ()
    if turn.session.practice:
        status = (Phrase("screen_practice"), *status)
    has_pages = turn.session.screens.online is not None
    sounds = turn.session.settings.sound_effects
    return PublicState(
        version=turn.session.version,
        began_at=turn.session.began_at,
        game=table.game.id if table else None,
        board=table.board if table else None,
        players=tuple(turn.seats.players),
        characters=tuple(turn.seats.characters),
        sheet=sheet_of(table) if table else None,
        title=table.title if isinstance(table, Ledger) else None,
        status=tuple(each.with_deck(turn.deck) for each in status),
        goal=commentator_of(turn).goal() if table else None,
        is_practice=turn.session.practice is not None,
        heading=commentator_of(turn).heading() if table else Phrase("screen_table"),
        awaited=turn.seats.name_of(turn.seats.awaited),
        open_seats=tuple(turn.seats.players[seat].name for seat in open_seats),
        is_blind=turn.seats.play_blind,
        prompt=question.prompt if question and not question.is_private else None,
        proposal=_proposal(turn),
        can_redo=bool(table and table.undone),
        real_cards=turn.session.real_cards,
        paused=turn.session.paused,
        has_quit=turn.session.has_quit,
        has_child=turn.seats.has_child,
        guides_child=turn.seats.guides_child,
        speech_speed=turn.session.settings.speech_speed
        * (CHILD_SPEED if turn.seats.has_child else 1),
        volume=turn.session.settings.volume,
        has_sounds=turn.seats.has_child if sounds is None else sounds,
        household=_household(turn),
        choices=draft.choices(turn) if has_pages else None,
        forms=tuple(_forms(turn, question)) if has_pages else (),
    )


def _household(turn: Turn) -> PublicHousehold:
    session, household = turn.session, turn.session.household
    wins = members.wins(session)

    def as_today(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(each, name=household.name_of(each)) for each in players)

    return PublicHousehold(
        people=tuple(members.people(session)),
        wins=dict(wins),
        pictures={id: m.picture for id, m in household.members.items() if m.picture is not None},
        joining=household.joining,
        forgotten=frozenset(household.forgotten),
        unfinished=tuple(
            UnfinishedGame(each.game, as_today(each.players), each.save, each.played_at)
            for each in unfinished.games(session)
            if each.has_begun
        ),
    )


def _forms(turn: Turn, question: Question | None) -> list[Form]:
    host = host_of(turn) if turn.session.tabletop and not turn.session.paused else None
    if not isinstance(host, Referee):
        return []
    return [*host.forms_to_answer(question), *host.forms()]


def _proposal(turn: Turn) -> OpenProposal | None:
    if (made := turn.session.proposal) is None:
        return None
    takes_words = made.version == turn.session.version
    return OpenProposal(
        made.number, made.wish, made.proposer, made.voters, made.is_open_to_the_table, takes_words
    )


def _private(turn: Turn, host: Host | None, seat: Seat) -> Private:
    question = turn.question_for(turn.seats.players[seat].id)
    prompt, moves = question.prompt if question else None, _moves(turn, host, seat, question)
    if not isinstance(host, Dealer):
        return Private(moves=moves, prompt=prompt)
    hand, groups = host.hand_of(seat), tuple(host.groups_of(seat))
    if seat != host.board.actor:
        return Private(hand, groups, playable=hand, moves=moves, prompt=prompt)
    is_helped = (
        isinstance(question, EitherOr)
        and question.is_help
        and turn.seats.profile(seat).needs_guidance
    )
    options = question.options if isinstance(question, EitherOr) and is_helped else ()
    forced = host.forced_move
    return Private(
        hand,
        groups,
        playable=host.playable(seat),
        choices=tuple(cards for option in options if (cards := host.cards_for(seat, option))),
        moves=moves,
        forced=host.enter_label(forced).with_deck(turn.deck) if forced else None,
        prompt=prompt,
    )


def _moves(
    turn: Turn, host: Host | None, seat: Seat, question: Question | None
) -> tuple[Offer, ...]:
    if not turn.seats.players[seat].is_present:
        return ()
    if turn.session.paused:
        return (Offer(Resume(), Phrase("say_resume")),)
    # What the whole table is asked after a game is an offer, and nobody is waited for.
    is_over = host is not None and not turn.session.in_game
    answers = question.answers if question and (question.player or not is_over) else []
    is_to_move = turn.session.in_game and not (question and question.goes_before_moves)
    moves = host.moves(seat) if host and is_to_move else []
    offers = (*answers, *(move for move in moves if move not in answers))
    return tuple(replace(each, phrase=each.phrase.with_deck(turn.deck)) for each in offers)
