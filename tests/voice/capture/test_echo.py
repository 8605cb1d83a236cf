"""Talking over the program in a simulated room, with faults that no sound card makes to order."""

from functools import lru_cache

import numpy as np
import pytest

from harness.speech import sentence
from kortspill.voice.audio import RATE, resample, silence
from kortspill.voice.capture.barge_in import BargeIn
from kortspill.voice.capture.echo import echo_delay_s
from kortspill.voice.capture.frames import FRAME, FRAME_S, Gate
from kortspill.voice.capture.playback import Playback

LINES = ("Petter, har du noen knekter?", "Kari trekker et kort fra havet.", "Jeg legger spar ni.")
MOVE = "Åse, har du noen damer?"


def person(text=MOVE):
    """Another voice than the program's, which would be taken for its echo."""
    return 0.3 * resample(sentence(text), RATE * 1.15)


@lru_cache(1)
def shift(part):
    """Return the spectrum of a delay by 32 samples and a part of one."""
    return np.exp(-2j * np.pi * np.fft.rfftfreq(8192) * (part + 32))


class Room:
    """A loudspeaker that can be paused, its echo, and whatever else is in the air."""

    def __init__(self, volume=0.3, delay_s=0.11, drift=0.0):
        self.volume, self.delay_s, self.drift = volume, delay_s, drift
        self.pauses, self.now, self._underrun = 0, 0, 0
        self._playback = Playback()
        self._lines, self._said, self._is_paused, self._spoke = [], 0, False, -RATE
        chance = np.random.default_rng(1)
        self._air = chance.normal(0, 3e-4, 90 * RATE).astype(np.float32)
        ringing = chance.normal(0, 0.02, 4000) * np.logspace(0, -2.5, 4000)
        self._ringing = np.fft.rfft(np.concatenate([[1], np.zeros(40), ringing]), 8192)

    def hear(self, script):
        heard = list(BargeIn(self._playback, self).frames(script))
        assert len(heard) * FRAME == self.now
        self.sound = np.concatenate([frame for frame, _ in heard])
        self.gates = [gate for _, gate in heard]

    def gates_between(self, start, end):
        return set(self.gates[start // FRAME : end // FRAME])

    def say(self, times=1):
        self._lines = [np.append(sentence(line), silence(0.3)) for line in LINES * times]

    def cancel_speech(self):
        self._lines, self._said, self._is_paused = [], 0, False

    def someone_says(self, speech):
        self._air[self.now :][: len(speech)] += speech
        return self.now, self.now + len(speech)

    def run_dry(self, seconds):
        """The loudspeaker is not fed, while the microphone goes on."""
        self._underrun = round(seconds / FRAME_S)

    def pause(self):
        if self._lines:
            self._is_paused, self._said, self.pauses = True, 0, self.pauses + 1

    def resume(self):
        self._is_paused = False

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_S)):
            yield self._next_frame()

    def whole_reply(self, times=1):
        self.say(times)
        while self._lines:
            yield self._next_frame()
        yield from self.wait(1)

    def _next_frame(self):
        block = silence(FRAME_S)
        if self._lines:
            self._spoke = self.now
        if self._lines and not self._is_paused and not self._underrun:
            piece = self._lines[0][self._said :][:FRAME]
            block[: len(piece)], self._said = piece, self._said + FRAME
            if len(piece) < FRAME:
                self._lines, self._said = self._lines[1:], 0
            whole, part = divmod(self.delay_s * RATE + self.drift * self.now, 1)
            echo = np.fft.irfft(np.fft.rfft(np.tanh(block), 8192) * self._ringing * shift(part))
            self._air[self.now + int(whole) :][:8192] += self.volume * echo
        self.now += FRAME
        if self._underrun:
            self._underrun -= 1
        else:
            self._playback.add(block, self.now / RATE)
        gate = Gate.ECHO if self.now - self._spoke < 0.4 * RATE else Gate.OPEN
        return self._air[self.now - FRAME : self.now], (self.now / RATE, gate)


@pytest.mark.parametrize(
    "setup",
    [{}, {"volume": 0}, {"drift": 1e-4}, {"delay_s": 0.3}],
    ids=["loudspeaker", "headphones", "drifting clocks", "slow loudspeaker"],
)
def test_a_person_is_heard_over_the_speech_and_the_speech_is_not(setup):
    room, spans = Room(**setup), []

    def script():
        yield from room.whole_reply(2)
        room.say()
        yield from room.wait(1)
        spans.append(room.someone_says(person()))
        yield from room.wait(2.2)
        room.cancel_speech()
        yield from room.wait(1)

    room.hear(script())
    [(start, end)] = spans
    assert room.gates_between(start, end) == {Gate.CANCELLED}
    assert Gate.CANCELLED not in room.gates_between(0, start - RATE)
    assert echo_delay_s(room.sound[start:end], np.pad(person(), (RATE, 0))) is not None
    before = np.repeat(np.array(room.gates) == Gate.CANCELLED, FRAME)[:start]
    assert np.std(room.sound[:start][before]) < 0.03 * np.std(person())


def test_nobody_is_heard_before_cancelling_has_been_shown_to_hold():
    room = Room()

    def script():
        room.say()
        yield from room.wait(0.5)
        room.someone_says(person())
        yield from room.wait(3)

    room.hear(script())
    assert (set(room.gates), room.pauses) == ({Gate.ECHO}, 0)


@pytest.mark.parametrize(
    ("before", "fault"),
    [
        ({"volume": 0.1}, {"volume": 1}),
        ({"volume": 0}, {"volume": 0.5}),
        ({}, {"delay_s": 0.25}),
        ({}, {"delay_s": 0.8}),
    ],
    ids=["turned up", "headphones pulled out", "a new delay", "too late for the canceller"],
)
def test_when_cancelling_fails_the_echo_is_not_passed_on_and_the_reply_is_finished(before, fault):
    room = Room(**before)

    def script():
        yield from room.whole_reply()
        room.say()
        yield from room.wait(0.8)
        vars(room).update(fault)
        yield from room.wait(2)
        yield from room.whole_reply()

    room.hear(script())
    assert Gate.CANCELLED not in room.gates
    assert room.pauses <= 2


@pytest.mark.parametrize("seconds", [0.3, 1])
def test_an_underrun_is_not_taken_for_silence(seconds):
    room = Room()

    def script():
        yield from room.whole_reply()
        room.say()
        yield from room.wait(0.8)
        room.run_dry(seconds)
        yield from room.wait(6)

    room.hear(script())
    assert Gate.CANCELLED not in room.gates


@pytest.mark.parametrize("fault", [{"volume": 1}, {"delay_s": 0.15}])
def test_a_person_who_speaks_just_as_cancelling_fails_lets_no_echo_in(fault):
    room, spans = Room(), []

    def script():
        yield from room.whole_reply(2)
        room.say()
        yield from room.wait(0.6)
        vars(room).update(fault)
        yield from room.wait(0.5)
        spans.append(room.someone_says(person("Sju")))
        room.someone_says(np.append(silence(0.5), person()))
        yield from room.wait(3)

    room.hear(script())
    passed_on = room.sound * np.repeat(np.array(room.gates) == Gate.CANCELLED, FRAME)
    assert np.abs(passed_on[: spans[0][0]]).max() < 0.15 * np.abs(person()).max()


def test_a_word_under_a_louder_echo_comes_through_whole():
    room, spans = Room(volume=0.6), []

    def script():
        yield from room.whole_reply(3)
        room.say()
        yield from room.wait(0.5)
        spans.append(room.someone_says(person()))
        yield from room.wait(2.2)

    room.hear(script())
    first_word, late = person()[: RATE // 3], 288
    heard = room.sound[spans[0][0] + late :][: len(first_word)]
    assert np.std(heard - first_word) < 0.3 * np.std(first_word)


def test_a_person_is_heard_again_when_the_canceller_has_caught_up():
    room, spans = Room(), []

    def script():
        yield from room.whole_reply()
        room.delay_s = 0.2
        yield from room.whole_reply(2)
        room.say()
        yield from room.wait(1)
        spans.append(room.someone_says(person()))
        yield from room.wait(2.2)

    room.hear(script())
    assert room.gates_between(*spans[0]) == {Gate.CANCELLED}


def test_a_radio_pauses_the_speech_once_and_a_nearer_voice_still_gets_through():
    room, spans = Room(), []

    def script():
        yield from room.whole_reply()
        room.someone_says(0.2 * np.tile(person("Og nå kommer værmeldingen for i morgen"), 20))
        yield from room.whole_reply()
        yield from room.whole_reply()
        assert room.pauses == 1
        room.say()
        yield from room.wait(1)
        spans.append(room.someone_says(person()))
        yield from room.wait(2.2)

    room.hear(script())
    assert room.gates_between(*spans[0]) == {Gate.CANCELLED}


def test_chatter_cannot_keep_a_reply_from_ending_and_is_forgotten_in_silence():
    room, spans = Room(), []

    def script():
        yield from room.whole_reply()
        room.someone_says(np.tile(np.append(person(), silence(1.5)), 5))
        yield from room.whole_reply()
        assert room.pauses == 2
        yield from room.wait(8)
        room.say()
        yield from room.wait(1)
        spans.append(room.someone_says(person()))
        yield from room.wait(2.2)

    room.hear(script())
    assert room.gates_between(*spans[0]) == {Gate.CANCELLED}


def test_a_player_who_was_not_understood_is_not_shut_out_of_a_long_reply():
    room, spans = Room(), []

    def script():
        room.say(10)
        for wait_s in (6, 5, 22):
            yield from room.wait(wait_s)
            spans.append(room.someone_says(person()))
        yield from room.wait(2.2)

    room.hear(script())
    assert [room.gates_between(*span) for span in spans] == [{Gate.CANCELLED}] * 3


@pytest.mark.parametrize("drift", [-5e-4, 5e-4])
def test_the_playback_stays_just_ahead_of_its_echo_though_clocks_drift_and_blocks_are_late(drift):
    playback, chance, leads = Playback(), np.random.default_rng(1), []
    for frame in range(1, round(360 / FRAME_S)):
        now = frame * FRAME_S * (1 + drift)
        playback.add(np.full(FRAME, now, np.float32), now + chance.exponential(0.01))
        at = (frame - 10) * FRAME_S
        if at > 0 and (stamp := playback.next_frame(at + chance.exponential(0.01))[-1]) > 5:
            leads.append(at - stamp)
    assert -0.06 < min(leads) <= max(leads) < 0.11
    assert np.count_nonzero(np.abs(np.diff(leads)) > 0.04) <= 4
