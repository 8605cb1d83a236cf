"""Showing progress while computer players on their own play a whole game before the first reply."""

import contextlib
import threading
from collections.abc import Iterator

import click

from kortspill.dialogue.dialogue import Dialogue
from kortspill.lang.nb.phrasebook import label

EVERY_S = 2


@contextlib.contextmanager
def showing_progress(dialogue: Dialogue) -> Iterator[None]:
    is_over = threading.Event()

    def show() -> None:
        while not is_over.wait(EVERY_S):
            if dialogue.round > 1:
                click.echo(label("screen_progress", round=dialogue.round), err=True)

    threading.Thread(target=show, daemon=True).start()
    try:
        yield
    finally:
        is_over.set()
