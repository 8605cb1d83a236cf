"""Sound as the recognisers want it: float32, mono, 16 kHz."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from kortspill.voice.errors import VoiceError

RATE = 16_000
#: One channel, between -1 and 1.
Samples: TypeAlias = NDArray[np.float32]

LONGEST_RECORDING_S = 3600
SAMPLE_RATES = range(4_000, 384_001)
_BLOCK_VALUES = 1_000_000


def read_recording(path: Path | str, longest_s: float = LONGEST_RECORDING_S) -> Samples:
    """Read a WAV, FLAC or Ogg file of 4 to 384 kHz, with any number of channels."""
    return np.concatenate([*stream_recording(path, longest_s)])


def stream_recording(path: Path | str, longest_s: float = math.inf) -> Iterator[Samples]:
    """The same, a piece at a time, so that its length costs no memory."""
    try:
        # Python opens the file, since libsndfile cannot open every name on Windows.
        with Path(path).open("rb") as file:
            if not file.seekable():
                raise VoiceError(f"Cannot read {path}: a recording must be a file, not a pipe.")
            with soundfile.SoundFile(file.fileno(), closefd=False) as sound:
                yield from _decode(sound, path, longest_s)
    except OSError as error:
        raise VoiceError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise VoiceError(f"Cannot read {path}: not a whole WAV, FLAC or Ogg file.") from error


def _decode(sound: soundfile.SoundFile, path: Path | str, longest_s: float) -> Iterator[Samples]:
    rate = sound.samplerate
    if rate not in SAMPLE_RATES:
        raise VoiceError(f"Cannot read {path}: its rate, {rate} Hz, is not 4 to 384 kHz.")
    if sound.frames > longest_s * rate:
        raise VoiceError(f"Cannot read {path}: it is longer than {longest_s:g} seconds.")
    resampler = Resampler(rate)
    while len(block := sound.read(_BLOCK_VALUES // sound.channels, "float32", always_2d=True)):
        yield resampler.feed(to_mono(block)).clip(-1, 1)
    yield resampler.finish().clip(-1, 1)


def to_mono(frames: NDArray[np.float32]) -> Samples:
    """Mix channels by their loudness, so that a silent or inverted side costs nothing."""
    frames = np.nan_to_num(frames).clip(-1, 1)
    if frames.shape[1] == 1:
        return frames[:, 0]
    energy = np.square(frames).sum(axis=0)
    if not energy.any():
        return frames[:, 0]
    inverted = frames[:, energy.argmax()] @ frames < 0
    mixed: Samples = frames @ (np.where(inverted, -energy, energy) / energy.sum())
    return mixed


class Resampler:
    """Changes the rate of a stream that arrives in pieces."""

    def __init__(self, rate: float, new_rate: float = RATE) -> None:
        self._stream = soxr.ResampleStream(rate, new_rate, 1) if rate != new_rate else None

    def feed(self, samples: Samples, last: bool = False) -> Samples:
        if self._stream is None:
            return samples
        return np.asarray(self._stream.resample_chunk(samples, last), np.float32)

    def finish(self) -> Samples:
        return self.feed(silence(0), last=True)


def resample(samples: Samples, rate: float, new_rate: float = RATE) -> Samples:
    return Resampler(rate, new_rate).feed(samples, last=True)


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def to_pcm16(samples: Samples) -> bytes:
    return np.asarray(samples.clip(-1, 1) * 32767, "<i2").tobytes()


def from_pcm16(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)
