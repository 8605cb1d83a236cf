"""The offer of Piper and Whisper, against a hub on loopback and a folder of wheels."""

import os
import threading
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from harness.pulse import wait_until
from kortspill.cli import main
from kortspill.lang.nb.speech import sound as words
from kortspill.service.ear import EarChoice
from kortspill.service.speech import SpeechService
from kortspill.service.upgrade import Upgrade
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store import packages
from kortspill.voice.store.models import Kind
from tests.voice.store.hub import Hub

BOTH = [Kind.PIPER, Kind.WHISPER]
VOICE = f"no/no_NO/talesyntese/medium/{words.piper_voice()}.onnx"
PIPER = {VOICE: bytes(300_000), f"{VOICE}.json": b"{}"}
WHISPER = {"model.bin": bytes(300_000), "config.json": b"{}", "tokenizer.json": b"{}"}

needs_extras = pytest.mark.skipif(
    not all(kind.is_installed for kind in BOTH), reason="needs the piper and whisper extras"
)


@pytest.fixture
def real_models():
    return {model.kind: model.path for model in store.fetched()}


@pytest.fixture(autouse=True)
def hub(real_models, tmp_path, monkeypatch):
    monkeypatch.setenv("KORTSPILL_MODELS", str(tmp_path / "modeller på lager"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_TARGET", str(tmp_path / "site"))
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        server.repositories = {"rhasspy/piper-voices": PIPER, "NbAiLab/nb-whisper-base": WHISPER}
        yield server
        server.shutdown()


def say_yes(upgrade):
    upgrade.answer(is_yes=True)
    wait_until(lambda: not upgrade.progress, 60)


def set_up(answer):
    return CliRunner().invoke(main, ["models", "setup"], input=answer, catch_exceptions=False)


@needs_extras
@pytest.mark.parametrize("answer", ["nei\n", "\n", "hva betyr GPL?\n", "ikke ja\n"])
def test_one_question_names_size_and_licence_and_a_no_is_remembered(hub, answer):
    assert Upgrade(BOTH, print).is_due
    shown = " ".join(set_up(answer).stdout.split())
    assert all(fact in shown for fact in ("130 MB", "GPL", "330 MB", "Apache 2.0", "models setup"))
    assert (hub.headers_seen, Upgrade(BOTH, print).is_due) == ([], False)
    assert Upgrade(BOTH, print).question


@pytest.mark.parametrize(
    ("options", "offered"),
    [
        (("vosk", None, "pyttsx3"), []),
        (("auto", "my/model", "pyttsx3"), []),
        (("auto", None, "pyttsx3"), [Kind.WHISPER]),
    ],
)
def test_what_the_options_have_settled_is_not_offered(options, offered):
    assert Upgrade.of_options(*options, print).missing == offered


@needs_extras
def test_a_yes_fetches_both_with_progress_and_is_not_asked_for_again(capfd, monkeypatch):
    upgrade, shares, taken = Upgrade(BOTH, lambda _: None), [], []
    monkeypatch.setattr(upgrade, "_show_share", lambda kind, share: shares.append(share))
    upgrade.take_up = taken.append
    say_yes(upgrade)
    assert (taken, upgrade.question, capfd.readouterr()) == (BOTH, "", ("", ""))
    assert (min(shares), max(shares), len(set(shares)) > 4) == (0, 1, True)
    store.remove(store.fetched()[0])
    assert not Upgrade(BOTH, print).is_due


@needs_extras
def test_a_part_that_fails_stops_no_other_and_is_asked_about_again(hub):
    hub.repositories = {"openai/whisper-base": WHISPER}
    set_up("nei\n")
    result = set_up("ja takk\n")
    assert result.exit_code == 1
    assert all(each in result.stdout for each in ("401", "ikke satt opp Piper", "OpenAIs Whisper"))
    assert (Upgrade(BOTH, print).is_due, Upgrade(BOTH, print).missing) == (True, [Kind.PIPER])


@needs_extras
def test_the_voice_and_ear_that_are_at_work_take_the_new_models(real_models, hub):
    if not set(BOTH) <= set(real_models):
        pytest.skip("needs a fetched Piper voice and Whisper model")
    with closing(SpeechService(EarChoice(), "auto")) as speech:
        speech.offer(upgrade := Upgrade(BOTH, print))
        voice, ear, before = speech.synthesiser(), speech.ear(), speech.render("Hei", 1, 1).result()
        for kind in BOTH:
            place = store.place_for(kind, words.piper_voice()).path
            place.parent.mkdir(parents=True)
            place.symlink_to(real_models[kind].resolve())
            upgrade.take_up(kind)
        assert (voice.engine, speech.has_natural_voice(), bool(ear.whisper)) == (
            "piper",
            True,
            True,
        )
        assert speech.render("Hei", 1, 1).result().tolist() != before.tolist()


@needs_extras
def test_a_voice_that_will_not_load_leaves_the_old_one_speaking():
    with closing(SpeechService(EarChoice(), "auto")) as speech:
        speech.offer(upgrade := Upgrade([Kind.PIPER], print))
        engine = speech.synthesiser().engine
        say_yes(upgrade)
        assert (upgrade.has_failed, speech.synthesiser().engine) == (True, engine)
        assert len(speech.render("Hei", 1, 1).result())


def test_each_extra_is_asked_for_by_its_own_packages():
    assert [each.partition(">")[0] for each in packages.requirements(Kind.PIPER)] == ["piper-tts"]
    assert len(packages.requirements(Kind.WHISPER)) == 3


@pytest.mark.parametrize("needs", ["", "Requires-Dist: numpy==0.1\n"])
def test_a_missing_package_is_installed_unless_it_would_change_another(
    tmp_path, monkeypatch, needs
):
    def wheel(name, version, more=""):
        with zipfile.ZipFile(tmp_path / f"{name}-{version}-py3-none-any.whl", "w") as files:
            about = f"{name}-{version}.dist-info"
            files.writestr(f"{name}.py", "")
            files.writestr(f"{about}/RECORD", "")
            files.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            head = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            files.writestr(f"{about}/METADATA", head + more)

    wheel("test_voice", "1.0", needs)
    wheel("numpy", "0.1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.syspath_prepend(os.environ["PIP_TARGET"])
    monkeypatch.setitem(store._LIBRARIES, Kind.PIPER, ["test_voice"])
    monkeypatch.setattr(packages, "requirements", lambda kind: ["test_voice"])
    if needs:
        with pytest.raises(VoiceError, match=r"Cannot install Piper's packages\. ERROR"):
            packages.install(Kind.PIPER)
    else:
        packages.install(Kind.PIPER)
    assert Kind.PIPER.is_installed == (not needs)
