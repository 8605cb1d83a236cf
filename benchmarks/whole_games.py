"""Plays a whole game by `scripts/play --voice`, in a PulseAudio loop with real talk in it.

    python -m benchmarks.whole_games TALK KOKORO_VOICES hopp-i-havet -p Kari -p Petter:easy

TALK is a folder of recorded conversations. The rest is for `play`. The player is a natural
synthetic voice that the model has not heard, and says again what is not answered or is asked about.
"""

import sys
from pathlib import Path
from random import Random

import numpy as np

from harness.player import next_utterance, rank_of
from harness.spoken_game import play
from kortspill.lang.nb.inflection import forms
from kortspill.models.recipe import voices
from kortspill.voice.audio import Samples, read_recording

#: As people say them. One word alone is easily drowned by talk.
IN_FULL = {"trekk": "jeg trekker et kort", "pass": "jeg melder pass", "ja": "hopp til slutten"}


def main(talk: str, kokoro_voices: str, *arguments: str) -> None:
    rng = Random(0)

    def voice(text: str) -> Samples:
        speaker = rng.choice(voices.BENCHMARK_VOICES)
        clip = voices.say_with_kokoro(text, rng, {}, Path(kokoro_voices), speaker)
        return clip.samples / np.float32(32768)

    def choose(reply: dict) -> str:
        text = next_utterance(reply)
        if text == "legg det laveste":
            return f"jeg legger {forms(rank_of(reply['hands'][reply['turn']][0])).the}."
        return IN_FULL.get(text, text).removesuffix("?") + ("?" if text.endswith("?") else ".")

    conversations = map(read_recording, sorted(Path(talk).iterdir())[:5])
    chatter = np.concatenate([each / each.std() for each in conversations])
    launcher = Path(__file__).parents[1] / "scripts" / "play"
    evening = play([launcher, *arguments], choose, chatter, voice)
    for speaker, text in evening.transcript:
        print(f"{speaker}: {text}")
    speakers = [speaker for speaker, _ in evening.transcript]
    print(
        f"Over after {speakers.count('player')} sentences: {evening.unanswered} unanswered, "
        f"{evening.asked_back} asked back about, {speakers.count('table, unasked')} interruptions."
    )


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
