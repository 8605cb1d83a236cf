"""Speaking while the table speaks, with the real voice and a real sound device."""

import shutil

import pytest

from harness.pulse import looped_room, wait_until
from kortspill.commands.base import Pick
from kortspill.commands.common import NOTHING
from kortspill.front_ends.console import Console
from kortspill.front_ends.sound import SoundOptions, SoundState
from kortspill.games.agurk.verbs import PlayRank
from kortspill.games.hopp_i_havet.verbs import DrawCard
from kortspill.service.room import Room, Update
from kortspill.storage.archive import Archive
from kortspill.utterance import Heard
from tests.tables import AGURK, Talker

pytestmark = pytest.mark.skipif(
    not (shutil.which("pulseaudio") and shutil.which("espeak-ng")),
    reason="needs pulseaudio and espeak-ng",
)


def test_what_is_heeded_cancels_the_speech_and_other_talk_does_not():
    dialogue = Talker(AGURK, ["Kari", "Petter:easy"]).dialogue
    lowest, options = (
        PlayRank(pick=Pick.LOWEST),
        SoundOptions(speak=True, tts="pyttsx3"),
    )
    room = Room(Archive(), lambda _: dialogue)
    console = Console(room, options, speaks_to_a_child=False)
    with looped_room(), console.sound:
        for heeded in (Heard("laveste", lowest, sure=False), Heard("laveste", lowest)):
            console.speak(Update(dialogue.read("hva er reglene")))
            wait_until(lambda: console.sound.state is SoundState.SPEAKING)
            console.hear(Heard("og nå til været", NOTHING))
            console.hear(Heard("trekk", DrawCard(), sure=False))
            with pytest.raises(AssertionError, match="in vain"):
                wait_until(lambda: console.sound.state is not SoundState.SPEAKING, 1)
            console.hear(heeded)
            # The rules take half a minute.
            wait_until(lambda: console.sound.state is not SoundState.SPEAKING, 10)
