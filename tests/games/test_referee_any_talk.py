"""Whatever is said, in whatever order."""

import json
import re
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.dialogue.mode import Mode
from kortspill.engine.cards import Rank
from kortspill.engine.ledger import Ledger
from kortspill.engine.notes import Amendment, Joined, RuleIs
from kortspill.engine.players import Player
from kortspill.registry import GAMES, definition_of
from kortspill.storage.save_format import CorruptSave, SavedGame, Writer, loads
from tests.games.referees import PLAYERS, referee
from tests.tables import AGURK, EIGHTS, FISH, MAID

RULES = {
    FISH: [
        {},
        {"hand": 3},
        {"book": 2, "hand": 3, "rounds": 2},
        {"end": "all", "hand": 3, "next": "asked"},
        {"end": "all", "hand": 17, "book": 2, "lucky": "pass", "rounds": 2},
    ],
    AGURK: [
        {"hand": 2},
        {"hand": 2, "limit": 10},
        {"hand": 3, "rounds": 2, "ace": "low"},
        {"hand": 2, "limit": 14, "lives": 2, "tie": "all", "beat": "must", "follow": "previous"},
    ],
    EIGHTS: [{}, {"call": "on"}],
    MAID: [{}, {"pairs": 5}],
}
COMMON = """ja|ja|nei|nei|ingen|en|to|Kari|Åse|angre|vet ikke|hjelp|hvem leder|hvem sin tur er det
nei, tre|nei, det var Åse|nei, det var Kari|nei, konger|det er Petter sin tur|Kari deler|hvem deler
Kari har ett kort|Åse har 99999 poeng|Petter har null poeng|runden er slutt|spillet er slutt
hva ligger på bordet|hvilke kort har jeg|gi meg et tips|hæ"""
TALK = {
    FISH: """Petter, har du damer?|Kari, har du damer?|Åse, har du toere?|har du ess?|spør Åse
hopp i havet|hopp i havet|ja, jeg har tre|ja, fire|vær så god|jeg fikk den|ja, en dame|stikk
Åse har stikk i damer|nei, men jeg fikk stikk i toere|Kari har par i toere og ess|havet er tomt
det er ett kort i havet|jeg er tom|Kari har to stikk|nei, det var Åse som spurte
nei, jeg spurte Kari|Åse fikk to damer av Åse|Kari fikk to damer av Petter|hvem spurte om hva
nei, jeg har to""",
    AGURK: """konge|konge|ess|tre|sju|Åse legger to|det laveste|Petter tok siste med konge
Kari tok siste med ess|Åse tok siste|jeg tok siste med ti|nei, Åse tok siste med to|Kari tok stikket
Petter er ute|Kari har tretti poeng|Kari har null kort|Åse hadde også konge
Kari og Åse tok siste med ess""",
    EIGHTS: """Kari vant|jeg vant|nei, Åse vant|Åse er tom for kort|hjerter fem|vri til spar|trekk
pass|olsen|hvorfor|hva gjør åtteren|Kari har tre poeng""",
    MAID: """Kari er ferdig|jeg er ferdig|Åse tapte|nei, Kari tapte|Åse fikk Svarteper|trekk
Kari og Åse er ferdige|den tredje|hvem har Svarteper|hvem er ferdig|hvorfor""",
}
MOST_WORDS_FOR_A_CHILD = 12

seats, ranks, counts = (
    st.integers(0, 2),
    st.sampled_from([Rank.TWO, Rank.ACE]),
    st.integers(0, 4) | st.integers(0, 40),
)
BY_FIELD = {
    "player": seats,
    "players": st.lists(seats, min_size=1, unique=True).map(tuple),
    "target": seats,
    "rank": ranks,
    "count": counts,
    "lucky": st.booleans(),
    "points": counts,
}


def anything_written(game):
    # Newcomers and rules are in test_score_sheet_properties.py.
    kinds = [kind for kind in definition_of(game).tracker.notes if kind not in (Joined, RuleIs)]
    note = st.one_of(st.builds(kind, *(BY_FIELD[f.name] for f in fields(kind))) for kind in kinds)
    return st.one_of(
        note, note, st.tuples(note, note), st.builds(Amendment, seats, st.none() | note)
    )


def saved_and_loaded(ledger):
    return loads(Writer().dumps(SavedGame(ledger)).encode()).table


def ledger_for(game, rules):
    players = list(map(Player.from_spec, PLAYERS))
    definition = definition_of(game)
    return Ledger(
        definition.game, definition.tracker, definition.rules_type.of(rules), players, "0"
    )


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=60)
@given(data=st.data())
def test_any_notes_leave_a_sound_board_that_replays_and_undoes(game, data):
    ledger = ledger_for(game, data.draw(st.sampled_from(RULES[game])))
    boards = []
    for written in data.draw(st.lists(anything_written(game), min_size=10, max_size=40)):
        if not isinstance(written, Amendment) or written.back < len(list(ledger.backwards())):
            boards.append(ledger.board)
            ledger.write(written)
        board = ledger.board
        assert (board.turn is None) == board.over
        assert board.turn not in board.out
        assert min(*board.held, *board.scores, getattr(board, "sea", 0)) >= 0
    assert saved_and_loaded(ledger).board == ledger.board
    for board in reversed(boards):
        ledger.undo()
        assert ledger.board == board


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=40)
@given(data=st.data())
def test_any_talk_can_be_saved_and_brought_to_an_end(game, data):
    sentences = st.sampled_from(re.split(r"[|\n]", f"{TALK[game]}|{COMMON}"))
    rules, child = data.draw(st.sampled_from(RULES[game])), data.draw(st.booleans())
    players = data.draw(st.sampled_from([PLAYERS, ("Kari", "Åse")]))
    talk = data.draw(st.lists(sentences, min_size=15, max_size=40))
    table = referee(game, *talk, rules=rules, players=players, mode=Mode(child, for_program=child))

    assert saved_and_loaded(table.game).board == table.game.board
    # Where scores do not tell who won, it asks.
    assert table("spillet er slutt").over or (game in (EIGHTS, MAID) and table("Kari").over)
    for reply in table.replies:
        assert not reply.private
        longest = max(len(sentence.split()) for sentence in re.split(r"[.!?]", reply.say))
        assert not child or longest <= MOST_WORDS_FOR_A_CHILD, reply.say


@pytest.mark.parametrize(
    "line",
    ["", "ask 0 3 Q", "ask 0 1", "draw 2", "answer -1", "fly 1", "amend 0 answer 1", "turn 0;", 7],
)
def test_a_bad_note_makes_a_save_corrupt(line):
    saved = json.loads(Writer().dumps(SavedGame(ledger_for(FISH, {}))))
    with pytest.raises(CorruptSave):
        loads(json.dumps({**saved, "notes": [line]}).encode())
