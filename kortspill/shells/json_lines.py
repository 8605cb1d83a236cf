"""`--json`: one object for each utterance, for other front ends."""

from dataclasses import asdict

import click

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.reply import reply_to
from kortspill.shells.streams import print_json
from kortspill.shells.talk import Notice, Talk


def run(dialogue: Dialogue, talk: Talk, response: Response) -> None:
    def answer(response: Response, **more: str) -> Response:
        print_json({**asdict(reply_to(response.for_seat(*response.scene.people))), **more})
        talk.speak(response)
        return response

    with talk.until_ctrl_c():
        answer(response)
        for arrival in talk.arrivals():
            if isinstance(arrival, Notice):
                click.echo(arrival.text, err=True)
            elif isinstance(arrival, str):
                response = answer(dialogue.read(arrival))
            else:
                response = answer(talk.hear(arrival), heard=arrival.text)
            if response.scene.has_quit:
                return
