"""What the acoustic model makes of a sound, apart from any grammar."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kortspill.voice.audio import Samples
from kortspill.voice.recognition.alignment import Aligner
from kortspill.voice.recognition.network import Matrix, Network
from kortspill.voice.recognition.vosk_recogniser import VoskModel, damaged, levelled

#: What `python -m kortspill.models.recipe.projection` writes into a model's folder.
PROJECTION_FILE = "projection.npy"
#: So many frames of an example are kept: a longer word is thinned out.
LONGEST_EXAMPLE = 31


@dataclass(frozen=True, eq=False)
class Analysis:
    """A row for each 30 ms of one piece of audio."""

    hidden: Matrix
    log_probabilities: Matrix
    #: The phone loop's best score, and its phones.
    loop_score: float
    phones: str


class Acoustics:
    """The network of a model from our own recipe, with an aligner for its outputs."""

    def __init__(self, model: VoskModel) -> None:
        weights = (model.folder / "am/final.mdl").read_bytes()
        self.aligner = Aligner(model.outputs[:-1])
        try:
            self._network = Network(weights)
            self.analyse(np.ones(1, np.float32))
            self.embedding = Embedding.read(model.folder / PROJECTION_FILE, zlib.crc32(weights))
        except (ValueError, LookupError, EOFError, struct.error) as error:
            raise damaged(model.folder) from error

    def analyse(self, samples: Samples) -> Analysis:
        hidden, frames = self._network(levelled(samples).astype(np.float32))
        return Analysis(hidden, frames, *self.aligner.phone_loop(frames))


class Embedding:
    """Projects the hidden layer onto the directions that noise and echo disturb least."""

    def __init__(self, projection: Matrix, model: int) -> None:
        self._weight, self._bias = projection[:-1], projection[-1]
        #: Begins every packed example, since another model's mean nothing to this one.
        self._stamp = struct.pack("<I", zlib.crc32(projection.tobytes(), model))

    @classmethod
    def read(cls, path: Path, model: int) -> "Embedding | None":
        return cls(np.load(path).astype(np.float32), model) if path.exists() else None

    def __call__(self, analysis: Analysis) -> Matrix:
        return _of_unit_length(analysis.hidden @ self._weight + self._bias)

    def pack(self, frames: Matrix) -> bytes:
        kept = np.linspace(0, len(frames) - 1, min(len(frames), LONGEST_EXAMPLE)).round()
        scaled = frames[kept.astype(int)] * (127 / np.abs(frames).max())
        packed: bytes = scaled.round().astype(np.int8).tobytes()
        return self._stamp + packed

    def unpack(self, packed: bytes) -> Matrix | None:
        """Return the frames, or None if they are damaged or another model's."""
        numbers, width = packed.removeprefix(self._stamp), len(self._bias)
        if numbers == packed or len(numbers) not in range(
            width, LONGEST_EXAMPLE * width + 1, width
        ):
            return None
        return _of_unit_length(np.frombuffer(numbers, np.int8).reshape(-1, width).astype("f4"))


def _of_unit_length(rows: Matrix) -> Matrix:
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9), np.float32)
