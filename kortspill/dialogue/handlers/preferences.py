"""Handlers for preferences: changing how the table plays, without a new deal."""

from dataclasses import replace

from kortspill.commands.child import SoundEffects
from kortspill.commands.common import (
    ChangeLevel,
    ChildMode,
    Easier,
    Faster,
    Louder,
    Nickname,
    OpenHands,
    Quick,
    Quieter,
    SetUp,
    Slower,
)
from kortspill.commands.evening import Brief
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.hosts import open_hands
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.lessons import EVERY_LESSON
from kortspill.dialogue.setup.line_up import check_names, line_up
from kortspill.dialogue.setup.new_game import ask_which_game
from kortspill.dialogue.turn import Turn
from kortspill.engine.bot import Level
from kortspill.engine.players import BadName, Player, clean_name
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.storage.settings import FASTEST, LOUDEST, QUIETEST, SLOWEST

SPEED_STEP = 0.15
#: About four decibels.
VOLUME_STEP = 1.6


@handle.register
def change_speed(command: Slower | Faster, turn: Turn) -> None:
    is_slower = isinstance(command, Slower)
    speed = turn.session.settings.speech_speed + (-SPEED_STEP if is_slower else SPEED_STEP)
    if SLOWEST <= speed <= FASTEST:
        turn.session.settings.speech_speed = round(speed, 2)
        turn.say("slower" if is_slower else "faster")
    else:
        turn.say("slowest" if is_slower else "fastest")


@handle.register
def change_volume(command: Louder | Quieter, turn: Turn) -> None:
    is_louder, volume = isinstance(command, Louder), turn.session.settings.volume
    wanted = volume * VOLUME_STEP if is_louder else volume / VOLUME_STEP
    turn.session.settings.volume = round(min(max(wanted, QUIETEST), LOUDEST), 2)
    if turn.session.settings.volume != volume:
        turn.say("louder" if is_louder else "quieter")
    else:
        turn.say("loudest" if is_louder else "quietest")
    if command.topic is Louder.Topic.UNHEARD:
        said = turn.session.memory.last_said.get(turn.sender, [])
        turn.script.add(*[line for line in said if line not in turn.script.lines])


@handle.register
def change_level(command: ChangeLevel, turn: Turn) -> None:
    levels, is_easier = list(Level), isinstance(command, Easier)

    def shifted(player: Player) -> Player:
        if player.level is None or command.player not in (None, player.name):
            return player
        index = levels.index(player.level) + (-1 if is_easier else 1)
        return replace(player, level=levels[min(max(index, 0), len(levels) - 1)])

    _seat_someone(turn)
    if all(player.is_person for player in turn.seats.players):
        turn.say("no_computers")
    elif turn.seats.change_players(shifted):
        turn.say("easier" if is_easier else "harder")
    else:
        turn.say("easiest" if is_easier else "hardest")


@handle.register
def add_nickname(command: Nickname, turn: Turn) -> None:
    name = str(command.player)
    try:
        nickname = clean_name(str(command.nickname))
        check_names([nickname])
    except BadName as error:
        turn.say(f"name_{error.fault.name}")
        return
    turn.session.settings.nicknames[nickname] = name
    turn.say("nickname", nickname=nickname, name=name)


@handle.register
def set_child_mode(command: ChildMode, turn: Turn) -> None:
    is_on, name = not command.off, command.player
    if name and turn.seats.seat_of(name) is None:
        turn.say("not_seated", name=name)
        return
    _seat_someone(turn, Level.EASY)
    seats = open_hands.seats_meant(turn, command)
    people = [turn.seats.players[seat] for seat in seats]
    names = [each.name for each in people]
    meant, is_dealt = {each.id for each in people}, not turn.session.real_cards
    if is_on and turn.sender and meant - {turn.sender}:
        consents = needs.of_each(turn, (each for each in people if not each.child))
        key = "wish_child_seat_for" if name else "wish_child_mode_for_all"
        when = Phrase("at_next_deal") if is_dealt else ""
        wish = Phrase(key, {"name": turn.sender_name, "other": names, "when": when})
        if consent.propose(turn, command, consents, wish, for_next_deal=is_dealt):
            return
        if is_dealt:
            turn.session.secrecy.children_at_next_deal |= meant
            turn.say("child_mode_later_for" if name else "child_mode_later", name=names)
            return
    consent.withdraw(turn, lambda each: each.command == ChildMode(player=name))
    if turn.session.mode.child:
        turn.seats.change_players(Player.as_child)
    # Without a name it is for whoever sits down later, too.
    turn.session.mode = replace(turn.session.mode, child=is_on and not name)
    turn.session.memory.taught.discard(EVERY_LESSON)
    turn.session.secrecy.children_at_next_deal -= meant
    turn.seats.change_players(
        lambda p: replace(p, child=is_on) if p.is_person and (p.id in meant or not name) else p
    )
    open_hands.reveal(turn, seats if is_on else ())
    if name:
        turn.say("child_mode_on_for" if is_on else "child_mode_off_for", name=names or name)
    else:
        turn.say("child_mode_on" if is_on else "child_mode_off")
    carry_on(turn)


@handle.register
def set_open_hands(command: OpenHands, turn: Turn) -> None:
    secrecy, is_on = turn.session.secrecy, not command.off
    if is_on and turn.session.in_game and turn.seats.play_blind:
        turn.say("open_hands_never", game=turn.table.game.id)
        carry_on(turn)
        return
    if is_on and not (secrecy.open_hands or turn.session.real_cards):
        consents = needs.of_each(turn, turn.seats.players)
        wish = Phrase("wish_to_open_hands", {"name": turn.sender_name})
        if consent.propose(turn, command, consents, wish, for_next_deal=True):
            return
    consent.withdraw(turn, lambda each: isinstance(each.command, OpenHands))
    secrecy.open_hands = is_on
    open_hands.reveal(turn, turn.seats.people if is_on else ())
    must_wait = turn.session.in_game and not all(map(turn.seats.plays_open, turn.seats.people))
    secrecy.opens_at_next_deal = is_on and (
        must_wait or (bool(turn.sender) and not turn.session.in_game)
    )
    if is_on:
        turn.say("open_hands_later" if must_wait else "open_hands_on")
    else:
        turn.say("open_hands_off")
    carry_on(turn)


@handle.register
def set_quick(command: Quick, turn: Turn) -> None:
    turn.session.quick = not command.off
    turn.session.makes_every_move = command.off
    turn.say("quick_on" if turn.session.quick else "quick_off")
    carry_on(turn)


@handle.register
def set_brief(command: Brief, turn: Turn) -> None:
    turn.session.settings.brief = not command.off
    turn.say("brief_off" if command.off else "brief_on")


@handle.register
def set_sound_effects(command: SoundEffects, turn: Turn) -> None:
    turn.session.settings.sound_effects = not command.off
    turn.say("sound_effects_off" if command.off else "sound_effects_on")


def carry_on(turn: Turn) -> None:
    if turn.session.in_game:
        host_of(turn).go_on()
    elif turn.session.tabletop is None:
        ask_which_game(turn)


def _seat_someone(turn: Turn, level: Level = Level.NORMAL) -> None:
    if not turn.seats.players:
        turn.session.settings.players = turn.session.household.identify(
            line_up([], SetUp(), level, {})
        )
