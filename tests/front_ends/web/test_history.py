"""What a person who comes back is told."""

import pytest

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Display, Mode
from kortspill.dialogue.screens import Screens
from kortspill.engine.players import Player
from kortspill.front_ends.web.history import STEPS_RETOLD, History
from kortspill.registry import GAMES
from kortspill.service.room import Room
from kortspill.storage.archive import Archive
from tests.decks import stacked

DECK = stacked("♠J ♥4 ♦9", "♥J ♦J ♣2", "♠3 ♠5 ♠6", sea="♥K ♣Q")
PEOPLE = ("Kari", "Åse", "Nora")


class Evening:
    def __init__(self, game="hopp-i-havet", **options):
        mode = Mode(display=Display.PERSONAL)
        self.room = Room(Archive(), lambda archive: Dialogue(archive, mode, seed=1, **options))
        self.history = History()
        self.room.watch(self.history.add)
        self.room.give_screens(Screens(frozenset(name.lower() for name in PEOPLE)))
        self.room.open(game, list(map(Player.from_spec, PEOPLE)))

    @property
    def version(self):
        return self.room.latest.public.version

    def say(self, name, text):
        self.room.publish(self.room.dialogue.read(text, player=name), name and name.lower())

    def missed(self, name, since):
        return " ".join(line.text.shown for line in self.history.missed_by(name.lower(), since))


@pytest.fixture
def evening():
    return Evening(decks=[DECK], rules={"hand": 3}, quick=True)


def test_they_get_what_befell_them_and_the_prompt_but_not_the_others_affairs(evening):
    left_at = evening.version
    evening.say("Kari", "Åse, har du knekter?")
    evening.say("Kari", "Nora, har du firere?")
    told = evening.missed("Åse", left_at)
    assert told.startswith("Åse gir Kari to knekter. Åse, ")
    assert "din tur" in told
    assert "firere" not in told
    assert evening.missed("Åse", evening.version) == ""


def test_a_drawn_card_is_retold_only_to_its_owner(evening):
    left_at = evening.version
    evening.say("Kari", "Nora, har du firere?")
    assert "♥K" in evening.missed("Kari", left_at)
    assert "firere" in evening.missed("Nora", left_at)
    assert "♥K" not in evening.missed("Nora", left_at)


def test_a_new_phone_is_told_from_its_persons_last_move(evening):
    assert evening.missed("Åse", None) == ""
    evening.say("Kari", "Åse, har du knekter?")
    assert "to knekter" in evening.missed("Åse", None)
    assert evening.missed("Kari", None) == ""


def test_an_undo_is_told_too(evening):
    evening.say("Kari", "Åse, har du knekter?")
    left_at = evening.version
    evening.say(None, "angre")
    assert "knekter" in evening.missed("Åse", left_at)


@pytest.mark.parametrize("game", GAMES)
def test_after_a_long_absence_they_get_the_latest_of_the_moves_that_were_made_for_them(game):
    evening = Evening(game)
    left_at = evening.version
    evening.say(None, "ta over for Åse")
    for _ in range(20):
        response = evening.room.dialogue.look()
        if name := response.public.awaited:
            evening.say(name, response.for_seat(name).private[name].moves[0].label)
    lines = evening.history.missed_by("åse", left_at)
    assert any("Åse" in line.text.shown for line in lines)
    assert {line.owner for line in lines} <= {None, "åse"}
    assert len(lines) <= 3 * STEPS_RETOLD
