"""Segmentation: splitting a line into its commands, without cutting through any of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from kortspill.commands import common
from kortspill.commands.base import Command, Trait
from kortspill.commands.common import NOTHING, No, SetUp, Yes
from kortspill.lang.nb.numerals import find_numerals
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.cue_ranking import YES_OR_NO, best_by_cues
from kortspill.lang.nb.parser.extension import extension_of
from kortspill.lang.nb.parser.move_clauses import verb_cues, verbs_in
from kortspill.lang.nb.parser.result import Parse, Stage
from kortspill.lang.nb.parser.set_up import parse_described
from kortspill.lang.nb.parser.tagger.acts import read
from kortspill.lang.nb.parser.text.normalisation import normalise
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.words import VOCABULARY, WordKind
from kortspill.lang.nb.templates import match_template
from kortspill.utterance import Situation

#: These only lead into whatever follows them.
LEAD_INS = (Yes, No, common.Greet, common.Thanks)
#: Said in a row, each pair is one command: «det var feil, gjør om».
SAME_AS: dict[type[Command], type[Command]] = {
    common.NewGame: SetUp,
    common.Repeat: common.Louder,
    common.Redo: common.Undo,
}
NAMED = (WordKind.CARD, WordKind.NUMBER, WordKind.SUIT, WordKind.NAME, WordKind.GAME)
_BETWEEN_SENTENCES = re.compile(r"[.!?]\s+\w")
_SENTENCE_END = re.compile(r"(?<![.])[.!?]\s*$")


@dataclass(frozen=True)
class Segment:
    text: str
    command: Command
    sentence: Sentence

    @property
    def ends_a_sentence(self) -> bool:
        return bool(_SENTENCE_END.search(self.text))

    @property
    def is_complete(self) -> bool:
        """Whether it can stand alone. Within a sentence, the classifier is not enough for that."""
        command, words = self.command, self.sentence.words
        is_bare = all(word.kind in NAMED or word.is_a("filler") for word in words)
        if _lacks_its_card(command):
            return False
        if self.ends_a_sentence:
            return not is_bare or command.names_a_card or isinstance(command, Yes)
        if command == NOTHING or isinstance(command, LEAD_INS) or is_bare:
            return False
        is_template = match_template(_alone(self.text), self.sentence.situation) is not None
        is_cued = best_by_cues(self.sentence).intent == command.intent
        return is_cued or is_template or type(command) is SetUp


@dataclass(frozen=True)
class Segmenter:
    situation: Situation
    explain: Callable[[str], Parse]

    def split(self, text: str) -> list[str]:
        if self.situation.real_cards and (cards := self._called_cards(text)):
            return cards
        if tagged := self._as_tagged(text):
            return tagged
        cuts = self._cuts(text)
        if not 0 < len(cuts) <= thresholds.MOST_CUTS:
            return [text]
        is_one_sentence = not any(_SENTENCE_END.search(text[:cut]) for cut in cuts)
        if is_one_sentence and parse_described(normalise(text, self.situation)):
            return [text]  # «Trekker man riktig kort, går turen videre»
        segments: list[Segment] = []
        begun = ""
        for start, end in pairwise([0, *cuts, len(text)]):
            latest = self._segment(begun + text[start:end])
            is_done = end == len(text) or latest.is_complete
            begun = "" if is_done else latest.text
            if is_done and segments and self._continues(segments[-1], latest):
                segments[-1] = self._segment(segments[-1].text + latest.text)
            elif is_done:
                segments.append(latest)
        # A remark before or after the one command may be what it refers to.
        commands = [_gist(each.command) for each in segments if each.command != NOTHING]
        is_one = len(commands) < 2 and commands != [_gist(self.parse(text))]
        return [text] if is_one or len(segments) == 1 else [_alone(each.text) for each in segments]

    def parse(self, text: str) -> Command:
        return self.explain(text).command

    def _as_tagged(self, text: str) -> list[str]:
        """Split the line where the tagger does, if it reads every part that is not talk."""
        meant = [each for each in read(text, self.situation) if not each.is_talk]
        if not all(each.command and each.is_probable for each in meant):
            return []
        if len(meant) == 1 or self.explain(text).is_whole:
            return [text] if self.explain(text).stage is Stage.TAGGER else []
        is_sure = all(each.is_sure for each in meant) or not _BETWEEN_SENTENCES.search(text)
        return [each.text.strip(" ,;") for each in meant] if is_sure else []

    def _segment(self, text: str) -> Segment:
        return Segment(text, self.parse(_alone(text)), normalise(_alone(text), self.situation))

    def _cuts(self, text: str) -> list[int]:
        """Find where to split: after a mark, before «og», and before a name with its verb."""
        names = "|".join(map(re.escape, self.situation.names))
        before = rf"(?:{VOCABULARY['and_then']}|(?:{names}) (?:{VOCABULARY['stating']})) "
        pattern = rf"(?<=[.!?,;])\s+(?=\S)|(?<=\w)\s+(?={before})"
        cuts = (place.end() for place in re.finditer(pattern, text, re.IGNORECASE))
        numerals = find_numerals(text)
        return [cut for cut in cuts if not any(each.start < cut < each.end for each in numerals)]

    def _called_cards(self, text: str) -> list[str]:
        """Split «sju ni konge» into cards, where players move their own."""
        game, words = self.situation.game, normalise(text, self.situation).words
        cards = [w.text for w in words if w.lemma != "og" and w.kind is not WordKind.SUIT]
        calls = (match_template(card, self.situation) or NOTHING for card in cards)
        are_cards = all(call.names_a_card or call.said.get("count") for call in calls)
        are_own = game and any(v.names_a_card and not v.is_addressed for v in verbs_in(game))
        return cards if are_own and are_cards and 1 < len(cards) <= thresholds.MOST_CUTS else []

    def _continues(self, first: Segment, second: Segment) -> bool:
        """Return whether the second repeats, completes or repairs the first."""
        one, other, words = first.command, second.command, second.sentence.tokens
        real_cards, verb = self.situation.real_cards, verb_cues().get(type(one))
        if real_cards and verb and verb.is_addressed and _family(other) in YES_OR_NO:
            return False  # The referee hears a question, and then another player's answer.
        if not words or words[0].is_a("repair") or isinstance(other, LEAD_INS):
            return True
        if isinstance(one, SetUp) and not first.ends_a_sentence and len(words) == 1:
            return True  # The last of a list of names, whatever it is.
        if extension_of(self.situation.game).continues(one, other) or _lacks_its_card(other):
            return True
        if isinstance(one, Yes) and not other.has(Trait.DIGRESSION):
            return True
        unpunctuated = replace(second, text=second.text.rstrip(".!? "))
        if not (first.ends_a_sentence or unpunctuated.is_complete):
            return True
        values = other.said
        differ = any(values.get(key, value) != value for key, value in one.said.items())
        is_rival = one.names_a_card and not (first.ends_a_sentence or real_cards)
        return _family(one) == _family(other) and (not differ or is_rival or isinstance(one, SetUp))


def _alone(text: str) -> str:
    """Strip what joined a segment to its neighbours."""
    return re.sub(rf"^(?:{VOCABULARY['and_then']})\s+", "", text.strip(" ,;"))


def _family(command: Command) -> str:
    """Return an intent that is the same for commands that say the same: «ja, jeg har to»."""
    verb = verb_cues().get(type(command))
    return (verb and verb.answers) or SAME_AS.get(type(command), type(command)).intent


def _gist(command: Command) -> object:
    return command.intent, command.slots


def _lacks_its_card(command: Command) -> bool:
    return command.has(Trait.NAMES_A_CARD) and not command.names_a_card
