"""Which note a correction is about. «Nei, tre» and «nei, det var Åse» do not say."""

from dataclasses import dataclass, replace
from typing import TypeVar

from kortspill.engine import notes
from kortspill.engine.cards import Rank
from kortspill.engine.events import Penalised, Seat, TrickTaken
from kortspill.engine.ledger import Ledger, Noted
from kortspill.engine.notes import Amendment, Note
from kortspill.games.hopp_i_havet.referee.knowledge import COPIES
from kortspill.games.hopp_i_havet.rules import FishBoard

FISH_MOVES = (notes.Questioned, notes.Answered, notes.Caught, notes.Book, notes.TurnIs)

Carded = TypeVar("Carded", notes.Book, notes.Called, notes.LastTrick)


@dataclass(frozen=True)
class Said:
    """What an utterance named. A bare number is both a count and a rank."""

    player: Seat | None = None
    #: Named as the one who asks.
    asker: Seat | None = None
    rank: Rank | None = None
    count: int | None = None


def latest(ledger: Ledger, *kinds: type) -> tuple[int, Noted] | None:
    found = ((back, step) for back, step in ledger.backwards() if isinstance(step.note, kinds))
    return next(found, None)


def latest_fish_move(ledger: Ledger) -> Note | None:
    found = latest(ledger, *FISH_MOVES)
    return found[1].note if found else None


def correct_fish(ledger: Ledger, said: Said) -> Note | Amendment | None:
    if not (found := latest(ledger, *FISH_MOVES)):
        return None
    back, step = found
    match step.note:
        case notes.Book() as book:
            return Amendment(back, _put_right(book, said))
        case notes.Answered() if said.count is not None and said.count < COPIES:
            return Amendment(back, notes.Answered(said.count))
        case notes.Caught() | notes.TurnIs() if said.player is not None:
            return notes.TurnIs(said.player)
        case notes.Answered(0):
            # After a miss the referee has named only the asker.
            return correct_question(ledger, Said(asker=said.player, rank=said.rank))
    return correct_question(ledger, said)


def correct_question(ledger: Ledger, said: Said) -> Amendment | None:
    """`said.player` is the one who was asked. Nobody asks themselves, so the two may swap."""
    if not (found := latest(ledger, notes.Questioned)):
        return None
    back, step = found
    heard = step.note
    assert isinstance(heard, notes.Questioned)
    asker, target = heard.player, heard.target
    if said.player is not None:
        asker, target = target if said.player == asker else asker, said.player
    if said.asker is not None:
        asker, target = said.asker, asker if said.asker == target else target
    return Amendment(back, notes.Questioned(asker, target, said.rank or heard.rank))


def tell_of_draw(ledger: Ledger, board: FishBoard, said: Said) -> Note | Amendment | None:
    """«Jeg fikk den», «jeg trakk en toer»: about the draw now, or the one just noted."""
    asked, last = latest(ledger, notes.Questioned), latest(ledger, *FISH_MOVES)
    if not (asked and last and isinstance(question := asked[1].note, notes.Questioned)):
        return None
    caught = notes.Caught(lucky=said.rank == question.rank if said.rank else said.count != 0)
    if board.fishing_for:
        return caught
    back, step = last
    is_wrong = isinstance(step.note, notes.Caught) and step.note != caught
    return Amendment(back, caught) if is_wrong else None


def correct_agurk(ledger: Ledger, said: Said) -> Note | Amendment | None:
    if not (found := latest(ledger, notes.LastTrick, notes.Called, notes.TookTrick)):
        return None
    back, step = found
    match step.note:
        case notes.LastTrick():
            return correct_last_trick(ledger, said)
        case notes.Called() if step.led_to(Penalised):
            return correct_last_trick(ledger, said)
        case notes.Called() as call if said.rank or not step.led_to(TrickTaken):
            return Amendment(back, _put_right(call, said))
    return None if said.player is None else notes.TookTrick(said.player)


def correct_last_trick(ledger: Ledger, said: Said) -> Amendment | None:
    """Whether it was reported, or worked out from called cards."""
    for back, step in ledger.backwards():
        if heard := last_trick_of(step):
            return Amendment(back, _put_right(heard, said))
    return None


def last_trick_of(step: Noted) -> notes.LastTrick | None:
    if isinstance(step.note, notes.LastTrick):
        return step.note
    for event in step.events:
        if isinstance(event, Penalised):
            rank = Rank(event.points) if event.points >= Rank.TWO else Rank.ACE
            return notes.LastTrick(event.player, rank)
    return None


def _put_right(note: Carded, said: Said) -> Carded:
    player = note.player if said.player is None else said.player
    return replace(note, player=player, rank=said.rank or note.rank)
