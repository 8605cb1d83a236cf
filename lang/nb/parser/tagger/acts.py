"""From tagged segments to commands. models/phrases/tagged/README.md lists the acts."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from itertools import groupby
from operator import add

from kortspill.commands import common, evening
from kortspill.commands.base import Command, Verb
from kortspill.commands.common import NOTHING, SPEAKER, Tell
from kortspill.commands.scores import THE_REST, Mend, Points
from kortspill.engine.cards import Suit
from kortspill.lang.nb.inflection import spoken_forms
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.coverage import atoms
from kortspill.lang.nb.parser.tagger import questions, scores, set_ups
from kortspill.lang.nb.parser.tagger.segments import MENTIONS, Segment, segments_of
from kortspill.lang.nb.parser.tagger.tokens import PERSON
from kortspill.lang.nb.parser.tagger.values import Unreadable, Values
from kortspill.registry import ALL_GAMES, GAMES, definition_of
from kortspill.utterance import Situation

#: The act of what is not for the table.
TALK = "talk"
#: The acts that have no spans.
PLAIN: dict[str, Command] = {
    TALK: NOTHING,
    "pause": common.Pause(),
    "quit": common.Quit(),
    "finish": Tell(topic=Tell.Topic.END),
    "last_round": evening.LastRound(),
    "brief": evening.Brief(),
    "talkative": evening.Brief(off=True),
    "request": common.Help(topic=common.Help.Topic.CANNOT),
}
ABOUT_PLAYERS: dict[str, type[common.AboutAPlayer]] = {
    "leave": common.Leave,
    "back": common.ComeBack,
    "forget": common.Forget,
}

#: An act that is named for one of a game's own topics is a report to the referee.
REPORTS = [topic for game in GAMES for topic in definition_of(game).topics]
#: Acts that only cues can read, like those that are named for an intent.
MOVE, SEATING = "move", "seating"
ALSO_TAGGED_AS: dict[type[Command], tuple[str, ...]] = {
    common.RemovePlayer: ("remove", "forget", "leave"),
    common.ComeBack: ("back",),
    common.Resume: ("more",),
    common.Undo: ("strike",),
}

Reader = Callable[[Sequence[Segment], Values], Command]


@dataclass(frozen=True)
class Reading:
    """The segments that make one command."""

    segments: tuple[Segment, ...]
    #: None for a move or another act that cues read, and if the spans do not fit the act.
    command: Command | None

    @property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments)

    @property
    def chance(self) -> float:
        """The probability of its least likely act."""
        return min(segment.chances[segment.act] for segment in self.segments)

    def chance_of(self, acts: Container[str]) -> float:
        """Return the probability that a segment has any of the acts, for the likeliest."""
        return max(
            sum(chance for act, chance in each.chances.items() if act.partition(" ")[0] in acts)
            for each in self.segments
        )

    @property
    def chance_of_talk(self) -> float:
        return max(segment.chances.get(TALK, 0) for segment in self.segments)

    @property
    def is_talk(self) -> bool:
        return self.command == NOTHING

    @property
    def is_sure(self) -> bool:
        roles = min(segment.certainty for segment in self.segments)
        return min(self.chance, roles) >= thresholds.TAGGER_IS_SURE

    @cached_property
    def is_for_the_table(self) -> bool:
        """Whether it is plainly a question or request to the table, understood or not."""
        own = {act.split()[0] for act in self.segments[0].chances if _reader_of(act)} - {TALK}
        return self.chance_of(own) > 1 - thresholds.TALK_IS_RULED_OUT

    @property
    def is_probable(self) -> bool:
        """Whether to go by it. Where talk is ruled out, a guess is better than no answer."""
        least = thresholds.TAGGER_GUESSES if self.is_for_the_table else thresholds.TAGGER_ACCEPT
        return self.chance >= least

    @property
    def left_out(self) -> tuple[str, ...]:
        """The mentions that could alter the command, and that it does not have."""
        if not self.command or not (kinds := _what_matters(self.command)):
            return ()
        used = set(atoms(list(self.command.said.values())))
        loose = (span.text for each in self.segments for span in each.loose if span.role in kinds)
        # «Alle fire knektene» is no count of its own.
        used |= (
            {*spoken_forms(len(Suit)), str(len(Suit))} if self.command.said.get("rank") else set()
        )
        return tuple(text for text in loose if text.lower() not in used)


def _what_matters(command: Command) -> set[str]:
    """Return the kinds of mention that are never just part of a reason, beside this command."""
    if isinstance(command, Points | Mend | Tell):
        return MENTIONS
    is_a_line_up = isinstance(command, common.SetUp) and command.is_about_players
    return {PERSON} if is_a_line_up or isinstance(command, common.AboutAPlayer) else set()


@lru_cache(maxsize=64)
def read(text: str, situation: Situation) -> list[Reading]:
    return readings(segments_of(text, situation), situation)


def readings(segments: Sequence[Segment], situation: Situation) -> list[Reading]:
    """Return a reading for each run of segments that make one command."""
    if any(each.act in set_ups.NEW_TABLE for each in segments):
        # Whoever leaves as a game is set up is not dealt in: «agurk uten Ola, han må spise».
        segments = [each.read_as("remove") if each.act == "leave" else each for each in segments]
    merged = (reduce(add, run) for _, run in groupby(segments, _act_if_one))
    return [_reading(tuple(run), Values(situation)) for _, run in groupby(merged, _kind)]


def _reading(segments: tuple[Segment, ...], values: Values) -> Reading:
    """Read the segments. If the spans do not fit, try without the one that is least certain."""
    if (reader := _reader_of(segments[0].act)) is None:
        return Reading(segments, None)
    weakest = min(segments, key=lambda each: min([1, *(span.chance for span in each.spans)]))
    tries = [segments]
    if any(span.chance < thresholds.SPAN_IS_SURE for span in weakest.spans):
        tries += [(*(s.without_its_weakest_span() if s is weakest else s for s in segments),)]
    for each in tries:
        with suppress(Unreadable):
            return Reading(each, reader(each, values))
    return Reading(segments, None)


def acts_of(command: Command) -> list[str]:
    """Return the acts that a command from the cues may have been tagged with."""
    if isinstance(command, Verb):
        return [Tell.intent, MOVE, *([*REPORTS, "mend"] if isinstance(command, Tell) else ())]
    if isinstance(command, common.SetUp):
        return [*set_ups.ACTS, SEATING]
    return [command.intent, *ALSO_TAGGED_AS.get(type(command), ())]


@cache
def _reader_of(act: str) -> Reader | None:
    name = act.split()[0]
    if name in set_ups.ACTS:
        return set_ups.set_up
    if name in questions.ACTS:
        return questions.question
    if name in scores.TOPICS:
        return scores.points
    if name in ("mend", "strike"):
        return scores.mend
    if name in (*PLAIN, *ABOUT_PLAYERS, "rename", "resume"):
        return _other
    return scores.report if name in REPORTS else None


def _act_if_one(segment: Segment) -> str:
    """Return what a neighbour must share with a segment, for the two to be one and the same act."""
    is_repeatable = _reader_of(segment.act) in (None, questions.question, scores.points)
    has_its_own = segment.act in ("rename", *REPORTS) and segment.said("who")
    return segment.text if is_repeatable or has_its_own else segment.act


def _kind(segment: Segment) -> object:
    """Return what a neighbour must share with a segment, to be part of the same command."""
    reader = _reader_of(segment.act)
    return reader if reader is set_ups.set_up else scores.TOPICS.get(segment.act, segment.text)


def _other(segments: Sequence[Segment], values: Values) -> Command:
    segment, act = segments[0], segments[0].act
    if act == "finish" and not values.situation.real_cards:
        return common.Quit()
    if act in PLAIN:
        return PLAIN[act]
    if act == "resume":
        games = [game for game in map(values.game, segment.said("game")) if game in ALL_GAMES]
        return common.Resume(game=next(iter(games), None))
    named = [name for name in map(values.person, segment.people) if name not in (None, THE_REST)]
    first, *others = dict.fromkeys(named) or [None]
    player = None if first == SPEAKER else first
    if act == "leave" and first is None:
        return common.Leave(topic=common.Leave.Topic.REMARK)  # Only a guess at who, so it asks.
    if act != "rename":
        return ABOUT_PLAYERS[act](player=player, others=tuple(filter(None, others)))
    if others or not segment.said("new"):
        raise Unreadable
    return common.Rename(player=player, name=values.name(segment.said("new")[-1]))
