"""Joining sound to the dialogue: what may be spoken, and where utterances come from."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from queue import Empty, SimpleQueue
from typing import Literal, Self

from kortspill.commands.common import (
    NOTHING,
    SmallTalk,
)
from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.front_ends.sound import Sound, SoundOptions, SoundState
from kortspill.front_ends.streams import input_lines
from kortspill.intents import Heard, Situation

#: Small talk that comes later than this after the table spoke is between people.
REPLY_S = 8

_Source = Literal["ear", "stdin"]


@dataclass(frozen=True)
class Notice:
    """About sound itself: what is missing, and how to get it."""

    text: str


@dataclass(frozen=True)
class _Ended:
    """A source of utterances has no more."""

    source: _Source
    error: OSError | None = None


class Talk:
    def __init__(
        self, dialogue: Dialogue, options: SoundOptions, *, speaks_to_a_child: bool
    ) -> None:
        self._dialogue, self.options = dialogue, options
        self._inbox: SimpleQueue[str | Heard | Notice | _Ended] = SimpleQueue()
        self._stack = ExitStack()
        self.ear = self._voice = Sound(options, self._notify)
        self._awaits_a_child = speaks_to_a_child and not (
            options.speak or options.audio_out or options.audio_in
        )
        # The listening thread reads this, never the dialogue itself.
        self._situation = Situation()
        self._answered = threading.Event()

    def __enter__(self) -> Self:
        self._stack.enter_context(self.ear)
        return self

    def __exit__(self, *failure: object) -> None:
        self._stack.__exit__(*failure)  # type: ignore[arg-type]

    @property
    def state(self) -> SoundState:
        return SoundState.SPEAKING if self._voice.state is SoundState.SPEAKING else self.ear.state

    def hush(self) -> None:
        """A file that stands in for the speaker still gets every word."""
        if not self.options.audio_out:
            self._voice.hush()

    @contextmanager
    def until_ctrl_c(self) -> Iterator[None]:
        """Whoever leaves that way is not kept waiting for the voice."""
        try:
            yield
        except KeyboardInterrupt:
            self.hush()

    def hear(self, heard: Heard) -> Response:
        """Whoever speaks to the table has stopped listening to it. Other talk hushes nothing."""
        if isinstance(heard.reading, SmallTalk) and self._voice.is_silent_for(REPLY_S):
            heard = replace(heard, reading=NOTHING)
        response = self._dialogue.hear(heard)
        if not response.is_silent:
            self.hush()
        return response

    def speak(self, response: Response, *, cards_are_shown: bool = False) -> None:
        """Call it with every response, also a silent one: the ear waits for it."""
        public = response.public
        if self._awaits_a_child and public.has_child:
            self._awaits_a_child = False
            only_speak = replace(self.options, speak=True, listen=False, audio_in=None)
            self._voice = self._stack.enter_context(Sound(only_speak, self._notify))
        skips_reminders = cards_are_shown or public.real_cards
        lines = (
            line for line in response.aloud.lines if not (line.is_reminder and skips_reminders)
        )
        if text := " ".join(line.text.spoken for line in lines):
            self._voice.say(text, public.speech_speed, public.volume)
        if self.ear.can_listen:
            self._situation = self._dialogue.situation
        self._answered.set()

    def notices(self) -> list[str]:
        """For before any listening or reading has begun."""
        return [each.text for each in iter(self.poll, None) if isinstance(each, Notice)]

    def start_listening(self) -> None:
        if self.ear.can_listen:
            self._in_background("ear", self._heard())

    def poll(self) -> str | Heard | Notice | None:
        """It passes over talk that means nothing, so that a radio never breaks into a prompt."""
        try:
            arrival = self._inbox.get_nowait()
        except Empty:
            return None
        if isinstance(arrival, Heard) and arrival.reading == NOTHING:
            self._answered.set()
            return None
        return self.poll() if isinstance(arrival, _Ended) else arrival

    def arrivals(
        self, *, keyboard: Iterator[str] | None = None, typed: bool = True
    ) -> Iterator[str | Heard | Notice]:
        """What is typed and heard, until all input ends. At a `keyboard`, Ctrl-D is enough."""
        awaited: set[_Source] = {"ear"} if self.ear.can_listen and not keyboard else set()
        self.start_listening()
        if typed and not self.options.audio_in:
            self._in_background("stdin", keyboard or input_lines())
            awaited.add("stdin")
        while awaited:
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
        for heard in self.ear.listen(lambda: self._situation):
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

    def _notify(self, text: str) -> None:
        self._inbox.put(Notice(text))
