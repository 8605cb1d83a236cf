"""The response to one utterance, which a front end can read only through a player view."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kortspill.dialogue.public_state import Private, Prompt, PublicState
from kortspill.dialogue.script import Line, Step
from kortspill.engine.events import Event


@dataclass(frozen=True)
class PlayerView:
    """The part of a response that some people may get."""

    steps: tuple[Step, ...]
    public: PublicState
    #: Each person's private state, by name.
    private: Mapping[str, Private]

    @property
    def lines(self) -> list[Line]:
        return [line for step in self.steps for line in step.lines]

    @property
    def spoken_lines(self) -> list[Line]:
        """The lines, less any reminder of a hand that nobody needs to know."""
        is_blind = self.public.is_blind
        return [line for line in self.lines if not (is_blind and line.is_reminder and line.owner)]

    @property
    def events(self) -> list[Event]:
        return [step.event for step in self.steps if step.event]

    @property
    def prompt(self) -> Prompt | None:
        """The question that is open at a screen or loudspeaker that these people share."""
        own = self.private.get(self.public.awaited or "")
        return self.public.prompt or (own.prompt if own else None)


@dataclass(frozen=True)
class Response:
    public: PublicState
    _steps: tuple[Step, ...]
    _private: Mapping[str, Private]
    #: The seat that it answers, by the name that it has now. None too if it has just left.
    sender: str | None = None
    #: It answers one seat and changes nothing, as a hint or a refusal does. Nobody else is told.
    is_aside: bool = False
    #: Whoever serves the pages is to revoke every link.
    renews_links: bool = False

    @property
    def is_silent(self) -> bool:
        """Whether nothing happened, and nothing is said to anyone."""
        return not self._steps

    def for_seat(self, *names: str) -> PlayerView:
        """Return the player view of those people, or with no name the public one."""
        people = [id for name in names if (id := self.public.id_of(name))]
        steps = (
            replace(step, lines=tuple(line for line in step.lines if line.reaches(*people)))
            for step in self._steps
        )
        return PlayerView(
            tuple(step for step in steps if step.event or step.lines),
            self.public,
            {name: own for name, own in self._private.items() if name in names},
        )

    @property
    def aloud(self) -> PlayerView:
        """The player view that a loudspeaker may say, or a screen show, to the whole room."""
        return self.for_seat(*self.public.open_seats)
