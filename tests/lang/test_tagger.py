"""The tagger's readings, and the two rules that hold for every reading."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.common import NOTHING, SPEAKER, Leave, NewGame, SetUp
from kortspill.commands.query import NamedCard, Query
from kortspill.commands.scores import THE_REST, Mend, Points
from kortspill.dialogue.questions.paraphrase import paraphrase
from kortspill.engine.cards import Rank, Suit
from kortspill.lang.nb.parser import parse, split
from kortspill.lang.nb.parser.reconciliation import changes_something
from kortspill.lang.nb.parser.tagger.acts import readings
from kortspill.lang.nb.parser.tagger.segments import Segment, Span
from kortspill.lang.nb.phrasebook import render
from kortspill.models.learn import tagged
from kortspill.utterance import Situation
from tests.tables import AGURK, Talker

NAMES = ("Kari", "Ola", "mamma")
SHEET = Situation("poeng", NAMES, real_cards=True)
REFEREE = Situation(AGURK, NAMES, real_cards=True)
LINES = [line for file in sorted(tagged.TAGGED.glob("*.txt")) for line in tagged.read(file)]


def as_tagged(line):
    segments = [
        Segment(part.text, {part.acts[0]: 1}, tuple(Span(r, t) for t, r in part.pieces if r))
        for part in line.parts
    ]
    return readings(segments, line.situation)


@pytest.mark.parametrize(
    ("text", "topic", "entries"),
    [
        ("Kari fikk 12, Ola fikk minus fem", "round", {"Kari": 12, "Ola": -5}),
        ("det ble tre til Kari og to og førti til mamma", "round", {"Kari": 3, "mamma": 42}),
        ("Kari og Ola fikk ni hver, mamma ingenting", "round", {"Kari": 9, "Ola": 9, "mamma": 0}),
        ("jeg fikk ti og de andre fikk null", "round", {SPEAKER: 10, THE_REST: 0}),
        ("Ola har fått tre poeng for lite", "add", {"Ola": 3}),
        ("Ola har fått tre poeng for mye", "add", {"Ola": -3}),
        ("mamma står på hundre og femti til sammen", "total", {"mamma": 150}),
    ],
)
def test_each_number_goes_to_its_person(text, topic, entries):
    assert split(text, SHEET) == [text]
    assert parse(text, SHEET) == Points(topic=topic, entries=tuple(entries.items()))


@pytest.mark.parametrize(
    ("text", "table", "command"),
    [
        (
            "i første runde var det knekt, ikke dame",
            REFEREE,
            Mend(round=1, rank=Rank.JACK, wrong_rank=Rank.QUEEN),
        ),
        ("Kari og Ola må spise, spill for dem", REFEREE, Leave(player="Kari", others=("Ola",))),
        (
            "vi er Zofia på ni, Kacper på seks og onkel Marek",
            Situation(),
            SetUp(people=("Zofia", "Kacper", "Onkel Marek"), ages=(("Zofia", 9), ("Kacper", 6))),
        ),
        (
            "kan du føre poeng for oss i tolvern?",
            Situation(None, NAMES),
            NewGame(game="poeng", title="tolvern"),
        ),
        ("vi har bare et kvarter", REFEREE, SetUp(short=True, minutes=15)),
    ],
)
def test_spans_fill_the_command(text, table, command):
    assert parse(text, table) == command


def test_a_question_keeps_its_intent_and_gains_a_query():
    command = parse("kan jeg legge kløver to på hjerter fem?", Situation("vri-atter", NAMES))
    two, five = NamedCard(Rank.TWO, Suit.CLUBS), NamedCard(Rank.FIVE, Suit.HEARTS)
    assert command.intent == "hint"
    assert command.query == Query("fits", is_yes_or_no=True, card=two, on=five)


@pytest.mark.parametrize(
    "text",
    [
        "Kari fikk tolv, Ola fikk fem, Fridtjof fikk tre",
        "Kari fikk 2,5 poeng",
        "sett at Ola hadde fått tjue poeng nå",
        "Ola holdt på å få tjue poeng der",
        "Ola fikk tjue riktige på gloseprøven",
    ],
)
def test_a_score_is_not_written_unless_the_whole_sentence_is_accounted_for(text):
    table = Talker("poeng", NAMES, real_cards=True)
    assert table(text).scores == dict.fromkeys(NAMES, 0)


def test_a_name_that_is_denied_is_not_given():
    assert "Ola" in Talker(AGURK, NAMES)("Ola skal ikke hete Prompen").cards


def test_a_doubtful_change_is_asked_about_in_the_tables_own_words():
    table = Talker("poeng", NAMES, real_cards=True)
    doubted = Points(topic=Points.Topic.ADD, entries=(("Ola", -3),), doubtful=True)
    assert table.tell(doubted).say == "Skal jeg trekke tre poeng fra Ola?"
    assert table("ja").scores["Ola"] == -3


@pytest.mark.parametrize(
    "text", ["kan du lagre et bilde av stillingen?", "hvor gammelt er dette spillet egentlig?"]
)
def test_what_is_meant_for_the_table_gets_an_answer(text):
    assert "ikke" in Talker(AGURK, NAMES)(text).say


def test_nearly_all_tagged_lines_can_be_read_and_every_change_can_be_paraphrased():
    found = [each for line in LINES[::7] for each in as_tagged(line) if each.is_for_the_table]
    assert sum(each.command is None for each in found) < 0.02 * len(found)
    changes = [each.command for each in found if each.command and changes_something(each.command)]
    questions = [render(phrase, 0).shown for phrase in map(paraphrase, changes) if phrase]
    assert len(questions) > 0.9 * len(changes)
    assert [each for each in questions if "@" in each or "None" in each] == []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=3), st.randoms(), st.text(max_size=4))
def test_any_jumble_of_words_is_read_without_error_and_scores_only_the_seated(lines, chance, noise):
    words = [word for line in lines for word in line.text.split() if chance.random() < 0.8]
    table = lines[0].situation
    command = parse(" ".join([*words, noise]), table)
    names = dict(command.entries) if isinstance(command, Points | Mend) else {}
    assert command == NOTHING or names.keys() <= {*table.names, SPEAKER, THE_REST, None}
