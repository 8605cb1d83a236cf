import io
import struct

import av
import numpy as np
import pytest
import soundfile

from harness.speech import sentence
from kortspill.voice.audio import RATE, as_wav, read_recording, resample
from kortspill.voice.errors import VoiceError


@pytest.fixture(scope="module")
def speech():
    return sentence("Petter, har du noen knekter?") * 0.8


def likeness(one, other):
    length = min(len(one), len(other))
    return np.corrcoef(one[:length], other[:length])[0, 1]


@pytest.mark.parametrize("rate", [8_000, 16_000, 44_100, 48_000])
@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg"])
def test_any_rate_and_format_reads_as_16_khz(tmp_path, speech, rate, suffix):
    path = tmp_path / f"blåbær.{suffix}"
    with path.open("wb") as file:
        soundfile.write(file, resample(speech, RATE, rate), rate)
    samples = read_recording(path)
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(len(speech), abs=2)
    assert likeness(samples, speech) > 0.95


class Pipe(io.BytesIO):
    """What is written here gets no length in its header."""

    def seekable(self):
        return False


def encoded(speech, kind, codec, file):
    with av.open(file, "w", kind) as container:
        track = container.add_stream(codec, 48_000, layout="mono")
        frame = av.AudioFrame.from_ndarray(resample(speech, RATE, 48_000)[None], "flt", "mono")
        frame.rate, frame.pts = 48_000, 0
        container.mux([*track.encode(frame), *track.encode(None)])
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "codec", "file"),
    [
        ("ipod", "aac", io.BytesIO),
        ("mp3", "libmp3lame", io.BytesIO),
        ("aiff", "pcm_s16be", io.BytesIO),
        ("webm", "libopus", Pipe),
        ("flac", "flac", Pipe),
        ("wav", "pcm_s16le", Pipe),
    ],
)
def test_voice_memos_and_what_was_written_to_a_pipe(tmp_path, speech, kind, codec, file):
    (path := tmp_path / "memo").write_bytes(encoded(speech, kind, codec, file()))
    samples = read_recording(path)
    assert len(samples) == pytest.approx(len(speech), abs=RATE / 20)
    assert likeness(samples, speech) > 0.9
    with pytest.raises(VoiceError, match="longer than 1 seconds"):
        read_recording(path, longest_s=1)


@pytest.mark.parametrize("size", [0, 0x7FFFF000, 0xFFFFFFFF])
def test_a_wav_file_whose_recorder_never_wrote_its_size(tmp_path, speech, size):
    whole, said = as_wav(speech), struct.pack("<I", size)
    (tmp_path / "a.wav").write_bytes(whole[:4] + said + whole[8:40] + said + whole[44:])
    assert read_recording(tmp_path / "a.wav") == pytest.approx(speech, abs=0.001)


@pytest.mark.parametrize("gains", [(1, 0), (0, 1), (1, 1), (1, -1), (0, 0, 0, 1), (0,) * 11 + (1,)])
def test_speech_on_any_side_keeps_its_level(tmp_path, speech, gains):
    soundfile.write(tmp_path / "a.wav", np.outer(speech, gains), RATE)
    samples = read_recording(tmp_path / "a.wav")
    assert np.abs(samples) == pytest.approx(np.abs(speech), abs=0.001)


def test_a_recording_without_sound_is_empty(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros((0, 2)), 48_000)
    assert len(read_recording(tmp_path / "a.wav")) == 0


def test_values_that_are_not_sound_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", [np.nan, np.inf, -7.0], RATE, "FLOAT")
    assert read_recording(tmp_path / "a.wav").tolist() == [0, 1, -1]


@pytest.mark.parametrize(
    "content", [b"", b"RIFF", b"hopp i havet\n" * 50, b"ffconcat version 1.0\nfile b.wav\n"]
)
def test_a_file_that_is_no_recording_is_refused(tmp_path, content):
    (tmp_path / "a.wav").write_bytes(content)
    (tmp_path / "b.wav").write_bytes(as_wav(np.zeros(RATE)))
    with pytest.raises(VoiceError, match=r"a\.wav: not a whole WAV, FLAC"):
        read_recording(tmp_path / "a.wav")


@pytest.mark.parametrize("name", ["missing.wav", "."])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(VoiceError, match="Cannot read"):
        read_recording(tmp_path / name)


def test_limits(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(3 * RATE), RATE)
    with pytest.raises(VoiceError, match="longer than 2 seconds"):
        read_recording(tmp_path / "a.wav", longest_s=2)
    soundfile.write(tmp_path / "a.wav", np.zeros(10), 1)
    with pytest.raises(VoiceError, match="1 Hz"):
        read_recording(tmp_path / "a.wav")
