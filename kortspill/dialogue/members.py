"""The household as the table speaks of it: who belongs to it, and who has won what."""

from collections import Counter

from kortspill.dialogue.seats import JOINT, UNNAMED
from kortspill.dialogue.session import Session
from kortspill.engine.players import PlayerId, default_id
from kortspill.lang.nb.speech.pronunciation import as_spoken
from kortspill.registry import GAMES
from kortspill.storage.household import Member, Result


def people(session: Session) -> list[Member]:
    """Return the household's people. A shared hand and a seat without a name are none."""
    return [
        member
        for member in session.household.members.values()
        if member.is_person
        and member.name != UNNAMED
        and JOINT not in member.name
        and _today(session, member.id) == member.id
    ]


def person_named(session: Session, name: str | None) -> Member | None:
    """Find a person by name or nickname, at the table or not."""
    name = session.settings.nicknames.get(name or "", name)
    member = session.household.named(name) if name else None
    return member if member and member.is_person else None


def words_in(name: str) -> list[str]:
    """Return a name's words, as the ear spells them."""
    return as_spoken(name.replace(JOINT, " ")).split()


def waiting(session: Session) -> list[Member]:
    """Return those who are to be dealt in at the next game."""
    members = session.household.members
    return [members[id] for id in session.household.joining if id in members]


def results(session: Session) -> list[Result]:
    """Return every finished game, oldest first, with the one on the table."""
    on_the_table = session.real_game and Result.of(session.real_game)
    return session.archive.other_results() + ([on_the_table] if on_the_table else [])


def games_finished(session: Session, person: PlayerId) -> list[str]:
    """List the card games that the person finished before. A repeatable run counts only its own."""
    start = session.results_at_start if session.mode.repeatable else 0
    earlier = session.archive.other_results()[start:]
    return [each.game for each in earlier if person in each.players and each.game in GAMES]


def wins(session: Session, game: str | None = None) -> Counter[PlayerId]:
    """Count the games won, of one kind or of all."""
    played = (each for each in results(session) if game in (None, each.game))
    counts: Counter[PlayerId] = Counter()
    for winner, count in Counter(id for each in played for id in each.winners).items():
        counts[_today(session, winner)] += count
    return counts


def _today(session: Session, person: PlayerId) -> PlayerId:
    """Follow the settings' `former_names`, for somebody who is neither seated nor renamed."""
    member, former_names = session.household.members.get(person), session.settings.former_names
    if not (member and member.name in former_names and default_id(member.name) == person):
        return person
    if any(player.id == person for player in session.players):
        return person
    name = former_names[member.name]
    first_bearer = session.household.members.get(default_id(name))
    return (session.household.named(name) or first_bearer or member).id
