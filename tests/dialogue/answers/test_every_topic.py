"""Every topic that the tagger can give gets a short answer at every table, and changes nothing."""

import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.common import COMPUTER, SPEAKER
from kortspill.commands.query import NamedCard, Query
from kortspill.dialogue.answers.base import common
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.dialogue.rule_menu import rule_in_words
from kortspill.engine.cards import Rank, Suit
from kortspill.registry import ALL_GAMES, SCORE_SHEET, definition_of
from tests.decks import USUAL_CARD
from tests.queries import answer_to, put, query, write_round
from tests.tables import AGURK, EIGHTS, FISH, MAID, Talker

README = Path(__file__).parents[3] / "models/phrases/tagged/README.md"
_ROWS = re.findall(
    r"^\|.*", README.read_text("utf-8").split("## Questions")[1].split("##")[0], re.M
)
TOPICS = sorted({"rule", *re.findall(r"`([a-z_]+)`", " ".join(_ROWS))} - {"whether", "n", "on"})
#: These read out rounds, rules or cards, or are another handler's words.
LISTS = {"read_rounds", "rules", "house_rules", "books", "player_count", "hand", "why", "meaning"}
THREE = ["Kari", "Åse", "Ola"]
PARTS = [
    ((), {}),
    (("Åse",), {}),
    ((SPEAKER,), {"card": "K"}),
    (("Åse", "Ola"), {"number": 2}),
    (("Ola",), {"number": 30, "round": 1}),
    (("Farfar",), {"card": "♥"}),
    ((), {"card": "♠Q", "on": "♠A", "round": -1}),
    ((), {"game": AGURK, "rule": "limit", "number": 21}),
    ((), {"game": "kasino", "rule": "other"}),
]


def played(game, moves, **options):
    table = Talker(game, options.pop("players", THREE), **options)
    if table.public.has_child:
        table("nei")  # A child is offered a lesson.
    for _ in range(moves):
        name = table.public.awaited
        table(table.dialogue.look().for_seat(name).private[name].moves[0].label)
    return table


def finished(game, **rules):
    table = Talker(game, ["Kari", "Åse:easy", "Ola:easy"], rules=rules)
    table.finish()
    return table


def told(game, *reports, players=THREE, **rules):
    table = Talker(game, players, real_cards=True, rules=rules)
    table(*reports)
    return table


WITH_A_CHILD = ["Kari", "Åse", "Ola:child"]
ODD_EIGHTS = {"twos": "draw", "queen": "draw", "last_eight": "not", "wins": 2, "draws": 52}
ODD_AGURK = {"ace": "low", "lives": 2, "follow": "previous", "beat": "must", "tie": "all"}
TABLES = {
    "nobody": Talker,
    "no game": lambda: Talker(None, WITH_A_CHILD),
    "agurk": lambda: played(AGURK, 23),
    "agurk, odd": lambda: played(AGURK, 20, players=WITH_A_CHILD, rules=ODD_AGURK),
    "fish": lambda: played(FISH, 13),
    "fish, odd": lambda: played(FISH, 9, players=WITH_A_CHILD, rules={"book": 2, "end": "all"}),
    "fish, animals": lambda: played(FISH, 9, rules={"deck": "animals"}),
    "eights": lambda: played(EIGHTS, 4),
    "eights, odd": lambda: played(EIGHTS, 3, players=WITH_A_CHILD, rules=ODD_EIGHTS),
    "maid": lambda: played(MAID, 3, players=WITH_A_CHILD),
    "after maid": lambda: finished(MAID),
    "real maid": lambda: told(MAID, "Åse er ferdig"),
    "after agurk": lambda: finished(AGURK, rounds=2, hand=3),
    "after fish": lambda: finished(FISH, book=2),
    "after eights": lambda: finished(EIGHTS),
    "real agurk": lambda: told(AGURK, "Åse tok siste med konge", players=WITH_A_CHILD, limit=12),
    "real fish": lambda: told(FISH, "Åse, har du noen konger?", "hopp i havet"),
    "real eights": lambda: told(EIGHTS),
    "after real eights": lambda: told(EIGHTS, "Åse vant"),
    "sheet": lambda: write_round(write_round(told(SCORE_SHEET), Kari=9, Åse=-5, Ola=2), Åse=3),
}


def test_the_topics_are_those_that_are_answered():
    own = (kit_of(game).answers.by_topic for game in ALL_GAMES)
    assert set(common.by_topic).union(*own) == set(TOPICS) - {"other"}


@pytest.mark.parametrize("name", TABLES)
def test_every_topic_gets_a_short_answer_and_changes_nothing(name):
    table = TABLES[name]()
    state, most = (
        table.session.shared_state,
        15 if any(p.child for p in table.session.players) else 25,
    )
    too_long = set()
    # A yes or no only adds a word, so the plain question is tried with fewer of its parts.
    forms = [*product("?", PARTS), *product([""], PARTS[:2])]
    for topic, (mark, (players, parts)) in product(TOPICS, forms):
        text = answer_to(table, query(topic + mark, *players, **parts))
        assert text, (topic, players, parts)
        assert (table.session.shared_state, table.last.events) == (state, [])
        reads_a_hand = table.last.private and "card" not in parts
        lists_the_table = topic == "top" and "i havet." in text
        if len(text.split()) > most and not (topic in LISTS or reads_a_hand or lists_the_table):
            too_long.add(text)
    assert too_long == set()
    if table.public.deck.has_animals:
        # Only an answer about another game may name one of the usual cards.
        about_this = (query(t + m, *p, **parts) for t, (m, (p, parts)) in product(TOPICS, forms))
        answers = {answer_to(table, each) for each in about_this if is_of_animals(each)}
        assert [text for text in answers if USUAL_CARD.search(text)] == []


def is_of_animals(asked):
    """Whether the parser can give that query at an animal table, about its own game."""
    return not (asked.game or any(card and card.suit for card in (asked.card, asked.on)))


CARDS = st.builds(NamedCard, st.none() | st.sampled_from(Rank), st.none() | st.sampled_from(Suit))
RULES = {name for game in ALL_GAMES for name in definition_of(game).rules_type.names()}
QUERIES = st.builds(
    Query,
    st.sampled_from(TOPICS),
    st.booleans(),
    st.lists(st.sampled_from([*THREE, "{x}", SPEAKER, COMPUTER]), max_size=3).map(tuple),
    st.none() | CARDS,
    st.none() | CARDS,
    st.none() | st.integers(-3, 40) | st.just(10**6),
    st.none() | st.integers(-3, 9),
    st.sampled_from([None, None, None, *ALL_GAMES, "{x}"]),
    st.sampled_from([None, "set", "usual", "easy", "best_of", "deck", *sorted(RULES)]),
    st.sampled_from([None, 2, "danish", "low"]),
)


@pytest.mark.parametrize("name", TABLES)
def test_any_query_is_answered(name):
    table = TABLES[name]()

    @settings(max_examples=30)
    @given(QUERIES)
    def check(asked):
        reply = put(table, asked)
        assert reply.say or reply.private

    check()


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        (AGURK, ["♠5 ♠K ♠3", "♥A ♥6 ♥2", "♦7 ♦4 ♦10"]),
        (FISH, ["♠5 ♠K ♠3", "♥K ♥6 ♥2", "♦7 ♦4 ♦10"]),
        (EIGHTS, ["♠5 ♠K ♠3", "♥K ♥6 ♥2", "♦7 ♦4 ♦10"]),
    ],
)
def test_no_answer_depends_on_the_hands_of_others(game, hands):
    own, one, other = hands
    tables = [Talker(game, THREE, hands=[own, *rest]) for rest in ((one, other), (other, one))]
    for topic, (players, parts) in product(TOPICS, PARTS):
        asked = query(f"{topic}?", *players, **parts)
        assert len({answer_to(table, asked, sender="Kari") for table in tables}) == 1, asked


@pytest.mark.parametrize("game", ALL_GAMES)
def test_each_value_of_a_rule_has_words_of_its_own(game):
    for key, values in definition_of(game).rules_type.offered().items():
        assert len({rule_in_words(key, value).label for value in values}) == len(values), key
        assert "None" not in rule_in_words(key, values[0]).label
