"""The commands about learning a person's voice."""

from kortspill.commands.base import Command, Trait, slot


class AboutAVoice(Command, traits=Trait.CARD_TALK):
    """Without a name it is about the speaker's own."""

    player: str | None = slot()


class LearnVoice(AboutAVoice, intent="learn_voice", traits=Trait.AN_ORDER):
    """«Lær stemmen min»"""


class KeepVoice(AboutAVoice, intent="keep_voice", traits=Trait.COSTLY):
    """«Husk stemmen min»"""


class ForgetVoice(AboutAVoice, intent="forget_voice", traits=Trait.COSTLY):
    """«Glem stemmen min»"""


class Recited(Command, intent="recited"):
    """A word that was said when one was asked for. Only the ear gives one.

    Its `Heard` has an example if it may have been the right word, and else none.
    """
