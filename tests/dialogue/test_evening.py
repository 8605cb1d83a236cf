"""Leaving and coming back, bedtime, and the short mode."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.common import (
    SPEAKER,
    ComeBack,
    Leave,
    NewGame,
    Pause,
    Quit,
    Redo,
    Resume,
    SetUp,
    Undo,
    Unsure,
    Yes,
)
from kortspill.commands.evening import Brief, LastRound
from kortspill.dialogue.mode import Display, Mode
from kortspill.storage import save_format
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Heard
from tests.tables import AGURK, EIGHTS, FISH, Talker, said

FOUR = ["Kari", "Åse", "Nora", "Ola"]
HANDS = ["♠5 ♠K ♠3", "♥A ♥6 ♥2", "♦7 ♦4 ♦10", "♣9 ♣J ♣2"]


def tell(table, command, **origin):
    return table.keep(table.dialogue.hear(Heard("", command), **origin))


def begun(**options):
    table = Talker(AGURK, FOUR, hands=HANDS, **options)
    table("legg femmeren")
    return table


def end_round(table):
    started = table.dialogue.round
    while table.dialogue.round == started and not table.last.over:
        name = table.public.awaited
        table(table.dialogue.look().for_seat(name).private[name].moves[0].label)
    return table.last


# Leaving and coming back.


@pytest.mark.parametrize("game", [FISH, AGURK, EIGHTS])
def test_several_leave_and_come_back_in_one_sentence(game):
    table = Talker(game, FOUR)
    reply = table("ta over for Nora og Ola")
    assert reply.away == ["Nora", "Ola"]
    assert reply.say.startswith("Da skal jeg spille for Nora og Ola så lenge.")
    assert table("Ola og Nora er tilbake").away == []


def test_a_remark_that_implies_leaving_is_asked_about_by_name():
    table = begun()
    reply = table("Ola må legge seg")
    assert (reply.say, reply.away) == ("Skal jeg spille for Ola så lenge?", [])
    assert table("ja").away == ["Ola"]


def test_jeg_is_the_seat_that_speaks():
    table = begun()
    assert tell(table, Leave(player=SPEAKER), player="Nora").away == ["Nora"]
    assert tell(table, Leave(), player="Ola").away == ["Nora", "Ola"]
    assert tell(table, ComeBack(), player="Ola").away == ["Nora"]
    assert tell(table, ComeBack(player=SPEAKER)).away == []


def test_coming_back_without_a_name_is_not_guessed_among_several():
    table = begun()
    table("ta over for Nora og Ola")
    assert tell(table, ComeBack()).say == "Er både Nora og Ola tilbake?"
    assert table("nei").away == ["Nora", "Ola"]
    tell(table, ComeBack())
    assert table("ja").away == []


def test_a_stranger_cannot_leave_and_the_rest_still_do():
    reply = tell(begun(), Leave(player="Emil", others=("Ola",)))
    assert reply.away == ["Ola"]
    assert reply.say.startswith("Emil er ikke med.")


def test_when_all_leave_the_game_waits():
    table = begun()
    assert tell(table, Leave(player="Kari", others=tuple(FOUR[1:]))).away == []
    assert table.public.paused
    assert table("Kari er tilbake").turn == "Åse"
    assert not table.public.paused


def test_the_next_game_is_dealt_without_whoever_is_away_until_they_are_back():
    table = begun()
    reply = table("ta over for Ola", "nytt spill", "ja")
    assert list(reply.cards) == FOUR[:3]
    assert "Ola er borte, og står over." in reply.say
    assert "Ola er borte" in table("hvem er med?").say
    assert list(table("Ola er tilbake").cards) == FOUR


def test_whoever_was_away_before_a_restart_is_not_dealt_the_next_game():
    table = begun(archive=DiskArchive())
    table("ta over for Ola")
    table.dialogue.close()
    reply = Talker(archive=DiskArchive(), resume=True)("nytt spill", "ja")
    assert list(reply.cards) == FOUR[:3]
    assert "Ola er borte" in reply.say


def test_the_last_person_who_leaves_between_games_is_asked_before_the_table_closes():
    table = Talker(None, ["Kari"])
    assert tell(table, Leave()).say == "Vil du avslutte?"
    assert not table.public.has_quit


def test_a_new_deal_of_the_same_game_keeps_the_stand_in():
    reply = begun()("ta over for Ola", "vi spiller til tjue", "ja")
    assert reply.away == ["Ola"]
    assert "Jeg spiller fortsatt for Ola." in reply.say


def test_leaving_between_games_is_for_tonight_only():
    table = Talker(None, FOUR, archive=DiskArchive())
    table("Ola må legge seg", "ja")
    assert list(table("spill agurk").cards) == FOUR[:3]
    table.dialogue.close()
    assert list(Talker(AGURK, archive=DiskArchive()).last.cards) == FOUR


def test_who_is_away_and_when_it_ends_outlast_a_restart():
    table = begun(archive=DiskArchive())
    table("ta over for Ola", "siste runde", "takk for i kveld")
    assert "lagret" in table("ja").say
    assert table.public.has_quit
    table.dialogue.close()
    table = Talker(archive=DiskArchive(), resume=True)
    assert "Vi gir oss etter denne runden." in table.last.say
    assert "Jeg spiller fortsatt for Ola." in table.last.say
    assert end_round(table).over


# Stopping.


@pytest.mark.parametrize("doubtful", [False, True])
def test_quitting_takes_one_yes(doubtful):
    table = begun()
    tell(table, Quit(doubtful=doubtful))
    table("ja")
    assert table.public.has_quit


@pytest.mark.parametrize(
    "wish",
    [Resume(topic=Resume.Topic.MORE), NewGame(topic=NewGame.Topic.MORE), NewGame(game=AGURK)],
)
def test_any_wish_to_play_ends_a_pause(wish):
    table = begun()
    table("pause")
    before = table.state
    assert "?" not in tell(table, wish).say
    assert (table.state, table.public.paused) == (before, False)


# The last round.


@pytest.mark.parametrize(
    ("game", "rules"), [(AGURK, {}), (FISH, {"rounds": 3}), (EIGHTS, {"wins": 3})]
)
def test_the_leaders_win_after_the_last_round(game, rules):
    table = Talker(game, FOUR[:3], rules=rules)
    end_round(table)
    assert table("siste runde").say.startswith("Vi gir oss etter denne runden.")
    reply = end_round(table)
    best = (min if game == AGURK else max)(reply.scores.values())
    assert table.dialogue.round == 2
    assert reply.winners == [name for name, score in reply.scores.items() if score == best]


@pytest.mark.parametrize("game", [FISH, EIGHTS])
def test_a_game_of_one_round_says_so(game):
    table = Talker(game, FOUR)
    version = table.public.version
    assert "bare én runde" in table("siste runde").say
    assert table.public.version == version


def test_undo_takes_back_the_last_round_and_no_card():
    table = begun()
    before = table.state
    table("siste runde", "angre")
    assert (table.state, table.game.board.last_round) == (before, None)
    table("gjør om")
    assert end_round(table).over


def test_from_a_seat_the_last_round_and_its_undoing_take_another_adult():
    table = begun()
    assert "Ola vil at vi gir oss etter denne runden." in table("siste runde", player="Ola").say
    assert table.game.board.last_round is None
    table("ja", player="Kari")
    assert "Ola vil angre avtalen om siste runde." in table("angre", player="Ola").say
    assert table.game.board.last_round == 1


# A short game.


def test_before_any_move_a_time_deals_again_by_rules_that_fit():
    reply = Talker(AGURK, FOUR)("vi har ti minutter")
    assert reply.rules["rounds"] == 3
    assert "Denne gangen spiller vi tre runder. Det tar omtrent åtte minutter." in reply.say


def test_a_game_that_fits_is_left_alone():
    table = Talker(EIGHTS, FOUR)
    before = table.state
    assert table("vi har ti minutter").say.startswith("Det rekker vi.")
    assert table.state == before


def test_a_begun_game_is_kept_and_ends_in_time():
    table = begun()
    before = table.state
    assert "etter denne og tre runder til" in table("vi har fem minutter").say
    assert (table.state, table.game.board.last_round) == (before, 4)


def test_more_time_puts_the_end_off():
    table = begun()
    table("siste runde")
    tell(table, LastRound(minutes=5))
    assert table.game.board.last_round == 4


def test_the_time_waits_for_the_game_that_is_chosen():
    table = Talker(None, FOUR)
    table("vi har fem minutter")
    assert table("spill agurk").rules["hand"] == 5
    assert table("spill hopp i havet").rules["book"] == 2


def test_a_rule_that_is_said_goes_before_a_shortcut():
    wish = NewGame(game=AGURK, short=True, minutes=5, rules=(("hand", 7),))
    rules = tell(Talker(None, FOUR), wish).rules
    assert (rules["hand"], rules["rounds"]) == (7, 1)


@pytest.mark.parametrize("restarts", [False, True])
def test_the_shortcuts_are_for_one_game(restarts):
    table = Talker(AGURK, FOUR, archive=DiskArchive())
    tell(table, SetUp(rules=(("limit", 21),)))
    table("vi har ti minutter")
    end_round(table)
    if restarts:
        table.dialogue.close()
        table = Talker(archive=DiskArchive(), resume=True)
    rules = table("nytt spill", "ja").rules
    assert (rules["limit"], rules["rounds"]) == (21, None)
    assert table.session.settings.rules[AGURK] == {"limit": 21}


def test_the_time_also_holds_for_a_game_that_is_resumed():
    begun(archive=DiskArchive()).dialogue.close()
    table = Talker(archive=DiskArchive())
    table("vi har fem minutter", "fortsett")
    assert table.game.board.last_round == 4


def test_with_real_cards_a_begun_game_ends_in_time():
    table = Talker(AGURK, FOUR, real_cards=True)
    table("Kari tok siste med konge", "vi har fem minutter")
    reply = table("Ola tok siste med dame")
    assert reply.winners == ["Åse", "Nora"]


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_length_of_another_game_is_not_made_up(has_begun):
    table = Talker("poeng", FOUR, rules={"rounds": 10})
    if has_begun:
        table("Kari har ti poeng")
    reply = table("vi tar et kort spill")
    assert reply.say.startswith("Jeg vet ikke hvor lang tid")
    assert (reply.rules["rounds"], table.game.board.last_round) == (10, None)


# The short mode.


def test_the_short_mode_is_remembered_until_they_ask_for_more():
    Talker(archive=DiskArchive())("ikke snakk så mye")
    table = Talker(
        AGURK, FOUR, hands=HANDS, archive=DiskArchive(), mode=Mode(display=Display.SHARED)
    )
    reply = table("legg femmeren")
    assert reply.say == "Kari legger spar fem."
    assert "eksempel" not in said(reply)
    assert "din tur" in table("fortell mer", "legg sekseren").say


@pytest.mark.parametrize(
    ("second", "display"), [("Åse", Display.NONE), ("Åse:child", Display.SHARED)]
)
def test_whoever_cannot_read_it_off_a_screen_still_hears_whose_turn_it_is(second, display):
    table = Talker(AGURK, ["Kari", second], hands=HANDS[:2], mode=Mode(display=display))
    assert "Åse, din tur." in table("ikke snakk så mye", "legg femmeren").say


@pytest.mark.parametrize("game", [FISH, AGURK, EIGHTS])
def test_the_short_mode_plays_the_same_game_in_fewer_words(game):
    tables = [Talker(game, ["Kari", "Petter:easy"], mode=Mode(for_program=True)) for _ in "ab"]
    tables[1]("ikke snakk så mye")
    full, short = (table.finish() for table in tables)
    assert (short.scores, short.winners) == (full.scores, full.winners)
    assert all(said(reply) for reply in tables[1].replies)
    words = [" ".join(map(said, table.replies[2:])) for table in tables]
    assert "din tur" not in words[1].lower()
    assert len(words[1]) < len(words[0])


# Whatever is said.

NAMES = st.sampled_from([None, SPEAKER, "Kari", "Åse", "Petter", "Emil"])
COMMANDS = st.one_of(
    st.builds(lambda name: Leave(player=name), NAMES),
    st.builds(lambda name: ComeBack(player=name), NAMES),
    st.builds(lambda minutes: SetUp(short=True, minutes=minutes), st.none() | st.integers(0, 999)),
    st.sampled_from([LastRound(), NewGame(), Yes(), Undo(), Redo(), Brief(), Pause(), Resume()]),
    st.just(Unsure(topic=Unsure.Topic.CHOOSE_FOR_ME)),
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from([FISH, AGURK, EIGHTS]), st.booleans(), st.lists(COMMANDS, min_size=25))
def test_somebody_stays_no_rule_is_remembered_and_the_save_replays(game, real_cards, commands):
    players = ["Kari", "Åse", "Petter" if real_cards else "Petter:easy"]
    table = Talker(game, players, real_cards=real_cards)
    for command in commands:
        tell(table, command)
        assert any(player.is_present for player in table.session.players)
        assert not any(table.session.settings.rules.values())
    if saved := table.dialogue.saved:
        loaded = save_format.loads(save_format.Writer().dumps(saved).encode())
        assert (loaded.table.board, loaded.set_aside) == (saved.table.board, saved.set_aside)
        assert len(loaded.table.undone) == len(saved.table.undone)
