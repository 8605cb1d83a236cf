"""Handlers for a child's sticker album, whom there is to play against, and last time."""

from kortspill.commands.album import LastTime, ListOpponents, ShowStickers
from kortspill.dialogue import members
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.small_talk import prompt_again
from kortspill.dialogue.questions.asking import ask_again, ask_sender
from kortspill.dialogue.questions.kinds import Question, YesOrNo
from kortspill.dialogue.script import StickerSheet
from kortspill.dialogue.setup.line_up import COMPUTER_NAMES
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player
from kortspill.lang.nb.characters import CHARACTERS
from kortspill.lang.nb.phrasebook import Person
from kortspill.lang.nb.stickers import stickers
from kortspill.registry import GAMES

#: After the first answer, which has the count and the newest.
TOLD_AT_A_TIME = 2


@handle.register
def show_stickers(command: ShowStickers, turn: Turn) -> None:
    match _whose(turn, command.player):
        case [child]:
            _tell_album(turn, child, command.sticker)
        case [child, *_]:
            turn.say("album_of_whom", name=child.name)
        case _:
            turn.say("no_album")


def _whose(turn: Turn, name: str | None) -> list[Player]:
    """Return those whose album may be meant: the one named, the speaker, or else any child."""
    session, seats = turn.session, turn.seats
    at_home = [Player(each.name, child=each.child, id=each.id) for each in members.people(session)]
    seated, known = (
        [each for each in people if each.child or session.household.stickers_of(each.id)]
        for people in (seats.players, at_home)
    )
    if name:
        return [each for each in (*seated, *known) if each.name == name][:1]
    return [each for each in seated if each.id == seats.id_of(turn.speaker)] or seated or known


def _tell_album(turn: Turn, child: Player, tapped: str | None) -> None:
    """Show the album. Whoever has no page to tap it on is offered the rest by ear."""
    seat, household = turn.seats.seat_with(child.id), turn.session.household
    # A later version may have stickers that this one lacks.
    owned = [id for id in reversed(household.stickers_of(child.id)) if id in stickers()]
    if tapped:
        _tell_sticker(turn, tapped, is_owned=tapped in owned)
    else:
        person = Person(child.name) if seat is None else turn.person(seat)
        turn.say("album", player=person, count=len(owned))
        if owned:
            _tell_sticker(turn, owned[0])
        else:
            turn.say("album_is_empty")
    turn.script.show_stickers(StickerSheet(child.id, tuple(owned), is_album=True))
    if not (tapped or turn.sender in turn.session.screens.owners):
        _offer_more(owned[1:], turn.question, turn)


def _tell_sticker(turn: Turn, id: str, *, is_owned: bool = True) -> None:
    name, reason, _ = stickers()[id]
    turn.say("album_entry" if is_owned else "album_lacks", sticker=name, reason=reason)


def _offer_more(rest: list[str], interrupted: Question | None, turn: Turn) -> None:
    def tell_more(turn: Turn) -> None:
        for id in rest[:TOLD_AT_A_TIME]:
            _tell_sticker(turn, id)
        _offer_more(rest[TOLD_AT_A_TIME:], interrupted, turn)

    def go_back(turn: Turn) -> None:
        if not turn.script.lines:
            turn.say("understood")
        if interrupted and turn.question is None:
            turn.session.questions.append(interrupted)
        if not (ask_again(turn) or turn.session.paused):
            prompt_again(turn)

    if rest:
        ask_sender(turn, YesOrNo(tell_more, go_back, harmless=True), "album_more")
    else:
        go_back(turn)


@handle.register
def list_opponents(command: ListOpponents, turn: Turn) -> None:
    people = [member.name for member in members.people(turn.session)]
    names = [name for name in COMPUTER_NAMES if name not in people][: len(CHARACTERS)]
    others = [name for name in names if turn.seats.seat_of(name) is None]
    turn.say("opponents", names=names, name=(others or COMPUTER_NAMES)[0])


@handle.register
def tell_last_time(command: LastTime, turn: Turn) -> None:
    known = turn.session.household.members
    games = [each for each in turn.session.archive.other_results() if each.game in GAMES]
    if not games:
        turn.say("no_last_time")
        return
    winners = [known[id].name for id in games[-1].winners if id in known]
    turn.say(
        "last_time_won" if winners else "last_time_played", winners=winners, game=games[-1].game
    )
