"""Errors of audio and speech. Importing this needs no heavy library."""

import contextlib
from collections.abc import Iterator
from enum import StrEnum


class Fault(StrEnum):
    """A cause that a player can be told about, in their own language, with its remedy."""

    NO_LIBRARY = "no_library"
    NO_PORTAUDIO = "no_portaudio"
    NO_MICROPHONE = "no_microphone"
    UNKNOWN_MICROPHONE = "unknown_microphone"
    MICROPHONE_LOST = "microphone_lost"
    NO_SPEAKER = "no_speaker"
    UNKNOWN_SPEAKER = "unknown_speaker"
    SPEAKER_LOST = "speaker_lost"
    NO_ENGINE = "no_engine"
    NO_VOICE = "no_voice"
    ENGINE_FAILED = "engine_failed"
    NO_PIPER = "no_piper"
    NO_WHISPER = "no_whisper"
    CANNOT_HEAR = "cannot_hear"
    CANNOT_WRITE = "cannot_write"


class VoiceError(Exception):
    """Sound could not be read, heard, made or played. The message, in English, names the cause."""

    def __init__(self, message: str, fault: Fault | None = None, detail: str = "") -> None:
        super().__init__(message)
        self.fault = fault
        #: What a notice in another language needs: a path, or the devices to choose from.
        self.detail = detail


@contextlib.contextmanager
def sound_libraries() -> Iterator[None]:
    """Turn a failed import of an audio library into a `VoiceError`."""
    try:
        yield
    except (ImportError, OSError) as error:
        raise missing_library(error) from error


def missing_library(error: ImportError | OSError) -> VoiceError:
    is_absent = isinstance(error, ModuleNotFoundError)
    cause = str(getattr(error, "name", None) if is_absent else error).strip().partition("\n")[0]
    lack = f"{cause} is not installed" if is_absent else cause.rstrip(".")
    message = f"A library cannot be loaded on this computer: {lack}."
    return VoiceError(message, Fault.NO_LIBRARY, detail=cause.rstrip("."))
