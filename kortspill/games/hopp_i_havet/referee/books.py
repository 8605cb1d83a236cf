"""Books in Hopp i havet with real cards: anyone may announce them, at any time."""

from kortspill.commands.base import CommonSlot
from kortspill.commands.common import Tell
from kortspill.dialogue.forms import Blank, Form
from kortspill.dialogue.hosts.referee import Referee, Said
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing
from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.marks import Changes, Correction
from kortspill.engine.notes import Added, Amendment, Insertion, Note, ScoreIs
from kortspill.engine.score_sheet import sheet_of
from kortspill.games.hopp_i_havet.moves import Asked, BookLaid
from kortspill.games.hopp_i_havet.referee.corrections import latest_move
from kortspill.games.hopp_i_havet.referee.notes import Answered, Book, Caught
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import PAIR
from kortspill.games.hopp_i_havet.verbs import FishTopic
from kortspill.lang.nb.phrasebook import Phrase


def take_books(referee: Referee[FishTracker], report: Tell, said: Said) -> None:
    tracker = referee.tracker
    board, latest = tracker.round, latest_move(referee.ledger)
    owner = tracker.likely_owner(said.rank) if said.player is None else said.player
    named = [*report.ranks] or ([said.rank] if said.rank else [])
    ranks = named or _just_completed(tracker, latest, owner)
    if board.rules.book == PAIR:
        new = ranks
    else:
        new = [rank for rank in dict.fromkeys(ranks) if BookLaid(owner, rank) not in board.books]
    books = tuple(Book(owner, rank) for rank in new)
    says_no = report.corrects

    if not ranks:
        ask(
            referee.turn,
            Missing(report, CommonSlot.RANK),
            "referee_pair_of_what" if board.rules.book == PAIR else "referee_book_of_what",
        )
    elif says_no and _is_almost(latest, said.player, ranks[0]):
        referee.mend(Correction(player=said.player, rank=said.rank))
    elif not books:
        # Already counted, unless it was misheard, so it is read back all the same.
        referee.turn.say("referee_has_book", player=referee.turn.person(owner), rank=ranks[0])
        if tracker.is_done:
            referee.prompt()
    elif says_no and board.fishing_for:
        # «Fikk du en dame?» – «Nei, men jeg fikk stikk i toere.»
        referee.note((Caught(lucky=False), *books))
    else:
        referee.note(books if len(books) > 1 else books[0])


def book_forms(referee: Referee[FishTracker]) -> list[Form]:
    """List the forms for a book, and for how many somebody has in all."""
    board = referee.tracker.round
    is_pairs = board.rules.book == PAIR
    who = referee.blank_for(Phrase("referee_whose"), board.seats)
    what = Blank.for_rank(Phrase("referee_pair_of_what" if is_pairs else "referee_book_of_what"))
    book = Phrase("referee_form_pair" if is_pairs else "referee_form_book")
    count = Phrase("referee_form_count_pairs" if is_pairs else "referee_form_count_books")
    in_all = Blank.for_count(Phrase("referee_how_many_in_all"))
    return [
        Form(Tell(topic=FishTopic.BOOK), book, (who, what)),
        Form(Tell(topic=Tell.Topic.SCORE), count, (who, in_all)),
    ]


def recount(ledger: Ledger, correction: Correction) -> Changes:
    """Return the changes that give somebody another count in a numbered round, if that is meant."""
    seat = correction.wrong_player if correction.strike else correction.player
    count, number = 0 if correction.strike else correction.count, correction.round or 0
    is_of_a_book = correction.rank or correction.wrong_rank
    is_moved = correction.wrong_player not in (None, seat)
    rounds = sheet_of(ledger).rounds
    if seat is None or count is None or count < 0 or is_of_a_book or is_moved:
        return ()
    last = next((each for each in ledger.backwards() if each[1].round == number), None)
    if last is None or number > len(rounds) or seat not in last[1].tracker.board.seats:
        return ()
    more = count - (rounds[number - 1][seat] or 0)
    # A total that was told later included the wrong count.
    later = (
        Amendment(back, ScoreIs(seat, note.points + more))
        for back, noted in ledger.backwards()
        if noted.round > number and isinstance(note := noted.note, ScoreIs) and note.player == seat
    )
    return (*later, Insertion(last[0], Added(seat, more)))


def _is_almost(latest: Note | None, owner: Seat | None, rank: Rank) -> bool:
    """Return whether this can correct the latest book: it keeps either the owner or the rank."""
    return isinstance(latest, Book) and (owner in (None, latest.player) or rank == latest.rank)


def _just_completed(tracker: FishTracker, latest: Note | None, owner: Seat) -> list[Rank]:
    """Return the rank of a bare «stikk!»: that of the cards that the owner has just got, if any."""
    match latest, tracker.last_move:
        case Answered(), Asked(player, _, rank, got) if got and player == owner:
            return [rank]
    return []
