"""House rules that do not take effect at once: those that the game lacks, and those for later."""

from dataclasses import replace

from kortspill.commands.common import NewGame, SetUp
from kortspill.dialogue import rule_menu
from kortspill.dialogue.hosts.rules_help import announce_house_rules, rules_for
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.setup import house_rules, new_game, running_sheet
from kortspill.dialogue.setup.plan import Plan
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import FEWEST_PLAYERS, RuleError
from kortspill.engine.players import BadName
from kortspill.registry import ALL_GAMES, GAMES, SCORE_SHEET, definition_of


def refuse_what_is_lacking(turn: Turn, command: SetUp, game: str | None) -> bool:
    """Say no to the rules that the game lacks, and offer the rest. Return whether it did."""
    if game is None and not house_rules.games_for(command) and _all_exist(command):
        turn.say("rules_of_several_games")
        return True
    nearest = game or min([*GAMES, SCORE_SHEET], key=lambda each: len(_lacking(each, command)))
    if not (lacking := _lacking(nearest, command)):
        return False
    names = rule_menu.names_of(lacking, nearest)
    turn.say("cannot_play_so_in" if game else "cannot_play_so", rules=names, game=game)
    if not _offer(turn, house_rules.within(nearest, command), game):
        _suggest(turn, lacking[0], game)
    return True


def keep_for_later(turn: Turn, command: SetUp, game: str | None) -> SetUp | None:
    """Keep the rules that are put off, or are for another game. Return what is left to do now."""
    rules = house_rules.rules_said(command, game)
    if game is None and SCORE_SHEET in rules:
        # Only the sheet has these, and it remembers no rules of its own accord.
        game, command = SCORE_SHEET, replace(command, later=True)
    if not (game and rules and _is_for_later(turn, command)):
        return command
    try:
        rules_for(turn, game, rules[game]).check(FEWEST_PLAYERS)
    except RuleError as error:
        house_rules.explain_error(turn, error, game)
        return None
    house_rules.keep_until_played(turn, command, game)
    _read_back(turn, command, game)
    turn.say("kept_for_later", game=game)
    if command.is_about_players or command.real_cards is not None:
        said = replace(house_rules.without_rules(command), game=None, later=False).said
        return SetUp(**said)
    if turn.session.tabletop is None:
        new_game.ask_which_game(turn)
    return None


def _is_for_later(turn: Turn, command: SetUp) -> bool:
    is_of_another = turn.session.in_game and command.game not in (None, turn.table.game.id)
    return command.later or (is_of_another and not isinstance(command, NewGame))


def _lacking(game: str, command: SetUp) -> list[str]:
    """List the keys of the rules, and the names of the sets, that the game cannot play by."""
    known = house_rules.within(game, command)
    keys = [key for key, value in command.rules if (key, value) not in known.rules]
    keys += [str(command.rule_set)] * (command.rule_set != known.rule_set)
    keys += ["easy"] * (command.easy != known.easy)
    return keys + [str(command.unknown_rule)] * bool(command.unknown_rule)


def _all_exist(command: SetUp) -> bool:
    """Return whether each of the command's rules is one of some game's."""
    return not set.intersection(*(set(_lacking(game, command)) for game in ALL_GAMES))


def _offer(turn: Turn, rest: SetUp, game: str | None) -> bool:
    """Ask whether to do the rest of what was said. Return whether there was any."""
    rules = house_rules.rules_said(rest, game)
    is_for_later = _is_for_later(turn, rest)
    starts = isinstance(rest, NewGame) and not is_for_later
    try:
        plan = Plan.of(turn, rest, game)
        for each in rules:
            plan.rules_of(each).check(FEWEST_PLAYERS)
    except BadName:
        return False
    except RuleError as error:
        house_rules.explain_error(turn, error, game)
        return True
    has_rules = bool(rules) and (is_for_later or not plan.only_restates_rules)
    if not (has_rules or starts or rest.short or rest.is_about_players):
        return False
    ends_a_game = not (is_for_later or running_sheet.outlasts(plan)) and plan.needs_confirming
    with asking(turn, YesOrNo(replace(rest, confirmed=ends_a_game)), turn.sender_seat):
        if has_rules:
            turn.say("can_do_the_rest")
            _read_back(turn, rest, next(iter(rules)))
        if ends_a_game:
            turn.say("confirm_change")
        elif has_rules or not (starts and game):
            turn.say("shall_we_do_that" if has_rules else "shall_i_do_the_rest")
        else:
            turn.say("play_it_anyway", game=game)
    return True


def _read_back(turn: Turn, command: SetUp, game: str) -> None:
    """Say the command's own rules, and no others that are in force."""
    announce_house_rules(
        turn,
        definition_of(game).rules_type.of(house_rules.rules_said(command, game)[game]),
        even_if_usual=True,
        rule_set=command.rule_set,
        named=house_rules.keys_named(command, game),
    )


def _suggest(turn: Turn, lacking: str, game: str | None) -> None:
    if lacking == "first":
        turn.say("ways_to_begin")
    elif game:
        examples = rule_menu.alternatives_to(lacking, game, rules_for(turn, game))
        turn.say("rules_on_offer", examples=examples)
    else:
        turn.say("choose_a_game_first")
