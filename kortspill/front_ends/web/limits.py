"""What a page may ask of the server, and how it is told no."""

import time
from http import HTTPStatus

from kortspill.lang.nb import web as words
from kortspill.service.rooms import Rejected

#: Room for the longest utterance, however it is escaped.
BODY_BYTES = 16_384
BODY_S = 30
TALK_S = 15
SPEECH_CHARACTERS = 600
#: Open pages, for one link. Everybody who joins shares a link, so that has room for more.
STREAMS = 8
JOINING_STREAMS = 32
SEATS = 100
#: For one link.
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 120, 40


class Refused(Rejected):
    """A request is refused. `reason` is a key under `refusals` in the language's web.yaml."""

    def __init__(self, status: HTTPStatus, reason: str, **facts: object) -> None:
        super().__init__(words.refusal(reason, **facts))
        self.status = status


class RateLimiter:
    """Limits one link's requests, by a token bucket."""

    def __init__(self) -> None:
        self._left, self._at = float(REQUESTS_AT_ONCE), time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        earned = (now - self._at) * REQUESTS_A_SECOND
        self._left, self._at = min(self._left + earned, REQUESTS_AT_ONCE), now
        if self._left < 1:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "too_fast")
        self._left -= 1
