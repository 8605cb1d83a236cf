"""Whatever is written on a sheet, or mended, in whatever order."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.common import ComeBack, Leave, SetUp
from kortspill.commands.evening import LastRound
from kortspill.commands.scores import THE_REST, Mend, Points
from kortspill.engine.cards import Rank
from kortspill.engine.notation import note_text
from kortspill.registry import ALL_GAMES, SCORE_SHEET
from kortspill.storage.save_format import Writer, loads
from tests.games.referees import PLAYERS
from tests.games.sheets import Sheet, got
from tests.tables import AGURK, EIGHTS, FISH, MAID

names, numbers = st.sampled_from([*PLAYERS, "Emil"]), st.integers(-3, 14)
ranks = st.sampled_from([Rank.TWO, Rank.KING])
entries = st.lists(st.tuples(names | st.just(THE_REST), numbers), min_size=1, max_size=3).map(tuple)
TALK = {
    FISH: ["Kari har stikk i toere", "Åse, har du konger?", "hopp i havet", "havet er tomt"],
    AGURK: ["Kari tok siste med konge", "Åse tok siste med to", "konge", "to"],
    EIGHTS: ["Kari vant", "Åse vant"],
    MAID: ["Kari er ferdig", "Åse tapte"],
    SCORE_SHEET: ["runden er slutt", "lavest vinner"],
}
MENDED = {"player": names, "rank": ranks, "count": numbers, "round": st.integers(-2, 3)}
WRONG = {"wrong_player": names, "wrong_rank": ranks, "wrong_count": numbers}
ANYTHING = st.one_of(
    st.builds(Points, topic=st.sampled_from(Points.Topic), entries=entries),
    st.builds(Points, entries=entries),
    st.lists(st.sampled_from([*MENDED, *WRONG]), max_size=3).flatmap(
        lambda keys: st.builds(Mend, **{key: (MENDED | WRONG)[key] for key in keys})
    ),
    st.builds(Mend, entries=entries),
    st.builds(Mend, strike=st.just(value=True), round=st.none() | MENDED["round"]),
    st.builds(Leave, player=names) | st.builds(ComeBack, player=names),
    st.sampled_from([LastRound(), SetUp(joining=("Emil",)), "vi spiller til tjue"]),
    st.sampled_from(["ja", "nei", "angre", "angre", "gjør om", "vi spiller to runder", "Kari"]),
)


@pytest.mark.parametrize("game", ALL_GAMES)
@settings(max_examples=20)
@given(data=st.data())
def test_any_commands_leave_a_sheet_that_adds_up_and_is_saved_whole(game, data):
    table = Sheet(game)
    talk = st.sampled_from(TALK[game])
    for said in data.draw(st.lists(talk | talk | ANYTHING, min_size=10, max_size=30)):
        reply = table(said)
        assert reply.say or isinstance(said, str)
        if (saved := table.dialogue.saved) is None:
            return
        ledger, opened = saved.table, loads(Writer().dumps(saved).encode()).table
        assert (opened.board, opened.players) == (ledger.board, ledger.players)
        assert [*map(note_text, opened.undone)] == [*map(note_text, ledger.undone)]
        assert game not in (FISH, EIGHTS) or min(reply.scores.values()) >= 0


rounds = st.lists(st.tuples(*[st.integers(-50, 50)] * len(PLAYERS)), min_size=1, max_size=5)


@settings(max_examples=15)
@given(rounds=rounds, data=st.data())
def test_a_mended_sheet_is_the_one_that_was_told_rightly(rounds, data):
    place, seat = data.draw(st.integers(0, len(rounds) - 1)), data.draw(st.integers(0, 2))
    wrong = [list(row) for row in rounds]
    wrong[place][seat] = data.draw(st.integers(-50, 50))
    mend = Mend(round=place + 1, player=PLAYERS[seat], count=rounds[place][seat])
    mended = Sheet(SCORE_SHEET, *(got(*row) for row in wrong), "vi er ferdige", mend)
    right = Sheet(SCORE_SHEET, *(got(*row) for row in rounds), "vi er ferdige")
    assert mended.state == right.state
    assert mended.totals == [sum(column) for column in zip(*rounds, strict=True)]
