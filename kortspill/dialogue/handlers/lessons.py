"""Handlers for taking a first lesson, and for leaving it."""

from dataclasses import dataclass

from kortspill.commands.album import ShowStickers
from kortspill.commands.base import Command, Trait
from kortspill.commands.common import ChangeLevel, NewGame, Pause, Redo, Resume, Review, Skip, Undo
from kortspill.commands.lessons import EndLesson, TakeLesson
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.kit import commentator_of, kit_of
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.questions.kinds import Decline, EitherOr, Reaction
from kortspill.dialogue.setup import practising
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.registry import GAMES


@dataclass(frozen=True)
class WhichLesson(EitherOr):
    """A choice among the games, which a game's name or picture answers."""

    def reaction_to(self, answer: Command) -> Reaction | None:
        if isinstance(answer, NewGame) and answer.game:
            return TakeLesson(game=answer.game)
        return super().reaction_to(answer)


@handle.register
def take_lesson(command: TakeLesson, turn: Turn) -> None:
    session, taught = turn.session, [game for game in GAMES if kit_of(game).lesson]
    game = command.game or (session.tabletop and session.tabletop.game.id)
    if game not in taught:
        options = tuple(TakeLesson(game=each) for each in taught)
        names = tuple(Phrase("say_game", {"game": each}) for each in taught)
        question = WhichLesson(options, options[0], names=names)
        ask_sender(turn, question, "which_lesson", games=taught)
        return
    pupil = _pupil(turn)
    consents = needs.of_another_adult(turn) if session.has_begun and not session.practice else []
    wish = Phrase("wish_lesson", {"name": turn.sender_name})
    if not consent.propose(turn, command, consents, wish):
        opening = practising.end(turn).opening if session.practice else ()
        practising.begin(turn, game, pupil, opening)


@handle.register
def end_lesson(command: EndLesson, turn: Turn) -> None:
    """Go back to the game that was left. Without one, whoever is ready gets a new one."""
    if not turn.session.practice:
        turn.say("not_practising")
        carry_on(turn)
        return
    may_be_a_stray_tap = turn.sender and turn.seats.guides_child and not turn.is_spoken
    if may_be_a_stray_tap and turn.session.in_game and not command.confirmed:
        confirm(turn, command, "practice_stop")
        return
    game, practice = turn.table.game.id, practising.end(turn)
    if practice.opening:
        turn.say("practice_over_now_for_real")
        practising.say_opening(turn, practice.opening)
    elif practice.game_in_play:
        results.announce_game(turn, "recap")
        commentator_of(turn).recall()
        carry_on(turn)
    elif command.is_ready:
        handle(NewGame(game=game), turn)
    else:
        turn.say("practice_over")
        if turn.session.tabletop:
            results.offer_another_game(turn)
        carry_on(turn)


def during_a_lesson(turn: Turn, command: Command) -> Command:
    """Return what the command means in a lesson. One that is about the real game ends that."""
    practice = turn.session.practice
    if practice is None or _belongs_in_a_lesson(command):
        return command
    left = practice.game_in_play
    if isinstance(command, Skip) or (left and command in (Resume(), NewGame(game=left.game.id))):
        return EndLesson()
    practising.end(turn)
    turn.say("practice_over")
    return command


def _belongs_in_a_lesson(command: Command) -> bool:
    if isinstance(command, TakeLesson | EndLesson | Pause | Undo | Redo | Decline | ShowStickers):
        return True
    is_beside_the_play = command.has(Trait.DIGRESSION) and not isinstance(
        command, ChangeLevel | Review
    )
    return is_beside_the_play or command.has(Trait.MOVE, Trait.ANSWER)


def _pupil(turn: Turn) -> Player | None:
    """Return the sender; or for the room a child, or else whoever is awaited."""
    seats = turn.seats
    people = [seat for seat in seats.people if seats.players[seat].is_present]
    likeliest = max(
        people,
        key=lambda seat: (
            seat == turn.sender_seat,
            seats.players[seat].child,
            seat == seats.awaited,
        ),
        default=None,
    )
    return None if likeliest is None else seats.players[likeliest]
