"""Which unfinished game is meant by «fortsett», and reminding people of theirs."""

from collections.abc import Iterable

from kortspill.commands.common import Resume
from kortspill.dialogue.session import Session
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import Player, PlayerId
from kortspill.storage.save_format import Summary


def games(session: Session) -> list[Summary]:
    """Return the unfinished games that are not on the table, but none of a forgotten person's."""
    forgotten = session.household.forgotten
    return [each for each in session.archive.unfinished if not _people(each.players) & forgotten]


def likeliest(session: Session, game: str | None = None) -> Summary | None:
    """Return the latest, with those that were only dealt last, and the seated people's first."""

    def rank(each: Summary) -> tuple[bool, bool]:
        # In mid-game, asking again and again leads through all of them.
        return each.has_begun, _is_theirs(session, each) and not session.has_begun

    named = (each for each in games(session) if game in (None, each.game))
    # A game that has begun is not left for one that was only dealt.
    worthwhile = (each for each in named if each.has_begun or not session.has_begun)
    return max(worthwhile, key=rank, default=None)


def meant_by(session: Session, command: Resume) -> Summary | None:
    if command.save:
        return next((each for each in games(session) if each.save == command.save), None)
    return likeliest(session, command.game)


def their_own(session: Session, game: str | None = None) -> Summary | None:
    """Return the latest game that the seated people have begun and not finished."""
    found = likeliest(session, game)
    return found if found and found.has_begun and _is_theirs(session, found) else None


def is_asked_for(session: Session, command: Resume) -> bool:
    """Return whether the command asks for a saved game, rather than to go on with this one."""
    table = session.tabletop
    if table is None or command.save or command.topic is Resume.Topic.EARLIER_GAME:
        return True
    if command.game not in (None, table.game.id):
        return True
    if session.has_begun or command.topic:
        return False
    # After «nytt spill», a bare «fortsett» is not meant to bring the old one back.
    is_newly_chosen = session.in_game and session.has_left_a_game and not command.game
    return not is_newly_chosen and their_own(session, command.game) is not None


def remind(turn: Turn) -> None:
    if found := their_own(turn.session):
        turn.say("unfinished_game", game=found.game)


def _is_theirs(session: Session, game: Summary) -> bool:
    return _people(game.players) == _people(session.players)


def _people(players: Iterable[Player]) -> set[PlayerId]:
    return {player.id for player in players if player.is_person}
