"""Words only, a line at a time: for screen readers, pipes and recordings."""

import sys
from collections.abc import Iterable
from contextlib import closing
from itertools import groupby

import click

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Line, Response
from kortspill.intents import Heard, Intent
from kortspill.lang.nb.phrasebook import label
from kortspill.shells.sound import SoundState
from kortspill.shells.streams import printable
from kortspill.shells.talk import Notice, Talk
from kortspill.shells.terminal.handover import WIPE, Handover


def run(dialogue: Dialogue, talk: Talk, opening: Response, *, at_terminal: bool) -> None:
    screen = SharedScreen(dialogue) if at_terminal else Transcript(dialogue)

    def answer(response: Response) -> None:
        screen.show(response)
        talk.speak(response)

    with talk.until_ctrl_c(), closing(screen):
        for notice in talk.notices():
            click.echo(notice)
        answer(opening)
        for arrival in talk.arrivals(at_terminal=at_terminal):
            if isinstance(arrival, Notice):
                click.echo(arrival.text)
            elif isinstance(arrival, Heard):
                if arrival.reading.intent is not Intent.NONE:
                    click.echo(label("screen_heard", text=printable(arrival.text)))
                answer(dialogue.hear(arrival))
            elif not at_terminal:
                answer(dialogue.read(arrival, addressed=True))
            elif arrival.strip():
                talk.hush()
                answer(dialogue.read(arrival, addressed=True))
            elif talk.state is SoundState.SPEAKING and not talk.options.audio_out:
                talk.hush()
            elif not screen.take_enter():
                answer(dialogue.press_enter())
            if dialogue.room.has_quit:
                return
        if at_terminal:  # Ctrl-D
            talk.hush()


class Transcript:
    """A pipe cannot be passed round, so each private part says whose it is."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.room = dialogue.room

    def show(self, response: Response) -> None:
        self.write(response.lines)

    def write(self, lines: Iterable[Line]) -> None:
        for owner, part in groupby(lines, lambda line: line.owner if self.room.is_shared else None):
            text = " ".join(line.text.spoken for line in part)
            click.echo(label("screen_only_for", name=owner, text=text) if owner else text)

    def take_enter(self) -> bool:
        """Whether the key was meant for the screen rather than the game."""
        return False

    def close(self) -> None:
        pass


class SharedScreen(Transcript):
    """The only redrawing is the wipe between two people."""

    def __init__(self, dialogue: Dialogue) -> None:
        super().__init__(dialogue)
        self._handover = Handover(dialogue)
        self._public: list[Line] = []

    def show(self, response: Response) -> None:
        self.write(self._handover.visible(response))
        if response.lines:
            self._public = [line for line in response.lines if line.owner is None]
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
            sys.stdout.write(WIPE)
            sys.stdout.flush()

    def _ask_for_screen(self) -> None:
        handover = self._handover
        if not handover.is_settled:
            click.echo(handover.request)
