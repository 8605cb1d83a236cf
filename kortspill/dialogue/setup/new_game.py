"""Starting a game, once it is known which, for whom and by what rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.rules_help import announce_house_rules, can_be_easier
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import EitherOr
from kortspill.dialogue.room import EVERY_LESSON, Room
from kortspill.dialogue.setup.first_player import first_dealer
from kortspill.engine.bot import Level
from kortspill.engine.contract import Rules
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.inflection import can_be_heard
from kortspill.registry import GAMES, definition_of
from kortspill.storage.spelling import is_among

MOST_NAMES_FOR_A_CHILD = 3


def ask_which_game(room: Room, among: Iterable[str] = GAMES) -> None:
    games = list(among)
    options = tuple(Reading.of(Intent.NEW_GAME, game=game) for game in games)
    ask(room, EitherOr(options, favourite=options[0]), "which_game", games=games)


def start_game(
    room: Room,
    game_id: str,
    players: Sequence[Player],
    rules: Rules,
    *,
    same_decks: bool = False,
    suggest_easy: bool = True,
    read_back: bool = False,
    rule_set: str | None = None,
) -> None:
    """`same_decks` deals the decks of `--deck` from the top again. With `read_back`, a child too
    hears the players and house rules. Raises `RuleError`.
    """
    rules.check(len(players))
    if room.mode.child:
        players = [player.as_child() for player in players]
    clear_table(room, same_decks=same_decks)
    definition, dealer = definition_of(game_id), first_dealer(room, players, rules)
    wins = [room.scores.get(game_id, {}).get(player.id, 0) for player in players]
    if room.real_cards:
        room.put_on_table(
            Ledger(
                definition.game, definition.tracker, rules, players, room.seed, dealer, wins=wins
            )
        )
    else:
        decks = [deck for deck in room.decks if len(deck) == rules.cards_in_play]
        room.put_on_table(
            Table(definition.game, rules, players, room.seed, decks, dealer, wins=wins)
        )
    room.paused = False
    room.taught = set() if _is_new_to_a_child(room) else {EVERY_LESSON}
    _introduce(
        room, is_brief=room.has_child and not (read_back or room.real_cards), rule_set=rule_set
    )
    is_first_time = room.has_child and EVERY_LESSON not in room.taught
    if suggest_easy and is_first_time and can_be_easier(rules):
        room.say(f"suggest_easy_{game_id}")
    host_of(room).begin()


def clear_table(room: Room, *, same_decks: bool = False) -> None:
    """Put the game away. Its save is kept, unless nobody ever moved in it."""
    if (table := room.tabletop) is None:
        return
    if table.has_begun or table.board.over:
        # The same utterance may have made a move in it.
        room.archive.write(room.saved, room.settings)
        room.archive.leave_game()
    ids = (player.id for player in table.players)
    room.scores.setdefault(table.game.id, {}).update(zip(ids, table.board.scores, strict=True))
    room.seed = str(Random(f"{table.seed} next").getrandbits(48))
    room.decks = table.prepared_decks(again=same_decks)
    room.put_on_table(None)


def default_level(room: Room) -> Level:
    return Level.EASY if room.has_child else Level.NORMAL


def name_players(room: Room, *, in_full: bool = False) -> None:
    everyone = [room.person(seat) for seat in range(len(room.players))]
    if room.has_child and len(everyone) > MOST_NAMES_FOR_A_CHILD:
        room.say("many_players", count=len(everyone))
        for person in everyone if in_full else ():
            room.say("players", players=[person])
    elif len(room.people) == 1:
        room.say("against", players=[person for person in everyone if not person.is_you])
    else:
        room.say("players", players=everyone)
    _mention_unhearable_names(room)


def _mention_unhearable_names(room: Room) -> None:
    for name in (player.name for player in room.players if room.mode.listens):
        is_settled = name in room.unhearable or is_among(name, room.settings.nicknames.values())
        if not (is_settled or can_be_heard(name)):
            room.unhearable.add(name)
            room.say("cannot_hear_name", name=name)


def _introduce(room: Room, *, is_brief: bool, rule_set: str | None) -> None:
    """A child wants to play, and meets the others and the rules on the way."""
    table = room.table
    room.say("new_game", game=table.game.id)
    if is_brief:
        _mention_unhearable_names(room)
    else:
        name_players(room)
        rules = replace(table.rules, first="drawn") if room.begins else table.rules
        announce_house_rules(room, rules, rule_set=rule_set)
    if room.begins and not room.real_cards and (seat := room.seat_of(room.begins)) is not None:
        room.say("begins", player=room.person(seat))
    know_their_hands = all(room.plays_open(each) or room.has_screen(each) for each in room.people)
    if room.mode.speaker_only and room.is_shared and not (room.real_cards or know_their_hands):
        room.say("speaker_only")


def _is_new_to_a_child(room: Room) -> bool:
    children = {player.id for player in room.players if player.child}
    if not children or room.mode.repeatable:
        return True
    finished = [g for g in room.archive.other_games() if g.winners and g.game == room.table.game.id]
    return bool(children - {player.id for game in finished for player in game.players})
