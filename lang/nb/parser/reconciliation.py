"""Choosing between the reading of the cues and that of the tagger.

Two rules hold here for every command. What changes something must account for the whole sentence,
or it is `doubtful`. And what is plainly meant for the table is never taken for talk.
"""

from collections.abc import Sequence
from dataclasses import replace

from kortspill.commands.base import Command, GameTopic, Trait
from kortspill.commands.common import (
    NOTHING,
    Define,
    ExplainRules,
    Forget,
    Help,
    History,
    Leave,
    NewGame,
    Nickname,
    No,
    Nothing,
    Pause,
    Quit,
    Rename,
    Repeat,
    Resume,
    SetUp,
    SmallTalk,
    Tell,
    WhoPlays,
    Yes,
)
from kortspill.commands.query import Enquiry, Query
from kortspill.commands.voices import AboutAVoice, ForgetVoice
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.cues import find_named
from kortspill.lang.nb.parser.fallback import mark_correction
from kortspill.lang.nb.parser.house_rules import is_no_rule
from kortspill.lang.nb.parser.negation import DECLINED, has_a_supposition, is_turned_down
from kortspill.lang.nb.parser.result import Parse, Stage
from kortspill.lang.nb.parser.set_up import parse_described
from kortspill.lang.nb.parser.tagger.acts import Reading, acts_of, read
from kortspill.lang.nb.parser.text.normalisation import normalise
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.words import WordKind
from kortspill.utterance import Situation

MISUNDERSTOOD = Nothing(is_for_the_table=True)


def reconcile(cued: Parse, text: str, situation: Situation) -> Parse:
    if isinstance(cued.command, AboutAVoice):
        return cued  # The tagger has no act for a voice.
    readings = read(text, situation)
    meant = [each for each in readings if not each.is_talk] or readings
    words = normalise(text, situation).words if meant else ()
    if len(words) < thresholds.FEWEST_TAGGED_WORDS:
        return cued
    reading = max(meant, key=lambda each: (each.command is not None, each.chance))
    if reading.command is None or reading.is_talk or not reading.is_probable:
        return _checked(cued, meant)
    command, sentence = reading.command, normalise(reading.text, situation)
    if isinstance(command, Forget) and find_named("a_voice", sentence.whole):
        command = ForgetVoice(player=command.player)
    is_declined = isinstance(cued.command, Nothing) and cued.command.declined
    may_be_declined = is_declined or command.has(Trait.COSTLY, Trait.AN_ORDER)
    if may_be_declined and is_turned_down(command, sentence):
        return replace(cued, command=DECLINED) if cued.command == NOTHING else _checked(cued, meant)
    if cued.command == NOTHING and _may_be_a_remark(command, reading, sentence):
        return cued
    if isinstance(command, Enquiry) and isinstance(cued.command, Enquiry) and command.query:
        return _with_query(cued, command, reading.chance)
    if _is_better_cued(cued, command, reading, normalise(text, situation)):
        return _checked(cued, meant)
    if isinstance(command, SetUp):
        command = _with_cued_rules(command, reading, situation)
    left_out = (*reading.left_out, *(each.text.strip() for each in meant if each is not reading))
    is_sure = command == cued.command or (
        reading.is_sure and not left_out and _is_asserted(command, sentence)
    )
    if not is_sure and cued.command == NOTHING and len(words) <= thresholds.WORDS_LEFT_TO_CUES:
        return cued
    command = replace(command, doubtful=changes_something(command) and not is_sure)
    return Parse(mark_correction(command, sentence), Stage.TAGGER, left_out)


def changes_something(command: Command) -> bool:
    return command != NOTHING and not command.has(Trait.LEAVES_A_QUESTION_OPEN, Trait.ANSWER)


def _is_asserted(command: Command, sentence: Sentence) -> bool:
    if isinstance(command, Rename) and sentence.whole.denials:
        return False
    if not isinstance(command, SetUp):
        return not has_a_supposition(sentence)
    # A house rule is often worded as a condition. But its number is not denied, and it is for all.
    is_denied = sentence.whole.denials and any(isinstance(v, int) for _, v in command.rules)
    is_about_one = sentence.whole.at(0).kind is WordKind.NAME
    return not (command.rules and (is_denied or is_about_one or is_no_rule(sentence.whole)))


def _with_query(cued: Parse, asked: Enquiry, chance: float) -> Parse:
    """Add the tagger's query to the cues' question, unless they know better what is asked."""
    command, query = cued.command, asked.query
    assert isinstance(command, Enquiry)
    assert query
    is_same_kind = type(asked) is type(command)
    least = thresholds.TAGGER_IS_SURE if is_same_kind else thresholds.TAGGER_OVERRULES
    if cued.is_whole and (query.topic == Query.OTHER or chance < least):
        return cued
    # The tagger has no topic for a term or for tactics, and may miss a game's own.
    is_a_term = isinstance(command, Define) and command.term and query.topic != "worth"
    is_tactics = command.said.get("topic") is ExplainRules.Topic.TACTICS and cued.is_whole
    is_of_the_game = isinstance(command.said.get("topic"), GameTopic)
    is_astray = is_of_the_game and isinstance(asked, Help | History | WhoPlays)
    if (is_a_term or is_tactics or is_astray) and not query.is_yes_or_no:
        return cued
    return replace(cued, command=replace(command, query=query))


def _may_be_a_remark(command: Command, reading: Reading, sentence: Sentence) -> bool:
    """Return whether only a guess sets it apart from people explaining the game to each other."""
    asks = sentence.whole.has("question") or any(each.is_question for each in sentence.clauses)
    query = command.query if isinstance(command, Enquiry) else None
    is_stated = isinstance(command, Enquiry) and not asks
    if is_stated and query and query.is_yes_or_no and reading.text.endswith("."):
        return True  # «Får Åse åtte til, er hun ute.»
    is_unheard_of = isinstance(command, SetUp) and command.said.keys() == {"unknown_rule"}
    if is_unheard_of and not reading.is_sure:
        return True
    is_everyday = isinstance(command, Pause | Resume | Quit | Leave)  # Said of films and calls too.
    is_in_doubt = is_stated or is_unheard_of or is_everyday
    return reading.chance_of_talk > (thresholds.LEAST_TALK if is_in_doubt else thresholds.MOST_TALK)


def _is_better_cued(cued: Parse, tagged: Command, reading: Reading, sentence: Sentence) -> bool:
    """Return whether the cues' command stands against the tagger's."""
    command = cued.command
    is_sure = reading.chance >= thresholds.TAGGER_OVERRULES and reading.is_sure
    if isinstance(command, SetUp) and isinstance(tagged, SetUp) and cued.stage is Stage.SET_UP:
        # Cues keep better track of an «ikke», and know of shared hands and computer players.
        is_contradicted = any(dict(tagged.rules).get(k, v) != v for k, v in command.rules)
        return is_contradicted or (cued.is_whole and not _extends(tagged, command))
    if isinstance(command, Tell) and isinstance(tagged, Tell) and command.topic == tagged.topic:
        return cued.is_whole
    if isinstance(command, Enquiry) and sentence.whole.at(0).is_a("question"):
        return changes_something(tagged)  # «Hva er danske regler?» sets none.
    if isinstance(command, NewGame) and isinstance(tagged, Help):
        return cued.is_whole  # «Kan du spille agurk?» is a request.
    if not cued.is_whole:
        return _stands_with_words_left_out(cued, tagged, reading, is_sure=is_sure)
    # Only these have cues so loose that they fit a sentence which means something else.
    is_loose = isinstance(command, SetUp | Help) or command.has(Trait.MOVE, Trait.COSTLY)
    is_long = len(sentence.words) > thresholds.WORDS_LEFT_TO_CUES
    return not (is_loose and is_long and is_sure and not reading.left_out)


def _stands_with_words_left_out(
    cued: Parse, tagged: Command, reading: Reading, *, is_sure: bool
) -> bool:
    """Return whether the cues' command stands. The more it rests on, the more that takes."""
    command, is_cued = cued.command, cued.stage is not Stage.CLASSIFIER
    if command == NOTHING:
        return False
    if is_cued and isinstance(command, Repeat | Nickname):
        return True
    is_an_order = is_cued and command.has(Trait.AN_ORDER) and changes_something(tagged)
    if is_an_order or command.has(Trait.MOVE, Trait.ONLY_IF_SURE):
        return not is_sure
    is_near = len(cued.unexplained) <= thresholds.WORDS_LEFT_TO_CUES
    return is_near and reading.chance < thresholds.TAGGER_IS_SURE


def _with_cued_rules(command: SetUp, reading: Reading, situation: Situation) -> SetUp:
    """Let the cues say which way a rule goes, where they can read its segment by itself."""
    segments = (each for each in reading.segments if "=" in each.act)
    cued = (parse_described(normalise(each.text, situation)) for each in segments)
    values = {key: v for each in cued if isinstance(each, SetUp) for key, v in each.rules}
    return replace(command, rules=tuple((key, values.get(key, v)) for key, v in command.rules))


def _extends(fuller: SetUp, other: SetUp) -> bool:
    """Return whether the first says all that the second does."""
    said = fuller.said
    return (
        fuller.wish == other.wish
        and set(other.rules) <= set(fuller.rules)
        and all(said.get(key) == value for key, value in other.said.items() if key != "rules")
    )


def _checked(cued: Parse, readings: Sequence[Reading]) -> Parse:
    """Return the cues' command, as far as the tagger accounts for the words that they left."""
    command, talk = cued.command, min(each.chance_of_talk for each in readings)
    if isinstance(command, Nothing):
        is_for_the_table = any(each.is_for_the_table for each in readings) and not command.declined
        return replace(cued, command=MISUNDERSTOOD) if is_for_the_table else cued
    if cued.is_whole:
        return cued
    is_a_sure_move = command.names_a_card and not command.doubtful
    least = thresholds.TALK_VETOES_A_MOVE if is_a_sure_move else thresholds.TALK_VETOES
    if talk >= least and not isinstance(command, SmallTalk | Yes | No):
        return Parse(NOTHING, Stage.TAGGER, cued.unexplained)
    agreement = max(each.chance_of(acts_of(command)) for each in readings)
    if changes_something(command) and agreement < thresholds.TAGGER_AGREES:
        return replace(cued, command=replace(command, doubtful=True))
    return cued
