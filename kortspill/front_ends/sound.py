"""The computer's microphone and loudspeaker. Nothing heavy is imported until one is opened."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Self

from kortspill.lang.nb.speech import sound as words
from kortspill.utterance import Heard, Situation
from kortspill.voice.devices import without_library_noise
from kortspill.voice.errors import Fault, VoiceError, sound_libraries

if TYPE_CHECKING:
    from kortspill.hearing.ear import Ear
    from kortspill.hearing.listener import Listener
    from kortspill.service.speech import SpeechService
    from kortspill.service.upgrade import Upgrade
    from kortspill.voice.audio import Samples
    from kortspill.voice.capture.barge_in import BargeIn
    from kortspill.voice.capture.frames import Gate
    from kortspill.voice.capture.microphone import Microphone
    from kortspill.voice.synthesis.outputs import Loudspeaker
    from kortspill.voice.synthesis.speaker import Speaker

#: Speech that begins sooner than this after the program's own may be its echo.
ECHO_S = 0.2


@dataclass(frozen=True)
class SoundOptions:
    """The command line's options for sound."""

    speak: bool = False
    listen: bool = False
    #: Stands in for the microphone, and implies `listen`.
    audio_in: Path | None = None
    #: Stands in for the speaker, and implies `speak`.
    audio_out: Path | None = None
    engine: str = "auto"
    model: str | None = None
    push_to_talk: bool = False
    #: A device's number, name or part of its name.
    microphone: str | None = None
    speaker: str | None = None
    #: "auto", "pyttsx3", "piper", or the name, folder or file of a Piper voice.
    tts: str = "auto"


class SoundState(Enum):
    OFF = auto()
    MUTED = auto()
    LISTENING = auto()
    HEARING = auto()
    SPEAKING = auto()


class Sound:
    """Listens and speaks on this computer. A half that fails turns itself off.

    `notify` is told of each fault once, from any thread. Entering raises `VoiceError` if a file or
    a speech model that the user named cannot be used.
    """

    def __init__(self, options: SoundOptions, notify: Callable[[str], None]) -> None:
        self._options = options
        self._notify = notify
        self._told: set[Fault] = set()
        self._telling = threading.RLock()
        self._resources = contextlib.ExitStack()
        self._speaker: Speaker | None = None
        self._microphone: Microphone | None = None
        self._barge_in: BargeIn | None = None
        self._recording: Samples | None = None
        self._ear: Ear | None = None
        self._listener: Listener | None = None
        self.upgrade: Upgrade | None = None
        self._muted = options.push_to_talk and not options.audio_in

    def __enter__(self) -> Self:
        options = self._options
        try:
            if options.listen and not options.audio_in:
                self._resources.enter_context(without_library_noise())
            if options.listen or options.audio_in:
                with self._reporting_missing_libraries(options.audio_in):
                    self._open_ear()
            if options.speak or options.audio_out:
                self.start_speaking()
        except BaseException:
            self._close()
            raise
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            self._stop_listening()
            if self._speaker and not failure:
                self._speaker.finish()
        finally:
            self._close()

    @cached_property
    def speech(self) -> SpeechService:
        """The ear and the voice, which the web pages use too."""
        from kortspill.service.ear import EarChoice
        from kortspill.service.speech import SpeechService

        choice = EarChoice(self._options.engine, self._options.model)
        speech = SpeechService(choice, self._options.tts, self._report)
        self._resources.callback(speech.close)
        return speech

    @property
    def can_listen(self) -> bool:
        return self._ear is not None

    @property
    def can_speak(self) -> bool:
        return self._speaker is not None

    @property
    def state(self) -> SoundState:
        if self._speaker and self._speaker.busy:
            return SoundState.SPEAKING
        if not self.can_listen:
            return SoundState.OFF
        if self._listener and self._listener.is_hearing:
            return SoundState.HEARING
        return SoundState.MUTED if self._muted else SoundState.LISTENING

    def offer_upgrade(self) -> Upgrade:
        """Make the offer of Piper's voice and Whisper, for a front end to put."""
        from kortspill.service.upgrade import Upgrade

        options = self._options
        self.upgrade = Upgrade.of_options(options.engine, options.model, options.tts, self._notify)
        self.speech.offer(self.upgrade)
        return self.upgrade

    def start_speaking(self) -> None:
        """Open the loudspeaker, or the file that stands in for it."""
        if not self._options.audio_out:
            self._resources.enter_context(without_library_noise())
        with self._reporting_missing_libraries(self._options.audio_out):
            self._open_voice()

    def say(self, text: str, speed: float = 1.0, volume: float = 1.0, pitch: float = 1.0) -> None:
        """Queue the text, and return at once."""
        if self._speaker:
            self._speaker.say(text, speed, volume, pitch)

    def is_silent_for(self, seconds: float) -> bool:
        """Return whether it has a voice, and has not used it for so long."""
        return bool(self._speaker and not self._speaker.spoke_after(time.monotonic() - seconds))

    def cancel_speech(self) -> None:
        """Stop speaking, and drop what was queued."""
        if self._speaker:
            self._speaker.cancel_speech()

    def toggle_talk(self) -> None:
        """Open the microphone, which cancels speech, or shut it, which ends the utterance."""
        if self._microphone:
            if self._muted:
                self.cancel_speech()
            self._muted = not self._muted

    def listen(self, situation: Callable[[], Situation]) -> Iterator[Heard]:
        """Yield each utterance, until the recording ends, the microphone fails or this closes."""
        if not (ear := self._ear):
            return
        from kortspill.hearing.listener import Listener

        try:
            # Once it is read, the microphone keeps what is said while the ear gets ready.
            frames = self._frames()
            frames = chain([*islice(frames, 1)], frames)
            ear.prepare(situation())
            self._listener = Listener(ear, situation)
            for utterance in self._listener.listen(frames):
                if not self.can_listen:
                    return
                if self._options.push_to_talk and self._microphone:
                    self._muted = True
                yield utterance.heard
        except VoiceError as error:
            if self.can_listen:
                self._stop_listening()
                self._report(error)

    def _frames(self) -> Iterator[tuple[Samples, Gate]]:
        from kortspill.voice.capture.frames import recorded_frames

        if (microphone := self._microphone) and self._barge_in:
            yield from self._barge_in.frames(microphone.frames(lambda at: (at, self._gate(at))))
        elif microphone:
            yield from microphone.frames(self._gate)
        elif (recording := self._recording) is not None:
            for frame in recorded_frames(recording):
                if self._speaker:
                    self._speaker.wait()
                if not self.can_listen:
                    return
                yield frame

    def _gate(self, captured_at: float) -> Gate:
        from kortspill.voice.capture.frames import Gate

        if self._muted:
            return Gate.SHUT
        if self._speaker and self._speaker.spoke_after(captured_at - ECHO_S):
            # Whoever pressed the key wants to be heard, even if they begin at once.
            return Gate.SHUT if self._options.push_to_talk else Gate.ECHO
        return Gate.OPEN

    def _open_ear(self) -> None:
        with sound_libraries():
            from kortspill.voice.audio import read_recording
            from kortspill.voice.capture.microphone import Microphone

        if self._options.audio_in:
            self._recording = read_recording(self._options.audio_in)
        ear = self.speech.ear()
        with self._reporting():
            if not self._options.audio_in:
                self._microphone = Microphone(self._options.microphone)
            self._ear = ear

    def _open_voice(self) -> None:
        with sound_libraries():
            from kortspill.voice.synthesis.outputs import Output, WavFile
            from kortspill.voice.synthesis.speaker import Speaker

        source, target = self._options.audio_in, self._options.audio_out
        with contextlib.suppress(OSError):
            if source and target and source.samefile(target):
                raise VoiceError(f"Cannot write {target}: it is the recording to be heard.")
        wav_file = WavFile(target) if target else None
        with self._reporting(), contextlib.ExitStack() as on_failure:
            output: Output = wav_file or self._open_loudspeaker()
            on_failure.callback(output.close)
            self._speaker = Speaker(self.speech.synthesiser(), output, self._report)
            on_failure.pop_all()

    def _open_loudspeaker(self) -> Loudspeaker:
        from kortspill.voice.synthesis.outputs import Loudspeaker

        if not self._microphone or self._options.push_to_talk:
            return Loudspeaker(self._options.speaker)
        from kortspill.voice.capture.playback import Playback

        try:
            from kortspill.voice.capture.barge_in import BargeIn
        except ImportError:  # Without an echo canceller, people wait for it to finish.
            return Loudspeaker(self._options.speaker)
        playback = Playback()
        loudspeaker = Loudspeaker(self._options.speaker, playback.add)
        self._barge_in = BargeIn(playback, loudspeaker)
        return loudspeaker

    def _stop_listening(self) -> None:
        microphone, self._microphone = self._microphone, None
        self._ear = self._recording = None
        if microphone:
            microphone.close()

    def _close(self) -> None:
        with self._resources:
            self._stop_listening()
            if self._speaker:
                self._speaker.close()

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except VoiceError as error:
            self._report(error)

    @contextlib.contextmanager
    def _reporting_missing_libraries(self, named_file: Path | None) -> Iterator[None]:
        try:
            yield
        except VoiceError as error:
            if named_file or error.fault is not Fault.NO_LIBRARY:
                raise
            self._report(error)

    def _report(self, error: VoiceError) -> None:
        fault = error.fault or Fault.CANNOT_HEAR
        with self._telling:
            if fault not in self._told:
                self._told.add(fault)
                self._notify(words.notice(fault, error.detail))
