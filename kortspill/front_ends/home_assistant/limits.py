"""The Wyoming server's limits. docs/home-assistant.md states the same figures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    rooms: int = 100
    connections: int = 128
    #: Connections that wait for tapped moves to announce.
    watchers: int = 8
    header_bytes: int = 64 * 1024
    #: For a message's data and for its payload.
    message_bytes: int = 1024 * 1024
    audio_s: float = 30
    speech_characters: int = 4000
    #: Utterances that are being heard at once.
    queue: int = 16
    #: For a client to send one whole message, or to take one.
    idle_s: float = 60
    recognition_s: float = 60


class WyomingError(Exception):
    """A request is refused, and the client is sent an `error` event with this code."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code
