import pytest

from kortspill.engine.cards import Rank, Suit, full_deck
from kortspill.engine.contract import RuleError
from kortspill.engine.events import GameOver
from kortspill.engine.moves import IllegalMove
from kortspill.games.agurk.moves import Penalised, Play, Refusal, TrickTaken, WentOut
from kortspill.games.agurk.rules import Agurk, AgurkRules
from tests.decks import cards, stacked

GAME = Agurk()


def deal(*hands, **rules):
    rules = AgurkRules(hand=len(hands[0].split()), **rules)
    return GAME.deal(GAME.start(rules, len(hands), len(hands) - 1), stacked(*hands)).state


def play(state, codes):
    events = []
    for code in codes.split():
        step = GAME.apply(state, Play(Rank.from_code(code)))
        state = step.state
        events += step.events
    return state, events


def legal(state):
    return [move.rank.code for move in GAME.legal_moves(state.view(state.board.turn))]


@pytest.mark.parametrize(
    ("lead", "hand", "expected"),
    [
        ("9", "♥3 ♥5 ♥K", ["3", "K"]),
        ("9", "♥3 ♥9 ♥A", ["3", "9", "A"]),
        ("9", "♥3 ♥4 ♥5", ["3"]),
        ("A", "♥3 ♥K ♥A", ["3"]),
        ("A", "♥A ♦A ♣A", ["A"]),
    ],
)
def test_follow_at_least_as_high_or_with_the_lowest(lead, hand, expected):
    assert legal(play(deal("♠2 ♠9 ♠A", hand), lead)[0]) == expected


@pytest.mark.parametrize(
    ("moves", "reason"),
    [("9 5", Refusal.TOO_LOW), ("A K", Refusal.ACE_DEMANDS_LOWEST), ("K", Refusal.RANK_NOT_HELD)],
)
def test_a_refusal_carries_its_reason(moves, reason):
    with pytest.raises(IllegalMove) as refusal:
        play(deal("♠2 ♠9 ♠A", "♥3 ♥5 ♥K"), moves)
    assert refusal.value.reason is reason


def test_the_highest_card_counts_not_the_latest():
    assert legal(play(deal("♠2 ♠3 ♠Q", "♥2 ♥3 ♥4", "♦4 ♦5 ♦K"), "Q 2")[0]) == ["4", "K"]


def test_the_last_of_equals_takes_the_trick_and_leads():
    state, events = play(deal("♠2 ♠9", "♥3 ♥9", "♦4 ♦5"), "9 9 4")
    assert (events[-1], state.board.turn) == (TrickTaken(1), 1)


def test_the_named_suit_is_played_when_it_is_held():
    step = GAME.apply(deal("♠9 ♥9", "♥3 ♥4"), Play(Rank.NINE, Suit.HEARTS))
    assert step.state.hands[0] == cards("♠9")


def test_only_the_last_trick_scores():
    state, _ = play(deal("♠A ♠5", "♥3 ♥Q"), "A 3 5 Q")
    assert state.board.scores == (0, 12)


@pytest.mark.parametrize(
    ("hands", "moves", "penalty"),
    [
        (("♠A ♥A", "♥3 ♥4"), "A 3 A 4", Penalised(1, 4)),
        (("♠K ♥A", "♥3 ♦A"), "K 3 A A", Penalised(1, 1)),
    ],
)
def test_a_low_ace_is_low_in_the_last_trick_only(hands, moves, penalty):
    assert penalty in play(deal(*hands, ace="low"), moves)[1]


def test_reaching_the_limit_puts_a_player_out_of_the_deal():
    state, events = play(deal("♠A ♠K", "♥3 ♥4", "♦3 ♦4", limit=13), "A 3 3 K 4 4")
    assert WentOut(0) in events
    board = GAME.deal(state, full_deck()).state.board
    assert (board.dealer, board.turn, board.held) == (1, 2, (0, 2, 2))


def test_the_last_one_left_wins():
    _, events = play(deal("♠A ♠K", "♥3 ♥4", limit=13), "A 3 K 4")
    assert WentOut(0) in events
    assert events[-1] == GameOver((1,))


def test_over_a_number_of_rounds_nobody_goes_out_and_ties_share():
    state, _ = play(deal("♠A ♠K", "♥3 ♥4", "♦3 ♦4", limit=5, rounds=1), "A 3 3 K 4 4")
    assert (state.board.out, state.board.winners) == (frozenset(), (1, 2))


@pytest.mark.parametrize(
    ("changes", "players", "message"),
    [
        ({}, 8, "players must be from 2 to 7"),
        ({"hand": 8}, 7, "hand must be from 2 to 7"),
        ({"limit": 0}, 2, "limit must be"),
        ({"ace": "middle"}, 2, "ace must be high or low"),
        ({"decks": "two"}, 2, "decks must be"),
    ],
)
def test_bad_rules_are_named(changes, players, message):
    with pytest.raises(RuleError, match=message):
        AgurkRules.of(changes).check(players)
