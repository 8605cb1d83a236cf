"""`tie`, `beat`, `follow` and `lives`: the doubtful cases, and what the table says of them."""

from dataclasses import replace

import pytest

from kortspill import Conversation
from kortspill.games.agurk.moves import LostLife, Penalised, WentOut
from tests.games.positions import AGURK, dealt, play
from tests.games.referees import PLAYERS, column, referee
from tests.tables import Talker, said

TWO_KINGS = ("♠2 ♠K", "♥3 ♥K", "♦4 ♦5")


def last_trick(scores, lives_lost=(), **rules):
    """The first two end with a king each, and the second plays it last."""
    table = dealt(AGURK, *TWO_KINGS, **rules)
    board = replace(table.board, scores=scores, lives_lost=lives_lost)
    table._states[-1] = replace(table._states[-1], board=board)
    play(table, "2 3 4 5 K K")
    return table.board, table.actions[-1].events


@pytest.mark.parametrize(
    ("rules", "played", "ranks"),
    [
        ({}, "9 4", "3 10 K"),
        ({"beat": "must"}, "9 4", "10 K"),
        ({"beat": "must"}, "A 4", "3"),
        ({"follow": "previous"}, "9 4", "3 5 10 K"),
        ({"follow": "previous"}, "A 4", "3 5 10 K"),
        ({"follow": "previous"}, "9 A", "3"),
        ({"follow": "previous", "beat": "must"}, "A 4", "5 10 K"),
    ],
)
def test_what_the_third_player_may_play(rules, played, ranks):
    second = "♥4 ♥6 ♥7 ♥A" if played.endswith("A") else "♥4 ♥6 ♥7 ♥8"
    table = dealt(AGURK, "♠9 ♠A ♠2 ♠3", second, "♦3 ♦5 ♦10 ♦K", **rules)
    play(table, played)
    assert [move.rank.code for move in table.legal_moves()] == ranks.split()


def test_the_highest_card_takes_the_trick_also_when_only_the_previous_must_be_matched():
    table = dealt(AGURK, "♠K ♠2", "♥4 ♥6", "♦3 ♦5", follow="previous")
    play(table, "K 4 5")
    assert table.actor == 0


def test_everyone_with_the_highest_card_scores_it():
    assert last_trick((0, 0, 0))[0].scores == (0, 13, 0)
    assert last_trick((0, 0, 0), tie="all")[0].scores == (13, 13, 0)


@pytest.mark.parametrize(("scores", "winners"), [((20, 18), (1,)), ((20, 20), (0, 1))])
def test_when_all_go_out_at_once_the_fewest_points_win(scores, winners):
    table = dealt(AGURK, *TWO_KINGS[:2], tie="all")
    table._states[-1] = replace(table._states[-1], board=replace(table.board, scores=scores))
    play(table, "2 3 K K")
    assert table.board.winners == winners


def test_a_new_life_starts_from_the_highest_score_below_the_limit_once_all_have_scored():
    board, events = last_trick((20, 5, 9), tie="all", lives=2)
    assert events[2:5] == (Penalised(0, 13), Penalised(1, 13), LostLife(0, 1, 18))
    assert (board.scores, board.leaders) == ((18, 18, 9), (2,))


def test_the_last_life_puts_you_out_and_your_score_is_nobodys_start():
    board, events = last_trick((20, 25, 0), lives_lost=(1,), tie="all", lives=2)
    assert {LostLife(0, 1, 0), WentOut(1)} <= set(events)
    assert board.leaders == (2,)


def test_rounds_turn_off_lives():
    assert last_trick((0, 29, 0), lives=2, rounds=3)[0].scores == (0, 42, 0)


def test_the_refusal_names_the_card_that_must_be_matched():
    hands = ("♠9 ♠2 ♠3", "♥4 ♥6 ♥7", "♦3 ♦5 ♦K")
    table = Talker(AGURK, PLAYERS, hands=hands, rules={"beat": "must", "follow": "previous"})
    assert "Du har ikke ni eller høyere" in said(table("legg nieren", "legg sekseren"))
    assert "Du kan legge fire eller høyere, og da må du" in said(table("ja", "legg det laveste"))
    assert "Går ikke det, legger de sitt laveste" in table("hvorfor?").say
    assert "Det holder å legge fire" in table("hva ligger på bordet?").say


def test_a_lost_life_is_told_explained_and_counted():
    rules = {"tie": "all", "lives": 2, "limit": 13}
    table = Talker(AGURK, PLAYERS, hands=TWO_KINGS, rules=rules, quick=True)
    reply = table("legg toeren", "legg treeren", "legg fireren")
    assert "Kari og Petter la like høyt" in reply.say
    assert {"type": "life", "player": "Kari", "lives": 1, "points": 0} in reply.events
    assert "mistet et liv" in table("hvorfor fikk Kari agurk?").say
    standing = table("hva er stillingen?").say
    assert standing.startswith("Åse leder")
    assert standing.endswith("Kari har ett liv og Petter ett.")


def test_the_referee_is_told_of_a_tie_at_once_or_afterwards():
    rules = {"tie": "all", "lives": 2, "limit": 21}
    table = referee(AGURK, "Kari tok siste med konge", "Åse hadde også konge", rules=rules)
    assert column(table.last.scores) == [13, 0, 13]
    assert column(table("Kari og Petter fikk siste stikk med dame").scores) == [13, 12, 13]
    assert table("Kari fikk agurk").say == "Det stemmer."


def test_by_the_usual_rules_the_referee_scores_one_player():
    table = referee(AGURK, "Kari tok siste med konge", "Åse hadde også konge")
    assert column(table.last.scores) == [13, 0, 0]
    assert "bare det siste" in table.last.say


def test_a_score_at_the_limit_costs_a_life():
    table = referee(AGURK, "Åse har ti poeng", "Kari har tretti poeng", rules={"lives": 2})
    assert column(table.last.scores) == [10, 0, 10]


def test_the_referee_doubts_a_card_that_should_have_been_played_before():
    table = referee(
        AGURK, "nier", "toer", "tier", "treer", "firer", "konge", rules={"beat": "must"}
    )
    assert "Petter la en toer i sted, men måtte ha lagt høyere" in table.last.say


def test_a_tie_and_the_first_dealer_are_saved_with_real_cards():
    table = Conversation(AGURK, PLAYERS, rules={"tie": "all"}, real_cards=True)
    for text in ("Åse begynner", "Kari og Åse tok siste med konge"):
        table.hear(text)
    assert '"last 0+2 K"' in table.dumps()
    assert Conversation.loads(table.dumps()).view() == table.view()
