"""Penalty cards, the barred last eight and matches: in the rules, and at the table."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill import Conversation
from kortspill.dialogue.hosts import results
from kortspill.engine.bot import Level
from kortspill.engine.events import GameOver
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.games.vri_atter.bots import strategy
from kortspill.games.vri_atter.moves import Drew, ForgotToCall, LostTurn, Refusal, WonGame
from kortspill.games.vri_atter.rules import EightsRules
from kortspill.storage import save_format
from tests.games.vri_atter.test_rules import GAME, make, position, refusal, table_of
from tests.tables import EIGHTS, Talker, said

PENALTIES = {"twos": "draw", "queen": "draw"}
FAMILY = ["Kari", "Åse"]
#: With penalties, Kari plays them all in a row.
A_RUN = {"hands": ["♠2 ♠Q ♠8", "♥5 ♥6 ♥7"], "sea": "♠5 ♦K ♦Q"}


def choice(table, level):
    return str(table.computer_move(strategy, level))


@pytest.mark.parametrize(("card", "count"), [("♠2", 2), ("♠Q", 5)])
def test_the_next_player_draws_and_loses_the_turn_and_cannot_stack(card, count):
    table = table_of("♠2 ♠Q ♠4", "♥2 ♥Q ♥4", "♣3 ♣4 ♣5", sea="♠5", **PENALTIES)
    action = make(table, f"play {card}")
    assert action.events[1:] == (LostTurn(1, count), *[Drew(1)] * count)
    assert (table.board.held, table.actor) == ((2, 3 + count, 3), 2)
    assert (action.drawn, action.shows_hidden_cards) == (None, True)


@pytest.mark.parametrize(
    ("card", "rules"), [("♦Q", PENALTIES), ("♦2", {"queen": "draw"}), ("♠Q", {"twos": "draw"})]
)
def test_other_cards_are_plain(card, rules):
    table = table_of("♦Q ♦2 ♠Q", "♥2 ♥3 ♥4", sea="♣Q" if "Q" in card else "♦5", **rules)
    assert (make(table, f"play {card}").board.held, table.actor) == ((2, 3), 1)


def test_a_card_that_is_turned_up_or_wins_has_no_effect():
    table = table_of("♠Q ♥Q ♥2", "♠3 ♠4 ♠6", sea="♠2 ♣3 ♣4 ♣5 ♣6 ♣7 ♥9", **PENALTIES)
    assert (table.board.held, table.actor) == ((3, 3), 0)
    last = make(table, "play ♠Q", "play ♥Q", "draw", "play ♥9", "play ♥2")
    assert (last.events[1:], last.board.held) == ((GameOver((0,)),), (0, 8))


def test_the_rest_of_a_penalty_is_dropped_with_nothing_to_draw():
    state = position("♠Q ♠3", "♥3", pile="♠7", stock="♦2")
    state = replace(state, board=replace(state.board, rules=EightsRules(**PENALTIES)))
    outcome = GAME.apply(state, GAME.read_move("play ♠Q"))
    assert LostTurn(1, 2) in outcome.events
    assert (outcome.state.board.held, outcome.state.board.turn) == ((1, 3), 0)


def test_a_forgotten_call_is_paid_first_and_shows_the_mover_only_their_own_card():
    table = table_of("♠Q ♠2 ♠4", "♥2 ♥3 ♥4", sea="♠5", call="on", **PENALTIES)
    action = make(table, "play ♠Q", "play ♠2")
    paid = (ForgotToCall(0), *[Drew(0)] * 3, LostTurn(1, 2), *[Drew(1)] * 2)
    assert (action.events[1:], action.drawn in table.view(0).hand) == (paid, True)


def test_a_lone_eight_must_draw_and_may_then_be_played():
    table = table_of("♦2 ♦3 ♠8", "♦9 ♦J ♦Q", last_eight="not")
    make(table, "play ♦2", "play ♦9", "play ♦3", "play ♦J")
    assert refusal(table, "play ♠8") is Refusal.LAST_EIGHT
    assert str(table.forced_move()) == "draw"
    assert make(table, "draw", "play ♠8 ♥").board.held == (1, 1)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_the_computer_keeps_an_eight_for_last_only_where_it_may(level):
    for rule, move in (("may", "play ♦3"), ("not", "play ♠8 ♦")):
        table = table_of("♦2 ♦3 ♠8", "♦9 ♦J ♦Q", last_eight=rule)
        make(table, "play ♦2", "play ♦9")
        assert choice(table, level) == move


def test_hard_stops_a_player_who_is_about_to_go_out():
    table = table_of("♦3 ♦4 ♦K ♦2 ♦6", "♦9 ♦J ♦Q ♦7 ♣K", **PENALTIES)
    make(table, "play ♦3", "play ♦9", "play ♦4", "play ♦J")
    make(table, "draw", "play ♦6", "play ♦7")
    assert choice(table, Level.HARD) == "play ♦2"


def test_penalty_draws_tell_hard_nothing_of_a_hand():
    table = table_of("♠2 ♠Q ♠4", "♥2 ♥3 ♥4", sea="♠5", **PENALTIES)
    make(table, "play ♠2")
    assert strategy.Memory(table.view(0), table.round_events()).stuck_on == {}


def test_the_table_tells_of_a_penalty_and_only_its_victim_hears_the_cards():
    table = Conversation(EIGHTS, FAMILY, rules=PENALTIES, seed=1)
    talker = Talker(EIGHTS, FAMILY, rules=PENALTIES, **A_RUN)
    reply = talker("spar to")
    assert "Åse må trekke to kort og stå over." in reply.say
    assert {"type": "skip", "player": "Åse", "count": 2} in reply.events
    assert "ruter" not in reply.say
    assert "straffekort" in talker("hvorfor").say
    assert "trekke fem og stå over" in table.hear("hva er reglene").say


def test_a_lone_eight_is_refused_with_the_reason():
    table = Talker(
        EIGHTS, ["Kari", "Petter:easy"], rules=PENALTIES | {"last_eight": "not"}, **A_RUN
    )
    table("spar to", "spar dame")
    for text in ("spar åtte", "tips", "hva er reglene"):
        assert "kan ikke gå ut med en åtter" in said(table(text))
    assert table.game.board.held[0] == 1


def test_a_match_goes_on_after_a_game_and_an_undo_goes_back_into_it():
    table = Talker(EIGHTS, FAMILY, rules=PENALTIES | {"wins": 2}, **A_RUN)
    reply = table("spar to", "spar dame", "spar åtte")
    assert "Kari vant denne runden. Kari har én seier." in reply.say
    assert [event["type"] for event in reply.events] == ["play", "won", "deal"]
    assert (reply.over, reply.winners, reply.turn) == (False, [], "Åse")
    assert table("hvorfor vant Kari?").say
    assert table("angre").scores == {"Kari": 0, "Åse": 0}
    assert table("gjør om").scores == {"Kari": 1, "Åse": 0}


def test_a_match_with_real_cards_is_mended_and_counts_once_in_the_tally():
    table = Talker(EIGHTS, FAMILY, rules={"wins": 2}, real_cards=True)
    assert table("Kari vant", "nei Åse vant").scores == {"Kari": 0, "Åse": 1}
    assert not table("Kari vant").over
    reply = table("Kari vant")
    assert (reply.winners, reply.scores) == (["Kari"], {"Kari": 2, "Åse": 1})
    assert results.wins_by_name(table.dialogue._begin()) == {"Kari": 1}
    assert table("nei Åse vant").winners == ["Åse"]
    assert table("nytt spill").scores == {"Kari": 0, "Åse": 0}


def test_the_wins_before_a_match_count_again_after_it():
    table = Talker(EIGHTS, FAMILY, real_cards=True)
    assert table("Åse vant", "spill vri åtter", "best av tre").scores == {"Kari": 0, "Åse": 0}
    table("Kari vant", "Kari vant", "nytt spill")
    assert table("vi spiller ett spill om gangen").scores == {"Kari": 2, "Åse": 1}


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(2, 5), st.integers(1, 3), st.integers(0, 10**6))
def test_a_match_ends_with_the_first_to_its_wins_and_replays_from_its_save(players, wins, seed):
    rules = EightsRules(hand=3, last_eight="not", wins=wins, **PENALTIES)
    seated, rng = [Player(name) for name in "ABCDE"[:players]], Random(seed)
    table = Table(GAME, rules, seated, str(seed), wins=[7] * players)
    while not table.board.over:
        assert max(table.board.scores) < wins
        if table.actor is None:
            table.deal()
        else:
            table.play(table.computer_move(strategy, rng.choice([*Level])))
    board = table.board
    assert board.winners == tuple(seat for seat in board.seats if board.scores[seat] == wins)
    endings = [
        e for each in table.actions for e in each.events if isinstance(e, WonGame | GameOver)
    ]
    assert len(endings) == board.round
    text = save_format.Writer().dumps(save_format.SavedGame(table))
    assert json.loads(text)["rules"]["wins"] == wins
    assert save_format.loads(text.encode()).table.actions == table.actions
