"""The household lasts, whoever sits at the table tonight."""

import pytest

from kortspill.commands.common import SPEAKER, Forget, NewGame, RemovePlayer, SetUp
from kortspill.engine.cards import Rank
from kortspill.lang.nb.phrasebook import Person, Phrase, render
from kortspill.storage.archive import DiskArchive
from tests.tables import AGURK, EIGHTS, FISH, Talker

FOUR = ("Hanne", "Geir", "Mina", "Isak")
MOVE = "legg det laveste"
SHORT = {"hand": 2, "rounds": 1}


def talker(*arguments, **options):
    return Talker(*arguments, archive=DiskArchive(), **options)


def next_evening(table, *arguments, **options):
    table.dialogue.close()
    return talker(*arguments, **options)


def seats(table):
    return tuple(player.spec for player in table.public.players)


def known(table):
    return {member.name: member for member in table.public.household.people}


def begun(players=FOUR, **options):
    table = talker(AGURK, players, **options)
    table(MOVE)
    return table


# Who plays.


def test_everybody_is_back_after_some_have_played_alone_also_the_next_evening():
    table = talker(AGURK, FOUR)
    assert list(table.tell(SetUp(people=("Geir", "Mina"))).hands) == ["Geir", "Mina"]
    table = next_evening(table)
    assert table("alle sammen").say.startswith("Hanne, Geir, Mina og Isak er med.")
    assert tuple(table("agurk").hands) == FOUR


def test_a_count_picks_the_latest_line_up_of_that_size_or_is_asked_about():
    table = talker(AGURK, [*FOUR[:3], "Oda"])
    table.tell(SetUp(people=FOUR))
    table("ta bort Isak", "vi spiller alle fire")
    assert seats(table) == FOUR
    assert {*table("vi spiller alle fem").hands} == {*FOUR, "Oda"}
    assert table("vi spiller alle seks").say.startswith("Hvem er med?")
    assert list(table("vi er Ida og Jon").hands) == ["Ida", "Jon"]


@pytest.mark.parametrize("text", ["alle sammen", "de samme som sist"])
def test_a_table_that_knows_nobody_asks(text):
    assert Talker()(text).say.startswith("Hvem er med?")


def test_everybody_leaves_out_shared_hands_computers_and_whoever_is_excepted():
    table = talker(AGURK)
    table.tell(SetUp(people=FOUR))
    table("Hanne og Geir deler en hånd")
    table.tell(SetUp(everybody=True, without=("isak",)))
    assert seats(table) == FOUR[:3]


def test_the_same_as_last_time_are_those_who_played_whoever_has_been_named_since():
    table = next_evening(begun(), players=["Ida", "Jon"])
    table.tell(SetUp(same=True, joining=("Farfar",)))
    assert seats(table) == (*FOUR, "Farfar")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (SetUp(me=("Marit",), people=("Live",)), ("Marit", "Live")),
        (SetUp(me=("Marit",), people=("Live", SPEAKER)), ("Live", "Marit")),
        (SetUp(me=("Marit",), people=("Live", "Bo"), unnamed_people=3), ("Marit", "Live", "Bo")),
        (SetUp(me=("Marit",), ages=(("Live", 9),)), ("Marit", "Live")),
        (SetUp(ages=(("Live", 9), ("Farmor", 74))), ("Live", "Farmor")),
    ],
)
def test_one_sentence_seats_them_all(command, expected):
    (table := Talker()).tell(command)
    assert seats(table) == expected


def test_a_speaker_without_a_name_is_asked_for_one_and_keeps_their_age():
    table = Talker()
    command = SetUp(people=(SPEAKER, "Live"), ages=((SPEAKER, 40),))
    assert table.tell(command).say == "Og hva heter du?"
    assert table("Marit").say.startswith("Marit på førti og Live er med.")


def test_several_are_removed_in_one_sentence_and_stay_in_the_household():
    table = talker(AGURK, FOUR)
    reply = table.tell(RemovePlayer(player="mina", others=("Isak",)))
    assert reply.say.startswith("Da er ikke Mina og Isak med lenger.")
    assert (seats(table), tuple(known(table))) == (FOUR[:2], FOUR)


def test_a_computer_player_takes_no_name_of_the_household():
    table = next_evening(talker(AGURK, ["Petter", "Kari"]))
    table.tell(NewGame(game=AGURK, people=("Kari",)))
    assert seats(table) == ("Kari", "Solveig:normal")


# Ages, child seats and pictures.


def test_ages_are_read_back_once_and_the_young_are_offered_a_childs_seat():
    table, people = talker(), ("Ingrid", "Ola", "Nora", "Bestemor")
    reply = table.tell(SetUp(people=people, ages=(("Ola", 5), ("Nora", 7))))
    assert reply.say.startswith("Ingrid, Ola på fem, Nora på sju og bestemor er med. Skal Ola og")
    table("ja")
    assert seats(table) == ("Ingrid", "Ola:child", "Nora:child", "Bestemor")


def test_whoever_is_named_again_is_the_same_person_in_any_letter_case():
    table = talker(AGURK, ["Kari", "Ola:child", "Åse"])
    table("Ola er fem år", "ta bort Ola")
    ola = known(table)["Ola"]
    table = next_evening(table)
    table.tell(SetUp(people=("OLA", "åse")))
    assert (seats(table), known(table)["Ola"]) == (("Ola:child", "Åse"), ola)
    assert (ola.age, ola.picture) == (5, 1)
    assert seats(next_evening(table, AGURK, ["Ola", "Kari"])) == ("Ola:child", "Kari")


def test_child_mode_for_all_makes_nobody_a_child_for_good():
    table = talker(AGURK, ["Kari", "Ola"])
    table("barnemodus")
    table = next_evening(next_evening(table), AGURK, ["Kari", "Åse"])
    assert seats(table) == ("Kari", "Åse")


def test_ages_in_mid_game_restart_nothing_and_say_who_begins_the_next_evening():
    table = begun(FOUR[1:])
    before, told = table.state, (("Geir", 40), ("Mina", 12), ("Isak", 9))
    reply = table.tell(SetUp(people=("Mina", "Isak", "Geir"), ages=told))
    assert reply.say == "Geir er førti år, Mina er tolv år og Isak er ni år."
    assert table.state == before
    assert next_evening(table)("den yngste begynner", "agurk").turn == "Isak"


def test_new_ages_overrule_who_was_said_to_be_youngest():
    table = talker(AGURK, ["Geir", "Mina"])
    assert table("den yngste begynner", "Geir").turn == "Geir"
    table.tell(SetUp(ages=(("Geir", 40), ("Mina", 12))))
    assert table("den yngste begynner").turn == "Mina"


def test_an_age_that_cannot_be_is_refused():
    table = talker(AGURK, FOUR)
    assert table.tell(SetUp(ages=(("Mina", 500),))).say.startswith("Det kan ikke stemme.")
    assert known(table)["Mina"].age is None


# Joining late.


def test_a_latecomer_ends_no_game_and_is_dealt_in_at_the_next_also_after_a_restart():
    table = begun(FOUR[:2], rules=SHORT)
    before = table.state
    assert table.tell(SetUp(joining=("Pappa",))).say.startswith("Pappa blir med fra neste spill.")
    assert table.state == before
    table = next_evening(table)
    assert "Pappa blir med" in table("ja", "hvem er med?").say
    table.finish()
    assert "Hanne, Geir og pappa er med." in table("ja").say
    assert table.public.household.joining == ()


def test_a_latecomer_can_think_better_of_it():
    table = begun(FOUR[:2])
    table.tell(SetUp(joining=("Oda",)))
    assert table.tell(RemovePlayer(player="Oda")).say == "Da er ikke Oda med lenger."
    assert tuple(table("nytt spill", "ja").hands) == FOUR[:2]


def test_there_must_be_room_for_a_latecomer():
    table = talker(FISH, [*FOUR, "Oda"], quick=True)
    table(table.dialogue.look().for_seat(name := table.public.awaited).private[name].moves[0].label)
    assert table.tell(SetUp(joining=("Bo",))).say.startswith("Det går ikke.")
    assert table.public.household.joining == ()


@pytest.mark.parametrize("real_cards", [False, True])
def test_whoever_is_away_and_joins_has_their_seat_back(real_cards):
    table = talker(AGURK, FOUR, real_cards=real_cards)
    table("Mina tok siste med en konge" if real_cards else MOVE)
    assert table("ta over for Isak").away == ["Isak"]
    assert table.tell(SetUp(everybody=True)).away == []
    assert table.tell(SetUp(joining=("Isak",))).say.startswith("Isak er allerede med.")


def test_everybody_joins_a_score_sheet_at_once():
    table = talker(AGURK, FOUR, real_cards=True)
    table("ta bort Hanne", "Mina tok siste med en konge")
    scores = table.tell(SetUp(everybody=True, start_score=5)).scores
    assert scores == {"Geir": 0, "Mina": 13, "Isak": 0, "Hanne": 5}


@pytest.mark.parametrize("name", ["Farmor", "Ingrid"])
def test_after_a_game_a_newcomer_is_seated_at_once_as_a_person(name):
    table = talker(AGURK, FOUR[:2], rules=SHORT)
    table.finish()
    table.tell(NewGame(game=AGURK, joining=(name,)))
    assert seats(table) == (*FOUR[:2], name)


# Forgetting.


def test_forgetting_is_confirmed_and_leaves_nothing_to_a_namesake(home):
    table = talker(AGURK, FOUR[:3], rules=SHORT)
    winner = table.finish().winners[0]
    table(f"{winner} er ni år", f"mamma er {winner}", f"glem {winner}", "nei")
    old = known(table)[winner]
    assert table(f"glem {winner}", "ja").say.startswith(f"Nå har jeg glemt {winner}.")
    stored = [(home / name).read_text("utf-8") for name in ("household.json", "settings.toml")]
    assert winner not in "".join(stored)
    table = next_evening(table, AGURK, [winner, "Bo"])
    new = known(table)[winner]
    assert (new.id != old.id, new.age, table.public.household.wins.get(new.id)) == (
        True,
        None,
        None,
    )


def test_nobody_is_forgotten_out_of_a_game_that_has_begun():
    table = begun()
    assert table("glem alt om Mina").say.startswith("Mina er med i dette spillet.")
    assert table.tell(Forget(player="Bo")).say == "Jeg kjenner ingen som heter Bo."


def test_from_a_seat_it_takes_another_adult_to_forget():
    table = talker(AGURK, FOUR)
    assert "Er det greit" in table("glem alt om Isak", player="Hanne").say
    assert "Isak" in known(table)
    assert tuple(table("ja", player="Geir").hands) == tuple(known(table)) == FOUR[:3]


# Going on.


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize(
    ("game", "players", "talk"),
    [
        (None, [], ["nei"]),
        (None, [], ["hvem har vunnet mest?", "snakk saktere", "alle sammen"]),
        (None, FOUR, []),
        (AGURK, FOUR, []),
        (EIGHTS, FOUR[::-1], ["hvem leder?"]),
    ],
)
def test_one_word_brings_back_their_game_at_any_start(game, players, talk, real_cards):
    table = begun()
    unfinished = table.state
    # Neither a deal that was not played nor other people's game hides it.
    table = next_evening(table, FISH, FOUR)
    if players:
        table = next_evening(table, AGURK, ["Ida", "Jon"])
        table(MOVE)
    table = next_evening(table, game, players, real_cards=real_cards)
    assert table.last.game == game
    assert (AGURK, FOUR) in [(g.game, g.players) for g in table.public.household.unfinished]
    table(*talk, "fortsett")
    assert table.state == unfinished


def test_a_deal_that_made_way_does_not_come_back():
    table = begun()
    unfinished = table.state
    table = next_evening(table, EIGHTS, FOUR, seed=None)
    assert "Si «fortsett»" in table.last.say
    table("fortsett")
    assert next_evening(table, resume=True).state == unfinished


def test_a_game_is_fetched_by_its_name_also_after_another_was_finished():
    table = talker(EIGHTS, FOUR)
    unfinished = table("trekk") and table.state
    table = next_evening(table, AGURK, FOUR, rules=SHORT)
    table.finish()
    table = next_evening(table)
    assert "uferdig spill med Agurk" in table("fortsett med agurk").say
    assert (table("fortsett med vri åtter") and table.state) == unfinished


def test_after_asking_for_a_new_game_going_on_means_that_one():
    table = begun()
    dealt = table("nytt spill", "ja") and table.state
    assert (table("fortsett") and table.state) == dealt


@pytest.mark.parametrize("text", ["jeg vil spille mer", "fortsett"])
def test_wanting_more_goes_on_or_deals_again(text):
    table = begun(rules=SHORT)
    before = table.state
    table(text)
    table.tell(NewGame(topic=NewGame.Topic.MORE))
    assert table.state == before
    table.finish()
    reply = table(text)
    assert (reply.over, tuple(reply.hands), reply.rules) == (False, FOUR, before["rules"])


# Wordings.


@pytest.mark.parametrize("name", ["Mamma", "mamma", "MAMMA"])
def test_a_kinship_word_has_a_capital_only_at_the_start(name):
    text = render(Phrase("players", {"players": [Person(name), "Bestemor", "Tante Liv"]}), 0)
    assert text.shown == "Mamma, bestemor og tante Liv er med."
    asked = Phrase(
        "fish_question_by_name", {"player": name, "target": Person(name), "rank": Rank.ACE}
    )
    assert render(asked, 0).shown.startswith("Mamma spør: Mamma, har du")


@pytest.mark.parametrize("text", ["hvilke spill kan du?", "hva er reglene?", "hjelp"])
def test_the_games_are_not_listed_twice(text):
    assert Talker()(text).say.count("Hopp i havet") == 1
