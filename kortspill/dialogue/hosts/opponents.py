"""The computer players as characters, which they are where a child plays: what they remark on."""

from collections.abc import Sequence
from random import Random

from kortspill.dialogue.script import Mood
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.engine.highlights import Moment
from kortspill.engine.table import Action, Table
from kortspill.lang.nb.characters import remarks_at
from kortspill.registry import definition_of

MOST_WORDS_SAVED_OR_OWED = 24
#: After so many replies without a remark, one is made even if no words can be spared.
LONGEST_SILENCE = 6
#: How often a good and a bad moment get a remark.
CHANCES = {True: 1.0, False: 0.5}
#: The cue and the mood, by whether the moment is the character's own, and whether it is good.
FEELINGS = {
    (True, True): ("glad", Mood.GLAD),
    (True, False): ("sad", Mood.SAD),
    (False, True): ("cheer", Mood.AMAZED),
    (False, False): ("comfort", Mood.CALM),
}


def moment_in(turn: Turn, table: Table, action: Action) -> Moment | None:
    """Choose the moment of the latest move to remark on, if there is room for a remark."""
    if not (_talkers(turn) and action.move and _has_room(turn)) or action.board.over:
        return None
    game, talkers, rng = table.game.id, _talkers(turn), _rng(turn)
    earlier = table.round_events(until=len(table.actions) - 1)
    moments = [
        each
        for each in definition_of(game).highlights.find(action.events, earlier, action.board)
        if (each.seat in talkers or table.players[each.seat].is_present)
        and remarks_at(game, each.kind, is_own=each.seat in talkers)
    ]
    moment = rng.choice(moments) if moments else None
    return moment if moment and rng.random() < CHANCES[moment.is_good] else None


def remark_on(turn: Turn, moment: Moment) -> None:
    talkers = _talkers(turn)
    is_own = moment.seat in talkers
    seat = moment.seat if is_own else _rng(turn).choice(talkers)
    fitting = remarks_at(turn.table.game.id, moment.kind, is_own=is_own)
    _remark(turn, seat, *FEELINGS[is_own, moment.is_good], fitting)


def greet(turn: Turn) -> None:
    if talkers := _talkers(turn):
        _remark(turn, _rng(turn).choice(talkers), "hello", Mood.GLAD)


def remark_on_the_end(turn: Turn) -> None:
    """Have a character hail the people if it lost to them, or else thank them if it won."""
    if any(line.sheet for line in turn.script.lines):
        return  # New stickers are enough to take in.
    winners = turn.table.board.winners
    won = [seat for seat in _talkers(turn) if seat in winners]
    lost = [seat for seat in _talkers(turn) if seat not in winners]
    if lost and any(seat in winners for seat in turn.seats.people):
        _remark(turn, lost[0], "lost", Mood.AMAZED)
    elif won:
        _remark(turn, won[0], "won", Mood.GLAD)


def introduce(turn: Turn, names: tuple[str, ...]) -> None:
    for seat in _talkers(turn):
        if turn.seats.name_of(seat) in names:
            _remark(turn, seat, "chosen", Mood.GLAD)


def say_what_it_is(turn: Turn, name: str | None) -> bool:
    """Have the named character, or the only one, say that it is a program. Return if one did."""
    cast = [seat for seat, each in enumerate(turn.seats.characters) if each]
    asked = [seat for seat in cast if name in (None, turn.seats.name_of(seat))]
    if len(asked) == 1:
        _remark(turn, asked[0], "about", Mood.CALM)
    return len(asked) == 1


def note_reply(turn: Turn) -> None:
    """Note the length of a reply that moved the game on, and whether it had a remark."""
    memory, most = turn.session.memory, MOST_WORDS_SAVED_OR_OWED
    memory.spare_words = max(-most, min(_spare_words(turn), most)) if turn.session.in_game else 0
    memory.replies_since_a_remark = 0 if _has_remarked(turn) else memory.replies_since_a_remark + 1


def _spare_words(turn: Turn) -> int:
    # Only what all may hear, since the length of the rest follows from a hand.
    said = sum(len(line.text.spoken.split()) for line in turn.script.lines if line.owner is None)
    allowed = definition_of(turn.table.game.id).highlights.words_a_reply
    return turn.session.memory.spare_words + allowed - said


def _has_room(turn: Turn) -> bool:
    """Return whether a remark would neither follow another at once, nor make the wait long."""
    silence = 0 if _has_remarked(turn) else turn.session.memory.replies_since_a_remark
    return silence >= LONGEST_SILENCE or (silence > 0 and _spare_words(turn) > 0)


def _has_remarked(turn: Turn) -> bool:
    return any(line.mood for line in turn.script.lines)


def _talkers(turn: Turn) -> list[Seat]:
    """Return the seats of the characters who speak unasked. In the short mode, none does."""
    cast = () if turn.session.settings.brief else turn.seats.characters
    return [seat for seat, each in enumerate(cast) if each]


def _remark(turn: Turn, seat: Seat, cue: str, mood: Mood, more: Sequence[str] = ()) -> None:
    """Say one of the character's remarks for that cue, or of `more`: one that is least worn."""
    character, times_said = turn.seats.characters[seat], turn.session.memory.remarks
    assert character
    remarks = [*character.remarks(cue), *more]
    _rng(turn).shuffle(remarks)
    words = min(remarks, key=times_said.__getitem__)
    times_said[words] += 1
    turn.say("remark", name=turn.seats.name_of(seat), words=words)
    turn.script.attribute(character, mood)


def _rng(turn: Turn) -> Random:
    """Return a generator that follows from the seed and the public course of the game."""
    table = turn.session.tabletop
    return Random(f"{table.seed} {len(table.actions)} remark" if table else "remark")
