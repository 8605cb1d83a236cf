"""From the acts about scores to their commands."""

from collections.abc import Sequence
from itertools import groupby

from kortspill.binding import bind
from kortspill.commands.base import Command
from kortspill.commands.common import NOTHING, SPEAKER, Tell
from kortspill.commands.scores import THE_REST, Mend, Points
from kortspill.lang.nb.parser.tagger.segments import Segment, Span
from kortspill.lang.nb.parser.tagger.values import Unreadable, Values
from kortspill.lang.nb.parser.text.words import WordKind

TOPICS = {
    "got": Points.Topic.ROUND,
    "add": Points.Topic.ADD,
    "subtract": Points.Topic.ADD,
    "total": Points.Topic.TOTAL,
    "in_hand": Points.Topic.IN_HAND,
}

Entry = tuple[str | None, int]


def points(segments: Sequence[Segment], values: Values) -> Command:
    entries: list[Entry] = []
    number: list[Span] = []
    for segment in segments:
        # «Ta fem fra Kari, og gi dem til Ola»
        carried = [] if segment.said("n") else number
        number = [span for span in segment.spans if span.role == "n"][-1:] or number
        for name, count in _entries([*segment.spans, *carried], values):
            entries.append((name, -abs(count) if segment.act == "subtract" else count))
    return Points(topic=TOPICS[segments[0].act], entries=tuple(entries))


def report(segments: Sequence[Segment], values: Values) -> Command:
    """Return a report to the referee. The act is one of a game's own topics."""
    if not values.situation.real_cards:
        return NOTHING  # The table has seen it for itself.
    [segment] = segments
    *also, player = [_player(text, values) for text in segment.said("who")] or [None]
    ranks = tuple(values.rank(text).code for text in segment.said("card"))
    if also and len(ranks) > 1:
        raise Unreadable
    said = {
        "topic": segment.act,
        "player": None if player == SPEAKER else player,
        "also": tuple(filter(None, also)),
        "rank": ranks[-1] if ranks else None,
        "ranks": ranks if len(ranks) > 1 else (),
        "count": next(map(values.number, segment.said("n")), None),
    }
    return bind(Tell.intent, said, values.situation.game)


def mend(segments: Sequence[Segment], values: Values) -> Command:
    if not values.situation.real_cards:
        raise Unreadable  # What is corrected is a move, which cues read.
    whole = segments[0]
    round_ = next(map(values.ordinal, whole.said("round")), None)
    if len(whole.said("n")) > 1:
        return Mend(round=round_, entries=tuple(_entries(whole.spans, values)))
    wrong = {values.kind_of(text): text for text in whole.said("wrong")}
    if whole.said("card") and WordKind.NUMBER in wrong:
        wrong[WordKind.CARD] = wrong.pop(WordKind.NUMBER)  # «En nier, ikke ti»
    if unplaced := wrong.pop(None, None):  # «Ikke jeg», «ikke null»
        wrong.setdefault(WordKind.NUMBER if whole.said("n") else WordKind.NAME, unplaced)
    players = [*dict.fromkeys(filter(None, (_player(t, values) for t in whole.said("who"))))]
    if len(players) == len(whole.said("who", "n", "card", "wrong")) == 2 and whole.act == "mend":
        if values.has_a_denial(whole.text):
            raise Unreadable
        return Mend(round=round_, player=players[0], wrong_player=players[1])  # They were swapped.
    command = Mend(
        round=round_,
        strike=whole.act == "strike",
        player=players.pop() if players else None,
        rank=next(map(values.rank, reversed(whole.said("card"))), None),
        count=next(map(values.number, whole.said("n")), None),
        wrong_player=_player(wrong[WordKind.NAME], values) if WordKind.NAME in wrong else None,
        wrong_rank=values.rank(wrong[WordKind.CARD]) if WordKind.CARD in wrong else None,
        wrong_count=values.number(wrong[WordKind.NUMBER]) if WordKind.NUMBER in wrong else None,
    )
    if players or not (command.strike or command.said.keys() & {"player", "rank", "count"}):
        raise Unreadable
    return command


def pair_up(spans: Sequence[Span], role: str) -> list[tuple[str | None, str]]:
    """Give each person their number, whichever comes first: «Kari og Ola ni hver, to til Åse»."""
    said = [span for span in spans if span.role in ("who", "me", role)]
    numbers = [span.text for span in said if span.role == role]
    people = [span.text for span in said if span.role != role]
    if len(people) == len(numbers):
        return list(zip(people, numbers, strict=True))
    if len(numbers) == 1:
        return [(person, numbers[0]) for person in people] or [(None, numbers[0])]
    runs = [[span.text for span in run] for _, run in groupby(said, lambda s: s.role == role)]
    first, second = runs[::2], runs[1::2]
    groups, counts = (second, first) if said[0].role == role else (first, second)
    if len(groups) != len(counts) or any(len(each) > 1 for each in counts):
        raise Unreadable
    return [(each, count) for group, [count] in zip(groups, counts, strict=True) for each in group]


def _entries(spans: Sequence[Span], values: Values) -> list[Entry]:
    named = [span for span in spans if span.role != "who" or values.person(span.text)]
    # Beside a name, «han» and «henne» only point back to it.
    if not (pairs := pair_up(named if any(s.role == "who" for s in named) else spans, "n")):
        raise Unreadable
    return [(person and _player(person, values), values.number(count)) for person, count in pairs]


def _player(text: str, values: Values) -> str | None:
    """Return who is meant. A score of anybody else is from another game: «Brann vant»."""
    if (name := values.person(text)) not in (None, SPEAKER, THE_REST, *values.situation.names):
        raise Unreadable
    return name
