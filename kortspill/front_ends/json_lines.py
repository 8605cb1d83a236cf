"""`--json`: one object for each utterance, for other front ends."""

from dataclasses import asdict

import click

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.response import Response
from kortspill.front_ends.streams import print_json
from kortspill.front_ends.talk import Notice, Talk
from kortspill.reply import reply_to


def run(dialogue: Dialogue, talk: Talk, response: Response) -> None:
    def answer(response: Response, **more: str) -> Response:
        print_json({**asdict(reply_to(response.for_seat(*response.public.people))), **more})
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
            if response.public.has_quit:
                return
