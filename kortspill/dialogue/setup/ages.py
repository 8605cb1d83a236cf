"""People's ages: remembering them, reading them back, and offering a young child's seat."""

from collections.abc import Mapping, Sequence

from kortspill.commands.common import ChildMode
from kortspill.dialogue import members
from kortspill.dialogue.questions.asking import ask_sender
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import OLDEST, Player
from kortspill.lang.nb.phrasebook import Person, Phrase

#: From this age, no child's seat is offered.
OLD_ENOUGH = 8

Ages = Sequence[tuple[str, int]]


def remember(turn: Turn, ages: Ages, players: Sequence[Player]) -> dict[str, int]:
    """Remember the ages of `players` and of others who are known. Return those that were taken."""
    session, taken = turn.session, {}
    for name, years in ages:
        player = next((each for each in players if each.name == name), None)
        if player is None and (member := members.person_named(session, name)):
            player = Player(member.name, id=member.id)
        if player is None or not player.is_person:
            turn.say("age_of_whom" if player or name == UNNAMED else "not_seated", name=name)
        elif not 0 < years <= OLDEST:
            turn.say("age_impossible", most=OLDEST)
        else:
            taken[player.name] = years
            if name != UNNAMED:
                session.household.set_age(player, years)
                session.settings.correct_age(player.name, years)
    session.settings.forget_order(
        [each.name for each in members.people(session) if each.age] if taken else ()
    )
    return taken


def say_ages(turn: Turn, ages: Mapping[str, int]) -> None:
    """Say the ages in one sentence."""
    told = [
        Phrase("is_aged", {"name": _person(turn, name), "years": years})
        for name, years in ages.items()
    ]
    if told:
        turn.say("ages", ages=told)


def offer_child_seats(turn: Turn, ages: Mapping[str, int]) -> bool:
    """Offer a child's seat to those who are young and have none. Return whether it did."""
    young = [
        player.name
        for player in turn.seats.players
        if ages.get(player.name, OLD_ENOUGH) < OLD_ENOUGH and not player.child
    ]
    if young:
        offer = YesOrNo(ChildMode(player=young[0], others=tuple(young[1:])))
        ask_sender(turn, offer, "offer_child_seat", player=[_person(turn, n) for n in young])
    return bool(young)


def _person(turn: Turn, name: str) -> Person:
    seat = turn.seats.seat_of(name)
    return Person(name) if seat is None else turn.person(seat)
