"""What people say round the moves."""

import pytest

from kortspill.commands.common import Choose
from kortspill.dialogue.mode import Display, Mode
from kortspill.storage import save_format
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Heard
from tests.tables import AGURK, EIGHTS, FISH, Talker, said

TWO, THREE = ["Kari", "Petter:easy"], ["Kari", "Petter", "Åse"]


def agurk(**options):
    return Talker(AGURK, TWO, hands=["♠2 ♠K ♠A ♠9", "♥3 ♥5 ♥6 ♥7"], **options)


@pytest.mark.parametrize(
    "text",
    [
        "ikke angre",
        "straks tilbake",
        "spol tilbake",
        "legg noe annet enn esset",
        "legg noe lavere enn kongen",
        "e…",
        "Petter sa legg kongen",
        "Åse sa: angre",
        "hvis jeg angrer, taper jeg",
        "Alexa, gå tilbake",
    ],
)
def test_what_is_denied_supposed_or_quoted_changes_nothing(text):
    table = agurk()
    table("ni")
    assert table(text).events == []


@pytest.mark.parametrize("text", ["selvfølgelig ikke", "ja, eller nei", "så klart ikke"])
def test_a_refusal_is_no_yes(text):
    table = agurk()
    assert (table("ni", "nytt spill", text).events, table.question) == ([], None)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("hei", "Hei"),
        ("takk", "Bare hyggelig"),
        ("du jukser", "ser jeg aldri kortene dine"),
        ("dette er kjedelig", "noe annet"),
        ("hvem er du?", "dataprogram"),
        ("jeg må tisse", "pause"),
        ("hva er en knekt?", "J i hjørnet"),
        ("hva er par?", "to kort med samme verdi"),
        ("hvorfor?", "Du la det høyeste kortet"),
        ("hvis jeg legger kongen, hva skjer da?", "kongen høyest så langt"),
        ("kan vi spille sjakk?", "Nei. Det spillet kan jeg ikke. Si «før poeng for oss»"),
        ("hvem er med?", "Du spiller mot Petter"),
    ],
)
def test_talk_gets_its_own_answer(text, answer):
    reply = agurk()("ni", text)
    assert (answer in said(reply), reply.events) == (True, []), said(reply)


def test_small_talk_is_varied_and_leads_back_to_the_game():
    table = agurk()
    replies = {table("hei").say for _ in range(3)}
    assert [reply.endswith("ut.") for reply in replies] == [True] * 3


def test_why_explains_a_refusal_and_a_draw():
    table = Talker(FISH, TWO, hands=["♠5 ♥5 ♠K", "♦K ♥2 ♥3"])
    assert "et kort du har selv" in table("har du damer?", "hvorfor?").say
    assert "hadde ingen femmere" in table("har du femmere?", "hvorfor?").say
    assert table("hvilke stikk er lagt ned?").say == "Ingen har stikk."


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("du jukser", False),
        ("snakk høyere", False),
        ("takk for maten, mamma", True),
        ("Kari, du jukser", True),
    ],
)
def test_by_voice_it_keeps_out_of_what_may_not_be_for_it(text, sure):
    assert said(agurk().hear(text, sure=sure)) == ""


def test_volume_is_apart_from_speed_and_remembered(tmp_path):
    table = agurk(archive=DiskArchive(tmp_path))
    opening = table.last.say
    assert table("jeg hører deg ikke").say == f"Da snakker jeg høyere. {opening}"
    table("snakk høyere", "snakk lavere")
    public = Talker(archive=DiskArchive(tmp_path)).public
    assert (public.volume, public.speech_speed) == (1.6, 1)


def test_each_sentence_of_a_line_is_acted_on():
    reply = agurk()("Hvem leder? Legg nieren. Blåbær i taket. Snakk saktere.")
    assert [word in reply.say for word in ("Ingen har", "ni", "saktere", "skjønte")] == [True] * 4


@pytest.mark.parametrize(
    "text",
    ["Legg kongen. Nei, nieren.", "Ja. Legg nieren.", "Hei! Legg nieren, takk.", "Nieren. Nieren!"],
)
def test_one_move_in_several_sentences_is_one_move(text):
    events = agurk()(text).events
    assert [e["rank"] for e in events if e["type"] == "play" and e["player"] == "Kari"] == ["9"]


@pytest.mark.parametrize(
    ("text", "got"),
    [("Petter, har du femmere? Ja, her er to", 2), ("Petter, har du femmere? Nei.", 0)],
)
def test_the_referee_takes_a_question_with_its_answer(text, got):
    assert [e["got"] for e in Talker(FISH, THREE, real_cards=True)(text).events] == [got]


def test_the_referee_takes_a_whole_trick():
    events = Talker(AGURK, THREE, real_cards=True)("sju ni konge").events
    assert [event.get("rank") for event in events] == ["7", "9", "K", None]


@pytest.mark.parametrize("before", [[], ["havet er tomt"], ["havet er tomt", "nei"]])
@pytest.mark.parametrize("comma", [",", ""])
def test_the_referee_takes_three_scores(before, comma):
    table = Talker(FISH, THREE, real_cards=True)
    reply = table(*before, f"Kari har fem stikk{comma} Petter har fire stikk og Åse har tre stikk")
    assert reply.scores == {"Kari": 5, "Petter": 4, "Åse": 3}
    assert reply.say.count("vant") == bool(before)
    assert (reply.winners, "Åse har tre stikk" in reply.say.replace(" nå", "")) == (
        ["Kari"] if before else [],
        True,
    )


def test_the_referee_asks_what_four_alike_are_and_hears_a_miss():
    table = Talker(FISH, THREE, real_cards=True)
    assert table("Jeg har fire like!").say == "Stikk i hva?"
    reply = table("niere", "Petter, har du konger?", "hopp i havet", "nei det ble ikke konge")
    assert reply.turn == "Petter"


def test_the_household_is_changed_by_talking_and_remembered(tmp_path):
    table = Talker(archive=DiskArchive(tmp_path))
    reply = table("Det er meg, Ingrid, og så Nora og Emil og bestefar")
    assert reply.say.startswith("Ingrid, Nora, Emil og bestefar er med.")
    assert "barneplass" in table("Petter skal være med også", "ta bort Emil", "Nora er fem år").say
    table("ja", "Petter heter Peder")
    settings = DiskArchive(tmp_path).read_settings()
    specs = [player.spec for player in settings.players]
    assert (specs, DiskArchive(tmp_path).read_household().age_of("nora")) == (
        ["Ingrid", "Nora:child", "Bestefar", "Peder:normal"],
        5,
    )


def test_he_is_the_only_opponent():
    assert list(agurk()("han heter Peder").cards) == ["Kari", "Peder"]


def test_the_tally_is_the_households_follows_a_name_and_can_be_reset(tmp_path):
    table = Talker(AGURK, ["Kari", "Åse"], archive=DiskArchive(tmp_path), rules={"limit": 1})
    winner = table.finish().winners[0]
    table(f"{winner} heter Nora", "vi er Ida og Jon")
    assert "Nora har vunnet mest, én gang." in table("hvem har vunnet mest?").say
    assert "Nora" in table("nullstill seirene", "nei", "hvem har vunnet mest?").say
    assert "Ingen har" in table("nullstill seirene", "ja", "hvem har vunnet mest?").say
    assert len(list(tmp_path.rglob("game-*.json"))) == 1


@pytest.mark.parametrize(("other", "is_shuffled"), [("Åse", True), ("Petter:easy", False)])
def test_undo_shows_nobody_the_top_of_the_sea(other, is_shuffled, tmp_path):
    archive = DiskArchive(tmp_path)
    table = Talker(FISH, ["Kari", other], quick=True, archive=archive)
    game = table.game
    while not any(
        action.drawn for action in game.actions[len(game.actions) - len(game.to_undo()) :]
    ):
        table(
            table.dialogue.look()
            .for_seat(name := table.public.awaited)
            .private[name]
            .moves[0]
            .label
        )
    assert ("stokket" in table("angre").say, bool(game.reshuffles)) == (is_shuffled, is_shuffled)
    table.finish()
    assert save_format.loads(archive.saves.current.read_bytes()).table.board == game.board


def test_one_screen_waits_only_for_those_who_must_choose():
    table = Talker(FISH, THREE, mode=Mode(display=Display.SHARED))
    table.finish()
    assert all(action.is_decision for action in table.game.actions if action.said)


@pytest.mark.parametrize("answer", ["Ola", "det er Ola", "Ola er barnet", "Mamma er voksen"])
def test_it_asks_who_the_child_is(answer):
    table = Talker(FISH, ["Mamma", "Ola"], mode=Mode(child=True))
    assert table.last.say.startswith("Hvem av dere er barnet?")
    table(answer, "ja")
    assert [player.spec for player in table.game.players] == ["Mamma", "Ola:child"]


@pytest.mark.parametrize("game", [FISH, AGURK])
def test_a_childs_opening_is_short(game):
    table = Talker(game, ["Ola:child", "Petter:easy"], hands=["♠2 ♠4 ♠6 ♠8 ♠K", "♥3 ♥5 ♥7 ♥9 ♥J"])
    assert len(said(table.last).split()) <= 30


def test_a_child_at_the_keys_needs_one_for_each_choice():
    table = Talker(
        FISH, ["Ola:child", "Petter:easy"], mode=Mode(display=Display.SHARED), rules={"book": 2}
    )
    table("nei")  # To the lesson.
    keys = 0
    while not table.last.over:
        table.keep(table.dialogue.hear(Heard("", Choose(option=1))))
        keys += 1
    assert keys <= sum(action.is_decision for action in table.game.actions) + 1


def test_a_name_that_cannot_be_heard_is_mentioned_once():
    table = Talker(AGURK, ["小明", "Kari"], mode=Mode(listens=True))
    assert "kallenavn" in table.last.say
    assert "kallenavn" not in table("hvem er med?").say
    assert "Bamse er 小明" in table("kall 小明 for Bamse").say


def test_a_hand_that_is_not_to_be_read_is_not_read():
    reply = agurk()("ikke les opp kortene mine", addressed=True)
    assert (reply.say, reply.private) == ("Greit, da lar jeg det være.", {})


def test_gladness_is_shared():
    assert agurk()("dette er gøy", addressed=True).say == "Så fint å høre!"


@pytest.mark.parametrize(
    ("game", "text", "its_game"),
    [
        (EIGHTS, "har du noen knekter?", "Hopp i havet"),
        (EIGHTS, "har du noen hjerter?", "Hopp i havet"),
        (AGURK, "Petter, har du en dame?", "Hopp i havet"),
        (AGURK, "pass", "Vri åtter"),
        (FISH, "legg kongen", "Agurk og Vri åtter"),
    ],
)
def test_a_move_of_another_game_is_called_that(game, text, its_game):
    table = Talker(game, TWO)
    assert said(table(text)) == ""
    assert table(text, addressed=True).say.startswith(f"Det sier vi i {its_game}. Nå spiller vi")


@pytest.mark.parametrize(
    "text", ["hva har skjedd", "hva skjedde?", "Hva har hendt?", "hvor var vi?"]
)
def test_whoever_was_not_listening_hears_it_again(text):
    table = agurk()
    assert said(table("legg nieren")) == said(table("hvem leder?", text))


@pytest.mark.parametrize(
    ("text", "way"),
    [
        *(
            (text, "lavere")
            for text in ("hvisk", "kan du hviske", "kan du ikke hviske", "ikke rop")
        ),
        *((text, "høyere") for text in ("ikke hvisk", "du hvisker", "hvisker du?")),
    ],
)
def test_whispering_and_shouting_turn_the_volume_the_right_way(text, way):
    assert agurk()(text).say == f"Da snakker jeg {way}."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("hva la Petter?", "Petter la hjerter tre."),
        ("hvem vant stikket?", "Du tok det stikket."),
        ("hvor mange kort har vi igjen?", "Du har tre kort og Petter tre."),
    ],
)
def test_a_question_between_tricks_is_not_answered_with_the_empty_table(text, answer):
    assert agurk()("legg nieren", text).say.startswith(answer)


def test_what_a_player_did_in_hopp_i_havet_is_what_they_asked_for():
    table = Talker(FISH, THREE, hands=["♠2 ♠3 ♠4", "♥5 ♥6 ♥7", "♦8 ♦9 ♦10"])
    reply = table("Åse, har du toere?", "hopp i havet", "trekk", "hva gjorde Kari?")
    assert "toere" in reply.say


@pytest.mark.parametrize(
    "text", ["har du noen prinsesser?", "har du noen hester", "har du joker", "har du stikk"]
)
def test_asking_for_a_card_that_is_none_is_no_question_about_the_table(text):
    table = Talker(FISH, TWO)
    assert "dataprogram" in table("har du en mamma?", addressed=True).say
    reply = table(text, addressed=True)
    assert ("dataprogram" in reply.say, bool(reply.events)) == (False, False)


def test_there_are_no_jokers():
    assert "uten jokere" in Talker(FISH, TWO)("hva er en joker?").say
