"""A command is declared once. These name whatever else it lacks."""

import json
import pickle
from collections import Counter

import pytest

from kortspill.binding import COMMON, bind
from kortspill.commands.base import Command
from kortspill.commands.common import NewGame, Nickname, Nothing, Resume
from kortspill.dialogue.answers.implied import query_of
from kortspill.dialogue.routing import handle
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Rank, Suit
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.templates import blocks_by_intent
from kortspill.models.learn.phrases import NAMES, PHRASES, labelled_phrases
from kortspill.registry import GAMES, definition_of
from kortspill.utterance import Situation
from tests.tables import Talker

FEWEST_PHRASES = 3
KINDS = [*COMMON.values(), *(verb for game in GAMES for verb in definition_of(game).verbs)]
CUES_ONLY = [
    json.loads(line)
    for file in PHRASES.glob("cues-only/*.jsonl")
    for line in file.read_bytes().splitlines()
]


def test_every_intent_has_labelled_phrases():
    counts = Counter(phrase["intent"] for phrase in (*labelled_phrases(), *CUES_ONLY))
    assert [kind for kind in KINDS if counts[kind.intent] < FEWEST_PHRASES] == []


def test_the_phrases_that_nothing_has_learned_from_are_read():
    def is_read(phrase):
        kind = phrase["kind"]
        table = Situation(
            phrase["game"], NAMES, real_cards=kind == "referee", has_child=kind == "child"
        )
        command = parse(phrase["text"], table)
        return (command.intent, command.slots) == (phrase["intent"], phrase["slots"])

    assert [phrase["text"] for phrase in CUES_ONLY if not is_read(phrase)] == []


def test_every_intent_has_a_template():
    # A nickname is a word that the ear cannot know beforehand.
    assert [kind for kind in KINDS if kind.intent not in blocks_by_intent()] == [Nothing, Nickname]


def test_every_command_has_a_handler_or_amounts_to_a_query():
    unhandled, turn = handle.dispatch(Command), Turn(Talker().session)
    lacking = [kind for kind in KINDS if handle.dispatch(kind) is unhandled]
    assert [kind for kind in lacking if query_of(turn, kind()) is None] == [Nothing]


def test_values_come_in_their_own_types():
    command = bind("play", {"rank": "10", "preferred_suit": "♥"}, "agurk")
    assert (command.rank, command.preferred_suit) == (Rank.TEN, Suit.HEARTS)
    assert json.dumps(command.slots) == '{"rank": "10"}'


def test_commands_are_equal_only_if_they_ask_for_the_same():
    assert bind("set_up", {"limit": 21}) != bind("set_up", {"book": 2})
    assert bind("new_game", {"game": "agurk"}) == NewGame(game="agurk")


@pytest.mark.parametrize(
    ("intent", "values"), [("juggle", {}), ("resume", {"topic": "x"}), ("ask", {"rank": "1"})]
)
def test_what_no_command_can_hold_is_refused(intent, values):
    with pytest.raises(ValueError, match="is not a"):
        bind(intent, values)


def test_a_command_can_be_sent_to_another_process():
    command = Resume(topic=Resume.Topic.BACK)
    assert pickle.loads(pickle.dumps(command)) == command
