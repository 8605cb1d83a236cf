"""A call that is said with a card survives questions about it, and goes back with it."""

import pytest

from kortspill.storage import save_format
from tests.tables import EIGHTS, Talker


def with_two_cards_left(last_two="♠3 ♠5"):
    hands = [f"♠4 {last_two}", "♠9 ♠10 ♠J"]
    table = Talker(EIGHTS, ["Kari", "Åse"], hands=hands, sea="♠2", rules={"call": "on"})
    table("spar fire", "spar ni")
    return table


def say(table, lines):
    """A line that begins with ? is doubtfully heard."""
    for line in lines:
        table.hear(line[1:], sure=False) if line.startswith("?") else table(line)
    return table.last


@pytest.mark.parametrize(
    ("last_two", "lines"),
    [
        ("♠3 ♠5", ["Spar tre, siste kort"]),
        ("♠3 ♠5", ["siste kort, spar tre"]),
        ("♠3 ♠5", ["spar tre, nest siste kort"]),
        ("♠3 ♠5", ["spar tre olsen takk"]),
        ("♠3 ♠5", ["Olsen! Spar tre."]),
        ("♠3 ♠5", ["?spar tre, siste kort", "ja"]),
        ("♠3 ♠5", ["?spar tre, olsen", "spar tre"]),
        ("♠3 ♠5", ["?spar tre, olsen", "nei", "spar fem"]),
        ("♠3 ♠5", ["?spar tre, olsen", "nei, spar fem"]),
        ("♠3 ♠5", ["spar, olsen", "?tre", "ja"]),
        ("♠3 ♠5", ["spar sju, olsen", "hva har jeg?", "spar tre"]),
        ("♠3 ♥8", ["hjerter åtte, olsen", "?ruter", "nei", "spar"]),
        ("♠3 ♥8", ["hjerter åtte, olsen, vri til ruter"]),
    ],
    ids=str,
)
def test_a_call_holds_until_the_card_is_down_and_is_undone_with_it(last_two, lines):
    table = with_two_cards_left(last_two)
    assert say(table, lines).cards == {"Kari": 1, "Åse": 2}
    text = save_format.Writer().dumps(table.dialogue.saved)
    assert save_format.loads(text.encode()).table.board == table.game.board
    assert table("angre", "spar tre").cards == {"Kari": 4, "Åse": 2}


def test_nobody_can_call_for_another():
    table = with_two_cards_left()
    table("spar ti, olsen", player="Åse")
    assert table("spar tre", player="Kari").cards["Kari"] == 4


def test_a_call_with_the_card_is_not_reviewed_as_forgotten():
    assert "Olsen" not in with_two_cards_left()("spar tre, olsen", "kunne jeg spilt bedre?").say


def test_a_call_said_on_its_own_is_undone_and_redone_with_the_card():
    table = with_two_cards_left()
    before = table.game.board
    table("olsen", "spar tre")
    after = table.game.board
    table("angre")
    assert table.game.board == before
    table("gjør om")
    assert table.game.board == after
