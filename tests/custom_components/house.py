"""A real Home Assistant with a lamp, beside a real `kortspill serve`."""

import os
import socket
from pathlib import Path

import pytest
from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry
from homeassistant.setup import async_setup_component

from tests.custom_components import loopback
from tests.shells.home_assistant.served import Served

__all__ = ["agent", "hass", "lamp", "say", "server"]

ROOT = Path(__file__).parents[2]
# Not the full bootstrap, which also starts discovery and analytics.
COMPONENTS = ("homeassistant", "http", "api", "media_player", "input_boolean", "wyoming")


def free_port():
    with socket.create_server((loopback.HOST, 0)) as probe:
        return probe.getsockname()[1]


async def add_integration(hass, domain, port):
    form = await hass.config_entries.flow.async_init(domain, context={"source": "user"})
    address = {"host": loopback.HOST, "port": port}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], address)
    await hass.async_block_till_done()
    return result


def entities_of(hass, entry):
    """By domain."""
    entries = entity_registry.async_entries_for_config_entry(
        entity_registry.async_get(hass), entry.entry_id
    )
    return {each.domain: each.entity_id for each in entries}


def speech(result):
    return result.response.speech["plain"]["speech"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    python = Path(os.environ["KORTSPILL_VENV"], "bin", "python")
    with Served(tmp_path_factory.mktemp("kortspill"), python=python) as served:
        yield served
    assert "Traceback" not in served.log


@pytest.fixture(scope="session")
async def hass(tmp_path_factory):
    loopback.confine()
    folder = tmp_path_factory.mktemp("config")
    (folder / "custom_components").symlink_to(ROOT / "custom_components")
    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip, hass.config.language = True, "nb"
    port = free_port()
    hass.config.internal_url = f"http://{loopback.HOST}:{port}"
    config = {
        "http": {"server_host": [loopback.HOST], "server_port": port},
        "input_boolean": {"lamp": {"name": "leselampe"}},
    }
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    for name in COMPONENTS:
        assert await async_setup_component(hass, name, config), name
    await hass.async_start()
    yield hass
    await hass.async_stop(force=True)
    assert loopback.refused == []


@pytest.fixture
async def agent(hass, server):
    entry = (await add_integration(hass, "kortspill", server.port))["result"]
    yield entities_of(hass, entry)["conversation"]
    await hass.config_entries.async_remove(entry.entry_id)


@pytest.fixture
def say(hass, agent, request):
    """In a room of the test's own, and each time in a new conversation."""

    async def say(text, language="nb"):
        return await conversation.async_converse(
            hass, text, None, core.Context(), language, agent, device_id=request.node.name
        )

    return say


@pytest.fixture
async def lamp(hass):
    """Whether it is on."""
    entity = "input_boolean.lamp"
    async_expose_entity(hass, "conversation", entity, True)
    await hass.services.async_call("input_boolean", "turn_off", {"entity_id": entity}, True)
    return lambda: hass.states.get(entity).state == "on"
