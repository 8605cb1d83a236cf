"""Checking what was heard, when the ear is not sure."""

from collections.abc import Sequence

from kortspill.dialogue.questions.asking import as_answer, asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.meanings import Declined, confirmed, reading_in
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Rank
from kortspill.intents import NOTHING, Heard, Intent, Reading

#: Doubtful ones that are also out of place were most likely not said at all.
ONLY_WHEN_EXPECTED = (
    Intent.ASK,
    Intent.PLAY,
    Intent.GIVE,
    Intent.GO_FISH,
    Intent.DRAW,
    Intent.YES,
    Intent.NO,
    Intent.CHOOSE,
)


def ask_back(room: Room, heard: Heard, expected: Sequence[Reading]) -> None:
    reading = heard.reading
    starts_a_game = reading.is_move and room.tabletop is None
    if (
        reading.intent in ONLY_WHEN_EXPECTED
        and not starts_a_game
        and reading.intent not in {e.intent for e in expected}
    ):
        return
    if reading.intent in (Intent.YES, Intent.NO):
        room.say("say_it_again")
        return
    is_answer = reading.intent in (Intent.ASK, Intent.CHOOSE) or room.wanted
    meant = (as_answer(room, reading) if is_answer else None) or reading
    reading = reading_in(meant) or NOTHING
    code, target = reading.get("rank"), reading.get("player")
    with asking(room, YesOrNo(confirmed(meant), Declined("say_it_again"))):
        if not (reading.is_move and code):
            room.say("did_you_say", text=heard.text)
        elif reading.intent is Intent.PLAY:
            room.say("agurk_did_you_say", rank=Rank.from_code(code))
        elif target and len(room.players) > 2:
            room.say("fish_did_you_ask", target=target, rank=Rank.from_code(code))
        else:
            room.say("fish_did_you_say", rank=Rank.from_code(code))
