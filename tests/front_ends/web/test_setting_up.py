"""The next game is set up on the server, where taps and words meet."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kortspill.front_ends.web import seating
from kortspill.front_ends.web.buttons import as_data
from kortspill.front_ends.web.setting_up import SetUpScreen
from kortspill.front_ends.web.tokens import TABLE
from tests.front_ends.web.tapped import Tapped
from tests.tables import AGURK, FISH


class Table(Tapped):
    @property
    def screen(self):
        return self.view()["set_up"]

    @property
    def line_up(self):
        return [each["name"] for each in self.screen["line_up"]["seated"]]

    @property
    def specs(self):
        return [player.spec for player in self.public.players]

    def press(self, key):
        self.tap(self.screen[key])

    def choose(self, game):
        self.tap(self.screen["games"][game])

    def rule(self, label, title=None):
        groups = {
            None: self.screen["sets"],
            **{r["title"]: r["options"] for r in self.screen["rules"]},
        }
        return next(each for each in groups[title] if each["label"] == label)

    def pick(self, label, title=None):
        self.tap(self.rule(label, title)["command"])

    def seat(self, name):
        return next(each for each in self.screen["line_up"]["seated"] if each["name"] == name)

    def type_in(self, *names):
        for name in names:
            seating.add_player(self.room, name)

    def move(self):
        name = self.public.awaited
        self.tap(self.view(name)["moves"][0]["command"], name)


def greeted():
    return Table(None, "Kari", "Åse")


def in_mid_game():
    table = Table(AGURK, "Kari", "Åse")
    table.move()
    table.press("open")
    return table


BOTH = pytest.mark.parametrize("setting_up", [greeted, in_mid_game])


def test_rules_tapped_on_the_table_hold_when_a_phone_starts():
    table = greeted()
    table.pick("Lette regler")
    table.choose(FISH)
    assert table.rule("Lette regler")["is_chosen"]
    phone = table.view("Åse")["set_up"]
    assert "par" in phone["house_rules"]
    table.tap(phone["games"][FISH], "Åse")
    assert (table.public.board.rules.hand, table.public.board.rules.book) == (5, 2)


@BOTH
def test_of_a_tapped_and_a_spoken_rule_the_later_holds(setting_up):
    table = setting_up()
    table.choose(AGURK)
    table.pick("5", "Kort til hver")
    table.say("vi spiller med seks kort", "vi spiller til 21")
    assert table.rule("6", "Kort til hver")["is_chosen"]
    table.pick("7", "Kort til hver")
    table.press("start")
    assert (table.public.board.rules.hand, table.public.board.rules.limit) == (7, 21)


@BOTH
def test_the_voice_starts_what_was_tapped(setting_up):
    table = setting_up()
    table.choose(FISH)
    table.pick("Lette regler")
    table.type_in("Bo")
    table.tap(table.screen["real_cards"]["command"])
    table.say("nytt spill", *["ja"] * bool(table.public.game))
    public = table.public
    assert (public.game, public.board.rules.book, public.real_cards) == (FISH, 2, True)
    assert public.people == ["Kari", "Åse", "Bo"]


@BOTH
def test_a_rule_that_is_said_is_for_the_chosen_game(setting_up):
    table = setting_up()
    table.choose("poeng")
    table.say("vi spiller til femti")
    table.press("start")
    assert (table.public.game, table.public.board.rules.limit) == ("poeng", 50)


def test_setting_up_over_a_game_leaves_it_alone():
    table = in_mid_game()
    before = table.public
    table.say("vi er Kari, Bo og Emil", "ta bort Emil", "vi har ekte kort", "vi spiller til 21")
    assert table.line_up == ["Kari", "Bo"]
    assert table.screen["real_cards"]["is_chosen"]
    table.press("close")
    assert (table.public.version, table.public.board) == (before.version, before.board)
    table.press("open")
    assert table.line_up == ["Kari", "Åse"]


def test_a_pause_outlasts_setting_up():
    table = Table(AGURK, "Kari", "Åse")
    table.say("pause")
    table.press("open")
    table.press("close")
    assert table.public.paused


def test_typed_names_and_a_guest_all_stay_and_get_no_computer():
    table = Table()
    table.type_in("Kari")
    assert table.screen["line_up"]["gets_opponent"]
    table.scan("gjest")
    table.type_in("Ola")
    table.press("start")
    assert table.specs == ["Kari", "Gjest", "Ola"]


@pytest.mark.parametrize(
    ("said", "seated"),
    [("jeg heter Kari", "Kari Bo"), ("jeg heter Kari og spiller mot Petter", "Kari Petter Bo")],
)
def test_a_guest_takes_the_seat_of_a_computer_only_if_nobody_asked_for_it(said, seated):
    table = Table()
    table.say(said)
    table.scan("Bo")
    assert table.line_up == seated.split()


def test_setting_up_ends_when_the_room_plays_on():
    table = in_mid_game()
    table.move()
    assert table.public.choices
    table.say("legg det laveste")
    assert table.public.choices is None


def test_somebody_who_stays_alone_gets_an_opponent():
    table = Table()
    table.type_in("Kari")
    table.press("start")
    assert table.specs == ["Kari", "Petter:normal"]


@BOTH
def test_the_household_is_there_to_tap_with_pictures_and_seats(setting_up):
    table = setting_up()
    table.type_in("Ola")
    table.tap(table.seat("Ola")["kinds"]["child"]["command"])
    picture = table.seat("Ola")["picture"]
    table.tap(table.seat("Ola")["remove"])
    table.tap(table.seat("Åse")["remove"])
    absent = {each["name"]: each for each in table.screen["line_up"]["absent"]}
    assert (absent.keys(), absent["Ola"]["picture"]) == ({"Åse", "Ola"}, picture)
    table.tap(absent["Ola"]["add"])
    table.tap(table.screen["line_up"]["add_computer"])
    table.choose(AGURK)
    table.press("start")
    if table.public.prompt:
        table.answer("Nei")
    assert table.specs == ["Kari", "Ola:child", "Petter:easy"]


def test_a_question_from_the_start_lapses_at_the_next_choice():
    table = Table(None, "Kari", "Ola:child")
    table.press("start")
    yes = table.view()["moves"][0]["command"]
    table.type_in("Bo")
    table.tap(yes)
    assert table.public.game is None


def test_rules_that_do_not_fit_keep_the_game():
    table = in_mid_game()
    table.type_in(*["Bo", "Emil", "Nora", "Siv", "Tor", "Liv", "Jon"])
    table.press("start")
    assert "Det går ikke" in table.said
    assert table.public.people == ["Kari", "Åse"]


def test_a_guest_in_mid_game_is_seen_to_wait_and_is_in_the_next_deal():
    table = Table(AGURK, "Kari", "Åse")
    table.move()
    table.scan("Bo")
    assert "Bo blir med fra neste spill" in table.said
    assert [table.view(by)["waiting"] for by in (None, "Kari", "Bo")] == [["Bo"]] * 3
    table.press("open")
    table.press("start")
    assert (table.public.people, table.view()["waiting"]) == (["Kari", "Åse", "Bo"], [])


def test_each_unfinished_game_has_its_own_lasting_button():
    table, boards = Table(AGURK, "Kari", "Åse"), []
    for moves in (1, 2, 3):
        for _ in range(moves):
            table.move()
        boards.append(table.public.board)
        table.say("nytt spill", "ja")
    table.room.close()

    for place, board in enumerate(reversed(boards)):
        table = Table()
        table.choose(FISH)
        table.type_in("Bo")
        assert table.view("Bo")["set_up"]["unfinished"] == []
        assert len(table.screen["unfinished"]) == len(boards)
        table.tap(table.view("Kari")["set_up"]["unfinished"][place]["command"], "Kari")
        assert table.public.board == board
        assert "start" not in table.screen
        table.room.close()


def test_a_seat_needs_a_yes_to_leave_the_game_for_an_older_one():
    table = in_mid_game()
    table.choose(FISH)
    table.press("start")
    table.say("pause")
    table.tap(table.view("Kari")["set_up"]["unfinished"][0]["command"], "Kari")
    assert (table.public.game, table.public.proposal.voters) == (FISH, {"åse"})


def test_a_stale_start_replaces_no_game():
    table = in_mid_game()
    version, start = table.public.version, table.screen["start"]
    table.move()
    board = table.public.board
    table.tap(start, version=version)
    assert table.public.board == board


def test_a_resumed_server_shows_the_game():
    in_mid_game().room.close()
    assert "start" not in Table(resume=True).screen


@pytest.mark.parametrize(
    ("game", "rules", "shown"),
    [
        (AGURK, {"limit": 21, "lives": 2}, "Til 21 poeng, Runde 1, Kari: 2 liv, Åse: 2 liv"),
        (AGURK, {"rounds": 3}, "Slutt etter runde 3, Runde 1"),
        ("poeng", {"limit": 50, "wins": "lowest"}, "Til 50 poeng, Runde 1"),
        ("vri-atter", {"wins": 3}, "Først til 3, Bunken: 41"),
    ],
)
def test_the_limit_and_the_lives_are_shown(game, rules, shown):
    assert ", ".join(Table(game, "Kari", "Åse", rules=rules).view("Kari")["status"]) == shown


@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from([greeted, in_mid_game]), st.lists(st.integers(0, 1000), max_size=8))
def test_whatever_is_tapped_the_start_deals_what_the_screen_shows(setting_up, taps):
    table = setting_up()
    for number in taps:
        commands = SetUpScreen(table.public, TABLE, ()).commands
        choices = [each for each in commands if each.intent.startswith(("choose", "sit", "stand"))]
        table.tap(as_data(choices[number % len(choices)]))
    shown, names = table.public.choices, table.line_up
    table.press("start")
    if table.public.choices is None:
        assert (table.public.game, table.public.board.rules) == (shown.game, shown.rules)
        assert [player.name for player in table.public.players][: len(names)] == names
    else:
        assert table.said
    table.room.close()
