"""Random games, move for move beside a referee that was written without sight of the engine."""

from collections import Counter
from random import Random

from kortspill.engine.cards import full_deck
from kortspill.games.vri_atter.moves import Play, Reshuffled
from kortspill.games.vri_atter.rules import Eights, EightsRules
from tests.games.spite import spin_out
from tests.games.vri_atter import second_referee as second

GAME = Eights()


def theirs(move):
    return second.Play(move.card, move.turn_to) if isinstance(move, Play) else str(move)


def play_beside(seed, *, spiteful=False):
    """The kinds of event that came up."""
    rng = Random(seed)
    players = rng.randint(2, 6)
    rules = {
        "hand": rng.choice([3, 3, 4, 5, 5, rng.randint(3, 47 // players)]),
        "draws": rng.choice([1, 2, 3, 3, 7]),
        "call": rng.choice(["off", "on"]),
        "twos": rng.choice(["plain", "draw"]),
        "queen": rng.choice(["plain", "draw"]),
        "last_eight": rng.choice(["may", "not"]),
        "wins": rng.choice([None] * 6 + [1, 2]),
    }
    # Some tables hoard, so that the stock runs out and the game is blocked.
    hoarding = rng.choice([0.9] + [0.02] * 19)
    deck, dealer = rng.sample(full_deck(), 52), rng.randrange(players)
    outcome = GAME.deal(GAME.start(EightsRules(**rules), players, dealer), tuple(deck))

    def reshuffle(cards):
        # Only the order is the engine's. The cards that it has drawn already go on top.
        hands = [outcome.state.hands[seat] for seat in (board.turn, board.left_of(board.turn))]
        drawn = [card for hand in hands for card in hand if card in cards]
        return [*drawn, *outcome.state.stock]

    referee, kinds = second.Referee(players, reshuffle, **rules), set()
    referee.start_round(dealer, deck)
    while True:
        state, board = outcome.state, outcome.state.board
        assert [*map(sorted, referee.hands)] == [*map(list, state.hands)]
        assert (referee.turn, referee.suit) == (board.turn, board.suit)
        assert (referee.pile, referee.stock) == ([*board.pile], [*state.stock])
        assert (referee.champions, referee.scores) == ({*board.winners}, [*board.scores])
        kinds |= {"blocked"} if board.is_blocked else set()
        if board.over:
            return kinds
        if board.needs_deal:
            deck = rng.sample(full_deck(), 52)
            outcome = GAME.deal(state, tuple(deck))
            referee.start_round(referee.next_dealer, deck)
            continue
        moves = GAME.legal_moves(state.view(board.turn))
        # A call with no card to play after it changes nothing, and the engine does not offer it.
        idle = set() if moves[:-1] else {second.CALL}
        assert referee.legal_moves() - idle == set(map(theirs, moves))
        move = moves[-1] if rng.random() < hoarding else rng.choice(moves[:-1] or moves)
        move = spin_out(moves, state.view(board.turn), rng) if spiteful else move
        outcome = GAME.apply(state, move)
        referee.play(theirs(move))
        kinds |= {event.name or str(move) for event in outcome.events}


def test_they_agree(request):
    games = request.config.getoption("--games")
    seen = Counter(kind for seed in range(games) for kind in play_beside(seed))
    assert seen["over"] == games
    rare = (Reshuffled.name, "penalty", "call", "blocked", "skip", "won")
    assert min(seen[kind] for kind in rare) >= 2


def test_they_agree_on_a_game_that_is_spun_out():
    assert all("end" in play_beside(seed, spiteful=True) for seed in range(3))
