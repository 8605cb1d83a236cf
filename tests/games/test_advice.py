"""A hint's reason is true of the real cards, and can be said."""

import re
from collections import Counter
from string import Formatter

import pytest

from kortspill.engine.cards import Rank
from kortspill.games.agurk.bots import reasons as agurk_reasons
from kortspill.games.agurk.moves import Penalised
from kortspill.games.hopp_i_havet.bots import reasons as fish_reasons
from kortspill.games.hopp_i_havet.bots.memory import Memory
from kortspill.games.hopp_i_havet.moves import Asked
from kortspill.games.svarteper import bot as maid_bot
from kortspill.games.vri_atter.bots import reasons as eights_reasons
from kortspill.lang.nb.phrasebook import all_wordings
from tests.games.positions import (
    AGURK_TABLES,
    FISH_TABLES,
    advice_at,
    decisions,
    situation,
)

REASONS = (*fish_reasons.Reason, *agurk_reasons.Reason, *eights_reasons.Reason, maid_bot.REASON)
WORDINGS = {key: each for key, each in all_wordings().items() if key.startswith("advice_")}
MOST_WORDS = 12
WORDS_IN = {"target": 2, "counted": 2, "rank:a": 2}


def ranks_held(table, seat):
    return [card.rank for card in table.view(seat).hand]


def fish_claim_holds(table, advice):
    me, target, rank, facts = table.actor, advice.move.target, advice.move.rank, advice.facts
    mine, theirs = Counter(ranks_held(table, me)), Counter(ranks_held(table, target))
    heard = [event for event in table.round_events() if isinstance(event, Asked)]
    asked_for = {(asked.player, asked.rank) for asked in heard}
    book, count = table.rules.book, facts.get("count")
    if advice.reason == "keeps_secret":
        return rank != facts["rank"] and mine[facts["rank"]] == count
    assert (facts.get("target", target), facts.get("rank", rank)) == (target, rank)
    has_asked = (target, rank) in asked_for
    return {
        "completes_pair": has_asked and book == 2 and theirs[rank] == 1,
        "completes_book": has_asked and book == 4 and mine[rank] + theirs[rank] == 4,
        "holds_several": has_asked and count and theirs[rank] >= count > 1,
        "asked_before": has_asked and theirs[rank] >= 1,
        "one_short": book == 4 and mine[rank] == count == 3,
        "already_known": (me, rank) in asked_for,
        "most_held": book == 4 and mine[rank] == count == 2,
        "not_asked_yet": all((asked.target, asked.rank) != (target, rank) for asked in heard),
        "only_one_left": theirs[rank] >= 1 and mine[rank] + theirs[rank] in (2, 4),
        "somebody_has_it": any(rank in ranks_held(table, s) for s in table.board.others(me)),
        "worth_a_try": table.board.sea > 0,
    }[advice.reason]


def agurk_claim_holds(table, advice):
    board, rank, named = table.board, advice.move.rank, advice.facts.get("rank")
    hand, kept = ranks_held(table, table.actor), ranks_held(table, table.actor)
    kept.remove(rank)
    if advice.reason == "only_move":
        return table.legal_moves() == [advice.move]
    played = {play.player for play in board.trick}
    others = board.clockwise_from(table.actor)[:-1]
    step = table.game.apply(table._states[-1], advice.move)
    assert not any(isinstance(event, Penalised) for event in step.events)
    followers = [step.state.hands[seat] for seat in others if seat not in played]
    stripped = followers and all(len(step.state.board.playable(h)) == 1 for h in followers)
    is_enough = board.trick and rank >= board.to_match
    return {
        "keep_low_ace": table.rules.ace == "low" and Rank.ACE in kept,
        "keep_for_last": kept == [named] and named < rank,
        "ace_strips": rank == Rank.ACE and stripped,
        "strips_the_next": followers and len(step.state.board.playable(followers[0])) == 1,
        "nobody_can_follow": stripped
        and all(held < rank for seat in others for held in ranks_held(table, seat)),
        "shed_high": rank == max(hand),
        "spare_twin": named == rank
        and rank in kept
        and hand.count(rank) == advice.facts.get("count"),
        "save_high": named in kept and named > rank,
        "just_enough": board.trick and is_enough and named in kept and named > rank,
        "spare_lowest": named == min(kept) < rank,
        "from_the_middle": min(kept) < rank < max(kept) == named,
    }[advice.reason]


def fields(wording):
    return {field for _, field, _, _ in Formatter().parse(wording) if field}


def check_can_be_said(advice):
    known = set(advice.facts) | ({"counted"} if {"rank", "count"} <= set(advice.facts) else set())
    assert all(fields(wording) <= known for wording in WORDINGS[f"advice_{advice.reason}"])


def test_whatever_the_question_its_reason_is_true():
    given = set()
    for setup in FISH_TABLES:
        for table in (table for seed in range(6) for table in decisions(*setup, seed)):
            view, events = situation(table)
            memory = Memory(view.board, events)
            for move in table.legal_moves():
                advice = fish_reasons.explain(move, view, memory)
                assert fish_claim_holds(table, advice), advice
                if advice.reason not in given:
                    check_can_be_said(advice)
                given.add(advice.reason)
    assert given == set(fish_reasons.Reason)


def test_whatever_the_card_its_reason_is_true():
    given = set()
    for setup in [*AGURK_TABLES, ("agurk", {"rounds": 2}, 7)]:
        for table in (table for seed in range(6) for table in decisions(*setup, seed)):
            for move in table.legal_moves():
                advice = agurk_reasons.explain(move.rank, *situation(table))
                assert agurk_claim_holds(table, advice), advice
                check_can_be_said(advice)
                given.add(advice.reason)
    assert given == set(agurk_reasons.Reason)


@pytest.mark.parametrize("setup", FISH_TABLES, ids=str)
def test_the_hint_in_hopp_i_havet_is_true_and_misses_no_sure_hit(setup):
    for table in (table for seed in range(10, 15) for table in decisions(*setup, seed)):
        advice, memory = advice_at(table), Memory(table.board, table.round_events())
        assert fish_claim_holds(table, advice), advice
        sure = [move for move in table.legal_moves() if memory.shown(move.target, move.rank)]
        # With the sea dry, a hit can be sure without anyone having shown the rank.
        hits = table.board.is_dry and advice.move.rank in ranks_held(table, advice.move.target)
        assert advice.move in sure or hits or not sure


@pytest.mark.parametrize("setup", AGURK_TABLES, ids=str)
def test_the_hint_in_agurk_is_true(setup):
    for table in decisions(*setup, seed=10):
        assert agurk_claim_holds(table, advice_at(table))


def test_every_reason_has_its_own_sentences_and_no_more():
    assert sorted(WORDINGS) == sorted(f"advice_{reason}" for reason in REASONS)
    assert all(isinstance(wordings, list) and wordings for wordings in WORDINGS.values())


@pytest.mark.parametrize("wording", [each for several in WORDINGS.values() for each in several])
def test_a_wording_is_short_and_guesses_no_gender(wording):
    filled = re.sub(r"{(.*?)}", lambda field: " ".join("x" * WORDS_IN.get(field[1], 1)), wording)
    assert all(len(sentence.split()) <= MOST_WORDS for sentence in filled.split("."))
    assert not re.search(r"\b(han|ham|hans|hun|henne|hennes)\b", wording, re.IGNORECASE)
