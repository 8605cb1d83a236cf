"""Finds out whether a satellite's answer would reach the game."""

from homeassistant.components import assist_pipeline, assist_satellite
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature as Feature
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry

from .const import DOMAIN


def listens_for_the_game(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether a conversation that is started on this satellite goes to kortspill.

    Home Assistant gives it to the satellite's first assistant, whichever one the game was started
    with. It refuses if that has the built-in agent, and any other agent would get the move.
    """
    satellite = hass.data[assist_satellite.DATA_COMPONENT].get_entity(entity_id)
    if satellite is None or Feature.START_CONVERSATION not in Feature(
        satellite.supported_features or 0
    ):
        return False
    chosen = hass.states.get(satellite.pipeline_entity_id or "")
    pipelines = assist_pipeline.async_get_pipelines(hass)
    named = next((each for each in pipelines if chosen and each.name == chosen.state), None)
    pipeline = named or assist_pipeline.async_get_pipeline(hass)
    agent = entity_registry.async_get(hass).async_get(pipeline.conversation_engine)
    entry = hass.config_entries.async_get_entry(agent.config_entry_id or "") if agent else None
    return entry is not None and (entry.domain == DOMAIN or is_our_wyoming_service(entry))


def is_our_wyoming_service(entry: ConfigEntry) -> bool:
    """Whether this is the add-on or the server, as added under Wyoming Protocol."""
    return entry.domain == "wyoming" and entry.title.lower() == DOMAIN
