"""Stickers and praise for what a child really did, and what the table remembers of last time."""

import re

import pytest

from kortspill.dialogue.mode import Mode
from kortspill.lang.nb.stickers import stickers
from kortspill.registry import GAMES, definition_of, page_folder
from kortspill.storage.archive import DiskArchive
from tests.tables import EIGHTS, FISH, Talker

PLAYERS = ["Ola:child", "Petter:easy"]
WIN = ("Petter, har du treere", "Petter, har du firere", "Petter, har du femmere")


def short_game(players=PLAYERS, **options):
    """Ola wins it by `WIN`."""
    return Talker(FISH, players, hands=["♠3 ♠4 ♠5", "♥3 ♥4 ♥5"], rules={"book": 2}, **options)


def album(table):
    return table.session.household.stickers_of("ola")


def win_games(folder, count):
    """Each on an evening of its own."""
    for _ in range(count):
        table = short_game(archive=DiskArchive(folder), seed=None)
        table(*WIN)
        table.dialogue.close()
    return table


def test_a_sticker_comes_at_the_end_and_is_kept(tmp_path):
    table = short_game(archive=DiskArchive(tmp_path))
    table(*WIN[:2])
    assert album(table) == []
    assert "Klistremerke: en stjerne!" in table(WIN[2]).say
    assert DiskArchive(tmp_path).read_household().stickers_of("ola") == ["star"]


def test_a_sticker_is_given_once_and_the_next_game_gives_another(tmp_path):
    table = win_games(tmp_path, 6)
    assert album(table) == ["star", "trophy", "fish", "boat", "balloon"]
    assert "klistremerke" not in table.last.say.lower()


def test_a_seeded_game_says_the_same_again_and_loses_nothing(tmp_path):
    first = short_game(archive=DiskArchive(tmp_path))
    first(*WIN)
    first.dialogue.close()
    again = short_game(archive=DiskArchive(tmp_path))
    again(WIN[0], "angre")
    assert album(again) == ["star"]
    assert again(*WIN).say == first.last.say


def test_undoing_the_end_takes_its_sticker_back(tmp_path):
    first = short_game(archive=DiskArchive(tmp_path))
    first(*WIN)
    first.dialogue.close()
    table = Talker(archive=DiskArchive(tmp_path), resume=True)
    assert not table("angre").over
    assert DiskArchive(tmp_path).read_household().stickers == {}
    assert (table("gjør om").over, album(table)) == (True, ["star"])


def test_forgetting_a_child_deletes_the_album_and_resetting_the_wins_does_not(tmp_path):
    table = short_game(archive=DiskArchive(tmp_path))
    table(*WIN, "nullstill seirene", "ja")
    assert album(table) == ["star"]
    table("glem alt om Ola", "ja")
    assert "sticker" not in (tmp_path / "household.json").read_text("utf-8")


@pytest.mark.parametrize(("help", "count"), [((), 1), (("gi meg et tips",), 0)])
def test_remembering_counts_only_without_a_hint(help, count):
    table = Talker(FISH, ["Kari", "Ola:child"], hands=["♥3 ♦7 ♦8", "♠4 ♠5 ♠6"], sea="♣9 ♣3 ♣10")
    table("Ola, har du treere", "hopp i havet", "trekk")
    table("Kari, har du firere", "hopp i havet", "trekk")
    table("Ola, har du niere", "hopp i havet", "trekk")
    table(*help, "Kari, har du treere", "vær så god")
    advised = table.session.memory.advised
    deeds = definition_of(FISH).highlights.deeds(table.game, 1, {at for _, at in advised})
    assert (deeds["fish_catch"], deeds["fish_recall"]) == (1, count)


def test_what_the_computer_did_for_a_child_earns_nothing():
    table = short_game(["Ola:child", "Kari"])
    table("ta over for Ola")
    assert table.finish().winners == ["Ola"]
    assert album(table) == []


def test_a_child_who_never_got_to_move_is_not_praised_for_playing():
    table = Talker(FISH, PLAYERS[::-1], hands=["♠3 ♥3 ♦3 ♣3", "♥4 ♥5 ♥6 ♥7"])
    assert "du ikke rakk å spille" in table.last.say
    assert album(table) == []


def test_a_lesson_earns_nothing_and_outlasts_a_look_at_the_album():
    table = Talker(None, PLAYERS)
    table("lær meg svarteper", "vis klistremerkene mine")
    assert table.public.is_practice
    while not table.public.board.over:
        table("vet ikke")
    assert album(table) == []


def test_no_praise_counts_the_cards_that_were_drawn_and_played_again():
    table = Talker(EIGHTS, ["Ola:child", "Kari:child"], seed=2)
    assert re.search(r"(Ola|Kari), du (la|fant|vridde|brukte|var|kom)", table.finish().say)
    assert "kvitt" not in table.last.say


def test_the_album_is_told_a_little_at_a_time_and_then_the_question_stands(tmp_path):
    win_games(tmp_path, 2)
    table = short_game(archive=DiskArchive(tmp_path), seed=None)
    table(*WIN)
    said = "Du har tre klistremerker. En fisk for å fiske like kort. Vil du høre flere?"
    assert table("vis klistremerkene mine").say == said
    assert table("ja").say.startswith(
        "En pokal for å vinne. En stjerne for å spille et helt spill."
    )
    assert table("ja").events[0]["type"] == "deal"


def test_whose_album_is_meant():
    table = Talker(None, ["Ola:child", "Mia:child", "Mamma"])
    assert table("vis klistremerkene mine").say.startswith("Hvem sine?")
    assert table("vis klistremerkene mine", player="Mia").say.startswith("Mia har ingen")
    assert table("vis klistremerkene til Ola").say.startswith("Ola har ingen")
    assert "barneplass" in table("vis klistremerkene til mamma").say


@pytest.mark.parametrize(
    ("first", "second", "greeting"),
    [
        ("Ola:child", "Petter:easy", "Hei igjen, Ola! Sist vant du i Hopp i havet."),
        ("Kari", "Ola:child", "Hei igjen, Ola! Sist spilte vi Hopp i havet."),
        ("Kari", "Petter:easy", "Hei! Velkommen til kortbordet."),
    ],
)
def test_a_child_is_welcomed_back_once(tmp_path, first, second, greeting):
    table = short_game([first, second], archive=DiskArchive(tmp_path))
    table.finish()
    table.dialogue.close()
    table = Talker(archive=DiskArchive(tmp_path), mode=Mode(for_program=True), seed=None)
    assert table.last.say.startswith(greeting)
    assert "Sist" not in table("spill svarteper").say
    winner = first.partition(":")[0]
    assert table("hva spilte vi forrige gang").say.startswith(f"Sist vant {winner} i Hopp i havet.")


def test_every_sticker_has_words_and_a_picture():
    for game in GAMES:
        ids = {each.id for each in definition_of(game).highlights.stickers}
        drawn = re.findall(r'id="(\w+)"', (page_folder(game) / "stickers.svg").read_text("utf-8"))
        assert ids == {*drawn} == {id for id, each in stickers().items() if each.game == game}
