"""Answers to questions about the game. None of them changes anything."""

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.asking import ask_again
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.engine.cards import Rank
from kortspill.engine.events import Asked
from kortspill.games.agurk.rules import AgurkBoard
from kortspill.games.hopp_i_havet.rules import FishBoard
from kortspill.intents import Reading, Situation
from kortspill.lang.nb.phrasebook import Amount, Phrase
from kortspill.lang.nb.suggestions import examples

QUESTIONS_RECALLED = 5


def hand(room: Room, reading: Reading) -> None:
    host_of(room).tell_hand(reading)


def hint(room: Room, reading: Reading) -> None:
    host_of(room).give_hint(reading)


def review(room: Room, _: Reading) -> None:
    if room.tabletop and room.tabletop.board.over:
        host_of(room).review()
    else:
        room.say("review_later")


def score(room: Room, reading: Reading) -> None:
    if reading.get("topic") == "tally" or room.tabletop is None:
        wins = results.tally(room)
        for seat, count in wins.items():
            room.say("tally", player=room.person(seat), times=Amount(count, "times"))
        if not wins:
            room.say("tally_empty")
        return
    results.announce_scores(room)
    if room.in_game:
        results.announce_leader(room)
    else:
        results.announce_winners(room)


def turn(room: Room, _: Reading) -> None:
    board = room.table.board
    if board.turn is not None:
        room.say("turn", player=room.person(board.turn))
    has_more_to_say = isinstance(board, FishBoard) and (board.question or board.fishing_for)
    if not room.question and (has_more_to_say or board.turn is None):
        host_of(room).prompt()


def table(room: Room, reading: Reading) -> None:
    board, seat = room.table.board, room.seat_of(reading.get("player"))
    if isinstance(board, AgurkBoard):
        if reading.get("topic") == "cards" and seat is not None:
            room.say("holds", player=room.person(seat), cards=Amount(board.held[seat], "cards"))
        else:
            describe_trick(room, board)
    elif isinstance(board, FishBoard):
        if reading.get("topic") == "history":
            _recall_questions(room, board, reading)
        else:
            _describe_sea_and_hands(room, board, board.seats if seat is None else [seat], reading)


def describe_trick(room: Room, board: AgurkBoard) -> None:
    for play in board.trick:
        key = "referee_lies" if room.real_cards else "agurk_lies"
        room.say(key, player=room.person(play.player), card=play.card)
    if board.best is None:
        room.say("agurk_table_empty")
    elif len(board.trick) > 1:
        room.say("agurk_best", card=board.best.card)


def recall_trick(room: Room) -> None:
    """After a break, nobody remembers the cards that must be beaten."""
    if room.in_game and isinstance(board := room.table.board, AgurkBoard) and board.trick:
        describe_trick(room, board)


def _describe_sea_and_hands(
    room: Room, board: FishBoard, seats: range | list[int], reading: Reading
) -> None:
    if len(seats) > 1:
        room.say("fish_sea", cards=Amount(board.sea, "cards"))
    if reading.get("topic") == "sea":
        return
    for seat in seats:
        room.say("holds", player=room.person(seat), cards=Amount(board.held[seat], "cards"))
        ranks = sorted({book.rank for book in board.books if book.player == seat})
        if ranks and not room.has_child:
            room.say("fish_books_of", player=room.person(seat), ranks=ranks)


def _recall_questions(room: Room, board: FishBoard, reading: Reading) -> None:
    seat, code = room.seat_of(reading.get("player")), reading.get("rank")
    questions = [
        event
        for event in room.table.round_events()
        if isinstance(event, Asked)
        and seat in (None, event.player)
        and (code is None or event.rank == Rank.from_code(code))
    ]
    for asked in questions[-QUESTIONS_RECALLED:]:
        room.say(
            "fish_history_hit" if asked.got else "fish_history_miss",
            player=room.person(asked.player),
            target=room.person(asked.target),
            rank=asked.rank,
            counted=Amount(asked.got, asked.rank),
        )
    if board.question and board.turn is not None and seat in (None, board.turn):
        people = {"player": room.person(board.turn), "target": room.person(board.question.target)}
        room.say("fish_history_now", rank=board.question.rank, **people)
    elif not questions:
        room.say("fish_no_history")


def help_(room: Room, reading: Reading) -> None:
    if topic := reading.get("topic"):
        room.say(str(topic))
    elif not room.in_game:
        _quote(room, examples(Situation()))
        room.say("help_set_up")
    elif room.real_cards:
        is_pairs = results.score_of(room.table.board, 0).of == "pairs"
        laid = Phrase("referee_example_pair" if is_pairs else "referee_example_book")
        room.say(f"referee_help_{room.table.game.id}", laid=laid)
    else:
        speaker = host_of(room).speaker
        others = [p.name for s, p in enumerate(room.players) if s != speaker and p.name != UNNAMED]
        _quote(room, examples(Situation(room.table.game.id, tuple(others))))


def _quote(room: Room, sentences: list[str]) -> None:
    room.say("help", examples=[Phrase("quoted", {"text": text}) for text in sentences])


def repeat(room: Room, _: Reading) -> None:
    room.lines += room.last_said
    if not room.last_said:
        room.say("nothing_to_repeat")
        ask_again(room)
