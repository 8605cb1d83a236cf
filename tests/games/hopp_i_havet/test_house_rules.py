"""`end`, `lucky` and `next`: the doubtful cases, and what the table says of them."""

from dataclasses import replace

import pytest

from kortspill.engine.cards import Rank
from kortspill.engine.contract import State
from kortspill.engine.moves import IllegalMove
from kortspill.games.hopp_i_havet.moves import Ask, BookLaid, Drew, Refilled, Refusal
from tests.decks import cards
from tests.games.positions import FISH, ask, dealt
from tests.games.referees import column, referee, types
from tests.tables import Talker, said

THREE = ["Kari", "Petter", "Åse"]
SEVENS_APART = ("♠7 ♥7 ♠9", "♦7 ♣7 ♥9", "♦9 ♣9 ♠2")


def with_sea(table, sea):
    """Late in the game, with just these cards left to draw."""
    state = table._states[-1]
    table._states[-1] = State(replace(state.board, sea=len(cards(sea))), state.hands, cards(sea))
    return table


def refusal(table, target, rank):
    with pytest.raises(IllegalMove) as error:
        table.play(Ask(target, rank))
    return error.value.reason


def test_when_one_move_empties_two_hands_the_asker_draws_first():
    table = dealt(FISH, "♠7 ♥7 ♦7", "♣7 ♠9 ♥9", "♦9 ♣9 ♠2", end="all")
    table._states[-1] = replace(
        table._states[-1],
        board=replace(table.board, held=(3, 1, 3)),
        hands=(cards("♠7 ♥7 ♦7"), cards("♣7"), cards("♠2 ♦9 ♣9")),
    )
    ask(with_sea(table, "♠3 ♠4 ♠5 ♠6 ♠8 ♠10 ♠J"), 1, "7")
    assert table.actions[-1].events[1:4] == (
        BookLaid(0, Rank.SEVEN),
        Refilled(0, 5),
        Refilled(1, 2),
    )
    assert (table.view(1).hand, table.actor) == (cards("♠10 ♠J"), 0)


def test_a_deal_that_empties_a_hand_is_refilled_but_with_pairs_redone():
    hands = ("♠7 ♥7 ♦7 ♣7", "♠2 ♠3 ♠4 ♠5")
    assert dealt(FISH, *hands, end="all").board.held == (5, 4)
    assert dealt(FISH, *hands, end="all", book=2).board.needs_deal


def test_with_the_sea_dry_a_miss_is_barred_until_a_card_moves():
    table = with_sea(dealt(FISH, *SEVENS_APART, end="all", next="asked"), "")
    ask(table, 2, "7")
    ask(table, 0, "2")
    assert (table.actor, refusal(table, 2, Rank.SEVEN)) == (0, Refusal.ALREADY_MISSED)
    ask(table, 1, "9")
    assert Ask(2, Rank.SEVEN) in table.legal_moves()


def test_a_player_without_cards_is_passed_over_and_cannot_be_asked():
    table = with_sea(dealt(FISH, *SEVENS_APART, end="all"), "")
    ask(table, 1, "9")
    ask(table, 1, "7")
    assert refusal(table, 1, Rank.NINE) is Refusal.TARGET_HAS_NO_CARDS
    ask(table, 2, "9")
    assert (table.board.held, table.actor) == ((0, 0, 1), 2)


@pytest.mark.parametrize(
    ("rules", "lucky", "turn"),
    [
        ({"next": "asked"}, True, 0),
        ({"lucky": "pass"}, False, 1),
        ({"lucky": "pass", "next": "asked"}, False, 2),
    ],
)
def test_who_asks_after_drawing_the_rank_that_was_asked_for(rules, lucky, turn):
    table = dealt(FISH, "♠7 ♠3 ♠4", "♥5 ♥6 ♥8", "♦9 ♦10 ♦J", sea="♥7", **rules)
    ask(table, 2, "7")
    assert (table.actions[-1].events, table.actor) == ((Drew(0, lucky),), turn)


def test_a_draw_that_would_have_been_lucky_stays_secret():
    def heard_by_all(top):
        hands = ("♠7 ♠3 ♠4", "♥5 ♥6 ♥8", "♦9 ♦10 ♦J")
        table = Talker(FISH, THREE, hands=hands, sea=top, rules={"lucky": "pass"})
        reply = table("Åse, har du sjuere?", "hopp i havet", "trekk")
        return reply.say, reply.events, table("hvorfor?").say

    assert heard_by_all("♥7") == heard_by_all("♥K")


def test_new_cards_are_told_to_their_owner_alone_and_are_shuffled_again_at_an_undo():
    table = Talker(FISH, ["Kari", "Åse"], rules={"end": "all", "hand": 3, "book": 2}, quick=True)
    while "refill" not in types(table.last):
        table(
            table.dialogue.look().for_seat(table.last.turn).private[table.last.turn].moves[0].label
        )
    reply = table.last
    refill = next(event for event in reply.events if event["type"] == "refill")
    assert f"{refill['player']} er tom, og trekker fem kort" in reply.say
    assert "Du har" in reply.private[refill["player"]]
    assert "stokket" in table("angre").say


def test_the_refusals_give_the_reason():
    table = Talker(
        FISH, THREE, hands=SEVENS_APART, rules={"end": "all", "next": "asked"}, quick=True
    )
    with_sea(table.game, "")
    assert "Turen går videre" in table("Åse, har du sjuere?").say
    assert "havet er tomt" in table("hvorfor?").say
    assert "nettopp spurt Åse" in said(table("Kari, har du toere?", "Åse, har du sjuere?"))
    table("Petter, har du niere?", "Petter, har du sjuere?")
    assert "Petter har ingen kort" in said(table("Petter, har du niere?"))
    assert table("har du niere?").events[0]["target"] == "Åse"


def test_the_rules_are_explained_as_they_are_played():
    table = Talker(FISH, THREE, rules={"end": "all", "lucky": "pass", "next": "asked"})
    for question in ("hva er reglene?", "hva betyr hopp i havet?"):
        answer = table(question).say
        assert "selv om du trekker" in answer
        assert "får turen" in answer
        assert "slutt" not in answer
    assert "alle kortene" in table("hvordan vinner man?").say


def test_the_referee_does_not_ask_about_a_draw_that_cannot_matter():
    table = referee(FISH, "Åse, har du damer?", rules={"lucky": "pass", "next": "asked"})
    reply = table("hopp i havet")
    assert (reply.say, types(reply), reply.sea) == ("Åses tur.", ["ask", "draw"], 30)
    assert column(table("nei, to").cards) == [9, 7, 5]


def test_the_referee_refills_once_and_plays_on_with_the_sea_dry():
    table = referee(FISH, "Åse, har du damer?", "ja, tre", rules={"end": "all", "hand": 3})
    assert "Åse er tom, og trekker fem kort" in table.last.say
    assert column(table("Åse er tom for kort").cards) == [6, 3, 5]
    assert not table("havet er tomt").over
    assert table("Åse, har du toere?", "hopp i havet").turn == "Petter"


def test_the_referee_lets_the_asker_draw_first_also_when_the_book_is_told_last():
    told = ("Kari har ett kort", "det er sju kort i havet", "Åse, har du damer?", "ja, tre")
    table = referee(FISH, *told, "Kari har stikk i damer", rules={"end": "all", "hand": 3})
    assert (column(table.last.cards), table.last.sea) == ([5, 3, 2], 0)


def test_the_referee_doubts_a_question_to_someone_without_cards():
    table = referee(FISH, "havet er tomt", "Åse er tom for kort", rules={"end": "all"})
    assert "Jeg trodde Åse var tom" in table("Åse, har du damer?").say
