"""Mixes clips and background sound into long recordings, for the live loop to hear."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import signal

from kortspill.voice.audio import RATE, Samples, resample, silence

#: The loudness of a player, of full scale.
LEVEL = 0.04
HISS = 0.0003


@dataclass(frozen=True)
class Scene:
    #: How long the room's echo lasts. It is 3 dB under the direct sound.
    echo_s: float = 0
    #: In decibels under the player: dishes and four talkers together, and one talker all the time.
    crowd_db: float | None = None
    radio_db: float | None = None
    #: Another's talk, as loud as the player's, on both sides of each clip and so far from it.
    talk_s: float = 0
    gap_s: float = 0.3
    #: Between one clip, with its talk, and the next.
    rest_s: float = 2.4


SCENES = {
    "quiet": Scene(),
    "kitchen": Scene(echo_s=0.5, crowd_db=15),
    "between": Scene(talk_s=3, rest_s=1.2),
    "radio": Scene(radio_db=15),
}


@dataclass(frozen=True)
class Mixer:
    """Mixes a scene's clips with talk and noise."""

    talk: Sequence[Samples]
    dishes: Samples
    rng: np.random.Generator

    def record(
        self, scene: Scene, clips: Sequence[Samples]
    ) -> tuple[Samples, list[tuple[float, float]]]:
        """Mix a recording, and return it with each clip's start and end in seconds."""
        pieces, places = [silence(scene.rest_s)], []
        for clip in map(trimmed, clips):
            before, after = ([self.talking(scene.talk_s), silence(scene.gap_s)] for _ in range(2))
            pieces += before if scene.talk_s else []
            start = sum(map(len, pieces)) / RATE
            places.append((start, start + len(clip) / RATE))
            pieces += [_at(0, clip), *(after[::-1] if scene.talk_s else []), silence(scene.rest_s)]
        sound = np.concatenate(pieces)
        seconds = len(sound) / RATE
        if scene.echo_s:
            sound = self._with_echo(sound, scene.echo_s)
        if scene.crowd_db is not None:
            crowd = _at(0, sum(self.talking(seconds) for _ in range(4)))
            dishes = _at(0, self._excerpt(self.dishes, len(sound)))
            sound += _at(scene.crowd_db, crowd + dishes)
        if scene.radio_db is not None:
            sound += _at(scene.radio_db, self.talking(seconds))
        sound += HISS * self.rng.standard_normal(len(sound), np.float32)
        return sound.clip(-1, 1), places

    def chat(self, seconds: float, usual_pause_s: float = 0.5) -> Samples:
        """Mix talk alone, in turns from a word to a few sentences long."""
        pieces: list[Samples] = []
        while sum(map(len, pieces)) < seconds * RATE:
            turn_s = 0.3 + self.rng.exponential(2)
            pause_s = 0.1 + self.rng.exponential(usual_pause_s)
            pieces += [_at(self.rng.uniform(0, 10), self.talking(turn_s)), silence(pause_s)]
        sound = self._with_echo(np.concatenate(pieces), 0.2)
        return sound + HISS * self.rng.standard_normal(len(sound), np.float32)

    def talking(self, seconds: float) -> Samples:
        """Return so many seconds of talk, from one random recording after another."""
        pieces, missing = [silence(0)], round(seconds * RATE)
        while missing:
            recording = self.talk[self.rng.integers(len(self.talk))]
            pieces.append(_at(0, self._excerpt(recording, min(missing, len(recording)))))
            missing -= len(pieces[-1])
        return np.concatenate(pieces)

    def _excerpt(self, sound: Samples, length: int) -> Samples:
        start = self.rng.integers(max(1, len(sound) - length))
        return np.resize(sound[start : start + length], length)

    def _with_echo(self, sound: Samples, seconds: float) -> Samples:
        length = round(seconds * RATE)
        response = self.rng.standard_normal(length) * np.exp(np.linspace(0, -6.9, length))
        response *= 10 ** (-3 / 20) / np.linalg.norm(response)
        response[0] = 1
        return signal.oaconvolve(sound, response.astype(np.float32))[: len(sound)]


def trimmed(clip: Samples) -> Samples:
    """Cut off the ends of a clip that are more than 30 dB under its loudest."""
    loudness = clip[: len(clip) // 160 * 160].reshape(-1, 160).std(axis=1)
    sounding = np.flatnonzero(loudness >= 0.03 * loudness.max())
    return clip[sounding[0] * 160 : (sounding[-1] + 1) * 160]


def _at(decibels_down: float, sound: Samples) -> Samples:
    return sound * np.float32(LEVEL * 10 ** (-decibels_down / 20) / (sound.std() + 1e-9))


def pitched(clip: Samples, factor: float) -> Samples:
    """Resample a clip to another voice with a shorter throat: above 1.15, a child's."""
    return resample(clip, RATE * factor)
