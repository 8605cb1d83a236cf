"""What the parser and the ear may know before the next utterance."""

from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.kinds import EitherOr, Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import reading_in
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.dialogue.setup.line_up import COMPUTER_NAMES
from kortspill.engine.ledger import Ledger
from kortspill.intents import Intent, Reading, Situation


def situation(room: Room) -> Situation:
    names = tuple(player.name for player in room.players if player.name != UNNAMED)
    # Before anyone has sat down, «Petter, har du …» is to the opponent that they will get.
    names = names or (COMPUTER_NAMES[0],)
    nicknames = tuple(
        (nickname, room.players[seat].name)
        for nickname, name in room.settings.nicknames.items()
        if (seat := room.seat_of(name)) is not None and room.seat_of(nickname) is None
    )
    if room.wanted in (Wanted.NAME, Wanted.PEOPLE):
        return Situation(None, names, nicknames)
    game = room.table.game.id if room.in_game or _referee_is_asking(room) else None
    return Situation(
        game, names, nicknames, tuple(expected(room)), isinstance(room.tabletop, Ledger)
    )


def expected(room: Room) -> list[Reading]:
    question = room.question
    if room.paused:
        return [Reading(Intent.RESUME), Reading(Intent.YES)]
    moves = host_of(room).expected() if room.in_game else []
    if question is None:
        return moves
    answers = [Reading(Intent.YES), Reading(Intent.NO)] if question.takes_yes else []
    if isinstance(question, EitherOr):
        answers += [*question.options, *(Reading.of(Intent.CHOOSE, option=n) for n in (1, 2))]
    if isinstance(question, Missing):
        answers += map(Reading, question.playing_on)
    if question.half_said and question.half_said.is_move:
        answers += [Reading.of(Intent.ASK, player=player.name) for player in room.players]
    return answers + moves


def _referee_is_asking(room: Room) -> bool:
    """It may have called the end too early, so the game's words still count."""
    if (question := room.question) is None:
        return False
    about = reading_in(question.on_yes) if isinstance(question, YesOrNo) else question.half_said
    return about is not None and about.intent is Intent.TELL
