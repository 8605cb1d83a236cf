import numpy as np
import pytest

from kortspill.voice.audio import RATE
from kortspill.voice.recognition.pitch import deepened, pitch


def voice(hertz):
    sawtooth = np.arange(RATE) * hertz / RATE % 1 - 0.5
    return sawtooth.astype(np.float32)


@pytest.mark.parametrize("hertz", [85, 120, 220, 300, 420])
def test_pitch_is_found_from_men_to_children(hertz):
    assert pitch(voice(hertz)) == pytest.approx(hertz, rel=0.03)


@pytest.mark.parametrize("hertz", [120, 220])
def test_a_grown_ups_voice_is_left_alone(hertz):
    assert np.array_equal(deepened(voice(hertz)), voice(hertz))


@pytest.mark.parametrize(("hertz", "after"), [(300, 268), (420, 336)])
def test_a_high_voice_is_lowered_but_only_so_far(hertz, after):
    assert pitch(deepened(voice(hertz))) == pytest.approx(after, rel=0.03)
