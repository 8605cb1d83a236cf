"""From speech to text, not knowing which room it came from. Runs in a process of its own."""

import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from kortspill.hearing.deciding import decide
from kortspill.hearing.ear import Ear, meanings
from kortspill.hearing.whisper_check import choose_ears
from kortspill.intents import NOTHING, Situation
from kortspill.lang.nb.parser import read
from kortspill.shells.home_assistant import doubt
from kortspill.voice.audio import Samples
from kortspill.voice.capture.endpoint import Endpointer
from kortspill.voice.capture.frames import recorded_frames


@dataclass(frozen=True)
class Choice:
    """--engine and --model."""

    engine: str = "auto"
    model: str | None = None


class Transcriber:
    def __init__(self, choice: Choice) -> None:
        folder, self._whisper = choose_ears(choice.engine, choice.model)
        # An ear for each kind of game, since each keeps only a couple of grammars ready.
        self._ears = cache(lambda *kind: Ear("vosk", str(folder) if folder else None))

    def prepare(self, tables: Sequence[Situation]) -> None:
        for table in tables:
            self._ear(table).prepare(table)

    def transcribe(self, samples: Samples, tables: Sequence[Situation]) -> str:
        """What fits one of the tables best; else, with Whisper, whatever was said."""
        speech = _speech_in(samples)
        if speech is None:
            return ""
        table, ranked = max(
            ((each, meanings(self._ear(each).guesses(speech, each), each)) for each in tables),
            key=lambda pair: pair[1][0].score if pair[1] else -math.inf,
        )
        heard = decide(ranked)
        if self._whisper:
            heard = self._whisper.hear(speech, table, ranked, heard)
        is_command = heard.reading != NOTHING
        if is_command and heard.sure:
            return heard.text
        if self._whisper is None or (is_command and table.game):
            return doubt.marked(heard.text if is_command else "")
        text = self._whisper.free_text(speech)
        if any(read(text, each) != NOTHING for each in tables):
            return doubt.marked(text)
        return text or doubt.MARK

    def _ear(self, table: Situation) -> Ear:
        return self._ears(table.game, table.real_cards)


def _speech_in(samples: Samples) -> Samples | None:
    """A satellite sends the silence while a player thinks, too."""
    endpointer = Endpointer()
    stretches = [endpointer.feed(frame) for frame, _ in recorded_frames(samples)]
    spoken = [each for each in (*stretches, endpointer.flush()) if each is not None]
    return np.concatenate(spoken) if spoken else None


_transcriber = cache(Transcriber)


def prepare(choice: Choice, tables: Sequence[Situation]) -> None:
    _transcriber(choice).prepare(tables)


def transcribe(choice: Choice, samples: Samples, tables: Sequence[Situation]) -> str:
    return _transcriber(choice).transcribe(samples, tables)


def follow_parent() -> None:
    """Ctrl-C is for the server to handle, and however the server ends, this process does too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def wait() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
