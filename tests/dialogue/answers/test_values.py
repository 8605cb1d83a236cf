"""The answers are right."""

import pytest

from kortspill.commands.common import SPEAKER, Define, Hand, Help, Score, WhoseTurn, Why
from kortspill.registry import SCORE_SHEET
from kortspill.utterance import Heard
from tests.queries import answer_to, put, write_round
from tests.queries import query as q
from tests.tables import AGURK, EIGHTS, FISH, Talker, said

THREE = ["Kari", "Åse", "Ola"]


def after(table, *utterances):
    table(*utterances)
    return table


def agurk(**rules):
    """Ola took the first trick, and has led a seven in the second."""
    hands = ["♠5 ♠K ♠3 ♠9", "♥A ♥6 ♥2 ♥J", "♦7 ♦4 ♦10 ♦Q"]
    return after(Talker(AGURK, THREE, hands=hands, rules=rules), "fem", "seks", "ti", "sju")


def refereed(**rules):
    """Kari has 18 points, Åse 9 and Ola none."""
    tricks = ("Kari tok siste med konge", "Åse tok siste med ni", "Kari tok siste med fem")
    return after(Talker(AGURK, THREE, real_cards=True, rules=rules), *tricks)


def fish(**rules):
    """Kari has got two queens from Åse, and asked Ola for nines in vain."""
    hands = ["♠Q ♠9 ♠3 ♠4", "♥Q ♦Q ♥5 ♥6", "♦7 ♦8 ♦10 ♦2"]
    table = Talker(FISH, THREE, hands=hands, sea="♣K", quick=True, rules=rules)
    return after(table, "Åse, har du damer?", "Ola, har du niere?")


def eights(**rules):
    """The jack of spades lies on top."""
    hands = ["♦J ♠10 ♣8 ♥4 ♣2", "♠6 ♦9 ♥K ♣5 ♥7", "♠3 ♦5 ♣Q ♥9 ♦A"]
    return Talker(EIGHTS, THREE, hands=hands, sea="♠J", rules=rules)


def sheet(**rules):
    """Kari has 22 points, Åse 13 and Ola 37."""
    table = Talker(SCORE_SHEET, THREE, real_cards=True, rules=rules)
    write_round(table, Kari=12, Åse=8, Ola=17)
    return write_round(table, Kari=10, Åse=5, Ola=20)


def nothing():
    return Talker(None, THREE)


CASES = {
    agurk: [
        (q("trick_winner", round=1), "Ola tok det stikket."),
        (q("trick_winner?", "Kari"), "Nei. Ola ligger høyest i stikket, med en sjuer."),
        (q("tricks_left"), "Det er tre stikk igjen i denne runden."),
        (q("tricks_played?", number=1), "Ja. Vi har spilt ett stikk i denne runden."),
        (q("gone?", card="K"), "Nei. Ingen konger har gått."),
        (q("gone", card="♦"), "To kort i ruter har gått."),
        (q("unseen", card="10"), "Tre tiere er igjen."),
        (q("last_move", "Åse"), "Åse la hjerter seks."),
        (q("higher?", card="J", on="10"), "Ja. Knekten er høyere enn tieren."),
        (q("lower?", card="A", on="Q"), "Nei. Damen er lavere enn esset."),
        (q("fits?", card="9"), "Ja. En nier er høyt nok."),
        (q("fits?", card="K", on="A"), "Nei. Etter et ess må du legge det laveste kortet ditt."),
        (q("turn?", SPEAKER), "Ja. Det er Karis tur."),
        (q("next", "Ola"), "Kari kommer etter Ola."),
        (q("next?", "Ola"), "Nei. Åse kommer etter Kari."),
        (q("fewest_cards"), "Ola har færrest, med to kort."),
        (q("secret", "Åse"), "Det er hemmelig. Jeg kan bare si at Åse har tre kort."),
        (q("rule?", rule="ace", value="low"), "Nei. Ess er høyest, også i siste stikk."),
        (q("rule?", rule="limit", number=30), "Ja. Vi spiller til tretti poeng."),
        (q("rule?", rule="other"), "Nei. Den regelen har vi ikke."),
        (q("players?", "Farfar"), "Nei. Farfar er ikke med."),
        (
            q("eight_anywhere?"),
            "Det kan jeg ikke svare på. Spør om stillingen, kortene eller reglene.",
        ),
        (q("eight_anywhere?", game=EIGHTS), "Ja. En åtter passer alltid."),
    ],
    refereed: [
        (q("standings"), "Ola leder, med null poeng. Åse har ni og Kari atten."),
        (q("trailing"), "Kari ligger sist, med atten poeng."),
        (q("place", number=2), "Åse er nummer to."),
        (q("ahead?", "Kari", "Åse"), "Nei. Kari ligger ni poeng bak Åse."),
        (q("to_limit", "Kari"), "Kari mangler tolv poeng."),
        (q("worth", card="J"), "En knekt gir elleve poeng i siste stikk."),
        (q("if_out?", "Kari", card="Q"), "Ja. Da har Kari tretti poeng, og er ute."),
        (q("if_safe?", "Kari", number=11), "Ja. Da har Kari tjueni poeng, og er fortsatt med."),
        (q("if_out", card="A"), "Kari ville røket ut av det."),
        (q("if_last_trick", "Åse", card="Q"), "Da får Åse tolv poeng, og har tjueen."),
        (q("round", round=2), "Åse fikk ni poeng i runde to."),
        (q("trick_winner", round=-1), "Kari tok siste stikk i runde tre."),
        (q("rounds_played"), "Vi har spilt tre runder. Nå er det runde fire."),
        (q("gone", card="A"), "Det vet jeg ikke, for jeg ser ikke kortene deres."),
        # Nobody knows who «jeg» is, so there is no yes or no.
        (q("leader?", SPEAKER), "Ola leder, med null poeng."),
    ],
    fish: [
        (q("who_has", card="Q"), "Kari har damer. Det vet vi fra spørsmålene."),
        (q("who_has", card="K"), "Det er hemmelig. Ingen har vist at de har konger."),
        (
            q("who_has?", "Ola", card="9"),
            "Nei. Ola hadde ingen niere i sted, og har ikke trukket siden.",
        ),
        (q("stock"), "Det er trettini kort igjen i havet."),
        (q("books_left"), "Det er tretten stikk igjen."),
        (q("last_move?", "Kari", card="Q"), "Ja. Kari spurte Åse om damer, og fikk to damer."),
        (q("ask_unheld?"), "Nei. Du kan bare spørre om et kort du har selv."),
        (q("if_lucky"), "Da får du spørre igjen."),
    ],
    eights: [
        (q("fits?", card="♦J", on="♠J"), "Ja. En knekt kan legges på en knekt."),
        (q("fits?", card="♣2", on="♥5"), "Nei. Det må være hjerter, en femmer eller en åtter."),
        (q("fits?", card="♥4"), "Nei. Det må være spar, en knekt eller en åtter."),
        (q("fits?", card="♠"), "Ja. Fargen passer."),
        (q("suit?", card="♦"), "Nei. Fargen er spar."),
        (q("top"), "Øverst ligger spar knekt."),
        (q("if_card", card="2"), "Toeren gjør ikke noe spesielt."),
        (q("pass_freely?"), "Nei. Du må trekke tre kort før du kan melde pass."),
    ],
    sheet: [
        (q("gap", "Kari", "Ola"), "Kari ligger femten poeng bak Ola."),
        (q("gap", "Ola"), "Ola ligger femten poeng foran Kari."),
        (q("score?", "Åse", number=13), "Ja. Åse har tretten poeng."),
        (q("round", "Åse", round=-1), "Åse fikk fem poeng i runde to."),
        (q("if_wins?", "Kari", number=16), "Ja. Da har Kari trettiåtte poeng. Kari leder da."),
        (
            q("if_wins?", "Kari", number=15),
            "Nei. Da har Kari trettisju poeng. Kari og Ola ligger da likt.",
        ),
        (q("dealer"), "Det vet jeg ikke. Jeg fører bare poengene."),
        (
            q("read_rounds"),
            "Runde én: Kari fikk tolv poeng, Åse åtte og Ola sytten."
            " Runde to: Kari fikk ti poeng, Åse fem og Ola tjue.",
        ),
    ],
    nothing: [
        (q("recommend", number=4), "Hopp i havet passer fint, fra fire år. Skal vi spille det?"),
        (q("recommend?", game=AGURK, number=5), "Nei. Agurk passer fra rundt åtte år."),
        (q("player_count?", game=FISH, number=6), "Nei. Fra to til fem kan spille Hopp i havet."),
        (q("worth", card="K"), "En konge gir tretten poeng i siste stikk. Slik er det i Agurk."),
        (q("fits?", card="♥2", on="♥5"), "Ja. Fargen passer. Slik er det i Vri åtter."),
        (q("leader"), "Vi har ikke begynt ennå."),
    ],
}


@pytest.mark.parametrize("table", CASES)
def test_the_answer(table):
    got = [(asked, answer_to(table(), asked)) for asked, _ in CASES[table]]
    assert [text for _, text in got] == [text for _, text in CASES[table]]


@pytest.mark.parametrize(
    ("table", "rules", "asked", "begins"),
    [
        (refereed, {"ace": "low"}, q("worth", card="A"), "Et ess gir ett poeng"),
        (refereed, {"ace": "low"}, q("if_out?", "Kari", card="A"), "Nei."),
        (refereed, {"lives": 2}, q("if_out?", "Kari", card="A"), "Nei. Da mister Kari et liv"),
        (refereed, {"lives": 2, "limit": 18}, q("lives_left", "Kari"), "Kari har ett liv."),
        (refereed, {"rounds": 5}, q("if_out?", "Kari", card="A"), "Nei. Ingen ryker ut"),
        (refereed, {"rounds": 5}, q("rounds_left"), "Det er to runder igjen"),
        (refereed, {"limit": 9}, q("place", number=2), "Åse ble nummer to."),
        (refereed, {"limit": 9}, q("winner"), "Ola vant."),
        (agurk, {"decks": 2}, q("unseen", card="K"), "Åtte konger"),
        (fish, {"lucky": "pass"}, q("if_lucky"), "Du beholder kortet, men turen går videre."),
        (fish, {"end": "all"}, q("if_hand_empty"), "Da trekker du fem nye"),
        (eights, {"twos": "draw"}, q("if_card", card="2"), "Da må nestemann trekke to kort"),
        (
            eights,
            {"queen": "draw"},
            q("if_card", card="Q"),
            "Etter spar dame trekker nestemann fem",
        ),
        (eights, {"queen": "draw"}, q("if_card?", card="♥Q"), "Nei."),
        (eights, {"wins": 2}, q("rule?", rule="best_of", number=3), "Ja."),
        (sheet, {"wins": "lowest"}, q("leader"), "Åse leder"),
        (
            sheet,
            {"limit": 50},
            q("if_wins?", "Ola", number=13),
            "Ja. Da har Ola femti poeng. Ola vinner",
        ),
    ],
)
def test_the_rules_in_force_decide(table, rules, asked, begins):
    assert answer_to(table(**rules), asked).startswith(begins)


def test_only_the_card_before_counts_with_follow_previous():
    for follow, verdict in (("previous", "Ja."), ("highest", "Nei.")):
        table = after(agurk(follow=follow), "tre")
        assert answer_to(table, q("fits?", "Ola", card="4")).startswith(verdict)


@pytest.mark.parametrize("kind", [Hand, Help, Score, WhoseTurn, Why, Define])
def test_the_query_is_answered_whatever_carries_it(kind):
    assert answer_to(nothing(), q("highest_card"), kind=kind) == "Esset er høyest."


@pytest.mark.parametrize(
    ("table", "asked", "private"),
    [
        (agurk, q("fits?", card="3"), "Ja. Treeren er det laveste kortet ditt."),
        (eights, q("fits?", card="10"), "Ja. Fargen passer."),
        (eights, q("hand?", card="K"), "Nei. Det har du ikke."),
    ],
)
def test_what_follows_from_a_hand_reaches_its_owner_only(table, asked, private):
    reply = put(table(), asked)
    assert (reply.say, reply.private) == ("Dette er bare til Kari.", {"Kari": private})


def test_a_card_that_fits_is_not_offered_or_played():
    table = eights()
    put(table, q("fits?", card="♠10"))
    assert (table.question, table("ja").events) == (None, [])


def test_a_game_that_it_lacks_can_have_its_score_kept():
    table = nothing()
    text = answer_to(table, q("can_play?", game="kasino"))
    assert text == "Nei. Det spillet kan jeg ikke. Skal jeg føre poeng for dere?"
    table("ja")
    assert (table.game.game.id, table.game.title) == (SCORE_SHEET, "kasino")


def test_what_lies_on_the_table_is_the_sea_where_no_card_is_matched():
    assert answer_to(fish(), q("top")).startswith("Det er trettini kort igjen i havet.")


def test_the_games_are_named_once():
    table = Talker()
    assert said(put(table, q("games"))).count("Agurk") == 1
    assert table("den andre").game == AGURK


def test_the_meaning_is_that_of_what_was_just_said():
    table = after(eights(), "kløver åtte, vri til ruter")
    assert answer_to(table, q("meaning")).startswith("Å vri er")
    table = after(refereed(), "Kari tok siste med ess")
    assert "får du agurk" in answer_to(table, q("meaning"))


def test_why_is_about_the_move_that_was_refused():
    table = after(eights(), "hjerter fire")
    assert "samme farge eller verdi" in answer_to(table, q("why"))


def test_a_request_that_it_cannot_meet():
    table = agurk()
    reply = table.keep(table.dialogue.hear(Heard("spill musikk", Help(topic=Help.Topic.CANNOT))))
    assert reply.say == "Det kan jeg ikke. Jeg kan spille kort og føre poeng."
