"""Pausing, undoing, leaving off and taking up again."""

from pathlib import Path

from kortspill.dialogue.handlers import answers
from kortspill.dialogue.handlers.preferences import carry_on, come_back
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.asking import confirm
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.dialogue.room import Room
from kortspill.engine.ledger import Ledger
from kortspill.intents import Intent, Reading


def pause(room: Room, _: Reading) -> None:
    room.paused = True
    room.say("paused")


def resume(room: Room, reading: Reading) -> None:
    if not room.in_game or reading.get("topic") == "earlier_game":
        path = _game_to_resume(room, reading)
        if not (path and take_up(room, path)):
            report_notices(room)
            room.say("no_saved_game" if room.in_game or not room.tabletop else "game_is_over")
            if room.tabletop and not room.in_game:
                results.offer_another_game(room)
            carry_on(room)
    elif reading.get("topic") == "back" and any(player.away for player in room.players):
        come_back(room, reading)
    else:
        room.say("go_on")
        carry_on(room)


def _game_to_resume(room: Room, reading: Reading) -> Path | None:
    """At an empty table it is the one that the greeting offers."""
    means_latest = room.tabletop is None and reading.get("topic") != "earlier_game"
    if means_latest and (latest := room.archive.latest()) and not latest.winners:
        return room.archive.latest_path()
    return room.archive.earlier_unfinished()


def take_up(room: Room, path: Path) -> bool:
    """Open a save, and recap it."""
    saved = room.archive.open(path)
    if saved is None:
        return False
    table = room.tabletop = saved.table
    room.quick = room.quick or saved.quick
    room.open_hands, room.taught = saved.open_hands, saved.taught
    room.real_cards = isinstance(table, Ledger)
    if room.mode.child:
        table.players[:] = [player.as_child() for player in table.players]
    report_notices(room)
    if table.board.over:
        room.say("game_is_over")
        results.announce_winners(room)
        results.offer_another_game(room)
        return True
    room.say("recap", game=table.game.id)
    results.announce_scores(room)
    answers.recall_trick(room)
    host = host_of(room)
    if isinstance(host, Dealer) and host.speaker is not None:
        host.say_hand(host.speaker)
    if saved.half_asked:
        host.make_move(Request(Reading.of(Intent.ASK, **saved.half_asked)))
    else:
        host.go_on()
    return True


def undo(room: Room, _: Reading) -> None:
    if not (room.tabletop and host_of(room).undo()):
        room.say("nothing_to_undo")


def skip(room: Room, _: Reading) -> None:
    host = host_of(room)
    if isinstance(host, Dealer):
        host.skip()
    else:
        room.say("not_now")


def watch(room: Room) -> None:
    host = host_of(room)
    assert isinstance(host, Dealer)
    host.watch_a_round()


def quit_(room: Room, request: Request) -> None:
    if room.in_game and Mark.CONFIRMED not in request.marks:
        confirm(room, request.reading, "confirm_quit")
    else:
        say_goodbye(room)


def say_goodbye(room: Room) -> None:
    room.has_quit = True
    room.say("goodbye_saved" if room.in_game and room.archive.is_saved else "goodbye")


def report_notices(room: Room) -> None:
    for notice in room.archive.take_notices():
        room.say(notice.kind, **notice.facts)
