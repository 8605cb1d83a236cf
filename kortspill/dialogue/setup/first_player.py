"""Who begins, when it is not left to the draw: the youngest, or whoever was named."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.referee import telling
from kortspill.dialogue.questions.asking import ask_sender
from kortspill.dialogue.questions.kinds import Question
from kortspill.dialogue.questions.meanings import NEVER_MIND, Mark, Meaning, Request
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.engine.contract import Rules
from kortspill.engine.events import Seat
from kortspill.engine.players import Player
from kortspill.intents import BEGINS, COMPUTER, SPEAKER, YOUNGEST, Intent, Reading, Trait
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.storage.settings import Settings
from kortspill.storage.spelling import ByName, is_among


@dataclass(frozen=True)
class WhichPerson(Question):
    request: Request
    #: `BEGINS` or `YOUNGEST`.
    detail: str
    people: tuple[str, ...]

    def meaning_of(self, answer: Reading) -> Meaning | None:
        is_just_a_name = answer.intent in (Intent.TELL, Intent.AGE) and answer.player
        if name := answer.player if is_just_a_name else answer.get(self.detail):
            return self.request.but(**{self.detail: name})
        if name := answer.get(BEGINS):
            return self.request.but(youngest=None, begins=name)
        if answer.intent is Intent.NO:
            return NEVER_MIND
        # A shrug gets the game going, and is not remembered.
        is_shrug = answer.intent.has(Trait.ANSWER)
        return self.request.but(youngest=None, begins=self.people[0]) if is_shrug else None

    @property
    def asked_by(self) -> Meaning:
        return self.request

    @property
    def takes_enter(self) -> bool:
        return True

    @property
    def answers(self) -> list[Phrase]:
        return [Phrase("say_name", {"name": name}) for name in self.people]


def with_names(room: Room, request: Request, players: Sequence[Player]) -> Request | None:
    """Spelt as the table does. None once it has asked who is meant, or said that nobody is."""
    people = [player.name for player in players if player.is_person]
    computers = [player.name for player in players if not player.is_person]
    for detail in (BEGINS, YOUNGEST):
        if (said := request.reading.get(detail)) is None:
            continue
        name = str(said[-1] if isinstance(said, tuple) else said)
        if name == SPEAKER and room.sender_name:
            name = room.sender_name
        elif name in (SPEAKER, COMPUTER):
            meant = computers[:1] if name == COMPUTER and computers else people
            if len(meant) != 1:
                _ask(room, request, detail, people)
                return None
            name = meant[0]
        spelt = {each.casefold(): each for each in (*people, *computers)}
        spelt |= {
            nickname.casefold(): spelt[real.casefold()]
            for nickname, real in room.settings.nicknames.items()
            if real.casefold() in spelt and nickname.casefold() not in spelt
        }
        if name.casefold() not in spelt:
            room.say("not_seated", name=name)
            return None
        request = request.but(**{detail: spelt[name.casefold()]})
    return request


def comes_too_late(room: Room, reading: Reading) -> bool:
    """In mid-game «Åse begynner» is about the round or the trick, and no wish for a new deal."""
    is_alone = reading.intent is Intent.SET_UP and set(reading.values) == {BEGINS}
    if not (is_alone and room.in_game and room.table.has_begun):
        return False
    if room.real_cards:
        host_of(room).make_move(Request(telling("turn", player=reading.get(BEGINS))))
    else:
        name = reading.get(BEGINS)
        room.say("has_begun" if name != UNNAMED else "has_begun_for_you", name=name)
    return True


def named_to_begin(room: Room, reading: Reading, players: Sequence[Player]) -> str | None:
    """That is for one game, but a change to the set-up of that game keeps it."""
    if name := reading.get(BEGINS):
        return str(name)
    is_same_game = room.in_game and reading.intent is Intent.SET_UP and not room.table.has_begun
    is_kept = (room.tabletop is None or is_same_game) and reading.get("first") is None
    return room.begins if is_kept and room.begins in [each.name for each in players] else None


def ask_for_the_youngest(
    room: Room, request: Request, players: Sequence[Player], rules: Rules
) -> bool:
    """Whether it had to ask."""
    people = [player for player in players if player.is_person]
    is_said = request.reading.get(BEGINS) or request.reading.get(YOUNGEST)
    if rules.first != "youngest" or is_said or room.mode.for_program or not people:
        return False
    if youngest_of(people, room.settings):
        return False
    confirmed = replace(request, marks=request.marks | Mark.CONFIRMED)
    _ask(room, confirmed, YOUNGEST, [person.name for person in people])
    return True


def note_youngest(settings: Settings, name: str, players: Sequence[Player]) -> None:
    people = [player.name for player in players if player.is_person]
    older = [other for other in people if other != name]
    if name not in people or not older:
        return
    known = ByName(settings.younger_than)
    for other in older:
        known[other] = [each for each in known.get(other, ()) if not is_among(name, [each])]
    known[name] = list(ByName(dict.fromkeys([*known.get(name, ()), *older])))
    settings.younger_than = ByName({each: others for each, others in known.items() if others})


def youngest_of(people: Sequence[Player], settings: Settings) -> Player | None:
    """By what the table has been told: who is youngest, else ages, else who has a child's seat."""

    def is_younger(one: Player, other: Player) -> bool:
        told, ages = settings.younger_than, settings.ages
        if is_among(one.name, told.get(other.name, ())):
            return False
        if is_among(other.name, told.get(one.name, ())):
            return True
        if one.name in ages and other.name in ages:
            return ages[one.name] < ages[other.name]
        return one.child and not other.child

    return next(
        (one for one in people if all(one is other or is_younger(one, other) for other in people)),
        None,
    )


def first_dealer(room: Room, players: Sequence[Player], rules: Rules) -> Seat | None:
    """The one on the right of whoever is to begin. None leaves it to the table."""
    names, people = [p.name for p in players], [p for p in players if p.is_person]
    if room.begins in names:
        first = room.begins
    elif rules.first == "youngest" and people:
        first = (youngest_of(people, room.settings) or people[0]).name
    else:
        return None
    return (names.index(first) - 1) % len(names)


def _ask(room: Room, request: Request, detail: str, people: Sequence[str]) -> None:
    key = "who_begins" if detail == BEGINS else "who_is_youngest"
    ask_sender(room, WhichPerson(request, detail, tuple(people)), key)
