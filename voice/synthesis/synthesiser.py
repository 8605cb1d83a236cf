"""Text to speech, by an engine in a process of its own that can be timed out."""

import contextlib
import json
import subprocess
import sys
import tempfile
import threading
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from kortspill.voice.audio import Samples, read_recording, resample, silence
from kortspill.voice.errors import Fault, VoiceError
from kortspill.voice.synthesis.outputs import SPEECH_RATE

WORKER = Path(__file__).with_name("worker.py")
START_TIMEOUT_S = 30.0
RENDER_TIMEOUT_S = 15.0
SLOWEST, FASTEST = 0.5, 2.0

#: macOS is known to stall on a second sentence, so it gets a new process for each.
_REUSABLE = ("espeak", "piper", "sapi5")
#: SAPI reads XML, macOS and Piper read [[commands]], and eSpeak obeys control characters.
_MARKUP = frozenset("<>[]{}\\|")


class Synthesiser:
    """A system voice for one of `languages`, or the Piper voice in the file `piper`.

    `respell` is given each text and the engine's name, and returns what the engine is to read.
    """

    def __init__(
        self,
        languages: Sequence[str],
        piper: Path | None = None,
        respell: Callable[[str, str], str] = lambda text, engine: text,
    ) -> None:
        self._request = {"languages": list(languages), "piper": piper and str(piper.absolute())}
        self._respell = respell
        self._closed = False
        self._rendering = threading.Lock()
        self._worker = _EngineProcess(self._request)
        try:
            loaded = self._worker.ready()
        except VoiceError:
            self.close()
            raise
        self.engine: str = loaded["engine"]
        self.voice: str = loaded["voice"]

    def render(self, text: str, speed: float = 1.0, pitch: float = 1.0) -> Samples:
        """Synthesise text at `SPEECH_RATE`, without silence at the ends.

        Another `pitch` is made as on a tape, which turns any engine's voice into a smaller or
        bigger speaker's. Half of the change in tempo is kept.
        """
        if pitch != 1:
            speech = self.render(text, speed / pitch**0.5)
            return resample(speech, SPEECH_RATE * pitch, SPEECH_RATE)
        text = as_plain_text(text)
        if not any(character.isalnum() for character in text):
            return silence(0)
        with self._rendering:  # A loudspeaker and the web pages share one voice.
            return self._render(self._respell(text, self.engine), min(max(speed, SLOWEST), FASTEST))

    def _render(self, text: str, speed: float) -> Samples:
        if self._worker.timed_out:
            self._restart()
        try:
            speech = self._worker.render(text, speed)
        except VoiceError:
            if self._closed or self._worker.timed_out:
                raise
            self._restart()  # eSpeak crashes now and then.
            speech = self._worker.render(text, speed)
        if self.engine not in _REUSABLE:
            self._restart()
        return _trimmed(speech)

    def switch_to(self, piper: Path) -> None:
        """Speak with this Piper voice from the next sentence on. If it fails, nothing changes."""
        request = self._request | {"piper": str(piper.absolute())}
        spare = _EngineProcess(request)
        try:
            loaded = spare.ready()
            with self._rendering:
                self._request, self.engine, self.voice = request, loaded["engine"], loaded["voice"]
                self._worker, spare = spare, self._worker
        finally:
            spare.close()

    def close(self) -> None:
        """Stop the engine, and any `render` that is under way in another thread."""
        self._closed = True
        self._worker.close()

    def _restart(self) -> None:
        self._worker.close()
        self._worker = _EngineProcess(self._request)
        if self._closed:  # By another thread, which saw only the old worker.
            self._worker.close()


class _EngineProcess:
    def __init__(self, voice: dict[str, Any]) -> None:
        self.timed_out = False
        self._loaded: dict[str, Any] | None = None
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", str(WORKER)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the game to handle.
            )
        except OSError as error:
            raise _failed(str(error)) from error
        self._send(voice)

    def ready(self) -> dict[str, Any]:
        self._loaded = self._loaded or self._receive(START_TIMEOUT_S)
        return self._loaded

    def render(self, text: str, speed: float) -> Samples:
        self.ready()
        try:
            with tempfile.TemporaryDirectory(
                prefix="kortspill-", ignore_cleanup_errors=True
            ) as folder:
                path = Path(folder, "speech.wav")
                self._send({"text": text, "speed": speed, "path": str(path)})
                self._receive(RENDER_TIMEOUT_S)
                return _read(path)
        except OSError as error:
            raise _failed(f"it left no sound ({error})") from error

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(OSError), self._process:
            pass  # Leaving the block closes the pipes and waits.

    def _send(self, request: dict[str, Any]) -> None:
        assert self._process.stdin
        # If the worker is gone, the missing answer will tell.
        with contextlib.suppress(OSError, ValueError):
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()

    def _receive(self, timeout_s: float) -> dict[str, Any]:
        assert self._process.stdout
        watchdog = threading.Timer(timeout_s, self._time_out)
        watchdog.daemon = True
        watchdog.start()
        try:
            answer: dict[str, Any] = json.loads(self._process.stdout.readline())
        except ValueError:
            raise _failed("it does not answer" if self.timed_out else "it crashed") from None
        finally:
            watchdog.cancel()
        if "error" not in answer:
            return answer
        if self._loaded:
            raise _failed(answer["error"])
        raise _failed(answer["error"], Fault.NO_VOICE if answer["no_voice"] else Fault.NO_ENGINE)

    def _time_out(self) -> None:
        self.timed_out = True
        self._process.kill()


def as_plain_text(text: str) -> str:
    """Remove whatever an engine could take for markup or a command."""
    composed = unicodedata.normalize("NFC", text)
    kept = (c if c.isprintable() and c not in _MARKUP else " " for c in composed)
    return " ".join("".join(kept).split())


def _read(path: Path) -> Samples:
    try:
        return read_recording(path, rate=SPEECH_RATE)  # On macOS it is AIFF, whatever its name.
    except VoiceError as error:
        raise _failed(f"it left no sound ({error})") from error


def _trimmed(speech: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(speech) > 0.002)
    return speech[loud[0] : loud[-1] + 1] if len(loud) else silence(0)


def _failed(reason: str, fault: Fault = Fault.ENGINE_FAILED) -> VoiceError:
    return VoiceError(f"The speech engine failed: {reason.rstrip('.!')}.", fault)
