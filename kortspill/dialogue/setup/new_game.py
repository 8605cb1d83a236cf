"""Starting a game, once it is known which, for whom and by what rules."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from kortspill.commands.common import NewGame
from kortspill.dialogue.hosts import opponents
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.lessons import EVERY_LESSON
from kortspill.dialogue.hosts.results import announce_game, announce_who_is_away
from kortspill.dialogue.hosts.rules_help import announce_house_rules, can_be_easier
from kortspill.dialogue.mode import Display
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import EitherOr
from kortspill.dialogue.setup import last_time, practising, short_game
from kortspill.dialogue.setup.ages import say_ages
from kortspill.dialogue.setup.first_player import first_dealer
from kortspill.dialogue.snapshot import save
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Rules
from kortspill.engine.decks import as_pack
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player
from kortspill.engine.table import Table
from kortspill.lang.nb.inflection import can_be_heard
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.registry import GAMES, SCORE_SHEET, definition_of
from kortspill.storage.spelling import is_among

MOST_WORDS_LISTED_FOR_A_CHILD, NAMES_AT_A_TIME_FOR_A_CHILD = 9, 3


def ask_which_game(turn: Turn, among: Iterable[str] = GAMES) -> None:
    games = list(among)
    options = tuple(NewGame(game=game) for game in games)
    names = tuple(Phrase("say_game", {"game": game}) for game in games)
    ask(turn, EitherOr(options, favourite=options[0], names=names), "which_game", games=games)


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
    title: str | None = None,
    ages: Mapping[str, int] | None = None,
    named: Container[str] = (),
) -> None:
    """Start a new game, and introduce it. Raises `RuleError`.

    `same_decks` deals the decks of `--deck` from the top again. With `read_back`, a child too
    hears the players, with their `ages`, and house rules. `title` is what a score sheet is for.
    The `named` rules are read back even if they are as usual.
    """
    rules.check(len(players))
    session, next_game = turn.session, turn.session.next_game
    if session.mode.child:
        players = [player.as_child() for player in players]
    usual, rules = short_game.rules_to_deal(turn, rules, players)
    clear_table(turn, same_decks=same_decks)
    game, tracker = definition_of(game_id).game, definition_of(game_id).tracker
    seed, dealer = next_game.seed, first_dealer(turn, players, rules)
    wins = [next_game.scores.get(game_id, {}).get(player.id, 0) for player in players]
    if session.has_own_deck or game_id == SCORE_SHEET:
        ledger = Ledger(game, tracker, rules, players, seed, dealer, wins=wins, title=title)
        turn.put_on_table(ledger)
    else:
        decks = [cards for deck in next_game.decks if (cards := as_pack(deck, rules.pack))]
        turn.put_on_table(Table(game, rules, players, seed, decks, dealer, wins=wins))
    short_game.begin(turn, usual)
    session.paused = False
    session.memory.taught = set() if _is_new_to_a_child(turn) else {EVERY_LESSON}
    is_brief = turn.seats.has_child and not (read_back or session.real_cards)
    is_welcomed = last_time.welcome_back(turn)
    _introduce(turn, is_brief=is_brief, rule_set=rule_set, ages=ages, named=named)
    if is_brief and not is_welcomed:
        opponents.greet(turn)
    is_first_time = turn.seats.has_child and EVERY_LESSON not in turn.session.memory.taught
    opening_from = len(turn.script.lines)
    if suggest_easy and is_first_time and can_be_easier(rules) and not next_game.time_limit:
        turn.say(f"suggest_easy_{game_id}")
    host_of(turn).begin()
    practising.offer_lesson(turn, opening_from)


def clear_table(turn: Turn, *, same_decks: bool = False) -> None:
    """Put the game away. Its save is kept, unless nobody ever moved in it."""
    if (table := turn.session.tabletop) is None:
        return
    if table.has_begun or table.board.over:
        # The same utterance may have made a move in it.
        save(turn)
        turn.session.archive.leave_game()
        turn.session.last_players, turn.session.has_left_a_game = tuple(table.players), True
    next_game = turn.session.next_game
    carried = next_game.scores.setdefault(table.game.id, {})
    for player, start, end in zip(table.players, table.wins, table.board.scores, strict=True):
        # A match starts level, whatever was won before it.
        carried[player.id] = max(carried.get(player.id, 0), start) + end - start
    next_game.seed = str(Random(f"{table.seed} next").getrandbits(48))
    next_game.decks = table.prepared_decks(again=same_decks)
    turn.put_on_table(None)


def name_players(turn: Turn, *, ages: Mapping[str, int] | None = None) -> None:
    """Say who plays, with their `ages`: in one sentence, unless that is too long for a child."""
    everyone, ages = [turn.person(seat) for seat in range(len(turn.seats.players))], ages or {}
    if len(turn.seats.people) == 1:
        say_ages(turn, ages)
        turn.say("against", players=[person for person in everyone if not person.is_you])
    else:
        aged = [
            Phrase("aged", {"name": each, "years": ages[each.name]}) if each.name in ages else each
            for each in everyone
        ]
        # A name of two words, or with an age, takes the room of several.
        words = sum(len(each.name.split()) + 2 * (each.name in ages) for each in everyone)
        is_too_long = turn.seats.has_child and words > MOST_WORDS_LISTED_FOR_A_CHILD
        size = NAMES_AT_A_TIME_FOR_A_CHILD if is_too_long else len(aged)
        for start in range(0, len(aged), size):
            turn.say("players", players=aged[start : start + size])
    _mention_unhearable_names(turn)


def _mention_unhearable_names(turn: Turn) -> None:
    session = turn.session
    unhearable, nicknamed = session.memory.unhearable, session.settings.nicknames.values()
    for name in (player.name for player in turn.seats.players if session.mode.listens):
        if not (name in unhearable or is_among(name, nicknamed) or can_be_heard(name)):
            unhearable.add(name)
            turn.say("cannot_hear_name", name=name)


def _introduce(
    turn: Turn,
    *,
    is_brief: bool,
    rule_set: str | None,
    ages: Mapping[str, int] | None,
    named: Container[str],
) -> None:
    """Announce the game, players and rules. `is_brief` is for a child, who just wants to play."""
    table, session, seats = turn.table, turn.session, turn.seats
    begins = session.next_game.begins
    announce_game(turn, "new_game")
    if is_brief:
        _mention_unhearable_names(turn)
    else:
        name_players(turn, ages=ages)
        rules = replace(table.rules, first="drawn") if begins else table.rules
        rules = short_game.without_shortcuts(turn, rules)
        announce_house_rules(turn, rules, rule_set=rule_set, named=named)
    short_game.announce(turn)
    announce_who_is_away(turn)
    if session.real_cards:
        return
    if (seat := seats.seat_of(begins)) is not None:
        turn.say("begins", player=turn.person(seat))
    is_unseen = (seats.has_secrets(s) and not seats.profile(s).has_screen for s in seats.people)
    if session.mode.display is Display.NONE and any(is_unseen) and not seats.play_blind:
        turn.say("speaker_only")


def _is_new_to_a_child(turn: Turn) -> bool:
    children = {player.id for player in turn.seats.players if player.child}
    if not children or turn.session.mode.repeatable:
        return True
    finished = turn.session.archive.other_results()
    played = {id for each in finished if each.game == turn.table.game.id for id in each.players}
    return bool(children - played)
