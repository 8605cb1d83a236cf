"""Learns a voice from a folder of recordings with transcripts, for `kortspill hear --examples`."""

from collections.abc import Callable
from pathlib import Path

from kortspill.hearing.ear import LONGEST_UTTERANCE_S
from kortspill.lang.nb.speech.pronunciation import as_spoken
from kortspill.text_files import read_text
from kortspill.utterance import Example
from kortspill.voice.audio import SUFFIXES, Samples, read_recording
from kortspill.voice.errors import VoiceError

MOST_RECORDINGS, LONGEST_TEXT = 1000, 300


def read_examples(
    folder: Path, learn: Callable[[Samples, str], tuple[Example, ...]], tell: Callable[[str], None]
) -> tuple[Example, ...]:
    """Return the examples. `tell` is told of each recording that does not sound like its words."""
    examples: list[Example] = []
    for recording, text in _transcripts(folder).items():
        if not (found := learn(read_recording(recording, LONGEST_UTTERANCE_S), text)):
            tell(f"Nothing was learned from {recording}: it does not sound like {text!r}.")
        examples += found
    return tuple(examples)


def _transcripts(folder: Path) -> dict[Path, str]:
    def refusal(cause: object) -> VoiceError:
        return VoiceError(f"Cannot use {folder} as examples: {cause}.")

    try:
        files = sorted(each for each in folder.iterdir() if not each.name.startswith("."))
    except OSError as error:
        raise refusal(error.strerror) from error
    texts = {each.stem.lower(): each for each in files if each.suffix.lower() == ".txt"}
    recordings = [each for each in files if each.suffix.lower() in SUFFIXES]
    if not 0 < len(recordings) <= MOST_RECORDINGS:
        raise refusal(
            f"it has {len(recordings):,} recordings, and must have 1 to {MOST_RECORDINGS:,}"
        )
    transcripts = {}
    for recording in recordings:
        if not (file := texts.get(recording.stem.lower())):
            raise refusal(f"{recording.name} has no {recording.stem}.txt with its words")
        try:
            transcripts[recording] = text = as_spoken(read_text(file, 10 * LONGEST_TEXT))
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise refusal(f"{file.name} cannot be read, since {cause}") from error
        if not 0 < len(text) <= LONGEST_TEXT:
            raise refusal(f"{file.name} must have words to say, of at most {LONGEST_TEXT} letters")
    return transcripts
