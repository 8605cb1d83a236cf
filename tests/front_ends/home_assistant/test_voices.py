"""A satellite's reply, with a character's words in the character's voice."""

import asyncio

import numpy as np
import pytest

from kortspill.dialogue.script import Passage
from kortspill.front_ends.home_assistant.limits import Limits
from kortspill.front_ends.home_assistant.synthesis import Synthesis
from kortspill.lang.nb.characters import CHARACTERS
from kortspill.service.ear import EarChoice
from kortspill.service.speech import SpeechService
from kortspill.voice.audio import from_pcm16
from kortspill.voice.synthesis.outputs import SPEECH_RATE

WORDS = "Ola, har du hunder?"


def fundamental(speech):
    """In hertz: the median over the loud frames, by autocorrelation."""
    frames = speech[: len(speech) // 1024 * 1024].reshape(-1, 1024)
    loud = frames[frames.std(axis=1) > speech.std()]
    shortest, longest = SPEECH_RATE // 200, SPEECH_RATE // 65
    lags = [np.correlate(each, each, "full")[1023:][shortest:longest].argmax() for each in loud]
    return SPEECH_RATE / (shortest + np.median(lags))


def test_each_passage_has_its_own_pitch():
    pitches = [1.0, *(each.pitch for each in CHARACTERS)]
    speech = SpeechService(EarChoice(), "pyttsx3")
    synthesis = Synthesis(speech, Limits())
    synthesis.expect("reply", 1.0, 1.0, [Passage(WORDS, pitch) for pitch in pitches])

    async def heard():
        return [fundamental(from_pcm16(pcm)) async for pcm in synthesis.render("reply")]

    try:
        hertz = asyncio.run(heard())
    finally:
        speech.close()
    assert [each / hertz[0] for each in hertz] == pytest.approx(pitches, rel=0.06)
