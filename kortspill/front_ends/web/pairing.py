"""Pairing a television: it shows a short code, which somebody enters on the table's page.

The code only says which screen is meant. The link goes to whoever holds that screen's secret.
"""

import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

from kortspill.front_ends.web.limits import Refused
from kortspill.front_ends.web.tokens import TOKEN_BYTES

DIGITS = 4
CODE_LASTS_S = 300
#: A screen that waits asks again every second. After so long without, it has been closed.
GIVEN_UP_S = 10
MOST_WAITING, MOST_FROM_ONE_ADDRESS = 16, 4
#: For one room.
WRONG_GUESSES, GUESSES_COUNT_S = 5, 60


@dataclass
class Pairing:
    """One screen that waits."""

    code: str
    secret: str
    address: str | None
    made_at: float
    asked_at: float
    #: Its link, once a table has approved it.
    link: str | None = None


class Pairings:
    """The screens that wait, at a site with any number of rooms."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._pairings: list[Pairing] = []
        self._wrong_at = defaultdict[str, deque[float]](lambda: deque(maxlen=WRONG_GUESSES))

    def ask(self, secret: str | None, address: str | None) -> Pairing:
        """Return the pairing with that secret, or a new one. Raises `Refused` if too many wait."""
        now, standing = self._clock(), self._standing()
        if known := next((each for each in standing if each.secret == secret), None):
            known.asked_at = now
            return known
        waiting = [each.address for each in standing if each.link is None]
        if len(waiting) >= MOST_WAITING or waiting.count(address) >= MOST_FROM_ONE_ADDRESS:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "too_many_codes")
        while (code := _any_code()) in (each.code for each in standing):
            pass
        self._pairings.append(Pairing(code, secrets.token_urlsafe(TOKEN_BYTES), address, now, now))
        return self._pairings[-1]

    def approve(self, code: str, room: str, make_link: Callable[[], str]) -> None:
        """Give a link to the screen that shows `code`. Raises `Refused` if there is none."""
        now, wrong_at = self._clock(), self._wrong_at[room]
        if len(wrong_at) == WRONG_GUESSES and now - wrong_at[0] < GUESSES_COUNT_S:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "too_many_guesses")
        for pairing in self._standing():
            if pairing.link is None and pairing.code == "".join(code.split()):
                pairing.link, pairing.made_at = make_link(), now
                return
        wrong_at.append(now)
        raise Refused(HTTPStatus.FORBIDDEN, "wrong_code")

    def _standing(self) -> list[Pairing]:
        now = self._clock()
        self._pairings = [
            each
            for each in self._pairings
            if now - each.made_at < CODE_LASTS_S and now - each.asked_at < GIVEN_UP_S
        ]
        return self._pairings


def _any_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
