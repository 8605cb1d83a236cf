import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.binding import bind
from kortspill.commands.base import Trait
from kortspill.commands.common import NOTHING
from kortspill.engine.cards import Deck
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.parser.text.vocabulary import vocabulary
from kortspill.lang.nb.phrasebook import all_wordings, child_wordings, wordings
from kortspill.lang.nb.suggestions import completions
from kortspill.registry import GAMES
from kortspill.utterance import LONGEST_UTTERANCE, Situation
from tests.lang.commands import said_in

NAMES = ("Kari", "Petter", "Åse")
FISH, AGURK, NO_GAME = (Situation(game, NAMES) for game in ("hopp-i-havet", "agurk", None))


def ask(player=None, rank=None):
    return bind("ask", {"player": player, "rank": rank})


@pytest.mark.parametrize(
    ("forms", "rank"),
    [
        ("sju syv sjuer syver sjueren syverne sjuarane 7 7ere 7'er 7-ere sjutall ♠7", "7"),
        ("dame damer dama dronning dronningene D Q q ♥D", "Q"),
        ("knekt knekter knektane Kn J ♣️J", "J"),
        ("ess esset essene E A ener", "A"),
        ("åtte åttere aattere attere otter", "8"),
    ],
)
def test_every_form_of_a_card(forms, rank):
    for form in forms.split():
        assert parse(form, FISH) == ask(rank=rank), form
        assert parse(f"Petter, har du {form}?", FISH) == ask("Petter", rank), form
        assert parse(f"jeg legger {form}", AGURK).slots == {"rank": rank}, form


@pytest.mark.parametrize(
    ("names", "text", "expected"),
    [
        (("Tor", "Tore"), "Tore, har du toere?", ask("Tore", "2")),
        (("Tor", "Tore"), "tor har du noen tore", ask("Tor", "2")),
        (("Tor", "Tore"), "tore har du noen tore", ask("Tore", "2")),
        (("Tor", "Tore"), "har du toere, Tor?", ask("Tor", "2")),
        (("Tor", "Tore"), "spør Tore", ask("Tore")),
        (("Ole", "Martin", "Ole Martin"), "Ole Martin, har du ess?", ask("Ole Martin", "A")),
        (("Ole", "Martin", "Ole Martin"), "få essene dine, Ole Martin", ask("Ole Martin", "A")),
        (("Ole", "Martin", "Ole Martin"), "få essene dine, Martin", ask("Martin", "A")),
        (("Kari", "Ole Martin"), "Ole, har du ess?", ask("Ole Martin", "A")),
        (("Anne-Lise", "Kari"), "anne lise haru ess", ask("Anne-Lise", "A")),
        (("Hans", "Kari"), "eh, Hans, har du ess?", ask("Hans", "A")),
        (("Siv", "Kari"), "Siv, har du syv?", ask("Siv", "7")),
        (("Kari", "Mari"), "Mari, kan jeg få en konge?", ask("Mari", "K")),
        (("Spiller 1", "Spiller 2"), "spiller 2, få kongene dine", ask("Spiller 2", "K")),
    ],
)
def test_names(names, text, expected):
    assert parse(text, Situation("hopp-i-havet", names)) == expected


def test_a_nickname_stands_for_the_name():
    table = Situation("hopp-i-havet", NAMES, nicknames=(("Mamma", "Kari"),))
    assert parse("få dronningene dine, mamma", table) == ask("Kari", "Q")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Petter, har du to treere?", ask("Petter", "3")),
        ("Petter, har du tre toere?", ask("Petter", "2")),
        ("to treere", bind("give", {"count": 2, "rank": "3"})),
        ("damer … nei, konger", ask(rank="K")),
        ("Petter, har du noen …", ask("Petter")),
        ("har du damer eller konger", ask()),
        ("Petter, har du damer, nei vent", NOTHING),
        (unicodedata.normalize("NFD", "Åse, har du åttere?"), ask("Åse", "8")),
    ],
)
def test_counts_repairs_and_broken_off_questions(text, expected):
    assert parse(text, FISH) == expected


@pytest.mark.parametrize(
    "text",
    [
        "femten",
        "seksten",
        "blå",
        "bra",
        "Petter, har du to minutter?",
        "har du noen dager fri?",
        "har du møtt dronninga",
        "jeg skal ikke legge kongen",
        "jeg legger kongen, nei vent",
        "Petter legger kongen",
        "hvis jeg legger kongen, vinner jeg",
        "kan jeg legge kongen",
        "skal jeg legge kongen",
        "går det an å legge kongen",
        "å nei en konge",
        "jeg har bare en toer",
        "jeg tror Petter har damer",
        "Petter har du hatt ess før",
        "vi burde spille kort oftere",
        "Undertekster av Ai-Media",
    ],
)
def test_talk_is_no_move(text):
    assert not any(parse(text, table).names_a_card for table in (FISH, AGURK, NO_GAME))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("vi er Kari, Petter og Åse", {"people": ("Kari", "Petter", "Åse")}),
        ("vi er emma noah og zorro", {"people": ("Emma", "Noah", "Zorro")}),
        ("Emma og Lise Marie", {"people": ("Emma", "Lise Marie")}),
        ("jeg heter per arne", {"me": ("Per Arne",)}),
        ("Emma vil være med", {"joining": ("Emma",)}),
        ("vi spiller til tjue en", {"limit": 21}),
        ("spill hopp i havet med par og fem kort", {"book": 2, "hand": 5}),
        ("spill agurk mot tre datamaskiner", {"computers": 3}),
        (
            "Vi er Ida og Jon, og vi vil spille agurk til 21",
            {"people": ("Ida", "Jon"), "limit": 21},
        ),
        ("vi er sultne og trøtte", {}),
        ("Ring bestemor.", {}),
        ("Mamma!", {}),
    ],
)
def test_setting_up(text, said):
    assert {k: v for k, v in said_in(parse(text, NO_GAME)).items() if k != "game"} == said


@pytest.mark.parametrize("table", [FISH, AGURK, NO_GAME], ids=lambda table: str(table.game))
def test_whatever_completion_offers_is_understood(table):
    offered = [text for text in completions(table) if not text.endswith(" ")]
    assert len(offered) > 30
    assert [text for text in offered if parse(text, table) == NOTHING] == []


def test_whatever_a_reply_says_to_say_is_understood():
    replies = [text for key in all_wordings() for text in wordings(key)]
    replies += [text for key in child_wordings() for text in wordings(key, for_child=True)]
    quoted = {text for reply in replies for text in re.findall("«([^{»]+)»", reply)}
    referee = Situation("hopp-i-havet", NAMES, real_cards=True)
    tables = (*(Situation(game, NAMES) for game in GAMES), NO_GAME, referee)
    assert len(quoted) > 15
    assert [text for text in quoted if all(parse(text, t) == NOTHING for t in tables)] == []


def test_whatever_the_players_guide_says_to_say_is_understood():
    guide = (Path(__file__).parents[2] / "docs" / "spillerguide.md").read_text(encoding="utf-8")
    names = ("Kari", "Ola", "Petter")
    tables = [Situation(g, names, real_cards=r) for g in (*GAMES, None) for r in (False, True)]
    tables.append(Situation("hopp-i-havet", names, deck=Deck.ANIMALS, has_child=True))
    tables.append(Situation("hopp-i-havet", names, has_child=True))
    quoted = re.findall("«([^»]+)»", guide)
    assert len(quoted) > 30
    assert [text for text in quoted if all(parse(text, t) == NOTHING for t in tables)] == []


def test_a_line_over_the_limit_is_not_read():
    assert parse("konger" + " " * LONGEST_UTTERANCE, FISH) == NOTHING


table_talk = st.lists(
    st.sampled_from(
        [*sorted(vocabulary())[::7], *NAMES, "Emma", ",", "?", "og", "nei", "ikke", "7"]
    ),
    max_size=9,
).map(" ".join)


@settings(max_examples=600)
@given(st.one_of(st.text(), table_talk), st.sampled_from([FISH, AGURK, NO_GAME]))
def test_no_text_raises_and_a_move_names_what_exists(text, table):
    command = parse(text, table)
    assert not command.has(Trait.MOVE) or command.slots.get("player", "Kari") in NAMES
    assert command.slots.get("rank", "2") in [*map(str, range(2, 11)), *"JQKA"]
