"""Card for card against a referee that was model-written from the rules, without sight of ours."""

from collections import Counter
from random import Random

from kortspill.engine.cards import Rank, Suit
from kortspill.games.agurk.moves import LostLife, Play, WentOut
from tests.games.agurk import second_referee
from tests.games.positions import AGURK, new_table
from tests.games.sampled_rules import sample_rules


def plain(cards):
    return [(int(card.rank), str(card.suit)) for card in cards]


def check_alike(table, referee):
    board = table.board
    assert (board.turn, [*board.scores]) == (referee.turn, referee.scores)
    assert set(board.winners) == referee.winners
    assert {move.rank for move in table.legal_moves()} == {r for r, _ in referee.legal_moves()}
    # When all go out at once, we keep the winners at the table.
    if referee.still_in:
        assert [board.lives_of(seat) for seat in board.seats] == referee.lives


def play_both(seed):
    rng = Random(seed)
    changes, players = sample_rules(AGURK, rng)
    table, referee = (
        new_table(AGURK, changes, players, seed),
        second_referee.Referee(players, **changes),
    )
    while not referee.game_over:
        if referee.round_over:
            dealer = table.first_dealer if referee.next_dealer is None else referee.next_dealer
            table.deal()
            referee.start_round(dealer, plain(table.decks[-1]))
            for seat, hand in enumerate(referee.hands):
                assert sorted(plain(table.view(seat).hand)) == sorted(hand)
        else:
            rank, suit = card = rng.choice(sorted(referee.legal_moves()))
            referee.play(card)
            table.play(Play(Rank(rank), Suit(suit)))
        check_alike(table, referee)
    return table


def test_both_referees_agree(pytestconfig):
    seen = Counter()
    for seed in range(pytestconfig.getoption("--games")):
        seen.update(type(event) for action in play_both(seed).actions for event in action.events)
    assert seen[LostLife]
    assert seen[WentOut]
