"""The Python interface."""

import dataclasses
from pathlib import Path
from random import Random

import pytest

from kortspill import Conversation, View
from tests.tables import AGURK, FISH

RELEASED = Path(__file__).parent / "storage" / "released"
SEATS = ["Kari", "Åse", "Petter:easy"]


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("game", [FISH, AGURK])
def test_a_whole_game_from_the_views_alone_and_through_saves(game, real_cards):
    rng, seats = Random(1), ["Kari", "Åse", "Ole Martin"] if real_cards else SEATS
    rules = {"hand": 3, "rounds": 1}
    table = Conversation(game, seats, rules=rules, seed=1, real_cards=real_cards)
    names = list(table.view().cards)
    for _ in range(1000):
        if table.view().over:
            break
        name = next(name for name in names if table.view(name).moves)
        seen = table.view(name)
        reply = table.hear(rng.choice(seen.moves), player=name, version=seen.version)
        assert {*reply.hands, *reply.private} <= {name}
        if not real_cards:
            assert table.view().version > seen.version
            again = Conversation.loads(table.dumps())
            assert list(map(again.view, names)) == list(map(table.view, names))
    assert table.view().winners
    assert Conversation.loads(table.dumps()).view() == table.view()
    assert [name for name in names if table.view(name).moves] == []


@pytest.mark.parametrize("game", [FISH, AGURK])
def test_there_is_one_sentence_for_each_legal_move(game):
    save = Conversation(game, ["Kari", "Åse", "Ole", "Ole Martin"], seed=2).dumps()
    table = Conversation.loads(save)
    seen = table.view(table.view().turn)
    ranks = {card[1:] for card in seen.hand}
    outcomes = set()
    for move in seen.moves:
        table = Conversation.loads(save)
        table.hear(move, player=seen.turn)
        outcomes.add(table.dumps())
    assert len(outcomes - {save}) == len(seen.moves) == len(ranks) * (3 if game == FISH else 1)


def test_only_a_persons_own_view_has_a_hand():
    table = Conversation(FISH, SEATS, seed=1)
    seen = table.view("kari")
    assert (isinstance(seen, View), seen.hand) == (True, table.opening.hands["Kari"])
    assert table.view() == table.view("Petter") == dataclasses.replace(seen, hand=[], moves=[])


def test_the_version_outlives_an_undo_and_a_save():
    table = Conversation(AGURK, ["Kari", "Åse"], seed=1)
    old = table.view().version
    for text in ("laveste", "angre"):
        table.hear(text)
    again = Conversation.loads(table.dumps())
    assert again.view().version == table.view().version > old
    assert again.hear("laveste", version=old).events == []


@pytest.mark.parametrize("file", sorted(RELEASED.glob("format-*.json")), ids=lambda file: file.stem)
def test_a_released_save_loads(file):
    assert Conversation.loads(file.read_text(encoding="utf-8")).opening.cards


@pytest.mark.parametrize(
    "names",
    [
        ("कमल", "कमला"),
        ("प्रिया", "श्री राम"),
        ("สมศักดิ์", "น้ำฝน"),
        ("தமிழ்", "Ọláyẹmí"),
        ("سَارَة", "שָׂרָה"),
    ],
)
def test_combining_marks_belong_to_a_name(names):
    for asked in names:
        table = Conversation.loads(Conversation(FISH, ["Kari", *names], seed=1, quick=True).dumps())
        rank = table.view("Kari").moves[0].split()[-1]
        for sentence in (f"{asked}, har du noen {rank}", f"nå vil jeg spørre {asked} om {rank}"):
            assert asked in Conversation.loads(table.dumps()).hear(sentence).events[0].values()


def taught(table, lesson):
    return table.dumps().replace('"taught": []', f'"taught": ["{lesson}"]')


@pytest.mark.parametrize(
    ("error", "cause", "call"),
    [
        (ValueError, "'Nils' is not at the table", lambda table: table.view("Nils")),
        (ValueError, "'Nils' is not at the table", lambda table: table.hear("ja", player="Nils")),
        (ValueError, "not one of the people", lambda table: table.hear("ja", player="Petter")),
        (ValueError, "not a whole save", lambda table: table.loads(table.dumps()[:-20])),
        (ValueError, "not a whole save", lambda table: table.loads("[]")),
        (ValueError, "newer", lambda table: table.loads('{"format": 99}')),
        (ValueError, "takes no seat", lambda _: Conversation(FISH, SEATS, real_cards=True)),
        (TypeError, "text must be str", lambda table: table.hear(None)),
        (TypeError, "text must be str", lambda table: table.loads({})),
        (TypeError, "player must be str", lambda table: table.view(0)),
        (TypeError, "version must be int", lambda table: table.hear("ja", version="1")),
        (TypeError, "list of names", lambda _: Conversation(FISH, "Kari")),
        (TypeError, "list of names", lambda _: Conversation(FISH, ["Kari", 5])),
        (TypeError, "list of names", lambda _: Conversation(FISH, None)),
        (TypeError, "game must be str", lambda _: Conversation(SEATS, FISH)),
        (TypeError, "rules must be Mapping", lambda _: Conversation(FISH, SEATS, rules=["book=2"])),
        (TypeError, "seed must be", lambda _: Conversation(FISH, SEATS, seed="blå")),
        (ValueError, "not a whole save", lambda table: table.loads(taught(table, "\\ud800"))),
        (ValueError, "not a whole save", lambda table: table.loads(taught(table, "\ud800"))),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(error, cause, call):
    table = Conversation(FISH, SEATS, seed=1)
    before = table.dumps()
    with pytest.raises(error, match=cause):
        call(table)
    assert table.dumps() == before


@pytest.mark.parametrize(
    "line",
    [
        "Kari heter Karin",
        "Kari heter Nora. Åse heter Kari.",
        "Legg toeren. Kari heter Nora. Nora heter Ida. Hæ?",
    ],
)
def test_a_reply_follows_the_seat_whatever_it_is_renamed_to(line):
    table = Conversation("agurk", ["Kari", "Åse"], seed=1)
    reply = table.hear(line, player="Kari")
    name = next(iter(reply.cards))
    assert name != "Kari"
    assert reply.hands == {name: table.view(name).hand}
    assert "femmer" not in "".join(reply.private.values()), "only the other hand has one"
