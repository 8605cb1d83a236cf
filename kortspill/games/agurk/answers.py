"""Direct answers about Agurk."""

from dataclasses import replace

from kortspill.commands.common import Hint, OnTheTable
from kortspill.dialogue.answers import cards, scores
from kortspill.dialogue.answers.base import Answer, Answers, Context, Reply, answer, nth
from kortspill.dialogue.answers.rules import rule_stated
from kortspill.dialogue.answers.standing import listed
from kortspill.engine.cards import Card, Rank
from kortspill.engine.contract import FEWEST_PLAYERS, add
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.score_sheet import sheet_of
from kortspill.games.agurk.moves import Played, TrickTaken
from kortspill.games.agurk.referee.tracker import ANY_SUIT, AgurkTracker
from kortspill.games.agurk.rules import AgurkBoard, AgurkRules
from kortspill.games.agurk.verbs import AgurkTopic

Asked = Context[AgurkBoard, AgurkRules]


def _has_heard_the_cards(asked: Asked) -> bool:
    tracker = asked.table.tracker if isinstance(asked.table, Ledger) else None
    return isinstance(tracker, AgurkTracker) and not (tracker.is_fresh or tracker.has_lost_track)


answers = Answers(
    claims=("worth", "if_out", "if_safe", "lives_left", "equal_beats"),
    implied={
        AgurkTopic.TRICK: "trick_winner",
        AgurkTopic.BEST: "top",
        AgurkTopic.LIVES: "lives_left",
    },
    is_followed=_has_heard_the_cards,
)


# The tricks.


@answers.on("trick_winner")
def trick_winner(asked: Asked) -> Answer:
    board, number = asked.board, asked.query.round
    if number is None and board.best:
        seat = board.best.player
        facts = {"player": asked.person(seat), "card": board.best.card}
        return answer("agurk_answer_leads_trick", asked.is_among([seat]), **facts)
    takers, rounds = asked.events(TrickTaken), sheet_of(asked.table).rounds
    # Before the round's first trick is taken, only the rounds' last tricks can be meant.
    if not takers and (found := nth(list(enumerate(rounds, 1)), number or -1)):
        losers = [seat for seat, points in enumerate(found[1]) if points]
        return answer(
            "agurk_answer_took_last",
            asked.is_among(losers),
            players=asked.people(losers),
            round=found[0],
        )
    if taken := nth(takers, number or -1):
        seat = taken.player
        return answer("agurk_answer_took", asked.is_among([seat]), player=asked.person(seat))
    return answer("agurk_answer_not_taken", False) if asked.is_followed else _not_heard()


def _not_heard() -> Answer:
    return answer("agurk_answer_not_heard")


@answers.on("tricks_left", "tricks_played")
def tricks(asked: Asked) -> Answer:
    if not asked.is_followed:
        return _not_heard()
    left = max(asked.board_in_play.held)
    if asked.query.topic == "tricks_played":
        played = asked.rules.hand - left
        key = "agurk_answer_tricks_played" if played else "agurk_answer_first_trick"
        return answer(key, asked.is_exactly(played), tricks=played)
    return answer("agurk_answer_tricks_left", asked.is_exactly(left), tricks=left)


@answers.on("last_move")
def last_move(asked: Asked) -> Answer:
    plays = [play for play in asked.events(Played) if asked.seat in (None, play.player)]
    if not plays:
        if not asked.is_followed:
            return _not_heard()
        if asked.seat is None:
            return answer("answer_nothing_laid", False)
        return answer("agurk_answer_has_not_laid", False, player=asked.person(asked.seat))
    play = plays[-1]
    key = "agurk_answer_laid" if asked.is_dealt else "agurk_answer_called"
    holds = asked.rank in (None, play.card.rank)
    return answer(key, holds, player=asked.person(play.player), card=play.card)


@answers.on("gone", "unseen")
def gone(asked: Asked) -> Answer:
    cards.followed(asked)
    if asked.card.suit and not asked.is_dealt:
        return answer("answer_cannot_see")
    return cards.gone_or_unseen(asked, tuple(play.card for play in asked.events(Played)))


@answers.on("stock", "if_stock_empty", "draw_freely")
def stock(asked: Asked) -> Answer:
    return answer("agurk_answer_no_stock", False)


# Which card may be laid.


@answers.on("top")
def top(asked: Asked) -> Reply:
    board = cards.followed(asked)
    if asked.command == OnTheTable() and not asked.query.is_yes_or_no:
        return asked.command  # «Hva ligger på bordet?» is about the whole trick.
    if board.best is None:
        return answer("agurk_table_empty", False)
    holds = asked.rank in (None, board.to_match)
    if board.to_match != board.best.card.rank:
        return answer("agurk_to_match", holds, rank=board.to_match)
    facts = {"player": asked.person(board.best.player), "card": board.best.card}
    return answer("agurk_answer_leads_trick", holds, **facts)


def _board_with(rules: AgurkRules, rank: Rank) -> AgurkBoard:
    """Return a board on which that card has been led."""
    board = AgurkBoard.empty(FEWEST_PLAYERS, rules=rules, dealer=0).dealt(rules.hand)
    return board.after_play(Played(1, Card(rank, ANY_SUIT)))[0]


def _is_free(board: AgurkBoard, rank: Rank) -> bool:
    """Return whether the rank may be laid from a hand that also has the highest and the lowest."""
    return rank in board.playable(tuple(Card(r, ANY_SUIT) for r in (min(Rank), rank, max(Rank))))


@answers.on("fits")
def fits(asked: Asked) -> Reply:
    rank, on = asked.rank, asked.query.on.rank if asked.query.on else None
    if rank is None and on:
        return _too_low(_board_with(asked.rules, on)).holding(None)
    if rank is None and asked.card.suit:
        return follow_suit(asked, True)
    if rank is None:
        key = "agurk_answer_must_follow" if asked.rules.beat == "must" else "agurk_answer_follow"
        return Hint(topic=Hint.Topic.OPTIONS) if asked.own_hand else answer(key)
    board = _board_with(asked.rules, on) if on else cards.followed(asked)
    if board.to_match is None:
        return answer("agurk_answer_leads_freely", True)
    if _is_free(board, rank):
        key = "agurk_answer_high_enough" if rank >= board.to_match else "agurk_answer_is_lowest"
        return answer(key, True, rank=rank)
    if on is None and (own := asked.own_hand):
        seat, hand = own
        if rank in board.playable(hand):
            return answer("agurk_answer_is_lowest", True, rank=rank).privately(seat)
        return _too_low(board).privately(seat)
    return _too_low(board)


def _too_low(board: AgurkBoard) -> Answer:
    if board.to_match is Rank.ACE:
        return answer("agurk_under_ace", False)
    key = "agurk_answer_must_reach" if board.rules.beat == "must" else "agurk_too_low"
    return answer(key, False, rank=board.to_match)


@answers.on("if_card")
def if_card(asked: Asked) -> Reply:
    rank, rules = asked.rank, asked.rules
    if rank is None:
        return None
    board = asked.board if asked.is_in_play else _board_with(rules, min(Rank))
    if board.is_last_trick:
        return answer("what_if_last", rank=rank, points=rules.last_trick_value(rank))
    if not _is_free(board, rank):
        key = "what_if_cannot_beat" if rules.beat == "must" else "what_if_lowest"
        return answer(key, False, rank=rank)
    if board.best and rank < board.best.card.rank:
        return answer("what_if_enough", False, rank=rank)
    if rank is Rank.ACE:
        return answer("what_if_ace_next" if rules.follow == "previous" else "what_if_ace", True)
    return answer("what_if_highest", rank=rank)


@answers.on("suit", "follow_suit")
def follow_suit(asked: Asked, holds: bool = False) -> Answer:
    return answer("answer_suit_is_nothing", holds)


@answers.on("equal_beats")
def equal_beats(asked: Asked) -> Answer:
    return answer("agurk_answer_equal", True)


@answers.on("if_tie")
def if_tie(asked: Asked) -> Answer:
    key = "agurk_answer_tie_all" if asked.rules.tie == "all" else "agurk_answer_tie"
    return answer(key)


@answers.on("several_cards")
def several_cards(asked: Asked) -> Answer:
    return answer("answer_one_card_at_a_time", False)


@answers.on("must_play")
def must_play(asked: Asked) -> Answer:
    return rule_stated(asked, "beat", asked.rules.beat == "must")


@answers.on("pass_freely")
def pass_freely(asked: Asked) -> Answer:
    return answer("agurk_answer_no_pass", False)


@answers.on("if_stuck")
def if_stuck(asked: Asked) -> Answer:
    return answer("agurk_answer_stuck", True)


@answers.on("if_hand_empty")
def if_hand_empty(asked: Asked) -> Answer:
    return answer("agurk_answer_hand_empty")


# The ranks, of which only the ace can differ from the usual order.


@answers.on("higher", "lower")
def higher_or_lower(asked: Asked) -> Answer:
    one, other = asked.rank, asked.query.on.rank if asked.query.on else None
    usual = cards.higher_or_lower(asked)
    if asked.rules.ace == "high" or Rank.ACE not in (one, other) or one == other:
        return usual
    if _is_last_trick(asked):
        holds = (other is Rank.ACE) == (asked.query.topic == "higher")
        return rule_stated(asked, "ace", holds if one and other else None)
    return usual.then("agurk_answer_but_low_ace")


@answers.on("highest_card", "lowest_card")
def highest_or_lowest(asked: Asked) -> Answer:
    usual = cards.highest_or_lowest(asked)
    return usual if asked.rules.ace == "high" else usual.then("agurk_answer_but_low_ace")


def _is_last_trick(asked: Asked) -> bool:
    return asked.is_in_play and asked.board.is_last_trick


# The points.


@answers.on("worth")
def worth(asked: Asked) -> Answer:
    value = asked.rules.last_trick_value
    if asked.rank is None:
        return answer("agurk_answer_values", ace=value(Rank.ACE))
    points = value(asked.rank)
    return answer("agurk_answer_worth", asked.is_number(points), rank=asked.rank, points=points)


@answers.on("if_last_trick")
def if_last_trick(asked: Asked) -> Answer:
    if asked.rank is None:
        return answer("agurk_answer_last_trick_costs")
    if not asked.is_in_play or (seat := asked.seat) is None:
        return worth(asked)
    points = asked.rules.last_trick_value(asked.rank)
    total = asked.board.scores[seat] + points
    holds = asked.query.number in (None, points, total)
    key = "agurk_answer_would_get_more" if total > points else "agurk_answer_would_get"
    reply = answer(key, holds, player=asked.person(seat), points=points, total=total)
    return reply.then("agurk_answer_that_is_agurk") if asked.rules.is_at_limit(total) else reply


@answers.on("if_out", "if_safe")
def if_out(asked: Asked) -> Reply:
    rules = asked.rules
    if rules.rounds:
        return None
    points = rules.last_trick_value(asked.rank) if asked.rank else asked.query.number
    if not asked.is_in_play:
        return answer("agurk_answer_out_at", limit=rules.limit)
    if points is None:
        return scores.to_limit(asked)
    board, seat = asked.board, asked.seat
    if seat is None:
        going = [each for each in board.still_in if _goes_out(board, each, points)]
        key = "agurk_answer_would_be_out" if going else "agurk_answer_none_would_be_out"
        return answer(key, players=asked.people(going))
    is_out, total = _goes_out(board, seat, points), board.scores[seat] + points
    if is_out:
        key = "agurk_answer_then_out"
    else:
        key = "agurk_answer_then_a_life" if rules.is_at_limit(total) else "agurk_answer_then_in"
    holds = is_out == (asked.query.topic == "if_out")
    return answer(key, holds, player=asked.person(seat), total=total)


def _goes_out(board: AgurkBoard, seat: Seat, points: int) -> bool:
    after, _ = replace(board, scores=add(board.scores, seat, points)).after_spare_lives([seat])
    return board.rules.is_at_limit(after.scores[seat])


@answers.on("if_points", "if_wins")
def if_points(asked: Asked) -> Reply:
    """Leave it to the common answer, unless a card is named or the limit would be reached."""
    if asked.rank:
        return if_last_trick(asked)
    seat, points = asked.seat, asked.query.number or 0
    if seat is None or not asked.rules.is_at_limit(asked.board_in_play.scores[seat] + points):
        return None
    reply = if_out(asked)
    return (
        reply.holding(False if asked.query.topic == "if_wins" else None)
        if isinstance(reply, Answer)
        else reply
    )


@answers.on("lives_left")
def lives_left(asked: Asked) -> Reply:
    if not (asked.rules.has_spare_lives and asked.is_on_the_table):
        return None if asked.rules.rounds else rule_stated(asked, "lives")
    lives = {seat: asked.board.lives_of(seat) for seat in asked.seats or asked.board.still_in}
    return listed(asked, lives, "lives", "answer_has").holding(
        asked.is_exactly(min(lives.values()))
    )


@answers.on("standings")
def standings(asked: Asked) -> Answer:
    board, reply = asked.board, scores.standings(asked)
    lives = {seat: board.lives_of(seat) for seat in board.lives_lost if seat not in board.out}
    return (
        reply + listed(asked, lives, "lives", "answer_has") if lives and not board.over else reply
    )


@answers.on("how_to_win")
def how_to_win(asked: Asked) -> Answer:
    rules = asked.rules
    if rules.rounds:
        return answer("rules_agurk_ending_rounds", rounds=rules.rounds)
    key = "agurk_answer_win_lives" if rules.has_spare_lives else "agurk_answer_win"
    return answer(key, limit=rules.limit)
