"""Announcing deals, scores and winners. All of it is public, so the referee says it too."""

from collections import Counter
from collections.abc import Callable

from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.meanings import Declined
from kortspill.dialogue.room import Room
from kortspill.engine.contract import Board
from kortspill.engine.events import BookLaid, Penalised, Seat, WentOut
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase


def score_of(board: Board, seat: Seat) -> Amount:
    if isinstance(board, FishBoard):
        return Amount(board.scores[seat], "pairs" if board.rules.book == PAIR else "books")
    return Amount(board.scores[seat], "points")


def announce_deal(room: Room, board: Board) -> None:
    dealer, rounds = room.person(board.dealer), getattr(room.table.rules, "rounds", None)
    if board.round == 1:
        room.say("dealer", dealer=dealer)
    else:
        key = "next_round_of" if rounds else "next_round"
        room.say(key, round=board.round, rounds=rounds, dealer=dealer)


def announce_book(room: Room, book: BookLaid, board: FishBoard) -> None:
    key = "fish_pair" if board.rules.book == PAIR else "fish_book"
    room.say(key, player=room.person(book.player), rank=book.rank)


def announce_what_ran_out(room: Room, board: FishBoard) -> None:
    if board.sea == 0:
        room.say("fish_sea_dry")
    elif 0 in board.held:
        room.say("fish_hand_empty", player=room.person(board.held.index(0)))


def announce_penalty(room: Room, event: Penalised | WentOut, board: Board) -> None:
    player, total = room.person(event.player), board.scores[event.player]
    if isinstance(event, WentOut):
        room.say("agurk_out", player=player)
        return
    room.say("agurk_last_trick", player=player, points=Amount(event.points, "points"))
    if total != event.points:
        room.say("agurk_total", points=Amount(total, "points"))


def announce_scores(room: Room) -> None:
    board = room.table.board
    if not any(board.scores):
        room.say(f"nobody_has_{score_of(board, 0).of}")
        return
    for seat in board.seats:
        key = "score_out" if seat in board.out and not board.over else "score"
        room.say(key, player=room.person(seat), amount=score_of(board, seat))


def announce_leader(room: Room) -> None:
    board = room.table.board
    if len(board.leaders) == 1:
        room.say("leads", player=room.person(board.leaders[0]))
    elif any(board.scores) and len(board.leaders) == len(board.still_in):
        room.say("level_score")


def announce_end(room: Room, praise: Callable[[Seat], Phrase | None] = lambda _: None) -> None:
    board = room.table.board
    if not board.out:
        announce_scores(room)
    announce_winners(room)
    for seat in room.people:
        if room.players[seat].child and seat not in board.winners:
            phrase = praise(seat) or Phrase("praise_playing")
            room.address(seat, phrase.key, **phrase.facts)
    if not (room.mode.repeatable or room.has_child):
        wins = tally(room)
        if wins.total() > len(board.winners):
            entries = [
                Phrase("tally_entry", {"name": room.person(s), "wins": n}) for s, n in wins.items()
            ]
            room.say("tally_so_far", wins=entries)
    offer_another_game(room)


def announce_winners(room: Room) -> None:
    board = room.table.board
    winners = [room.person(seat) for seat in board.winners]
    if len(winners) == 1:
        is_person = room.players[board.winners[0]].is_person
        room.say("winner" if is_person else "computer_won", winner=winners[0])
    elif len(winners) == len(board.seats):
        room.say("everybody_won")
    else:
        room.say("winners", winners=winners)


def offer_another_game(room: Room) -> None:
    again = YesOrNo(Reading(Intent.NEW_GAME), Declined("not_again"), harmless=True)
    ask(room, again, "play_again")


def tally(room: Room) -> Counter[Seat]:
    """The wins of those at the table, most first, over every game that has been saved."""
    names = [name for game in room.archive.other_games() for name in game.winners]
    seats = [seat for name in names if (seat := room.seat_of(name)) is not None]
    wins = Counter([*seats, *(room.tabletop.board.winners if room.tabletop else ())])
    return Counter(dict(wins.most_common()))
