"""Finding the note that a correction is about. «Nei, dame» and «nei, det var Åse» do not say."""

from kortspill.dialogue.hosts.referee import Said
from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger, Noted
from kortspill.engine.notes import Amendment, Note
from kortspill.games.agurk.moves import Penalised, TrickTaken
from kortspill.games.agurk.referee.notes import CalledCard, LastTrick, TookTrick


def correct(ledger: Ledger, said: Said) -> Note | Amendment | None:
    if not (found := ledger.latest(LastTrick, CalledCard, TookTrick)):
        return None
    back, noted = found
    match noted.note:
        case LastTrick():
            return correct_last_trick(ledger, said)
        case CalledCard() if noted.led_to(Penalised):
            return correct_last_trick(ledger, said)
        case CalledCard() as call if said.rank or not noted.led_to(TrickTaken):
            return Amendment(back, said.put_right(call))
    return None if said.player is None else TookTrick(said.player)


def correct_last_trick(
    ledger: Ledger, said: Said, players: tuple[Seat, ...] = (), *, also: bool = False
) -> Amendment | None:
    """Amend the last trick, reported or worked out from called cards. `also` keeps its losers."""
    players = players or (() if said.player is None else (said.player,))
    for back, noted in ledger.backwards():
        if heard := last_trick_of(noted):
            losers = (*heard.players, *players) if also else players or heard.players
            return Amendment(back, LastTrick(tuple(dict.fromkeys(losers)), said.rank or heard.rank))
    return None


def last_trick_of(noted: Noted) -> LastTrick | None:
    if isinstance(noted.note, LastTrick):
        return noted.note
    if not (penalties := [event for event in noted.events if isinstance(event, Penalised)]):
        return None
    points = penalties[0].points
    rank = Rank(points) if points >= Rank.TWO else Rank.ACE
    return LastTrick(tuple(penalty.player for penalty in penalties), rank)
