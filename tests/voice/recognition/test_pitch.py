import numpy as np
import pytest

from kortspill.voice.audio import RATE
from kortspill.voice.recognition.pitch import pitch


def voice(hertz):
    sawtooth = np.arange(RATE) * hertz / RATE % 1 - 0.5
    return sawtooth.astype(np.float32)


@pytest.mark.parametrize("hertz", [85, 120, 220, 300, 420])
def test_pitch_is_found_from_men_to_children(hertz):
    assert pitch(voice(hertz)) == pytest.approx(hertz, rel=0.03)


@pytest.mark.parametrize("length", [0, 1, 512])
def test_a_scrap_of_sound_has_some_pitch(length):
    assert 70 <= pitch(voice(200)[:length]) <= 500
