"""Words only, a line at a time: for screen readers, pipes and recordings."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import closing, nullcontext
from itertools import groupby

import click

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.dialogue.script import Line
from kortspill.front_ends.sound import SoundState
from kortspill.front_ends.streams import is_dumb_terminal, printable
from kortspill.front_ends.talk import Notice, Talk
from kortspill.front_ends.terminal.handover import WIPE, Handover
from kortspill.front_ends.terminal.keyboard import typed_lines
from kortspill.intents import Heard
from kortspill.lang.nb.phrasebook import label


def run(dialogue: Dialogue, talk: Talk, opening: Response, *, at_terminal: bool) -> None:
    screen = SharedScreen(opening) if at_terminal else Transcript(opening)

    def answer(response: Response) -> None:
        screen.show(response)
        talk.speak(response)

    typing = typed_lines() if at_terminal else nullcontext()
    with talk.until_ctrl_c(), closing(screen), typing as keyboard:
        for notice in talk.notices():
            click.echo(notice)
        answer(opening)
        for arrival in talk.arrivals(keyboard=keyboard):
            if isinstance(arrival, Notice):
                click.echo(arrival.text)
            elif isinstance(arrival, Heard):
                response = talk.hear(arrival)
                if not response.is_silent:
                    click.echo(label("screen_heard", text=printable(arrival.text)))
                answer(response)
            elif not at_terminal:
                answer(dialogue.read(arrival, addressed=True))
            elif arrival.strip():
                talk.hush()
                answer(dialogue.read(arrival, addressed=True))
            elif talk.state is SoundState.SPEAKING and not talk.options.audio_out:
                talk.hush()
            elif not screen.take_enter():
                answer(dialogue.press_enter())
            if screen.public.has_quit:
                return
        if at_terminal:  # Ctrl-D
            talk.hush()


class Transcript:
    """A pipe cannot be passed round, so each private part says whose it is."""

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
        """Whether the key was meant for the screen rather than the game."""
        return False

    def close(self) -> None:
        pass


class SharedScreen(Transcript):
    """The only redrawing is the wipe between two people."""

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
