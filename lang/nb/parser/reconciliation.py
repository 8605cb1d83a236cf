"""Choosing between the reading of the cues and that of the tagger.

Two rules hold here for every command. What changes something must account for the whole sentence,
or it is `doubtful`. And what is plainly meant for the table is never taken for talk.
"""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.commands.base import Command, Trait
from kortspill.commands.common import NOTHING, Nickname, No, Nothing, SetUp, SmallTalk, Yes
from kortspill.commands.query import Enquiry, Query
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.negation import has_a_supposition, is_turned_down
from kortspill.lang.nb.parser.result import Parse, Stage
from kortspill.lang.nb.parser.tagger.acts import Reading, acts_of, read
from kortspill.lang.nb.parser.text.normalisation import normalise
from kortspill.utterance import Situation

MISUNDERSTOOD = Nothing(is_for_the_table=True)
#: Only cues read these fields of a set-up.
ONLY_CUED = {"opponents", "team", "computers", "solo", "child", "youngest"}


def reconcile(cued: Parse, text: str, situation: Situation) -> Parse:
    readings = read(text, situation)
    meant = [each for each in readings if not each.is_talk] or readings
    if not meant:
        return cued
    reading = max(meant, key=lambda each: (each.command is not None, each.chance))
    command = reading.command
    if isinstance(command, Enquiry) and command.query:
        return _question(cued, reading, command.query)
    if command is None or reading.is_talk or not reading.is_probable:
        return _checked(cued, meant)
    sentence = normalise(reading.text, situation)
    is_declined = isinstance(cued.command, Nothing) and cued.command.declined
    if is_declined and is_turned_down(command, sentence):
        return cued
    if cued.is_whole and _is_better_cued(cued.command, reading):
        return cued
    if cued.command.has(Trait.MOVE) and reading.chance < thresholds.TAGGER_OVERRULES:
        return _checked(cued, meant)
    left_out = (*reading.left_out, *(each.text.strip() for each in meant if each is not reading))
    # A house rule is often worded as a condition, but nothing else that changes something is.
    is_supposed = not isinstance(command, SetUp) and has_a_supposition(sentence)
    is_sure = reading.is_sure and not (left_out or is_supposed)
    is_doubtful = changes_something(command) and not (is_sure or command == cued.command)
    return Parse(replace(command, doubtful=is_doubtful), Stage.TAGGER, left_out)


def changes_something(command: Command) -> bool:
    return command != NOTHING and not command.has(Trait.LEAVES_A_QUESTION_OPEN, Trait.ANSWER)


def _question(cued: Parse, reading: Reading, query: Query) -> Parse:
    """Add the query to the cues' question, or ask it in place of whatever else they found."""
    assert reading.command
    is_probable = reading.is_probable
    if isinstance(cued.command, Enquiry) and (cued.is_whole or is_probable):
        is_telling = is_probable and not (cued.is_whole and query.topic == Query.OTHER)
        return replace(cued, command=replace(cued.command, query=query)) if is_telling else cued
    is_contested = cued.is_whole or cued.command.has(Trait.MOVE, Trait.ONLY_IF_SURE)
    if reading.chance >= thresholds.TAGGER_OVERRULES or (is_probable and not is_contested):
        return Parse(reading.command, Stage.TAGGER)
    return _checked(cued, [reading])


def _is_better_cued(cued: Command, reading: Reading) -> bool:
    if isinstance(cued, Nickname) or (isinstance(cued, SetUp) and ONLY_CUED & cued.said.keys()):
        return True
    return reading.chance < thresholds.TAGGER_OVERRULES or not reading.is_sure


def _checked(cued: Parse, readings: Sequence[Reading]) -> Parse:
    """Return the cues' command, as far as the tagger accounts for the words that they left."""
    command, talk = cued.command, min(each.chance_of_talk for each in readings)
    if command == NOTHING:
        is_for_the_table = any(each.is_for_the_table for each in readings)
        return replace(cued, command=MISUNDERSTOOD) if is_for_the_table else cued
    if cued.is_whole:
        return cued
    # To answer a remark does less harm than to ignore a request, unless that changes something.
    least = (
        thresholds.TALK_VETOES_A_CHANGE if changes_something(command) else thresholds.TALK_VETOES
    )
    if talk >= least and not isinstance(command, SmallTalk | Yes | No):
        return Parse(NOTHING, Stage.TAGGER, cued.unexplained)
    agreement = max(each.chance_of(acts_of(command)) for each in readings)
    if changes_something(command) and agreement < thresholds.TAGGER_AGREES:
        return replace(cued, command=replace(command, doubtful=True))
    return cued
