"""Taking up a saved game."""

from pathlib import Path

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import commentator_of, host_of
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.engine.ledger import Ledger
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
    room.put_on_table(table)
    room.begins = None
    room.quick = room.quick or saved.quick
    room.open_hands, room.taught = saved.open_hands, saved.taught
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


def report_notices(room: Room) -> None:
    for notice in room.archive.take_notices():
        room.say(notice.kind, **notice.facts)
