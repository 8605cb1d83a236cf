"""Phones that ask for a seat which has been played from. The table's page says yes or no."""

import time
from dataclasses import dataclass
from http import HTTPStatus

from kortspill.engine.players import PlayerId
from kortspill.front_ends.web.limits import Refused

#: A phone that waits asks again every second. After so long without, it has given up.
GIVEN_UP_S = 5


@dataclass
class _Claim:
    name: str
    page: str
    asked_at: float
    is_approved: bool | None = None


class Claims:
    """The open claims: at most one a seat, so that a yes goes to the phone it was meant for."""

    def __init__(self) -> None:
        self._claims: dict[PlayerId, _Claim] = {}

    @property
    def waiting(self) -> list[str]:
        """The names of the seats for which an answer is awaited."""
        return [claim.name for claim in self._standing().values() if claim.is_approved is None]

    def ask(self, person: PlayerId, name: str, page: str) -> bool:
        """Return whether the table has approved. Raises `Refused` after a no."""
        self._claims = self._standing()
        claim = self._claims.setdefault(person, _Claim(name, page, time.monotonic()))
        if claim.page != page:
            raise Refused(HTTPStatus.CONFLICT, "seat_claimed", name=name)
        claim.asked_at = time.monotonic()
        if claim.is_approved is None:
            return False
        del self._claims[person]
        if not claim.is_approved:
            raise Refused(HTTPStatus.FORBIDDEN, "seat_refused", name=name)
        return True

    def answer(self, name: str, *, is_approved: bool) -> None:
        for claim in self._standing().values():
            if claim.name == name and claim.is_approved is None:
                claim.is_approved = is_approved

    def _standing(self) -> dict[PlayerId, _Claim]:
        since = time.monotonic() - GIVEN_UP_S
        return {person: claim for person, claim in self._claims.items() if claim.asked_at > since}
