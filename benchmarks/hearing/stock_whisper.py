"""A baseline: faster-whisper with its default settings, on the same words in the same scenes."""

import time
from argparse import Namespace

from rapidfuzz import fuzz, process

from benchmarks.hearing.sayings import Rows, mixer_for, share
from kortspill.lang.nb.speech.pronunciation import as_spoken
from kortspill.models.recipe.people import in_a_room, tables
from kortspill.models.recipe.scenes import SCENES

#: Its transcript counts as a name if it is spelled so nearly alike, in percent.
NEAR_ENOUGH = 75


def words(options: Namespace) -> Rows:
    """Hand it each word ready cut, which spares it the search that the live loop must make."""
    from faster_whisper import WhisperModel

    model, mixer = WhisperModel(str(options.whisper), "cpu", cpu_threads=1), mixer_for(options)
    seated = tables(options.words, options.half)[:: options.every]
    for scene in ("quiet", "kitchen"):
        heard, began = [], time.process_time()
        for table in seated:
            for name, (recording, *_) in table.names.items():
                segments, _ = model.transcribe(in_a_room(mixer, SCENES[scene], recording), "no")
                text = as_spoken(" ".join(segment.text for segment in segments)).title()
                names = table.situation.names
                nearest = process.extractOne(
                    text, names, scorer=fuzz.ratio, score_cutoff=NEAR_ENOUGH
                )
                heard.append(nearest and nearest[0] == name)
        yield f"Stock faster-whisper, {scene}: heard", share(heard)
        yield "… CPU for each word", f"{(time.process_time() - began) / len(heard):.1f} s"
