"""A reply that comes back as text, from any recogniser."""

import asyncio
import time

import pytest

from kortspill.front_ends.home_assistant.echo import Acoustics, Echoes, SpokenReply, is_echo
from kortspill.front_ends.home_assistant.satellite import MODE, Answer, converse
from kortspill.service.rooms import Rooms
from kortspill.utterance import Situation

FISH = Situation("hopp-i-havet", ("Petter",))
TEXT = "Du har en toer og et ess. Det er din tur. Si for eksempel «Petter, har du noen ess?»"
LENGTH_S = 6
EXAMPLE = "Petter, har du noen ess?"


def echoes_after(seconds, text, from_satellite=True):
    reply = SpokenReply(TEXT, time.monotonic() - seconds, LENGTH_S)
    return is_echo(text, reply, FISH, from_satellite=from_satellite)


@pytest.mark.parametrize("seconds", [0, 7, 12])
@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "si for eksempel petter har du noen ess",
        "Det er din tur",
        "Du har en 2-er og en S. Det er din tur, si f.eks. Peter, har du noen ess?",
    ],
)
def test_words_that_no_player_says_are_an_echo_at_any_time(text, seconds):
    assert echoes_after(seconds, text)


@pytest.mark.parametrize("text", [EXAMPLE, "har du noen ess", "ess"])
def test_the_example_is_an_echo_only_as_the_reply_ends(text):
    assert [echoes_after(seconds, text) for seconds in (0, 6.6, 9)] == [False, True, False]


@pytest.mark.parametrize("text", ["(?)", "petter (?)", "jeg har en toer"])
def test_what_our_ear_makes_of_a_reply_is_an_echo_while_it_plays(text):
    assert [echoes_after(seconds, text) for seconds in (3, 9)] == [True, False]


def test_speech_that_was_going_on_as_the_microphone_opened_may_be_a_slow_voice():
    reply = SpokenReply(TEXT, time.monotonic() - 9, LENGTH_S, may_be_slow=True)
    assert is_echo(EXAMPLE, reply, FISH, from_satellite=True)


def test_a_recogniser_that_lags_does_not_make_an_echo_a_player():
    reply = SpokenReply(TEXT, time.monotonic() - 16.6, LENGTH_S, lag_s=10)
    assert is_echo(EXAMPLE, reply, FISH, from_satellite=True)


def test_someone_who_types_is_never_too_quick():
    assert not echoes_after(6.6, EXAMPLE, from_satellite=False)


@pytest.mark.parametrize("text", ["Petter, gi meg toerne dine", "hvem leder", ""])
def test_other_words_are_the_players_at_any_time(text):
    assert not any(echoes_after(seconds, text) for seconds in range(12))


def test_the_sound_overrules_the_time_only_if_the_voice_was_ours():
    echoes = Echoes()
    echoes.note_reply("hall", TEXT, speed=1)
    echoes.note_sound(EXAMPLE, Acoustics.UNLIKE_OUR_VOICE)
    assert echoes.suspect("hall", EXAMPLE)
    echoes.note_voiced(TEXT, LENGTH_S)
    echoes.note_sound(EXAMPLE, Acoustics.UNLIKE_OUR_VOICE)
    assert [bool(echoes.suspect("hall", EXAMPLE)) for _ in range(2)] == [False, True]


@pytest.mark.parametrize("game", ["hopp i havet", "agurk", "hopp i havet med ekte kort"])
def test_an_echo_makes_no_move_and_ends_the_listening_in_its_own_room_only(home, game):
    rooms, echoes = Rooms(home, 2, MODE), Echoes()

    async def evening():
        def say(text, room="hall"):
            return converse(rooms, echoes, {"satellite_id": room}, text)

        reply = await say(f"spill {game}")
        saved = [path.read_bytes() for path in home.rglob("game-*.json")]
        assert await say(reply.text) == Answer(handled=True)
        assert [path.read_bytes() for path in home.rglob("game-*.json")] == saved
        assert await say(reply.text, "attic") != Answer(handled=True)

    asyncio.run(evening())
