"""A room's latest updates, for a page that opens and for a person who comes back."""

import re
from collections import deque
from collections.abc import Iterator

from kortspill.dialogue.response import Response
from kortspill.dialogue.script import Line, Step
from kortspill.engine.events import Dealt, Event, GameOver, Seat, Undone
from kortspill.engine.players import PlayerId
from kortspill.service.room import Update

#: A page that opens is told so many of the latest responses.
RESPONSES_RECALLED = 3
CHANGES_REMEMBERED = 128
#: Of what a person has missed, they are told so many of the latest steps.
STEPS_RETOLD = 5


class History:
    """Remembers what has been published, other than asides."""

    def __init__(self) -> None:
        self.recent: deque[Update] = deque(maxlen=RESPONSES_RECALLED)
        #: The updates that gave the game a new version.
        self._changes: deque[Update] = deque(maxlen=CHANGES_REMEMBERED)

    def add(self, update: Update) -> None:
        if update.response.is_aside or update.response.is_silent:
            return
        self.recent.append(update)
        if not self._changes or _version(update) != _version(self._changes[-1]):
            self._changes.append(update)

    def missed_by(self, person: PlayerId, since: int | None) -> list[Line]:
        """Return what happened to a person after that version, and then the prompt that stands.

        A page that knows no version is told from its person's last move, or else from the deal.
        """
        if not self._changes:
            return []
        latest = self._changes[-1].response
        if since is None:
            own = (_version(each) for each in self._changes if each.sender == person)
            since = max([latest.public.began_at, _version(self._changes[0]), *own])
        missed = [
            step
            for update in self._changes
            if _version(update) > since
            for step in _concerning(update.response, person)
        ]
        if not missed:
            return []
        steps = missed[-STEPS_RETOLD:]
        if not self.recent[-1].response.public.paused:
            steps += [step for step in _steps_for(latest, person)[-1:] if step.is_prompt]
        return [line for step in steps for line in step.lines if not line.is_reminder]


def _version(update: Update) -> int:
    return update.response.public.version


def _steps_for(response: Response, person: PlayerId) -> tuple[Step, ...]:
    name = response.public.name_of(person)
    return response.for_seat(name).steps if name else ()


def _concerning(response: Response, person: PlayerId) -> Iterator[Step]:
    """Yield the steps that are about a person, with the lines that they got at the time."""
    name = re.compile(rf"\b{re.escape(response.public.name_of(person) or '')}s?\b")
    is_theirs = False
    for step in _steps_for(response, person):
        players = step.former_players or response.public.players
        seat = next((seat for seat, each in enumerate(players) if each.id == person), None)
        # An event without words is summed up in the next sentence.
        is_theirs |= bool(step.event and seat is not None and _involves(step.event, seat))
        if said := [line for line in step.lines if not line.is_reminder]:
            is_theirs |= any(line.owner or name.search(line.text.shown) for line in said)
            if is_theirs and not step.is_prompt:
                yield step
            is_theirs = False


def _involves(event: Event, seat: Seat) -> bool:
    changes_every_hand = isinstance(event, Dealt | GameOver | Undone)
    return changes_every_hand or seat in (vars(event).get("player"), vars(event).get("target"))
