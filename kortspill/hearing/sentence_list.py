"""Which line of a list a recording sounds most like: a measure of the model and pronunciations."""

from pathlib import Path

from charset_normalizer import from_bytes
from rapidfuzz import fuzz, process

from kortspill.lang.nb.speech.pronunciation import as_spoken, pronounce
from kortspill.voice.audio import Samples
from kortspill.voice.errors import VoiceError
from kortspill.voice.recognition.grammar import Grammar
from kortspill.voice.recognition.vosk_recogniser import Search, VoskModel

MOST_LINES, LONGEST_LINE, LARGEST_FILE = 2000, 300, 2_000_000
#: As editors and spreadsheets save Norwegian.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class SentenceList:
    def __init__(self, path: Path, model: VoskModel) -> None:
        #: Of lines that are said alike, the first stands for them all.
        self._lines = {as_spoken(line): line for line in reversed(_read_lines(path))}
        grammar = Grammar(pronounce)
        for spoken in self._lines:
            grammar.link(Grammar.START, Grammar.END, spoken.split())
        self._recogniser = model.listen_for(grammar, Search.THOROUGH)

    def pick(self, samples: Samples) -> str:
        """A foreign model may say anything, and a recording may be too short for any whole line."""
        guesses = self._recogniser.recognise(samples)
        nearest = process.extractOne(
            guesses[0].text if guesses else "", [*self._lines], scorer=fuzz.ratio
        )
        assert nearest
        return self._lines[nearest[0]]


def _read_lines(path: Path) -> list[str]:
    def refusal(cause: str) -> VoiceError:
        return VoiceError(f"Cannot use {path} as a list of sentences: {cause}.")

    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise refusal(str(error.strerror)) from error
    if len(content) > LARGEST_FILE:
        raise refusal(f"it is larger than {LARGEST_FILE:,} bytes")
    text = from_bytes(content, cp_isolation=ENCODINGS, threshold=1).best()
    if text is None or "\0" in str(text):
        raise refusal("it is not text in UTF-8, UTF-16 or Windows-1252")
    lines = {n: line.strip() for n, line in enumerate(str(text).splitlines(), 1) if line.strip()}
    if not 0 < len(lines) <= MOST_LINES:
        raise refusal(f"it has {len(lines):,} lines with text, and must have 1 to {MOST_LINES:,}")
    for number, line in lines.items():
        if len(line) > LONGEST_LINE:
            raise refusal(f"line {number} is longer than {LONGEST_LINE} characters")
        if not pronounce(as_spoken(line)):
            raise refusal(f"line {number}, {line[:40]!r}, has nothing that can be said")
    return [*lines.values()]
