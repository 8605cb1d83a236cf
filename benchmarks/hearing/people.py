"""Real Norwegians saying single words."""

import csv
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.hearing.sayings import outcomes, stage_for
from benchmarks.hearing.versions import HERE, Rows, Version, saved, share
from kortspill.intents import NOTHING, Situation
from kortspill.lang.nb.parser import read
from kortspill.models.recipe.scenes import SCENES
from kortspill.voice.audio import Samples, read_recording

TABLE = Situation("agurk", ("Kari", "Petter"))


def words(options: Namespace, versions: Sequence[Version]) -> Rows:
    """Each is picked from the list of all. Of another version, only the model is used."""
    texts, clips = zip(*_recordings(options.words), strict=True)
    stage, every = stage_for(options), options.every
    kitchen = [stage.record(replace(SCENES["kitchen"], rest_s=0.3), [c])[0] for c in clips[::every]]
    for name, sounds in {"quiet": clips[::every], "kitchen": kitchen}.items():
        with saved(sounds) as files:
            (listed := files[0].with_name("words.txt")).write_text("\n".join(texts), "utf-8")
            hear = ("-m", "kortspill", "hear", "--sentences", listed, *files, "--model")
            picks = [Version("", HERE).run(*hear, v.checkout / "models/nb") for v in versions]
        hits = [[a["text"] == b for a, b in zip(p, texts[::every], strict=True)] for p in picks]
        yield f"Real people's single words, {name}", [*map(share, hits)]


def ranks(options: Namespace, versions: Sequence[Version]) -> Rows:
    """In Agurk, where a number alone plays a card."""
    recordings = _recordings(options.recordings)
    recordings += _recordings(options.words)[:: options.every] if options.words else []
    said = []
    for text, clip in recordings:
        if (meant := read(text, TABLE)).is_move or (meant == NOTHING and " " not in text):
            table = {"game": TABLE.game, "names": TABLE.names}
            said.append(({**table, "intent": meant.intent, "slots": meant.slots}, clip))
    heard = [outcomes(each, stage_for(options), SCENES["quiet"], said) for each in versions]
    cards, rest = ([[o for o in h if bool(o.case["slots"]) == k] for h in heard] for k in (1, 0))
    yield "Ranks said by people, heard", [share([bool(o.right) for o in h]) for h in cards]
    yield "… without asking back", [share([bool(o.at_once) for o in h]) for h in cards]
    yield "Their other words that made a move", [share([o.has_wrong_move for o in h]) for h in rest]
    acted = [[any(each["sure"] for each in o.commands) for o in h] for h in rest]
    yield "… that were acted on in any way", [*map(share, acted)]
    yield "… or asked back about", [share([bool(o.commands) for o in h]) for h in rest]


def _recordings(folder: Path) -> list[tuple[str, Samples]]:
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [(row["text"], read_recording(folder / row["file"])) for row in rows]
