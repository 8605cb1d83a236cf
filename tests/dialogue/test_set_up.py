import pytest

from kortspill.dialogue.mode import Display, Mode
from kortspill.engine.bot import Level
from kortspill.engine.players import BadName
from kortspill.storage.archive import DiskArchive
from tests.tables import AGURK, EIGHTS, FISH, Talker


def seats(table):
    return [player.spec for player in table.session.players]


@pytest.mark.parametrize(
    "text", ["Spill hopp i havet", "spill agurk med meg", "agurk", "den første"]
)
def test_one_sentence_starts_a_game(text):
    table = Talker()
    assert table(text).events[0]["type"] == "deal"
    assert seats(table) == ["Du", "Petter:normal"]


@pytest.mark.parametrize("text", ["barnemodus for Ola", "ola er et barn"])
def test_a_child_who_is_not_seated_yet_is_asked_to_the_table(text):
    table = Talker()
    assert table(text).say.startswith("Ola er ikke med ennå.")
    table("vi er mamma og Ola")
    table(text)
    assert seats(table) == ["Mamma", "Ola:child"]


@pytest.mark.parametrize(
    ("utterances", "expected"),
    [
        (["vi er Kari, Petter og Åse", "agurk"], ["Kari", "Petter", "Åse"]),
        (["jeg heter Petter", "agurk"], ["Petter", "Solveig:normal"]),
        (["spill agurk med mamma", "Ola"], ["Ola", "Mamma"]),
        (["spill agurk mot to datamaskiner"], ["Du", "Petter:normal", "Solveig:normal"]),
        (["vi er Ida og Jon", "spill agurk med meg"], ["Du", "Petter:normal"]),
        (["vi er Ida og Jon", "agurk", "Emma vil være med"], ["Ida", "Jon", "Emma"]),
        (["jeg og sønnen min Ola vil spille agurk", "jeg heter Siri"], ["Siri", "Ola"]),
        (["vi er tre stykker", "Ida, Jon og Emma", "agurk"], ["Ida", "Jon", "Emma"]),
        (["vi er Ida og Ola", "Ola er fem år", "ja", "agurk", "nei"], ["Ida", "Ola:child"]),
        (["Petter, har du noen knekter?"], ["Du", "Petter:normal"]),
        (
            [
                "vi er Ida, Jon, Emma, Noah, Leah og Isak og vi vil spille hopp i havet",
                "Jon og Leah deler en hånd",
            ],
            ["Ida", "Jon og Leah", "Emma", "Noah", "Isak"],
        ),
        (["barnemodus", "agurk", "ja"], ["Du:child", "Petter:easy"]),
    ],
)
def test_the_table_is_set_by_talking(utterances, expected):
    table = Talker()
    table(*utterances)
    assert (seats(table), table.session.in_game) == (expected, True)


def test_a_lone_player_gets_their_name_without_a_new_deal():
    table = Talker(AGURK)
    hand = table("laveste").hands["Du"]
    assert table("jeg heter Kari").hands == {"Kari": hand}


def test_a_house_rule_applies_at_once_before_play_and_is_confirmed_after():
    table = Talker(AGURK, ["Kari", "Petter:easy"])
    assert "tjueen poeng" in table("vi spiller til tjueen").say
    table("laveste", "vi spiller med fem kort", "nei")
    assert (table.game.rules.limit, table.game.rules.hand) == (21, 7)
    table("vi spiller med fem kort", "ja")
    assert (table.game.rules.limit, table.game.rules.hand) == (21, 5)
    assert "under tjueen poeng" in table("når er man ute?").say


@pytest.mark.parametrize(
    ("utterances", "explanation"),
    [
        (["vi er Ida, Jon, Emma, Noah, Leah og Isak", "hopp i havet"], "to kan dele en hånd"),
        (["vi er Kari og Pause"], "Velg et annet"),
        (["jeg heter Dame"], "Velg et annet"),
        (["vi er Kari og kari"], "To kan ikke hete det samme"),
        (["spill hopp i havet med 30 kort"], "fra tre til tjuefem kort"),
        (["spill agurk med mamma", "{x|<"], "tegn jeg ikke kan bruke"),
    ],
)
def test_what_cannot_be_is_explained(utterances, explanation):
    table = Talker()
    assert explanation in table(*utterances).say
    assert not table.session.in_game


@pytest.mark.parametrize(
    "name", ["Dame", "Pause", "kari", "A{b", "(x|y)", "<b>", "a\x1b[2J", "", "7", "x" * 31]
)
def test_a_name_that_would_confuse_is_refused(name):
    with pytest.raises(BadName, match="choose another"):
        Talker(FISH, ["Kari", name])


@pytest.mark.parametrize(
    "name",
    [
        "Jo",
        "Hans",
        "Ask",
        "Liv",
        "Mamma",
        "D'Arcy",
        "Émile",
        "Siv",
        "Tore",
        "Per",
        "Dag",
        "Even",
        "Åse Marie",
        "Spiller 2",
    ],
)
def test_real_names_can_be_asked(name):
    table = Talker(
        FISH, ["Kari", name, "Petter"], hands=["♠2 ♠3 ♠4", "♥2 ♥5 ♥6", "♦7 ♦8 ♦9"], quick=True
    )
    assert table(f"{name}, kan jeg få en toer?").events[0]["target"] == name


def test_a_nickname():
    table = Talker(
        FISH, ["Ola", "Kari", "Petter"], hands=["♠2 ♠3 ♠4", "♥2 ♥5 ♥6", "♦7 ♦8 ♦9"], quick=True
    )
    assert table("mamma er Kari", "mamma, har du toere?").events[0]["target"] == "Kari"


def test_the_level_and_the_speed_change_within_limits():
    table = Talker(AGURK)
    assert "allerede" in table("spill vanskeligere", "spill vanskeligere").say
    assert table.session.players[1].level is Level.HARD
    assert "kan jeg ikke" in table(*["snakk saktere"] * 4).say
    assert table.public.speech_speed == 0.55


def test_open_hands_are_said_to_all():
    table = Talker(FISH, ["Kari", "Åse"], mode=Mode(display=Display.NONE))
    assert "åpne kort" in table.last.say
    reply = table("vi spiller med åpne kort", "hvilke kort har jeg?")
    assert (reply.private, reply.say.split()[1:3]) == ({}, ["du", "har"])


def test_the_computer_stands_in_and_gives_the_seat_back():
    table = Talker(AGURK, ["Kari", "Åse"], hands=["♠2 ♠9 ♠A ♠4", "♥3 ♥5 ♥K ♥Q"])
    reply = table("ni", "Åse må gå", "ja")
    assert (reply.events[0]["player"], reply.turn) == ("Åse", "Kari")
    assert "Åse" not in reply.private
    assert "Velkommen tilbake, Åse" in table("Åse er tilbake").say
    assert table.session.players[1].is_present


def test_the_last_person_leaving_pauses_the_game():
    table = Talker(AGURK)
    assert (table("ta over for meg").over, table.session.paused) == (False, True)


def test_a_changed_table_gets_other_cards():
    table = Talker(AGURK, ["Kari", "Ola"])
    seen = list(table.last.hands.values())
    assert not any(hand in seen for hand in table("vi er Ola og Kari").hands.values())


@pytest.mark.parametrize(
    ("players", "utterances", "expected"),
    [
        (
            [],
            ["barnemodus", "vi er Kari og Ola", "agurk", "begge", "nei"],
            ["Kari:child", "Ola:child"],
        ),
        (["Kari", "Ola"], ["barnemodus", "Kari er voksen"], ["Kari", "Ola:child"]),
        (["Kari", "Ola"], ["mamma er Kari", "vi er Ola og mamma"], ["Ola", "Kari"]),
        (
            ["Kari", "Petter:easy", "Nora:hard"],
            ["jeg heter Petter"],
            ["Petter", "Solveig:easy", "Nora:hard"],
        ),
        (
            ["Kari", "Åse", "Ola", "Per"],
            ["Åse og Kari deler en hånd", "Åse og Ola deler en hånd"],
            ["Åse og Ola", "Kari", "Per"],
        ),
        (
            ["Kari", "Petter:easy"],
            ["vi er Kari, Ola, Per, Anne, Bo og Liv", "spill agurk"],
            ["Kari", "Ola", "Per", "Anne", "Bo", "Liv"],
        ),
        ([], ["spill agurk med Ola", "mer kaffe", "Siri"], ["Siri", "Ola"]),
    ],
)
def test_changing_the_table(players, utterances, expected):
    table = Talker(FISH if players else None, players)
    table(*utterances)
    assert seats(table) == expected


@pytest.mark.parametrize("text", ["vi spiller uten ekte kort", "vi spiller ikke med ekte kort"])
def test_a_denied_setting_is_not_turned_on(text):
    table = Talker(FISH, ["Kari", "Ola"])
    assert table(text).say
    assert (table.session.real_cards, table.question) == (False, None)


def test_going_on_does_not_bring_back_someone_who_left():
    table = Talker(AGURK, ["Kari", "Åse"])
    table("ta over for Åse", "fortsett")
    assert table.session.players[1].away
    table("jeg er tilbake")
    assert not table.session.players[1].away


def test_six_who_want_hopp_i_havet_are_offered_a_shared_hand_or_agurk():
    table = Talker()
    reply = table("vi er Ida, Jon, Emma, Noah, Leah og Isak og vi vil spille hopp i havet")
    assert "spille Agurk, eller to kan dele en hånd" in reply.say
    assert len(table("spill agurk").hands) == 6


def test_a_new_game_is_confirmed_once_although_a_name_is_missing():
    table = Talker(AGURK)
    assert table("laveste", "spill hopp i havet med mamma").say == "Og hva heter du?"
    assert "midt i et spill" in table("Ola").say
    assert table("ja").events[0]["type"] == "deal"

    table = Talker(AGURK)
    assert "midt i et spill" in table("laveste", "nytt spill").say
    assert table("spill hopp i havet med mamma", "Ola").events[0]["type"] == "deal"


@pytest.mark.parametrize(
    ("answer", "game"), [("ja", FISH), ("fortsett", FISH), ("fortsett med agurk", AGURK)]
)
def test_the_game_that_is_offered_is_the_one_that_is_taken_up(answer, game, tmp_path):
    for played, moves in [(AGURK, 1), (FISH, 1), (EIGHTS, 0)]:
        evening = Talker(played, archive=DiskArchive(tmp_path))
        for move in evening.dialogue.look().for_seat("Du").private["Du"].moves[:moves]:
            evening(move.label)
        evening.dialogue.close()
    table = Talker(archive=DiskArchive(tmp_path))
    assert "ikke ferdige med Hopp i havet" in table.last.say
    table(answer)
    assert table.game.game.id == game


def test_before_a_game_the_rules_are_told_as_this_table_plays_them():
    table = Talker()
    table("vi spiller med par", "vi spiller til tjueen")
    assert "to like" in table("hva er reglene?").say
    told = table("hvilke husregler har vi?").say
    assert ("på par" in told, "til tjueen" in told) == (True, True)


@pytest.mark.parametrize("text", ["bytt spill", "kan vi spille noe annet?", "et annet spill"])
def test_asking_for_another_game_offers_the_others(text):
    table = Talker(EIGHTS, ("Kari", "Åse"))
    table("trekk")
    assert table(text).say == "Vil dere spille Hopp i havet, Agurk eller Svarteper?"
    assert "Da spiller vi Agurk!" in table("agurk", "ja").say


def test_a_name_alone_changes_the_game_only_when_it_is_said_to_the_table():
    table = Talker(EIGHTS, ("Kari", "Åse"))
    table("trekk")
    assert table("agurk").say == ""
    assert "Vil dere begynne et nytt?" in table("agurk", addressed=True).say


@pytest.mark.parametrize(
    ("game", "move"), [(AGURK, "kongen"), (FISH, "konger"), (EIGHTS, "kongen")]
)
def test_a_question_for_names_swallows_no_move(game, move):
    table = Talker(game, ["Kari", "Petter:easy"], hands=["♠K ♠2 ♠3", "♥4 ♥5 ♥6"], sea="♠9")
    assert table("vi har ekte kort").say.startswith("Hvem er med?")
    assert table(move).events


@pytest.mark.parametrize("move", ["legg spar sju", "jeg legger kongen"])
def test_a_move_at_the_greeting_that_fits_several_games_starts_none(move):
    table = Talker()
    assert table(move).game is None
    assert table.last.say.endswith("Agurk eller Vri åtter?")
    assert table("den andre").game == EIGHTS
