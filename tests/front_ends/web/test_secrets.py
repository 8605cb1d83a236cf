"""What each page is sent."""

import json
import os
import shutil

import pytest

from harness.speech import record
from harness.web_server import Client, Served, lines, said
from tests.decks import stacked

KARI = "♠J ♥4 ♦9"


def everything_sent(game, seats, deck, script):
    """To Kari, the table and a phone that has not joined."""
    # Or the pages would offer the game of the evening before.
    shutil.rmtree(os.environ["KORTSPILL_HOME"], ignore_errors=True)
    with Served(game, *seats, "--lan", "--seed=1", "--rule=hand=3", deck=deck) as served:
        people = {name: Client(link).open() for name, link in served.seats.items()}
        table, joining = Client(served.table).open(), Client(served.join).open()
        for name, text in script:
            people[name].say(text)
            for other in people.values():
                other.catch_up(people[name])
    for client in people["Kari"], table, joining:
        client.wait_for(lambda _: False)
    return people["Kari"].received, table.received, joining.received


@pytest.mark.parametrize("other", ["Åse", "Åse:child"])
def test_two_deals_that_differ_in_hidden_cards_send_the_others_the_same(other):
    def evening(hand, sea, *asides):
        script = [
            *(("Kari", "har du knekter?"), ("Åse", "hopp i havet"), ("Kari", "trekk")),
            *(("Åse", aside) for aside in asides),
            *(("Åse", "har du toere?"), ("Kari", "hopp i havet"), ("Åse", "trekk")),
            ("Kari", "har du firere?"),
        ]
        deck = stacked(KARI, hand, sea=sea)
        return everything_sent("hopp-i-havet", ["-pKari", f"-p{other}"], deck, script)

    first = evening("♣2 ♣4 ♣K", "♥7 ♠Q", "hva har jeg?", "gi meg et tips", "har du ess?")
    assert len(first[1]) > 6
    assert first == evening("♣2 ♦5 ♦A", "♥7 ♠8")


def test_in_agurk_too_and_with_the_computers_cards():
    def evening(hand, computers):
        script = [("Kari", "legg fireren"), ("Åse", "legg toeren")]
        seats = ["-pKari", "-pÅse", "-pPetter:hard"]
        return everything_sent("agurk", seats, stacked(KARI, hand, computers), script)

    assert evening("♣2 ♣5 ♣K", "♠2 ♠3 ♥3") != evening("♣2 ♣5 ♣K", "♦2 ♠3 ♥3")
    assert evening("♣2 ♣5 ♣K", "♠2 ♠3 ♥3") == evening("♣2 ♦7 ♦Q", "♠2 ♦3 ♣3")


def test_the_table_has_no_hand_even_of_someone_alone_until_hands_are_open():
    deck = stacked(KARI, "♣2 ♣5 ♣K")
    with Served("agurk", "-pKari", "-pPetter:easy", "--rule=hand=3", deck=deck) as served:
        table, kari = Client(served.table).open(), Client(served.seats["Kari"]).open()
        table.post("say", text="hvilke kort har jeg?")
        assert "knekt" in said(kari.wait_for(said))
        table.say("hvem leder?")
        assert not any(word.encode() in b"".join(table.received) for word in ("♠J", "knekt"))

        table.say("vi er Kari og Åse")
        assert table.view["open_hands"] == {}
        table.say("vi spiller med åpne kort")
        assert table.view["open_hands"] == {}, "they were dealt as secrets"
        table.say("nytt spill")
        table.say("ja")
        assert list(table.view["open_hands"]) == ["Kari", "Åse"]


def test_a_link_follows_its_seat_when_names_are_swapped():
    deck = stacked(KARI, "♣2 ♣5 ♣K")
    with Served("agurk", "-pKari", "-pÅse", "--rule=hand=3", deck=deck) as served:
        kari = Client(served.seats["Kari"]).open()
        Client(served.table).open().say("Åse heter Ola. Kari heter Åse. Ola heter Kari.")
        again = Client(served.seats["Kari"]).open()
        assert (again.view["name"], again.hand) == ("Åse", ["♥4", "♦9", "♠J"])
        assert "♣".encode() not in b"".join(kari.received + again.received)


def test_a_public_line_is_spoken_by_one_kind_of_page_and_a_drawn_card_by_none():
    deck = stacked(KARI, "♣2 ♣5 ♣K", sea="♥7")
    with Served("hopp-i-havet", "-pKari:child", "-pÅse", "--rule=hand=3", deck=deck) as served:
        kari, aase = (Client(link).open(sound="on") for link in served.seats.values())
        kari.say("har du knekter?")
        assert all(line["is_spoken"] for line in lines(json.loads(kari.received[-1][6:])))

        table = Client(served.table).open(sound="on")
        aase.catch_up(kari)
        aase.say("hopp i havet")
        kari.catch_up(aase)
        assert "sjuer" in kari.say("trekk")
        table.catch_up(kari)
        assert not any(line["is_spoken"] for line in lines(json.loads(kari.received[-1][6:])))
        assert all(line["is_spoken"] for line in lines(json.loads(table.received[-1][6:])))


def test_between_games_a_new_name_is_a_new_person_and_a_phone_may_take_a_free_seat():
    with Served("-pKari", "-pÅse") as served:
        aase, table = Client(served.seats["Åse"]).open(), Client(served.table).open()
        table.say("vi er Kari og Ola")
        table.say("spill agurk")
        aase.catch_up(table)
        assert (aase.view["me"], aase.view["hand"]) == (None, None)
        assert aase.post("say", text="hva har jeg?")[0] == 409
        ola = Client(aase.origin + aase.post("sit", name="Ola", page="1")[1]["link"]).open()
        assert len(ola.hand) == 7
        assert said(table.wait_for(said)) == "Ola har fått sin egen skjerm."


def test_the_help_that_a_child_gets_after_a_wrong_card_tells_the_others_nothing():
    def evening(hand):
        script = [("Kari", "legg nieren"), ("Åse", "legg femmeren")]
        return everything_sent("agurk", ["-pKari", "-pÅse:child"], stacked(KARI, hand), script)

    with_a_choice, with_none = "♣2 ♣5 ♣K", "♣2 ♣5 ♣6"
    assert evening(with_a_choice) == evening(with_none)


def test_by_voice_a_childs_secret_hand_stays_one_whatever_happens_to_the_tablet(tmp_path):
    sound = (f"--audio-in={record(tmp_path / 'silence.wav')}", "--engine=vosk")
    family = ("agurk", "-pKari", "-pÅse:child", "--rule=hand=3")
    with Served(*family, *sound, deck=stacked(KARI, "♣2 ♣5 ♣K")) as served:
        table = Client(served.table).open()
        Client(served.seats["Åse"]).open()
        table.post("free", name="Åse")
        table.say("legg det laveste")
    with Served("--resume", *sound, port=served.port) as served:
        again = Client(served.table).open()
        again.say("hva har jeg?")
        assert "♣".encode() not in b"".join(table.received + again.received)
        again.say("barnemodus for Åse")
        assert again.view["open_hands"] == {"Åse": ["♣2", "♣5", "♣K"]}


def test_what_one_seat_is_asked_back_is_not_repeated_to_another():
    deck = stacked("♣7 ♥4 ♦9", "♠2 ♠5 ♠K", sea="♣3")
    with Served("vri-atter", "-pÅse", "-pKari", "--rule=hand=3", deck=deck) as served:
        aase, kari, table = (Client(each).open() for each in (*served.seats.values(), served.table))
        assert "kløver sju" in aase.say("hva med kløver sju")
        assert "kløver sju" not in kari.say("si det en gang til") + table.say("si det en gang til")
