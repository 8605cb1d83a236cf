"""The handler for «nye lenker». The links themselves belong to whoever serves the pages."""

from kortspill.commands.common import NewLinks
from kortspill.dialogue import consent, needs
from kortspill.dialogue.handlers.dispatch import handle
from kortspill.dialogue.questions.asking import confirm
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb.phrasebook import Phrase


@handle.register
def new_links(command: NewLinks, turn: Turn) -> None:
    wish = Phrase("wish_new_links", {"name": turn.sender_name})
    if turn.session.screens.online is None:
        turn.say("no_links")
    elif consent.propose(turn, command, needs.of_another_adult(turn), wish):
        return
    elif not command.confirmed:
        confirm(turn, command, "confirm_new_links")
    else:
        turn.renews_links = True
        turn.session.raise_version()
        turn.say("links_renewed")
