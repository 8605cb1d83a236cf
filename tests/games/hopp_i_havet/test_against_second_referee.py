"""Move for move against a referee that was model-written from the rules, without sight of ours."""

from collections import Counter
from random import Random

from kortspill.engine.cards import Rank
from kortspill.games.hopp_i_havet.moves import Ask, NothingToDraw, Refilled
from tests.games.hopp_i_havet import second_referee
from tests.games.positions import FISH, ask, new_table
from tests.games.sampled_rules import sample_rules


def check_alike(table, referee):
    board = table.board
    hands = [[card.rank for card in table.view(seat).hand] for seat in board.seats]
    assert hands == [sorted(rank for rank, _ in hand) for hand in referee.hands]
    assert (board.turn, board.sea, [*board.scores]) == (
        referee.turn,
        len(referee.sea),
        referee.scores,
    )
    assert set(board.winners) == referee.winners
    assert set(table.legal_moves()) == {Ask(to, Rank(rank)) for to, rank in referee.legal_moves()}


def play_both(seed):
    rng = Random(seed)
    changes, players = sample_rules(FISH, rng)
    table, referee = (
        new_table(FISH, changes, players, seed),
        # The deck changes only words and pictures.
        second_referee.Referee(players, **{k: v for k, v in changes.items() if k != "deck"}),
    )
    while not referee.game_over:
        if referee.round_over:
            dealer = table.first_dealer if referee.next_dealer is None else referee.next_dealer
            is_dealt = bool(table.deal().events)
            deck = [(int(card.rank), str(card.suit)) for card in table.decks[-1]]
            assert referee.start_round(dealer, deck) == is_dealt
            if not is_dealt:
                continue
        else:
            move = rng.choice(sorted(referee.legal_moves()))
            referee.play(move)
            ask(table, move.target, Rank(move.rank).code)
        check_alike(table, referee)
    return table


def test_both_referees_agree(pytestconfig):
    seen = Counter()
    for seed in range(pytestconfig.getoption("--games")):
        seen.update(type(event) for action in play_both(seed).actions for event in action.events)
    assert seen[Refilled]
    assert seen[NothingToDraw]
