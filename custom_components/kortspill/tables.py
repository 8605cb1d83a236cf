"""For hands on phones: each room's link as a device, and tapped moves said by its satellite."""

import asyncio
import logging
from collections import defaultdict
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, CONF_HOST, CONF_PORT
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry
from homeassistant.helpers.translation import async_get_translations

from .client import Client, ServerError
from .const import DOMAIN, TITLE
from .satellites import listens_for_the_game

_LOGGER = logging.getLogger(__name__)

RETRY_S = 10
#: When taps come faster than a satellite speaks, it says only the latest.
MOST_UNSAID = 3


class Tables:
    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass, self._entry = hass, entry
        #: By satellite: what waits to be said, and its turn to speak.
        self._unsaid: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def follow(self) -> None:
        """For as long as the entry is loaded. The server may be down, or have no pages yet."""
        client = Client(self._entry.data[CONF_HOST], self._entry.data[CONF_PORT])
        while True:
            try:
                async for event in client.watch():
                    if event.type == "kortspill-table":
                        await self._show_link(event.data)
                    elif event.type == "kortspill-announcement":
                        self._announce_soon(event.data)
            except ServerError as error:
                _LOGGER.debug("No tables to follow: %s", error)
            await asyncio.sleep(RETRY_S)

    async def _show_link(self, table: dict[str, str]) -> None:
        devices = device_registry.async_get(self._hass)
        speaker = devices.async_get(table.get("device_id", ""))
        state = self._hass.states.get(table.get("satellite_id", ""))
        name = (speaker.name_by_user or speaker.name) if speaker else state and state.name
        if not name:
            return
        ours = device_registry.async_entries_for_config_entry(devices, self._entry.entry_id)
        device = devices.async_get_or_create(
            config_entry_id=self._entry.entry_id,
            identifiers={(DOMAIN, table["room"])},
            name=f"{TITLE}: {name}",
            entry_type=device_registry.DeviceEntryType.SERVICE,
            configuration_url=table["url"],
        )
        if device.id not in [each.id for each in ours]:
            language = self._hass.config.language
            texts = await async_get_translations(self._hass, language, "common", [DOMAIN])
            message = texts[f"component.{DOMAIN}.common.new_table"].format(url=table["url"])
            persistent_notification.async_create(self._hass, message, device.name)

    def _announce_soon(self, announcement: dict[str, Any]) -> None:
        satellite = announcement["satellite_id"]
        self._unsaid[satellite].append(announcement)
        self._entry.async_create_background_task(self._hass, self._announce(satellite), satellite)

    async def _announce(self, satellite: str) -> None:
        async with self._turns[satellite]:
            unsaid = self._unsaid.pop(satellite, [])[-MOST_UNSAID:]
            if not unsaid or self._hass.states.get(satellite) is None:
                return
            action, field = "announce", "message"
            if unsaid[-1]["listen"] and listens_for_the_game(self._hass, satellite):
                action, field = "start_conversation", "start_message"
            text = " ".join(each["text"] for each in unsaid)
            data = {ATTR_ENTITY_ID: satellite, field: text, "preannounce": False}
            try:
                await self._hass.services.async_call(
                    "assist_satellite", action, data, blocking=True
                )
            except HomeAssistantError as error:
                _LOGGER.warning("%s could not announce a move: %s", satellite, error)
