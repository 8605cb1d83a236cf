"""Answers about the people: who plays, their ages and wins, and whose turn it is."""

from collections.abc import Iterable

from kortspill.commands.common import WhoPlays, WhoseTurn
from kortspill.dialogue.answers.base import Answer, Asked, Reply, answer, common
from kortspill.dialogue.hosts import results
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb.phrasebook import Amount, Person, Phrase
from kortspill.registry import ALL_GAMES

MOST_NAMED = 3


def ages(turn: Turn, names: Iterable[str]) -> dict[str, int]:
    """Return the ages that are known, by name."""
    members = {name: turn.session.household.named(name) for name in names}
    return {name: member.age for name, member in members.items() if member and member.age}


def _called(asked: Asked, name: str) -> Person:
    seat = asked.turn.seats.seat_of(name)
    return Person(name) if seat is None else asked.person(seat)


@common.on("players")
def players(asked: Asked) -> Reply:
    if not asked.query.is_yes_or_no:
        return WhoPlays()
    seats = range(len(asked.turn.seats.players))
    if not seats:
        return answer("answer_nobody_seated", False)
    holds = asked.is_among(seats) and asked.is_number(len(seats))
    return answer("answer_players", holds, count=len(seats), players=asked.people(seats))


@common.on("away")
def away(asked: Asked) -> Answer:
    seats = [seat for seat, player in enumerate(asked.turn.seats.players) if player.away]
    key = "answer_away" if seats else "answer_nobody_away"
    return answer(key, asked.is_among(seats), players=asked.people(seats))


@common.on("age")
def age(asked: Asked) -> Answer:
    known = ages(asked.turn, asked.names or [player.name for player in asked.turn.seats.players])
    if not known:
        return answer("answer_age_unknown")
    first, *rest = (
        {"player": _called(asked, n), "amount": Amount(years, "years")}
        for n, years in known.items()
    )
    entries = [Phrase("answer_is_aged", first), *(Phrase("answer_entry", each) for each in rest)]
    holds = all(map(asked.is_number, known.values()))
    return answer("answer_list", holds, entries=entries)


@common.on("youngest", "oldest")
def youngest_or_oldest(asked: Asked) -> Answer:
    seated = [player.name for player in asked.turn.seats.players if player.is_person]
    compared = asked.names if asked.names[1:] else seated
    if not (known := ages(asked.turn, compared)):
        return answer("answer_age_unknown")
    is_youngest = asked.query.topic == "youngest"
    years = (min if is_youngest else max)(known.values())
    names = [name for name in known if known[name] == years]
    holds = asked.names[0].casefold() in map(str.casefold, names) if asked.names else None
    key = "answer_youngest" if is_youngest else "answer_oldest"
    reply = answer(key, holds, players=[_called(asked, name) for name in names], years=years)
    return reply if len(known) == len(compared) else reply.then("answer_of_known_ages")


@common.on("wins")
def wins(asked: Asked) -> Answer:
    game = asked.query.game if asked.query.game in ALL_GAMES else None
    tally = results.wins_by_name(asked.turn, game)
    if not tally:
        return answer("tally_empty", False)
    most = max(tally.values())
    best = [name for name in tally if tally[name] == most]
    if not asked.names:
        reply = answer(
            "answer_most_wins", True, players=[_called(asked, n) for n in best], wins=most
        )
        rest = [
            Phrase("answer_runner_up", {"player": _called(asked, name), "amount": count})
            for name, count in tally.most_common(MOST_NAMED)[len(best) :]
        ]
        return reply.then("answer_runners_up", entries=rest) if rest else reply
    by_name = {name.casefold(): count for name, count in tally.items()}
    counts = {name: by_name.get(name.casefold(), 0) for name in asked.names}
    entries = [_has_won(_called(asked, name), count) for name, count in counts.items()]
    fewest = min(counts.values())
    # Between the two, «har Ola vunnet?» and «har Ola vunnet mest?» have different answers.
    is_plain = asked.query.number is not None or fewest in (0, most)
    return answer("answer_list", asked.is_number(fewest) if is_plain else None, entries=entries)


def _has_won(player: Person, wins: int) -> Phrase:
    key = "answer_has_won" if wins else "answer_has_not_won"
    return Phrase(key, {"player": player, "wins": wins})


@common.on("turn")
def whose_turn(asked: Asked) -> Reply:
    board = asked.board_in_play
    if board.turn is None or not (asked.is_followed and asked.query.is_yes_or_no):
        return WhoseTurn()
    return answer("turn", asked.is_among([board.turn]), player=asked.person(board.turn))


@common.on("next")
def next_player(asked: Asked) -> Answer:
    board, named = asked.board_in_play, asked.seats
    # «Hvem kommer etter Ola?» names the one before, and «er det Ola nå?» the one after.
    guess = named.pop(0) if named and asked.query.is_yes_or_no else None
    before = named[0] if named else board.turn if asked.is_followed else None
    if before is None:
        return answer("answer_turns_unknown")
    after = board.left_of(before)
    holds = None if guess is None else guess == after
    return answer("answer_next", holds, player=asked.person(after), before=asked.person(before))


@common.on("dealer")
def dealer(asked: Asked) -> Answer:
    seat = asked.board_in_play.dealer
    return answer("answer_dealer", asked.is_among([seat]), player=asked.person(seat))
