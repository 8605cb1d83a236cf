import shutil

import pytest

from harness.speech import speak
from kortspill.engine.cards import Rank
from kortspill.games.agurk.verbs import PlayRank
from kortspill.hearing.ear import EMBEDDED_MODEL, Ear
from kortspill.lang.nb.speech.pronunciation import pronounce
from kortspill.utterance import Situation
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.grammar import Grammar
from kortspill.voice.recognition.graph import write_graph

AGURK = Situation("agurk")
KING = PlayRank(rank=Rank.KING)


def hear_with(model):
    return Ear("vosk", str(model)).hear(speak("Legg kongen."), AGURK).command


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(EMBEDDED_MODEL, tmp_path / "blåbær og løk" / "modell")


def test_the_embedded_model_is_small():
    assert sum(path.stat().st_size for path in EMBEDDED_MODEL.rglob("*")) < 10**7


def test_a_path_with_norwegian_letters(copy):
    assert hear_with(copy) == KING


def test_a_model_one_level_down(copy):
    assert hear_with(copy.parent) == KING


def test_a_zipped_model(copy, tmp_path):
    assert hear_with(shutil.make_archive(tmp_path / "zipped/modell", "zip", copy.parent)) == KING
    assert hear_with(tmp_path / "zipped") == KING


def test_a_model_with_a_graph_of_its_own(copy):
    grammar = Grammar(pronounce)
    for sentence in ("legg kongen", "legg damen"):
        grammar.link(Grammar.START, Grammar.END, sentence.split())
    (copy / "graph").mkdir()
    write_graph(grammar, (copy / "outputs.txt").read_text("utf-8").split(), copy / "graph")
    (copy / "outputs.txt").unlink()
    assert hear_with(copy) == KING


def test_an_empty_folder_says_what_was_sought_where(tmp_path):
    with pytest.raises(VoiceError, match=r"final\.mdl") as error:
        hear_with(tmp_path)
    assert str(tmp_path) in str(error.value)


def test_two_models_in_one_folder(copy):
    shutil.copytree(copy, copy.with_name("annen"))
    with pytest.raises(VoiceError, match="annen, modell"):
        hear_with(copy.parent)


@pytest.mark.parametrize(
    ("part", "content"),
    [
        ("am/final.mdl", b"\0B<Transit"),
        ("outputs.txt", b"\xff"),
        ("outputs.txt", b"<blank> a <any>"),
    ],
)
def test_a_damaged_model_is_named(copy, part, content):
    (copy / part).write_bytes(content)
    with pytest.raises(VoiceError, match="damaged") as error:
        hear_with(copy)
    assert str(copy) in str(error.value)


def test_a_file_that_is_no_zip(tmp_path):
    (tmp_path / "modell.zip").write_text("not a zip")
    with pytest.raises(VoiceError, match=r"modell\.zip"):
        hear_with(tmp_path / "modell.zip")


def test_an_unknown_engine():
    with pytest.raises(VoiceError, match="auto, vosk, whisper"):
        Ear("siri")
