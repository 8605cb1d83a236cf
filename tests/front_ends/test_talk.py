"""Speaking while the table speaks, with the real voice and a real sound device."""

import shutil

import pytest

from kortspill.commands.base import Pick
from kortspill.commands.common import (
    NOTHING,
)
from kortspill.front_ends.sound import SoundOptions, SoundState
from kortspill.front_ends.talk import Talk
from kortspill.games.agurk.verbs import PlayRank
from kortspill.games.hopp_i_havet.verbs import DrawCard
from kortspill.intents import Heard
from tests.tables import AGURK, Talker
from tests.voice.pulse import looped_room, wait_until

pytestmark = pytest.mark.skipif(
    not (shutil.which("pulseaudio") and shutil.which("espeak-ng")),
    reason="needs pulseaudio and espeak-ng",
)


def test_what_is_heeded_hushes_the_table_and_other_talk_does_not():
    dialogue = Talker(AGURK, ["Kari", "Petter:easy"]).dialogue
    lowest, options = (
        PlayRank(pick=Pick.LOWEST),
        SoundOptions(speak=True, tts="pyttsx3"),
    )
    with looped_room(), Talk(dialogue, options, speaks_to_a_child=False) as talk:
        for heeded in (Heard("laveste", lowest, sure=False), Heard("laveste", lowest)):
            talk.speak(dialogue.read("hva er reglene"))
            wait_until(lambda: talk.state is SoundState.SPEAKING)
            talk.hear(Heard("og nå til været", NOTHING))
            talk.hear(Heard("trekk", DrawCard(), sure=False))
            with pytest.raises(AssertionError, match="in vain"):
                wait_until(lambda: talk.state is not SoundState.SPEAKING, 1)
            talk.hear(heeded)
            # The rules take half a minute.
            wait_until(lambda: talk.state is not SoundState.SPEAKING, 10)
