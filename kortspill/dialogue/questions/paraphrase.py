"""Saying what the table would do about a command, in its own words, so that it can ask first."""

from functools import singledispatch

from kortspill.commands.base import Command
from kortspill.commands.common import SPEAKER, AboutAPlayer, NewGame, SetUp, Tell
from kortspill.commands.scores import THE_REST, Mend, Points
from kortspill.dialogue.rule_menu import rule_sentence
from kortspill.lang.nb.phrasebook import Phrase, all_wordings
from kortspill.lang.nb.suggestions import plain_sentence

UNNAMED = {None: Phrase("somebody"), SPEAKER: Phrase("the_speaker"), THE_REST: Phrase("the_rest")}


def paraphrase(command: Command) -> Phrase | None:
    """Return the question «Skal jeg …?», or else one that quotes the command's plainest wording."""
    if deeds := _deeds(command):
        return Phrase("shall_i", {"deeds": deeds})
    sentence = None if command.slots else plain_sentence(command.intent)
    return Phrase("do_you_mean", {"text": sentence}) if sentence else None


@singledispatch
def _deeds(command: Command) -> list[Phrase]:
    return _if_worded(f"deed_{command.intent}")


@_deeds.register
def _about_a_player(command: AboutAPlayer) -> list[Phrase]:
    names = [*map(_name, (command.player or SPEAKER, *command.others))]
    return _if_worded(f"deed_{command.intent}", **command.said, names=names)


@_deeds.register
def _set_up(command: SetUp) -> list[Phrase]:
    said = command.said | {"begins": _name(command.begins)} if command.begins else command.said
    facts = {key: list(value) if isinstance(value, tuple) else value for key, value in said.items()}
    facts["people"] = [*map(_name, command.people)]
    facts["ages"] = [Phrase("is_aged", {"name": _name(n), "years": y}) for n, y in command.ages]
    facts["rules"] = [*filter(None, (rule_sentence(*rule, command.game) for rule in command.rules))]
    starts = isinstance(command, NewGame) and not command.game
    deeds = [Phrase("deed_new_game")] if starts else []
    for key in said:
        is_wish = key == "people" and command.wish
        if facts[key] and not is_wish and not (key == "game" and command.later):
            deeds += _if_worded(f"deed_set_{key}", **facts)
    return deeds


@_deeds.register
def _points(command: Points) -> list[Phrase]:
    deeds = []
    for name, count in command.entries:
        is_less = count < 0 and command.topic is Points.Topic.ADD
        facts = {"name": _name(name), "count": -count if is_less else count}
        deeds.append(Phrase("deed_subtract" if is_less else f"deed_{command.topic}", facts))
    return deeds


@_deeds.register
def _mend(command: Mend) -> list[Phrase]:
    round_ = command.round or 0
    place = Phrase("numbered_round", {"round": round_}) if round_ > 0 else Phrase("what_i_wrote")
    if command.strike:
        return [Phrase("deed_strike", {"place": place})]
    named = (command.player and _name(command.player), command.rank, command.count)
    right: list[object] = [
        Phrase("entry", {"name": _name(name), "count": count}) for name, count in command.entries
    ]
    right += [each for each in named if each is not None]
    return [Phrase("deed_mend", {"place": place, "right": right})]


@_deeds.register
def _report(command: Tell) -> list[Phrase]:
    names = [*map(_name, (*command.also, command.player))]
    with_rank = _if_worded(f"deed_{command.topic}_with_rank", names=names, rank=command.rank)
    return (command.rank and with_rank) or _if_worded(f"deed_{command.topic}", names=names)


def _name(name: str | None) -> str | Phrase:
    return UNNAMED.get(name, str(name))


def _if_worded(key: str, /, **facts: object) -> list[Phrase]:
    return [Phrase(key, facts)] if key in all_wordings() else []
