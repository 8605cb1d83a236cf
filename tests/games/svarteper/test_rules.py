from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.engine.bot import Level
from kortspill.engine.cards import full_deck
from kortspill.engine.contract import RuleError
from kortspill.engine.decks import as_pack
from kortspill.engine.events import GameOver
from kortspill.games.svarteper.moves import Lost, PairLaid, Pull, Pulled, WentSafe
from kortspill.games.svarteper.rules import SVARTEPER, MaidRules
from kortspill.storage.save_format import SavedGame, Writer, loads
from tests.decks import cards
from tests.games.positions import computer_move, new_table
from tests.games.svarteper.deals import NO_PAIRS, deck_of
from tests.tables import MAID

TABLES = st.tuples(st.integers(2, 6), st.integers(6, 12), st.integers(0, 10**6))


def begun(players, pairs, seed=0, decks=()):
    table = new_table(MAID, {"pairs": pairs}, players, seed, decks)
    while table.board.needs_deal:
        table.deal()
    return table


def hands(table):
    return [table.view(seat).hand for seat in table.board.seats]


def test_the_pack_is_hearts_and_clubs_without_jacks_and_the_jack_of_spades():
    usual = cards("♥2 ♥3 ♥4 ♥5 ♥6 ♥7 ♥8 ♥9 ♥10 ♥Q ♣2 ♣3 ♣4 ♣5 ♣6 ♣7 ♣8 ♣9 ♣10 ♣Q ♠J")
    assert MaidRules().pack == usual
    assert set(MaidRules(pairs=12).pack) - set(usual) == set(cards("♥K ♥A ♣K ♣A"))
    assert as_pack(full_deck(), MaidRules(pairs=5).pack) == cards(
        "♠J ♥2 ♥3 ♥4 ♥5 ♥6 ♣2 ♣3 ♣4 ♣5 ♣6"
    )


@pytest.mark.parametrize(
    ("players", "pairs", "key"),
    [(1, 10, "players"), (7, 12, "players"), (2, 4, "pairs"), (2, 13, "pairs"), (6, 5, "pairs")],
)
def test_what_cannot_be_played(players, pairs, key):
    with pytest.raises(RuleError) as error:
        MaidRules(pairs=pairs).check(players)
    assert error.value.key == key


def test_a_deal_that_leaves_somebody_with_no_cards_is_dealt_again_unseen():
    misdeal = deck_of(["♥2 ♣2 ♥3 ♣3", "♥4 ♥5 ♥6 ♠J", "♣4 ♣5 ♣6"])
    table = begun(3, 5, decks=[misdeal, deck_of(NO_PAIRS)])
    assert [bool(action.events) for action in table.actions] == [False, True]
    assert (table.board.round, table.board.held, table.actor) == (1, (4, 4, 3), 0)


@settings(max_examples=60, derandomize=True)
@given(TABLES)
def test_a_game_goes_by_the_rules_from_the_deal_to_the_one_loser(sizes):
    table, rng = begun(*sizes), Random(sizes[-1])
    players = sizes[0]
    assert all(hands(table))
    while not table.board.over:
        before, seat = hands(table), table.actor
        source = next(s for back in range(1, players) if before[s := (seat - back) % players])
        assert table.legal_moves() == [Pull(n + 1) for n in range(len(before[source]))]
        action = table.play(rng.choice(table.legal_moves()))
        after, card = hands(table), action.drawn
        twins = [each for each in before[seat] if each.rank == card.rank]
        assert {*after[source], card} == set(before[source])
        assert set(after[seat]) == (
            set(before[seat]) - set(twins) if twins else {*before[seat], card}
        )
        expected = [Pulled(seat, source), *[PairLaid(seat, card.rank)] * len(twins)]
        expected += [WentSafe(each) for each in (source, seat) if not after[each]]
        assert list(action.events[: len(expected)]) == expected
        onwards = (s for on in range(1, players) if after[s := (seat + on) % players])
        assert table.board.over or table.actor == next(onwards)
    loser = hands(table).index((SVARTEPER,))
    others = tuple(seat for seat in range(players) if seat != loser)
    assert action.events[-2:] == (Lost(loser), GameOver(others))
    assert (table.board.loser, sum(table.board.scores)) == (loser, sizes[1])


def test_each_place_has_its_own_card_and_none_gives_a_card_away():
    places = Counter()
    for seed in range(300):
        table = begun(3, 5, seed, [deck_of([NO_PAIRS[0], "♣2 ♣3 ♥6 ♣4", "♣5 ♣6 ♠J"])])
        drawn = [table.before(1).play(move).drawn for move in table.legal_moves()]
        assert sorted(drawn) == list(table.view(2).hand)
        places[drawn.index(SVARTEPER)] += 1
    assert min(places[place] for place in range(3)) > 75


@pytest.mark.parametrize("level", Level)
def test_the_computer_picks_any_place_at_every_level(level):
    tables = (begun(3, 5, seed, [deck_of(NO_PAIRS)]) for seed in range(30))
    assert {computer_move(table, level).position for table in tables} == {1, 2, 3}


@settings(max_examples=40, derandomize=True)
@given(TABLES, st.lists(st.sampled_from(["draw", "draw", "undo", "undo", "restart"]), max_size=40))
def test_no_undo_or_restart_gives_another_card(sizes, steps):
    table, rng, first_drawn = begun(*sizes), Random(sizes[-1]), {}
    for step in steps:
        if step == "undo":
            table.undo()
        elif step == "restart":
            opened = loads(Writer().dumps(SavedGame(table)).encode()).table
            assert (opened.actions, hands(opened)) == (table.actions, hands(table))
            table = opened
        elif not table.board.over:
            card = table.play(rng.choice(table.legal_moves()), said=True).drawn
            assert first_drawn.setdefault(len(table.actions), card) == card
