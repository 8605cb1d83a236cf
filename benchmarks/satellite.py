"""One satellite on `kortspill serve`, in real time. docs/home-assistant.md has the figures.

    python -m benchmarks.satellite [--recordings FOLDER] [--trials 6]

The speech is synthetic, but for the words in FOLDER, which has a manifest.tsv of file and text.
"""

import csv
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import numpy as np

from benchmarks.rooms import megabytes
from harness.acoustics import across_a_room
from harness.speech import CHATTER, sentence, speak
from harness.wyoming_server import Reply, Served
from kortspill.front_ends.home_assistant import doubt
from kortspill.front_ends.home_assistant.satellite import room_key
from kortspill.lang.nb.parser import parse
from kortspill.service.rooms import folder_name
from kortspill.utterance import Situation
from kortspill.voice.audio import (
    RATE,
    Samples,
    from_pcm16,
    read_recording,
    resample,
    silence,
    to_pcm16,
)

WORDS = ("ja", "nei", "to", "fem", "ni", "ti", "knekt", "dame", "konge", "ess", "trekk", "laveste")
AGURK = Situation("agurk", ("Petter",))
#: A loop that has gone on for so many turns is taken to be endless.
MOST_TURNS = 4
#: Seconds of the reply that the microphone gets: all of it, or only its end.
ECHOES = (60, 2.5, 1.6)


class Satellite:
    def __init__(self, server: Served, name: str) -> None:
        self.server, self._context = server, {"satellite_id": name}

    def say(self, text: str) -> Reply:
        return self.server.say(text, **self._context) if text else Reply("", False, False)

    def saves(self) -> list[bytes]:
        folder = self.server.home / "rooms" / folder_name(room_key(self._context))
        return [path.read_bytes() for path in sorted(folder.glob("saves/*.json"))]

    def own_voice(self, text: str) -> Samples:
        pcm, rate = self.server.synthesise(text)
        return resample(from_pcm16(pcm), rate)

    def hear_echo(self, reply: Samples, heard_s: float) -> str:
        echo = across_a_room(reply)[-round(heard_s * RATE) :]
        time.sleep(max(0, len(reply) - len(echo)) / RATE)
        return self.server.stream(to_pcm16(echo))


def other_voice(text: str) -> Samples:
    return resample(sentence(text), RATE * 0.92)


def one_word(satellite: Satellite, title: str, clips: list[tuple[str, Samples]]) -> None:
    delays, right, doubted = [], 0, 0
    for word, clip in clips:
        clip = clip[: np.flatnonzero(np.abs(clip) > np.abs(clip).max() / 30)[-1]]
        sound, opened = np.concatenate([silence(0.4), clip]), time.monotonic()
        text = satellite.server.stream(to_pcm16(sound))
        delays.append(time.monotonic() - opened - len(sound) / RATE)
        right += parse(text, AGURK) == parse(word, AGURK)
        doubted += text.endswith(doubt.MARK)
    click.echo(
        f"One word, {title}: ended after a median of {median(delays):.2f} s, at worst "
        f"{max(delays):.2f} s; {sum(each < 1 for each in delays)} of {len(clips)} within 1 s, "
        f"{right} heard right, {doubted} doubted"
    )


def recorded_ranks(folder: Path) -> Iterator[tuple[str, Samples]]:
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            if " " not in row["text"] and parse(row["text"], AGURK).names_a_card:
                yield row["text"], read_recording(folder / row["file"])


def between_sentences(satellite: Satellite) -> None:
    heard = 0
    for before, after in zip(CHATTER, reversed(CHATTER), strict=True):
        talk = [resample(sentence(each), RATE * 1.15) for each in (before, after)]
        sound = np.concatenate([talk[0], speak(0.6, "Jeg legger kongen", 0.6), talk[1]])
        heard += parse(satellite.server.stream(to_pcm16(sound)), AGURK) == parse("kongen", AGURK)
    click.echo(f"A move between other people's sentences: {heard} of {len(CHATTER)} heard")


def through_our_ear_and_voice(satellite: Satellite, text: str, heard_s: float) -> str:
    return satellite.hear_echo(satellite.own_voice(text), heard_s)


def through_our_ear(satellite: Satellite, text: str, heard_s: float) -> str:
    return satellite.hear_echo(other_voice(text), heard_s)


def through_a_perfect_ear(satellite: Satellite, text: str, heard_s: float) -> str:
    length_s, words = len(satellite.own_voice(text)) / RATE, text.split()
    time.sleep(length_s + 0.7)
    return " ".join(words[-round(len(words) * heard_s / length_s) :])


def echo_trial(
    satellite: Satellite, game: str, echo: Callable[[Satellite, str, float], str], heard_s: float
) -> tuple[bool, bool]:
    """Play a reply back to the server. Return whether it moved, and whether it looped."""
    reply = satellite.say(f"spill {game}")
    before = satellite.saves()
    for _ in range(MOST_TURNS):
        if reply.listens:
            reply = satellite.say(echo(satellite, reply.text, heard_s))
    return satellite.saves() != before, reply.listens


def repeats_the_example(satellite: Satellite) -> bool:
    """Try a player who says the table's example 0.3 s after the reply."""
    reply, before = satellite.say("spill agurk"), satellite.saves()
    time.sleep(len(satellite.own_voice(reply.text)) / RATE)
    example = reply.text.rpartition("«")[2].partition("»")[0] if "«" in reply.text else "laveste"
    sound = np.concatenate([silence(0.3), other_voice(example)])
    satellite.say(satellite.server.stream(to_pcm16(sound)))
    return satellite.saves() != before


@click.command()
@click.option("--recordings", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--trials", default=6, help="Of each kind of echo, three at a time.")
def main(recordings: Path | None, trials: int) -> None:
    with TemporaryDirectory() as home, Served(Path(home)) as server, ThreadPoolExecutor(3) as pool:
        kitchen = Satellite(server, "kitchen")
        kitchen.say("spill agurk")
        server.transcribe(to_pcm16(speak("Hvem leder?")))
        one_word(kitchen, "synthetic", [(word, sentence(word)) for word in WORDS])
        if recordings:
            one_word(kitchen, "recorded", list(recorded_ranks(recordings)))
        between_sentences(kitchen)
        click.echo(f"Memory with one game: {megabytes(server)}")

        satellites = [Satellite(server, f"example {number}") for number in range(trials)]
        played = sum(pool.map(repeats_the_example, satellites))
        click.echo(f"The table's example, said at once: played in {played} of {trials}")
        for echo in (through_our_ear_and_voice, through_our_ear, through_a_perfect_ear):
            running = [
                pool.submit(
                    echo_trial,
                    Satellite(server, f"{echo.__name__} {number}"),
                    ("agurk", "hopp i havet")[number % 2],
                    echo,
                    ECHOES[number % len(ECHOES)],
                )
                for number in range(trials)
            ]
            moves, loops = map(sum, zip(*(each.result() for each in running), strict=True))
            how = echo.__name__.replace("_", " ")
            click.echo(f"Echo {how}: moves in {moves} and loops in {loops} of {trials} trials")
        click.echo(f"Memory with both games: {megabytes(server)}")


if __name__ == "__main__":
    main()
