"""`--json`: one object for each utterance, for other programs."""

from dataclasses import asdict

import click

from kortspill.front_ends.console import Console, SoundNotice
from kortspill.front_ends.streams import print_json
from kortspill.reply import reply_to
from kortspill.service.room import Room, Update


def run(room: Room, console: Console) -> None:
    """Answer each line of input, and each utterance that is heard, until either ends."""
    with console.until_ctrl_c():
        room.watch(_print)
        room.watch(console.speak)
        for arrival in console.arrivals():
            if isinstance(arrival, SoundNotice):
                click.echo(arrival.text, err=True)
            elif isinstance(arrival, str):
                room.publish(room.dialogue.read(arrival))
            else:
                console.hear(arrival)
            if room.latest.public.has_quit:
                return


def _print(update: Update) -> None:
    response = update.response
    reply = asdict(reply_to(response.for_seat(*response.public.people)))
    print_json(reply if update.heard is None else {**reply, "heard": update.heard})
