"""Handling one utterance: whether it is ignored, answers a question, or must be confirmed first."""

from collections.abc import Sequence

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import (
    NOTHING,
    ComeBack,
    Leave,
    NewGame,
    No,
    Nothing,
    RemovePlayer,
    SetUp,
    Yes,
)
from kortspill.dialogue import consent, parsing
from kortspill.dialogue.attempts import Attempt
from kortspill.dialogue.corrections import Correction, as_correction
from kortspill.dialogue.handlers import controls, recital, voices
from kortspill.dialogue.hosts.kit import host_of, tutor_of
from kortspill.dialogue.learning import learning_from
from kortspill.dialogue.mode import Display
from kortspill.dialogue.questions.asking import as_answer
from kortspill.dialogue.questions.confirmation import (
    Confirmation,
    confirm_correction,
    confirm_heard,
    drop_late_answer,
)
from kortspill.dialogue.routing import act, carry_out
from kortspill.dialogue.setup.house_rules import within
from kortspill.dialogue.turn import Turn
from kortspill.utterance import Heard


def take(turn: Turn, heard: Heard, version: int | None, *, addressed: bool) -> bool:
    """Answer an utterance. Return False if it was not for the table, or not understood."""
    if recital.take(turn, heard, addressed=addressed):
        return True
    session, command, before = turn.session, heard.command, turn.session.version
    is_denial = isinstance(command, No) and isinstance(turn.question, Confirmation)
    with learning_from(turn, heard, addressed=addressed):
        is_taken = _take(turn, heard, version, addressed=addressed)
    is_misheard = turn.is_spoken and (is_denial or command == NOTHING)
    if session.mode.makes_offers and turn.script.lines:
        if session.version != before:
            voices.offer_to_keep(turn)
        if session.version != before or is_misheard:
            recital.offer(turn, has_just_misheard=is_misheard)
    return is_taken


def _take(turn: Turn, heard: Heard, version: int | None, *, addressed: bool) -> bool:
    session = turn.session
    addressed |= isinstance(heard.command, Nothing) and heard.command.is_for_the_table
    if not controls.is_heeded(turn, heard):
        # A child who plays on does not know why nothing happens.
        is_childs_play = turn.seats.has_child and heard.sure and heard.command != NOTHING
        if addressed or is_childs_play:
            turn.say("still_paused")
        return False
    if heard.command != NOTHING and not drop_late_answer(turn, heard):
        if session.mode.display is Display.SHARED and turn.seats.guides_child and session.in_game:
            session.child_uses_keys = not (heard.text or turn.sender)
        _heed(turn, heard, version)
        if tutor := tutor_of(turn):
            tutor.offer_keys()
        if turn.script.lines or not addressed or heard.command.has(Trait.PREPARES):
            return True
    if addressed:
        controls.not_understood(turn, heard, parsing.situation(turn))
    return False


def take_in_order(turn: Turn, parts: Sequence[str], version: int | None) -> None:
    """Answer the parts of a line one after another, and keep only the last prompt."""
    version = None if version == turn.session.version else version
    is_missed = False
    for text in parts:
        heard = Heard(text, parsing.read(turn, text))
        has_left = turn.session.has_quit or (turn.sender is not None and turn.sender_seat is None)
        if heard.command == NOTHING or not controls.is_heeded(turn, heard) or has_left:
            is_missed = True
            continue
        if recital.take(turn, heard, addressed=False):
            continue
        if turn.question or heard.command.has(Trait.MOVE):
            turn.script.cut_prompt()
        with learning_from(turn, heard):
            _heed(turn, heard, version)
    if is_missed and turn.script.lines:
        turn.say("partly_understood")


def _heed(turn: Turn, heard: Heard, version: int | None) -> None:
    session, said = turn.session, heard.command
    is_sure = heard.sure and not said.doubtful
    depends_on_the_game = said.has(Trait.MOVE, Trait.ANSWER, Trait.ALTERS_THE_GAME)
    is_stale = depends_on_the_game and version not in (None, session.version)
    consent.notice(turn)
    if consent.is_answer(turn, heard):
        if is_stale or not heard.sure:
            turn.say("too_late" if is_stale else "say_it_again")
        else:
            carry_out(turn, consent.answer(turn, is_yes=isinstance(said, Yes)))
        return
    was_paused, session.paused = session.paused, session.paused and said.has(Trait.PREPARES)
    meant = as_correction(turn, said) if heard.corrects else said
    if isinstance(meant, Command):
        session.attempts.add(turn.sender, Attempt(meant, session.version))

    if was_paused and controls.ends_the_pause(turn, said):
        controls.go_on_after_pause(turn)
    elif isinstance(meant, Correction):
        # It is about the game as it stood, so it is neither stale nor out of turn.
        if is_sure:
            meant(turn)
        else:
            confirm_correction(turn, heard, meant.move, meant)
    elif is_stale:
        controls.say_too_late(turn)
    elif _is_out_of_turn(turn, meant):
        if heard.sure:
            host_of(turn).say_whom_we_wait_for()
    elif not (is_sure or meant.has(Trait.HARMLESS) or _is_confirmed_anyway(turn, heard)):
        confirm_heard(turn, heard, meant, parsing.expected(turn))
    elif reaction := as_answer(turn, meant):
        before = session.version
        act(turn, reaction)
        if depends_on_the_game and not turn.sender and session.version != before:
            session.draft = None  # The room plays on, so nobody is at the set-up screen.


def _is_out_of_turn(turn: Turn, command: Command) -> bool:
    """Return whether the sender may not move now. A shared microphone is never out of turn."""
    seat, question = turn.sender_seat, turn.question
    if seat is None or not turn.session.in_game or not command.has(Trait.MOVE, Trait.ANSWER):
        return False
    if question and (command.has(Trait.ANSWER) or question.reaction_to(command)):
        return False
    return not host_of(turn).may_move(seat, command)


def _is_confirmed_anyway(turn: Turn, heard: Heard) -> bool:
    """Return whether a doubtful parse needs no check: its handler asks, or nothing can be lost."""
    command = heard.command
    if not heard.sure:
        return False
    if turn.session.in_game:
        game = turn.table.game.id
        is_refused = (
            isinstance(command, SetUp) and not command.game and within(game, command) != command
        )
        return is_refused or (command.has(Trait.CONFIRMED) and not turn.question)
    # Between games, who plays and what they play is read back, and is soon put right.
    is_a_line_up = isinstance(command, SetUp) and command.is_about_players and not command.rules
    return is_a_line_up or isinstance(command, NewGame | Leave | ComeBack | RemovePlayer)
