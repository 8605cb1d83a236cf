"""The commands that begin and end a first lesson."""

from kortspill.commands.base import Command, Trait, slot


class TakeLesson(Command, intent="lesson", traits=Trait.AN_ORDER | Trait.HEEDED_IN_A_PAUSE):
    """«Lær meg agurk»"""

    game: str | None = slot()


class EndLesson(Command, intent="end_lesson", traits=Trait.AN_ORDER | Trait.HEEDED_IN_A_PAUSE):
    """«Slutt å øve»"""

    #: They are ready to play, so with no game to go back to, they get a new one.
    is_ready: bool = False
