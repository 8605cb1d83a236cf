"""Measures how real Norwegians' single words are heard."""

import csv
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.hearing.live import load_ear
from benchmarks.hearing.sayings import Rows, mixer_for, outcomes, share
from kortspill.commands.common import NOTHING
from kortspill.hearing.sentence_list import SentenceList
from kortspill.lang.nb.parser import parse
from kortspill.models.recipe.scenes import SCENES
from kortspill.utterance import Situation
from kortspill.voice.audio import Samples, read_recording

TABLE = Situation("agurk", ("Kari", "Petter"))


def words(options: Namespace) -> Rows:
    """Pick each word from the list of all, as `hear --sentences` does."""
    recordings = _recordings(options.words)
    with TemporaryDirectory() as folder:
        (listed := Path(folder, "words.txt")).write_text("\n".join(dict(recordings)), "utf-8")
        choices = SentenceList(listed, load_ear("vosk").model)
    mixer, scene = mixer_for(options), replace(SCENES["kitchen"], rest_s=0.3)
    quiet = recordings[:: options.every]
    kitchen = [(text, mixer.record(scene, [clip])[0]) for text, clip in quiet]
    for name, said in {"quiet": quiet, "kitchen": kitchen}.items():
        hits = (choices.pick(clip) == text for text, clip in said)
        yield f"Real people's single words, {name}", share(hits)


def ranks(options: Namespace) -> Rows:
    """Say each word to a game of Agurk, where a number alone plays a card."""
    recordings = _recordings(options.recordings)
    recordings += _recordings(options.words)[:: options.every] if options.words else []
    said = []
    for text, clip in recordings:
        if (meant := parse(text, TABLE)).names_a_card or (meant == NOTHING and " " not in text):
            table = {"game": TABLE.game, "names": TABLE.names}
            said.append(({**table, "intent": meant.intent, "slots": meant.slots}, clip))
    heard = outcomes(options, "quiet", said)
    cards = [each for each in heard if not each.is_meant(NOTHING)]
    rest = [each for each in heard if each.is_meant(NOTHING)]
    yield "Ranks said by people, heard", share(each.right for each in cards)
    yield "… without asking back", share(each.at_once for each in cards)
    yield "Their other words that made a move", share(each.has_wrong_move for each in rest)
    yield "… that were acted on in any way", share(each.acted_on for each in rest)
    yield "… or asked back about", share(each.commands for each in rest)


def _recordings(folder: Path) -> list[tuple[str, Samples]]:
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [(row["text"], read_recording(folder / row["file"])) for row in rows]
