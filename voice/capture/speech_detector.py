"""Whether a frame holds speech, by Silero's voice activity detector."""

from kortspill.voice.audio import Samples
from kortspill.voice.capture.silero import Silero

#: After a while of steady noise it grows deaf to short words, unless it starts afresh.
_RESET_FRAMES = 32
_NO_SPEECH = 0.25


class SpeechDetector:
    """Takes one stream's frames in order, and gives the chance that each is speech."""

    def __init__(self) -> None:
        self._silero = Silero()
        self._quiet = 0

    def __call__(self, frame: Samples) -> float:
        chance = self._silero(frame)
        self._quiet = self._quiet + 1 if chance < _NO_SPEECH else 0
        if self._quiet and self._quiet % _RESET_FRAMES == 0:
            self._silero.reset()
        return chance
