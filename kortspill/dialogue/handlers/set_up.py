"""The handler for set-up: one sentence may name the game, the players and house rules."""

from dataclasses import replace

from kortspill.commands.common import NewGame, Rename, Resume, SetUp
from kortspill.dialogue import consent, members
from kortspill.dialogue.handlers import draft, joining
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.handlers.last_round import acknowledge_time
from kortspill.dialogue.hosts import opponents
from kortspill.dialogue.hosts.rules_help import announce_house_rules, rules_for
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup import (
    ages,
    children,
    company,
    first_player,
    house_rules,
    new_game,
    renaming,
    rule_requests,
    running_sheet,
    short_game,
)
from kortspill.dialogue.setup.naming import BetterLineUp, NewNames
from kortspill.dialogue.setup.plan import Plan
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import FEWEST_PLAYERS, RuleError
from kortspill.engine.players import BadName
from kortspill.lang.nb.phrasebook import Person
from kortspill.registry import GAMES, SCORE_SHEET


@handle.register
def set_up(command: SetUp, turn: Turn) -> None:
    if command.me and command == SetUp(me=command.me) and _is_renaming(turn, command.me[0]):
        handle(Rename(player=turn.sender_name, name=command.me[0]), turn)
        return
    if command.topic is SetUp.Topic.MORE and command.said.keys() <= {"topic", "game"}:
        handle(Resume(topic=Resume.Topic.MORE, game=command.game), turn)
        return
    said, command = command, company.with_names(turn, command)
    if draft.is_for_the_draft(turn, command):
        draft.take_words(turn, command)
        return
    if _only_unseats_absentees(turn, said, command):
        return
    current = turn.session.tabletop.game.id if turn.session.tabletop else None
    if command.topic is SetUp.Topic.ANOTHER and not command.game:
        new_game.ask_which_game(turn, (game for game in GAMES if game != current))
        return
    command = draft.with_choices(turn, running_sheet.with_title(turn, command))
    game = command.game or current
    if rule_requests.refuse_what_is_lacking(turn, command, game):
        return
    if (rest := rule_requests.keep_for_later(turn, command, game)) is not command:
        if rest:
            set_up(rest, turn)
        return
    try:
        if command.me and turn.sender_seat is not None:
            renaming.check_not_taken(turn, turn.seats.players[turn.sender_seat], command.me[0])
        plan = Plan.of(turn, command, game)
        if joining.is_late(plan, said):
            plan.check()
            joining.join_late(turn, plan, said)
            return
        if _ask_who_plays(turn, plan):
            return
        if (named := first_player.with_names(turn, command, plan.players)) is None:
            return
        plan = replace(plan, command=named)
        plan.check()
    except BadName as error:
        turn.say(f"name_{error.fault.name}")
    except RuleError as error:
        house_rules.explain_error(turn, error, game)
        if error.key == "players":
            turn.open_question(BetterLineUp(command), turn.sender)
    else:
        if running_sheet.outlasts(plan):
            if not running_sheet.must_wait(plan):
                _remember(turn, plan)
                ages.say_ages(turn, ages.remember(turn, command.ages, plan.players))
                running_sheet.carry_out(plan)
        elif running_sheet.could_go_on(plan):
            set_up(replace(command, later=True), turn)
            confirm(turn, command, "sheet_go_on")
        elif not (first_player.comes_too_late(turn, plan.command) or _must_ask_first(turn, plan)):
            _grant(turn, plan)


def _is_renaming(turn: Turn, name: str) -> bool:
    """Return whether «jeg heter …» comes from one seat among several, with another name."""
    return bool(turn.sender and turn.seats.is_shared and name != turn.sender_name)


def _only_unseats_absentees(turn: Turn, said: SetUp, command: SetUp) -> bool:
    """Answer «ta bort Emil» when he at most waits for a seat. Return whether it did."""
    names = command.without
    is_alone = names and said == SetUp(without=said.without, confirmed=said.confirmed)
    if not is_alone or any(turn.seats.seat_of(name) is not None for name in names):
        return False
    is_waiting = _stop_waiting(turn, names)
    key = "remove_whom" if UNNAMED in names else "removed" if is_waiting else "not_playing"
    turn.say(key, name=list(names))
    return True


def _stop_waiting(turn: Turn, names: tuple[str, ...]) -> bool:
    """Take those people off the list for the next game. Return whether any was on it."""
    waiting = members.waiting(turn.session)
    turn.session.household.joining = tuple(each.id for each in waiting if each.name not in names)
    return any(each.name in names for each in waiting)


def _ask_who_plays(turn: Turn, plan: Plan) -> bool:
    """Ask for any missing names, and return whether it did. A lone player needs none."""
    people = [player.name for player in plan.players if player.is_person]
    if len(people) > 1 and UNNAMED in people:
        ask_sender(turn, NewNames(plan.command, is_own=True), "your_name")
    elif plan.command.unnamed_people or (plan.real_cards and len(people) < FEWEST_PLAYERS):
        partial = replace(plan.command, real_cards=plan.real_cards, unnamed_people=None)
        ask_sender(turn, NewNames(partial), "who_plays")
    else:
        return False
    return True


def _must_ask_first(turn: Turn, plan: Plan) -> bool:
    """Ask the next question that the plan depends on. Return whether there was one."""
    command, game, consents = plan.command, plan.game_to_deal, plan.consents
    if plan.needs_confirming and not consents:
        key = "confirm_new_game" if isinstance(command, NewGame) else "confirm_change"
        confirm(turn, command, key)
        return True
    settled = replace(command, begins=first_player.named_to_begin(turn, command, plan.players))
    has_asked = game is not None and (
        children.ask_for_the_child(turn, command, plan.players)
        or children.offer_easy_rules(plan, game, set_up)
        or first_player.ask_for_the_youngest(turn, settled, plan.players, plan.rules_of(game))
    )
    # Consent comes last of all, so that what is agreed to is all that is done.
    return has_asked or (bool(consents) and consent.propose(turn, command, consents, plan.wish))


def _grant(turn: Turn, plan: Plan) -> None:
    session, command, game = turn.session, plan.command, plan.game_to_deal
    has_begun = session.in_game and turn.table.has_begun
    begins = first_player.named_to_begin(turn, command, plan.players)
    if command.me:
        plan = replace(plan, players=renaming.introduce(turn, plan.players))
    if gone := [name for name in command.without if turn.seats.seat_of(name) is not None]:
        turn.say("removed", name=gone)
    _remember(turn, plan)
    told = ages.remember(turn, command.ages, plan.players)
    if game or not session.in_game:
        session.next_game.begins = begins
    if game is None:
        _acknowledge(turn, plan, told)
        return
    if has_begun and session.archive.is_saved:
        turn.say("old_game_kept")
    new_game.start_game(
        turn,
        game,
        plan.players,
        plan.rules_of(game),
        same_decks=not (isinstance(command, NewGame) or has_begun),
        suggest_easy=not command.was_offered_easy,
        read_back=not command.was_offered_easy
        and bool(plan.rules or command.is_about_players or told),
        ages=told,
        rule_set=command.rule_set,
        title=command.title,
        named=house_rules.keys_named(command, game),
    )


def _remember(turn: Turn, plan: Plan) -> None:
    session, settings, command = turn.session, turn.session.settings, plan.command
    if plan.game != SCORE_SHEET:
        session.has_own_deck = plan.real_cards
    if plan.players != session.players:
        session.next_game.filler = plan.filler
    has_people = any(player.is_person for player in plan.players)
    if has_people and (command.is_about_players or not settings.players):
        known_children = {player.name for player in settings.players if player.child}
        if plan.game_to_deal or not session.in_game:
            session.household.joining = ()
        settings.players = [
            # Child mode for the whole table is for this run, not for everyone who sat down in it.
            session.household.with_own_seat(replace(player, child=player.name in known_children))
            if session.mode.child
            else player
            for player in plan.players
        ]
    # The easy rules that a child agreed to are not to be the grown-ups' from now on.
    if not command.was_offered_easy:
        house_rules.remember(turn, command, plan.rules)
    short_game.remember(turn, command, plan.rules)
    if command.youngest:
        first_player.note_youngest(settings, command.youngest, plan.players)


def _acknowledge(turn: Turn, plan: Plan, told: dict[str, int]) -> None:
    """Answer a set-up that starts no game."""
    session, command = turn.session, plan.command
    if not session.in_game:
        new_game.clear_table(turn)
    elif [each.name for each in session.players] != [each.name for each in plan.players]:
        renaming.relabel_seats(turn, plan.players)
    if command.me and not (command.people[1:] or command.joining):
        turn.say("hello_you", name=command.me[0])
        ages.say_ages(turn, told)
    elif command.is_about_players:
        new_game.name_players(turn, ages=told)
        opponents.introduce(turn, command.opponents)
    elif command.ages:
        ages.say_ages(turn, told)
    elif plan.only_restates_rules:
        turn.say("rule_is_in_force")
    elif plan.rules:
        game = next(iter(plan.rules))
        rules, named = rules_for(turn, game), house_rules.keys_named(command, game)
        announce_house_rules(
            turn, rules, even_if_usual=True, rule_set=command.rule_set, named=named
        )
    elif name := command.begins:
        turn.say("begins_next", player=Person(name, is_you=name == UNNAMED))
    elif not (isinstance(command, NewGame) or command.short):
        turn.say("understood")
    if command.short:
        acknowledge_time(turn, command)
    if not (ages.offer_child_seats(turn, told) or session.in_game):
        new_game.ask_which_game(turn)
