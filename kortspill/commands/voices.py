"""The commands about learning a person's voice."""

from kortspill.commands.base import Command


class Recited(Command, intent="recited"):
    """A word that was said when one was asked for. Only the ear gives one.

    Its `Heard` has an example if it may have been the right word, and else none.
    """
