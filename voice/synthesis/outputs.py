"""Where speech goes: a loudspeaker, or a WAV file standing in for one."""

import contextlib
import threading
import time
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from kortspill.voice import devices
from kortspill.voice.audio import Samples, resample, silence, to_pcm16
from kortspill.voice.errors import Fault, VoiceError

#: The rate of synthesised speech.
SPEECH_RATE = 22_050
_SENTENCE_GAP_S = 0.3


class Output(Protocol):
    def play(self, sentence: Samples, stop: threading.Event) -> None:
        """Return when it is time for the next sentence, or soon after `stop` is set."""

    def rest(self) -> None:
        """Nothing follows for now: return when the last sound is out."""

    def close(self) -> None: ...


class Loudspeaker:
    """Holds the device only while it speaks."""

    def __init__(self, choice: str | None = None) -> None:
        self.device = devices.find_device("output", choice)
        self._stream: Any = devices.start_stream(self.device)
        self.close()

    def play(self, sentence: Samples, stop: threading.Event) -> None:
        if self._stream:
            sentence = _after_gap(sentence)
        mono = resample(sentence, SPEECH_RATE, self.device.rate).clip(-1, 1)
        self._stream = self._stream or self._reopen()
        self._write(mono, stop)
        if stop.is_set():
            self.close()

    def rest(self) -> None:
        if self._stream:
            # ALSA drops what is buffered when a stream stops, so silence pushes the end out.
            self._write(silence(self._stream.latency + 0.08, self.device.rate), threading.Event())
            self.close()

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            devices.close_stream(stream)

    def _write(self, mono: Samples, stop: threading.Event) -> None:
        """Only what fits at a time: a blocking write to an unplugged device may never return."""
        frames = np.repeat(mono[:, None], self.device.channels, axis=1)
        moved = time.monotonic()
        with devices.as_fault(Fault.SPEAKER_LOST):
            while len(frames) and not stop.is_set():
                if room := self._stream.write_available:
                    self._stream.write(frames[:room])
                    frames, moved = frames[room:], time.monotonic()
                elif time.monotonic() - moved > devices.STALL_S:
                    raise VoiceError("The speaker has stopped.", Fault.SPEAKER_LOST)
                else:
                    stop.wait(0.01)

    def _reopen(self) -> Any:
        try:
            return devices.start_stream(self.device, latency=0.1)
        except VoiceError as error:
            raise VoiceError(str(error), Fault.SPEAKER_LOST) from error


class WavFile:
    """16-bit mono, whole and valid after every sentence."""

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
