"""Starting a game, once it is known which, for whom and by what rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from kortspill.commands.common import NewGame
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.lessons import EVERY_LESSON
from kortspill.dialogue.hosts.rules_help import announce_house_rules, can_be_easier
from kortspill.dialogue.mode import Display
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import EitherOr
from kortspill.dialogue.setup.first_player import first_dealer
from kortspill.dialogue.snapshot import save
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Rules
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.lang.nb.inflection import can_be_heard
from kortspill.registry import GAMES, definition_of
from kortspill.storage.spelling import is_among

MOST_NAMES_FOR_A_CHILD = 3


def ask_which_game(turn: Turn, among: Iterable[str] = GAMES) -> None:
    games = list(among)
    options = tuple(NewGame(game=game) for game in games)
    ask(turn, EitherOr(options, favourite=options[0]), "which_game", games=games)


def start_game(
    turn: Turn,
    game_id: str,
    players: Sequence[Player],
    rules: Rules,
    *,
    same_decks: bool = False,
    suggest_easy: bool = True,
    read_back: bool = False,
    rule_set: str | None = None,
) -> None:
    """Start a new game, and introduce it. Raises `RuleError`.

    `same_decks` deals the decks of `--deck` from the top again. With `read_back`, a child too
    hears the players and house rules.
    """
    rules.check(len(players))
    if turn.session.mode.child:
        players = [player.as_child() for player in players]
    clear_table(turn, same_decks=same_decks)
    definition, dealer = definition_of(game_id), first_dealer(turn, players, rules)
    wins = [turn.session.next_game.scores.get(game_id, {}).get(player.id, 0) for player in players]
    if turn.session.real_cards:
        turn.put_on_table(
            Ledger(
                definition.game,
                definition.tracker,
                rules,
                players,
                turn.session.next_game.seed,
                dealer,
                wins=wins,
            )
        )
    else:
        decks = [deck for deck in turn.session.next_game.decks if len(deck) == rules.cards_in_play]
        turn.put_on_table(
            Table(
                definition.game,
                rules,
                players,
                turn.session.next_game.seed,
                decks,
                dealer,
                wins=wins,
            )
        )
    turn.session.paused = False
    turn.session.memory.taught = set() if _is_new_to_a_child(turn) else {EVERY_LESSON}
    _introduce(
        turn,
        is_brief=turn.seats.has_child and not (read_back or turn.session.real_cards),
        rule_set=rule_set,
    )
    is_first_time = turn.seats.has_child and EVERY_LESSON not in turn.session.memory.taught
    if suggest_easy and is_first_time and can_be_easier(rules):
        turn.say(f"suggest_easy_{game_id}")
    host_of(turn).begin()


def clear_table(turn: Turn, *, same_decks: bool = False) -> None:
    """Put the game away. Its save is kept, unless nobody ever moved in it."""
    if (table := turn.session.tabletop) is None:
        return
    if table.has_begun or table.board.over:
        # The same utterance may have made a move in it.
        save(turn)
        turn.session.archive.leave_game()
    ids = (player.id for player in table.players)
    turn.session.next_game.scores.setdefault(table.game.id, {}).update(
        zip(ids, table.board.scores, strict=True)
    )
    turn.session.next_game.seed = str(Random(f"{table.seed} next").getrandbits(48))
    turn.session.next_game.decks = table.prepared_decks(again=same_decks)
    turn.put_on_table(None)


def name_players(turn: Turn, *, in_full: bool = False) -> None:
    everyone = [turn.person(seat) for seat in range(len(turn.seats.players))]
    if turn.seats.has_child and len(everyone) > MOST_NAMES_FOR_A_CHILD:
        turn.say("many_players", count=len(everyone))
        for person in everyone if in_full else ():
            turn.say("players", players=[person])
    elif len(turn.seats.people) == 1:
        turn.say("against", players=[person for person in everyone if not person.is_you])
    else:
        turn.say("players", players=everyone)
    _mention_unhearable_names(turn)


def _mention_unhearable_names(turn: Turn) -> None:
    for name in (player.name for player in turn.seats.players if turn.session.mode.listens):
        is_settled = name in turn.session.memory.unhearable or is_among(
            name, turn.session.settings.nicknames.values()
        )
        if not (is_settled or can_be_heard(name)):
            turn.session.memory.unhearable.add(name)
            turn.say("cannot_hear_name", name=name)


def _introduce(turn: Turn, *, is_brief: bool, rule_set: str | None) -> None:
    """Announce the game, players and rules. `is_brief` is for a child, who just wants to play."""
    table = turn.table
    turn.say("new_game", game=table.game.id)
    if is_brief:
        _mention_unhearable_names(turn)
    else:
        name_players(turn)
        rules = (
            replace(table.rules, first="drawn") if turn.session.next_game.begins else table.rules
        )
        announce_house_rules(turn, rules, rule_set=rule_set)
    if (
        turn.session.next_game.begins
        and not turn.session.real_cards
        and (seat := turn.seats.seat_of(turn.session.next_game.begins)) is not None
    ):
        turn.say("begins", player=turn.person(seat))
    know_their_hands = all(
        turn.seats.plays_open(each) or turn.seats.profile(each).has_screen
        for each in turn.seats.people
    )
    if (
        turn.session.mode.display is Display.NONE
        and turn.seats.is_shared
        and not (turn.session.real_cards or know_their_hands)
    ):
        turn.say("speaker_only")


def _is_new_to_a_child(turn: Turn) -> bool:
    children = {player.id for player in turn.seats.players if player.child}
    if not children or turn.session.mode.repeatable:
        return True
    finished = [
        g for g in turn.session.archive.other_games() if g.winners and g.game == turn.table.game.id
    ]
    return bool(children - {player.id for game in finished for player in game.players})
