"""Picks the line of a list that a recording sounds most like, to measure the acoustic model."""

from pathlib import Path

from rapidfuzz import fuzz, process

from kortspill.hearing.ear import Ear
from kortspill.lang.nb.speech.pronunciation import as_spoken, pronounce
from kortspill.text_files import read_text
from kortspill.utterance import Situation
from kortspill.voice.audio import Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.grammar import Grammar
from kortspill.voice.recognition.vosk_recogniser import Search, is_silence

MOST_LINES, LONGEST_LINE, LARGEST_FILE = 2000, 300, 2_000_000
#: With a learned voice, so many of the nearest lines are scored again.
RESCORED = 30


class SentenceList:
    def __init__(self, path: Path, ear: Ear) -> None:
        self._ear = ear
        #: Of lines that are said alike, the first stands for them all.
        self._lines = {as_spoken(line): line for line in reversed(_read_lines(path))}
        grammar = Grammar(pronounce)
        for spoken in self._lines:
            grammar.link(Grammar.START, Grammar.END, spoken.split())
        self._recogniser = ear.model.listen_for(grammar, Search.THOROUGH)

    def pick(self, samples: Samples, situation: Situation) -> str:
        """Return the line nearest to what was recognised, which need not be a whole line."""
        hypotheses = self._recogniser.recognise(samples)
        said = hypotheses[0].text if hypotheses else ""
        nearest = process.extract(said, [*self._lines], scorer=fuzz.ratio, limit=RESCORED)
        lines = [line for line, _, _ in nearest]
        if situation.voice and not is_silence(samples):
            lines = self._in_their_voice(lines, samples, situation)
        return self._lines[lines[0]]

    def _in_their_voice(
        self, lines: list[str], samples: Samples, situation: Situation
    ) -> list[str]:
        """Rank the lines anew, with any that are a learned word."""
        rescorer = self._ear.rescorer(samples)
        assert rescorer
        learned = (each.word for each in situation.voice if each.word in self._lines)
        scored = rescorer.scored(dict.fromkeys([*lines, *learned], 0))
        ranked = self._ear.adapted(scored, rescorer, situation)
        return [each.text for each in ranked if each.text in self._lines]


def _read_lines(path: Path) -> list[str]:
    def refusal(cause: str) -> VoiceError:
        return VoiceError(f"Cannot use {path} as a list of sentences: {cause}.")

    try:
        text = read_text(path, LARGEST_FILE)
    except (OSError, ValueError) as error:
        raise refusal(str(error.strerror if isinstance(error, OSError) else error)) from error
    lines = {n: line.strip() for n, line in enumerate(text.splitlines(), 1) if line.strip()}
    if not 0 < len(lines) <= MOST_LINES:
        raise refusal(f"it has {len(lines):,} lines with text, and must have 1 to {MOST_LINES:,}")
    for number, line in lines.items():
        if len(line) > LONGEST_LINE:
            raise refusal(f"line {number} is longer than {LONGEST_LINE} characters")
        if not pronounce(as_spoken(line)):
            raise refusal(f"line {number}, {line[:40]!r}, has nothing that can be said")
    return [*lines.values()]
