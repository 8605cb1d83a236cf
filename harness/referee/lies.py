"""Lies that a listener could prove, told in the middle of an otherwise honest game.

Whether a lie is provable is settled here, from the game's own events, not by the referee's logic.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from harness.referee.agurk_table import AgurkTable
from harness.referee.fish_table import FishTable
from kortspill.engine.cards import Card, Rank, Suit, without
from kortspill.engine.contract import put
from kortspill.engine.events import Seat
from kortspill.games.agurk.moves import Played
from kortspill.games.hopp_i_havet.moves import Asked, BookLaid, Drew
from kortspill.games.hopp_i_havet.rules import PAIR

#: Of telling the lie at each opportunity, so that lies come early and late.
CHANCE = 0.3


def _shown(table: FishTable, seat: Seat, rank: Rank) -> int:
    """Return how many of `rank` the latest question about it showed `seat` to hold."""
    for event in reversed(table.history):
        match event:
            case BookLaid() if event.rank == rank:
                break
            case Drew() if event.player == seat and table.state.board.rules.book == PAIR:
                break
            case Asked() if event.rank == rank and seat in (event.player, event.target):
                return event.got + 1 if event.player == seat else 0
    return 0


def _has_none(table: FishTable, seat: Seat) -> list[Rank]:
    """List the ranks that `seat` was asked for since last getting any card."""
    ranks = []
    for event in reversed(table.history):
        if isinstance(event, Asked | Drew) and event.player == seat:
            break
        if isinstance(event, Asked) and event.target == seat:
            ranks.append(event.rank)
    return ranks


def denies_a_shown_rank(table: FishTable) -> bool:
    asked = table.asked
    if not (asked and table.state.board.question and _shown(table, asked.target, asked.rank)):
        return False
    table.is_answered = True
    table.say(table.answer(asked))
    return True


def keeps_a_card_back(table: FishTable) -> bool:
    asked = table.asked
    if not (asked and table.state.board.question and _shown(table, asked.target, asked.rank) > 1):
        return False
    table.asked, table.is_answered = replace(asked, got=1), True
    table.say(table.answer(table.asked))
    return True


def asks_for_a_rank_not_held(table: FishTable) -> bool:
    board = table.state.board
    if board.question or board.fishing_for or not (ranks := _has_none(table, board.turn)):
        return False
    table.asked = Asked(board.turn, board.left_of(board.turn), ranks[0], 0)
    table.is_answered = False
    table.say(table.question(table.asked))
    return True


def claims_a_book_of_a_shown_rank(table: FishTable) -> bool:
    board = table.state.board
    if board.question or board.fishing_for or board.rules.book == PAIR:
        return False
    shown = [rank for rank in Rank if _shown(table, board.left_of(board.turn), rank)]
    if shown:
        table.say(table.words("book", board.turn, rank=shown[0]))
    return bool(shown)


def plays_an_illegal_card(table: AgurkTable) -> bool:
    """Play an illegal card, which shows when the lowest comes down later in the round."""
    state, board = table.state, table.state.board
    hand = state.hands[board.turn]
    illegal = [card for card in hand if card.rank not in board.playable(hand)]
    if not illegal:
        return False
    after, events = board.after_play(Played(board.turn, illegal[0]))
    hands = put(state.hands, board.turn, without(hand, illegal[:1]))
    table.state = replace(state, board=after, hands=hands)
    table.history += events
    table.narrate(tuple(events))
    while table.state.board.turn is not None:
        table.narrate(table.move())
    return True


def calls_a_fifth_card(table: AgurkTable) -> bool:
    board = table.state.board
    played = [event.card for event in table.history if isinstance(event, Played)]
    spent = [
        rank
        for rank in Rank
        if all(played.count(Card(rank, suit)) == board.rules.decks for suit in Suit)
    ]
    if spent:
        table.say(table.words("call", board.turn, rank=spent[0], gets_reply=False))
    return bool(spent)


Lie = Callable[[Any], bool]
LIES: dict[type, list[Lie]] = {
    FishTable: [
        denies_a_shown_rank,
        keeps_a_card_back,
        asks_for_a_rank_not_held,
        claims_a_book_of_a_shown_rank,
    ],
    AgurkTable: [plays_an_illegal_card, calls_a_fifth_card],
}


def is_noticed(table: FishTable | AgurkTable, lie: Lie) -> bool | None:
    """Tell a lie, and return whether it was doubted, or None if there was no opportunity."""
    for _ in table.moves():
        doubts = table.doubts
        if table.cards.random() < CHANCE and lie(table):
            return table.doubts > doubts
    return None
