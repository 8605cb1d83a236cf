"""Answers about the rounds: how many there are, and what each player got in them."""

from kortspill.dialogue.answers.base import Answer, Asked, answer, common, nth
from kortspill.dialogue.answers.standing import amounts, limit_of
from kortspill.engine.score_sheet import Row, sheet_of
from kortspill.lang.nb.phrasebook import Amount, Phrase

MOST_ROUNDS_READ = 20


def finished_rounds(asked: Asked) -> int:
    return len(sheet_of(asked.table).rounds) if asked.board.over else asked.board.round_in_play - 1


@common.on("rounds_played")
def rounds_played(asked: Asked) -> Answer:
    if not (count := finished_rounds(asked)):
        return answer("answer_no_rounds", False)
    reply = answer("answer_rounds_played", asked.is_number(count), rounds=count)
    return reply if asked.board.over else reply.then("answer_this_round", round=count + 1)


@common.on("rounds_left")
def rounds_left(asked: Asked) -> Answer:
    board = asked.board_in_play
    if board.final_round is None:
        if (limit := limit_of(board)) is None:
            return answer("answer_rounds_open")
        return answer("answer_rounds_until", limit=Amount(limit, board.rules.score_unit))
    left = board.final_round - board.round_in_play + 1
    key = "answer_rounds_left" if left > 1 else "answer_last_round"
    return answer(key, asked.is_exactly(left), rounds=left)


@common.on("round")
def one_round(asked: Asked) -> Answer:
    rounds, number = list(enumerate(sheet_of(asked.table).rounds, 1)), asked.query.round or -1
    if number < 0:
        rounds = rounds[: finished_rounds(asked)] or rounds
    if (found := nth(rounds, number)) is None:
        key = "answer_only_rounds" if rounds else "answer_no_rounds"
        return answer(key, False, rounds=len(rounds))
    number, row = found
    holds = all(asked.is_number(row[seat] or 0) for seat in asked.seats) if asked.seats else None
    return answer("answer_in_round", holds, got=_what_they_got(asked, row), round=number)


@common.on("read_rounds")
def read_rounds(asked: Asked) -> Answer:
    rounds = [
        Phrase("answer_round_is", {"round": number, "got": _what_they_got(asked, row)})
        for number, row in enumerate(sheet_of(asked.table).rounds, 1)
    ]
    return Answer(tuple(rounds[-MOST_ROUNDS_READ:])) if rounds else answer("answer_no_rounds")


def _what_they_got(asked: Asked, row: Row) -> list[Phrase]:
    seats = asked.seats or [seat for seat, points in enumerate(row) if points is not None]
    if not seats:
        return [Phrase("answer_nobody_got")]
    got = {seat: row[seat] or 0 for seat in seats}
    return amounts(asked, got, asked.rules.score_unit, "answer_got")
