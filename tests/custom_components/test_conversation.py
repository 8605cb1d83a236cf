import asyncio

import aiohttp
import pytest
from homeassistant.components import conversation
from homeassistant.components.conversation.trigger import async_attach_trigger
from homeassistant.core import Context

from harness.wyoming_server import fish_reply
from tests.custom_components.house import speech

HAND = "hvilke kort har jeg"
LAMP_ON = "skru på leselampe"


async def test_a_whole_game_through_the_http_api(hass, agent):
    user = await hass.auth.async_create_system_user("test", group_ids=["system-admin"])
    token = hass.auth.async_create_access_token(await hass.auth.async_create_refresh_token(user))
    headers = {"Authorization": f"Bearer {token}"}
    request = {"text": "Spill hopp i havet med meg", "language": "nb", "agent_id": agent}
    heard = []
    async with aiohttp.ClientSession(hass.config.internal_url, headers=headers) as http:
        for _ in range(1000):
            async with http.post("/api/conversation/process", json=request) as response:
                result = await response.json()
            assert result["response"]["response_type"] == "action_done"
            heard.append(result["response"]["speech"]["plain"]["speech"])
            if not result["continue_conversation"]:
                break
            request |= {"text": fish_reply(heard[-1]), "conversation_id": result["conversation_id"]}
    assert heard[0].startswith("Da spiller vi Hopp i havet!")
    assert "spille igjen" in heard[-1]


@pytest.mark.parametrize("has_integration", [True, False])
async def test_a_game_outlives_its_assist_window(hass, agent, wyoming, has_integration):
    async def type_in_a_new_window(text, user):
        asked = agent if has_integration else wyoming["conversation"]
        context = Context(user_id=user.id)
        return speech(await conversation.async_converse(hass, text, None, context, "nb", asked))

    kari, ola = [
        await hass.auth.async_create_system_user(name, group_ids=["system-admin"])
        for name in ("Kari", "Ola")
    ]
    await type_in_a_new_window("spill agurk", kari)
    hand = await type_in_a_new_window(HAND, kari)
    assert "Du har" in hand
    assert (await type_in_a_new_window(HAND, ola) == hand) != has_integration


async def test_a_home_command_works_in_mid_game(say, lamp):
    await say("spill agurk")
    hand = speech(await say(HAND))
    assert (await say(LAMP_ON)).continue_conversation
    assert lamp()
    assert speech(await say(HAND)) == hand


async def test_a_sentence_trigger_works_in_mid_game(hass, say):
    ran = []

    async def action(variables, context=None):
        ran.append(variables["trigger"]["sentence"])

    trigger = {"platform": "conversation", "command": ["middagen er klar"]}
    about = {"trigger_data": {"id": "0", "idx": "0", "alias": None}, "variables": {}}
    detach = await async_attach_trigger(hass, trigger, action, about)
    await say("spill agurk")
    assert (await say("middagen er klar")).continue_conversation
    detach()
    assert ran == ["middagen er klar"]


async def test_without_a_game_it_is_home_assistant_that_answers(say, lamp):
    assert not (await say(LAMP_ON)).continue_conversation
    assert lamp()
    result = await say("ha det")
    assert (result.response.error_code, result.continue_conversation) == ("no_intent_match", False)


async def test_other_talk_goes_to_the_chosen_agent_and_card_talk_does_not(say, oracle):
    assert speech(await say("fortell en vits")) == "Sol."
    await say("spill agurk")
    result = await say("hva er meningen med livet")
    assert (speech(result), result.continue_conversation) == ("Sol.", True)
    for text in (HAND, "(?)", "legg det laveste"):
        await say(text)
    assert oracle.heard == ["fortell en vits", "hva er meningen med livet"]


async def test_the_chosen_agent_gets_the_answer_to_its_own_question(say, oracle):
    await say("spill agurk")
    await say("avslutt")
    asked = await say("hvordan blir været")
    assert speech(await say("ja", after=asked)) == "Sol."
    assert (await say(HAND, after=asked)).continue_conversation


async def test_an_agent_that_is_gone_leaves_the_home_working(say, oracle, lamp):
    await oracle.async_remove()
    await say(LAMP_ON)
    assert lamp()


async def test_never_mind_stops_the_listening_in_silence(say):
    await say("spill agurk")
    result = await say("glem det")
    assert (result.response.error_code, result.continue_conversation) == (None, False)
    assert not result.response.speech.get("plain", {}).get("speech")


async def test_listening_stops_after_chatter_a_pause_and_quitting(say):
    script = [
        *[("spill agurk", True), ("det blir regn", True), ("katten sover", False)],
        *[(HAND, True), ("ta en pause i spillet", False), ("fortsett spillet", True)],
        *[("avslutt", True), ("ja", False)],
    ]
    assert [(text, (await say(text)).continue_conversation) for text, _ in script] == script


@pytest.mark.parametrize("language", ["no", "nb-NO"])
async def test_other_codes_for_norwegian(say, lamp, language):
    assert "Agurk" in speech(await say("spill agurk", language))
    await say(LAMP_ON, language)
    assert lamp()


async def test_a_server_that_is_down_is_told_of_and_loses_nothing(hass, server, say, lamp):
    await say("spill agurk")
    hand = speech(await say(HAND))
    await asyncio.to_thread(server.stop, kill=True)
    try:
        (entry,) = hass.config_entries.async_entries("kortspill")
        assert await hass.config_entries.async_reload(entry.entry_id)
        result = await say(HAND)
        assert speech(result) == "Kortbordet svarer ikke. Sjekk at Kortspill-serveren kjører."
        assert not result.continue_conversation
        assert speech(await say(HAND, "en")).startswith("The card table does not answer.")
        await say(LAMP_ON)
        assert lamp()
    finally:
        await asyncio.to_thread(server.start)
    assert speech(await say(HAND)) == hand
