"""`kortspill hear`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

import click

from kortspill.cli.options import parse_situation, recogniser_options, situation_options
from kortspill.front_ends.streams import print_json, printable
from kortspill.utterance import Heard, Situation
from kortspill.voice.errors import VoiceError

if TYPE_CHECKING:
    from kortspill.hearing.ear import Ear
    from kortspill.hearing.sentence_list import SentenceList

#: What was heard in a recording, each with any fields beyond the usual.
Found = Iterator[tuple[Heard, dict[str, object]]]

LONGEST_SENTENCE_S = 60


@click.command()
@situation_options
@recogniser_options
@click.option("--live", is_flag=True, help="Hear each as the microphone would, however long.")
@click.option(
    "--sentences",
    type=click.Path(path_type=Path),
    metavar="LIST",
    help="Pick the line of this file that each sounds most like.",
)
@click.option(
    "--examples",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="First learn a voice from these recordings, each with its words in a .txt.",
)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def hear(
    game: str | None,
    players: tuple[str, ...],
    engine: str,
    model: str | None,
    live: bool,
    sentences: Path | None,
    examples: Path | None,
    files: tuple[str, ...],
) -> None:
    """Recognise each recording as one utterance, of at most 30 seconds."""
    if sentences and (live or engine == "whisper"):
        other = "--live" if live else "--engine whisper"
        raise click.UsageError(f"--sentences cannot be used with {other}.")
    from kortspill.hearing.ear import Ear
    from kortspill.hearing.sentence_list import SentenceList

    situation = parse_situation(game, players)
    ear = Ear("vosk" if sentences else engine, model)
    if examples:
        situation = _with_a_voice(situation, ear, examples)
    find: Callable[[Path, Situation], Found]
    if sentences:
        find = partial(_from_list, SentenceList(sentences, ear))
    else:
        ear.prepare(situation)
        find = partial(_live if live else _whole, ear)
    failures = 0
    for file in files:
        try:
            _print_each(file, find(Path(file), situation))
        except VoiceError as error:
            click.echo(f"Error: {printable(str(error))}", err=True)
            failures += 1
    if failures:
        raise click.exceptions.Exit(1)


def _with_a_voice(situation: Situation, ear: Ear, folder: Path) -> Situation:
    from kortspill.hearing.example_folder import read_examples

    if not ear.embedding:
        raise VoiceError(f"The model at {ear.model.folder} cannot learn a voice from --examples.")
    learn = partial(ear.learn, situation=situation)
    voice = read_examples(folder, learn, lambda text: click.echo(printable(text), err=True))
    return replace(situation, voice=voice)


def _print_each(file: str, found: Found) -> None:
    started = perf_counter()
    for heard, more in found:
        print_json(
            {
                "file": file,
                "text": heard.text,
                "intent": heard.command.intent,
                "slots": heard.command.slots,
                "sure": heard.sure,
                "ms": round((perf_counter() - started) * 1000, 1),
                **more,
            }
        )
        started = perf_counter()


def _whole(ear: Ear, path: Path, situation: Situation) -> Found:
    from kortspill.hearing.ear import LONGEST_UTTERANCE_S
    from kortspill.voice.audio import read_recording

    yield ear.hear(read_recording(path, LONGEST_UTTERANCE_S), situation), {}


def _live(ear: Ear, path: Path, situation: Situation) -> Found:
    from kortspill.hearing.listener import Listener
    from kortspill.voice.audio import stream_recording
    from kortspill.voice.capture.frames import streamed_frames

    for each in Listener(ear, lambda: situation).listen(streamed_frames(stream_recording(path))):
        yield each.heard, {"at": round(each.at, 3), "corrects": each.heard.corrects}


def _from_list(sentences: SentenceList, path: Path, situation: Situation) -> Found:
    from kortspill.lang.nb.parser import parse
    from kortspill.voice.audio import read_recording

    line = sentences.pick(read_recording(path, LONGEST_SENTENCE_S), situation)
    yield Heard(line, parse(line, situation)), {}
