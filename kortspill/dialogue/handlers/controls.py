"""Pausing, leaving off and taking up again."""

from pathlib import Path

from kortspill.dialogue import consent
from kortspill.dialogue.handlers.preferences import carry_on, come_back
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import coach_of, commentator_of, host_of
from kortspill.dialogue.questions.asking import ask_again, confirm
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.dialogue.room import Room
from kortspill.dialogue.setup.resuming import open_save, report_notices
from kortspill.intents import NOTHING, Heard, Intent, Reading, Situation, Trait
from kortspill.lang.nb.parser import read, sounds_glad
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.lang.nb.templates import moves_of
from kortspill.registry import GAMES


def pause(room: Room, _: Request) -> None:
    room.paused = True
    room.say("paused")


def is_heeded(room: Room, heard: Heard) -> bool:
    """In a pause, only what ends it is, and an answer to a proposal."""
    if not room.paused or consent.is_answer(room, heard.reading):
        return True
    intent = heard.reading.intent
    wakes_child = intent is Intent.UNSURE and room.has_child
    return heard.sure and (intent.has(Trait.RESUMES, Trait.HEEDED_IN_A_PAUSE) or wakes_child)


def go_on_after_pause(room: Room) -> None:
    room.say("go_on")
    if room.in_game:
        commentator_of(room).recall()
    if room.question:
        ask_again(room)
    else:
        carry_on(room)


def resume(room: Room, request: Request) -> None:
    reading = request.reading
    if not room.in_game or reading.topic == "earlier_game":
        room.archive.write(room.saved, room.settings)  # The same utterance may have made a move.
        path = _game_to_resume(room, reading)
        if path and _must_wait_in_mid_game(room, request, "wish_earlier_game"):
            return
        if not (path and open_save(room, path)):
            report_notices(room)
            room.say("no_saved_game" if room.in_game or not room.tabletop else "game_is_over")
            if room.tabletop and not room.in_game:
                results.offer_another_game(room)
            carry_on(room)
    elif reading.topic == "back" and any(player.away for player in room.players):
        come_back(room, request)
    else:
        room.say("go_on")
        carry_on(room)


def _game_to_resume(room: Room, reading: Reading) -> Path | None:
    """At an empty table it is the one that the greeting offers."""
    means_latest = room.tabletop is None and reading.topic != "earlier_game"
    if means_latest and (latest := room.archive.latest()) and not latest.winners:
        return room.archive.latest_path()
    return room.archive.earlier_unfinished()


def skip(room: Room, request: Request) -> None:
    if isinstance(host := host_of(room), Dealer):
        host.skip(watch_a_round=request.reading.topic == "not_yet")
    else:
        room.say("not_now")


def quit_(room: Room, request: Request) -> None:
    if _must_wait_in_mid_game(room, request, "wish_quit"):
        return
    if room.in_game and Mark.CONFIRMED not in request.marks:
        confirm(room, request.reading, "confirm_quit")
    else:
        room.archive.write(room.saved, room.settings)
        say_goodbye(room)


def _must_wait_in_mid_game(room: Room, request: Request, wish: str) -> bool:
    needs = consent.of_another_adult(room) if room.in_game else []
    return consent.propose(room, request, needs, Phrase(wish, {"name": room.sender_name}))


def say_goodbye(room: Room) -> None:
    room.has_quit, is_all_kept = True, room.archive.try_again()
    report_notices(room)
    if not is_all_kept:
        room.say("left_unsaved")
    room.say("goodbye_saved" if room.in_game and room.archive.is_saved else "goodbye")


def not_understood(room: Room, heard: Heard, situation: Situation) -> None:
    is_declined = heard.reading.topic == "let_it_be"
    is_glad = sounds_glad(heard.text, situation)
    if is_declined or is_glad:
        room.say_anew("let_it_be" if is_declined else "glad")
    elif others := _other_games_with_move(heard.text, situation):
        room.say("move_of_other_game", others=others, game=situation.game)
    else:
        room.say_anew("not_understood")
    if room.question:
        ask_again(room)
    elif is_declined or is_glad:
        return  # No prompt: without a screen it reads the hand, which may be what was declined.
    elif not (room.guides_child and room.in_game and room.speaker == room.awaited):
        room.say("help_is_there")
    elif host_of(room).forced_move:
        host_of(room).prompt()
    else:
        coach_of(room).help_along(NOTHING)


def _other_games_with_move(text: str, situation: Situation) -> list[str]:
    """«Har du noen knekter?», from someone who has not noticed the change of game."""

    def is_a_move_only_in(game: str) -> bool:
        reading = read(text, Situation(game, situation.names, situation.nicknames))
        is_just_a_name = reading.player and not reading.is_move
        is_foreign = reading.intent in set(moves_of(game)) - set(moves_of(situation.game))
        return is_foreign and not (is_just_a_name or reading.doubtful)

    return list(filter(is_a_move_only_in, GAMES)) if situation.game else []
