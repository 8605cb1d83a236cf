"""Prints what `play --audio-in` would be given, and when. It runs in any version's checkout.

python live_ear.py ENGINE RECORDING TIMES GAME EXPECTED NAME...

EXPECTED is the intents that the table waits for, with spaces between.
"""

import json
import math
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kortspill.front_ends.sound import Sound, SoundOptions
from kortspill.intents import Intent, Reading, Situation
from kortspill.voice.audio import RATE

engine, recording, times, game, intents, *names = sys.argv[1:]
expected = tuple(Reading(Intent(each)) for each in intents.split())
samples_read = 0


def peak_megabytes() -> float:
    """Only on Linux. `getrusage` would give the parent's peak, where that is higher."""
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(peak[1]) / 1024 if peak else math.nan


class CountedSound(Sound):
    def _frames(self) -> Iterator[Any]:
        global samples_read
        for _ in range(int(times)):
            began = time.process_time()
            for frame, gate in super()._frames():
                samples_read += len(frame)
                yield frame, gate
            print(json.dumps({"cpu_s": time.process_time() - began, "megabytes": peak_megabytes()}))


with CountedSound(SoundOptions(audio_in=Path(recording), engine=engine), sys.exit) as sound:
    for heard in sound.listen(lambda: Situation(game or None, tuple(names), expected=expected)):
        reading = {"intent": heard.reading.intent, "slots": heard.reading.slots}
        at = samples_read / RATE
        print(json.dumps({"text": heard.text, **reading, "sure": heard.sure, "at": at}))
