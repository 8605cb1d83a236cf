"""Outputs for synthesised speech: a loudspeaker or a WAV file."""

import contextlib
import threading
import time
import wave
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from kortspill.voice import devices
from kortspill.voice.audio import Resampler, Samples, resample, silence, to_pcm16
from kortspill.voice.errors import Fault, VoiceError

#: The rate of synthesised speech.
SPEECH_RATE = 22_050
#: A pause ends by itself, so that a listener that is stuck cannot keep the speech waiting.
LONGEST_PAUSE_S = 8.0
_SENTENCE_GAP_S = 0.3
_BLOCK_S = 0.02


class Output(Protocol):
    def play(self, sentence: Samples, stop: threading.Event) -> None:
        """Play a sentence. Return when it is time for the next, or soon after `stop` is set."""

    def rest(self) -> None:
        """End the reply, and return when its last sound is out."""

    def close(self) -> None: ...


class Loudspeaker:
    """An output device. It is held only during speech, unless `on_played` is given.

    `on_played` gets all of that at 16 kHz, silence too, with the time of `time.monotonic`. The
    stream then stays open between replies, since each new one would give the echo a new delay.
    """

    def __init__(
        self, choice: str | None = None, on_played: Callable[[Samples, float], None] | None = None
    ) -> None:
        self.device = devices.find_device("output", choice)
        self._on_played = on_played
        self._lock = threading.Lock()
        self._sentence = self._unsaid = silence(0)
        self._in_reply = False
        self._paused_until = 0.0
        self._samples_fed = 0
        self._stream: Any = devices.start_stream(self.device)
        self.close()

    def play(self, sentence: Samples, stop: threading.Event) -> None:
        if self._in_reply:
            sentence = _after_gap(sentence)
        mono = resample(sentence, SPEECH_RATE, self.device.rate).clip(-1, 1)
        with self._lock:
            self._sentence = self._unsaid = mono
            self._in_reply = True
        if not (self._stream and self._stream.active):
            self._reopen()
        self._wait(lambda: stop.is_set() or not len(self._unsaid))
        if stop.is_set():
            self._end_reply()
            if not self._on_played:
                self.close()

    def rest(self) -> None:
        self._end_reply()
        if self._stream:
            # ALSA drops what is buffered when a stream stops, so silence pushes the end out.
            end = self._samples_fed + (self._stream.latency + 0.08) * self.device.rate
            self._wait(lambda: self._samples_fed >= end)
            if not self._on_played:
                self.close()

    def pause(self) -> None:
        """Pause the current reply, if any. It resumes from the start of the sentence."""
        with self._lock:
            if self._in_reply:
                self._paused_until = time.monotonic() + LONGEST_PAUSE_S

    def resume(self) -> None:
        self._paused_until = 0.0

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            devices.close_stream(stream)

    def _end_reply(self) -> None:
        with self._lock:
            self._sentence = self._unsaid = silence(0)
            self._in_reply = False
            self.resume()

    def _wait(self, is_done: Callable[[], bool]) -> None:
        fed, moved = self._samples_fed, time.monotonic()
        while not is_done():
            if fed != self._samples_fed:
                fed, moved = self._samples_fed, time.monotonic()
            elif time.monotonic() - moved > devices.STALL_S:
                raise VoiceError("The speaker has stopped.", Fault.SPEAKER_LOST)
            time.sleep(0.01)

    def _reopen(self) -> None:
        self.close()
        resampler = Resampler(self.device.rate)

        def feed(out: NDArray[np.float32], count: int, *_: object) -> None:
            block = self._next_block(count)
            out[:] = block[:, None]
            self._samples_fed += count
            if self._on_played:
                self._on_played(resampler.feed(block), time.monotonic())

        size = round(_BLOCK_S * self.device.rate)
        try:
            self._stream = devices.start_stream(
                self.device, latency=0.1, blocksize=size, callback=feed
            )
        except VoiceError as error:
            raise VoiceError(str(error), Fault.SPEAKER_LOST) from error

    def _next_block(self, count: int) -> Samples:
        block = np.zeros(count, np.float32)
        with self._lock:
            piece = self._unsaid[:count]
            if time.monotonic() > self._paused_until:
                block[: len(piece)], self._unsaid = piece, self._unsaid[count:]
            elif 0 < len(self._unsaid) < len(self._sentence):
                fading = piece * np.linspace(1, 0, len(piece))
                block[: len(piece)], self._unsaid = fading, self._sentence
        return block


class WavFile:
    """An output to a 16-bit mono WAV file, which is valid after every sentence."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._writing():
            self._file = path.open("wb")
            self._wave = wave.Wave_write(self._file)
            self._wave.setparams((1, 2, SPEECH_RATE, 0, "NONE", ""))
            if not self._file.seekable():
                raise OSError(0, "it must be a file, not a pipe")
            self._append(silence(0))

    def play(self, sentence: Samples, stop: threading.Event) -> None:
        with self._writing():
            self._append(_after_gap(sentence))

    def rest(self) -> None:
        pass

    def close(self) -> None:
        # All is written already, or its failure has been reported.
        for part in ("_wave", "_file"):
            with contextlib.suppress(OSError, AttributeError):
                getattr(self, part).close()

    def _append(self, samples: Samples) -> None:
        self._wave.writeframes(to_pcm16(samples))
        self._file.flush()

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.close()
            message = f"Cannot write {self._path}: {error.strerror}."
            raise VoiceError(message, Fault.CANNOT_WRITE, detail=str(self._path)) from error


def _after_gap(sentence: Samples) -> Samples:
    return np.concatenate([silence(_SENTENCE_GAP_S, SPEECH_RATE), sentence])
