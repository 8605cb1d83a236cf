import re

import pytest

from harness.child import Child
from kortspill.conversation import FOR_A_PROGRAM
from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.dialogue.mode import Mode
from kortspill.engine.bot import Level
from kortspill.games.hopp_i_havet.moves import Ask
from kortspill.games.hopp_i_havet.rules import FishRules
from kortspill.registry import GAMES
from tests.tables import AGURK, FISH, MAID, Talker, said

CHILD = Mode(child=True)
QUESTIONS = [
    "hjelp", "hva er reglene", "hvem leder", "hvilke kort har jeg", "hva ligger på bordet", "hint",
    "hva kan jeg legge", "hvem spurte om hva", "hvem sin tur er det", "hvordan vinner man",
    "hva betyr hopp i havet", "hvilke husregler har vi", "er ess lavt?", "hva er et stikk",
]  # fmt: skip


def sentences(table):
    texts = [text for reply in table.replies for text in (reply.say, *reply.private.values())]
    return [sentence for text in texts for sentence in re.split(r"(?<=[.!?])»? ", text)]


def until_over(table, step):
    for _ in range(3000):
        if table.last.over and not table.last.practice:
            return
        step()
    raise AssertionError(f"stuck at {table.last}")


@pytest.mark.parametrize("word", ["ja", "den første", "vet ikke", ""])
@pytest.mark.parametrize("game", [FISH, AGURK, None])
def test_one_word_gets_to_the_end(game, word):
    table = Talker(game, ["Ole Martin", "Anne Lise:easy", "Petter:easy"], mode=CHILD)
    until_over(table, lambda: table(word))
    assert table.session.real_game.board.over
    assert [sentence for sentence in sentences(table) if len(sentence.split()) > 12] == []
    assert not re.search(r"\d|[♠♥♦♣]", " ".join(sentences(table)))


@pytest.mark.parametrize(
    ("game", "rules"),
    [(FISH, {"hand": 10}), (FISH, {"book": 2}), (AGURK, {"rounds": 2, "hand": 10})],
)
@pytest.mark.parametrize(
    "others", [["Petter:easy"], ["Anne Lise", "Per Arne", "Åse Marie", "Jan Erik:easy"]]
)
def test_no_answer_to_a_child_has_a_long_sentence(game, rules, others):
    table = Talker(game, ["Ole Martin", *others], mode=CHILD, rules=rules)
    for turn in range(40):
        table(QUESTIONS[turn % len(QUESTIONS)], "konge", "vet ikke", "den andre")
    until_over(table, lambda: table("den første"))
    table("hva kunne jeg gjort bedre", "hvem har vunnet mest", "nei", "hjelp")
    assert [sentence for sentence in sentences(table) if len(sentence.split()) > 12] == []


def fish(*players, **options):
    return Talker(FISH, players, hands=["♠5 ♥5 ♠K", "♦K ♥2 ♥3"], **options)


def test_silence_brings_two_choices_then_an_offer_then_a_pause():
    table = fish("Ola:child", "Petter:easy")
    heard = [said(table.keep(table.dialogue.after_silence())).strip() for _ in range(3)]
    assert heard[:2] == ["Ola, vil du spørre Petter om femmere eller konger?", "Skal jeg velge?"]
    assert table.session.paused
    assert table("ja", "konger").events[0]["got"] == 1


def test_a_choice_is_made_by_word_or_by_place():
    for answer, rank in [("konger", "K"), ("den første", "5"), ("den siste", "K")]:
        assert fish("Ola:child", "Petter:easy")("vet ikke", answer).events[0]["rank"] == rank


def test_a_false_answer_is_gently_put_right():
    table = fish("Mamma", "Ola:child")
    reply = table("har du konger?", "hopp i havet")
    assert "du har jo en konge" in reply.say.lower()
    assert reply.events[0]["got"] == 1


def test_beside_an_adult_the_childs_hand_is_open_and_the_adults_is_not():
    opening = fish("Ola:child", "Mamma").last
    assert "du har to femmere og en konge" in opening.say.lower()
    assert (list(opening.private), "toer" in opening.say) == (["Mamma"], False)


def test_each_lesson_comes_once():
    table = Talker(FISH, ["Ola", "Petter:easy"], mode=CHILD)
    table("nei")
    until_over(table, lambda: table("den første"))
    assert sum("gjelder å finne" in reply.say for reply in table.replies) == 1


def test_a_loser_is_praised_and_offered_another_go():
    table = Talker(
        AGURK, ["Ola:child", "Petter:easy"], hands=["♠A ♥A", "♠2 ♥2"], rules={"limit": 5}
    )
    until_over(table, lambda: table("ja"))
    assert table.last.winners == ["Petter"]
    assert re.search("Ola, du (tok stikk|hadde det høyeste)", table.last.say)
    assert table("ja").events[0]["type"] == "deal"


def test_easier_rules_are_suggested_and_one_phrase_takes_them():
    table = Talker(FISH, ["Ola", "Petter:easy"], mode=CHILD)
    assert "«lette regler»" in table("nei").say
    table("lette regler")
    assert (table.game.rules.book, table.game.rules.hand) == (2, 5)


def test_asked_before_the_deal_a_yes_gives_the_easier_rules_for_now():
    table = Talker(AGURK, mode=CHILD)
    assert table("ja").events[0]["type"] == "deal"
    assert (table.game.rules.rounds, table.session.settings.rules) == (3, {})


def test_a_refusal_brings_two_choices():
    table = fish("Ola:child", "Petter:easy")
    assert table("har du damer?").private["Ola"].endswith("femmere eller konger?")


def test_the_computer_keeps_the_seat_of_a_child_who_leaves():
    table = Talker(AGURK, ["Kari", "Ola:child"], hands=["♠2 ♠9 ♠A ♠4", "♥3 ♥5 ♥K ♥Q"])
    reply = table("ni", "ta over for Ola")
    assert (reply.events[0]["player"], table.public.guides_child) == ("Ola", False)
    table("Ola er tilbake", "laveste")
    assert (table.last.turn, table.public.guides_child) == ("Ola", True)


@pytest.mark.parametrize("answer", ["vet ikke", "ja"])
def test_a_miss_that_is_said_for_a_child_is_said_once(answer):
    reply = fish("Mamma", "Ola:child")("har du femmere?", answer)
    assert (reply.say.lower().count("hopp i havet"), reply.events[0]["got"]) == (1, 0)


def test_a_child_who_asks_for_help_is_not_corrected():
    reply = fish("Mamma", "Ola:child")("har du konger?", "vet ikke")
    assert reply.say.startswith("Ola, du har en konge. Da sier vi «vær så god».")


def test_an_open_draw_is_told_once():
    reply = fish("Ola:child", "Mamma", sea="♦Q")("har du femmere?", "nei", "trekk")
    assert reply.say.startswith("Ola, du fikk en dame.")


@pytest.mark.parametrize(
    "lose_track",
    [Dialogue.after_silence, lambda dialogue: dialogue.read("jeg vil ha is", addressed=True)],
)
def test_a_child_who_has_lost_track_hears_again_what_is_wanted(lose_track):
    table = fish("Mamma", "Ola:child")
    table("har du konger?")
    assert "konger" in table.keep(lose_track(table.dialogue)).say
    assert table("ja").events[0]["got"] == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_child_hears_few_words_for_each_thing_that_it_does(game):
    played = [Child(seed).play(game) for seed in range(3)]
    lengths = [length for each in played for length in each.words]
    assert sum(lengths) / sum(len(each.exchanges) for each in played) <= 16
    assert max(*lengths, *Child(0, opponents=3).play(game).words) <= 60


def test_by_the_easy_rules_a_child_begins_and_gets_to_ask():
    for seed in range(40):
        players = ["Petter:easy", "Solveig:easy", "Ola:child", "Magnus:easy"]
        table = Talker(FISH, players, seed=seed, rules=FishRules.easy, mode=FOR_A_PROGRAM)
        assert table.last.turn == "Ola"
        game, bot = table.game, kit_of(FISH).bot
        while not game.board.over:
            game.play(game.computer_move(bot, Level.EASY))
        assert sum(isinstance(each.move, Ask) and each.seat == 2 for each in game.actions) >= 3


@pytest.mark.parametrize(
    ("game", "rules", "begins"), [(MAID, {}, True), (FISH, {"book": 2}, True), (AGURK, {}, False)]
)
def test_a_child_begins_only_where_it_could_lose_without_a_turn(game, rules, begins):
    def first_players(me):
        tables = (Talker(game, ["Kari", me], seed=seed, rules=rules) for seed in range(6))
        return [table.last.turn for table in tables]

    assert "Kari" in first_players("Ola")
    assert first_players("Ola:child") == (["Ola"] * 6 if begins else first_players("Ola"))


def test_without_a_choice_a_child_hears_the_rule_and_finds_the_card():
    table = Talker(AGURK, ["Petter:easy", "Ola:child"], hands=["♠A ♥A", "♠2 ♥9"])
    assert said(table.last).strip().endswith("Legg det minste.")
    assert table("det minste").say.startswith("Du legger toeren.")
    assert table.last.say.endswith("Ola, legg siste kort!")
    assert table("legg siste kort").events[0]["rank"] == "9"
