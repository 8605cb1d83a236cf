"""Who begins, when it is not left to the draw: the youngest, or whoever was named."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kortspill.commands.common import COMPUTER, SPEAKER, NewGame, SetUp, Tell
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.asking import ask_sender
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.session import Session
from kortspill.dialogue.setup.ages import OLD_ENOUGH
from kortspill.dialogue.setup.naming import WhoIsFirst
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Rules
from kortspill.engine.events import Seat
from kortspill.engine.players import Player
from kortspill.lang.nb.inflection import names_a_grown_up
from kortspill.storage.settings import Settings
from kortspill.storage.spelling import ByName, is_among

GROWN_UP = 18


def with_names(turn: Turn, command: SetUp, players: Sequence[Player]) -> SetUp | None:
    """Resolve `begins` and `youngest` to players' names. Return None after asking or refusing."""
    people = [player.name for player in players if player.is_person]
    computers = [player.name for player in players if not player.is_person]
    spelt = ByName({name: name for name in (*people, *computers)})
    nicknames = turn.session.settings.nicknames.items()
    spelt = ByName({**{nick: spelt[real] for nick, real in nicknames if real in spelt}, **spelt})
    found = []
    for is_by_age, name in enumerate((command.begins, command.youngest)):
        if name == SPEAKER and turn.sender_name:
            name = turn.sender_name
        elif name in (SPEAKER, COMPUTER):
            meant = computers[:1] if name == COMPUTER and computers else people
            if len(meant) != 1:
                _ask(turn, command, people, is_by_age=bool(is_by_age))
                return None
            name = meant[0]
        if name and name not in spelt:
            turn.say("not_seated", name=name)
            return None
        found.append(name and spelt[name])
    return replace(command, begins=found[0], youngest=found[1])


def comes_too_late(turn: Turn, command: SetUp) -> bool:
    """Take «Åse begynner» in mid-game as about the round or trick. Return whether it did."""
    name = command.begins
    is_alone = name and replace(command, confirmed=False) == SetUp(begins=name)
    if not (is_alone and turn.session.in_game and turn.table.has_begun):
        return False
    if turn.session.real_cards:
        host_of(turn).make_move(Tell(topic=Tell.Topic.TURN, player=name))
    else:
        turn.say("has_begun" if name != UNNAMED else "has_begun_for_you", name=name)
    return True


def named_to_begin(turn: Turn, command: SetUp, players: Sequence[Player]) -> str | None:
    """Return who was named to begin. That holds for one game, also if its set-up is changed."""
    session, earlier = turn.session, turn.session.next_game.begins
    is_same_game = session.in_game and not (isinstance(command, NewGame) or turn.table.has_begun)
    is_kept = (session.tabletop is None or is_same_game) and "first" not in dict(command.rules)
    is_seated = earlier in [each.name for each in players]
    return command.begins or (earlier if is_kept and is_seated else None)


def ask_for_the_youngest(
    turn: Turn, command: SetUp, players: Sequence[Player], rules: Rules
) -> bool:
    """Ask who is youngest, if the rules need that and it is unknown. Return whether it asked."""
    people = [player for player in players if player.is_person]
    is_said = command.begins or command.youngest
    if rules.first != "youngest" or is_said or turn.session.mode.for_program or not people:
        return False
    if youngest_of(people, turn.session, dict(command.ages)):
        return False
    _ask(turn, replace(command, confirmed=True), [each.name for each in people], is_by_age=True)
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


def youngest_of(
    people: Sequence[Player], session: Session, just_told: Mapping[str, int] | None = None
) -> Player | None:
    """Return the youngest, if known: by who was said to be, else ages, else a child's seat."""
    told, said = session.settings.younger_than, just_told or {}

    def age_of(person: Player) -> int | None:
        return said.get(person.name) or session.household.age_of(person.id)

    def is_younger(one: Player, other: Player) -> bool:
        years, others_years = age_of(one), age_of(other)
        if not (one.name in said and other.name in said):
            if is_among(one.name, told.get(other.name, ())):
                return False
            if is_among(other.name, told.get(one.name, ())):
                return True
        if years and others_years:
            return years < others_years
        # People give the children's ages, and leave out their own.
        is_small = years and years < (GROWN_UP if names_a_grown_up(other.name) else OLD_ENOUGH)
        return bool(one.child or is_small) and not other.child

    return next(
        (one for one in people if all(one is other or is_younger(one, other) for other in people)),
        None,
    )


def _likely_youngest(people: Sequence[Player], session: Session) -> Player:
    """Return the youngest of those who are known to be children, or else the first person."""
    return min(
        people, key=lambda each: min(session.household.age_of(each.id) or GROWN_UP, GROWN_UP)
    )


def first_dealer(turn: Turn, players: Sequence[Player], rules: Rules) -> Seat | None:
    """Return the seat on the right of whoever is to begin, or None to leave it to the table."""
    session, names = turn.session, [player.name for player in players]
    among = [player for player in players if player.is_person]
    if rules.first != "youngest":
        is_shuffled = not (session.has_own_deck or session.next_game.decks)
        among = [each for each in among if is_shuffled and _has_a_head_start(each, session, rules)]
    if session.next_game.begins in names:
        first = session.next_game.begins
    elif among:
        first = (youngest_of(among, session) or _likely_youngest(among, session)).name
    else:
        return None
    return (names.index(first) - 1) % len(names)


def _has_a_head_start(person: Player, session: Session, rules: Rules) -> bool:
    """Return whether it is a child who begins: by the easy rules, or not to lose without a turn."""
    if rules.easy and rules.easy.items() <= rules.in_force.items():
        return person.child or (session.household.age_of(person.id) or GROWN_UP) < GROWN_UP
    return person.child and rules.may_end_at_once


def _ask(turn: Turn, command: SetUp, people: Sequence[str], *, is_by_age: bool) -> None:
    key = "who_is_youngest" if is_by_age else "who_begins"
    ask_sender(turn, WhoIsFirst(command, tuple(people), is_by_age), key)
