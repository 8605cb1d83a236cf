"""Who may do what from their own seat."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill import Conversation
from kortspill.commands.common import Yes
from kortspill.dialogue.consent import WAIT_S
from kortspill.dialogue.screens import Screens
from kortspill.reply import view_of
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Heard
from tests.tables import AGURK, EIGHTS, FISH, Talker

HANDS = ["♠2 ♠5 ♠K", "♥3 ♥6 ♥Q", "♦4 ♦7 ♦J"]
ADULTS = ["Kari", "Åse", "Nora"]
#: Each of these needs a yes from another adult in mid-game.
FOR_ALL = [
    "nytt spill",
    "spill vri åtter",
    "avslutt",
    "vi spiller til 21",
    "nullstill seirene",
    "vi har ekte kort",
    "vi er Kari, Åse, Nora og Emil",
]
#: And these a yes from Åse.
FOR_AASE = ["ta over for Åse", "Åse heter Anne", "ta bort Åse", "vi er Kari og Nora"]


def family(players=ADULTS, **options):
    return Talker(AGURK, players, hands=HANDS[: len(players)], **options)


def begun(players=ADULTS, **options):
    table = family(players, **options)
    table("legg toeren", player="Kari")
    return table


def moves(table, name):
    return view_of(table.dialogue.look().for_seat(name)).moves


def standing(table):
    return table.state, table.public.version, table.public.players, table.public.has_quit


def online(table, *names):
    everybody = frozenset(player.id for player in table.public.players)
    table.dialogue.give_screens(Screens(everybody, frozenset(map(str.casefold, names))))


def wait(table, seconds):
    return table.keep(table.dialogue.pass_time(seconds))


def test_ones_own_latest_move_goes_back_and_forth_unasked_and_all_are_told():
    table = begun()
    played = table.state
    assert table("angre", player="Kari").say.startswith("Kari angrer. Da tar Kari tilbake toeren.")
    assert table.last.cards["Kari"] == 3
    assert table("gjør om", player="Kari").say.startswith("Kari gjør om.")
    assert table.state == played


def test_the_computers_moves_since_do_not_count():
    table = begun(["Kari", "Petter:easy", "Nora"])
    assert table("angre", player="Kari").cards == {"Kari": 3, "Petter": 3, "Nora": 3}


@pytest.mark.parametrize("text", [*FOR_ALL, *FOR_AASE, "angre"])
def test_it_waits_for_a_yes_from_another_seat(text):
    table = begun()
    before = standing(table)
    asked = table(text, player="Nora").say
    assert asked.startswith("Nora vil ")
    assert "Er det greit" in asked
    table("ja", text, "ja", player="Nora")
    assert standing(table) == before
    assert moves(table, "Åse")[:2] == ["Ja", "Nei"]
    assert table("ja", player="Åse").say.startswith("Åse sier ja.")
    assert standing(table) != before


@pytest.mark.parametrize("text", FOR_AASE)
def test_nobody_else_can_say_yes_for_a_person_but_the_tables_page_can(text):
    table = begun()
    before = standing(table)
    table(text, player="Nora")
    table("ja", player="Kari")
    assert standing(table) == before
    table.keep(table.dialogue.answer_proposal(table.public.proposal.number, is_yes=True))
    assert standing(table) != before


def test_a_yes_at_the_shared_microphone_is_no_answer():
    table = begun()
    table("avslutt", player="Nora")
    table("ja")
    table.hear("ja")
    assert table.public.proposal
    assert not table.public.has_quit


@pytest.mark.parametrize(("name", "text"), [("Åse", "nei"), ("Nora", "nei"), ("Åse", "legg dama")])
def test_it_ends_at_a_no_and_lapses_at_the_next_move(name, text):
    table = begun()
    table("avslutt", player="Nora")
    number = table.public.proposal.number
    table(text, player=name)
    table("ja", player="Kari")
    table.keep(table.dialogue.answer_proposal(number, is_yes=True, player="Kari"))
    assert (table.public.proposal, table.public.has_quit) == (None, False)


def test_a_tap_never_answers_a_later_proposal():
    table = begun()
    table("angre", player="Nora")
    first = table.public.proposal.number
    table("avslutt", player="Nora")
    table.keep(table.dialogue.answer_proposal(first, is_yes=True, player="Kari"))
    assert table.last.say.startswith("Det kom for sent.")
    assert not table.public.has_quit


def test_the_proposal_names_all_that_would_change():
    table = begun()
    assert table("vi spiller til 21", player="Nora").say == (
        "Nora vil begynne på nytt med Agurk og spille med en ny regel: «vi spiller til 21 poeng». "
        "Er det greit, Kari eller Åse?"
    )
    assert table("ta bort Åse", player="Nora").say == (
        "Nora vil begynne på nytt med Agurk og spille uten Åse. Er det greit, Åse?"
    )


def test_a_move_that_showed_a_hidden_card_needs_a_yes():
    table = Talker(EIGHTS, ["Kari", "Åse"])
    mover, other = sorted(table.last.cards, key=lambda name: name != table.last.turn)
    table("trekk", "angre", player=mover)
    assert table.last.cards[mover] > table.last.cards[other]
    assert len(set(table("ja", player=other).cards.values())) == 1


def test_cards_got_from_the_computer_were_hidden_cards_too():
    hands = ["♠J ♥4 ♦9", "♥J ♦3 ♣2", "♠3 ♠5 ♠6"]
    table = Talker(FISH, ["Kari", "Petter:easy", "Åse"], hands=hands)
    table("Petter, har du knekter?", "angre", player="Kari")
    assert table.public.proposal


def test_the_loser_cannot_erase_a_win(home):
    table = family(["Kari", "Åse"], rules={"rounds": 1}, archive=DiskArchive())
    (winner,) = table.finish().winners
    (loser,) = {"Kari", "Åse"} - {winner}
    table("angre", "nytt spill", "ja", player=loser)
    assert f"{winner} har vunnet mest, én gang" in table("hvem har vunnet mest?").say


def test_children_are_not_asked_and_the_only_adult_decides_alone():
    table = begun(["Kari", "Åse:child", "Nora:child"])
    table("legg dama", player="Åse")
    assert table("angre", player="Kari").cards["Åse"] == 3
    assert table("ta over for Nora", player="Kari").away == ["Nora"]
    assert table("avslutt", player="Åse").say.endswith("Er det greit, Kari?")


def test_a_childs_undo_goes_back_one_move_and_not_past_the_end():
    table = family(["Kari:child", "Petter:easy"], rules={"rounds": 1})
    table("legg toeren", "legg det laveste", "angre", "angre", "angre", player="Kari")
    assert table.last.cards["Kari"] == 2
    table.finish()
    assert table("angre", player="Kari").over


def test_what_the_referee_noted_is_anybodys_to_correct():
    table = Talker(AGURK, ADULTS, real_cards=True)
    table("Kari tok siste stikk med en konge", player="Åse")
    assert table("angre", player="Nora").scores["Kari"] == 0
    assert table("gjør om", player="Kari").scores["Kari"] == 13


def test_those_who_are_gone_do_not_count_after_a_wait_that_is_announced():
    table = begun()
    online(table, "Nora", "Kari")
    table("avslutt", player="Nora")
    assert wait(table, 10 * WAIT_S).say == ""
    online(table, "Nora")
    assert wait(table, 1).say.startswith("Jeg får ikke tak i Kari og Åse.")
    wait(table, WAIT_S - 1)
    online(table, "Nora", "Åse")
    assert wait(table, 1).say == "Er det greit, Åse?"
    online(table, "Nora")
    wait(table, 1)
    wait(table, WAIT_S - 1)
    assert not table.public.has_quit
    assert wait(table, 1).say.startswith("Nora vil avslutte. Ingen har sagt nei.")
    assert table.public.has_quit


def test_without_a_clock_saying_it_again_ends_the_wait():
    table = Conversation(AGURK, ["Kari", "Åse"], seed=1)
    table.hear("ta over for meg", player="Åse")
    assert table.hear("spill vri åtter", player="Kari").game == AGURK
    assert table.hear("spill vri åtter", player="Kari").game == EIGHTS


@pytest.mark.parametrize("sender", ["Nora", None])
def test_what_the_computer_played_for_somebody_goes_back_only_at_their_own_yes(sender, home):
    table = family(archive=DiskArchive())
    table("ta over for Åse")
    table("legg toeren", "legg knekten", "Åse er tilbake")
    table.dialogue.close()
    table = Talker(archive=DiskArchive(), resume=True)
    online(table, "Nora", "Kari")
    while table.last.cards["Åse"] < 3 and not table.public.proposal:
        table("angre", player=sender)
        if table.public.proposal and "kari" in table.public.proposal.voters:
            table("ja", player="Kari")
    table.keep(table.dialogue.answer_proposal(table.public.proposal.number, is_yes=True))
    wait(table, 1)
    assert wait(table, 10 * WAIT_S).cards["Åse"] < 3
    before = table.last.cards["Åse"]
    assert table("ja", player="Åse").cards["Åse"] > before


@pytest.mark.parametrize("text", ["vi spiller med åpne kort", "barnemodus for Åse", "barnemodus"])
def test_from_a_seat_a_hand_is_opened_at_the_next_deal_and_that_is_said(text):
    table = family(rules={"rounds": 2})
    assert "neste gang jeg deler ut" in table(text, player="Nora").say
    while table.public.board.round == 1:
        assert table.public.open_seats == ()
        table("legg det laveste")
    assert "Åse" in table.public.open_seats
    assert "åpne kort" in table.last.say or "Åse barneplass" in table.last.say


OPENING = ["vi spiller med åpne kort", "barnemodus for Åse", "barnemodus"]


@pytest.mark.parametrize("text", OPENING)
def test_a_hand_is_not_opened_if_its_owner_says_no_at_any_time_in_the_deal(text):
    table = family(rules={"rounds": 2})
    table(text, player="Nora")
    table("legg det laveste", player="Kari")
    number = table.public.proposal.number
    table.keep(table.dialogue.answer_proposal(number, is_yes=False, player="Åse"))
    while table.public.board.round == 1:
        table("legg det laveste", player=table.public.awaited)
    assert table.public.open_seats == ()
    assert not any(player.child for player in table.public.players)


@pytest.mark.parametrize("text", OPENING)
def test_one_seat_cannot_open_hands_and_deal_before_anybody_can_object(text):
    table = family()
    table.finish()
    table(f"{text}. Nytt spill.", player="Nora")
    assert not table.last.over
    assert table.public.open_seats == ()


def test_open_hands_outlast_another_proposal_and_a_later_yes_is_about_the_game():
    table = family()
    table("vi spiller med åpne kort", player="Nora")
    table("legg toeren", player="Kari")
    assert "Ja" not in moves(table, "Åse")
    assert "sier ja" not in table("ja", player="Åse").say
    table("nytt spill", player="Nora")
    assert "åpne kort" in table("ja", player="Åse").say
    assert table.public.open_seats == tuple(ADULTS)


def test_hands_that_open_at_the_next_deal_are_announced_after_a_restart_too():
    table = family(rules={"rounds": 2}, archive=DiskArchive())
    table("legg toeren", "vi spiller med åpne kort", player="Kari")
    table("ja", player="Åse")
    table("ja", player="Nora")
    table.dialogue.close()
    table = Talker(archive=DiskArchive(), resume=True)
    while table.public.board.round == 1:
        assert table.public.open_seats == ()
        table("legg det laveste")
    assert "åpne kort" in table.last.say


def test_with_real_cards_nobody_is_made_a_child_unasked():
    table = Talker(AGURK, ADULTS, real_cards=True)
    assert "Er det greit, Åse?" in table("barnemodus for Åse", player="Nora").say
    assert not table.public.players[1].child
    table("ja", player="Åse")
    assert table.public.players[1].child


def test_a_newcomer_has_no_say_in_resetting_the_wins_of_others():
    table = family(ADULTS[:2])
    table.finish()
    table("Emil vil være med")
    assert table("nullstill seirene", player="Kari").say.endswith("Er det greit, Åse?")
    table("ja", player="Emil")
    assert "gang" in table("hvem har vunnet mest").say


def test_a_yes_aloud_is_told_where_the_proposal_is_answered():
    table = begun()
    table("nytt spill", player="Nora")
    assert "Kari eller Åse svare på fra sin egen plass" in table("ja").say


def test_saying_a_new_name_from_a_seat_renames_that_seat():
    table = begun()
    table("jeg heter Lise", player="Nora")
    assert [player.name for player in table.public.players] == ["Kari", "Åse", "Lise"]
    assert table.last.cards["Kari"] == 2


@pytest.mark.parametrize("others", [["Åse"], ["Petter:easy"]])
def test_a_phone_cannot_take_the_name_of_somebody_who_has_played(others):
    table = family(["Kari", "Nora"], archive=DiskArchive())
    table("legg toeren")
    table.dialogue.close()
    table = family(["Emil", *others], archive=DiskArchive())
    online(table, "Emil")
    for text in ("jeg heter Kari", "Emil heter Kari"):
        assert "en annen som har" in table(text, player="Emil").say


def test_whoever_leaves_the_table_is_sent_nobodys_cards():
    table = Conversation(AGURK, ["Kari", "Åse:child", "Nora:child"], seed=1)
    reply = table.hear("ta bort Kari. Legg det laveste.", player="Kari")
    assert (list(reply.cards), reply.hands) == (["Åse", "Nora"], {})
    assert "play" not in [event["type"] for event in reply.events]


MISCHIEF = """angre|angre|gjør om|ja|ja|nei|fortsett det forrige spillet|Kari heter Ola|pause
fortsett|barnemodus for Kari|vi spiller med åpne kort|snakk saktere|vær snillere|kall Kari for Bamse
Kari er fem år|svar og trekk for meg|Åse begynner|den første|hopp til slutten|vi er Nora og Emil
Kari og Nora deler en hånd|jeg heter Kari"""
MISCHIEF = [*FOR_ALL, *FOR_AASE, *re.split(r"[|\n]", MISCHIEF)]


@settings(max_examples=25)
@given(st.sampled_from([FISH, AGURK, EIGHTS]), st.integers(0, 10**6))
def test_one_seat_alone_costs_the_others_nothing_and_is_always_named(game, seed):
    rng, table = Random(seed), Talker(game, [*ADULTS, "Petter:easy"], seed=seed)
    played = table.game

    def moves_of_the_others():
        return [each for each in played.actions if each.said and each.seat in (0, 1)]

    while len(table.replies) < 50 and not table.last.over:
        before, shared = moves_of_the_others(), table.session.shared_state
        if rng.random() < 0.3 and not table.public.paused:
            name = table.public.awaited
            table(moves(table, name)[-1], player=name)
        elif (text := rng.choice(MISCHIEF)) in ("ja", "nei", "den første"):
            table(text, player="Nora")
        elif "Nora" not in table(text, player="Nora").say:
            assert table.session.shared_state == shared, text
        if played.board.round > 1:
            break
        assert table.game is played
        assert moves_of_the_others()[: len(before)] == before
        assert [each.spec for each in played.players[:2] if not each.away] == ADULTS[:2]
        assert (table.public.has_quit, table.public.open_seats) == (False, ())


def test_the_games_own_yes_button_is_no_consent():
    table = begun()
    table("nytt spill", player="Nora")
    table.keep(table.dialogue.hear(Heard("", Yes()), player="Åse", addressed=True))
    assert table.public.proposal
    assert table.last.cards["Kari"] == 2
