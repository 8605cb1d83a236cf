"""What must hold in every game, under every set of house rules."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.engine.cards import Rank, Suit, full_deck
from kortspill.engine.events import Dealt, GameOver
from kortspill.engine.moves import IllegalMove
from kortspill.games.agurk.moves import Play, Played
from kortspill.games.hopp_i_havet.moves import AnswerQuestion, Ask, BookLaid, Draw
from kortspill.games.svarteper.moves import PairLaid, Pull
from kortspill.games.vri_atter import moves as eights
from kortspill.registry import GAMES, definition_of
from tests.games.sampled_rules import sample_rules

RULE_SETS = [
    ("hopp-i-havet", {}, 5),
    ("hopp-i-havet", {"hand": 5}, 5),
    ("hopp-i-havet", {"hand": 3, "rounds": 3}, 5),
    ("hopp-i-havet", {"hand": 10}, 5),
    ("hopp-i-havet", {"book": 2}, 5),
    ("hopp-i-havet", {"book": 2, "hand": 4, "rounds": 2}, 5),
    ("agurk", {}, 7),
    ("agurk", {"limit": 21, "ace": "low"}, 7),
    ("agurk", {"hand": 2, "limit": 1}, 7),
    ("agurk", {"hand": 13, "rounds": 2}, 4),
    ("agurk", {"decks": 2, "rounds": 3}, 14),
    ("agurk", {"decks": 2, "limit": 5}, 9),
    ("vri-atter", {}, 6),
    ("vri-atter", {"hand": 3, "draws": 1, "call": "on"}, 6),
    ("vri-atter", {"hand": 3, "call": "on", "twos": "draw", "queen": "draw"}, 6),
    ("vri-atter", {"hand": 3, "last_eight": "not", "wins": 2}, 4),
    ("vri-atter", {"hand": 15, "twos": "draw", "queen": "draw"}, 3),
    ("vri-atter", {"hand": 15, "draws": 5}, 3),
    ("svarteper", {}, 6),
    ("svarteper", {"pairs": 5}, 5),
    ("svarteper", {"pairs": 12, "deck": "animals"}, 6),
]
SOME_CARDS = [card for card in full_deck() if card.rank in (Rank.FIVE, Rank.EIGHT)]
EVERY_RULE = [
    (game, key, value)
    for game in GAMES
    for key, offered in definition_of(game).rules_type.offered().items()
    for value in offered[1:]
]
MOST_STEPS = 20_000


def every_move(players):
    asks = [Ask(target, rank) for target in range(-1, players + 1) for rank in Rank]
    suited = [eights.Play(card, to) for card in SOME_CARDS for to in (None, Suit.CLUBS)]
    others = [AnswerQuestion(), Draw(), eights.Draw(), eights.Pass(), eights.Call()]
    return [*asks, *map(Play, Rank), *suited, *others, *map(Pull, range(-1, 15))]


def with_hidden_cards_shuffled(state, keep, rng):
    hidden = [card for seat, hand in enumerate(state.hands) if seat not in keep for card in hand]
    pile = iter(rng.sample([*hidden, *state.stock], len(hidden) + len(state.stock)))
    hands = tuple(
        hand if seat in keep else tuple(sorted(islice(pile, len(hand))))
        for seat, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, stock=tuple(pile))


def check_conserved(state, events, deck, rules):
    hidden = Counter(card.rank for cards in (*state.hands, state.stock) for card in cards)
    played = Counter(event.card.rank for event in events if isinstance(event, Played))
    books = Counter(e.rank for e in events if isinstance(e, BookLaid) for _ in range(rules.book))
    pile = Counter(card.rank for card in getattr(state.board, "pile", ()))
    pairs = Counter(e.rank for e in events if isinstance(e, PairLaid) for _ in range(2))
    assert hidden + played + books + pairs + pile == Counter(card.rank for card in deck)
    assert state.board.held == tuple(map(len, state.hands))


def check_only_legal_moves_apply(game, state, legal):
    for move in every_move(len(state.hands)):
        if move in legal:
            game.apply(state, move)
        else:
            with pytest.raises(IllegalMove):
                game.apply(state, move)


def check_secrecy(game, state, move, rng):
    actor = state.board.actor
    twin = with_hidden_cards_shuffled(state, {actor}, rng)
    assert twin.view(actor) == state.view(actor)
    # A question or a played card shows only the mover's own cards; a draw shows if it was lucky.
    if isinstance(move, Ask | Play | eights.Play | eights.Draw | eights.Pass):
        real, other = game.apply(state, move), game.apply(twin, move)
        assert (other.events, other.state.board) == (real.events, real.state.board)


def test_every_game_is_played_here():
    assert {game for game, _, _ in RULE_SETS} == set(GAMES)


@pytest.mark.parametrize(("game_id", "changes", "most_players"), RULE_SETS, ids=str)
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_a_random_game(game_id, changes, most_players, seed):
    rng = Random(seed)
    play_to_the_end(game_id, changes, rng.randint(2, most_players), rng)


@pytest.mark.parametrize(("game_id", "key", "value"), EVERY_RULE, ids=str)
def test_every_rule_alone_and_among_others(game_id, key, value):
    rng = Random(f"{game_id} {key} {value}")
    play_to_the_end(game_id, {key: value}, rng.randint(2, 4), rng)
    play_to_the_end(game_id, *sample_rules(game_id, rng, **{key: value}), rng)


def play_to_the_end(game_id, changes, players, rng):
    game = definition_of(game_id).game
    rules = game.rules_type.of(changes)
    state, events = game.start(rules, players, rng.randrange(players)), []
    deck = list(rules.pack)
    for _ in range(MOST_STEPS):
        if state.board.over:
            break
        if state.board.needs_deal:
            rng.shuffle(deck)
            step, events = game.deal(state, tuple(deck)), []
        else:
            options = [game.legal_moves(state.view(seat)) for seat in range(players)]
            assert [seat for seat in range(players) if options[seat]] == [state.board.actor]
            moves = options[state.board.actor]
            # Whoever draws as often as they play takes very long to go out.
            move = rng.choice(
                moves[:-1] or moves if rng.random() < 0.7 and game.id == "vri-atter" else moves
            )
            # A move past the limit of turns is not refused, since an old save may hold one.
            if rng.random() < 0.1 and move != eights.End():
                check_only_legal_moves_apply(game, state, options[state.board.actor])
                check_secrecy(game, state, move, rng)
            assert game.read_move(str(move)) == move
            step = game.apply(state, move)
        state = step.state
        events += step.events
        if events:
            assert isinstance(events[0], Dealt)
            check_conserved(state, events, deck, rules)
    assert events[-1] == GameOver(state.board.winners)
    check_only_legal_moves_apply(game, state, [])
