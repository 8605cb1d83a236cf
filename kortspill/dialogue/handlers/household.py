"""Who plays, what they are called, how old they are, and what they have won."""

from dataclasses import replace

from kortspill.dialogue import consent
from kortspill.dialogue.handlers import set_up
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts import results
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.dialogue.setup import new_game, renaming
from kortspill.dialogue.setup.line_up import check_names
from kortspill.engine.players import BadName, check_distinct, clean_name
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase
from kortspill.registry import GAMES

#: From this age, no child's seat is offered.
OLD_ENOUGH = 8


def players(room: Room, _: Request) -> None:
    if not room.players:
        room.say("nobody_seated")
        return
    new_game.name_players(room, in_full=True)
    for player in room.players:
        if years := room.settings.ages.get(player.name):
            room.say("age", name=player.name, years=years)


def remove(room: Room, request: Request) -> None:
    name = request.reading.player
    if room.seat_of(name) is None:
        room.say("not_playing", name=name)
    else:
        set_up.set_up(room, replace(request, reading=Reading.of(Intent.SET_UP, without=name)))


def rename(room: Room, request: Request) -> None:
    others = [seat for seat in range(len(room.players)) if seat != room.speaker]
    named = room.seat_of(request.reading.player)
    seat = others[0] if named is None and len(others) == 1 else named
    if seat is None:
        room.say("rename_whom", name=request.reading.name)
        return
    player = room.players[seat]
    try:
        new = clean_name(str(request.reading.name))
        check_names([new])
        check_distinct([new, *(each.name for each in room.players if each != player)])
        wish = Phrase(
            "wish_rename_other", {"name": room.sender_name, "old": player.name, "new": new}
        )
        if consent.propose(room, request, consent.of_each(room, [player]), wish):
            return
        renaming.rename(room, player, new)
    except BadName as error:
        room.say(f"name_{error.fault.name}")
        return
    room.say("renamed", old=player.name, new=new)
    carry_on(room)


def note_age(room: Room, request: Request) -> None:
    name, years = request.reading.player, request.reading.years or 0
    if name and [room.name_of(seat) for seat in room.people] in ([], [UNNAMED]):
        _introduce(room, name)
    seat = room.seat_of(name) if name else room.speaker
    if name and seat is None:
        room.say("not_seated", name=name)
        return
    if seat is None or seat not in room.people:
        room.say("age_of_whom")
        return
    player = room.players[seat]
    if player.name != UNNAMED and years:
        room.settings.ages[player.name] = years
    room.say("age", name=room.person(seat), years=years)
    if years < OLD_ENOUGH and not player.child:
        offer = YesOrNo(Reading.of(Intent.CHILD_MODE, player=player.name))
        ask_sender(room, offer, "offer_child_seat", player=room.person(seat))
    else:
        carry_on(room)


def _introduce(room: Room, name: str) -> None:
    """Someone alone and unnamed gets the name, unless it is the computer's."""
    if room.seat_of(name) is None:
        start = len(room.script.lines)
        set_up.set_up(room, Request(Reading.of(Intent.SET_UP, me=(name,))))
        room.script.cut(start)


def history(room: Room, request: Request) -> None:
    games = [request.reading.game] if request.reading.game else GAMES
    tallies = {game: wins for game in games if (wins := results.wins_by_name(room, game))}
    for game, wins in tallies.items():
        room.say("tally_of", game=game)
        for name, count in wins.most_common():
            seat = room.seat_of(name)
            player = name if seat is None else room.person(seat)
            room.say("tally", player=player, times=Amount(count, "times"))
    if not tallies:
        room.say("tally_empty")


def reset_history(room: Room, request: Request) -> None:
    wish = Phrase("wish_reset_history", {"name": room.sender_name})
    if consent.propose(room, request, consent.of_another_adult(room), wish):
        return
    if Mark.CONFIRMED not in request.marks:
        confirm(room, request.reading, "confirm_reset")
        return
    if not room.in_game:
        new_game.clear_table(room)
    if room.archive.put_away_finished():
        room.scores.clear()
        if room.tabletop:
            room.tabletop.reset_wins()
        room.raise_version()
        room.say("tally_reset")
    carry_on(room)
