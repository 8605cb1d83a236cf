"""Starting, saving and resuming, as the command does it."""

import pytest

from harness.command_line import objects, run
from kortspill.storage.archive import DiskArchive
from tests.games.referees import column
from tests.tables import AGURK, FISH, Talker, state_of

SEATS = ["-p", "Kari", "-p", "Petter", "-p", "Åse"]


def play(arguments, *lines):
    return objects(run("play", *arguments, "--json", stdin="\n".join(lines)))


def test_a_resumed_game_goes_on_in_mid_turn_and_can_be_undone():
    talk = ("Petter, har du damer?", "ja, to", "nei, tre", "Åse, har du toere?", "hopp i havet")
    before = play([FISH, "--real-cards", *SEATS], *talk)
    resumed, drawn, *undone = play(["--resume"], "nei", *["angre"] * 4)
    assert resumed["say"].endswith("Kari, fikk du en toer?")
    assert (resumed["cards"], resumed["hands"]) == (before[-1]["cards"], {})
    assert (drawn["turn"], drawn["sea"]) == ("Petter", 30)
    assert undone[-1]["cards"] == before[2]["cards"]


@pytest.mark.parametrize(
    "talk",
    [
        ("vi har ekte kort", "Kari, Petter og Åse", "agurk"),
        ("vi er Kari, Petter og Åse", "vi har ekte kort", "spill agurk"),
        ("spill agurk", "vi har ekte kort", "vi er Kari, Petter og Åse"),
    ],
)
def test_real_cards_can_be_asked_for_in_talk(talk):
    reply = Talker()(*talk, "Petter tok siste med konge")
    assert (column(reply.scores), reply.hands) == ([0, 13, 0], {})


def test_a_finished_game_can_still_be_corrected_after_a_restart(home):
    first = Talker(
        AGURK, ["Kari", "Åse"], archive=DiskArchive(home), real_cards=True, rules={"limit": 10}
    )
    ended = state_of(first("Åse tok siste med konge"))
    first.dialogue.close()
    second = Talker(archive=DiskArchive(home), resume=True)
    assert second.state == ended
    assert second("nei, det var Kari").winners == ["Åse"]
    second.dialogue.close()
