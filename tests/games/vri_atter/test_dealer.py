"""Vri åtter as it is talked to."""

import json
import re
from random import Random

import pytest

from kortspill import Conversation
from kortspill.dialogue.mode import Display, Mode
from kortspill.storage.save_format import Writer
from tests.tables import EIGHTS, Talker, said

HANDS = ["♥5 ♠5 ♦8 ♣2 ♥K", "♦3 ♥4 ♣J ♠9 ♣Q"]
SHORT = ["♦2 ♦3 ♠8", "♦9 ♦J ♦Q"]


def table_of(hands=HANDS, players=("Kari", "Åse"), sea="♦5", **options):
    return Talker(EIGHTS, players, hands=hands, sea=sea, **options)


def play(rank, suit, **more):
    return {"type": "play", "player": "Kari", "rank": rank, "suit": suit, **more}


def test_the_card_after_the_hands_starts_the_pile():
    opening = table_of().last
    assert (opening.pile, opening.stock, opening.sea) == ({"card": "♦5", "suit": "♦"}, 41, None)
    assert "Det første kortet er ruter fem." in opening.say
    assert (
        "spar fem, hjerter fem, hjerter konge, ruter åtte og kløver to" in opening.private["Kari"]
    )


@pytest.mark.parametrize("text", ["spar fem", "jeg legger spar", "femmeren i spar"])
def test_a_card_is_named_by_whatever_tells_it_from_the_other_legal_ones(text):
    reply = table_of()(text)
    assert (reply.events, reply.pile) == ([play("5", "♠")], {"card": "♠5", "suit": "♠"})


def test_it_asks_in_private_only_when_several_fit():
    table = table_of()
    assert table("hjerter").events == [play("5", "♥")]  # The king does not fit.
    reply = table("angre", "femmeren")
    assert (reply.say, reply.events) == ("", [])
    assert reply.private == {"Kari": "Vil du legge spar fem eller hjerter fem?"}
    assert table("hjerter").events == [play("5", "♥")]


@pytest.mark.parametrize(
    "lines",
    [
        ["ruter åtte, vri til spar"],
        ["vri til spar"],
        ["Legg åtteren. Spar."],
        ["ruter åtte", "spar"],
        ["åtteren", "hint", "til spar"],
        ["ruter", "jeg velger spar"],
    ],
)
def test_an_eight_is_played_once_its_suit_is_known(lines):
    table = table_of()
    assert [table(line).events for line in lines[:-1]] == [[]] * len(lines[:-1])
    reply = table(lines[-1])
    assert (reply.events, reply.pile) == (
        [play("8", "♦", turn_to="♠")],
        {"card": "♦8", "suit": "♠"},
    )


def test_the_suits_are_among_the_moves_while_it_asks_and_another_card_still_goes():
    table = table_of()
    assert table("ruter åtte").private == {"Kari": "Hva vrir du til?"}
    moves = table.dialogue.look().for_seat("Kari").private["Kari"].moves
    assert [move.label for move in moves[:4]] == ["Spar", "Hjerter", "Ruter", "Kløver"]
    assert table("hjerter fem").events == [play("5", "♥")]


@pytest.mark.parametrize("answers", [["ja"], ["hjerter"], ["nei", "hjerter"]])
def test_a_suit_that_was_asked_back_about_is_never_taken_for_a_card(answers):
    table = table_of()
    table("ruter åtte")
    assert table.hear("hjerter", sure=False).say == "Sa du «hjerter»?"
    assert table(*answers).events == [play("8", "♦", turn_to="♥")]


def test_a_late_correction_of_the_suit_keeps_the_eight():
    table = table_of()
    table.hear("ruter åtte vri til spar")
    assert table.hear("nei hjerter", corrects=True).pile == {"card": "♦8", "suit": "♥"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("kløver to", "Kløver to passer ikke. Du trenger ruter eller en femmer."),
        ("spar ess", "Du har ikke spar ess."),
        ("legg esset", "Du har ingen ess."),
        ("legg spar fem og vri til ruter", "Du kan bare vri med en åtter."),
        ("pass", "Du må trekke tre kort før du kan melde pass."),
    ],
)
def test_only_the_player_hears_why_a_move_is_refused(text, reason):
    table = table_of()
    before, reply = table.state, table(text)
    assert (reply.private, table.state) == ({"Kari": reason}, before)
    assert re.fullmatch(r"Kari, prøv (igjen|en gang til)\.", reply.say)


def test_a_drawn_card_is_secret_and_can_be_played():
    table = table_of(["♥2 ♥3 ♥4", "♠2 ♠3 ♠4"], sea="♦5 ♣K ♦K")
    missed, hit = table("jeg kan ikke legge"), table("trekk")
    assert (missed.say, hit.say) == ("Kari trekker et kort.", "Kari trekker ett til.")
    assert hit.events == [{"type": "draw", "player": "Kari"}]
    assert hit.private == {"Kari": "Du trakk ruter konge. Den kan du legge."}
    assert table("legg den").events == [play("K", "♦")]


def test_whether_a_card_fits_shows_in_nothing_that_is_public():
    lines = [
        "hint",
        "hva kan jeg legge",
        "spar dame",
        "har jeg noen ruter",
        "trekk",
        "trekk",
        "hei",
    ]
    heard = []
    for hand, sea in (("♥2 ♥3 ♠Q", "♦5 ♣K ♣Q"), ("♦2 ♠8 ♥4", "♦5 ♦K ♣8")):
        table = table_of([hand, "♠2 ♠3 ♠4"], sea=sea)
        shares = [table.dialogue.read(line, player="Kari").for_seat("Åse") for line in lines]
        heard.append([table.last.say, *shares])
    assert heard[0] == heard[1]


def test_a_computers_turn_is_one_sentence_and_the_top_is_named_after_a_pass():
    table = table_of(["♦2 ♥3 ♥4", "♠7 ♠3 ♠4"], ["Kari", "Petter:easy"], sea="♦5 ♣K ♣Q ♣J")
    reply = table("ruter to")
    assert "Petter trekker tre kort og melder pass. Øverst ligger ruter to." in reply.say
    assert reply.events[-1] == {"type": "pass", "player": "Petter"}


@pytest.mark.parametrize(
    "lines",
    [
        ["olsen", "ruter tre"],
        ["ruter tre, Olsen!"],
        ["Ett kort igjen! Jeg hiver ruter tre."],
        ["Jeg legger ruter tre. Olsen!"],
        ["jeg slenger på treeren og har ett kort igjen"],
    ],
)
def test_a_call_counts_before_or_with_the_card(lines):
    table = table_of(SHORT, ["Kari", "Olsen"], rules={"call": "on"})
    assert table("ruter to", "ruter ni", *lines).cards == {"Kari": 1, "Olsen": 2}
    reply = table("ruter knekt")
    assert reply.cards == {"Kari": 1, "Olsen": 4}
    assert "Olsen glemte å si «Olsen», og trekker tre kort." in reply.say


def test_a_call_with_a_refused_card_is_not_made():
    table = table_of(SHORT, rules={"call": "on"})
    table("ruter to", "ruter ni")
    assert table("hjerter tre olsen").events == []


def test_scores_count_the_games_won_also_after_a_save():
    table = table_of(SHORT)
    end = table("ruter to", "ruter ni", "ruter tre", "ruter knekt", "åtteren")
    assert end.events[0] == play("8", "♠", turn_to=None)
    assert (end.scores, table("ja").scores) == ({"Kari": 1, "Åse": 0},) * 2
    again = Conversation.loads(Writer().dumps(table.dialogue.saved))
    assert again.view().scores == {"Kari": 1, "Åse": 0}


@pytest.mark.parametrize("name", ["Olsen", "Spar", "Ruter", "Pass", "Kari Olsen"])
def test_a_name_that_is_a_word_of_this_game_is_still_a_name(name):
    assert table_of(players=["Per", name])("jeg hiver spar 5").events[0]["suit"] == "♠"
    assert name in Talker()(f"vi er Per og {name}", "spill agurk").cards


@pytest.mark.parametrize("seed", range(3))
def test_every_listed_move_is_accepted_and_every_save_opens_alike(seed):
    rng, names = Random(seed), ["Kari", "Åse"]
    rules = {"hand": 14, "call": "on"}
    table = Conversation(EIGHTS, [*names, "Petter:hard"], rules=rules, seed=seed)
    while not (view := table.view(table.view().turn or "Kari")).over:
        plays = [move for move in view.moves if move != "Trekk"]
        roll = rng.random()
        move = "angre" if roll < 0.1 else rng.choice(plays if plays and roll < 0.9 else view.moves)
        assert table.hear(move, player=view.turn).events or move == "angre"
        if roll < 0.1:
            again = Conversation.loads(table.dumps())
            assert (
                again._room.dialogue.saved.table._states == table._room.dialogue.saved.table._states
            )


def test_undoing_a_draw_is_no_free_new_draw():
    table = Conversation(EIGHTS, ["Kari", "Åse"], seed=1)
    turn, drawn = table.view().turn, set()
    for _ in range(6):
        drawn.add(table.hear("trekk").private[turn][:25])
        assert "stokket" in table.hear("angre").say
        table = Conversation.loads(table.dumps())
    assert len(drawn) == 1


def test_a_card_that_was_seen_and_put_back_is_not_the_next_players():
    def next_players_card(seed, *, peeks):
        table = Conversation(EIGHTS, ["Kari", "Åse"], seed=seed)
        first = table.view().turn
        cards = [move for move in table.view(first).moves if move.startswith("Legg")]
        if peeks:
            table.hear("trekk. angre")
        table.hear(cards[0] if cards else "")
        return table.hear("trekk").hands

    assert any(
        next_players_card(n, peeks=True) != next_players_card(n, peeks=False) for n in range(5)
    )


@pytest.mark.parametrize("change", [{"wins": [1]}, {"wins": [-1, 0]}, {"stirs": {"x": 1}}])
def test_a_save_with_bad_wins_or_shuffles_is_refused(change):
    save = json.loads(Conversation(EIGHTS, ["Kari", "Åse"], seed=1).dumps())
    with pytest.raises(ValueError, match="not a whole save"):
        Conversation.loads(json.dumps(save | change))


@pytest.mark.parametrize("answer", ["ja", "vet ikke", "den andre", None])
def test_a_child_gets_through_on_one_answer_in_short_sentences(answer):
    options = {"rules": {"call": "on"}, "mode": Mode(display=Display.SHARED), "seed": 4}
    table = Talker(EIGHTS, ["Ola:child", "Petter:easy"], **options)
    for _ in range(400):
        if table.last.over:
            break
        reply = table(answer) if answer else table.keep(table.dialogue.press_enter())
        assert max(len(part.split()) for part in re.split(r"[.!?]", said(reply))) <= 12
        assert "penalty" not in [event["type"] for event in reply.events]
    assert table.last.over


def test_a_child_is_shown_the_very_cards_to_choose_between():
    table = table_of(["♥5 ♠5 ♣2", "♦3 ♥4 ♣J"], ["Ola:child", "Petter:easy"])
    table("vet ikke")
    choices = table.dialogue.look().for_seat("Ola").private["Ola"].choices
    assert [[*map(str, cards)] for cards in choices] == [["♠5"], ["♥5"]]


def test_the_review_names_a_needless_draw():
    table = table_of(SHORT, ["Kari", "Petter:easy"], sea="♦5 ♦K")
    table("trekk")
    while not table.last.over:
        table("velg for meg")
    assert "Du trakk et kort da du kunne ha lagt." in table("hva kunne jeg gjort bedre").say


def test_the_rules_help_follows_the_house_rules():
    table = table_of(rules={"draws": 1, "call": "on"})
    assert table("når kan jeg melde pass?").say.startswith("Du må trekke ett kort før")
    assert table("må man si olsen?").say.startswith("Ja. Man må si «Olsen»")


STUCK = ["♣2 ♣3 ♠4", "♦9 ♦J ♦Q"]


@pytest.mark.parametrize(
    "text",
    ["jeg har ingen", "har ikke", "jeg har ikke ruter", "det har jeg ikke", "æ har ingenting"],
)
def test_having_none_draws_if_it_is_true(text):
    stuck = table_of(STUCK)
    assert stuck(text).events == [{"type": "draw", "player": "Kari"}]
    reply = table_of()(text)
    assert reply.events == []
    assert reply.private["Kari"].startswith("Du kan legge")


@pytest.mark.parametrize("text", ["jeg har ikke lyst", "har jeg ikke ruter", "Åse har ingen"])
def test_other_denials_do_not_draw(text):
    assert table_of(STUCK)(text).events == []


def test_a_child_who_overlooks_a_card_hears_of_it_once():
    reply = table_of(players=("Kari:child", "Petter:easy"))("jeg har ingen")
    assert reply.private == {"Kari": "Kari, vil du legge spar fem eller hjerter fem?"}


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["pass"], "Etter tre kort kan du melde pass."),
        (["kløver to"], "samme farge eller verdi"),
        (["ruter åtte"], "velger fargen den neste må følge"),
        (["tips"], "Behold åtterne"),
        (["tips", "spar fem"], "Kari kunne legge spar fem."),
    ],
)
def test_why_is_about_what_just_happened(lines, rule):
    assert rule in table_of()(*lines, "hvorfor?").say


def test_a_hint_is_about_the_suit_once_that_is_asked_for():
    reply = table_of()("ruter åtte", "hva skal jeg vri til?")
    assert reply.private["Kari"].startswith("Vri til hjerter.")


def test_it_recalls_what_each_player_did_last():
    table = table_of()
    assert table("hva la Åse?").say == "Åse har ikke lagt noe ennå."
    table("ruter åtte, vri til spar", "trekk", "trekk", "trekk", "pass")
    assert table("hva la Kari?").say == "Kari la ruter åtte og vridde til spar."
    assert table("hva gjorde Åse?").say == "Åse meldte pass."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("kan jeg gå ut med en åtter?", "Ja. Man kan gå ut med en åtter."),
        ("kan jeg legge åtter på åtter?", "Ja. En åtter passer alltid."),
        ("kan jeg legge to femmere samtidig?", "Nei. Du legger ett kort om gangen."),
        ("hvor mange kort skal vi ha?", "Alle får fem kort."),
    ],
)
def test_a_question_of_the_rules_may_be_about_oneself(question, answer):
    assert answer in table_of()(question).say


def test_drawing_without_a_limit_is_not_told_as_a_number():
    table = table_of()
    lines = ["vi trekker til vi kan legge", "pass", "hva er reglene?", "når kan man melde pass?"]
    replies = [said(table(line)) for line in lines]
    assert "Man trekker til man kan legge." in replies[0]
    assert all(replies)
    assert not any("femti" in reply for reply in replies)


def test_whoever_must_pass_is_not_told_to_play():
    table = table_of(STUCK, sea="♦5 ♠2 ♠3 ♣4")
    assert table(*["trekk"] * 4).private["Kari"].endswith("Nå har du trukket tre. Si «pass».")


@pytest.mark.parametrize(
    ("heard", "question"),
    [
        ("legg den nei hjerter to", "Vil du legge hjerter to?"),
        ("ruter åtte vri til spar", "Vil du legge ruter åtte og vri til spar?"),
    ],
)
def test_it_asks_back_about_the_card_and_not_the_words(heard, question):
    table = Talker("vri-atter", ["Kari", "Petter:easy"], seed=3)
    assert table.hear(heard, sure=False).say == question
