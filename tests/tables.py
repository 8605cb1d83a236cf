"""A conversation to talk to in tests."""

from harness.player import next_utterance
from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player
from kortspill.lang.nb.parser import parse
from kortspill.reply import reply_to
from kortspill.storage.archive import Archive
from kortspill.utterance import Heard
from tests.decks import stacked

FISH, AGURK, EIGHTS, MAID = "hopp-i-havet", "agurk", "vri-atter", "svarteper"


class Talker:
    """`hands` are dealt as they stand, and the first player begins."""

    def __init__(
        self,
        game=None,
        players=(),
        *,
        hands=(),
        sea="",
        archive=None,
        mode=None,
        resume=False,
        **options,
    ):
        if hands:
            options["decks"] = [stacked(*hands, sea=sea)]
            options["rules"] = {"hand": len(hands[0].split()), **options.get("rules", {})}
        options.setdefault("seed", 1)
        self.dialogue = Dialogue(archive or Archive(), mode or Mode(), **options)
        self.session = self.dialogue._session
        self.replies = []
        self.keep(self.dialogue.open(game, list(map(Player.from_spec, players)), resume=resume))

    def __call__(self, *utterances, **origin):
        for text in utterances:
            self.keep(self.dialogue.read(text, **origin))
        return self.last

    def hear(self, text, *, player=None, **how):
        """As from the ear."""
        heard = Heard(text, parse(text, self.dialogue.situation), **how)
        return self.keep(self.dialogue.hear(heard, player=player))

    def tell(self, command, *, player=None):
        """As from a parser that has understood it."""
        return self.keep(self.dialogue.hear(Heard("", command), player=player))

    def keep(self, response):
        self.public = response.public
        self.last = reply_to(response.for_seat(*response.public.people))
        self.replies.append(self.last)
        return self.last

    @property
    def game(self):
        return self.session.tabletop

    @property
    def question(self):
        return Turn(self.session).question

    @property
    def state(self):
        return state_of(self.last)

    def finish(self, most_turns=2000):
        for _ in range(most_turns):
            if self.last.over:
                return self.last
            before = self.public.version
            self(next_utterance(vars(self.last)))
            if self.public.version == before and (name := self.public.awaited):
                # A house rule forbids it.
                for move in self.dialogue.look().for_seat(name).private[name].moves[:1]:
                    self(move.label)
        raise AssertionError(f"no end in sight: {self.last}")


def state_of(reply):
    return {k: v for k, v in vars(reply).items() if k not in ("say", "private", "events")}


def said(reply):
    return " ".join([reply.say, *reply.private.values()])
