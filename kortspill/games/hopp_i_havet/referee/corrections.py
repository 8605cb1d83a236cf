"""Finding the note that a correction is about. «Nei, tre» and «nei, det var Åse» do not say."""

from kortspill.dialogue.hosts.referee import Said
from kortspill.engine.ledger import Ledger
from kortspill.engine.notes import Amendment, Note, TurnIs
from kortspill.games.hopp_i_havet.referee.knowledge import COPIES
from kortspill.games.hopp_i_havet.referee.notes import Answered, Book, Caught, Questioned
from kortspill.games.hopp_i_havet.rules import FishBoard

MOVES = (Questioned, Answered, Caught, Book, TurnIs)


def latest_move(ledger: Ledger) -> Note | None:
    found = ledger.latest(*MOVES)
    return found[1].note if found else None


def correct(ledger: Ledger, said: Said) -> Note | Amendment | None:
    if not (found := ledger.latest(*MOVES)):
        return None
    back, noted = found
    match noted.note:
        case Book() as book:
            player = book.player if said.player is None else said.player
            return Amendment(back, Book(player, said.rank or book.rank))
        case Answered() if said.count is not None and said.count < COPIES:
            return Amendment(back, Answered(said.count))
        case Caught() | TurnIs() if said.player is not None:
            return TurnIs(said.player)
        case Answered(0):
            # After a miss the referee has named only the asker.
            return correct_question(ledger, Said(agent=said.player, rank=said.rank))
    return correct_question(ledger, said)


def correct_question(ledger: Ledger, said: Said) -> Amendment | None:
    """Amend the latest question. `said.player` is who was asked; if it is the asker, they swap."""
    if not (found := ledger.latest(Questioned)):
        return None
    back, noted = found
    heard = noted.note
    assert isinstance(heard, Questioned)
    asker, target = heard.player, heard.target
    if said.player is not None:
        asker, target = target if said.player == asker else asker, said.player
    if said.agent is not None:
        asker, target = said.agent, asker if said.agent == target else target
    return Amendment(back, Questioned(asker, target, said.rank or heard.rank))


def tell_of_draw(ledger: Ledger, board: FishBoard, said: Said) -> Note | Amendment | None:
    """Return the note for «jeg fikk den» or «jeg trakk en toer»: on this draw, or the last one."""
    asked, last = ledger.latest(Questioned), ledger.latest(*MOVES)
    if not (asked and last and isinstance(question := asked[1].note, Questioned)):
        return None
    caught = Caught(lucky=said.count != 0 and said.rank in (None, question.rank))
    if board.fishing_for:
        return caught
    back, noted = last
    is_wrong = isinstance(noted.note, Caught) and noted.note != caught
    return Amendment(back, caught) if is_wrong else None
