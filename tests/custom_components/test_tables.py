"""Hands on phones, beside a satellite."""

import asyncio

import aiohttp
import pytest
from homeassistant.components import assist_satellite, conversation, persistent_notification
from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE
from homeassistant.core import Context
from homeassistant.helpers import device_registry
from yarl import URL

from tests.custom_components.satellite import add_assistant

Feature = assist_satellite.AssistSatelliteEntityFeature


class Speaker(assist_satellite.AssistSatelliteEntity):
    def __init__(self, name, features):
        self.entity_id, self._attr_name = f"assist_satellite.{name.lower()}", name
        self._attr_supported_features, self.said = features, asyncio.Queue()

    async def async_announce(self, announcement):
        self.said.put_nowait((announcement.message, False))

    async def async_start_conversation(self, announcement):
        self.said.put_nowait((announcement.message, True))

    @property
    def pipeline_entity_id(self):
        return f"select.{self.name.lower()}_assistant"

    async_get_configuration = async_set_configuration = on_pipeline_event = None


async def link_in_home_assistant(hass, name):
    (entry,) = hass.config_entries.async_entries("kortspill")
    async with asyncio.timeout(60):
        while True:
            devices = device_registry.async_get(hass)
            for device in device_registry.async_entries_for_config_entry(devices, entry.entry_id):
                if name in device.name:
                    return device.name, device.configuration_url
            await asyncio.sleep(0.02)


@pytest.mark.parametrize(
    ("name", "can_listen", "first_assistant", "should_listen"),
    [
        ("Stua", True, "preferred", True),
        ("Gangen", False, "preferred", False),
        ("Loftet", True, "the add-on's", True),
        ("Badet", True, "built in", False),
        ("Kontoret", True, "another", False),
    ],
)
async def test_the_owner_finds_the_link_and_the_satellite_says_what_is_tapped(
    hass, agent, wyoming, oracle, name, can_listen, first_assistant, should_listen
):
    assistant = await add_assistant(hass, wyoming, agent)
    hass.data[KEY_ASSIST_PIPELINE].pipeline_store.async_set_preferred_item(assistant)
    speaker = Speaker(name, Feature.ANNOUNCE | (Feature.START_CONVERSATION if can_listen else 0))
    others = {
        "the add-on's": wyoming["conversation"],
        "built in": conversation.HOME_ASSISTANT_AGENT,
        "another": oracle.entity_id,
    }
    if other := others.get(first_assistant):
        await add_assistant(hass, wyoming, other)
    hass.states.async_set(speaker.pipeline_entity_id, other or first_assistant)
    await hass.data[assist_satellite.DATA_COMPONENT].async_add_entities([speaker])
    await conversation.async_converse(
        hass, "spill agurk", None, Context(), "nb", agent, satellite_id=speaker.entity_id
    )
    device, link = await link_in_home_assistant(hass, name)
    assert device == f"Kortspill: {name}"

    async with aiohttp.ClientSession(headers={"Origin": str(URL(link).origin())}) as page:
        tap = {"id": "1", "version": 0, "text": "hvem leder"}
        assert (await page.post(f"{link}/say", json=tap)).status == 200
    said, listens = await asyncio.wait_for(speaker.said.get(), 60)
    assert ("poeng" in said, listens) == (True, should_listen)
    notifications = hass.data[persistent_notification.DOMAIN].values()
    assert [each["title"] for each in notifications if link in each["message"]] == [device]
    await speaker.async_remove()
