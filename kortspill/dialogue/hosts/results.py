"""Announcing deals, scores and winners. All of it is public, so the referee says it too."""

from collections import Counter
from collections.abc import Iterable

from kortspill.commands.common import NewGame
from kortspill.dialogue import members
from kortspill.dialogue.hosts import opponents, rewards
from kortspill.dialogue.hosts.lists import say_amounts
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Decline, YesOrNo
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Board
from kortspill.engine.events import Seat
from kortspill.engine.ledger import Ledger
from kortspill.lang.nb.phrasebook import Amount, Phrase
from kortspill.registry import SCORE_SHEET


def score_of(board: Board, seat: Seat) -> Amount:
    return Amount(board.scores[seat], board.rules.score_unit)


def announce_game(turn: Turn, key: str) -> None:
    """Name the game in that wording. A score sheet has its own, with or without a title."""
    table = turn.table
    if isinstance(table, Ledger) and table.game.id == SCORE_SHEET:
        turn.say(f"{key}_titled" if table.title else f"{key}_untitled", title=table.title)
    else:
        turn.say(key, game=table.game.id)


def announce_deal(turn: Turn, board: Board) -> None:
    dealer, rounds = turn.person(board.dealer), board.final_round
    if board.round > 1 and board.round == rounds:
        turn.say("final_round", dealer=dealer)
    elif board.round > 1:
        key = "next_round_of" if rounds else "next_round"
        turn.say(key, round=board.round, rounds=rounds, dealer=dealer)
    elif not turn.seats.has_child:
        turn.say("dealer", dealer=dealer)


def ending_after(board: Board, last_round: int) -> Phrase:
    """Return the words for when the game ends, to follow a verb: «etter denne runden»."""
    more = last_round - board.round
    key = "after_more_rounds" if more > 1 else "after_next_round" if more else "after_this_round"
    return Phrase(key, {"rounds": more})


def announce_last_round(turn: Turn, board: Board) -> None:
    """Say when the game ends, if the players have agreed on that."""
    if board.last_round is not None:
        turn.say("last_round", ending=ending_after(board, board.last_round))


def announce_who_is_away(turn: Turn) -> None:
    """Say for whom the computer still stands in, and who has no seat in this game."""
    away, in_play = turn.seats.away, turn.seats.players if turn.session.in_game else []
    if seated := [each.name for each in away if each in in_play]:
        key = "still_passing_over" if turn.session.real_cards else "still_standing_in"
        turn.say(key, names=seated)
    if unseated := [each.name for each in away if each.name not in seated]:
        turn.say("still_away", names=unseated)


def announce_cards_held(turn: Turn, seat: Seat, count: int | None = None) -> None:
    cards = Amount(turn.table.board.held[seat] if count is None else count, "cards")
    turn.say("holds", player=turn.person(seat), cards=cards)


def announce_hand_sizes(turn: Turn, seats: Iterable[Seat]) -> None:
    say_amounts(turn, {seat: Amount(turn.table.board.held[seat], "cards") for seat in seats})


def announce_score(turn: Turn, seat: Seat) -> None:
    turn.say("score", player=turn.person(seat), amount=score_of(turn.table.board, seat))


def announce_scores(turn: Turn) -> None:
    board = turn.table.board
    seats = board.seats if board.over else board.still_in
    scored = [seat for seat in seats if board.scores[seat]]
    without = [seat for seat in seats if seat not in scored]
    is_one_list = bool(scored) and len(without) == 1
    listed = scored + without if is_one_list else scored
    say_amounts(turn, {seat: score_of(board, seat) for seat in listed})
    if not is_one_list:
        announce_who_has_none(turn, board, seats)
    if out := [turn.person(seat) for seat in board.seats if seat not in seats]:
        turn.say("score_out", player=out)


def announce_who_has_none(turn: Turn, board: Board, seats: Iterable[Seat]) -> None:
    """Name those of `seats` who have no score, in one sentence."""
    without = [turn.person(seat) for seat in seats if not board.scores[seat]]
    if len(without) == len(board.seats):
        turn.say(f"nobody_has_{board.rules.score_unit}")
    elif without:
        none = Amount(0, board.rules.score_unit)
        turn.say("score_of_the_rest" if without[2:] else "score", player=without, amount=none)


def announce_leader(turn: Turn) -> None:
    board = turn.table.board
    if len(board.leaders) == 1:
        turn.say("leads", player=turn.person(board.leaders[0]))
    elif any(board.scores) and len(board.leaders) == len(board.still_in):
        turn.say("level_score")


def announce_end(turn: Turn) -> None:
    board = turn.table.board
    announce_winners(turn)
    rewards.reward(turn)
    opponents.remark_on_the_end(turn)
    if not (turn.session.mode.repeatable or turn.seats.has_child):
        wins = tally(turn)
        if wins.total() > len(board.winners):
            entries = [
                Phrase("tally_entry", {"name": turn.person(s), "wins": n}) for s, n in wins.items()
            ]
            turn.say("tally_so_far", wins=entries)
    offer_another_game(turn)


def announce_winners(turn: Turn) -> None:
    board = turn.table.board
    winners = [turn.person(seat) for seat in board.winners]
    if len(winners) == 1:
        is_person = turn.seats.players[board.winners[0]].is_person
        turn.say("winner" if is_person else "computer_won", winner=winners[0])
    elif board.loser is not None:
        turn.say("all_others_won", winners=winners)
    elif len(winners) == len(board.seats):
        turn.say("everybody_won")
    else:
        turn.say("winners", winners=winners)


def offer_another_game(turn: Turn) -> None:
    again = YesOrNo(NewGame(), Decline(reply="not_again"), harmless=True)
    ask(turn, again, "play_again")


def tally(turn: Turn) -> Counter[Seat]:
    """Count the wins of those at the table, most first, over every finished game."""
    wins = wins_by_name(turn).most_common()
    return Counter({seat: n for name, n in wins if (seat := turn.seats.seat_of(name)) is not None})


def wins_by_name(turn: Turn, game: str | None = None) -> Counter[str]:
    """Count the wins, under the names that people have now."""
    known = turn.session.household.members
    names = {id: member.name for id, member in known.items()}
    names |= {player.id: player.name for player in turn.seats.players}
    wins = members.wins(turn.session, game).items()
    return Counter({names[id]: count for id, count in wins if id in names})
