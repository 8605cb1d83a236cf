"""Asks where the server is, and which agent gets the talk that is not for the game."""

from typing import Any

import probatio
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlow,
)
from homeassistant.const import CONF_HOST, CONF_PORT
from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry
from homeassistant.helpers.selector import ConversationAgentSelector

from .client import Client, ServerError
from .const import CONF_FALLBACK_AGENT, DEFAULT_HOST, DEFAULT_PORT, DOMAIN, TITLE
from .satellites import is_our_wyoming_service

ADDRESS = probatio.Schema(
    {
        probatio.Required(CONF_HOST, default=DEFAULT_HOST): str,
        probatio.Required(CONF_PORT, default=DEFAULT_PORT): cv.port,
    }
)
OPTIONS = probatio.Schema(
    {
        probatio.Required(
            CONF_FALLBACK_AGENT, default=HOME_ASSISTANT_AGENT
        ): ConversationAgentSelector()
    }
)


class KortspillConfigFlow(ConfigFlow, domain=DOMAIN):
    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return KortspillOptionsFlow()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is None:
            return self._form(self._known_address())
        address = {**user_input, CONF_HOST: user_input[CONF_HOST].strip()}
        self._async_abort_entries_match(address)
        if fault := await _fault_at(address):
            return self._form(address, {"base": fault})
        if self.source == SOURCE_RECONFIGURE:
            return self.async_update_reload_and_abort(self._get_reconfigure_entry(), data=address)
        return self.async_create_entry(title=TITLE, data=address)

    async def async_step_reconfigure(self, _: dict[str, Any] | None = None) -> ConfigFlowResult:
        return self._form(dict(self._get_reconfigure_entry().data))

    def _known_address(self) -> dict[str, Any]:
        """That of the add-on or the server, if Wyoming Protocol has it already."""
        entries = self.hass.config_entries.async_entries("wyoming")
        return next((dict(each.data) for each in entries if is_our_wyoming_service(each)), {})

    def _form(
        self, shown: dict[str, Any], errors: dict[str, str] | None = None
    ) -> ConfigFlowResult:
        schema = self.add_suggested_values_to_schema(ADDRESS, shown)
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)


class KortspillOptionsFlow(OptionsFlow):
    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        errors = {}
        if user_input is not None:
            agent = entity_registry.async_get(self.hass).async_get(user_input[CONF_FALLBACK_AGENT])
            if agent is None or agent.platform != DOMAIN:
                return self.async_create_entry(data=user_input)
            errors = {CONF_FALLBACK_AGENT: "own_agent"}
        schema = self.add_suggested_values_to_schema(OPTIONS, self.config_entry.options)
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)


async def _fault_at(address: dict[str, Any]) -> str | None:
    try:
        is_ours = await Client(address[CONF_HOST], address[CONF_PORT]).is_kortspill()
    except ServerError:
        return "cannot_connect"
    return None if is_ours else "not_kortspill"
