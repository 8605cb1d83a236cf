"""The computer's own keyboard, microphone and loudspeaker, joined to a room."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from queue import Empty, SimpleQueue
from typing import Literal

from kortspill.commands.common import NOTHING, SmallTalk
from kortspill.dialogue.public_state import PublicState
from kortspill.front_ends.sound import Sound, SoundOptions
from kortspill.front_ends.streams import input_lines
from kortspill.service.room import Room, Update
from kortspill.utterance import Heard

#: Small talk that comes later than this after the table spoke is between people.
REPLY_S = 8

_Source = Literal["ear", "stdin"]


@dataclass(frozen=True)
class SoundNotice:
    """A message about what sound lacks, and how to get it."""

    text: str


@dataclass(frozen=True)
class _Ended:
    """Marks the end of a source of utterances."""

    source: _Source
    error: OSError | None = None


class Console:
    """Speaks a room's updates, and queues what is typed and heard. Enter its `sound` first."""

    def __init__(self, room: Room, options: SoundOptions, *, speaks_to_a_child: bool) -> None:
        self._room, self.options = room, options
        self._inbox: SimpleQueue[str | Heard | SoundNotice | _Ended] = SimpleQueue()
        self.sound = Sound(options, lambda text: self._inbox.put(SoundNotice(text)))
        self._awaits_a_child = speaks_to_a_child and not (
            options.speak or options.audio_out or options.audio_in
        )
        self._answered = threading.Event()

    def cancel_speech(self) -> None:
        """Stop speaking, unless a file stands in for the loudspeaker: it gets every word."""
        if not self.options.audio_out:
            self.sound.cancel_speech()

    @contextmanager
    def until_ctrl_c(self) -> Iterator[None]:
        """Swallow Ctrl-C, and cancel speech so that whoever leaves is not kept waiting."""
        try:
            yield
        except KeyboardInterrupt:
            self.cancel_speech()

    def hear(self, heard: Heard) -> None:
        """Hand an utterance to the room. If it gets an answer, earlier speech is cancelled."""
        if isinstance(heard.command, SmallTalk) and self.sound.is_silent_for(REPLY_S):
            heard = replace(heard, command=NOTHING)
        response = self._room.dialogue.hear(heard)
        if not response.is_silent:
            self.cancel_speech()
        self._room.publish(response, heard=heard.text)

    def find_voice_for(self, public: PublicState) -> None:
        """Open the loudspeaker, unasked, once a child is at the table."""
        if self._awaits_a_child and public.has_child:
            self._awaits_a_child = False
            self.sound.start_speaking()

    def speak(self, update: Update, *, cards_are_shown: bool = False) -> None:
        """Say an update aloud. The ear waits for this call, also after a silent one."""
        response, public = update.response, update.response.public
        self.find_voice_for(public)
        aloud, skips_reminders = response.aloud.spoken_lines, cards_are_shown or public.real_cards
        lines = (line for line in aloud if not (line.is_reminder and skips_reminders))
        for text, pitch in (passage for line in lines for passage in line.passages):
            self.sound.say(text, public.speech_speed, public.volume, pitch)
        self._answered.set()

    def notices(self) -> list[str]:
        """Take the queued notices. Call it before any listening or reading has begun."""
        return [each.text for each in iter(self.poll, None) if isinstance(each, SoundNotice)]

    def start_listening(self) -> None:
        if self.sound.can_listen:
            self._in_background("ear", self._heard())

    def poll(self) -> str | Heard | SoundNotice | None:
        """Take the next arrival, if any, but not stray talk: a radio must not break a prompt."""
        try:
            arrival = self._inbox.get_nowait()
        except Empty:
            return None
        if isinstance(arrival, Heard) and arrival.command == NOTHING:
            self.hear(replace(arrival, command=NOTHING))  # It is silent, but the table takes note.
            return None
        return self.poll() if isinstance(arrival, _Ended) else arrival

    def arrivals(
        self, *, keyboard: Iterator[str] | None = None, typed: bool = True
    ) -> Iterator[str | Heard | SoundNotice]:
        """Yield what is typed and heard, and notices, until all input ends.

        At a `keyboard`, Ctrl-D is enough. Unless `typed`, no input is read, and it never ends.
        """
        awaited: set[_Source] = {"ear"} if self.sound.can_listen and not keyboard else set()
        self.start_listening()
        if typed and not self.options.audio_in:
            self._in_background("stdin", keyboard or input_lines())
            awaited.add("stdin")
        while awaited or not typed:
            try:
                arrival = self._inbox.get(timeout=0.2)  # Windows cannot interrupt an endless wait.
            except Empty:
                continue
            if isinstance(arrival, _Ended):
                awaited.discard(arrival.source)
                if arrival.error:
                    raise OSError(f"Cannot read the input: {arrival.error.strerror}")
            else:
                yield arrival

    def _heard(self) -> Iterator[Heard]:
        for heard in self.sound.listen(lambda: self._room.situation):
            self._answered.clear()
            yield heard
            self._answered.wait()

    def _in_background(self, source: _Source, utterances: Iterator[str | Heard]) -> None:
        def forward() -> None:
            try:
                for arrival in utterances:
                    self._inbox.put(arrival)
            except OSError as error:
                self._inbox.put(_Ended(source, error))
            finally:
                self._inbox.put(_Ended(source))

        threading.Thread(target=forward, daemon=True).start()
