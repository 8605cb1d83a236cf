"""Taking up a saved game."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import commentator_of, host_of
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.dialogue.secrecy import Secrecy
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import BadName, Player, check_distinct
from kortspill.intents import Intent, Reading
from kortspill.storage.save_format import SavedGame


def open_save(room: Room, path: Path) -> bool:
    """Whether it could be read. If not, the archive has a notice that says why."""
    if saved := room.archive.open(path):
        take_up(room, saved)
    return saved is not None


def take_up(room: Room, saved: SavedGame) -> None:
    """With a recap."""
    table = saved.table
    _call_by_todays_names(room, table.players)
    room.put_on_table(table)
    room.begins = None
    room.quick = room.quick or saved.quick
    room.secrecy, room.taught = Secrecy(saved.open_hands, saved.secret_until), saved.taught
    room.real_cards = isinstance(table, Ledger)
    if room.mode.child:
        table.players[:] = [player.as_child() for player in table.players]
    room.has_taught = True  # A recap is long enough.
    report_notices(room)
    if table.board.over:
        room.say("game_is_over")
        results.announce_winners(room)
        results.offer_another_game(room)
        return
    room.say("recap", game=table.game.id)
    if any(table.board.scores) or not table.board.counts_wins:
        results.announce_scores(room)
    commentator_of(room).add_to_scores()
    commentator_of(room).recall()
    host = host_of(room)
    if isinstance(host, Dealer) and room.awaited is not None:
        host.say_hand(room.awaited)
    if saved.half_asked:
        host.make_move(Request(Reading.of(Intent.ASK, **saved.half_asked)))
    else:
        host.go_on()


def _call_by_todays_names(room: Room, players: list[Player]) -> None:
    """The save's own names stay if two would be alike. The household learns any that it lacks."""
    household = room.household
    renamed = [replace(player, name=household.name_of(player)) for player in players]
    with suppress(BadName):
        check_distinct(player.name for player in renamed)
        players[:] = renamed
    for player in players:
        if household.id_of(player.name) != player.id:
            household.names.setdefault(player.id, player.name)


def report_notices(room: Room) -> None:
    for notice in room.archive.take_notices():
        room.say(notice.kind, **notice.facts)
