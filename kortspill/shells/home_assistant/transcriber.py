"""From speech to text, not knowing which room it came from. Runs in a process of its own."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from kortspill.hearing.ear import Ear
from kortspill.hearing.listener import Listener, Utterance
from kortspill.hearing.meanings import is_half_a_move
from kortspill.intents import NOTHING, Situation
from kortspill.lang.nb.parser import read
from kortspill.shells.home_assistant import doubt
from kortspill.voice.audio import Samples
from kortspill.voice.capture.frames import recorded_frames

#: One for each kind of game, with and without real cards, and some that are on their way out.
TABLES_KEPT = 8


@dataclass(frozen=True)
class Choice:
    """--engine and --model."""

    engine: str = "auto"
    model: str | None = None


class Transcriber:
    def __init__(self, choice: Choice) -> None:
        self._ear = Ear(choice.engine, choice.model, tables=TABLES_KEPT)

    def prepare(self, tables: Sequence[Situation]) -> None:
        for table in tables:
            self._ear.prepare(table)

    def transcribe(self, samples: Samples, tables: Sequence[Situation]) -> str:
        """What fits one of the tables best; else, with Whisper, whatever was said."""
        found = [(each, table) for table in tables for each in self._utterances(samples, table)]
        if not found:
            return ""
        utterance, table = max(found, key=lambda pair: _rank(pair[0]))
        heard, whisper = utterance.heard, self._ear.whisper
        is_command = heard.reading != NOTHING
        if is_command and heard.sure:
            return heard.text
        if whisper is None or (is_command and table.game):
            return doubt.marked(heard.text if is_command else "")
        text = whisper.free_text(np.concatenate([each.speech for each, at in found if at is table]))
        if any(read(text, each) != NOTHING for each in tables):
            return doubt.marked(text)
        return text or doubt.MARK

    def _utterances(self, samples: Samples, table: Situation) -> list[Utterance]:
        """A satellite sends all that it hears while a player thinks, too."""
        found: list[Utterance] = []
        for each in Listener(self._ear, lambda: table).listen(recorded_frames(samples)):
            if each.heard.corrects:
                mended = next(old for old in reversed(found) if old.heard.reading.is_move)
                found = [old for old in found if old is not mended]
                text = f"{mended.heard.text} {each.heard.text}"
                each = replace(each, heard=replace(each.heard, text=text))
            found.append(each)
        return found


def _rank(utterance: Utterance) -> tuple[bool, bool, float]:
    verdict = utterance.verdict
    return verdict.is_command, not is_half_a_move(verdict.heard.reading), verdict.chance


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
