"""From speech to text, not knowing which room it came from. Runs in a process of its own."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from kortspill.commands.common import (
    NOTHING,
)
from kortspill.front_ends.home_assistant import doubt
from kortspill.front_ends.home_assistant.attention import Attention, is_for_the_game
from kortspill.front_ends.home_assistant.echo import Sound
from kortspill.front_ends.home_assistant.turn import Turn
from kortspill.hearing.ear import Ear
from kortspill.intents import Heard, Situation
from kortspill.lang.nb import home
from kortspill.lang.nb.parser import parse
from kortspill.voice.audio import Samples
from kortspill.voice.errors import VoiceError

#: The kinds of game that are listened for at once, and one on its way out. Each takes 25 MB.
TABLES_KEPT = 5

Result = TypeVar("Result")


@dataclass(frozen=True)
class Choice:
    """--engine and --model."""

    engine: str = "auto"
    model: str | None = None


@dataclass(frozen=True)
class Opening:
    """What is known as a microphone opens."""

    tables: Sequence[Situation]
    #: The sound of those that may still be playing somewhere.
    replies: Sequence[Samples] = ()
    longest_s: float = 30


@dataclass(frozen=True)
class Transcription:
    text: str
    sound: Sound = Sound.UNKNOWN


class Transcriber:
    """Hears any number of turns side by side. Each goes by a number."""

    def __init__(self, choice: Choice) -> None:
        self._ear = Ear(choice.engine, choice.model, tables=TABLES_KEPT)
        self._turns: dict[int, Turn] = {}

    def prepare(self, tables: Sequence[Situation]) -> None:
        for table in tables:
            self._ear.prepare(table)

    def open(self, number: int, opening: Opening) -> None:
        self._turns[number] = Turn(self._ear, opening.tables, opening.replies, opening.longest_s)

    def hear(self, number: int, samples: Samples, *, is_last: bool) -> Transcription | None:
        """None until the turn is over."""
        if (turn := self._turns.get(number)) is None:
            raise VoiceError("The recogniser started again in mid-utterance.")
        if not (turn.hear(samples) or is_last):
            return None
        del self._turns[number]
        turn.finish()
        if (best := turn.best()) is None:
            return Transcription("")
        utterance, table = best
        text = self._text(utterance.heard, turn.all_speech(table), table)
        return Transcription(text, turn.sound)

    def forget(self, number: int) -> None:
        self._turns.pop(number, None)

    def _text(self, heard: Heard, speech: Samples, table: Situation) -> str:
        """A command; else, with Whisper, whatever was said."""
        is_command, whisper = heard.reading != NOTHING, self._ear.whisper
        if (is_command and heard.sure) or home.is_never_mind(heard.text):
            return heard.text
        if whisper is None or (is_command and table.game):
            return doubt.marked(heard.text if is_command else "")
        text = whisper.free_text(speech)
        free = Heard(text, parse(text, table))
        if free.reading != NOTHING and is_for_the_game(free, table, Attention.PLAYING):
            return doubt.marked(text)
        return text or doubt.MARK


_transcriber = cache(Transcriber)


def call(choice: Choice, work: Callable[[Transcriber], Result]) -> Result:
    """The server's one way in. `work` must be fit to pickle."""
    return work(_transcriber(choice))


def follow_parent() -> None:
    """Ctrl-C is for the server to handle, and however the server ends, this process does too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # As in the server: building a graph makes no garbage to look for.
    parent = multiprocessing.parent_process()
    assert parent

    def wait() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
