"""Asking at the keyboard whether to fetch Piper's voice and Whisper."""

import sys

import click

from kortspill.commands.common import Yes
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech import sound as words
from kortspill.service.upgrade import Upgrade
from kortspill.utterance import Situation


def ask(upgrade: Upgrade) -> None:
    """Wait for a line. Anything but a plain yes is a no."""
    # Not by `input`, whose prompt is lost with the sound libraries' noise on stderr.
    click.echo(f"{click.wrap_text(upgrade.question)}\n{words.for_upgrade('type')} ", nl=False)
    command = parse(sys.stdin.buffer.readline().decode(errors="replace").strip(), Situation())
    is_yes = isinstance(command, Yes) and not command.doubtful
    upgrade.answer(is_yes=is_yes)
    if not is_yes:
        click.echo(words.for_upgrade("declined"))
