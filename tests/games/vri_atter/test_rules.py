from dataclasses import replace

import pytest

from kortspill.engine.cards import Card, Suit, full_deck, without
from kortspill.engine.contract import RuleError, State
from kortspill.engine.events import GameOver
from kortspill.engine.moves import IllegalMove
from kortspill.games.vri_atter.moves import Draw, Drew, ForgotToCall, Pass, Refusal, Reshuffled
from kortspill.games.vri_atter.rules import Eights, EightsRules
from tests.decks import cards
from tests.games.positions import EIGHTS, dealt

GAME = Eights()


def table_of(*hands, sea="♦5", **rules):
    return dealt(EIGHTS, *hands, sea=sea, **rules)


def make(table, *moves):
    return [table.play(GAME.read_move(move)) for move in moves][-1]


def refusal(table, move):
    with pytest.raises(IllegalMove) as refused:
        make(table, move)
    return refused.value.reason


def position(*hands, pile, stock=""):
    board = table_of("♠2 ♠3 ♠4", "♥2 ♥3 ♥4").board
    held = tuple(map(cards, hands))
    board = replace(board, pile=cards(pile), stock=len(cards(stock)), held=tuple(map(len, held)))
    return State(board, held, cards(stock))


def test_a_card_must_have_the_suit_or_the_rank_or_be_an_eight():
    table = table_of("♦K ♠5 ♣8 ♥9", "♠2 ♠3 ♠4 ♠6")
    eights = {f"play ♣8 {suit}" for suit in Suit}
    assert set(map(str, table.legal_moves())) == {"play ♦K", "play ♠5", *eights, "draw"}
    assert refusal(table, "play ♥9") is Refusal.DOES_NOT_FIT
    assert refusal(table, "play ♦2") is Refusal.NOT_HELD
    assert refusal(table, "play ♣8") is Refusal.MUST_TURN
    assert refusal(table, "play ♦K ♠") is Refusal.CANNOT_TURN


def test_after_an_eight_only_the_named_suit_or_an_eight_fits():
    table = table_of("♣8 ♥9 ♥J", "♣2 ♠3 ♦8")
    make(table, "play ♣8 ♠")
    assert table.board.playable(table.view(1).hand) == cards("♠3 ♦8")


def test_eights_are_turned_up_until_another_card_comes():
    board = table_of("♠2 ♠3 ♠4", "♥2 ♥3 ♥4", sea="♠8 ♥8 ♣Q").board
    assert (board.pile, board.suit, board.stock) == (cards("♠8 ♥8 ♣Q"), Suit.CLUBS, 43)


@pytest.mark.parametrize("draws", [1, 3, 5])
def test_a_pass_comes_only_after_all_the_draws_and_any_card_may_still_be_played(draws):
    table = table_of("♦K ♥9 ♥J", "♠2 ♠3 ♠4", draws=draws)
    for _ in range(draws):
        assert refusal(table, "pass") is Refusal.MUST_DRAW
        make(table, "draw")
    assert refusal(table, "draw") is Refusal.DRAWN_ENOUGH
    assert {"play ♦K", "pass"} <= set(map(str, table.legal_moves()))
    assert make(table, "pass").board.turn == 1


def test_an_empty_stock_is_made_anew_of_all_but_the_top_card():
    outcome = GAME.apply(position("♠2", "♠3", pile="♥4 ♥6 ♥7 ♦7"), Draw())
    assert outcome.events == (Reshuffled(), Drew(0))
    assert outcome.state.board.pile == cards("♦7")
    assert {outcome.drawn, *outcome.state.stock} == set(cards("♥4 ♥6 ♥7"))


@pytest.mark.parametrize(("other", "winners"), [("♠3 ♠4", (0,)), ("♠3", (0, 1))])
def test_when_all_pass_with_nothing_to_draw_fewest_cards_wins(other, winners):
    state = GAME.apply(position("♠2", other, pile="♦7"), Pass()).state
    assert not state.board.over
    assert GAME.apply(state, Pass()).events[-1] == GameOver(winners)


def test_a_last_eight_wins_and_turns_to_nothing():
    table = table_of("♦2 ♦3 ♠8", "♦9 ♦J ♦Q")
    make(table, "play ♦2", "play ♦9", "play ♦3", "play ♦J")
    assert refusal(table, "play ♠8 ♥") is Refusal.CANNOT_TURN
    played, over = make(table, "play ♠8").events
    assert (played.turn_to, over.winners, table.board.scores) == (None, (0,), (1, 0))


def test_a_second_last_card_without_a_call_costs_three_whatever_draws_is():
    table = table_of("♦2 ♦3 ♦4", "♦9 ♦J ♦Q", call="on", draws=1)
    assert refusal(table, "call") is Refusal.NOTHING_TO_CALL
    make(table, "play ♦2", "play ♦9", "call", "play ♦3")
    assert make(table, "play ♦J").events[1:] == (ForgotToCall(1), *[Drew(1)] * 3)
    assert (table.board.held, table.actor) == ((1, 4), 0)


@pytest.mark.parametrize(
    ("players", "rules"),
    [(7, {}), (1, {}), (2, {"hand": 2}), (2, {"hand": 24}), (6, {"hand": 8}), (2, {"draws": 0})],
)
def test_impossible_tables(players, rules):
    with pytest.raises(RuleError):
        EightsRules.of(rules).check(players)


def test_the_largest_deal_leaves_a_card_that_is_no_eight():
    eights = cards("♠8 ♥8 ♦8 ♣8")
    *rest, last_but_one, last = without(full_deck(), eights)
    start = GAME.start(EightsRules(hand=23), 2, dealer=0)
    board = GAME.deal(start, (*rest, *eights, last_but_one, last)).state.board
    assert (board.top, board.stock) == (Card.from_code("♣K"), 1)
