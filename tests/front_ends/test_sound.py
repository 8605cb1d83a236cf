"""From sound to commands, with the embedded model: through recordings, and through a real loop."""

import queue
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.pulse import wait_until
from harness.speech import record
from kortspill.engine.cards import Rank
from kortspill.front_ends.sound import Sound, SoundOptions, SoundState
from kortspill.games.hopp_i_havet.verbs import AskFor, GoFish
from kortspill.hearing.ear import Ear
from kortspill.lang.nb.speech import sound as words
from kortspill.utterance import Situation
from kortspill.voice.errors import VoiceError

TABLE = Situation("hopp-i-havet", ("Kari", "Petter"))
JACKS = "Petter, har du noen knekter?"
ASKS_FOR_JACKS = AskFor(player="Petter", rank=Rank.JACK)
GO_FISH = GoFish()


@pytest.fixture
def hear(tmp_path):
    def commands(*script):
        options = SoundOptions(audio_in=record(tmp_path / "in.wav", *script), engine="vosk")
        with Sound(options, pytest.fail) as sound:
            return [heard.command for heard in sound.listen(lambda: TABLE)]

    return commands


def test_a_recording_is_heard_to_its_end(hear):
    assert hear(JACKS, "Hopp i havet!", JACKS, 0) == [ASKS_FOR_JACKS, GO_FISH, ASKS_FOR_JACKS]


def test_a_silent_recording_is_nothing(hear):
    assert hear(5) == []


def test_the_recording_waits_while_the_program_speaks(tmp_path):
    recording = record(tmp_path / "in.wav", JACKS, JACKS)
    options = SoundOptions(audio_in=recording, audio_out=tmp_path / "out.wav", engine="vosk")
    states = []
    with Sound(options, pytest.fail) as sound:
        for _ in sound.listen(lambda: TABLE):
            states.append(sound.state)
            sound.say("Hopp i havet! " * 30)
    assert states == [SoundState.LISTENING] * 2


def test_a_recording_that_cannot_be_read_is_refused_before_anything_is_written(tmp_path):
    options = SoundOptions(audio_in=tmp_path / "missing.wav", audio_out=tmp_path / "out.wav")
    with pytest.raises(VoiceError, match=r"missing\.wav"):
        Sound(options, pytest.fail).__enter__()
    assert not (tmp_path / "out.wav").exists()


def test_the_recording_is_never_overwritten(tmp_path):
    recording = record(tmp_path / "in.wav", JACKS)
    before = recording.read_bytes()
    with pytest.raises(VoiceError, match="it is the recording"):
        Sound(
            SoundOptions(audio_in=recording, audio_out=recording, engine="vosk"), print
        ).__enter__()
    assert recording.read_bytes() == before


def test_without_a_microphone_the_game_goes_on_in_text(no_sound_card, notices):
    with Sound(SoundOptions(listen=True, engine="vosk"), notices.append) as sound:
        assert (list(sound.listen(lambda: TABLE)), sound.can_listen) == ([], False)
    assert notices == [words.notice("no_microphone")]


class Game:
    """Listens in a thread, as the shells do, in a room where it hears itself."""

    def __init__(self, room, folder, notify, **options):
        self.sound = Sound(
            SoundOptions(True, True, engine="vosk", tts="pyttsx3", **options), notify
        )
        self.heard = queue.Queue()
        self.thread = threading.Thread(target=self._listen, daemon=True)
        self._room, self._folder = room, folder

    def __enter__(self):
        self.sound.__enter__()
        self.thread.start()
        wait_until(lambda: self.sound._microphone._gate)
        return self

    def __exit__(self, *failure):
        self.sound.__exit__(*failure)
        self.thread.join(10)
        assert not self.thread.is_alive()

    def someone_says(self, text):
        self._room.play(record(self._folder / "said.wav", text, 0.1))

    def next_command(self):
        return self.heard.get(timeout=20).command

    def _listen(self):
        for heard in self.sound.listen(lambda: TABLE):
            self.heard.put(heard)


def test_it_hears_people_and_not_itself_though_the_words_are_the_same(room, tmp_path):
    with Game(room, tmp_path, pytest.fail) as game:
        game.sound.say(f"Hopp i havet! {JACKS}")
        wait_until(lambda: game.sound.state is SoundState.LISTENING)
        game.someone_says(JACKS)
        assert game.sound.state is SoundState.HEARING
        assert game.next_command() == ASKS_FOR_JACKS

        game.sound.say(f"{JACKS} {JACKS}")
        time.sleep(1.5)
        game.sound.cancel_speech()
        wait_until(lambda: game.sound.state is SoundState.LISTENING)
        game.someone_says("Hopp i havet!")
        assert game.next_command() == GO_FISH
        assert game.heard.empty()


def test_what_is_said_while_the_ear_gets_ready_is_heard(room, tmp_path, monkeypatch):
    has_begun, was_said = threading.Event(), threading.Event()
    monkeypatch.setattr(Ear, "prepare", lambda *_: (has_begun.set(), was_said.wait(60)))
    with Sound(SoundOptions(listen=True, engine="vosk"), pytest.fail) as sound:
        heard = ThreadPoolExecutor().submit(next, sound.listen(lambda: TABLE))
        assert has_begun.wait(60)
        room.play(record(tmp_path / "said.wav", JACKS, 0.1))
        was_said.set()
        assert heard.result(60).command == ASKS_FOR_JACKS


def test_push_to_talk_hears_one_utterance_a_press(room, tmp_path):
    with Game(room, tmp_path, pytest.fail, push_to_talk=True) as game:
        game.someone_says("Hopp i havet!")
        assert game.sound.state is SoundState.MUTED
        game.sound.say("Dette er reglene. " * 50)
        game.sound.toggle_talk()
        game.someone_says(JACKS)
        assert game.next_command() == ASKS_FOR_JACKS
        assert game.sound.state is SoundState.MUTED


def test_a_microphone_that_is_unplugged_is_reported_once(room, tmp_path, notices):
    with Game(room, tmp_path, notices.append) as game:
        room.unplug()
        game.thread.join(20)
        assert not game.sound.can_listen
    assert notices == [words.notice("microphone_lost")]
