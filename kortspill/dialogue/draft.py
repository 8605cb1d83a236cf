"""The next game as it has been chosen so far, by taps and by words alike. The latest choice holds.

Each choice has one place. House rules are kept as for «neste gang». With no game on the table, the
players and the kind of cards are the session's own; over a game they wait in its `Draft`.
"""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.commands.common import NewGame, SetUp
from kortspill.dialogue import members
from kortspill.dialogue.hosts.rules_help import rules_for
from kortspill.dialogue.public_state import Choices
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.session import Draft, Session
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Rules
from kortspill.engine.players import Player
from kortspill.registry import GAMES


def choices(turn: Turn) -> Choices | None:
    """Return what «start» would deal, unless the table is taken up with a game."""
    session = turn.session
    if session.tabletop and not session.draft:
        return None
    game = chosen_game(session) or next(iter(GAMES))
    return Choices(game, tuple(players(session)), real_cards(session), rules(turn, game))


def chosen_game(session: Session) -> str | None:
    return session.draft.game if session.draft else None


def players(session: Session) -> list[Player]:
    """Return the next game's players: those chosen, or else seated, and those who wait."""
    household, chosen = session.household, session.draft and session.draft.players
    seated = [
        replace(each, name=household.name_of(each))
        for each in chosen or session.players
        if not (each.away or each.id in household.forgotten)
    ]
    waiting = [
        Player(each.name, child=each.child, id=each.id)
        for each in members.waiting(session)
        if each.id not in [player.id for player in seated]
    ]
    return [*seated, *waiting] or [unnamed(session)]


def unnamed(session: Session) -> Player:
    return Player(UNNAMED, id=session.household.id_of(UNNAMED))


def real_cards(session: Session) -> bool:
    chosen = session.draft.real_cards if session.draft else None
    return session.has_own_deck if chosen is None else chosen


def rules(turn: Turn, game: str) -> Rules:
    """Return the house rules that a new game would have, before any shortcut."""
    session = turn.session
    is_on_the_table = session.tabletop is not None and session.tabletop.game.id == game
    usual = session.set_aside if is_on_the_table else {}
    return rules_for(turn, game, usual | session.next_game.later.get(game, {}))


def choose_game(session: Session, game: str) -> None:
    session.draft = replace(session.draft or Draft(), game=game)


def choose_players(session: Session, chosen: Sequence[Player]) -> None:
    """Make those the next game's players. Whoever waited, and is not among them, no longer does."""
    household, ids = session.household, [player.id for player in chosen]
    for player in chosen:
        household.enrol(player)
    if session.tabletop:
        household.joining = tuple(id for id in household.joining if id in ids)
        session.draft = replace(session.draft or Draft(), players=tuple(chosen))
    else:
        away = [each for each in session.settings.players if each.away and each.id not in ids]
        household.joining, session.settings.players = (), [*chosen, *away]


def choose_cards(session: Session, *, are_real: bool) -> None:
    if session.tabletop:
        session.draft = replace(session.draft or Draft(), real_cards=are_real)
    else:
        session.has_own_deck = are_real


def completed(session: Session, command: NewGame) -> NewGame:
    """Return the command with the draft's choices for whatever it leaves unsaid."""
    if (draft := session.draft) is None:
        return command
    is_rematch = session.tabletop is not None and session.tabletop.game.id == draft.game
    seats = tuple(players(session)) if draft.players and command.seats is None else command.seats
    is_said = command.real_cards is not None or command.solo
    return replace(
        command,
        game=command.game or (None if is_rematch else draft.game),
        seats=seats,
        real_cards=command.real_cards if is_said else draft.real_cards,
    )


def is_open_over_a_game(session: Session, command: SetUp) -> bool:
    """Return whether the command is about the game that is being set up, not the one in play."""
    return bool(session.draft and session.tabletop) and not isinstance(command, NewGame)
