import re

import pytest

from harness.command_line import objects, run
from harness.speech import record
from kortspill import Conversation
from kortspill.dialogue.mode import Mode
from kortspill.front_ends.terminal import panel
from kortspill.games.svarteper.moves import Pull
from tests.games.svarteper.deals import NO_PAIRS, dealt, deck_of, finish
from tests.queries import answer_to, query
from tests.tables import MAID, Talker, said

THREE = ["Kari", "Åse", "Ola"]
#: Kari draws from Åse's five.
FIVE = ["♥2 ♥3 ♥4 ♥5 ♥6 ♣6", "♣2 ♣3 ♣4 ♣5 ♠J"]


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("den første", 1),
        ("den andre", 2),
        ("den tredje", 3),
        ("jeg tar det fjerde kortet", 4),
        ("den i midten", 3),
        ("æ tar den i midten", 3),
        ("den siste", 5),
        ("den nest siste", 4),
        ("4", 4),
        ("nummer to", 2),
        ("venstre", 1),
        ("den helt til høyre", 5),
        ("den andre fra høyre", 4),
        ("den tredje, nei den fjerde", 4),
        ("trekk den tredje fra Åse", 3),
    ],
)
def test_a_card_is_chosen_by_its_place(text, position):
    table = dealt(THREE[:2], FIVE)
    table(text)
    assert table.game.actions[-1].move == Pull(position)


@pytest.mark.parametrize(
    "text",
    ["ikke den tredje", "ta to kort", "2,5", "hvem trekker jeg fra", "Åse må trekke", "Svarteper!"],
)
def test_other_talk_draws_nothing_and_asks_nothing(text):
    table = dealt(THREE[:2], FIVE)
    assert (table(text).events, table.question) == ([], None)


def test_a_card_that_is_not_there_is_refused_but_a_child_gets_the_last():
    assert "Åse har bare fem kort." in dealt(THREE[:2], FIVE)("den sjette").say
    assert "må trekke fra Ola" in dealt(THREE)("trekk fra Åse").say
    table = dealt(["Ola:child", "Åse"], FIVE)
    table("den sjette")
    assert table.game.actions[-1].move == Pull(5)


def test_a_card_that_makes_no_pair_is_told_to_those_two_only():
    reply = dealt(THREE, ["♥2 ♣2 ♥3 ♥4", "♣3 ♣4 ♥5 ♣5", "♥6 ♣6 ♠J"])("trekk")
    assert reply.events == [
        {"type": "draw", "player": "Kari", "target": "Ola"},
        {"type": "safe", "player": "Ola"},
    ]
    assert (reply.private["Kari"], reply.private["Ola"]) == (
        "Du trakk Svarteper.",
        "Kari tok Svarteper.",
    )
    assert "Svarteper" not in reply.say + reply.private["Åse"]


def test_all_but_one_win_and_it_is_no_tie():
    table = dealt(THREE)
    end = finish(table)
    (loser,) = set(THREE) - set(end.winners)
    assert end.hands[loser] == ["♠J"]
    assert f"{loser} sitter igjen med Svarteper! {' og '.join(end.winners)} vant!" in end.say
    assert answer_to(table, query("trailing")).startswith(f"{loser} satt igjen med Svarteper.")
    assert table("jeg fikk Svarteper").over


def test_after_an_undo_another_place_gives_the_same_card():
    table = dealt(THREE)
    first = table("den første").hands
    assert "får det samme kortet" in table("angre").say
    assert table("den tredje").hands == first


def test_too_few_pairs_for_the_players():
    table = Talker(MAID, [*THREE, "Nora", "Emil", "Ida"])
    assert "fra seks til tolv par" in table("vi spiller med fem par").say
    assert table.last.rules["pairs"] == 10


def test_a_short_game_has_fewer_pairs():
    table = Talker(MAID, [*THREE, "Nora", "Emil", "Ida"])
    assert "med sju par" in table("vi tar et kort spill").say


def test_it_is_recommended_for_a_three_year_old_and_can_be_asked_for():
    assert answer_to(Talker(), query("recommend", number=3)).startswith("Svarteper passer fint")
    for text in ("kan du spille Svarteper?", "svarte per", "den fjerde"):
        assert Talker(None, THREE)(text).game == MAID


def test_the_moves_of_a_view_play_it_and_a_save_goes_on_alike():
    table = Conversation(MAID, ["Kari", "Åse", "Petter:hard"], seed=2)
    while not (view := table.view()).over:
        moves, twin = table.view(view.turn).moves, Conversation.loads(table.dumps())
        reply = table.hear(moves[-1], player=view.turn)
        assert reply.events[0]["type"] == "draw"
        assert len(moves) == view.cards[reply.events[0]["target"]]
        assert twin.hear(moves[-1], player=view.turn).events == reply.events
    assert len(view.winners) == 2


def test_the_terminal_draws_a_numbered_back_for_each_card():
    rows = panel.face_down(dealt(THREE).public, 80)
    heading, *_, numbers = ("".join(text for _, text in row) for row in rows)
    assert (heading, numbers.split()) == ("Trekk fra Ola", ["1", "2", "3"])


@pytest.mark.parametrize("word", ["ja", "vet ikke", "trekk", ""])
def test_a_child_gets_to_the_end_with_one_word(word):
    table = Talker(MAID, ["Ola:child", "Petter:easy"])
    while not table.last.over:
        assert table(word).events


@pytest.mark.parametrize("deck", ["usual", "animals"])
@pytest.mark.parametrize("computers", [1, 2, 3])
def test_a_child_hears_few_words_for_each_draw(computers, deck):
    players = [
        "Ola:child",
        *(f"{name}:easy" for name in ("Petter", "Solveig", "Magnus")[:computers]),
    ]
    in_play, in_all, draws = [], 0, 0
    for seed in range(20):
        table = Talker(MAID, players, seed=seed, rules={"deck": deck}, mode=Mode(for_program=True))
        finish(table)
        words = [len(said(reply).split()) for reply in table.replies]
        told = [re.sub(r"\w+: [^.!]+[.!]", "", said(reply)) for reply in table.replies]
        in_play += [len(each.split()) for each in told[1:-1]]  # Without a character's remark.
        in_all, draws = in_all + sum(words), draws + len(words) - 1
    assert max(in_play) <= 16
    assert in_all / draws <= 16


def test_it_is_heard_through_the_ear_from_a_deck_file(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text(" ".join(map(str, deck_of(NO_PAIRS))), encoding="utf-8")
    script = ["Den tredje.", "Den i midten.", "Trekk.", "Hvem har Svarteper?", "Den første."]
    typed = dealt(THREE)
    events = [typed(text).events for text in script]
    game = [MAID, *(f"-p{name}" for name in THREE), "--rule=pairs=5", "--deck", deck, "--seed=1"]
    sound = record(tmp_path / "moves.wav", *script)
    replies = objects(run(*game, "--json", "--engine", "vosk", "--audio-in", sound))[1:]
    assert [reply["events"] for reply in replies] == events, [r["heard"] for r in replies]
    assert (replies[3]["say"], replies[-1]["hands"]) == ("Det er hemmelig.", typed.last.hands)
