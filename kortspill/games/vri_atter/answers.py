"""Direct answers about Vri åtter."""

from dataclasses import replace

from kortspill.commands.common import Hint
from kortspill.dialogue.answers import cards
from kortspill.dialogue.answers.base import Answer, Answers, Context, Reply, answer, matching
from kortspill.dialogue.answers.rules import one_rule, rule_stated
from kortspill.engine.cards import DECK_SIZE, Card, Cards, full_deck
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.games.vri_atter.moves import Passed, Played, PlayedEight, WonGame
from kortspill.games.vri_atter.rules import WILD, EightsBoard, EightsRules
from kortspill.games.vri_atter.verbs import EightsTopic
from kortspill.lang.nb.phrasebook import Amount

Asked = Context[EightsBoard, EightsRules]

answers = Answers(
    claims=(
        "fits",
        "follow_suit",
        "if_card",
        "if_stuck",
        "must_play",
        "draw_freely",
        "pass_freely",
        "several_cards",
        "suit",
        "top",
    ),
    implied={None: "top", EightsTopic.SEA: "stock", EightsTopic.LATEST: "last_move"},
    is_a_race=True,
)


def _in_play(asked: Asked) -> EightsBoard:
    cards.followed(asked)
    return asked.board_in_play


# What lies on the table.


@answers.on("top")
def top(asked: Asked) -> Answer:
    board = _in_play(asked)
    key = "eights_lies_turned" if board.turned_to else "eights_lies"
    return answer(key, board.top in matching(asked.card), card=board.top, suit=board.suit)


@answers.on("suit")
def suit(asked: Asked) -> Answer:
    board = _in_play(asked)
    key = "eights_answer_turned_to" if board.turned_to else "eights_answer_suit"
    holds = asked.card.suit == board.suit if asked.card.suit else bool(board.turned_to)
    return answer(key, holds, suit=board.suit)


@answers.on("stock")
def stock(asked: Asked) -> Answer:
    count = _in_play(asked).stock
    return answer("eights_stock", asked.is_exactly(count), cards=Amount(count, "cards"))


@answers.on("last_move")
def last_move(asked: Asked) -> Answer:
    cards.followed(asked)
    moves = (each for each in asked.table.round_events() if isinstance(each, Played | Passed))
    theirs = [move for move in moves if asked.seat in (None, move.player)]
    if not theirs:
        if asked.seat is None:
            return answer("answer_nothing_laid", False)
        return answer("eights_has_not_played", False, player=asked.person(asked.seat))
    move, player = theirs[-1], asked.person(theirs[-1].player)
    if isinstance(move, Passed):
        return answer("eights_passed_last", False if asked.query.card else None, player=player)
    turned_to = move.turn_to if isinstance(move, PlayedEight) else None
    key = "eights_turned_last" if turned_to else "eights_played_last"
    holds = move.card in matching(asked.card) if asked.query.card else None
    return answer(key, holds, player=player, card=move.card, suit=turned_to)


@answers.on("gone", "unseen")
def gone(asked: Asked) -> Answer:
    cards.followed(asked)
    return cards.gone_or_unseen(asked, asked.board.pile)


# Which card may be laid.


@answers.on("fits")
def fits(asked: Asked) -> Reply:
    if not asked.query.card and asked.query.on:
        return _fits_on(asked, full_deck(), matching(asked.query.on))
    if not asked.query.card:
        return (
            Hint(topic=Hint.Topic.OPTIONS) if asked.own_hand else answer("eights_answer_must_match")
        )
    if asked.rank == WILD:
        return eight_anywhere(asked)
    named = tuple(card for card in matching(asked.card) if card.rank != WILD)
    if asked.query.on:
        return _fits_on(asked, named, matching(asked.query.on))
    if not (asked.is_dealt and asked.is_in_play):
        return answer("eights_answer_must_match")
    board = asked.board
    if 0 < len(board.playable(named)) < len(named) and (own := asked.own_hand):
        # «Femmeren» is the one that the speaker holds.
        seat, hand = own
        return _fits(board, matching(asked.card, hand) or named).privately(seat)
    return _fits(board, named)


def _fits(board: EightsBoard, named: Cards) -> Answer:
    """Answer whether the cards, of which one is meant, fit on the board."""
    if not all(map(board.takes, named)):
        key = "eights_answer_needs_suit" if board.top.rank == WILD else "eights_answer_needs"
        return answer(key, False, suit=board.suit, rank=board.top.rank)
    if all(card.suit == board.suit for card in named):
        return answer("eights_answer_right_suit", True)
    return answer("eights_answer_same_rank", True, rank=board.top.rank)


def _fits_on(asked: Asked, named: Cards, tops: Cards) -> Answer:
    if asked.is_dealt and asked.is_in_play and tops == (asked.board.top,):
        return _fits(asked.board, named)
    if all(card.rank == WILD for card in tops):
        return answer("eights_answer_after_an_eight")
    empty = EightsBoard.empty(FEWEST_PLAYERS, rules=asked.rules, dealer=0)
    replies = [_fits(replace(empty, pile=(card,)), named) for card in tops]
    if len(replies) == 1 or all(reply.holds for reply in replies):
        return replies[0]
    return answer("eights_answer_must_match", False)


@answers.on("eight_anywhere")
def eight_anywhere(asked: Asked) -> Answer:
    is_barred = asked.rules.last_eight == "not"
    return answer("eights_answer_eight_but_last" if is_barred else "eights_answer_eight", True)


@answers.on("if_card")
def if_card(asked: Asked) -> Reply:
    if asked.rank is None:
        return None
    if asked.rank == WILD:
        return answer("what_if_eight", True)
    named = matching(asked.card)
    if not (costly := [card for card in named if asked.rules.penalty_of(card)]):
        return answer("eights_answer_plain", False, rank=asked.rank)
    card: Card = costly[0]
    key = "eights_answer_penalty" if len(costly) == len(named) else "eights_answer_penalty_of"
    return answer(key, True, card=card, cards=asked.rules.penalty_of(card))


@answers.on("follow_suit")
def follow_suit(asked: Asked) -> Answer:
    return answer("eights_answer_follow", False)


@answers.on("equal_beats")
def equal_beats(asked: Asked) -> Answer:
    return answer("eights_answer_equal", True)


@answers.on("several_cards")
def several_cards(asked: Asked) -> Answer:
    return answer("answer_one_card_at_a_time", False)


# Drawing, passing and the end.


@answers.on("draw_freely", "must_play")
def draw_freely(asked: Asked) -> Answer:
    return answer("eights_answer_may_draw", asked.query.topic == "draw_freely")


@answers.on("pass_freely")
def pass_freely(asked: Asked) -> Answer:
    draws = asked.rules.draws
    if asked.is_dealt and asked.is_in_play and draws < DECK_SIZE:
        if left := asked.board.draws_left:
            return answer("eights_must_draw", False, left=Amount(left, "cards"))
        return answer("eights_answer_drawn_enough", True)
    key = "eights_must_draw" if draws < DECK_SIZE else "eights_must_draw_all"
    return answer(key, False, left=Amount(draws, "cards"))


@answers.on("if_stuck")
def if_stuck(asked: Asked) -> Answer:
    draws = asked.rules.draws
    key = "eights_answer_stuck" if draws < DECK_SIZE else "eights_answer_stuck_unlimited"
    return answer(key, True, draws=draws)


@answers.on("if_stock_empty")
def if_stock_empty(asked: Asked) -> Answer:
    return answer("eights_answer_reshuffle")


@answers.on("if_hand_empty")
def if_hand_empty(asked: Asked) -> Answer:
    key = "eights_answer_wins_a_game" if asked.rules.wins else "eights_answer_wins"
    return answer(key, True)


@answers.on("worth")
def worth(asked: Asked) -> Answer:
    return answer("eights_answer_no_points", False)


@answers.on("how_to_win")
def how_to_win(asked: Asked) -> Answer:
    reply = answer("lesson_eights_goal")
    return reply.then("house_rule_wins", wins=asked.rules.wins) if asked.rules.wins else reply


@answers.on("winner")
def winner(asked: Asked) -> Answer | None:
    """Name the winner of a match's latest game."""
    course = asked.course if asked.is_in_play else []
    if not (games := [e for events, _ in course for e in events if isinstance(e, WonGame)]):
        return None
    seats = games[-1].winners
    return answer("eights_answer_won_round", asked.is_among(seats), players=asked.people(seats))


@answers.on("rule")
def rule(asked: Asked) -> Answer:
    query, rules = asked.query, asked.rules
    if query.rule == "best_of":
        holds = rules.best_of(query.number)["wins"] == rules.wins if query.number else None
        return rule_stated(asked, "wins", holds)
    return one_rule(asked)
