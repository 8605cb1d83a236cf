"""A score sheet to talk to, in words or in the commands that free wordings are read as."""

from kortspill.commands.scores import Points
from kortspill.registry import SCORE_SHEET
from kortspill.utterance import Heard
from tests.games.referees import PLAYERS
from tests.tables import Talker


class Sheet(Talker):
    def __init__(self, game, *said, players=PLAYERS, **options):
        super().__init__(game, players, real_cards=game != SCORE_SHEET, **options)
        self(*said)

    def __call__(self, *said, **origin):
        for each in said:
            if isinstance(each, str):
                super().__call__(each, **origin)
            else:
                self.keep(self.dialogue.hear(Heard("", each), **origin))
        return self.last

    @property
    def totals(self):
        return list(self.last.scores.values())


def got(*numbers, **by_name):
    """A round: one number for each of `PLAYERS` in order, or else by name."""
    return Points(entries=(*zip(PLAYERS, numbers, strict=False), *by_name.items()))


def points(topic, **by_name):
    return Points(topic=Points.Topic(topic), entries=tuple(by_name.items()))
