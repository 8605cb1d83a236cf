"""Announcing deals, scores and winners. All of it is public, so the referee says it too."""

from collections import Counter
from collections.abc import Callable, Iterable

from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.meanings import Declined
from kortspill.dialogue.room import Room
from kortspill.engine.contract import Board
from kortspill.engine.events import Seat
from kortspill.engine.players import Player
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase


def score_of(board: Board, seat: Seat) -> Amount:
    return Amount(board.scores[seat], board.rules.score_unit)


def announce_deal(room: Room, board: Board) -> None:
    dealer, rounds = room.person(board.dealer), getattr(room.table.rules, "rounds", None)
    if board.round > 1:
        key = "next_round_of" if rounds else "next_round"
        room.say(key, round=board.round, rounds=rounds, dealer=dealer)
    elif not room.has_child:
        room.say("dealer", dealer=dealer)


def announce_cards_held(room: Room, seat: Seat, count: int | None = None) -> None:
    cards = Amount(room.table.board.held[seat] if count is None else count, "cards")
    room.say("holds", player=room.person(seat), cards=cards)


def announce_score(room: Room, seat: Seat) -> None:
    room.say("score", player=room.person(seat), amount=score_of(room.table.board, seat))


def announce_scores(room: Room) -> None:
    board = room.table.board
    for seat in board.seats:
        if seat in board.out and not board.over:
            room.say("score_out", player=room.person(seat))
        elif board.scores[seat]:
            announce_score(room, seat)
    announce_who_has_none(room, board, board.seats)


def announce_who_has_none(room: Room, board: Board, seats: Iterable[Seat]) -> None:
    """In one sentence."""
    without = [room.person(seat) for seat in seats if not board.scores[seat]]
    if len(without) == len(board.seats):
        room.say(f"nobody_has_{board.rules.score_unit}")
    elif without:
        none = Amount(0, board.rules.score_unit)
        room.say("score_of_the_rest" if without[2:] else "score", player=without, amount=none)


def announce_leader(room: Room) -> None:
    board = room.table.board
    if len(board.leaders) == 1:
        room.say("leads", player=room.person(board.leaders[0]))
    elif any(board.scores) and len(board.leaders) == len(board.still_in):
        room.say("level_score")


def announce_end(room: Room, praise: Callable[[Seat], Phrase | None] = lambda _: None) -> None:
    board = room.table.board
    if not (board.out or board.counts_wins):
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
    wins = wins_by_name(room).most_common()
    return Counter({seat: n for name, n in wins if (seat := room.seat_of(name)) is not None})


def wins_by_name(room: Room, game: str | None = None) -> Counter[str]:
    """Under the names that people go by now."""
    saved = [each for each in room.archive.other_games() if game in (None, each.game)]
    winners = [winner for each in saved for winner in each.winners]
    if room.tabletop and game in (None, room.table.game.id):
        winners += [room.players[seat] for seat in room.table.board.winners]
    return Counter(_name_today(room, winner) for winner in winners)


def _name_today(room: Room, player: Player) -> str:
    is_followed = room.seat_with(player.id) is not None or player.id in room.household.names
    if not is_followed and player.name in room.settings.former_names:
        player = Player(room.settings.former_names[player.name])
    return room.name_of(room.seat_with(player.id)) or room.household.name_of(player)
