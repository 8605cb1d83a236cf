"""Which host runs the room's game."""

from collections.abc import Callable

from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.room import Room
from kortspill.engine.ledger import Ledger
from kortspill.engine.table import Table
from kortspill.games.agurk.dealer import AgurkDealer
from kortspill.games.agurk.referee.talk import AgurkReferee
from kortspill.games.agurk.rules import Agurk
from kortspill.games.hopp_i_havet.dealer import FishDealer
from kortspill.games.hopp_i_havet.referee.talk import FishReferee
from kortspill.games.hopp_i_havet.rules import HoppIHavet

DEALERS: dict[str, Callable[[Room, Table], Dealer]] = {
    HoppIHavet.id: FishDealer,
    Agurk.id: AgurkDealer,
}
REFEREES: dict[str, Callable[[Room, Ledger], Host]] = {
    HoppIHavet.id: FishReferee,
    Agurk.id: AgurkReferee,
}


def host_of(room: Room) -> Host:
    table = room.table
    if isinstance(table, Ledger):
        return REFEREES[table.game.id](room, table)
    return DEALERS[table.game.id](room, table)
