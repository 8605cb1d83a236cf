import random
import shutil
import socket
import threading
from types import SimpleNamespace

import filelock
import pytest
from click.testing import CliRunner

from kortspill.cli import main
from kortspill.voice.store import models as store
from tests.voice.store.hub import Hub

WEIGHTS = random.Random(0).randbytes(500_000)
VOSK = {"am/final.mdl": WEIGHTS, "conf/model.conf": b"--beam=30"}
WHISPER = {"model.bin": WEIGHTS, "config.json": b"{}", "tokenizer.json": b"{}"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "modeller på lager"))
    return tmp_path / "modeller på lager"


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("time.sleep", lambda _: None)  # Between the client's retries.
        server.repositories["someone/vosk"] = VOSK
        yield server
        server.shutdown()


def run(*arguments):
    return CliRunner().invoke(main, ["models", *map(str, arguments)], catch_exceptions=False)


def refusal(*arguments):
    result = run(*arguments)
    assert result.exit_code == 1
    return result.stderr


def weights_of(name):
    return (store.find(name).path / "am/final.mdl").read_bytes()


def write(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def test_an_empty_store_says_what_is_worth_fetching(folder):
    assert "kortspill models fetch whisper" in run().stdout
    assert not folder.exists()


def test_fetch_list_and_remove():
    assert run("fetch", "someone/vosk").stdout == "someone/vosk is ready.\n"
    assert weights_of("someone/vosk") == WEIGHTS
    assert "someone/vosk" in run("list").stdout
    assert run("remove", "someone/vosk").exit_code == 0
    assert store.fetched() == []


def test_a_fetched_model_needs_no_hub(hub):
    run("fetch", "someone/vosk")
    hub.repositories.clear()
    assert run("fetch", "someone/vosk").exit_code == 0


def test_an_interrupted_fetch_keeps_its_whole_files(hub):
    hub.repositories["someone/vosk"] = VOSK | {"graph/Gr.fst": bytes(100_000)}
    hub.budget = len(WEIGHTS) + 50_000
    assert "fetch again" in refusal("fetch", "someone/vosk")
    assert store.fetched() == []

    hub.budget, hub.sent = None, 0
    run("fetch", "someone/vosk")
    assert (weights_of("someone/vosk"), hub.sent) == (WEIGHTS, 100_000)


def test_a_connection_that_keeps_breaking_is_taken_up_again(hub):
    hub.cut_after = 150_000
    assert run("fetch", "someone/vosk").exit_code == 0
    assert weights_of("someone/vosk") == WEIGHTS


def test_a_hub_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DOWNLOAD_TIMEOUT", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{silent.getsockname()[1]}")
        assert "the connection to http://127.0.0.1" in refusal("fetch", "someone/vosk")


def test_a_file_that_is_listed_and_withheld_is_no_broken_connection(hub):
    hub.withholds_files = True
    assert "answers 403" in refusal("fetch", "someone/vosk")


def test_the_users_token_is_not_sent(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    assert run("fetch", "someone/vosk").exit_code == 0
    assert "hf_secret" not in "".join(hub.headers_seen)


def test_what_an_interruption_left_can_be_removed(hub, folder):
    hub.budget = 400_000
    run("fetch", "someone/vosk")
    run("remove", "unfinished")
    assert list(folder.iterdir()) == []


def test_a_damaged_download_is_not_kept(hub):
    hub.garbles = True
    assert "damaged" in refusal("fetch", "someone/vosk")
    hub.garbles = False
    run("fetch", "someone/vosk")
    assert weights_of("someone/vosk") == WEIGHTS


@pytest.mark.skipif(not store.Kind.WHISPER.is_installed, reason="needs the whisper extra")
@pytest.mark.parametrize("norwegian_is_there", [True, False])
def test_whisper_is_the_norwegian_one_or_else_says_so(hub, norwegian_is_there):
    hub.repositories["openai/whisper-base"] = WHISPER
    if norwegian_is_there:
        hub.repositories["NbAiLab/nb-whisper-base"] = WHISPER
    result = run("fetch", "whisper")
    assert result.stdout.startswith("NbAiLab/" if norwegian_is_there else "openai/")
    assert ("Trying openai/whisper-base instead" in result.stderr) != norwegian_is_there


@pytest.mark.skipif(not store.Kind.PIPER.is_installed, reason="needs the piper extra")
def test_piper_is_the_norwegian_voice(hub):
    voice = "no/no_NO/talesyntese/medium/no_NO-talesyntese-medium.onnx"
    files = {
        voice: WEIGHTS,
        f"{voice}.json": b"{}",
        "en/other.onnx": b"",
        "en/other.onnx.json": b"",
    }
    hub.repositories["rhasspy/piper-voices"] = files
    run("fetch", "piper")
    assert store.piper_file(store.find("no_NO-talesyntese-medium").path).read_bytes() == WEIGHTS


def test_a_missing_extra_is_named_before_anything_is_fetched(hub, monkeypatch):
    monkeypatch.setattr(store, "find_spec", lambda library: None)
    assert 'pip install ".[whisper]"' in refusal("fetch", "whisper")
    assert hub.sent == 0


def test_piper_is_not_advised_on_a_python_that_it_lacks_wheels_for(monkeypatch):
    monkeypatch.setattr(store, "find_spec", lambda library: None)
    monkeypatch.setattr(store, "sys", SimpleNamespace(version_info=(3, 15, 0)))
    assert "Python 3.14 or older" in refusal("fetch", "piper")


@pytest.mark.parametrize("shape", ["plain", "nested", "zipped"])
def test_a_folder_is_copied(tmp_path, shape):
    source = tmp_path / "blåbær"
    write(source if shape == "plain" else source / "inner", VOSK)
    run("fetch", shutil.make_archive(source, "zip", source) if shape == "zipped" else source)
    shutil.rmtree(source)
    assert weights_of("blåbær") == WEIGHTS


def test_an_empty_folder_is_told_what_was_sought(tmp_path):
    (tmp_path / "tom").mkdir()
    assert "sought am/final.mdl" in refusal("fetch", tmp_path / "tom")


@pytest.mark.skipif(not store.Kind.WHISPER.is_installed, reason="needs the whisper extra")
def test_weights_that_are_not_whisper_are_refused(hub):
    hub.repositories["some/other"] = {**WHISPER, "model.safetensors": WEIGHTS}
    assert "not a whole Whisper model" in refusal("fetch", "some/other")
    assert store.fetched() == []


def test_a_listing_cannot_write_outside_the_model(hub, tmp_path):
    hub.repositories["someone/vosk"] = VOSK | {"../../../../stray": b"x"}
    assert "garbled" in refusal("fetch", "someone/vosk")
    assert list(tmp_path.rglob("stray")) == []


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("no/such", "answers 401"),
        ("", "is no folder"),
        ("a/b/c", "is no folder"),
        ("x" * 999, ""),
        ("a/b..c", "no hub name"),
    ],
)
def test_a_bad_name_is_refused(source, reason):
    assert reason in refusal("fetch", source)


def test_only_fetched_models_can_be_removed(tmp_path):
    own = write(tmp_path / "mine", VOSK)
    assert "No fetched model" in refusal("remove", own)
    assert own.exists()


def test_two_fetches_of_one_model_do_not_mix():
    with filelock.FileLock(store.staging_folder() / "someone%2Fvosk.lock"):
        assert "Another kortspill" in refusal("fetch", "someone/vosk")


def test_a_store_that_cannot_be_written(folder):
    folder.write_text("")
    assert "Cannot store" in refusal("fetch", "someone/vosk")
