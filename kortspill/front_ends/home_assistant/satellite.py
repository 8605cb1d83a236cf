"""One room's conversation, through a speaker that everybody hears."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kortspill.commands.common import NewGame, Resume
from kortspill.commands.voices import Recited
from kortspill.dialogue.mode import Display, Mode
from kortspill.dialogue.response import PlayerView, Response
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.script import Line, Passage
from kortspill.front_ends.home_assistant import doubt
from kortspill.front_ends.home_assistant.attention import Attention, is_for_the_game
from kortspill.front_ends.home_assistant.echo import Echoes, is_echo
from kortspill.lang.nb import home
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.phrasebook import Text
from kortspill.service.room import Room
from kortspill.service.rooms import NoFreeRoom, Rooms, folder_name
from kortspill.utterance import Heard

MODE = Mode(display=Display.NONE)
NO_SCREENS = Screens()
#: The first that is given names the room, and text with none shares one. A conversation's id is of
#: no use: it changes with each Assist window, and after five idle minutes.
IDS = ("satellite_id", "device_id", "user_id")
#: After so many utterances in a row that are not for the game, it takes the wake word again.
STRAYS_HEARD = 2
#: In a context: the household's other agent has just asked something, so a «ja» is for that.
OTHER_AGENT_ASKED = "other_agent_asked"


@dataclass(frozen=True)
class Answer:
    """What a satellite is to say, and whether it listens on."""

    #: If not `handled`, to be said only when nobody else has an answer.
    text: str = ""
    handled: bool = False
    keep_listening: bool = False
    speed: float = 1.0
    volume: float = 1.0
    #: The text by voice, where our own speech is used. Without them, the table says it all.
    passages: tuple[Passage, ...] = ()


def room_key(context: Mapping[str, object]) -> str:
    return next((f"{kind} {context[kind]}" for kind in IDS if context.get(kind)), "")


def may_be_typed(context: Mapping[str, object]) -> bool:
    """Return whether the text is from somebody's Assist window, and not from a device."""
    return room_key(context).startswith("user_id")


def key_among(rooms: Rooms, context: Mapping[str, object]) -> str:
    """Return `room_key`, unless a room was once stored under this very conversation's id."""
    stored = f"conversation_id {context.get('conversation_id')}"
    return room_key(context) or (stored if rooms.has(folder_name(stored)) else "")


async def converse(
    rooms: Rooms,
    echoes: Echoes,
    context: Mapping[str, object],
    transcript: str,
    screens: Screens = NO_SCREENS,
    as_heard: Heard | None = None,
) -> Answer:
    key = key_among(rooms, context)
    last, from_satellite = echoes.suspect(key, transcript), bool(context.get("satellite_id"))

    def work(room: Room) -> Answer:
        if last and is_echo(transcript, last, room.situation, from_satellite=from_satellite):
            # Handled, or another agent would answer it.
            return Answer(handled=True)
        room.give_screens(screens)
        other_agent_asked = bool(context.get(OTHER_AGENT_ASKED))
        return answer(room, transcript, as_heard, other_agent_asked=other_agent_asked)

    try:
        answered = await rooms.run(folder_name(key), work)
    except NoFreeRoom:
        return Answer(home.reply("full"))
    if answered.keep_listening:
        echoes.note_reply(key, answered.text, answered.speed)
    return answered


def answer(
    room: Room, transcript: str, as_heard: Heard | None = None, *, other_agent_asked: bool = False
) -> Answer:
    """Answer a transcript. `as_heard` is what our own ear made of its sound, if that is known."""
    dialogue, (text, sure) = room.dialogue, doubt.unmarked(transcript)
    heard, before = Heard(text, parse(text, room.situation), sure), room.latest.aloud
    if as_heard:
        command = as_heard.command if isinstance(as_heard.command, Recited) else heard.command
        heard = replace(heard, command=command, examples=as_heard.examples)
    attention = _attention(room, before)
    if home.is_never_mind(text):
        return Answer()
    if other_agent_asked and not is_for_the_game(heard, room.situation, Attention.LEFT):
        return Answer()
    if not is_for_the_game(heard, room.situation, attention):
        return _pass_on(room, heard, attention)
    if attention in (Attention.LEFT, Attention.NO_GAME):
        response = _come_back(room, heard)
    elif sure and text and not isinstance(heard.command, Recited):
        response = dialogue.read(text, addressed=attention is Attention.PAUSED, spoken=heard)
    else:
        # A child who mumbles is helped along.
        may_help = before.public.guides_child and room.activity.strays < STRAYS_HEARD
        response = dialogue.hear(heard, addressed=not text and may_help)
    if response.is_silent:
        return _pass_on(room, heard, attention)
    room.activity.strays = 0 if text else room.activity.strays + 1
    room.publish(response)
    is_playing = _attention(room, response.aloud) is Attention.PLAYING
    text, voices = spoken(response, room.screens), passages(response, room.screens)
    public = response.public
    return Answer(text, True, is_playing, public.speech_speed, public.volume, voices)


def _attention(room: Room, player_view: PlayerView) -> Attention:
    public, prompt = player_view.public, player_view.prompt
    if not room.activity.is_active:
        return Attention.LEFT if public.in_game else Attention.NO_GAME
    if public.paused:
        return Attention.PAUSED
    if public.in_game or (prompt and not prompt.offers_rematch):
        return Attention.PLAYING
    return Attention.JUST_FINISHED if public.game else Attention.NO_GAME


def _come_back(room: Room, heard: Heard) -> Response:
    """Answer the first utterance after an absence, forgetting questions and finished games."""
    command = heard.command
    room.dialogue.start_afresh()
    if room.archive.is_saved:
        recap = room.restore()
        if command == Resume() and recap.public.in_game:
            return recap
    confirmed = replace(command, confirmed=isinstance(command, NewGame))
    return room.dialogue.hear(replace(heard, command=confirmed))


def _pass_on(room: Room, heard: Heard, attention: Attention) -> Answer:
    """Decline an utterance. A satellite listens on only after speaking, so it asks again.

    It gives up after a few, so as not to talk with a television.
    """
    if attention is not Attention.PLAYING:
        return Answer("" if heard.text or heard.sure else home.reply("only_cards"))
    room.activity.strays += 1
    if room.activity.strays > STRAYS_HEARD and heard.text:
        return Answer()
    player_view, listens = room.dialogue.look().aloud, room.activity.strays < STRAYS_HEARD
    asked = [line.text.spoken for line in player_view.prompt.lines] if player_view.prompt else []
    text = " ".join([home.reply("missed"), *asked]) if listens else home.reply("waiting")
    # No other agent can do better with what our ear doubts, and Home Assistant's own Wyoming
    # agent listens on only after what was handled.
    return Answer(
        text, not heard.sure, listens, player_view.public.speech_speed, player_view.public.volume
    )


def spoken(response: Response, screens: Screens) -> str:
    return " ".join(line.text.spoken for line in _lines_to_say(response, screens))


def passages(response: Response, screens: Screens) -> tuple[Passage, ...]:
    return tuple(each for line in _lines_to_say(response, screens) for each in line.passages)


def _lines_to_say(response: Response, screens: Screens) -> list[Line]:
    player_view, public = response.aloud, response.public
    is_in_sight = public.real_cards or public.id_of(public.awaited) in screens.owners
    lines = [line for line in player_view.spoken_lines if not (line.is_reminder and is_in_sight)]
    unsaid = {
        line.owner
        for line in response.for_seat(*public.people).lines
        if line not in player_view.lines
    }
    closing = []
    if player_view.prompt and player_view.prompt.offers_rematch:
        # The satellite stops listening, so a question would go unanswered.
        lines = [line for line in lines if line not in player_view.prompt.lines]
        closing = [home.reply("another_game_child" if public.has_child else "another_game")]
    elif unsaid and not player_view.events:
        secret = "always_secret" if public.is_blind else "secret"
        closing = [home.reply("on_the_phone" if unsaid <= screens.owners else secret)]
    elif not lines:
        closing = [home.reply("noted")]
    return lines + [Line(Text(each, each)) for each in closing]
