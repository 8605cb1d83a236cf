import pytest

from kortspill import Conversation

NAMES = ["Kari", "Olsen", "Åse"]


def after(*lines):
    table = Conversation("vri-atter", NAMES, real_cards=True)
    return table, [table.hear(line) for line in lines][-1]


@pytest.mark.parametrize(
    "lines",
    [
        ["Olsen vant"],
        ["der ble Olsen ferdig"],
        ["Olsen har ingen kort igjen"],
        ["spillet er slutt", "Olsen"],
        ["jeg vant", "Olsen"],
        ["Kari vant", "nei, Olsen vant"],
        ["Kari vant", "Olsen vant", "nei"],
        ["Kari vant", "angre", "Olsen vant"],
    ],
)
def test_it_notes_who_won(lines):
    _, reply = after(*lines)
    assert (reply.winners, reply.scores) == (["Olsen"], {"Kari": 0, "Olsen": 1, "Åse": 0})


def test_games_add_up_also_when_the_table_deals_again_without_a_word():
    table, _ = after("Kari vant", "ja", "Åse vant", "Kari vant", "ja")
    assert Conversation.loads(table.dumps()).view().scores == {"Kari": 2, "Olsen": 0, "Åse": 1}


@pytest.mark.parametrize("text", ["hjerter fem", "jeg trekker", "pass", "hvem sin tur er det?"])
def test_it_follows_no_moves(text):
    _, reply = after(text)
    assert (reply.events, reply.pile, reply.stock) == ([], None, None)
    assert reply.say.startswith("Jeg følger ikke med på kortene.")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("kan man gå ut med en åtter?", "Ja. Man kan gå ut med en åtter."),
        ("hvor mange kort må man trekke?", "høyst tre kort"),
        ("hva skjer når bunken er tom?", "stokker vi kortene"),
        ("kan jeg legge hjerter fem?", "samme farge eller verdi"),
    ],
)
def test_it_answers_questions_about_the_rules(question, answer):
    assert answer in after(question)[1].say


def test_it_can_say_again_who_begins():
    table, reply = after("hvem begynner?")
    assert reply.say.split(". ")[-1] == table.opening.say.split(". ")[-1]
    assert reply.say.endswith(" begynner.")
