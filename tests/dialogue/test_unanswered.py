"""`Situation.unanswered`: the ask-backs in a row that nobody has answered."""

import pytest

from tests.tables import FISH, Talker

DOUBTED, TALK = "har du konger?", "det blir regn i morgen"


@pytest.fixture
def table():
    return Talker(FISH, ["Kari", "Petter:easy"], hands=["♠K ♠Q ♠2", "♥K ♥Q ♥3"])


def unanswered(table):
    return table.dialogue.situation.unanswered


def test_an_ask_back_counts_once_something_else_is_heard(table):
    table.hear(DOUBTED, sure=False)
    assert unanswered(table) == 0
    table.hear(TALK)
    table.hear(TALK)
    assert unanswered(table) == 1
    table.hear(DOUBTED, sure=False)
    table.hear("har du damer?", sure=False)
    assert unanswered(table) == 2


def test_asking_for_a_yes_again_counts(table):
    table.hear(DOUBTED, sure=False)
    table.hear("ja", sure=False)
    table.hear(TALK)
    assert unanswered(table) == 2


@pytest.mark.parametrize(("answer", "left"), [("ja", 0), ("nei", 1), ("har du damer?", 0)])
@pytest.mark.parametrize("how", [Talker.hear, Talker.__call__])
def test_a_yes_or_a_move_starts_the_count_again(table, how, answer, left):
    table.hear(DOUBTED, sure=False)
    table.hear(DOUBTED, sure=False)
    how(table, answer)
    table.hear(TALK)
    assert unanswered(table) == left


def test_a_late_yes_is_no_answer(table):
    table.hear(DOUBTED, sure=False)
    table.hear("ja", late=True)
    assert unanswered(table) == 1


def test_what_is_said_into_a_phone_does_not_count(table):
    for _ in range(3):
        table.hear(DOUBTED, sure=False, player="Kari")
    assert unanswered(table) == 0
