from collections import Counter
from itertools import islice
from random import Random

from kortspill.engine.arena import Arena, at_level
from kortspill.engine.bot import Level
from kortspill.engine.cards import Rank, Suit
from kortspill.games.vri_atter.bots import strategy
from kortspill.games.vri_atter.bots.reasons import Reason
from kortspill.games.vri_atter.moves import Call, Drew, Passed, Play
from kortspill.games.vri_atter.rules import WILD, Eights, EightsRules
from tests.games.positions import EIGHTS, advice_at, computer_move, decisions, situation
from tests.games.test_advice import check_can_be_said
from tests.games.vri_atter.test_rules import make, table_of


def test_easy_plays_each_card_that_fits_alike_and_never_draws_by_choice():
    view, events = situation(table_of("♦K ♠5 ♣8 ♥9", "♠2 ♠3 ♠4 ♠6"))
    moves = [strategy.choose(view, events, Level.EASY, Random(seed)) for seed in range(600)]
    counts = Counter(str(move.card) for move in moves)
    assert counts.keys() == {"♦K", "♠5", "♣8"}
    assert min(counts.values()) > 160


def test_normal_spares_its_eight_and_keeps_to_its_longest_suit():
    table = table_of("♦K ♠5 ♣8 ♠9 ♠J", "♥2 ♥3 ♥4 ♥6 ♥7")
    assert str(computer_move(table, Level.NORMAL)) == "play ♠5"


def test_hard_remembers_the_suit_that_a_player_could_not_follow():
    table = table_of("♦2 ♣8 ♠9 ♥9 ♦9", "♠2 ♥3 ♥4 ♣6 ♣7", sea="♦5 ♠K ♠Q", draws=1)
    make(table, "play ♦9", "draw", "pass", "play ♦2", "play ♠2")
    view, events = situation(table)
    memory = strategy.Memory(view, events)
    assert memory.stuck_on == {1: "♦"}
    assert memory.chance_of_being_stuck(1, Suit.DIAMONDS, Rank.NINE) > 0.6


def test_every_level_calls():
    table = table_of("♦2 ♦3 ♦4", "♦9 ♦J ♦Q", call="on")
    make(table, "play ♦2", "play ♦9")
    assert {computer_move(table, level) for level in Level} == {Call()}


def test_hard_beats_easy():
    entrants = [at_level(strategy, Level.HARD), at_level(strategy, Level.EASY)]
    assert sum(won for won, _ in Arena(Eights(), EightsRules(), entrants, 0).results(100)) > 57


def is_true(advice, table):
    board, move, facts = table.board, advice.move, advice.facts
    hand = table.view(table.actor).hand
    rest = [c for c in hand if isinstance(move, Play) and c != move.card and c.rank != WILD]
    left = Counter(card.suit for card in rest)
    others = [card for seat in board.others(table.actor) for card in table.view(seat).hand]
    match advice.reason:
        case Reason.NOTHING_FITS:
            return not board.playable(hand)
        case Reason.LONE_EIGHT:
            return [card.rank for card in hand] == [WILD] and board.rules.last_eight == "not"
        case Reason.PENALISES:
            ahead = table.before(len(table.actions))
            return ahead.play(move).board.held[facts["target"]] > board.held[facts["target"]]
        case Reason.EIGHT_NOT_LAST:
            return move.card.rank == WILD and board.rules.last_eight == "not"
        case Reason.MUST_CALL:
            return len(hand) == 2 and board.rules.call == "on"
        case Reason.GOES_OUT:
            return hand == (move.card,)
        case Reason.ONLY_CARD:
            return board.playable(hand) == (move.card,)
        case Reason.THEY_DREW:
            stuck = ((Drew(facts["target"]),), (Passed(facts["target"]),))
            return any(
                a.events[-1:] in stuck and a.board.suit == facts["suit"] for a in table.actions
            )
        case Reason.LONGEST_SUIT:
            return left[facts["suit"]] == max(left.values())
        case Reason.FEW_LEFT:
            return sum(card.suit == facts["suit"] for card in others) <= facts["count"]
        case Reason.KEEPS_EIGHT:
            return move.card.rank != WILD and any(card.rank == WILD for card in hand)
        case Reason.MORE_OF_SUIT:
            return left[move.card.suit] > 0
        case Reason.LAST_OF_SUIT:
            return [card for card in hand if card.suit == move.card.suit] == [move.card]


def test_every_reason_is_given_and_is_true():
    lone_eight = table_of("♦2 ♦3 ♠8", "♦9 ♦J ♦Q", last_eight="not")
    make(lone_eight, "play ♦2", "play ♦9", "play ♦3", "play ♦J")
    advice = advice_at(lone_eight)
    assert is_true(advice, lone_eight)
    given = {advice.reason}
    for seed in range(80):
        rules = {"hand": 3, "call": ("on", "off")[seed % 2]}
        rules |= {"twos": "draw", "queen": "draw", "last_eight": "not"} if seed % 4 > 1 else {}
        for table in islice(decisions(EIGHTS, rules, 2 + seed % 3, seed), 40):
            advice = advice_at(table)
            assert is_true(advice, table), advice
            check_can_be_said(advice)
            given.add(advice.reason)
    assert given == set(Reason)
