"""Reading, resampling and converting audio. The recognisers take float32, mono, 16 kHz."""

import io
import math
import wave
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO, TypeAlias

import numpy as np
import soxr
from numpy.typing import NDArray

from kortspill.voice.errors import VoiceError

RATE = 16_000
#: One channel, between -1 and 1.
Samples: TypeAlias = NDArray[np.float32]

LONGEST_RECORDING_S = 3600
SAMPLE_RATES = range(4_000, 384_001)
#: Of the kinds of sound file that people have.
SUFFIXES = (".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".aac", ".webm", ".aiff")
_BLOCK = 65_536
#: FFmpeg's names. It also knows playlists, which would have it open other files and addresses.
_FORMATS = "aac,aiff,amr,asf,au,caf,flac,matroska,mov,mp3,ogg,w64,wav"


def read_recording(
    path: Path | str, longest_s: float = LONGEST_RECORDING_S, rate: int = RATE
) -> Samples:
    """Read a sound file of 4 to 384 kHz, with any number of channels."""
    return np.concatenate([*stream_recording(path, longest_s, rate)])


def stream_recording(
    path: Path | str, longest_s: float = math.inf, rate: int = RATE
) -> Iterator[Samples]:
    """Read a sound file a piece at a time, so that its length costs no memory."""
    import av

    try:
        # Python opens the file, since FFmpeg takes some names for addresses.
        with Path(path).open("rb") as file:
            yield from _decode(file, longest_s, rate)
    except (av.FFmpegError, ValueError) as error:
        kinds = "WAV, FLAC, Ogg, MP3, M4A or WebM"
        raise VoiceError(f"Cannot read {path}: not a whole {kinds} file.") from error
    except OSError as error:
        raise VoiceError(f"Cannot read {path}: {error.strerror}.") from error


def _decode(file: BinaryIO, longest_s: float, rate: int) -> Iterator[Samples]:
    import av

    def require(condition: object, fault: str) -> None:
        if not condition:
            raise VoiceError(f"Cannot read {file.name}: {fault}.")

    too_long = f"it is longer than {longest_s:g} seconds"
    require(file.seekable(), "a recording must be a file, not a pipe")
    options = {"format_whitelist": _FORMATS}
    with av.open(file, "r", container_options=options, metadata_errors="ignore") as container:
        require(container.streams.audio, "it has no sound track")
        track = container.streams.audio[0]
        require(track.codec_context, "its sound is coded in an unknown way")
        require(track.rate in SAMPLE_RATES, f"its rate, {track.rate} Hz, is not 4 to 384 kHz")
        require((container.duration or 0) <= longest_s * av.time_base, too_long)
        as_floats, resampler = (
            av.AudioResampler("flt", frame_size=_BLOCK),
            Resampler(track.rate, rate),
        )
        count = 0
        for frame in chain(container.decode(track), [None]):
            for block in as_floats.resample(frame):
                count += block.samples
                require(count <= longest_s * block.rate, too_long)  # Not every header tells.
                frames = np.asarray(block.to_ndarray(), np.float32).reshape(block.samples, -1)
                yield resampler.feed(to_mono(frames)).clip(-1, 1)
    yield resampler.finish().clip(-1, 1)


def as_wav(samples: Samples, rate: int = RATE) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm16(samples))
    return content.getvalue()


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
