"""Direct answers about Hopp i havet."""

from kortspill.commands.common import Hint, OnTheTable
from kortspill.dialogue.answers import cards
from kortspill.dialogue.answers.base import Answer, Answers, Context, Reply, answer
from kortspill.engine.cards import DECK_SIZE, Card, Rank, Suit
from kortspill.engine.events import Dealt, Seat
from kortspill.engine.ledger import Ledger
from kortspill.games.hopp_i_havet import moves
from kortspill.games.hopp_i_havet.commentator import facts_of_question
from kortspill.games.hopp_i_havet.referee.knowledge import Knowledge
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import REFILL, FishBoard, FishRules
from kortspill.games.hopp_i_havet.verbs import FishTopic
from kortspill.lang.nb.phrasebook import Amount, Phrase

Asked = Context[FishBoard, FishRules]


def _tracker(asked: Asked) -> FishTracker | None:
    tracker = asked.table.tracker if isinstance(asked.table, Ledger) else None
    return tracker if isinstance(tracker, FishTracker) else None


def _has_heard_the_questions(asked: Asked) -> bool:
    return (tracker := _tracker(asked)) is not None and not tracker.has_lost_track


answers = Answers(
    claims=("if_stock_empty", "if_hand_empty"),
    implied={FishTopic.SEA: "stock", FishTopic.BOOKS: "books"},
    is_followed=_has_heard_the_questions,
)


# What has been asked, and what that shows.


@answers.on("who_has", "secret")
def who_has(asked: Asked) -> Reply:
    rank, seat, board = asked.rank, asked.seat, asked.board
    if rank is None or (seat is not None and seat == asked.speaker and asked.own_hand):
        return None
    known = _knowledge(asked)
    holders = {*known.holders(rank)}
    if board.question and board.question.rank == rank and board.turn is not None:
        holders.add(board.turn)
    if shown := sorted(holders if seat is None else holders & {seat}):
        return answer("fish_answer_has_shown", True, players=asked.people(shown), rank=rank)
    if seat is not None and (seat, rank) in known.lacking:
        return answer("fish_answer_has_none", False, player=asked.person(seat), rank=rank)
    if owners := _owners(board, rank):
        is_all_down = len(owners) * board.rules.book == len(Suit)
        holds = asked.is_among(owners) if is_all_down else None
        return answer("fish_books_of", holds, player=asked.people({*owners}), ranks=rank)
    if seat is not None:
        return None
    return answer("fish_answer_not_shown", rank=rank)


def _knowledge(asked: Asked) -> Knowledge:
    """Return what anybody who has listened knows of the hands."""
    if tracker := _tracker(asked):
        return tracker.known
    known, before = Knowledge(), asked.board
    for events, board in asked.course:
        for event in events:
            known = Knowledge() if isinstance(event, Dealt) else known.after(event, before)
        before = board
    return known


@answers.on("last_move")
def last_move(asked: Asked) -> Answer:
    board, turn = asked.board, asked.turn
    if board.question and board.turn is not None and asked.seat in (None, board.turn):
        holds = asked.rank in (None, board.question.rank)
        facts = facts_of_question(turn, board.turn, board.question)
        return answer("fish_history_now", holds, **facts)
    theirs = [each for each in asked.events(moves.Asked) if asked.seat in (None, each.player)]
    about_the_rank = [each for each in theirs if each.rank == asked.rank]
    if not theirs or (asked.rank and not about_the_rank):
        if asked.seat is None:
            return answer("fish_no_history", False)
        return answer("fish_answer_has_not_asked", False, player=asked.person(asked.seat))
    latest = (about_the_rank or theirs)[-1]
    key = "fish_answer_asked_and_got" if latest.got else "fish_history_miss"
    return answer(key, True, **facts_of_question(turn, latest.player, latest))


# The sea and the books.


@answers.on("top")
def on_the_table(asked: Asked) -> Reply:
    """There is no card to match, so «hva ligger på bordet?» is about the sea and the books."""
    return OnTheTable()


@answers.on("stock")
def sea(asked: Asked) -> Answer:
    count = cards.followed(asked).sea
    key = "fish_sea" if count else "fish_answer_sea_is_empty"
    return answer(key, asked.is_exactly(count), cards=Amount(count, "cards"))


def _owners(board: FishBoard, rank: Rank) -> list[Seat]:
    return [book.player for book in board.books if book.rank == rank]


@answers.on("books")
def books(asked: Asked) -> Answer:
    board, rank = asked.board, asked.rank
    if rank:
        if owners := _owners(board, rank):
            holds = asked.is_among(owners)
            return answer("fish_books_of", holds, player=asked.people({*owners}), ranks=rank)
        return answer("fish_answer_not_down", False, rank=rank)
    laid = [
        Phrase("fish_books_of", {"player": asked.person(seat), "ranks": ranks})
        for seat in asked.seats or board.seats
        if (ranks := sorted({book.rank for book in board.books if book.player == seat}))
    ]
    if laid:
        return Answer(tuple(laid), True)
    if asked.seats:
        return answer("fish_answer_none_down", False, players=asked.people(asked.seats))
    return answer(f"nobody_has_{board.rules.score_unit}", False)


@answers.on("books_left")
def books_left(asked: Asked) -> Answer:
    board, rules = asked.board, asked.rules
    # A score may have been told to the referee without its ranks.
    down = sum(board.scores) if board.round == 1 else len(board.books)
    left = max(DECK_SIZE // rules.book - down, 0)
    amount = Amount(left, rules.score_unit)
    return answer("fish_answer_books_left", asked.is_number(left), amount=amount)


@answers.on("gone", "unseen")
def gone(asked: Asked) -> Answer:
    if asked.card.suit:
        return answer("answer_suit_is_nothing")
    laid = [book.rank for book in asked.board.books] * asked.rules.book
    return cards.gone_or_unseen(asked, tuple(Card(rank, Suit.SPADES) for rank in laid))


# The rules.


@answers.on("ask_unheld", "must_hold")
def must_hold(asked: Asked) -> Answer:
    return answer("fish_answer_must_hold", asked.query.topic == "must_hold")


@answers.on("fits")
def fits(asked: Asked) -> Reply:
    """Answer «kan jeg spørre om konger?»."""
    if (own := asked.own_hand) is None:
        return answer("fish_answer_must_hold")
    if asked.rank is None:
        return Hint(topic=Hint.Topic.OPTIONS)
    seat, hand = own
    count = sum(card.rank == asked.rank for card in hand)
    return answer("hand_count", count > 0, counted=Amount(count, asked.rank)).privately(seat)


@answers.on("give_all")
def give_all(asked: Asked) -> Answer:
    return answer("fish_answer_give_all", True)


@answers.on("ask_anyone")
def ask_anyone(asked: Asked) -> Answer:
    return answer("fish_answer_ask_anyone", True)


@answers.on("ask_again")
def ask_again(asked: Asked) -> Answer:
    return answer("fish_answer_ask_again", True)


@answers.on("several_cards")
def several_cards(asked: Asked) -> Answer:
    return answer("fish_answer_one_rank", False)


@answers.on("draw_freely", "pass_freely")
def must_ask(asked: Asked) -> Answer:
    return answer("fish_ask_first", False)


@answers.on("must_play")
def must_play(asked: Asked) -> Answer:
    return answer("fish_answer_laid_at_once", True, book=asked.rules.book)


@answers.on("suit", "follow_suit")
def follow_suit(asked: Asked) -> Answer:
    return answer("answer_suit_is_nothing", False)


@answers.on("worth")
def worth(asked: Asked) -> Answer:
    holds = asked.is_exactly(1)
    return answer("fish_answer_worth", holds, book=asked.rules.book)


@answers.on("if_card")
def if_card(asked: Asked) -> Reply:
    if asked.rank is None:
        return None
    is_dry = asked.is_in_play and asked.board.is_dry
    return answer("what_if_dry" if is_dry else "what_if_ask", rank=asked.rank)


@answers.on("if_lucky")
def if_lucky(asked: Asked) -> Answer:
    is_again = asked.rules.lucky == "again"
    return answer("fish_answer_lucky_again" if is_again else "fish_answer_lucky_pass", is_again)


@answers.on("if_stuck")
def if_stuck(asked: Asked) -> Answer:
    return answer("fish_answer_miss", True)


@answers.on("if_stock_empty", "if_hand_empty")
def if_empty(asked: Asked) -> Answer:
    rules = asked.rules
    if not rules.plays_on:
        return answer("fish_answer_round_ends" if rules.rounds > 1 else "fish_answer_ends")
    is_sea = asked.query.topic == "if_stock_empty"
    return answer("fish_answer_plays_on" if is_sea else "fish_answer_refill", cards=REFILL)


@answers.on("how_to_win")
def how_to_win(asked: Asked) -> Answer:
    key = "fish_answer_win_all" if asked.rules.plays_on else "fish_answer_win_first"
    return answer(key)
