"""One room's conversation, through a speaker that everybody hears."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.response import Line, Response
from kortspill.dialogue.room import Mode
from kortspill.intents import Heard, Intent, Reading, Situation
from kortspill.lang.nb import home
from kortspill.lang.nb.parser import read
from kortspill.shells.home_assistant import doubt
from kortspill.shells.home_assistant.attention import (
    PAUSED_S,
    PLAYING_S,
    Attention,
    is_for_the_game,
)
from kortspill.storage.archive import DiskArchive, Notice

#: A file whose time is that of the room's last answer, so that a restart goes unnoticed.
ANSWERED = "answered"
#: A file that is there during a pause, which the save does not hold.
PAUSED = "paused"
#: After so many utterances in a row that are not for the game, it takes the wake word again.
STRAYS_HEARD = 2
_AWAY = (Attention.LEFT, Attention.NO_GAME)


@dataclass(frozen=True)
class Answer:
    #: If not `handled`, to be said only when nobody else has an answer.
    text: str = ""
    handled: bool = False
    keep_listening: bool = False
    speed: float = 1.0


class Satellite:
    """`answer` blocks, and takes one call at a time. The rest may be read from any thread."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._dialogue: Dialogue | None = None
        self._recap = Response()
        self._strays = 0
        self._is_paused = False
        self.situation = Situation()
        self.answered_at = 0.0
        with contextlib.suppress(OSError):
            self.answered_at = (folder / ANSWERED).stat().st_mtime
            self._is_paused = (folder / PAUSED).exists()

    @property
    def is_active(self) -> bool:
        return time.time() - self.answered_at < (PAUSED_S if self._is_paused else PLAYING_S)

    def open(self) -> Dialogue:
        """Take up the saved game, without a word."""
        self.close()
        archive = _PatientArchive(self._folder)
        dialogue = Dialogue(archive, Mode(speaker_only=True))
        latest = archive.latest()
        is_resumed = latest is not None and (self.is_active or not latest.winners)
        self._recap = dialogue.open(resume=True) if is_resumed else Response()
        dialogue.room.paused = self._is_paused and self.is_active
        archive.is_listened_to = True
        self._dialogue, self.situation = dialogue, dialogue.situation
        return dialogue

    def close(self) -> None:
        if self._dialogue:
            self._dialogue.close()
        self._dialogue = None

    def answer(self, transcript: str) -> Answer:
        dialogue = self._dialogue or self.open()
        text, sure = doubt.unmarked(transcript)
        heard = Heard(text, read(text, dialogue.situation), sure)
        attention = self._attention(dialogue)
        if not is_for_the_game(text, heard.reading, attention):
            return self._pass_on(dialogue, heard, attention)
        if attention in _AWAY:
            dialogue, response = self._come_back(dialogue, heard)
        elif sure and text:
            response = dialogue.read(text, addressed=attention is Attention.PAUSED)
        else:
            # A child who mumbles is helped along.
            response = dialogue.hear(heard, addressed=not text and self._may_help(dialogue))
        if not response.lines:
            return self._pass_on(dialogue, heard, attention)
        self._strays = 0 if text else self._strays + 1
        self._note_answer(dialogue)
        is_playing = self._attention(dialogue) is Attention.PLAYING
        return Answer(self._spoken(dialogue, response), True, is_playing, dialogue.speech_speed)

    def _attention(self, dialogue: Dialogue) -> Attention:
        room = dialogue.room
        if self.is_active and room.paused:
            return Attention.PAUSED
        if self.is_active and (room.in_game or (room.question and not _offers_rematch(dialogue))):
            return Attention.PLAYING
        if self.is_active and room.tabletop:
            return Attention.JUST_FINISHED
        return Attention.LEFT if room.in_game else Attention.NO_GAME

    def _come_back(self, dialogue: Dialogue, heard: Heard) -> tuple[Dialogue, Response]:
        """Old questions, pauses and finished games are forgotten."""
        reading, room = heard.reading, dialogue.room
        room.has_quit, room.paused, room.question = False, False, None
        if room.archive.is_saved:
            dialogue = self.open()
            if reading.intent is Intent.RESUME and not reading.details and dialogue.room.in_game:
                return dialogue, self._recap
        return dialogue, dialogue.hear(heard, is_confirmed=reading.intent is Intent.NEW_GAME)

    def _may_help(self, dialogue: Dialogue) -> bool:
        return dialogue.awaits_child and self._strays < STRAYS_HEARD

    def _pass_on(self, dialogue: Dialogue, heard: Heard, attention: Attention) -> Answer:
        """A satellite listens on only after speaking, and must not talk with a television."""
        if attention is not Attention.PLAYING:
            return Answer("" if heard.text or heard.sure else home.reply("only_cards"))
        self._strays += 1
        if self._strays > STRAYS_HEARD and heard.text:
            return Answer()
        if self._strays >= STRAYS_HEARD:
            return Answer(home.reply("waiting"), speed=dialogue.speech_speed)
        question = dialogue.room.question
        asked = _public(dialogue, question.lines if question else ())
        text = " ".join([home.reply("missed"), *asked])
        return Answer(text, keep_listening=True, speed=dialogue.speech_speed)

    def _spoken(self, dialogue: Dialogue, response: Response) -> str:
        room = dialogue.room
        lines = [line for line in response.lines if not (line.is_reminder and room.real_cards)]
        closing = []
        if room.question and _offers_rematch(dialogue):
            # The satellite stops listening, so a question would go unanswered.
            lines = [line for line in lines if line not in room.question.lines]
            closing = [home.reply("another_game")]
        elif len(_public(dialogue, lines)) < len(lines) and not response.events:
            closing = [home.reply("secret")]
        return " ".join(_public(dialogue, lines) + closing) or home.reply("noted")

    def _note_answer(self, dialogue: Dialogue) -> None:
        room = dialogue.room
        self.situation = dialogue.situation
        self._is_paused = room.paused
        self.answered_at = 0.0 if room.has_quit else time.time()
        # The archive has already told of a disk that fails.
        with contextlib.suppress(OSError):
            for marker, holds in ((ANSWERED, not room.has_quit), (PAUSED, room.paused)):
                if holds:
                    (self._folder / marker).touch()
                else:
                    (self._folder / marker).unlink(missing_ok=True)


def _public(dialogue: Dialogue, lines: Sequence[Line]) -> list[str]:
    is_shared = dialogue.room.is_shared
    return [line.text.spoken for line in lines if line.owner is None or not is_shared]


def _offers_rematch(dialogue: Dialogue) -> bool:
    question = dialogue.room.question
    return isinstance(question, YesOrNo) and question.on_yes == Reading(Intent.NEW_GAME)


class _PatientArchive(DiskArchive):
    """Keeps word of a damaged save until there is someone to hear it."""

    is_listened_to = False

    def take_notices(self) -> list[Notice]:
        return super().take_notices() if self.is_listened_to else []
