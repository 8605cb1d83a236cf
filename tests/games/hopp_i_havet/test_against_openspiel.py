"""Hopp i havet, move for move against an outside referee. Needs the `openspiel` extra."""

from collections import Counter
from random import Random

import pytest

from kortspill.engine.cards import full_deck
from kortspill.games.hopp_i_havet.moves import AnswerQuestion, Draw
from kortspill.games.hopp_i_havet.rules import FishRules, HoppIHavet

pyspiel = pytest.importorskip("pyspiel")

GAME = HoppIHavet()
GAMES_PER_TABLE_SIZE = 250


def action_of(ask):
    return ask.target * 13 + ask.rank - 2


def deal_without_books(players, rng):
    while True:
        start = GAME.start(FishRules(), players, dealer=players - 1)
        state = GAME.deal(start, tuple(rng.sample(full_deck(), 52))).state
        if not state.board.books:
            return state


def their_hands_and_books(theirs, players):
    """Their state prints a line a seat, such as "a2c1:0": ranks as letters, then the books."""
    rows = [line.split(":") for line in str(theirs).splitlines()[-players - 1 : -1]]
    hands = [
        {ord(cards[at]) - ord("a") + 2: int(cards[at + 1]) for at in range(0, len(cards), 2)}
        for cards, _ in rows
    ]
    return hands, tuple(int(books) for _, books in rows)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_move_agrees(players):
    rng = Random(players)
    their_game = pyspiel.load_game("go_fish", {"players": players, "initial_cards": 7})
    for _ in range(GAMES_PER_TABLE_SIZE):
        ours, theirs = deal_without_books(players, rng), their_game.new_initial_state()
        for card in (card for hand in ours.hands for card in hand):
            theirs.apply_action(card.rank - 2)
        while not ours.board.over:
            legal = GAME.legal_moves(ours.view(ours.board.turn))
            hands = [Counter(card.rank for card in hand) for hand in ours.hands]
            assert theirs.current_player() == ours.board.turn
            assert sorted(theirs.legal_actions()) == sorted(map(action_of, legal))
            assert their_hands_and_books(theirs, players) == (hands, ours.board.scores)

            ask = rng.choice(legal)
            theirs.apply_action(action_of(ask))
            ours = GAME.apply(GAME.apply(ours, ask).state, AnswerQuestion()).state
            if ours.board.fishing_for:
                step = GAME.apply(ours, Draw())
                theirs.apply_action(step.drawn.rank - 2)
                ours = step.state
