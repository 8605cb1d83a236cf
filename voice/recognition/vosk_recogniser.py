"""Decoding with Vosk: from one utterance to its n-best list."""

import json
import shutil
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import numpy as np
import vosk
from numpy.typing import NDArray

from kortspill.voice.audio import RATE, Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.grammar import Grammar
from kortspill.voice.recognition.graph import write_graph
from kortspill.voice.recognition.vosk_models import find_model

N_BEST = 16
#: On the 16-bit scale. The embedded model was trained on speech at about this level.
PEAK = 8000
#: Sound that never gets this loud (full scale is 1) is taken for silence.
QUIETEST = 0.001

_changing_folder = threading.Lock()


@dataclass(frozen=True)
class Hypothesis:
    text: str
    #: A natural logarithm: only its distance from the other hypotheses means anything.
    score: float
    #: When each word was written, in seconds. Only a `Search.BEST` knows.
    times: tuple[float, ...] = ()
    #: How much of the score is owed to the speaker's own examples of its words, if there are any.
    familiarity: float | None = None


class Search(Enum):
    """The width of the beam search, as overrides of the model's own settings."""

    USUAL = ""
    #: Only the best path is kept, so the lattice stays small and has the words' true times.
    BEST = "--lattice-beam=0.01\n"
    #: For a grammar with no way out, where the right path may fall far behind.
    THOROUGH = "--beam=30\n--max-active=3000\n--lattice-beam=0.01\n"


class Recogniser:
    """A loaded model with its decoding graph."""

    def __init__(self, folder: Path, origin: Path) -> None:
        vosk.SetLogLevel(-3)  # Its warnings would land in the middle of the game.
        try:
            self._model = _load(folder)
        except Exception as error:  # Vosk raises nothing narrower.
            raise damaged(origin) from error

    def recognise(self, samples: Samples) -> list[Hypothesis]:
        """Return the hypotheses, best first; none for silence or mere noise."""
        if is_silence(samples):
            return []
        decoder = vosk.KaldiRecognizer(self._model, RATE)
        decoder.SetMaxAlternatives(N_BEST)
        decoder.SetWords(True)
        decoder.AcceptWaveform(levelled(samples).tobytes())
        hypotheses = [
            Hypothesis(
                each["text"].strip(),
                each["confidence"],
                tuple(word["start"] for word in each.get("result", ())),
            )
            for each in json.loads(decoder.FinalResult()).get("alternatives", [])
        ]
        return hypotheses if hypotheses and hypotheses[0].text else []


class VoskModel:
    """A Vosk model's folder. Ours gets a graph for each grammar; any other brings its own."""

    def __init__(self, path: Path) -> None:
        with _scratch_errors():
            self._scratch = Path(tempfile.mkdtemp(prefix="kortspill-"))
        remove_scratch = weakref.finalize(self, shutil.rmtree, self._scratch, ignore_errors=True)
        self._path = path
        self.folder = find_model(path, self._scratch)
        if self._scratch not in self.folder.parents:
            remove_scratch()
        outputs = self.folder / "outputs.txt"
        self.outputs = outputs.read_text("utf-8", "replace").split() if outputs.exists() else []
        self._own = None if self.outputs else Recogniser(self.folder, path)

    @property
    def takes_grammars(self) -> bool:
        return self._own is None

    def listen_for(self, grammar: Grammar, search: Search = Search.USUAL) -> Recogniser:
        if self._own:
            return self._own
        # Vosk reads a model and its graph from one folder, and ours may be read-only.
        with _scratch_errors(), _scratch_folder() as name:
            folder = Path(name)
            for part in ("am/final.mdl", "conf/model.conf", "conf/fbank.conf"):
                (folder / part).parent.mkdir(exist_ok=True)
                shutil.copyfile(self.folder / part, folder / part)
            with (folder / "conf/model.conf").open("a", encoding="utf-8") as settings:
                settings.write(f"\n{search.value}")
            (folder / "graph").mkdir()
            try:
                write_graph(grammar, self.outputs, folder / "graph")
            except KeyError as missing_phone:
                raise damaged(self._path) from missing_phone
            return Recogniser(folder, self._path)


def _load(folder: Path) -> vosk.Model:
    """Load a model, also from a Windows path with æøå in it, which Vosk cannot open."""
    if sys.platform != "win32" or str(folder).isascii():
        return vosk.Model(str(folder))
    with _changing_folder, chdir(folder):
        return vosk.Model(".")


def is_silence(samples: Samples) -> bool:
    return len(samples) < RATE // 10 or bool(np.ptp(samples) < 2 * QUIETEST)


def levelled(samples: Samples) -> NDArray[np.int16]:
    """Convert to 16 bits at the training's level, with dither: silence has no logarithm."""
    centred = samples - samples.mean()
    hiss = np.random.default_rng(0).standard_normal(len(samples), np.float32)
    return np.asarray(centred * (PEAK / max(QUIETEST, np.abs(centred).max())) + 1.5 * hiss, "<i2")


def damaged(path: Path) -> VoiceError:
    return VoiceError(f"Cannot load the Vosk model at {path}: it is damaged or incomplete.")


def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """Make a temporary folder that may be removed at exit while a thread writes to it."""
    return tempfile.TemporaryDirectory(prefix="kortspill-", ignore_cleanup_errors=True)


@contextmanager
def _scratch_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise VoiceError(f"Cannot set up the Vosk model: {error.strerror}{where}.") from error
