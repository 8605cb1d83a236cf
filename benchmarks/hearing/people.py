"""Measures how real people's single words are heard, on the half that nothing was tuned on."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from benchmarks.hearing.live import load_ear
from benchmarks.hearing.sayings import Rows, mixer_for, outcomes, share
from kortspill.commands.common import NOTHING
from kortspill.games.hopp_i_havet.verbs import AskFor
from kortspill.hearing.listener import Detection
from kortspill.lang.nb.parser import parse
from kortspill.models.recipe.people import EXAMPLES, Found, Table, heard_live, read_manifest, tables
from kortspill.models.recipe.scenes import SCENES
from kortspill.utterance import Situation
from kortspill.voice.audio import Samples, read_recording

AGURK = Situation("agurk", ("Kari", "Petter"))


@dataclass(frozen=True)
class Trial:
    #: None for a word that is nobody's name.
    name: str | None
    found: Found

    @property
    def right(self) -> list[Detection]:
        meant = {"player": self.name}
        return [each for each in self.found.in_the_word if each.heard.command.slots == meant]

    @property
    def at_once(self) -> list[Detection]:
        return [each for each in self.right if each.heard.sure]

    @property
    def is_wrongly_acted_on(self) -> bool:
        every = *self.found.in_the_word, *self.found.in_the_noise
        return sum(each.heard.sure for each in every) > len(self.at_once)


def words(options: Namespace) -> Rows:
    """Seat the words as names, and say each of them, and as many others, in an unknown voice."""
    seated = tables(options.words, options.half)
    runs = {f"Unknown voice, {scene}": _Run(scene) for scene in ("quiet", "kitchen")}
    yield from _rows(options, seated, runs)


def learned(options: Namespace) -> Rows:
    """Do the same with people who said each word many times, before and after examples."""
    for folder in options.speakers:
        runs = {"three examples": _Run("kitchen", EXAMPLES)} | (
            VARIANTS if options.variants else {}
        )
        runs = {f"{folder.name}, kitchen, {title}": run for title, run in runs.items()}
        yield from _rows(options, tables(folder, options.half), runs)


@dataclass(frozen=True)
class _Run:
    scene: str
    examples: int = 0
    learned_in: str = "kitchen"
    has_a_wrong_one: bool = False
    is_anothers: bool = False
    #: Else a name alone may be the beginning of a question, and the ear waits for the rest.
    is_asked_for: bool = False

    def teacher(self, table: Table, everyone: Sequence[Table]) -> Table:
        """Return the table with the recordings that the examples are taken from."""
        names = table.names
        if self.is_anothers:
            return table.of_another(everyone)
        if self.has_a_wrong_one:
            takes = [*names.values()]
            wrong = zip(names, takes[1:] + takes[:1], strict=True)
            return replace(
                table, names={name: [other[0], *names[name][1:]] for name, other in wrong}
            )
        return table


VARIANTS = {
    "no examples": _Run("kitchen"),
    "three from a quiet room": _Run("kitchen", EXAMPLES, learned_in="quiet"),
    "one example": _Run("kitchen", 1),
    "three, of which one is wrong": _Run("kitchen", EXAMPLES, has_a_wrong_one=True),
    "another person's three": _Run("kitchen", EXAMPLES, is_anothers=True),
    "three, and the name is asked for": _Run("kitchen", EXAMPLES, is_asked_for=True),
}


def _rows(options: Namespace, seated: Sequence[Table], runs: dict[str, _Run]) -> Rows:
    ear, mixer = load_ear(options.engine), mixer_for(options)
    trials: dict[str, list[Trial]] = {title: [] for title in runs}
    for table in seated[:: options.every]:
        for title, run in runs.items():
            teacher = run.teacher(table, seated)
            situation = teacher.learned(ear, mixer, SCENES[run.learned_in], run.examples)
            if run.is_asked_for:
                situation = replace(
                    situation, expected=tuple(AskFor(player=n) for n in table.names)
                )
            trials[title] += (
                Trial(name, heard_live(ear, mixer, SCENES[run.scene], recording, situation))
                for name, recording in table.said()
            )
    for title, done in trials.items():
        yield from _figures(title, done)


def _figures(title: str, trials: Sequence[Trial]) -> Iterator[tuple[str, str]]:
    names = [each for each in trials if each.name]
    yield f"{title}: heard", share(each.right for each in names)
    yield "… at once", share(each.at_once for each in names)
    yield "… acted on wrongly, other words too", share(e.is_wrongly_acted_on for e in trials)
    yield "… other words asked about", share(e.found.in_the_word for e in trials if not e.name)
    if delays := [each.at_once[0].at - each.found.end for each in names if each.at_once]:
        yield "… passed on after, median", f"{median(delays):.2f} s"


def ranks(options: Namespace) -> Rows:
    """Say each word to a game of Agurk, where a number alone plays a card."""
    said = []
    for text, clip in _recordings(options.recordings):
        if (meant := parse(text, AGURK)).names_a_card or (meant == NOTHING and " " not in text):
            table = {"game": AGURK.game, "names": AGURK.names}
            said.append(({**table, "intent": meant.intent, "slots": meant.slots}, clip))
    heard = [outcomes(options, "quiet", [each])[0] for each in said]
    cards = [each for each in heard if not each.is_meant(NOTHING)]
    rest = [each for each in heard if each.is_meant(NOTHING)]
    yield "Ranks said by people, heard", share(each.right for each in cards)
    yield "… without asking back", share(each.at_once for each in cards)
    yield "Their other words that made a move", share(each.has_wrong_move for each in rest)
    yield "… that were acted on in any way", share(each.acted_on for each in rest)
    yield "… or asked back about", share(each.commands for each in rest)


def _recordings(folder: Path) -> list[tuple[str, Samples]]:
    return [(row["text"], read_recording(folder / row["file"])) for row in read_manifest(folder)]
