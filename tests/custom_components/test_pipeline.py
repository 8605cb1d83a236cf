"""Sound in and sound out, through Home Assistant's own pipeline."""

import asyncio
import re

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context

from tests.custom_components.house import VERSION, speech
from tests.custom_components.satellite import Satellite, add_assistant

RANKS = {"toer": "to", "treer": "tre", "firer": "fire", "femmer": "fem", "sekser": "seks"}
RANKS |= {"sjuer": "sju", "åtter": "åtte", "nier": "ni", "tier": "ti", "ess": "ess"}
RANKS |= {"knekt": "knekt", "dame": "dame", "konge": "konge"}


def one_word(reply):
    """The lowest card of the hand is always allowed in Agurk."""
    lowest = re.search(rf"Du har \w+ ({'|'.join(RANKS)})", reply)
    return (
        "ja"
        if "«ja»" in reply or reply.endswith("?")
        else RANKS[lowest[1]]
        if lowest
        else "laveste"
    )


@pytest.fixture
async def satellite(hass, server, wyoming, request):
    """Of a table that plays Agurk to few points, so that a game is short."""

    async def satellite(agent, echo_s=0):
        name = re.sub(r"\W", "", request.node.name)
        for text in ("spill agurk til fem poeng", "avslutt", "ja"):
            await asyncio.to_thread(server.say, text, satellite_id=f"assist_satellite.{name}")
        return Satellite(hass, server, await add_assistant(hass, wyoming, agent), name, echo_s)

    return satellite


@pytest.mark.parametrize("echo_s", [0, 3], ids=["add-on alone", "integration, with echo"])
async def test_a_whole_game_in_one_word_answers(satellite, wyoming, agent, echo_s):
    is_alone = not echo_s and VERSION >= (2026, 12)
    kitchen = await satellite(wyoming["conversation"] if is_alone else agent, echo_s)
    await kitchen.turn("Spill agurk med meg.")
    assert "Da spiller vi Agurk!" in kitchen.reply
    wake_words = 0
    while "spille igjen" not in kitchen.reply:
        # The deal is random, and the ear may miss a word.
        wake_words += not kitchen.listens
        assert wake_words <= 1
        await kitchen.turn(said := one_word(kitchen.reply))
        print(said, kitchen.heard, kitchen.reply, sep=" | ")
        assert "legger" not in kitchen.heard
    assert not kitchen.listens


async def test_an_echo_alone_makes_no_move_and_ends_the_listening(satellite, server, agent):
    kitchen = await satellite(agent, echo_s=20)
    await kitchen.turn("Spill agurk med meg.")
    saves = {path: path.read_bytes() for path in server.home.rglob("game-*.json")}
    assert kitchen.listens
    await kitchen.turn("")
    assert (kitchen.listens, kitchen.heard) == (False, "")
    assert {path: path.read_bytes() for path in server.home.rglob("game-*.json")} == saves


async def test_plain_wyoming_listens_on_from_2026_12(hass, wyoming):
    result = await conversation.async_converse(
        hass, "spill agurk", None, Context(), "nb", wyoming["conversation"], device_id="plain"
    )
    assert speech(result).startswith("Da spiller vi Agurk!")
    assert result.continue_conversation == (VERSION >= (2026, 12))
