"""Plays a whole game by voice, in a PulseAudio room with other talk in it."""

import json
import os
import queue
import subprocess
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from harness.pulse import Room
from harness.speech import sentence
from kortspill.voice.audio import RATE

#: Of full scale: about as loud as the table's own voice.
PLAYER_LEVEL = 0.08
PATIENCE_S = 5
#: For one move, each «ja» included. Over other talk a lone «ja» is often missed.
MOST_TRIES = 12
ASKING_BACK = ("Sa du", "Spurte du", "Vil du legge")


@dataclass
class Evening:
    #: Who said what: "player", "table", or "table, unasked".
    transcript: list = field(default_factory=list)
    replies: list = field(default_factory=list)
    unanswered: int = 0
    asked_back: int = 0


def play(command, choose, talk, voice=sentence, talk_db=15):
    """Play a game: `choose` picks what to say, `voice` says it, and `talk` loops meanwhile."""
    with TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        room = Room(folder)
        room.start()
        stack.callback(room.unplug)
        background = _saved(folder / "talk.wav", talk, PLAYER_LEVEL * 10 ** (-talk_db / 20))
        threading.Thread(target=_play_on, args=(room, background), daemon=True).start()
        game = subprocess.Popen(
            [*command, "--voice", "--json", "--engine=vosk", "--tts=pyttsx3"],
            env=os.environ | room.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        stack.callback(game.communicate)
        stack.callback(game.kill)
        replies = queue.Queue()
        threading.Thread(target=_read, args=(game, replies), daemon=True).start()

        def say(text):
            room.play(_saved(folder / "said.wav", voice(text), PLAYER_LEVEL))

        return _converse(replies, choose, say)


def _converse(replies, choose, say):
    evening = Evening()

    def listen_to(reply, speaker="table"):
        evening.replies.append(reply)
        spoken = " ".join([reply["say"], *reply["private"].values()]).strip()
        evening.transcript.append((speaker, spoken))
        if not reply["over"]:
            time.sleep(len(sentence(spoken)) / RATE + 1.5)

    listen_to(state := replies.get(timeout=120))
    tries, is_asked_rightly = 0, False
    while not state["over"]:
        while not replies.empty():
            listen_to(reply := replies.get(), "table, unasked")
            state = reply if reply["events"] else state
        evening.transcript.append(("player", text := "ja" if is_asked_rightly else choose(state)))
        is_asked_rightly = False
        tries += 1
        assert tries <= MOST_TRIES, evening.transcript
        say(text)
        try:
            listen_to(reply := replies.get(timeout=PATIENCE_S))
        except queue.Empty:
            evening.unanswered += 1
            continue
        if reply["say"].startswith(ASKING_BACK):
            evening.asked_back += 1
            is_asked_rightly = reply["say"].rstrip("»?").endswith(_last_words(text))
        elif reply["events"] or reply["question"]:
            state, tries = reply, 0
        elif text != "ja":  # A «ja» that came to nothing leaves the same move to be made.
            state = reply
    return evening


def _last_words(text):
    return " ".join(text.strip(".?").split()[-2:])


def _read(game, replies):
    for reply in map(json.loads, iter(game.stdout.readline, b"")):
        if reply["say"] or reply["private"]:
            replies.put(reply)


def _play_on(room, path):
    try:
        while True:
            room.play(path, timeout_s=None)
    except subprocess.CalledProcessError:
        return  # The room is gone.


def _saved(path, sound, level):
    soundfile.write(path, (sound * level / sound.std()).clip(-1, 1), RATE)
    return path
