"""Answers about the scores: how it stands, and what more points would do."""

from dataclasses import replace

from kortspill.commands.common import SPEAKER
from kortspill.dialogue.answers.base import Answer, Asked, Reply, answer, common, nth
from kortspill.dialogue.answers.rounds import one_round
from kortspill.dialogue.answers.standing import by_score, limit_of, listed, standing_of
from kortspill.engine.contract import add
from kortspill.lang.nb.phrasebook import Amount, Person
from kortspill.registry import ALL_GAMES

# How it stands.


@common.on("standings")
def standings(asked: Asked) -> Answer:
    standing, board = standing_of(asked), asked.board
    if standing.is_level and not any(standing.counts):
        return leader(asked)
    reply, best = leader(asked).holding(None), standing.places[0]
    gone = [] if board.over else sorted(board.out)
    if rest := {s: standing.counts[s] for s in standing.order if s not in (*best, *gone)}:
        reply += listed(asked, rest, standing.unit, "answer_has_so_many")
    return reply.then("answer_out", players=asked.people(gone)) if gone else reply


@common.on("score")
def score(asked: Asked) -> Answer:
    board, unit = asked.board, asked.rules.score_unit
    if asked.query.round is not None:
        return one_round(asked)
    counts = {seat: board.scores[seat] for seat in asked.seats or by_score(asked).order}
    holds = all(map(asked.is_number, counts.values())) if asked.seats else None
    return listed(asked, counts, unit, "answer_has").holding(holds)


@common.on("leader")
def leader(asked: Asked) -> Answer:
    standing = standing_of(asked)
    best = standing.places[0]
    facts = {"players": asked.people(best), "amount": standing.amount(best[0])}
    if standing.is_level:
        key = "answer_all_level" if any(standing.counts) else f"nobody_has_{standing.unit}"
        return answer(key, False, **facts)
    if sorted(asked.board.winners) == sorted(best):
        key = "answer_won_and_has" if asked.own.is_a_race else "answer_won_with"
    else:
        key = "answer_share_the_lead" if best[1:] else "answer_leads"
    return answer(key, asked.is_among(best), **facts)


@common.on("trailing")
def trailing(asked: Asked) -> Answer:
    standing = standing_of(asked, at_the_end_too=True)
    worst = standing.places[-1]
    facts = {"players": asked.people(worst), "amount": standing.amount(worst[0])}
    if standing.is_level:
        return answer("answer_all_level", False, **facts)
    key = "answer_came_last" if asked.board.over else "answer_trails"
    return answer(key, asked.is_among(worst), **facts)


@common.on("place")
def place(asked: Asked) -> Answer:
    standing, number = standing_of(asked, at_the_end_too=True), asked.query.number
    seat = asked.seat
    if seat is None and number is None:
        return standings(asked)
    if seat is None and (seat := nth(standing.order, number or 0)) is None:
        return answer("answer_no_such_place", False, count=len(standing.order))
    level, its_place = standing.level_with(seat), standing.place_of(seat)
    if level[1:]:
        key = "answer_share_a_place"
    else:
        key = "answer_came" if asked.board.over else "answer_place"
    holds = None if asked.seat is None else asked.is_number(its_place)
    return answer(key, holds, players=asked.people(level), place=its_place)


@common.on("ahead", "gap")
def compared(asked: Asked) -> Answer:
    """Compare two players. One alone is compared with the best of the others."""
    standing = standing_of(asked, at_the_end_too=True)
    if len(asked.seats) < len(asked.query.players) and SPEAKER in asked.query.players:
        return standings(asked)
    one, other, *_ = dict.fromkeys([*asked.seats, *standing.order])
    ahead, behind = sorted((one, other), key=standing.place_of)
    gap = abs(standing.counts[one] - standing.counts[other])
    facts = {"ahead": asked.person(ahead), "behind": asked.person(behind)}
    if standing.place_of(one) == standing.place_of(other):
        return answer("answer_level", False, players=asked.people([one, other]))
    holds = asked.is_exactly(gap) if asked.query.topic == "gap" else ahead == one
    has_fewer = standing.counts[ahead] < standing.counts[behind]
    if not gap or has_fewer != (asked.board.low_score_wins or standing.unit == "cards"):
        # Something counts for more than the score, such as a life.
        return answer("answer_ahead", holds, **facts)
    key = "answer_ahead_by" if ahead == one else "answer_behind_by"
    return answer(key, holds, gap=Amount(gap, standing.unit), **facts)


@common.on("to_limit")
def to_limit(asked: Asked) -> Answer:
    board = asked.board
    if (limit := limit_of(board)) is None:
        return answer("answer_no_limit", False)
    seats = asked.seats or sorted(board.still_in, key=lambda seat: -board.scores[seat])
    short = {seat: max(limit - board.scores[seat], 0) for seat in seats}
    holds = asked.is_exactly(short[seats[0]])
    return listed(asked, short, board.rules.score_unit, "answer_lacks").holding(holds)


@common.on("out")
def out(asked: Asked) -> Answer:
    gone = sorted(asked.board.out)
    if still_in := [seat for seat in asked.seats if seat not in gone]:
        return answer("answer_still_in", False, players=asked.people(still_in))
    key = "answer_out" if gone else "answer_nobody_out"
    return answer(key, asked.is_among(gone), players=asked.people(asked.seats or gone))


@common.on("lives_left")
def lives_left(asked: Asked) -> Answer:
    return answer("answer_no_lives", False)


@common.on("winner")
def winner(asked: Asked) -> Answer:
    if asked.is_on_the_table and (winners := asked.board.winners):
        return answer("answer_won", asked.is_among(winners), players=asked.people(winners))
    named = asked.query.game if asked.query.game in ALL_GAMES else None
    results = asked.turn.session.archive.other_results()
    won = [each for each in results if each.winners and named in (None, each.game)]
    # In mid-game, «hvem vant?» is about the last game, and «har noen vunnet?» about this one.
    if asked.is_in_play and not (won and (asked.names or not asked.query.is_yes_or_no)):
        return answer("tally_empty", False) + leader(asked)
    if not won:
        return answer("tally_empty", False)
    members = asked.turn.session.household.members
    names = [members[id].name for id in won[-1].winners if id in members]
    holds = set(map(str.casefold, asked.names)) <= set(map(str.casefold, names))
    return answer("answer_won_last", holds, players=[*map(Person, names)], game=won[-1].game)


# What if.


@common.on("if_points", "if_wins")
def if_points(asked: Asked) -> Reply:
    board, seat, unit = asked.board_in_play, asked.seat, asked.rules.score_unit
    more = 1 if asked.query.number is None and unit != "points" else asked.query.number
    if seat is None or more is None:
        return answer("answer_name_who_and_points")
    after = replace(board, scores=add(board.scores, seat, more))
    total, limit, leaders = after.scores[seat], limit_of(board), after.leaders
    if leaders[1:]:
        key = "answer_would_be_level"
    else:
        key = "answer_would_win" if limit is not None and total >= limit else "answer_would_lead"
    holds = leaders == (seat,) if asked.query.topic == "if_wins" else None
    reply = answer(
        "answer_would_have", holds, player=asked.person(seat), amount=Amount(total, unit)
    )
    return reply.then(key, players=asked.people(leaders))


@common.on("if_out", "if_safe")
def if_out(asked: Asked) -> Answer:
    return answer("answer_nobody_goes_out", asked.query.topic == "if_safe")


@common.on("if_tie")
def if_tie(asked: Asked) -> Answer:
    return answer("answer_tie_is_shared", True)
