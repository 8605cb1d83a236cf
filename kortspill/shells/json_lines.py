"""`--json`: one object for each utterance, for other front ends."""

from dataclasses import asdict

import click

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.reply import reply_to
from kortspill.shells.streams import print_json
from kortspill.shells.talk import Notice, Talk


def run(dialogue: Dialogue, talk: Talk, opening: Response) -> None:
    def answer(response: Response, **more: str) -> None:
        print_json({**asdict(reply_to(response, dialogue.room)), **more})
        talk.speak(response)

    with talk.until_ctrl_c():
        answer(opening)
        for arrival in talk.arrivals():
            if isinstance(arrival, Notice):
                click.echo(arrival.text, err=True)
            elif isinstance(arrival, str):
                answer(dialogue.read(arrival))
            else:
                answer(dialogue.hear(arrival), heard=arrival.text)
            if dialogue.room.has_quit:
                return
