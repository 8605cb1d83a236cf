"""A room that is tapped as by its pages, with no server and no browser."""

from functools import partial

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Display, Mode
from kortspill.dialogue.screens import Screens
from kortspill.engine.players import Player
from kortspill.front_ends.web import reports, saying, seating, views
from kortspill.front_ends.web.tokens import TABLE, seat
from kortspill.service.room import Room
from kortspill.storage.archive import DiskArchive


class Tapped:
    """`by` names a seat's page; without it, it is the table's."""

    def __init__(self, game=None, *players, resume=False, **options):
        make = partial(Dialogue, mode=Mode(display=Display.PERSONAL), seed=1, **options)
        self.room = Room(DiskArchive(), make)
        self.room.give_screens(Screens(online=frozenset()))
        self.room.open(game, [*map(Player.from_spec, players)], resume=resume)

    @property
    def public(self):
        return self.room.dialogue.look().public

    @property
    def said(self):
        lines = self.room.latest.for_seat(*self.public.people).lines
        return " ".join(line.text.shown for line in lines)

    def view(self, by=None):
        response = self.room.dialogue.look()
        common = views.common_view(response.public, {})
        return views.view(response, common, self._viewer(by), {}, [])

    def say(self, *texts, by=None):
        for text in texts:
            self.room.publish(self.room.dialogue.read(text, player=by, addressed=True))

    def tap(self, command, by=None, version=None):
        version = self.public.version if version is None else version
        saying.tap(self.room, self._viewer(by), version, command)

    def answer(self, label, by=None):
        self.tap(next(m["command"] for m in self.view(by)["moves"] if m["say"] == label), by)

    def scan(self, name):
        seating.admit(self.room, seating.identify(self.room, name))

    def report(self, label, *values, by=None, version=None):
        data = next(each["command"] for each in self.view(by)["forms"] if each["say"] == label)
        self._report(lambda public: reports.filled_in(public, data, values), by, version)

    def write(self, row, name, number, by=None, version=None):
        self._report(lambda public: reports.written_in(public, row, name, number), by, version)

    def _report(self, read, by, version):
        version = self.public.version if version is None else version
        saying.report(self.room, self._viewer(by), version, read)

    def _viewer(self, name):
        return seat(self.room.dialogue.id_of(name)) if name else TABLE
