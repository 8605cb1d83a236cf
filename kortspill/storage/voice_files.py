"""The voices that are kept, a file for each person. docs/formats.md describes the fields."""

import hashlib
import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import Path

from kortspill.engine.players import PlayerId
from kortspill.storage.files import draft_of, write_atomically
from kortspill.storage.voices import Learned, Voice, Voices
from kortspill.utterance import Example

FORMAT = 1
#: In bytes. The limits on words and examples leave no file so large.
LARGEST_FILE = 1_700_000


class NewerVoice(Exception):
    pass


class VoiceFiles(Voices):
    """Reads each voice when it is first needed. A file's being there is the consent to keep it."""

    def __init__(self, folder: Path, notice: Callable[[str], None]) -> None:
        super().__init__()
        self._folder, self._notice = folder, notice
        #: What the file of each kept voice holds.
        self._written: dict[PlayerId, list[Learned] | None] = {}

    def path_of(self, person: PlayerId) -> Path:
        digest = hashlib.sha256(person.encode(errors="surrogatepass")).hexdigest()
        return self._folder / f"{digest[:24]}.json"

    def of(self, person: PlayerId) -> Voice:
        if person not in self._voices:
            self._voices[person] = self._read(person)
        return self._voices[person]

    def keep(self, person: PlayerId) -> bool:
        return self._write(person) and super().keep(person)

    def forget(self, person: PlayerId) -> bool:
        self._written.pop(person, None)
        self._voices[person] = Voice()
        try:
            for path in (self.path_of(person), draft_of(self.path_of(person))):
                if path.exists():
                    path.unlink()
        except OSError:
            self._notice("voice_not_deleted")
            return False
        return True

    def write(self) -> None:
        for person, written in list(self._written.items()):
            if self.of(person).learned == written:
                continue
            if self.path_of(person).exists():
                self._write(person)
            else:
                self.forget(person)  # It was deleted by hand, or from another terminal.

    def _read(self, person: PlayerId) -> Voice:
        try:
            with self.path_of(person).open("rb") as file:
                voice = loads(file.read(LARGEST_FILE))
        except (FileNotFoundError, NotADirectoryError):
            return Voice()
        except (OSError, NewerVoice):
            self._notice("voice_unreadable")
            return Voice()
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            self._notice("voice_damaged")
            self._written[person] = None
            return Voice(is_kept=True)
        self._written[person] = list(voice.learned)
        return voice

    def _write(self, person: PlayerId) -> bool:
        voice = self.of(person)
        try:
            write_atomically(self.path_of(person), dumps(voice))
        except OSError:
            self._notice("voice_not_stored")
            return False
        self._written[person] = list(voice.learned)
        return True


def dumps(voice: Voice) -> str:
    entries = (
        {
            "word": each.example.word,
            "recited": each.is_recited,
            "features": b64encode(each.example.features).decode(),
        }
        for each in voice.learned
    )
    lines = ",\n".join(f"  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
    return f'{{"format": {FORMAT}, "examples": [\n{lines}\n]}}\n'


def loads(content: bytes) -> Voice:
    """Read a voice, within the usual limits. Raises `NewerVoice`, or whatever damage leads to."""
    stored, voice = json.loads(content), Voice(is_kept=True)
    if stored["format"] > FORMAT:
        raise NewerVoice
    for entry in stored["examples"]:
        entry["word"].encode()  # Only text, of whole characters, can be written back.
        example = Example(entry["word"], b64decode(entry["features"], validate=True))
        voice.add([example], is_recited=entry["recited"] is True)
    return voice
