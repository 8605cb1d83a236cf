"""`doctor`'s checks of all that a spoken game needs, each with its remedy on this system."""

from __future__ import annotations

import math
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from kortspill.lang.nb.speech import sound as words
from kortspill.speech_models import is_ready, piper_voice
from kortspill.voice.errors import Fault, VoiceError, sound_libraries
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind

# Each check imports what it needs, so that a library that is missing fails that check alone.
if TYPE_CHECKING:
    from kortspill.voice.audio import Samples

LISTEN_S = 3
#: Speech whose peak, in dB under full scale, is lower than this is easily missed.
FAINT_DB = -40

_GET_ESPEAK = {
    "linux": "Run: sudo apt install espeak-ng espeak-ng-data",
    "darwin": "Download the voice Nora in System Settings > Accessibility > Spoken Content.",
    "win32": "Add the Norwegian voice Jon in Settings > Time & language > Speech, "
    "or install Microsoft's Visual C++ Redistributable, which eSpeak NG needs.",
    "": "Install eSpeak NG.",
}
_GET_MICROPHONE = {
    "darwin": "Connect and unmute a microphone, and allow your terminal in "
    "System Settings > Privacy & Security > Microphone.",
    "win32": "Connect and unmute a microphone, and allow desktop apps in "
    "Settings > Privacy & security > Microphone.",
    "": "Connect a microphone, and choose and unmute it in the sound settings or alsamixer.",
}
_GET_SPEAKER = {"": "Connect a speaker, and choose it in the sound settings."}
_REMEDIES: dict[Fault | None, dict[str, str]] = {
    Fault.NO_LIBRARY: {
        "linux": "Run: sudo apt install libatomic1. Sound needs a 64-bit system with glibc: "
        "see docs/systems.md.",
        "win32": "Sound needs 64-bit Python on an Intel or AMD processor: see docs/systems.md.",
        "": "Install kortspill again, and see docs/systems.md.",
    },
    Fault.NO_PORTAUDIO: {
        "linux": "Run: sudo apt install libportaudio2",
        "": "Run: pip install --force-reinstall sounddevice",
    },
    Fault.NO_MICROPHONE: _GET_MICROPHONE,
    Fault.MICROPHONE_LOST: _GET_MICROPHONE,
    Fault.UNKNOWN_MICROPHONE: {"": "Give --microphone one of those numbers or names."},
    Fault.NO_SPEAKER: _GET_SPEAKER,
    Fault.SPEAKER_LOST: _GET_SPEAKER,
    Fault.UNKNOWN_SPEAKER: {"": "Give --speaker one of those numbers or names."},
    Fault.NO_ENGINE: _GET_ESPEAK,
    Fault.NO_VOICE: _GET_ESPEAK,
    Fault.ENGINE_FAILED: _GET_ESPEAK,
}


class Status(StrEnum):
    OK = "ok"
    #: The game works, and could work better.
    NOTE = "note"
    FAILED = "FAILED"


@dataclass(frozen=True)
class Finding:
    part: str
    status: Status
    text: str
    remedy: str = ""


def remedy(fault: Fault | None, system: str = sys.platform) -> str:
    choices = _REMEDIES.get(fault, {"": "Install kortspill again."})
    return choices.get(system, choices[""])


class Checkup:
    def __init__(
        self, microphone: str | None, speaker: str | None, tell: Callable[[str], None]
    ) -> None:
        self._microphone, self._speaker, self._tell = microphone, speaker, tell
        #: The greeting, spoken in the best voice that worked.
        self._greeting: Samples | None = None

    def findings(self) -> Iterator[Finding]:
        checks: dict[str, Callable[[], tuple[Status, str, str]]] = {
            "Voice": self._system_voice,
            "Piper": self._piper,
            "Vosk": self._vosk,
            "Whisper": self._whisper,
            "Echo": self._echo,
            "Speaker": self._loudspeaker,
            "Microphone": self._level,
        }
        for part, check in checks.items():
            try:
                with sound_libraries():
                    finding = Finding(part, *check())
            except VoiceError as error:
                kind = part.lower()
                afresh = f"Run: kortspill models remove {kind}; kortspill models fetch {kind}"
                cure = afresh if kind in (Kind.PIPER, Kind.WHISPER) else remedy(error.fault)
                finding = Finding(part, Status.FAILED, str(error), cure)
            yield finding

    def _system_voice(self) -> tuple[Status, str, str]:
        from kortspill.voice.synthesis.synthesiser import Synthesiser

        with closing(Synthesiser(words.languages(), respell=words.respell)) as synthesiser:
            self._greeting = synthesiser.render(words.greeting())
        return Status.OK, f"{synthesiser.voice}, through {synthesiser.engine}.", ""

    def _piper(self) -> tuple[Status, str, str]:
        if not (voice := piper_voice("auto")):
            return _optional(Kind.PIPER, "a natural voice")
        from kortspill.voice.synthesis.synthesiser import Synthesiser

        with closing(Synthesiser(words.languages(), voice, words.respell)) as synthesiser:
            self._greeting = synthesiser.render(words.greeting())
        return Status.OK, f"{voice.stem}.", ""

    def _vosk(self) -> tuple[Status, str, str]:
        self._try_engine("vosk")
        return Status.OK, "The embedded model.", ""

    def _whisper(self) -> tuple[Status, str, str]:
        if not is_ready(Kind.WHISPER):
            return _optional(Kind.WHISPER, "a surer second ear")
        self._try_engine("whisper")
        return Status.OK, f"{store.fetched(Kind.WHISPER)[0].name}.", ""

    def _try_engine(self, engine: str) -> None:
        from kortspill.hearing.ear import Ear
        from kortspill.hearing.listener import Listener
        from kortspill.voice.audio import resample, silence
        from kortspill.voice.capture.frames import recorded_frames
        from kortspill.voice.synthesis.outputs import SPEECH_RATE

        ear, (_, situation) = Ear(engine), words.trial_sentences()[0]
        ear.prepare(situation)
        speech = silence(1) if self._greeting is None else resample(self._greeting, SPEECH_RATE)
        list(Listener(ear, lambda: situation).listen(recorded_frames(speech)))
        ear.hear(speech, situation)

    def _echo(self) -> tuple[Status, str, str]:
        try:
            from kortspill.voice.audio import silence
            from kortspill.voice.capture.echo import Canceller
            from kortspill.voice.capture.frames import FRAME_S
        except ImportError as error:
            lack = f"Without {error.name}, nobody is heard while the table speaks."
            return Status.NOTE, lack, "See docs/systems.md."
        Canceller()(silence(FRAME_S), silence(FRAME_S))
        return Status.OK, "You can talk over the table.", ""

    def _loudspeaker(self) -> tuple[Status, str, str]:
        from kortspill.voice.synthesis.outputs import Loudspeaker

        with closing(Loudspeaker(self._speaker)) as speaker:
            if self._greeting is None:
                return Status.OK, f"{speaker.device.name}.", ""
            speaker.play(self._greeting, threading.Event())
            speaker.rest()
        return Status.OK, f"{speaker.device.name}. You should have heard «{words.greeting()}»", ""

    def _level(self) -> tuple[Status, str, str]:
        from kortspill.voice.capture.frames import FRAME_S, Gate
        from kortspill.voice.capture.microphone import Microphone

        with closing(Microphone(self._microphone)) as microphone:
            self._tell(f"Say something, as you would at the table ({LISTEN_S} seconds) ...")
            frames = islice(microphone.frames(lambda _: Gate.OPEN), round(LISTEN_S / FRAME_S))
            samples = np.concatenate([frame for frame, _ in frames])
        status, level, cure = judge_level(samples)
        return status, f"{microphone.device.name}: {level}", cure


def judge_level(samples: Samples) -> tuple[Status, str, str]:
    peak = float(np.ptp(samples)) / 2
    if not peak:
        return Status.FAILED, "only silence.", remedy(Fault.NO_MICROPHONE)
    decibels = 20 * math.log10(peak)
    level = f"peak {decibels:.0f} dB"
    if decibels < FAINT_DB:
        return Status.NOTE, f"{level}, faint.", "If you spoke, move closer or turn the input up."
    if np.mean(np.abs(samples) > 0.98) > 0.002:
        return Status.NOTE, f"{level}, distorted.", "Move away, or turn the input down."
    return Status.OK, f"{level}.", ""


def _optional(kind: Kind, use: str) -> tuple[Status, str, str]:
    install = "" if kind.is_installed else f"{kind.how_to_install}; "
    return Status.NOTE, f"Optional, for {use}.", f"Run: {install}kortspill models fetch {kind}"
