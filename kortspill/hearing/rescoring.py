"""Adds to Vosk's hypotheses what it cannot know or has dropped: lone words, and a learned voice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from kortspill.hearing.voices import Comparison
from kortspill.lang.nb.speech.pronunciation import pronounce
from kortspill.models.nb import tuning
from kortspill.voice.recognition.acoustics import Analysis
from kortspill.voice.recognition.alignment import Aligner
from kortspill.voice.recognition.grammar import UNFINISHED, UNKNOWN
from kortspill.voice.recognition.vosk_recogniser import Hypothesis


@dataclass(frozen=True)
class Rescorer:
    """Scores words against one piece of audio."""

    aligner: Aligner
    analysis: Analysis

    def scored(self, costs: Mapping[str, float]) -> list[Hypothesis]:
        """Score each text as all that is said, less its cost."""
        texts = [*map(pronounce, costs)]
        scores = self.aligner.scores(self.analysis.log_probabilities, texts) if costs else []
        return [
            Hypothesis(text, score - cost)
            for (text, cost), score in zip(costs.items(), scores, strict=True)
        ]

    def fit(self, text: str) -> float:
        """Return a text's lead over the phone loop."""
        return self.scored({text: 0})[0].score - self.analysis.loop_score

    def times(self, words: Sequence[str]) -> list[range]:
        return self.aligner.times(self.analysis.log_probabilities, [*map(pronounce, words)])


@dataclass(frozen=True)
class Adapter:
    """Raises each hypothesis by how much its words sound like the speaker's examples of them."""

    rescorer: Rescorer
    comparison: Comparison
    #: From a match's features to the log odds that it is the same word.
    log_odds: Callable[[Mapping[str, float]], float]

    def adapted(self, hypotheses: Sequence[Hypothesis]) -> Iterator[Hypothesis]:
        whole = self._evidence(range(len(self.rescorer.analysis.hidden)))
        lemma = self.comparison.voice.lemma
        sentences = [each for each in hypotheses if _is_a_sentence(each.text)]
        # One alignment will do, since the sentences that matter differ in a word or two.
        found = self._found_in(sentences[0]) if sentences else {}
        for hypothesis in [*hypotheses, *(self._mended(sentences[0], found) if found else ())]:
            if _is_a_sentence(hypothesis.text):
                said = {*map(lemma, hypothesis.text.split())}
                gains = (max(each.get(word, 0) for word in said) for each in found.values())
                yield _raised(hypothesis, tuning.IN_A_SENTENCE * sum(gains))
            elif (word := lemma(hypothesis.text)) in whole:
                yield _raised(hypothesis, whole[word])
            else:
                yield hypothesis

    def _evidence(self, frames: range) -> dict[str, float]:
        """Return the nats in favour of each learned lemma in these frames.

        None speak against one, since it may be somebody else who says it.
        """
        found: dict[str, float] = {}
        for word, features in self.comparison.at(frames).items():
            nats = min(tuning.VOICE_WEIGHT * self.log_odds(features), tuning.MOST_FAMILIAR)
            lemma = self.comparison.voice.lemmas[word]
            found[lemma] = max(nats, found.get(lemma, 0))
        return found

    def _found_in(self, sentence: Hypothesis) -> dict[int, dict[str, float]]:
        """Return the evidence for what is said in each word's place, where there is any."""
        found = enumerate(map(self._evidence, self.rescorer.times(sentence.text.split())))
        return {place: evidence for place, evidence in found if any(evidence.values())}

    def _mended(
        self, sentence: Hypothesis, found: Mapping[int, Mapping[str, float]]
    ) -> Iterator[Hypothesis]:
        """Yield the sentence with a learned word in the place of another that it sounds like."""
        voice, words = self.comparison.voice, sentence.text.split()
        texts = [
            " ".join([*words[:place], learned, *words[place + 1 :]])
            for place, evidence in found.items()
            for learned, lemma in voice.lemmas.items()
            if lemma == max(evidence, key=evidence.__getitem__)
            and lemma not in map(voice.lemma, words)
        ]
        if texts:
            as_it_was, *mended = self.rescorer.scored(dict.fromkeys([sentence.text, *texts], 0))
            shift = sentence.score - as_it_was.score - tuning.MENDING_COST
            yield from (replace(each, score=each.score + shift) for each in mended)


def _raised(hypothesis: Hypothesis, nats: float) -> Hypothesis:
    return replace(hypothesis, score=hypothesis.score + nats, familiarity=nats)


def _is_a_sentence(text: str) -> bool:
    return " " in text and UNKNOWN not in text and UNFINISHED not in text
