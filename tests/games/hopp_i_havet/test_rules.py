import pytest

from kortspill.engine.cards import Rank
from kortspill.engine.contract import RuleError
from kortspill.engine.events import Dealt, GameOver, RoundEnded
from kortspill.engine.moves import IllegalMove
from kortspill.games.hopp_i_havet.moves import (
    AnswerQuestion,
    Ask,
    Asked,
    BookLaid,
    Draw,
    Drew,
    Refusal,
)
from kortspill.games.hopp_i_havet.rules import FishRules, HoppIHavet
from tests.decks import cards, stacked

GAME = HoppIHavet()


def deal(*hands, sea="", **rules):
    rules = FishRules(hand=len(hands[0].split()), **rules)
    return GAME.deal(GAME.start(rules, len(hands), len(hands) - 1), stacked(*hands, sea=sea))


def ask(state, target, rank):
    step = GAME.apply(GAME.apply(state, Ask(target, rank)).state, AnswerQuestion())
    if not step.state.board.fishing_for:
        return step.state, list(step.events)
    draw = GAME.apply(step.state, Draw())
    return draw.state, [*step.events, *draw.events]


def test_a_hit_a_book_and_a_lucky_draw_all_keep_the_turn():
    state = deal("♠J ♥J ♦4 ♣9 ♥2", "♦J ♣J ♠3 ♠5 ♠6", sea="♦9").state
    state, events = ask(state, 1, Rank.JACK)
    assert events == [Asked(0, 1, Rank.JACK, 2), BookLaid(0, Rank.JACK)]
    state, events = ask(state, 1, Rank.NINE)
    assert events == [Asked(0, 1, Rank.NINE, 0), Drew(0, lucky=True)]
    assert (state.board.turn, state.hands[0]) == (0, cards("♥2 ♦4 ♣9 ♦9"))


def test_a_miss_passes_the_turn_to_the_askers_left():
    state = deal("♠2 ♠3 ♠4", "♠5 ♠6 ♠7", "♠8 ♠9 ♠10", sea="♠K").state
    assert ask(state, 2, Rank.TWO)[0].board.turn == 1


def test_drawing_a_book_of_another_rank_does_not_keep_the_turn():
    state = deal("♠2 ♥2 ♦2 ♠3", "♠5 ♠6 ♠7 ♠8", sea="♣2").state
    state, events = ask(state, 1, Rank.THREE)
    assert (events[-1], state.board.turn) == (BookLaid(0, Rank.TWO), 1)


def test_a_dealt_book_goes_down_without_a_refill():
    step = deal("♠3 ♠5 ♠6 ♠7 ♠8", "♠2 ♥2 ♦2 ♣2 ♠4")
    assert step.events == (Dealt(1), BookLaid(1, Rank.TWO))
    assert step.state.board.held == (5, 1)


def test_emptying_the_other_hand_ends_the_game_and_the_book_counts():
    _, events = ask(deal("♠2 ♠3 ♠4", "♥2 ♦2 ♣2").state, 1, Rank.TWO)
    assert events[1:] == [BookLaid(0, Rank.TWO), RoundEnded(), GameOver((0,))]


def test_the_last_card_of_the_sea_ends_the_game_and_a_tie_at_zero_is_shared():
    def suit(symbol):
        return " ".join(symbol + rank.code for rank in Rank)

    hands = [suit("♠") + " ♣2 ♣3 ♣4 ♣5", suit("♥") + " ♣6 ♣7 ♣8 ♣9"]
    hands.append(suit("♦").replace("♦A", "♣A") + " ♣10 ♣J ♣Q ♣K")
    state = deal(*hands).state
    state, _ = ask(state, 1, Rank.TWO)
    state, events = ask(state, 1, Rank.TWO)
    assert (state.board.sea, events[-1]) == (0, GameOver((0, 1, 2)))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Ask(0, Rank.TWO), Refusal.ASKED_ONESELF),
        (Ask(1, Rank.ACE), Refusal.RANK_NOT_HELD),
        (Ask(2, Rank.TWO), Refusal.NO_SUCH_PLAYER),
        (Draw(), Refusal.NOT_NOW),
    ],
)
def test_a_refusal_carries_its_reason(move, reason):
    with pytest.raises(IllegalMove) as refusal:
        GAME.apply(deal("♠2 ♠3 ♠4", "♠5 ♠6 ♠A").state, move)
    assert refusal.value.reason is reason


def test_with_pairs_three_leave_one_and_four_make_two():
    state = deal("♠2 ♥2 ♦2 ♠3 ♠4", "♠5 ♥5 ♦5 ♣5 ♠6", book=2).state
    assert (state.board.scores, state.board.held) == ((1, 2), (3, 1))


def test_with_pairs_a_deal_that_empties_a_hand_is_redone_by_the_same_dealer():
    step = deal("♠2 ♥2 ♠3 ♥3", "♠5 ♠6 ♠7 ♠8", book=2)
    assert step.events == ()
    again = GAME.deal(step.state, stacked("♠2 ♠3 ♠4 ♠5", "♠6 ♠7 ♠8 ♠9"))
    assert (again.events, again.state.board.scores) == ((Dealt(1),), (0, 0))


def test_books_add_up_over_rounds_and_the_deal_moves():
    state, events = ask(deal("♠2 ♠3 ♠4", "♥2 ♦2 ♣2", rounds=2).state, 1, Rank.TWO)
    assert events[-1] == RoundEnded()
    state = GAME.deal(state, stacked("♠2 ♠3 ♠4", "♥2 ♦2 ♣2")).state
    assert (state.board.dealer, state.board.turn) == (0, 1)
    state, events = ask(state, 0, Rank.TWO)
    assert (state.board.scores, events[-1]) == ((1, 1), GameOver((0, 1)))


@pytest.mark.parametrize(
    ("changes", "players", "message"),
    [
        ({}, 6, "players must be from 2 to 5"),
        ({"hand": 2}, 2, "hand must be from 3 to 25"),
        ({"hand": 13}, 4, "hand must be from 3 to 12"),
        ({"hand": True}, 2, "hand must be"),
        ({"book": 3}, 2, "book must be 2 or 4"),
        ({"rounds": 0}, 2, "rounds must be"),
        ({"limit": 21}, 2, "a house rule must be hand or rounds or book"),
    ],
)
def test_bad_rules_are_named(changes, players, message):
    with pytest.raises(RuleError, match=message):
        FishRules.of(changes).check(players)
