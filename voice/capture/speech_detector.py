"""Voice activity detection, by Silero's network."""

from kortspill.models.nb import tuning
from kortspill.voice.audio import Samples
from kortspill.voice.capture.silero import Silero


class SpeechDetector:
    """Takes one stream's frames in order, and returns the probability that each is speech."""

    def __init__(self) -> None:
        self._silero = Silero()
        self._quiet = 0

    def __call__(self, frame: Samples) -> float:
        chance = self._silero(frame)
        self._quiet = self._quiet + 1 if chance < tuning.SPEECH_OFFSET else 0
        if self._quiet and self._quiet % tuning.DETECTOR_RESET == 0:
            self._silero.reset()
        return chance
