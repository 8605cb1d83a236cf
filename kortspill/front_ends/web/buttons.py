"""A page's buttons. Each carries a command as data, which is taken only while it is offered."""

from collections.abc import Container, Iterable
from dataclasses import fields

from kortspill.commands import common
from kortspill.commands.base import Command
from kortspill.commands.child import SoundEffects
from kortspill.commands.lessons import EndLesson, TakeLesson
from kortspill.commands.voices import LearnVoice
from kortspill.dialogue.public_state import Offer, Prompt
from kortspill.dialogue.response import Response
from kortspill.engine.cards import Card
from kortspill.engine.players import PlayerId
from kortspill.front_ends.web.json_values import Json, plain
from kortspill.front_ends.web.tokens import Role, Viewer
from kortspill.lang.nb.phrasebook import Phrase

#: The buttons that are there whatever the game is waiting for.
TOOLS = (
    common.ExplainRules(),
    common.Hand(),
    common.Hint(),
    common.Leave(),
    common.NewLinks(),
    common.OnTheTable(),
    common.Pause(),
    common.Redo(),
    common.Repeat(),
    common.Score(),
    common.Undo(),
    common.Unsure(),
    SoundEffects(),
    SoundEffects(off=True),
    LearnVoice(),
    TakeLesson(),
    EndLesson(),
)


def offers_for(response: Response, viewer: Viewer, taken: Container[PlayerId]) -> list[Offer]:
    """Return the moves and answers that a viewer may tap. `taken` are those who have a page."""
    public = response.public
    name = public.name_of(viewer.person)
    own = response.for_seat(name).private.get(name) if name else None
    if viewer.role is not Role.TABLE and not own:
        return []
    if (prompt := (own or public).prompt) and prompt.word:
        return list(prompt.answers)
    if viewer.role is Role.TABLE and public.choices:
        return _answers_while_setting_up(public.prompt, taken)
    if public.paused:
        return [Offer(common.Resume(), Phrase("say_resume"))]
    if any(player.away and player.id == viewer.person for player in public.players):
        return [Offer(common.ComeBack(player=name), Phrase("say_back", {"name": name}))]
    if viewer.role is Role.TABLE and public.real_cards:
        # A move then tells of no hand, so anyone may tap it, if it is clear who «jeg» is.
        movers = [each for each in response.for_seat(*public.people).private.values() if each.moves]
        own = movers[0] if len(movers) == 1 else None
    prompt = own.prompt if own else public.prompt
    if prompt and not own and prompt.player and prompt.player in taken:
        return []  # That they are being asked may follow from their cards.
    offers = (own.moves if own else ()) or (prompt.answers if prompt else ())
    # Before a game, the games to choose among have pictures to tap.
    return [each for each in offers if public.board or not isinstance(each.command, common.Choose)]


def _answers_while_setting_up(prompt: Prompt | None, taken: Container[PlayerId]) -> list[Offer]:
    """Return the answers to the open question, unless the screen has better buttons for them."""
    if prompt is None or prompt.offers_rematch or prompt.takes_either or prompt.player in taken:
        return []
    return list(prompt.answers)


def describe(offer: Offer) -> Json:
    """Describe a button: its command, its card, and what tells it from others with that card."""
    facts = offer.phrase.facts
    card = facts.get("card")
    rank, suit = card if isinstance(card, Card) else (facts.get("rank"), facts.get("suit"))
    return {
        "command": as_data(offer.command),
        "say": offer.label,
        "key": offer.phrase.key,
        "rank": plain(rank),
        "suit": plain(suit),
        "target": plain(facts.get("target")),
        "chosen_suit": plain(facts.get("chosen_suit")),
    }


def as_data(command: Command) -> Json:
    """Return the command's intent and the fields that it sets.

    >>> as_data(common.ComeBack(player="Kari"))
    {'intent': 'come_back', 'player': 'Kari'}
    """
    values = ((field, getattr(command, field.name)) for field in fields(command))
    said = {
        field.name: as_data(value) if isinstance(value, Command) else plain(value)
        for field, value in values
        if value != field.default
    }
    return {"intent": command.intent, **said}


def find(data: Json, offered: Iterable[Command]) -> Command | None:
    """Return the offered command, or the tool, that a page sent as `data`."""
    commands = (*offered, *TOOLS)
    return next((command for command in commands if as_data(command) == data), None)
