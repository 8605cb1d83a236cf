"""Direct answers about Svarteper. None looks at a hand but the speaker's own."""

from kortspill.dialogue.answers import cards
from kortspill.dialogue.answers.base import Answer, Answers, Context, Reply, answer
from kortspill.dialogue.answers.standing import listed
from kortspill.engine.cards import Card
from kortspill.games.svarteper.moves import PairLaid, Pulled
from kortspill.games.svarteper.rules import SUITS, SVARTEPER, MaidBoard, MaidRules
from kortspill.games.svarteper.verbs import MaidTopic

Asked = Context[MaidBoard, MaidRules]

answers = Answers(
    implied={
        None: "top",
        MaidTopic.HOLDER: "who_has",
        MaidTopic.PAIRS: "books",
        MaidTopic.SAFE: "out",
    },
    is_a_race=True,
)


# Who has what.


@answers.on("who_has", "secret")
def who_has(asked: Asked) -> Reply:
    if asked.is_on_the_table and asked.board.over:
        return trailing(asked)
    return None


@answers.on("hand")
def hand(asked: Asked) -> Reply:
    if asked.rank is not SVARTEPER.rank or (own := asked.own_hand) is None:
        return None
    seat, has_him = own[0], SVARTEPER in own[1]
    return answer("maid_you_have_him" if has_him else "maid_you_lack_him", has_him).privately(seat)


@answers.on("top")
def on_the_table(asked: Asked) -> Answer:
    board = cards.followed(asked)
    left = board.rules.pairs - len(board.pairs)
    return answer("maid_answer_table", laid=len(board.pairs), left=left)


@answers.on("books", "score")
def pairs_laid(asked: Asked) -> Answer:
    board = cards.followed(asked)
    if asked.rank:
        owners = [pair.player for pair in board.pairs if pair.rank == asked.rank]
        if not owners:
            return answer("maid_answer_not_laid", False, rank=asked.rank)
        player = asked.person(owners[0])
        return answer("maid_answer_laid", asked.is_among(owners), player=player, rank=asked.rank)
    counts = {seat: board.scores[seat] for seat in asked.seats or board.seats}
    holds = all(map(asked.is_number, counts.values())) if asked.seats else None
    return listed(asked, counts, "pairs", "answer_has").holding(holds)


@answers.on("books_left")
def pairs_left(asked: Asked) -> Answer:
    board = cards.followed(asked)
    left = board.rules.pairs - len(board.pairs)
    return answer("maid_answer_pairs_left", asked.is_exactly(left), pairs=left)


@answers.on("gone", "unseen")
def gone(asked: Asked) -> Answer:
    laid = (Card(pair.rank, suit) for pair in cards.followed(asked).pairs for suit in SUITS)
    return cards.gone_or_unseen(asked, tuple(laid))


@answers.on("last_move")
def last_move(asked: Asked) -> Answer:
    cards.followed(asked)
    for events, _ in reversed(asked.course):
        match events:
            case Pulled(player, target), *rest if asked.seat in (None, player):
                facts = {"player": asked.person(player), "target": asked.person(target)}
                if rest and isinstance(pair := rest[0], PairLaid):
                    return answer("maid_answer_drew_pair", rank=pair.rank, **facts)
                return answer("maid_answer_drew", **facts)
    return answer("maid_answer_no_draw", False)


# How it stands.


@answers.on("standings", "leader", "place", "ahead", "gap")
def standing(asked: Asked) -> Reply:
    """Answer who is safe, where the number of cards does not tell how it stands."""
    if asked.board.over:
        return winner(asked)
    return None if asked.is_dealt else safe(asked).holding(None)


@answers.on("winner")
def winner(asked: Asked) -> Reply:
    if not (asked.is_on_the_table and (winners := asked.board.winners)):
        return None
    reply = answer("answer_won", asked.is_among(winners), players=asked.people(winners))
    loser = asked.board.loser
    return reply if loser is None else reply.then("maid_answer_lost", player=asked.person(loser))


@answers.on("trailing")
def trailing(asked: Asked) -> Reply:
    if (loser := asked.board.loser) is not None:
        return answer("maid_answer_lost", asked.is_among([loser]), player=asked.person(loser))
    return None if asked.is_dealt else answer("answer_cannot_see")


@answers.on("out")
def safe(asked: Asked) -> Answer:
    board = asked.board
    if holding := [seat for seat in asked.seats if board.held[seat]]:
        return answer("maid_answer_has_cards", False, players=asked.people(holding))
    seats = asked.seats or [seat for seat in board.seats if not board.held[seat]]
    key = "maid_answer_safe" if seats else "maid_answer_nobody_safe"
    return answer(key, bool(seats), players=asked.people(seats))


@answers.on("next")
def next_player(asked: Asked) -> Reply:
    board, named = asked.board_in_play, asked.seats
    guess = named.pop(0) if named and asked.query.is_yes_or_no else None
    if (before := named[0] if named else board.turn if asked.is_dealt else None) is None:
        return None
    after = board.next_after(before)
    holds = None if guess is None else guess == after
    return answer("answer_next", holds, player=asked.person(after), before=asked.person(before))


# The rules.


@answers.on("how_to_win")
def how_to_win(asked: Asked) -> Answer:
    return answer("maid_answer_how_to_win")


@answers.on("if_hand_empty")
def if_hand_empty(asked: Asked) -> Answer:
    return answer("maid_answer_hand_empty", True)


@answers.on("if_card", "if_lucky")
def if_card(asked: Asked) -> Answer:
    is_him = asked.rank is SVARTEPER.rank
    return answer("maid_answer_if_him" if is_him else "maid_answer_if_pair")


@answers.on("worth", "if_points", "if_wins", "to_limit")
def worth(asked: Asked) -> Answer:
    return answer("maid_no_points", False)


@answers.on("higher", "lower", "highest_card", "lowest_card")
def order_of_ranks(asked: Asked) -> Answer:
    return answer("maid_answer_no_order", False)


@answers.on("follow_suit", "suit")
def follow_suit(asked: Asked) -> Answer:
    return answer("answer_suit_is_nothing", False)


@answers.on("stock", "if_stock_empty")
def stock(asked: Asked) -> Answer:
    return answer("maid_answer_no_stock", False)


@answers.on("several_cards")
def several_cards(asked: Asked) -> Answer:
    return answer("maid_answer_one_card", False)


@answers.on("ask_anyone", "draw_freely", "pass_freely")
def whom_to_draw_from(asked: Asked) -> Answer:
    return answer("maid_answer_from_the_right", False)


@answers.on("if_tie")
def if_tie(asked: Asked) -> Answer:
    return answer("maid_answer_one_loser", False)
