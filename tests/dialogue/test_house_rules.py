"""Saying, remembering and refusing house rules, and who begins."""

import json
import re
from dataclasses import asdict

import pytest

from kortspill import Conversation
from kortspill.commands.common import SetUp
from kortspill.dialogue.mode import Mode
from kortspill.engine.players import Player
from kortspill.registry import GAMES, definition_of
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Heard
from tests.tables import AGURK, FISH, Talker, said

FAMILY = ["Kari", "Åse", "Bjørn"]
HANDS = ("♠2 ♠3 ♠4", "♥5 ♥6 ♥7", "♦8 ♦9 ♦10")
YOUNGEST = {"first": "youngest"}


def changed(table):
    rules = table.game.rules
    return {key: v for key, v in asdict(rules).items() if v != getattr(type(rules)(), key)}


def opening(reply):
    """Who dealt, and who begins."""
    return next(event["dealer"] for event in reply.events if event["type"] == "deal"), reply.turn


def begun(**options):
    table = Talker(AGURK, FAMILY, **options)
    table("legg det laveste")
    return table


def test_a_set_resets_the_other_rules_and_says_what_it_has_set():
    table = Talker(AGURK, FAMILY, rules={"ace": "low", "rounds": 3})
    assert (
        "forenklet. Vi spiller til tjueen poeng, og alle har to liv." in table("danske regler").say
    )
    assert changed(table) == {"limit": 21, "lives": 2}
    table("svenske regler")
    assert changed(table) == {"hand": 6, "follow": "previous"}
    table("danske regler med tre liv")
    assert changed(table) == {"limit": 21, "lives": 3}


def test_what_is_said_is_remembered_and_what_is_given_is_not(home):
    first = Talker(AGURK, FAMILY, archive=DiskArchive(), rules={"tie": "all"})
    first(
        "man må stikke hvis man kan",
        "den yngste begynner",
        "Åse",
    )
    first.dialogue.hear(Heard("", SetUp(game=FISH, rules=(("next", "asked"),))))
    first.dialogue.close()
    assert changed(Talker(AGURK, FAMILY, archive=DiskArchive())) == {"beat": "must", **YOUNGEST}
    fish = Talker(FISH, FAMILY, archive=DiskArchive())
    assert (changed(fish), fish.last.turn) == ({"next": "asked", **YOUNGEST}, "Åse")


def test_lives_take_the_place_of_a_number_of_rounds():
    table = Talker(AGURK, FAMILY, rules={"rounds": 3})
    table("vi spiller med to liv")
    assert changed(table) == {"lives": 2}
    assert "liv" not in table("vi spiller fem runder").say


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("vi spiller med null liv", "fra ett liv til"),
        ("vi spiller med 500 liv", "fra ett liv til"),
        ("vi spiller med finske regler", "kan jeg ikke"),
        ("vi spiller med par", "kan jeg ikke spille med i Agurk"),
        ("spill hopp i havet med tre like", "par eller på fire like"),
        ("Nils begynner", "Nils er ikke med"),
        ("Åse begynner", "alt i gang"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason_and_the_game_is_kept(text, reason):
    table = begun()
    before = table.state
    assert reason in table(text).say
    assert (table.state, table.question, table.session.settings.rules) == (before, None, {})


def test_a_new_rule_in_mid_game_is_asked_about_but_one_in_force_is_not():
    table = begun(rules={"beat": "must"})
    before = table.state
    assert table("man må stikke hvis man kan").say == "Ja, sånn spiller vi."
    assert "begynne på nytt" in table("det holder å slå forrige kort").say
    table("nei")
    assert table.state == before


def test_a_question_about_a_rule_changes_nothing():
    table = Talker(AGURK, FAMILY)
    assert table("må man stikke hvis man kan?").say.startswith(
        "Nei. Du kan alltid legge det laveste"
    )
    assert "alle har to liv" in table("hva er danske regler?").say
    assert changed(table) == {}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("answer", ["Åse", "det må vel være åse", "Åse er yngst"])
def test_the_table_asks_who_is_youngest_once(game, real_cards, answer):
    table = Talker(game, FAMILY, rules=YOUNGEST, real_cards=real_cards)
    assert table.last.say == "Hvem av dere er yngst?"
    assert opening(table(answer)) == ("Kari", "Åse")
    assert opening(table("nytt spill", "ja")) == ("Kari", "Åse")


def test_it_asks_again_for_a_newcomer_and_takes_a_seats_own_answer():
    table = Talker(AGURK, FAMILY, rules=YOUNGEST)
    assert "yngst?" in table("Åse", "Ola vil være med").say
    assert table("Ola").turn == "Ola"
    table("Bjørn er yngst")
    assert table.last.turn == "Bjørn"
    other = Talker(AGURK, FAMILY, rules=YOUNGEST)
    assert other("meg", player="Bjørn").turn == "Bjørn"


@pytest.mark.parametrize(
    ("players", "ages", "first"),
    [
        (["Petter:easy", "Kari"], {}, "Kari"),
        (["Kari", "Ola:child", "Åse"], {}, "Ola"),
        (["Kari", "Ola:child", "Ida:child"], {"Ola": 6, "Ida": 4}, "Ida"),
        (["Kari", "Åse"], {"Kari": 40, "Åse": 38}, "Åse"),
        (["Kari", "Åse"], {"Kari": 9, "Åse": 9}, None),
        (["Kari", "Åse"], {"Åse": 38}, None),
        (["Kari", "Åse", "Ola"], {"Åse": 9, "Ola": 5}, "Ola"),
        (["Bestemor", "Åse"], {"Åse": 12}, "Åse"),
        (["Kari", "Åse"], {"Åse": 12}, None),
    ],
)
def test_it_does_not_ask_what_it_knows(players, ages, first):
    table = Talker(rules=YOUNGEST)
    for name, years in ages.items():
        table.session.household.set_age(Player(name), years)
    assert table.keep(table.dialogue.open(AGURK, [*map(Player.from_spec, players)])).turn == first


def test_a_name_that_is_doubtfully_heard_is_checked():
    table = Talker(AGURK, FAMILY, rules=YOUNGEST)
    assert table.hear("Kari", sure=False).say == "Sa du «Kari»?"
    assert table("nei").say == "Hvem av dere er yngst?"
    table.hear("Åse", sure=False)
    assert table("ja").turn == "Åse"


def test_explaining_a_rule_before_the_first_move_keeps_the_deal():
    table = Talker(FISH, FAMILY)
    before = table.state
    assert table("Får du det du spurte om, er det din tur igjen.").say == "Ja, sånn spiller vi."
    assert table.state == before


def test_a_child_is_offered_the_easy_rules_also_where_the_youngest_begins():
    table = Talker(players=["Kari", "Ola:child"], rules=YOUNGEST)
    assert "lettere med dyrekort og par" in table("spill hopp i havet").say
    assert table("ja").turn == "Ola"


def test_a_shrug_starts_the_game_and_is_not_remembered():
    table = Talker(AGURK, FAMILY, rules=YOUNGEST)
    assert table("vet ikke").turn == "Kari"
    assert table.session.settings.younger_than == {}


def test_a_program_gets_the_first_person_named():
    table = Conversation(AGURK, ["Petter:easy", "Kari", "Åse"], rules=YOUNGEST)
    assert opening(table.opening) == ("Petter", "Kari")


def test_whoever_is_named_begins_for_one_game_with_the_first_prepared_hand():
    table = Talker(AGURK, FAMILY, hands=HANDS, mode=Mode(for_program=True), rules=YOUNGEST)
    reply = table("Bjørn begynner")
    assert (opening(reply), reply.hands["Bjørn"]) == (("Åse", "Bjørn"), HANDS[0].split())
    assert table("ess er lavt").turn == "Bjørn"
    assert table("legg toeren", "nytt spill", "ja").turn == "Kari"
    assert table("legg det laveste", "nytt spill, Åse begynner", "ja").turn == "Åse"


def test_the_one_to_begin_can_be_named_before_the_game_is():
    assert Talker()("vi er Kari, Ola og Åse, Ola begynner", "agurk").turn == "Ola"


def test_jeg_and_du_are_understood():
    alone = Talker(AGURK, ["Kari", "Petter:easy"])
    assert opening(alone("du begynner"))[0] == "Kari"
    assert opening(alone("kan jeg begynne?")) == ("Petter", "Kari")
    family = Talker(AGURK, FAMILY)
    assert family("jeg vil begynne").say == "Hvem skal begynne?"
    assert family("Bjørn").turn == "Bjørn"


def test_later_with_real_cards_it_only_tells_whose_turn_it_is():
    table = Talker(AGURK, FAMILY, real_cards=True)
    reply = table("Kari tok siste med konge", "Bjørn begynner")
    assert (reply.turn, reply.scores["Kari"]) == ("Bjørn", 13)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_saved(game):
    rules = {key: values[-1] for key, values in definition_of(game).rules_type.offered().items()}
    table = Conversation(game, FAMILY, rules=rules, seed=1)
    for _ in range(12):
        name = next((name for name in FAMILY if table.view(name).moves), None)
        table.hear(table.view(name).moves[0] if name else "", player=name)
    again = Conversation.loads(table.dumps())
    assert json.loads(again.dumps())["rules"] == json.loads(table.dumps())["rules"]
    assert rules.items() <= json.loads(table.dumps())["rules"].items()
    assert [again.view(name) for name in FAMILY] == [table.view(name) for name in FAMILY]


def test_a_value_that_no_rule_has_is_refused():
    with pytest.raises(ValueError, match="end must be first or all, not 'never'"):
        Conversation(FISH, FAMILY, rules={"end": "never"})


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (FISH, {"end": "all", "lucky": "pass", "next": "asked", "book": 2}),
        (AGURK, {"tie": "all", "beat": "must", "follow": "previous", "lives": 2, "limit": 8}),
    ],
)
def test_a_child_who_only_shrugs_gets_to_the_end_in_short_sentences(game, rules):
    table = Talker(game, ["Ola:child", "Petter:easy", "Solveig:hard"], rules=rules)
    table("hva er reglene?", "er det lov å legge likt?")
    for _ in range(1000):
        if table("vet ikke").over:
            break
    assert table.last.over
    sentences = [each for reply in table.replies for each in re.split(r"[.!?]", said(reply))]
    assert [each for each in sentences if len(each.split()) > 12] == []


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("hvor mange liv har jeg?", "Kari har to liv."),
        ("hvor mange liv har Åse igjen?", "Åse har to liv."),
        ("hvem har flest liv?", "Kari har to liv, Åse to"),
    ],
)
def test_lives_can_be_asked_about(text, answer):
    assert answer in Talker(AGURK, FAMILY, rules={"lives": 2})(text).say


@pytest.mark.parametrize(
    "text", ["den eldste begynner", "vinneren starter", "den som tapte sist får begynne"]
)
def test_another_way_of_choosing_who_begins_is_answered_with_those_that_there_are(text):
    table = Talker(AGURK, FAMILY)
    reply = table(text)
    assert "«den yngste begynner»" in reply.say
    assert not reply.events
