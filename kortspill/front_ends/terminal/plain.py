"""Words only, a line at a time: for screen readers, pipes and recordings."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import closing, nullcontext
from itertools import groupby

import click

from kortspill.dialogue.response import Response
from kortspill.dialogue.script import Line
from kortspill.front_ends.console import Console, SoundNotice
from kortspill.front_ends.sound import SoundState
from kortspill.front_ends.streams import is_dumb_terminal, printable
from kortspill.front_ends.terminal.handover import WIPE, Handover
from kortspill.front_ends.terminal.keyboard import typed_lines
from kortspill.lang.nb.phrasebook import label
from kortspill.service.room import Room, Update
from kortspill.utterance import Heard


def run(room: Room, console: Console, *, at_terminal: bool) -> None:
    """Play until the input ends or the players quit."""
    screen = SharedScreen(room.latest) if at_terminal else PipeScreen(room.latest)

    def show(update: Update) -> None:
        if update.heard is not None and not update.response.is_silent:
            click.echo(label("screen_heard", text=printable(update.heard)))
        screen.show(update.response)

    typing = typed_lines() if at_terminal else nullcontext()
    with console.until_ctrl_c(), closing(screen), typing as keyboard:
        for notice in console.notices():
            click.echo(notice)
        room.watch(show)
        room.watch(console.speak)
        for arrival in console.arrivals(keyboard=keyboard):
            if isinstance(arrival, SoundNotice):
                click.echo(arrival.text)
            elif isinstance(arrival, Heard):
                console.hear(arrival)
            elif not at_terminal:
                room.publish(room.dialogue.read(arrival, addressed=True))
            elif arrival.strip():
                console.cancel_speech()
                room.publish(room.dialogue.read(arrival, addressed=True))
            elif console.sound.state is SoundState.SPEAKING and not console.options.audio_out:
                console.cancel_speech()
            elif not screen.take_enter():
                room.publish(room.dialogue.press_enter())
            if screen.public.has_quit:
                return
        if at_terminal:  # Ctrl-D
            console.cancel_speech()


class PipeScreen:
    """Prints every line. A pipe cannot be passed round, so each private part says whose it is."""

    def __init__(self, opening: Response) -> None:
        self.public = opening.public

    def show(self, response: Response) -> None:
        self.public = response.public
        self.write(response.for_seat(*self.public.people).lines)

    def write(self, lines: Iterable[Line]) -> None:
        is_shared = self.public.is_shared
        for owner, part in groupby(lines, lambda line: line.owner if is_shared else None):
            text = " ".join(line.text.spoken for line in part)
            name = self.public.name_of(owner)
            click.echo(label("screen_only_for", name=name, text=text) if name else text)

    def take_enter(self) -> bool:
        """Return whether Enter was meant for the screen rather than the game."""
        return False

    def close(self) -> None:
        pass


class SharedScreen(PipeScreen):
    """Prints one person's lines at a time, and wipes the screen between two people."""

    def __init__(self, opening: Response) -> None:
        super().__init__(opening)
        self._handover = Handover(opening)
        self._public: list[Line] = []

    def show(self, response: Response) -> None:
        self.public = response.public
        self.write(self._handover.take(response))
        if not response.is_silent:
            self._public = response.for_seat().lines
            self._ask_for_screen()

    def take_enter(self) -> bool:
        handover = self._handover
        if handover.is_settled:
            return False
        if handover.holder:
            self.close()
            self.write(self._public)
            self._ask_for_screen()
        else:
            self.write(handover.hand_over())
        return True

    def close(self) -> None:
        if self._handover.holder:
            self._handover.holder = None
            _wipe()

    def _ask_for_screen(self) -> None:
        handover = self._handover
        if not handover.is_settled:
            click.echo(handover.request)


def _wipe() -> None:
    if sys.platform == "win32":  # Its old console would print the escape codes.
        os.system("cls")
    else:
        scrolled_away = "\n" * shutil.get_terminal_size().lines
        print(scrolled_away if is_dumb_terminal() else WIPE, end="", flush=True)
