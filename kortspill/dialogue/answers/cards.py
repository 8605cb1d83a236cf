"""Answers about the cards that hold in any game: hands, their sizes, and the order of ranks."""

from kortspill.commands.common import Hand
from kortspill.dialogue.answers.base import (
    Answer,
    Asked,
    Context,
    Reply,
    Unanswerable,
    answer,
    common,
    matching,
)
from kortspill.dialogue.answers.standing import listed
from kortspill.engine.cards import Cards, Rank
from kortspill.engine.contract import B, Rules
from kortspill.engine.table import Table
from kortspill.lang.nb.phrasebook import Amount, HandInWords, Phrase


def followed(asked: Context[B, Rules]) -> B:
    """Return the board, if the table knows of every move on it."""
    board = asked.board
    if not asked.is_followed:
        raise Unanswerable(answer("answer_cannot_see"))
    return board


def counted(asked: Asked, count: int) -> Amount | Phrase:
    """Return so many of the cards that are named, in words: «to konger», «tre hjerter»."""
    rank, suit = asked.card
    if suit and not rank:
        return Phrase("answer_of_suit", {"cards": Amount(count, "cards"), "suit": suit})
    return Amount(count, rank or "cards")


@common.on("hand")
def hand(asked: Asked) -> Reply:
    if asked.seat not in (None, asked.speaker):
        return secret(asked)
    if asked.is_in_play and not asked.is_dealt:
        return answer("answer_cannot_see")
    if not (asked.query.card and (own := asked.own_hand)):
        return Hand(rank=asked.rank, suit=asked.card.suit)
    seat, held = own[0], list(matching(asked.card, own[1]))
    key = "hand" if held else "answer_holds_none"
    return answer(key, asked.is_number(len(held)), hand=held).privately(seat)


@common.on("secret", "who_has")
def secret(asked: Asked) -> Reply:
    table, seat, seats = asked.table, asked.seat, asked.turn.seats
    if not isinstance(table, Table):
        return answer("answer_cannot_see")
    if seat is None:
        return answer("answer_secret")
    if seat == asked.speaker and asked.own_hand:
        return hand(asked)
    if seat in seats.people and seats.plays_open(seat):
        cards = table.view(seat).hand
        holds = bool(matching(asked.card, cards))
        key = "answer_open_hand" if cards else "answer_empty_hand"
        return answer(key, holds, player=asked.person(seat), hand=HandInWords(cards))
    return answer("answer_secret_hand", player=asked.person(seat), cards=table.board.held[seat])


@common.on("cards_left")
def cards_left(asked: Asked) -> Answer:
    board = followed(asked)
    held = {seat: board.held[seat] for seat in asked.seats or board.still_in}
    holds = all(map(asked.is_number, held.values()))
    return listed(asked, held, "cards", "answer_has").holding(holds)


@common.on("most_cards", "fewest_cards")
def most_or_fewest_cards(asked: Asked) -> Answer:
    board, is_most = followed(asked), asked.query.topic == "most_cards"
    among = asked.seats if asked.seats[1:] else board.still_in
    count = (max if is_most else min)(board.held[seat] for seat in among)
    seats = [seat for seat in among if board.held[seat] == count]
    if seats == among:
        return answer("answer_as_many_cards", False, cards=count)
    holds = None if asked.seat is None else asked.seat in seats
    key = "answer_most_cards" if is_most else "answer_fewest_cards"
    return answer(key, holds, players=asked.people(seats), cards=count)


def gone_or_unseen(asked: Asked, gone: Cards) -> Answer:
    """Answer how many of a card have gone, or have not, given all the cards that have."""
    count = len(matching(asked.card, gone))
    in_all = len(matching(asked.card, asked.rules.pack))
    is_unseen = asked.query.topic == "unseen"
    holds = asked.is_number(in_all - count if is_unseen else count)
    if all(asked.card):
        key = "answer_card_gone" if count else "answer_card_not_gone"
        return answer(key, holds, card=matching(asked.card)[0])
    if is_unseen:
        return answer("answer_unseen", holds, counted=counted(asked, in_all - count))
    return answer("answer_gone", holds, counted=counted(asked, count))


@common.on("higher", "lower")
def higher_or_lower(asked: Asked) -> Answer:
    one, other = asked.rank, asked.query.on.rank if asked.query.on else None
    if one is None or _has_no_order(asked):
        return answer("answer_suits_are_equal", False)
    is_higher = asked.query.topic == "higher"
    if other is None:
        return _beyond(one, is_higher=is_higher)
    if one == other:
        return answer("answer_equal_ranks", False)
    high, low = max(one, other), min(one, other)
    key = "answer_higher" if is_higher else "answer_lower"
    return answer(key, (one == high) == is_higher, high=high, low=low)


def _has_no_order(asked: Asked) -> bool:
    return asked.known_rules is not None and asked.known_rules.faces.has_animals


def _beyond(rank: Rank, *, is_higher: bool) -> Answer:
    """Answer «hva slår en dame?»."""
    beyond = [each for each in Rank if each != rank and (each > rank) == is_higher]
    if not beyond:
        return answer("answer_highest" if is_higher else "answer_lowest", rank=rank)
    if not beyond[1:]:
        return answer("answer_only_higher" if is_higher else "answer_only_lower", rank=beyond[0])
    key = "answer_higher_from" if is_higher else "answer_lower_from"
    return answer(key, rank=beyond[0 if is_higher else -1])


@common.on("highest_card", "lowest_card")
def highest_or_lowest(asked: Asked) -> Answer:
    if _has_no_order(asked):
        return answer("answer_equal_ranks", False)
    is_highest = asked.query.topic == "highest_card"
    rank = max(Rank) if is_highest else min(Rank)
    key = "answer_highest" if is_highest else "answer_lowest"
    return answer(key, asked.rank == rank if asked.rank else None, rank=rank)
