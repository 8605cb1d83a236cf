"""Transcribing satellites' speech, which names no room. It runs in the ear's process."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from kortspill.commands.common import NOTHING
from kortspill.commands.voices import Recited
from kortspill.front_ends.home_assistant import doubt
from kortspill.front_ends.home_assistant.attention import Attention, is_for_the_game
from kortspill.front_ends.home_assistant.echo import Acoustics
from kortspill.front_ends.home_assistant.endpointing import Capture
from kortspill.hearing.ear import Ear
from kortspill.lang.nb import home
from kortspill.lang.nb.parser import parse
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import Samples
from kortspill.voice.errors import VoiceError

Result = TypeVar("Result")


@dataclass(frozen=True)
class CaptureStart:
    """What is known as a microphone opens."""

    tables: Sequence[Situation]
    #: The sound of those that may still be playing somewhere.
    replies: Sequence[Samples] = ()
    longest_s: float = 30


@dataclass(frozen=True)
class Transcription:
    text: str
    sound: Acoustics = Acoustics.UNKNOWN
    #: What the ear made of it, unless the text is Whisper's.
    heard: Heard | None = None


class Transcriber:
    """Hears any number of captures side by side. Each goes by a number."""

    def __init__(self, ear: Ear) -> None:
        self._ear = ear
        self._captures: dict[int, Capture] = {}

    def prepare(self, tables: Sequence[Situation]) -> None:
        for table in tables:
            self._ear.prepare(table)

    def open(self, number: int, start: CaptureStart) -> None:
        self._captures[number] = Capture(self._ear, start.tables, start.replies, start.longest_s)

    def hear(self, number: int, samples: Samples, *, is_last: bool) -> Transcription | None:
        """Take more sound. Return the transcription once the capture is over."""
        if (capture := self._captures.get(number)) is None:
            raise VoiceError("The recogniser started again in mid-utterance.")
        if not (capture.hear(samples) or is_last):
            return None
        del self._captures[number]
        capture.finish()
        if (best := capture.best()) is None:
            return Transcription("")
        utterance, table = best
        text = self._text(utterance.heard, capture.all_speech(table), table)
        is_own = doubt.unmarked(text)[0] == utterance.heard.text
        return Transcription(text, capture.sound, utterance.heard if is_own else None)

    def forget(self, number: int) -> None:
        self._captures.pop(number, None)

    def _text(self, heard: Heard, speech: Samples, table: Situation) -> str:
        """Return the command that was heard; else, with Whisper, whatever was said."""
        is_command, whisper = heard.command != NOTHING, self._ear.whisper
        if isinstance(heard.command, Recited):
            return heard.text or doubt.MARK
        if (is_command and heard.sure) or home.is_never_mind(heard.text):
            return heard.text
        if whisper is None or (is_command and table.game):
            return doubt.marked(heard.text if is_command else "")
        text = whisper.free_text(speech)
        free = Heard(text, parse(text, table))
        if free.command != NOTHING and is_for_the_game(free, table, Attention.PLAYING):
            return doubt.marked(text)
        return text or doubt.MARK


_transcriber = cache(Transcriber)


def call(work: Callable[[Transcriber], Result], ear: Ear) -> Result:
    """Do `work` with the transcriber of the ear's own process."""
    return work(_transcriber(ear))
