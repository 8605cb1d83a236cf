"""Telling a satellite's own reply from a player, when all that is left of it is text.

People do repeat the table's example, so words alone settle it only when no player would say them.
Otherwise the time does: nobody has answered before they could have heard the reply and spoken.
"""

import re
import time
from collections import deque
from dataclasses import dataclass, replace
from enum import Enum, auto

from rapidfuzz import fuzz

from kortspill.front_ends.home_assistant import doubt
from kortspill.lang.nb.templates import bare_words, match_template
from kortspill.models.nb import tuning
from kortspill.utterance import LONGEST_UTTERANCE, Situation

#: For a voice that is not ours, and for a player. Both are brisk, which favours the player.
CHARACTERS_A_SECOND = 16
#: No voice is so many times faster or slower than we reckon.
AT_MOST_OFF = 1.5
#: A loudspeaker may begin so late, and a recogniser take so long.
LATEST_S = 8
#: The percentage of words that must be the reply's, when the time speaks for an echo too.
ALIKE, ALIKE_IN_MID_REPLY = 75, 50
#: And for the words to be enough, by how many they are at least.
TOO_ALIKE = {4: 85, 8: 60}
REPLIES_REMEMBERED = 256

_QUOTED = re.compile("«(.*?)»")


class Acoustics(Enum):
    """What our own recogniser can tell of the sound behind a transcript."""

    UNKNOWN = auto()
    #: It is not the reply as our own voice says it.
    UNLIKE_OUR_VOICE = auto()
    #: Somebody was already speaking when the microphone opened.
    ALREADY_GOING_ON = auto()


@dataclass(frozen=True)
class SpokenReply:
    """A reply that a satellite may be playing."""

    text: str
    sent_at: float
    length_s: float
    #: Our own voice has said it, so it was played aloud and its length is known.
    is_voiced: bool = False
    #: It may have been slower than we reckon, since the microphone opened on speech.
    may_be_slow: bool = False
    #: How far our recogniser had fallen behind the sound, which is not the player's time.
    lag_s: float = 0

    @property
    def age_s(self) -> float:
        return time.monotonic() - self.sent_at - self.lag_s

    @property
    def is_in_the_air(self) -> bool:
        return self.age_s < self.length_s * AT_MOST_OFF + LATEST_S


class Echoes:
    """Remembers the last reply to each room that went on listening."""

    def __init__(self) -> None:
        self._replies: dict[str, SpokenReply] = {}
        self._sounds: deque[tuple[str, Acoustics, float]] = deque(maxlen=16)

    def note_reply(self, room: str, text: str, speed: float) -> None:
        self._replies.pop(room, None)
        self._replies[room] = SpokenReply(text, time.monotonic(), _seconds_to_say(text) / speed)
        if len(self._replies) > REPLIES_REMEMBERED:
            del self._replies[next(iter(self._replies))]

    def note_voiced(self, text: str, length_s: float) -> None:
        for room, reply in self._replies.items():
            if reply.text == text:
                self._replies[room] = replace(reply, length_s=length_s, is_voiced=True)

    def note_sound(self, transcript: str, sound: Acoustics, lag_s: float = 0) -> None:
        self._sounds.append((transcript, sound, lag_s))

    def in_the_air(self) -> list[str]:
        """Return the replies that may still be playing, the latest first."""
        return [each.text for each in reversed(self._replies.values()) if each.is_in_the_air]

    def suspect(self, room: str, transcript: str) -> SpokenReply | None:
        """Return the reply that a transcript may be an echo of."""
        reply = self._replies.get(room)
        sound, lag_s = Acoustics.UNKNOWN, 0.0
        if noted := next((each for each in reversed(self._sounds) if each[0] == transcript), None):
            self._sounds.remove(noted)
            _, sound, lag_s = noted
        if reply is None or (reply.is_voiced and sound is Acoustics.UNLIKE_OUR_VOICE):
            return None
        reply = replace(reply, may_be_slow=sound is Acoustics.ALREADY_GOING_ON, lag_s=lag_s)
        return reply if reply.is_in_the_air else None


def is_echo(
    transcript: str, reply: SpokenReply, situation: Situation, *, from_satellite: bool
) -> bool:
    text, is_sure = doubt.unmarked(transcript[:LONGEST_UTTERANCE])
    words = bare_words(text).split()
    likeness, reach = _likeness(words, bare_words(reply.text).split())
    is_too_alike = any(len(words) >= many and likeness >= each for many, each in TOO_ALIKE.items())
    if is_too_alike and not _is_for_players(text, reply.text, situation):
        return True
    if not (from_satellite or reply.is_voiced) or reply.age_s < tuning.USUAL_PAUSE:
        return False  # It may be typed.
    longest_s = reply.length_s * (AT_MOST_OFF if reply.may_be_slow else 1)
    if reply.age_s >= longest_s + _seconds_to_say(text) + tuning.USUAL_PAUSE:
        return False
    # Our recogniser bends a reply into the game's own sentences, and then mostly doubts them.
    enough = ALIKE_IN_MID_REPLY if reply.age_s < reply.length_s else ALIKE
    has_been_played = reply.age_s > reach * reply.length_s / AT_MOST_OFF
    return not is_sure or (likeness >= enough and has_been_played)


def _likeness(words: list[str], said: list[str]) -> tuple[float, float]:
    """Score the words against the likest stretch of `said`; and say how far in that ends, 0-1."""
    if not words or len(words) >= len(said):
        return fuzz.ratio(words, said) if words else 0, 1
    ends = range(len(words), len(said) + 1)
    end = max(ends, key=lambda end: fuzz.ratio(words, said[end - len(words) : end]))
    return fuzz.ratio(words, said[end - len(words) : end]), end / len(said)


def _is_for_players(text: str, reply: str, situation: Situation) -> bool:
    """Return whether the text is an everyday wording, or an example that the reply gave."""
    is_quoted = any(bare_words(text) in bare_words(each) for each in _QUOTED.findall(reply))
    return is_quoted or match_template(text, situation) is not None


def _seconds_to_say(text: str) -> float:
    return len(text) / CHARACTERS_A_SECOND
