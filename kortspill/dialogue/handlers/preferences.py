"""Changing how the table plays, without a new deal."""

from dataclasses import replace

from kortspill.dialogue import consent
from kortspill.dialogue.hosts import open_hands
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.asking import confirm
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.dialogue.room import EVERY_LESSON, Room
from kortspill.dialogue.setup.line_up import check_names, line_up
from kortspill.dialogue.setup.new_game import ask_which_game
from kortspill.engine.bot import Level
from kortspill.engine.players import BadName, Player, clean_name
from kortspill.intents import NOTHING, Intent
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.storage.settings import FASTEST, LOUDEST, QUIETEST, SLOWEST

SPEED_STEP = 0.15
#: About four decibels.
VOLUME_STEP = 1.6


def change_speed(room: Room, request: Request) -> None:
    is_slower = request.reading.intent is Intent.SLOWER
    speed = room.settings.speech_speed + (-SPEED_STEP if is_slower else SPEED_STEP)
    if SLOWEST <= speed <= FASTEST:
        room.settings.speech_speed = round(speed, 2)
        room.say("slower" if is_slower else "faster")
    else:
        room.say("slowest" if is_slower else "fastest")


def change_volume(room: Room, request: Request) -> None:
    is_louder, volume = request.reading.intent is Intent.LOUDER, room.settings.volume
    wanted = volume * VOLUME_STEP if is_louder else volume / VOLUME_STEP
    room.settings.volume = round(min(max(wanted, QUIETEST), LOUDEST), 2)
    if room.settings.volume != volume:
        room.say("louder" if is_louder else "quieter")
    else:
        room.say("loudest" if is_louder else "quietest")
    if request.reading.topic == "unheard":
        said = room.last_said.get(room.sender, [])
        room.script.add(*[line for line in said if line not in room.script.lines])


def change_level(room: Room, request: Request) -> None:
    levels, is_easier = list(Level), request.reading.intent is Intent.EASIER

    def shifted(player: Player) -> Player:
        if player.level is None or request.reading.player not in (None, player.name):
            return player
        index = levels.index(player.level) + (-1 if is_easier else 1)
        return replace(player, level=levels[min(max(index, 0), len(levels) - 1)])

    _seat_someone(room)
    if all(player.is_person for player in room.players):
        room.say("no_computers")
    elif room.change_players(shifted):
        room.say("easier" if is_easier else "harder")
    else:
        room.say("easiest" if is_easier else "hardest")


def add_nickname(room: Room, request: Request) -> None:
    name = str(request.reading.player)
    try:
        nickname = clean_name(str(request.reading.nickname))
        check_names([nickname])
    except BadName as error:
        room.say(f"name_{error.fault.name}")
        return
    room.settings.nicknames[nickname] = name
    room.say("nickname", nickname=nickname, name=name)


def set_child_mode(room: Room, request: Request) -> None:
    is_on, name = _turns_on(request), request.reading.player
    if name and room.seat_of(name) is None:
        room.say("not_seated", name=name)
        return
    _seat_someone(room, Level.EASY)
    seats = [seat for seat in room.people if not name or seat == room.seat_of(name)]
    meant = {room.players[seat].id for seat in seats}
    if is_on and room.sender and meant - {room.sender} and not room.real_cards:
        room.secrecy.children_at_next_deal |= meant
        room.say("child_mode_later_for" if name else "child_mode_later", name=name)
        return
    if room.mode.child:
        room.change_players(Player.as_child)
    # Without a name it is for whoever sits down later, too.
    room.mode = replace(room.mode, child=is_on and not name)
    room.taught.discard(EVERY_LESSON)
    room.secrecy.children_at_next_deal -= meant
    room.change_players(
        lambda p: replace(p, child=is_on) if p.is_person and (p.id in meant or not name) else p
    )
    open_hands.reveal(room, seats if is_on else ())
    if name:
        room.say("child_mode_on_for" if is_on else "child_mode_off_for", name=name)
    else:
        room.say("child_mode_on" if is_on else "child_mode_off")
    carry_on(room)


def set_open_hands(room: Room, request: Request) -> None:
    secrecy = room.secrecy
    secrecy.open_hands = is_on = _turns_on(request)
    open_hands.reveal(room, room.people if is_on else ())
    must_wait = room.in_game and not all(map(room.plays_open, room.people))
    secrecy.opens_at_next_deal = is_on and (must_wait or (bool(room.sender) and not room.in_game))
    if is_on:
        room.say("open_hands_later" if must_wait else "open_hands_on")
    else:
        room.say("open_hands_off")
    carry_on(room)


def set_quick(room: Room, request: Request) -> None:
    room.quick = _turns_on(request)
    room.mode = replace(room.mode, one_screen=room.mode.one_screen and room.quick)
    room.say("quick_on" if room.quick else "quick_off")
    carry_on(room)


def leave(room: Room, request: Request) -> None:
    seat = room.seat_of(request.reading.player)
    seat = room.speaker if seat is None else seat
    if seat is None or room.real_cards:
        room.say("not_now")
        return
    player = room.players[seat]
    wish = Phrase("wish_leave_other", {"name": room.sender_name, "other": player.name})
    if not player.is_present:
        room.say("not_a_person", name=player.name)
    elif sum(each.is_present for each in room.players) == 1:
        # With nobody left to wait for, the game would be over before they came back.
        room.paused = True
        room.say("paused")
    elif consent.propose(room, request, consent.of_each(room, [player]), wish):
        return
    elif request.reading.topic == "remark" and Mark.CONFIRMED not in request.marks:
        confirm(room, request.reading.but(player=player.name), "confirm_leave", name=player.name)
    else:
        room.players[seat] = replace(player, away=True)
        room.say("left", name=player.name)
        carry_on(room)


def come_back(room: Room, request: Request) -> None:
    for seat, player in enumerate(room.players):
        if player.away and request.reading.player in (None, player.name):
            room.players[seat] = replace(player, away=False)
            room.say("came_back", name=player.name)
    carry_on(room)


def carry_on(room: Room) -> None:
    if room.in_game:
        host_of(room).go_on()
    elif room.tabletop is None:
        ask_which_game(room)


def _turns_on(request: Request) -> bool:
    return request.reading.get("state") != "off"


def _seat_someone(room: Room, level: Level = Level.NORMAL) -> None:
    if not room.players:
        room.settings.players = room.household.identify(line_up([], NOTHING, level, {}))
