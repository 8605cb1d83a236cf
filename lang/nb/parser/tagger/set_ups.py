"""From the acts that set a game up to one command: who plays, which game, and by which rules."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from kortspill.commands.base import Command
from kortspill.commands.common import (
    COMPUTER,
    SPEAKER,
    Age,
    Help,
    NewGame,
    RemovePlayer,
    Resume,
    SetUp,
)
from kortspill.commands.query import Query
from kortspill.commands.scores import THE_REST
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.tagger.segments import Segment, Span
from kortspill.lang.nb.parser.tagger.values import Unreadable, Values
from kortspill.registry import GAMES, SCORE_SHEET

ABOUT_PEOPLE = ("people", "wish", "everybody", "same", "join", "remove", "age", "begins")
ACTS = (*ABOUT_PEOPLE, "game", "more", "time", "real_cards", "keep_score", "later", "rule")
NEW_TABLE = ("game", "people", "same", "everybody")
_RULE_FLAGS: dict[str, dict[str, Any]] = {
    "usual": {"defaults": True},
    "easy": {"easy": True},
    "other": {"unknown_rule": "other"},
}


def set_up(segments: Sequence[Segment], values: Values) -> Command:
    segments = [each for each in segments if not _is_spurious(each, segments, values)] or segments
    said, acts = SetUp(), [segment.act.split()[0] for segment in segments]
    latest: tuple[Span, ...] = ()
    for segment in segments:
        # «Petter er tolv, og han skal begynne»
        refers_back = segment.act == "begins" and not segment.said("who")
        said = _joined(
            said, _set_up(replace(segment, spans=latest) if refers_back else segment, values)
        )
        latest = tuple(span for span in segment.spans if span.role == "who")[-1:]
    named = [text for segment in segments for text in segment.said("game")]
    # «Agurk» is a game even if it was given no role, except in a rule: «til noen får agurk».
    unmarked = [each.text for each in segments if not each.act.startswith("rule")]
    games = [*map(values.game, named)] or [g for g in map(values.game, unmarked) if g in GAMES]
    game, playing = games[-1] if games else None, values.situation.game
    if game not in GAMES and ("keep_score" in acts or (game and said.real_cards)):
        return NewGame().updated_by(replace(said, game=SCORE_SHEET, title=game, real_cards=None))
    if game and game not in GAMES:
        return Help(query=Query("can_play", is_yes_or_no=True, game=game))
    said = replace(said, game=game, real_cards=True if "keep_score" in acts else said.real_cards)
    if set(acts) <= {"rule", "later"} and (playing or said.later):
        return replace(said, later=bool(game) and (said.later or game != playing))
    if game or "game" in acts or ("more" in acts and not playing):
        return NewGame().updated_by(said)
    return _plainest(said, acts)


def _is_spurious(segment: Segment, segments: Sequence[Segment], values: Values) -> bool:
    """Return whether a segment adds nothing to the others: «… men behold poengene»."""
    if segment.act == "later":
        return segment.chances["later"] < thresholds.TAGGER_OVERRULES
    is_kept_already = values.situation.real_cards and values.situation.game
    has_rules = any(each.act.startswith("rule") for each in segments)
    return segment.act == "keep_score" and bool(is_kept_already and has_rules and not segment.spans)


def _plainest(said: SetUp, acts: list[str]) -> Command:
    """Return the command of its own that a lone act has."""
    if acts == ["more"]:
        return Resume(topic=Resume.Topic.MORE)
    if acts == ["remove"]:
        return RemovePlayer(player=said.without[0], others=said.without[1:])
    if acts == ["age"] and len(said.ages) == 1:
        [(name, years)] = said.ages
        return Age(player=None if name == SPEAKER else name, years=years)
    return replace(said, topic=None)


def _joined(first: SetUp, second: SetUp) -> SetUp:
    lists = ("people", "joining", "without", "ages")
    both: dict[str, Any] = {key: getattr(first, key) + getattr(second, key) for key in lists}
    if first.people and second.wish and not first.wish:
        # «Vi er Kari og Ola, og Ola vil spille agurk» has said who plays.
        both |= {"people": (*dict.fromkeys(both["people"]),), "wish": False}
    return replace(first.updated_by(second), **both)


def _set_up(segment: Segment, values: Values) -> SetUp:
    act, _, rule = segment.act.partition(" ")
    if act == "rule":
        return _rule(rule, segment, values)
    may_be_new = act not in ("remove", "begins", "age")
    said_of = segment.people if act in ("join", "remove") else segment.said("who")
    everyone = [values.person(text, may_be_new=may_be_new) for text in said_of]
    names = tuple(
        dict.fromkeys(n for n in everyone if n and n not in (SPEAKER, COMPUTER, THE_REST))
    )
    me, numbers = tuple(map(values.name, segment.said("me"))), segment.said("n")
    said = SetUp(ages=_ages(segment.spans, values), computers=1 if COMPUTER in everyone else None)
    match act:
        case "people" | "keep_score" | "real_cards" | "game":
            said = replace(said, real_cards=True if act == "real_cards" else None)
            if SPEAKER in everyone and not me and names:
                return replace(said, people=(SPEAKER, *names))
            if act == "people" and SPEAKER in everyone and not (me or numbers):
                return replace(said, solo=True)
            if act == "people" and not (me or names):
                return replace(said, unnamed_people=values.number(_one(numbers)))
            if not names:
                return replace(said, me=me)
            return replace(said, people=(*me, *names), wish=act == "game")
        case "wish":
            speaker = (SPEAKER,) * bool(names and SPEAKER in everyone)
            return replace(said, people=(*speaker, *names), wish=bool(names))
        case "everybody" if not names:
            count = next(map(values.number, numbers), None)
            return replace(said, everybody=True, unnamed_people=count)
        case "same":
            return replace(said, same=True, joining=names)
        case "join" if me or names:
            start = next(map(values.number, numbers), None)
            return replace(said, joining=(*me, *names), start_score=start)
        case "remove" if names:
            return SetUp(without=names)
        case "age" if said.ages:
            # Somebody without an age among them makes it a list of who plays.
            is_a_list = not {*names} <= {*dict(said.ages), *values.situation.names}
            return replace(said, me=me, people=names * is_a_list, wish=is_a_list)
        case "begins":
            return SetUp(begins=_one([name for name in everyone if name and name != THE_REST]))
        case "time":
            return SetUp(short=True, minutes=next(map(values.minutes, numbers), None))
        case "more":
            return SetUp(topic=SetUp.Topic.MORE)
        case "later":
            return SetUp(later=True)
    raise Unreadable


def _rule(rule: str, segment: Segment, values: Values) -> SetUp:
    key, _, value = rule.partition("=")
    if key in _RULE_FLAGS:
        return SetUp(**_RULE_FLAGS[key])
    if key == "set":
        return SetUp(rule_set=value)
    if rule == "wins" and values.situation.game == SCORE_SHEET:
        key = "limit"  # There, «først til hundre» counts points and not games.
    number = int(value) if value.isdigit() else value or values.number(_one(segment.said("n")))
    if isinstance(number, int) and number < 0:
        raise Unreadable
    return SetUp(rules=((key, number),))


def _ages(spans: Sequence[Span], values: Values) -> tuple[tuple[str, int], ...]:
    """Give each run of ages to the people before it, or else after: «femåringen Ola»."""
    said = [span for span in spans if span.role in ("who", "me", "age")]
    runs = [[span.text for span in run] for _, run in groupby(said, lambda s: s.role == "age")]
    if is_age_first := bool(said) and said[0].role == "age":
        if len(runs) == 1:
            return ((SPEAKER, values.age(_one(runs[0]))),)
        runs = [run[::-1] for run in reversed(runs)][len(runs) % 2 :]
    pairs = [
        (values.person(person, may_be_new=True) or SPEAKER, values.age(age))
        for people, ages in zip(runs[::2], runs[1::2], strict=False)
        for person, age in zip(people[-len(ages) :], ages, strict=False)
    ]
    return tuple(pairs[::-1] if is_age_first else pairs)


def _one(said: Sequence[str]) -> str:
    if len(set(said)) != 1:
        raise Unreadable
    return said[0]
