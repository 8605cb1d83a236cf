"""Resuming a saved game."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import commentator_of, host_of
from kortspill.dialogue.secrecy import Secrecy
from kortspill.dialogue.turn import Turn
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import BadName, Player, check_distinct
from kortspill.registry import SCORE_SHEET
from kortspill.storage.save_format import SavedGame


def open_save(turn: Turn, path: Path) -> bool:
    """Resume that save, and return whether it could be read. If not, a notice says why."""
    session = turn.session
    if saved := session.archive.open(path, in_place=session.in_game and not session.has_begun):
        take_up(turn, saved)
    return saved is not None


def take_up(turn: Turn, saved: SavedGame) -> None:
    """Put a saved game on the table, and recap it."""
    table = saved.table
    _call_by_todays_names(turn, table.players)
    turn.put_on_table(table)
    _remember_players(turn)
    turn.session.has_left_a_game = table.has_begun
    turn.session.next_game.begins, turn.session.set_aside = None, saved.set_aside
    turn.session.quick = turn.session.quick or saved.quick
    secrecy = Secrecy(saved.open_hands, saved.secret_until)
    secrecy.opens_at_next_deal = any(
        secrecy.is_secret(seat, table.board.round) for seat in turn.seats.people
    )
    turn.session.secrecy, turn.session.memory.taught = secrecy, saved.taught
    if table.game.id != SCORE_SHEET:
        turn.session.has_own_deck = isinstance(table, Ledger)
    if turn.session.mode.child:
        table.players[:] = [player.as_child() for player in table.players]
    turn.has_taught = True  # A recap is long enough.
    report_notices(turn)
    if table.board.over:
        turn.say("game_is_over")
        results.announce_winners(turn)
        results.offer_another_game(turn)
        return
    results.announce_game(turn, "recap")
    commentator_of(turn).recap_scores()
    results.announce_last_round(turn, table.board)
    results.announce_who_is_away(turn)
    commentator_of(turn).recall()
    host = host_of(turn)
    if isinstance(host, Dealer) and turn.seats.awaited is not None:
        host.say_hand(turn.seats.awaited)
    if saved.half_said:
        host.make_move(saved.half_said)
    else:
        host.go_on()


def _call_by_todays_names(turn: Turn, players: list[Player]) -> None:
    """Give the players their current names, unless two would be alike."""
    household = turn.session.household
    renamed = [replace(player, name=household.name_of(player)) for player in players]
    with suppress(BadName):
        check_distinct(player.name for player in renamed)
        players[:] = renamed


def _remember_players(turn: Turn) -> None:
    """Make the game's players those of the next one, each with the seat that they have today."""
    household, players = turn.session.household, turn.seats.players
    household.enrol_from_save(players)
    if any(player.is_person for player in players):
        turn.session.settings.players = [
            household.with_own_seat(replace(player, away=False, child=False)) for player in players
        ]


def report_notices(turn: Turn) -> None:
    for notice in turn.session.archive.take_notices():
        turn.say(notice.kind, **notice.facts)
