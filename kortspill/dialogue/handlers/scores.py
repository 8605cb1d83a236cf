"""Handlers for writing on the score sheet and mending it. They find out who is meant."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from kortspill.commands.base import CommonSlot
from kortspill.commands.common import SPEAKER, Tell
from kortspill.commands.scores import THE_REST, Mend, Points
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.questions.asking import ask_sender
from kortspill.dialogue.questions.kinds import Missing
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.engine.marks import Correction
from kortspill.engine.tracker import Tracker

Entries = tuple[tuple[str | None, int], ...]


@handle.register
def points(command: Points, turn: Turn) -> None:
    if (referee := _referee(turn)) is None:
        return
    if not command.entries:
        referee.say_help()
        return

    def named(name: str) -> Points:
        return replace(command, entries=_with_name(command.entries, name))

    if _all_are_known(turn, (name or SPEAKER for name, _ in command.entries), named):
        numbers = _by_seat(turn, referee, command.topic, command.entries)
        if not numbers:
            turn.say("sheet_nothing_fits")
        elif referee.can_write(numbers.values()):
            referee.take_points(command.topic, numbers)


@handle.register
def mend(command: Mend, turn: Turn) -> None:
    if (referee := _referee(turn)) is None:
        return
    if len(command.entries) == 1 and command.entries[0][0] != THE_REST:
        ((player, count),) = command.entries
        command = replace(command, player=player, count=count, entries=())

    def named(name: str) -> Mend:
        player, wrong = (
            name if each == SPEAKER else each for each in (command.player, command.wrong_player)
        )
        entries = _with_name(command.entries, name)
        return replace(command, player=player, wrong_player=wrong, entries=entries)

    names = [command.player, command.wrong_player, *(n or SPEAKER for n, _ in command.entries)]
    if not _all_are_known(turn, filter(None, names), named):
        return
    correction = Correction(
        round=command.round,
        strike=command.strike,
        player=_seat(turn, command.player),
        rank=command.rank,
        count=command.count,
        numbers=_by_seat(turn, referee, Points.Topic.TOTAL, command.entries),
        wrong_player=_seat(turn, command.wrong_player),
        wrong_rank=command.wrong_rank,
        wrong_count=command.wrong_count,
    )
    if referee.can_write([command.count or 0, *correction.numbers.values()]):
        referee.mend(correction)


def _referee(turn: Turn) -> Referee[Tracker] | None:
    """Return the referee, or else say why there is no sheet to write on."""
    host = host_of(turn) if turn.session.tabletop else None
    if isinstance(host, Referee):
        return host
    turn.say("sheet_is_my_own" if host else "sheet_is_not_open")
    return None


def _all_are_known(turn: Turn, names: Iterable[str], named: Callable[[str], Points | Mend]) -> bool:
    """Return whether every name has a seat. If «jeg» has none, ask who it is, and go on then."""
    unknown = [name for name in names if name != THE_REST and _seat(turn, name) is None]
    if stranger := next((name for name in unknown if name != SPEAKER), None):
        turn.say("not_seated", name=stranger)
    elif unknown:
        who = Missing(Tell(), CommonSlot.PLAYER, lambda at, told: handle(named(told.player), at))
        ask_sender(turn, who, "referee_whose")
    return not unknown


def _with_name(entries: Entries, name: str) -> Entries:
    """Fill in the first number that has nobody's name."""
    first = next((at for at, (each, _) in enumerate(entries) if each in (None, SPEAKER)), None)
    return tuple((name if at == first else each, n) for at, (each, n) in enumerate(entries))


def _seat(turn: Turn, name: str | None) -> Seat | None:
    return turn.sender_seat if name == SPEAKER else turn.seats.seat_of(name)


def _by_seat(
    turn: Turn, referee: Referee[Tracker], topic: Points.Topic, entries: Entries
) -> dict[Seat, int]:
    """Return each one's number. Of two for one person, changes add up, and else the last holds."""
    numbers: dict[Seat, int] = {}
    for name, number in entries:
        if (seat := _seat(turn, name or SPEAKER)) is not None:
            numbers[seat] = number + (numbers.get(seat, 0) if topic is Points.Topic.ADD else 0)
    if (for_the_rest := dict(entries).get(THE_REST)) is not None:
        numbers |= dict.fromkeys(referee.the_rest(topic, list(numbers)), for_the_rest)
    return numbers
