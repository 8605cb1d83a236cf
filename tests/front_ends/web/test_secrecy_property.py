"""No page learns anything of a card that is hidden from it, whatever anybody does.

Two tables differ only in cards that Kari cannot see, and the same people do the same at both, as
far as their cards let them. For as long as the games look alike to Kari, her page, the table's
page, a joining phone and the loudspeaker must get the very same.
"""

import asyncio
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.screens import Screens
from kortspill.engine.cards import full_deck
from kortspill.engine.players import Player
from kortspill.front_ends.home_assistant.satellite import spoken
from kortspill.front_ends.web import saying
from kortspill.front_ends.web.events import EventStream
from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.table import WebTable
from kortspill.front_ends.web.tokens import JOINING, TABLE, Tokens, seat
from kortspill.lang.nb.inflection import card_name
from kortspill.lang.nb.parser import parse
from kortspill.registry import GAMES, definition_of
from kortspill.service.room import Room
from kortspill.service.rooms import Rooms
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Heard
from tests.games.sampled_rules import sample_rules

PEOPLE = ("kari", "åse", "nora")
#: Each is said by whoever is drawn. `{card}` is one of their own, so it differs between the tables.
ASIDES = """hva har jeg|hva trakk jeg|hint|hva kan jeg legge|kan jeg legge {card}|hva med {card}
hvem leder|hva ligger på bordet|hvorfor|vet ikke|blåbær|legg {stranger}|har du {stranger}"""
FOR_ANYONE = """gjenta|gjenta|gjenta|hva har skjedd|jeg hører deg ikke|hvem leder|hva har jeg|angre
gjør om|nei|pause. fortsett|Kari heter Anne|Nora heter Kari|Åse heter Nora|ta over for Åse
Åse er tilbake|nytt spill|fortsett det forrige spillet"""
FROM_A_SEAT = "vi spiller med åpne kort|barnemodus for Åse|barnemodus|ja"
ASIDES, FOR_ANYONE, FROM_A_SEAT = (
    re.split(r"[|\n]", each) for each in (ASIDES, FOR_ANYONE, FROM_A_SEAT)
)


class Recorder(EventStream):
    def __init__(self, key):
        super().__init__(key, "page", has_sound=False)

    def take(self):
        """What was sent, but for the time of day."""
        sent = [self._waiting.get_nowait() for _ in range(self._waiting.qsize())]
        return [each and re.sub(rb'"played_at": [\d.]+', b"", each) for each in sent]


class Evening:
    """A table as `play --lan --voice` has it, without the HTTP."""

    def __init__(self, folder, game, players, rules, deck):
        mode = Mode(listens=True)
        make_dialogue = partial(Dialogue, mode=mode, seed=1, rules=rules, decks=[deck])
        self.room = Room(DiskArchive(folder), make_dialogue)
        self.room.give_screens(Screens(frozenset(PEOPLE)))
        self.room.open(game, list(map(Player.from_spec, players)))
        self.dialogue = self.room.dialogue
        self.rooms = rooms = Rooms(folder, 1, mode)
        self.web = WebTable(rooms, "table", Tokens(folder / "keys.json"), lambda update: True)
        self.aloud, self.pages = [], {}
        rooms.watch(self._tell)

    def _tell(self, _, update):
        self.web.tell(update)
        if not update.response.is_aside:
            self.aloud.append(spoken(update.response, self.web.screens))

    @property
    def game(self):
        return self.dialogue.saved.table

    async def begin(self):
        self.rooms.add("table", self.room)
        for viewer in TABLE, JOINING, *map(seat, PEOPLE):
            await self.open(viewer)

    async def open(self, viewer):
        self.pages[viewer] = Recorder(self.web.tokens.token_for(viewer))
        await self.web.open(self.pages[viewer], viewer)

    async def say(self, person, text, sure=True):
        hand, version = self.hand(person or "kari"), self.game.version
        unheld = [card for card in full_deck() if card.rank not in {each.rank for each in hand}]
        names = {"card": hand[:1], "stranger": unheld[:1]}
        text = text.format(**{key: "".join(map(card_name, cards)) for key, cards in names.items()})
        heard = Heard(text, parse(text, self.dialogue.situation), sure=sure)
        with suppress(Refused):
            await self.web.run(lambda room: saying.say_heard(room, person, version, heard))

    async def answer_for_the_table(self):
        if proposal := self.dialogue.look().public.proposal:

            def respond(dialogue, _):
                return dialogue.answer_proposal(proposal.number, is_yes=True)

            await self.web.run(lambda room: saying.answer(room, None, respond))

    async def change_phone(self, person):
        self.web.tokens.free(person)
        await self.web.refresh()

    def hand(self, person):
        ids = [player.id for player in self.game.players]
        return self.game.view(ids.index(person)).hand

    def legal_moves(self):
        response = self.dialogue.look()
        name = response.public.awaited
        moves = response.for_seat(name).private[name].moves if name else ()
        return response.public.id_of(name), [move.label for move in moves]

    def as_kari_may_know_it(self):
        return [(each.events, each.board) for each in self.game.actions], self.hand("kari")

    def sent(self):
        aloud, self.aloud = self.aloud, []
        return aloud, [self.pages[viewer].take() for viewer in (seat("kari"), TABLE, JOINING)]


def twin_decks(rng, rules, seats):
    """Åse, who is dealt to first, has other cards in the second, and so has the stock's far end."""
    deck = list(rules.pack)
    rng.shuffle(deck)
    twin = list(deck)
    if not rules.hand:
        # All is dealt, so Åse changes a card with Nora.
        twin[0], twin[2] = twin[2], twin[0]
    for number, place in enumerate(range(0, rules.hand * seats, seats)):
        if number == 0 or rng.random() < 0.5:
            twin[place], twin[-1 - number] = twin[-1 - number], twin[place]
    return tuple(deck), tuple(twin)


def next_step(rng, one, other):
    """What is done next at both tables, as the name of a method and its arguments."""
    roll, person = rng.random(), rng.choice([*PEOPLE, "åse"])
    mover, moves = one.legal_moves()
    if roll < 0.25 and (moves := [each for each in moves if each in other.legal_moves()[1]]):
        return "say", mover, rng.choice(moves), rng.random() < 0.8
    if roll < 0.55:
        return "say", person, rng.choice(ASIDES)
    if roll < 0.8:
        speaker, text = rng.choice([*PEOPLE, None]), rng.choice(FOR_ANYONE)
        # The room's microphone speaks for whoever is awaited, so it may answer their questions.
        return "say", speaker or ("kari" if text == "nei" else None), text
    if roll < 0.87:
        return "say", person, rng.choice(FROM_A_SEAT)
    if roll < 0.9:
        return "change_phone", "åse"
    if roll < 0.95:
        return "open", rng.choice([seat("kari"), seat("åse"), TABLE])
    return ("answer_for_the_table",)


async def play(rng, one, other):
    await one.begin()
    await other.begin()
    for _ in range(40):
        if one.as_kari_may_know_it() != other.as_kari_may_know_it() or one.game.board.round > 1:
            return
        sent = one.sent(), other.sent()
        assert sent[0] == sent[1]
        method, *arguments = next_step(rng, one, other)
        for evening in one, other:
            await getattr(evening, method)(*arguments)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.mark.parametrize("game", GAMES)
# A smaller seed is no simpler game, so shrinking one only takes minutes.
@settings(
    max_examples=12,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@example(seed=543747)  # Asides are not counted in the variants of others' wordings.
@example(seed=97)  # A child's secret hand gets a private line, forced move or not.
@example(seed=115)  # An aside uses up no lesson.
@example(seed=327)  # One seat's hint does not change another's «hvorfor».
@example(seed=457)  # The prompt after a pause does not show that a private question is open.
@given(seed=st.integers(0, 10**6))
def test_hidden_cards_change_nothing_that_other_pages_get(game, seed):
    rng = Random(seed)
    rules, most = sample_rules(game, rng)
    while most < 3:
        rules, most = sample_rules(game, rng)
    others = ["Kari", "Nora", *(f"Maskin {number}:easy" for number in range(most))]
    players = [rng.choice(["Åse", "Åse:child"]), *others][:most]
    decks = twin_decks(rng, definition_of(game).rules_type.of(rules), len(players))
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        both = [
            Evening(Path(folder), game, players, rules, deck)
            for folder, deck in zip((one, other), decks, strict=True)
        ]
        asyncio.run(play(rng, *both))


@pytest.mark.parametrize(("game", "is_spoken"), [("agurk", True), ("svarteper", False)])
def test_a_phone_says_a_hand_that_is_asked_for_unless_it_is_played_blind(game, is_spoken, tmp_path):
    evening = Evening(tmp_path, game, ["Åse:child", "Kari", "Nora"], {}, full_deck())

    async def ask():
        await evening.begin()
        evening.pages[seat("åse")].take()
        await evening.say("åse", "hva har jeg")
        return repr(evening.pages[seat("åse")].take())

    assert set(re.findall(r"is_spoken\W+(\w+)", asyncio.run(ask()).lower())) == {
        str(is_spoken).lower()
    }
