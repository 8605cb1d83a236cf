"""How well and how fast the embedded model hears, beside stock faster-whisper base.

python benchmarks/hearing.py CLIPS [--model FOLDER] [--second-ear] [--baseline NAME] [--errors]

CLIPS is a folder made by benchmarks/hearing_clips.py.
"""

import argparse
import json
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any

from kortspill.intents import NOTHING, Heard, Intent, Reading, Situation
from kortspill.lang.nb.parser import read
from kortspill.voice.audio import Samples, read_recording

Case = dict[str, Any]
#: Gets ready for a situation, untimed, and returns what hears an utterance in it.
Listener = Callable[[Situation], Callable[[Samples], Heard]]


@dataclass(frozen=True)
class Result:
    case: Case
    heard: Heard
    seconds: float
    cpu_seconds: float

    @property
    def right(self) -> bool:
        return self.heard.reading == Reading(Intent(self.case["intent"]), self.case["slots"])

    @property
    def right_at_once(self) -> bool:
        return self.right and self.heard.sure

    @property
    def wrong_move(self) -> bool:
        return self.heard.sure and self.heard.reading.is_move and not self.right

    @property
    def ignored(self) -> bool:
        return self.heard.reading == NOTHING

    @property
    def acted_on(self) -> bool:
        return self.heard.sure and not self.ignored


#: A row of the report: its title, what is counted, and what a clip must be to count.
ROWS: list[tuple[str, str, Case]] = [
    ("Commands read right", "right", {"kind": "command"}),
    ("… neural voice", "right", {"kind": "command", "voice": "neural"}),
    ("… at a child's pitch", "right", {"kind": "command", "voice": "neural, child's pitch"}),
    ("… espeak voices", "right", {"kind": "command", "voice": "espeak"}),
    ("… in quiet", "right", {"kind": "command", "noisy": False}),
    ("… at 10 dB", "right", {"kind": "command", "noisy": True}),
    ("Commands right without asking back", "right_at_once", {"kind": "command"}),
    ("Free wordings read right", "right", {"kind": "free wording"}),
    ("… by the neural voice", "right", {"kind": "free wording", "voice": "neural"}),
    ("Ranks said by a person, read right", "right", {"kind": "rank"}),
    ("… without asking back", "right_at_once", {"kind": "rank"}),
    ("Wrong moves, of all clips", "wrong_move", {}),
    ("… of commands", "wrong_move", {"kind": "command"}),
    ("… of broken-off sentences", "wrong_move", {"kind": "broken off"}),
    ("… of chatter", "wrong_move", {"kind": "chatter"}),
    ("… of remarks about cards", "wrong_move", {"kind": "remark"}),
    ("… of other words said by people", "wrong_move", {"kind": "other words"}),
    ("… of people's Norwegian talk", "wrong_move", {"kind": "norwegian talk"}),
    ("… of Swedish sentences", "wrong_move", {"kind": "swedish"}),
    ("Chatter ignored", "ignored", {"kind": "chatter"}),
    ("Chatter acted on in any way", "acted_on", {"kind": "chatter"}),
    ("People's Norwegian talk ignored", "ignored", {"kind": "norwegian talk"}),
    ("Swedish sentences ignored", "ignored", {"kind": "swedish"}),
]


def ear(engine: str, model: str | None) -> Listener:
    from kortspill.hearing.ear import Ear

    listener = Ear(engine, model)

    def prepare(situation: Situation) -> Callable[[Samples], Heard]:
        listener.prepare(situation)
        return partial(listener.hear, situation=situation)

    return prepare


def stock_whisper(model: str) -> Listener:
    """faster-whisper as it comes, with the game's parser on its text."""
    from faster_whisper import WhisperModel

    whisper = WhisperModel(model, device="cpu", compute_type="int8")

    def hear(situation: Situation, samples: Samples) -> Heard:
        text = "".join(segment.text for segment in whisper.transcribe(samples, language="no")[0])
        return Heard(text, read(text, situation))

    return lambda situation: partial(hear, situation)


def measure(make: Callable[[], Listener], folder: Path, every: int) -> tuple[list[Result], float]:
    """The results, and the process's peak memory in MB."""
    prepare = make()
    lines = (folder / "clips.jsonl").read_text(encoding="utf-8").splitlines()[::every]
    results = []
    for case in sorted(
        map(json.loads, lines), key=lambda case: (case["game"] or "", case["names"])
    ):
        samples = read_recording(folder / case["file"])
        hear = prepare(Situation(case["game"], tuple(case["names"])))
        clock, cpu = time.perf_counter(), time.process_time()
        heard = hear(samples)
        results.append(Result(case, heard, time.perf_counter() - clock, time.process_time() - cpu))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return results, peak / (2**20 if sys.platform == "darwin" else 2**10)


def column(results: list[Result], megabytes: float) -> dict[str, str]:
    cells = {}
    for title, counted, wanted in ROWS:
        hits = [getattr(each, counted) for each in results if wanted.items() <= each.case.items()]
        cells[title] = f"{mean(hits):.1%} ({sum(hits)}/{len(hits)})" if hits else ""
    times = [each.seconds * 1000 for each in results]
    cells["Time an utterance: mean, median"] = f"{mean(times):.0f}, {median(times):.0f} ms"
    cells["CPU time, mean"] = f"{mean(each.cpu_seconds for each in results) * 1000:.0f} ms"
    cells["Peak memory"] = f"{megabytes:.0f} MB"
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("clips", type=Path)
    parser.add_argument("--model", help="another Vosk model")
    parser.add_argument("--baseline", help="faster-whisper's model: base, or a folder")
    parser.add_argument("--baseline-every", type=int, default=1, help="it hears every Nth clip")
    parser.add_argument("--second-ear", action="store_true", help="also with the fetched Whisper")
    parser.add_argument("--errors", action="store_true", help="list what was misheard")
    options = parser.parse_args()

    runs = {"Embedded model": (partial(ear, "vosk", options.model), 1)}
    if options.second_ear:
        runs["With Whisper"] = partial(ear, "auto", options.model), 1
    if options.baseline:
        runs["Stock faster-whisper"] = (
            partial(stock_whisper, options.baseline),
            options.baseline_every,
        )
    columns = {}
    for name, (make, every) in runs.items():
        # A process each, so that the peak memory is its own.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            results, megabytes = pool.apply(measure, (make, options.clips, every))
        columns[name] = column(results, megabytes)
        for each in results if options.errors else ():
            if not each.right:
                print(name, each.case["file"], each.case["text"], each.heard, sep="\t")

    print("| |", " | ".join(columns), "|\n|" + "---|" * (len(columns) + 1))
    for title in next(iter(columns.values())):
        print("|", title, "|", " | ".join(cells[title] for cells in columns.values()), "|")


if __name__ == "__main__":
    main()
