"""A real Home Assistant with a lamp, beside a real `kortspill serve`."""

import os
import socket
from pathlib import Path

import pytest
from homeassistant import auth, bootstrap, config_entries, const, core, loader
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry, intent
from homeassistant.setup import async_setup_component

from harness.wyoming_server import EMBEDDED, Served
from tests.custom_components import loopback

__all__ = ["agent", "hass", "lamp", "oracle", "say", "server", "wyoming"]

VERSION = (const.MAJOR_VERSION, const.MINOR_VERSION)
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
    with Served(
        tmp_path_factory.mktemp("kortspill"), (*EMBEDDED, "--web", "--port", "0"), python
    ) as served:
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
async def wyoming(hass, server):
    entry = (await add_integration(hass, "wyoming", server.port))["result"]
    yield entities_of(hass, entry)
    await hass.config_entries.async_remove(entry.entry_id)


class Oracle(conversation.ConversationEntity):
    """Stands in for a language model. It asks back about the weather."""

    entity_id, supported_languages = "conversation.oracle", "*"

    def __init__(self):
        self.heard = []

    async def _async_handle_message(self, user_input, chat_log):
        self.heard.append(user_input.text)
        text = "Her hjemme?" if "været" in user_input.text else "Sol."
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=self.entity_id, content=text)
        )
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(text)
        return conversation.ConversationResult(response, chat_log.conversation_id, "?" in text)


async def choose_agent(hass, agent):
    (entry,) = hass.config_entries.async_entries("kortspill")
    form = await hass.config_entries.options.async_init(entry.entry_id)
    return await hass.config_entries.options.async_configure(
        form["flow_id"], {"fallback_agent": agent}
    )


@pytest.fixture
async def oracle(hass, agent):
    """The agent that the household has chosen."""
    oracle, agents = Oracle(), hass.data[conversation.DATA_COMPONENT]
    await agents.async_add_entities([oracle])
    assert (await choose_agent(hass, oracle.entity_id))["type"] == "create_entry"
    yield oracle
    await agents.async_remove_entity(oracle.entity_id)


@pytest.fixture
def say(hass, agent, request):
    """In a room of the test's own, and in a new conversation unless it comes `after` a result."""

    async def say(text, language="nb", after=None):
        going_on, room = after and after.conversation_id, request.node.name
        return await conversation.async_converse(
            hass, text, going_on, core.Context(), language, agent, device_id=room
        )

    return say


@pytest.fixture
async def lamp(hass):
    """Whether it is on."""
    entity = "input_boolean.lamp"
    async_expose_entity(hass, "conversation", entity, True)
    await hass.services.async_call("input_boolean", "turn_off", {"entity_id": entity}, True)
    return lambda: hass.states.get(entity).state == "on"
