"""Handlers for the taps of a set-up screen, and for what is said while one is open."""

from dataclasses import replace

from kortspill.commands.common import NewGame, SetUp
from kortspill.commands.draft import (
    ChooseCards,
    ChooseGame,
    ChooseRules,
    CloseDraft,
    DraftCommand,
    OpenDraft,
    SitDown,
    StandUp,
)
from kortspill.dialogue import draft
from kortspill.dialogue.handlers import joining
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup import ages, house_rules, new_game
from kortspill.dialogue.setup.plan import Plan
from kortspill.dialogue.turn import Turn
from kortspill.engine.players import BadName, Player
from kortspill.registry import SCORE_SHEET


@handle.register
def take_tap(command: DraftCommand, turn: Turn) -> None:
    session = turn.session
    _drop_questions(turn)
    match command:
        case OpenDraft():
            draft.choose_game(session, turn.table.game.id)
        case CloseDraft():
            session.draft = None
        case ChooseGame(game=game):
            draft.choose_game(session, game)
        case ChooseRules(game=game, rules=said):
            draft.choose_game(session, game)
            house_rules.keep_until_played(turn, said, game)
        case ChooseCards():
            draft.choose_cards(session, are_real=command.real_cards)
        case SitDown():
            _sit_down(turn, command)
        case StandUp(name=name):
            _stand_up(turn, name)


def _sit_down(turn: Turn, command: SitDown) -> None:
    session, household = turn.session, turn.session.household
    id, seated = turn.seats.id_by_name(command.name), draft.players(session)
    old = next((each for each in seated if each.id == id), None)
    player = Player(command.name, command.level, child=bool(old and old.child), id=id)
    if command.child is not None:
        player = replace(player, child=command.child)
        household.members[id] = replace(household.enrol(player), child=command.child)
    elif old is None:
        player = household.with_own_seat(player)
    if session.in_game and not session.draft:
        _arrive_in_mid_game(turn, player)
        return
    if not session.draft:
        new_game.clear_table(turn)
    if not player.is_person:
        session.next_game.filler = None
    if old:
        _reseat(turn, [player if each is old else each for each in seated])
        return
    _reseat(turn, _with_newcomer(turn, seated, player))
    if session.tabletop and player.is_person and turn.seats.seat_with(id) is None:
        joining.deal_in_next_game(turn, [player])
    else:
        turn.say("players", players=[player.name])


def _with_newcomer(turn: Turn, seated: list[Player], player: Player) -> list[Player]:
    """Add a player. A person takes the seat without a name, or that of a computer nobody chose."""
    free = (
        at
        for at, each in enumerate(seated)
        if player.is_person and (each.name == UNNAMED or each.id == turn.session.next_game.filler)
    )
    at = next(free, len(seated))
    return [*seated[:at], player, *seated[at + 1 :]]


def _arrive_in_mid_game(turn: Turn, player: Player) -> None:
    """Seat a newcomer with real cards at once. Dealt hands are not given up for one."""
    if turn.session.real_cards:
        turn.session.household.enrol(player)
        handle(SetUp(joining=(player.name,)), turn)
    else:
        joining.deal_in_next_game(turn, [player])


def _stand_up(turn: Turn, name: str) -> None:
    session, id = turn.session, turn.seats.id_by_name(name)
    if session.tabletop and not session.draft:
        session.household.joining = tuple(each for each in session.household.joining if each != id)
    else:
        _reseat(turn, [each for each in draft.players(session) if each.id != id])
    turn.say("removed", name=name)


def _reseat(turn: Turn, players: list[Player]) -> None:
    """Seat just those. A lone person gets an opponent only at the deal, if still alone."""
    has_person = any(player.is_person for player in players)
    draft.choose_players(
        turn.session, players if has_person else [draft.unnamed(turn.session), *players]
    )


def _drop_questions(turn: Turn) -> None:
    """Drop what was asked before a start, since its answer would start the game as it was."""
    session = turn.session
    session.questions = [each for each in session.questions if not each.holds_a_game]


def with_choices(turn: Turn, command: SetUp) -> SetUp:
    """Return what was said as meant in front of the set-up screen, if one has been used."""
    session, game = turn.session, draft.chosen_game(turn.session)
    if isinstance(command, NewGame):
        return draft.completed(session, command)
    if game is None or command == house_rules.without_rules(command):
        return command
    # A sheet remembers no rules of its own accord.
    is_later = command.later or session.tabletop is not None or game == SCORE_SHEET
    return replace(command, game=command.game or game, later=is_later)


def is_for_the_draft(turn: Turn, command: SetUp) -> bool:
    """Return whether the command chooses the players or the cards of the game being set up."""
    chooses = (command.is_about_players or command.real_cards is not None) and not command.me
    is_whole = command == house_rules.without_rules(command) and not command.unnamed_people
    return draft.is_open_over_a_game(turn.session, command) and chooses and is_whole


def take_words(turn: Turn, command: SetUp) -> None:
    """Change the draft's players and cards, and leave the game in play alone."""
    session = turn.session
    _drop_questions(turn)
    if command.is_about_players:
        seats = command.seats or tuple(draft.players(session))
        try:
            plan = Plan.of(turn, replace(command, seats=seats, real_cards=False), None)
            plan.check()
        except BadName as error:
            turn.say(f"name_{error.fault.name}")
            return
        draft.choose_players(session, plan.players)
        turn.say("players", players=[player.name for player in plan.players])
        ages.say_ages(turn, ages.remember(turn, command.ages, plan.players))
    else:
        turn.say("understood")
    if command.real_cards is not None:
        draft.choose_cards(session, are_real=command.real_cards)
