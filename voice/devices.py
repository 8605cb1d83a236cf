"""Finding, opening and closing PortAudio's devices."""

import atexit
import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Literal, TypeVar

from kortspill.voice.errors import Fault, VoiceError

Kind = Literal["input", "output"]
Result = TypeVar("Result")

#: A device that has neither given nor taken sound for so long is gone.
STALL_S = 3.0
#: A wireless device may have to wake up first.
OPEN_S = 10.0
CLOSE_S = 1.5

_NOUN = {"input": "microphone", "output": "speaker"}
_MISSING = {"input": Fault.NO_MICROPHONE, "output": Fault.NO_SPEAKER}
_UNKNOWN = {"input": Fault.UNKNOWN_MICROPHONE, "output": Fault.UNKNOWN_SPEAKER}


@dataclass(frozen=True)
class Device:
    kind: Kind
    number: int
    name: str
    #: Its own rate, which is the only one that every device accepts.
    rate: int
    channels: int


class _PortAudio:
    """Makes every call from one thread, which a stalled sound server may keep for ever.

    PortAudio may not be called from two at once, and WASAPI only from the one that started it.
    """

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Callable[[Any], Any], Fault, Future[Any]]] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()

    def call(self, work: Callable[[Any], Result], fault: Fault, patience_s: float) -> Result:
        """Run `work` with the module `sounddevice`, and raise `fault` if the device fails."""
        with self._starting:
            if not self._thread:
                self._thread = threading.Thread(target=self._serve, name="portaudio", daemon=True)
                self._thread.start()
        outcome: Future[Result] = Future()
        self._calls.put((work, fault, outcome))
        try:
            return outcome.result(patience_s)
        except TimeoutError:
            raise VoiceError("The sound device does not answer.", fault) from None

    def _serve(self) -> None:
        while True:
            # Nothing is kept here between calls, or the last stream would outlive the program.
            self._answer(*self._calls.get())

    def _answer(self, work: Callable[[Any], Result], fault: Fault, outcome: Future[Result]) -> None:
        try:
            library = _sounddevice()
            # Python would unload PortAudio at exit, under the threads of a stalled stream.
            self._loaded = library._lib
            outcome.set_result(_run(work, library, fault))
        except Exception as error:
            outcome.set_exception(error)


_portaudio = _PortAudio()


def list_devices(kind: Kind) -> list[Device]:
    found = _portaudio.call(lambda library: library.query_devices(), _MISSING[kind], OPEN_S)
    devices = (_device(kind, info) for info in found)
    return [device for device in devices if device.channels]


def find_device(kind: Kind, choice: str | None = None) -> Device:
    """Find a device by its number, name or part of its name, or else the system's default."""
    devices = list_devices(kind)
    if not devices:
        raise VoiceError(f"No {_NOUN[kind]} was found.", _MISSING[kind])
    if choice is None:
        usual = _portaudio.call(
            lambda library: library.query_devices(kind=kind), _MISSING[kind], OPEN_S
        )
        return _device(kind, usual)
    wanted = choice.casefold()
    matches = [d for d in devices if wanted in (str(d.number), d.name.casefold())]
    if not wanted.isdigit():
        matches += [d for d in devices if wanted in d.name.casefold()]
    if not matches:
        known = ", ".join(f"{device.number} ({device.name})" for device in devices)
        message = f"No {_NOUN[kind]} matches {choice!r}. There are: {known}."
        raise VoiceError(message, _UNKNOWN[kind], detail=known)
    return matches[0]


def start_stream(device: Device, **options: Any) -> Any:
    opened: list[Any] = []

    def start(library: Any) -> None:
        open_ = library.InputStream if device.kind == "input" else library.OutputStream
        opened.append(open_(device.rate, device=device.number, channels=device.channels, **options))
        opened[0].start()

    try:
        _portaudio.call(start, _MISSING[device.kind], OPEN_S)
    except BaseException:
        _close(opened)  # It may yet open, when nobody wants it.
        raise
    return opened[0]


def close_stream(stream: Any) -> None:
    """Close a stream at once, dropping what is buffered. A stalled one closes later."""
    _close([stream])


def _close(streams: list[Any]) -> None:
    def close(_: object) -> None:
        for stream in streams:
            stream.abort()
            stream.close()

    with contextlib.suppress(VoiceError):
        _portaudio.call(close, Fault.SPEAKER_LOST, CLOSE_S)


@contextlib.contextmanager
def without_library_noise() -> Iterator[None]:
    """Silence what ALSA and PortAudio print, and leave Python's stderr working."""
    stderr = sys.__stderr__
    if sys.platform != "linux" or stderr is None or sys.stderr != stderr:
        yield
        return
    with (
        os.fdopen(os.dup(2), "w", 1, stderr.encoding, stderr.errors) as kept,
        Path(os.devnull).open("wb") as nowhere,
        contextlib.redirect_stderr(kept),
    ):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)


def _device(kind: Kind, info: dict[str, Any]) -> Device:
    channels = min(2, info[f"max_{kind}_channels"])
    return Device(kind, info["index"], info["name"], round(info["default_samplerate"]), channels)


def _run(work: Callable[[Any], Result], library: Any, fault: Fault) -> Result:
    try:
        return work(library)
    except library.PortAudioError as error:
        raise VoiceError(f"The sound device failed: {error.args[0]}.", fault) from error


def _sounddevice() -> Any:
    try:
        import sounddevice
    # OSError without the library; its own error, which cannot be imported, if that will not start.
    except Exception as error:
        raise VoiceError(f"PortAudio cannot be loaded: {error}.", Fault.NO_PORTAUDIO) from error
    # That would wait at exit for a stalled stream, and the system closes them all anyway.
    atexit.unregister(sounddevice._exit_handler)
    return sounddevice
