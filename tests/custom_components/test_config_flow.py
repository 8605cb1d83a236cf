import asyncio
import json

import pytest
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from wyoming.event import async_write_event
from wyoming.info import Info

from tests.custom_components.house import (
    ROOT,
    add_integration,
    choose_agent,
    entities_of,
    free_port,
)
from tests.custom_components.loopback import HOST


async def test_adding_the_server_gives_an_agent_once(hass, server):
    result = await add_integration(hass, "kortspill", server.port)
    assert entities_of(hass, result["result"]) == {"conversation": "conversation.kortspill"}
    assert (await add_integration(hass, "kortspill", server.port))["reason"] == "already_configured"
    await hass.config_entries.async_remove(result["result"].entry_id)
    assert hass.states.get("conversation.kortspill") is None


async def test_a_closed_port_is_an_error_that_can_be_put_right(hass, server):
    form = await add_integration(hass, "kortspill", free_port())
    assert form["errors"] == {"base": "cannot_connect"}
    address = {"host": f" {HOST} ", "port": server.port}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], address)
    assert result["data"] == {"host": HOST, "port": server.port}
    await hass.config_entries.async_remove(result["result"].entry_id)


@pytest.mark.parametrize(
    ("answer", "error"),
    [(None, "not_kortspill"), (b"HTTP/1.1 400\r\n", "cannot_connect"), (b"1\n", "cannot_connect")],
)
async def test_another_kind_of_server_is_refused(hass, answer, error):
    async def attend(reader, writer):
        await reader.readline()
        writer.write(answer) if answer else await async_write_event(Info().event(), writer)
        writer.close()

    async with await asyncio.start_server(attend, HOST, 0) as other:
        form = await add_integration(hass, "kortspill", other.sockets[0].getsockname()[1])
    assert form["errors"] == {"base": error}


async def test_the_address_can_be_changed(hass, server, say):
    (entry,) = hass.config_entries.async_entries("kortspill")
    hass.config_entries.async_update_entry(entry, data={"host": HOST, "port": free_port()})
    context = {"source": "reconfigure", "entry_id": entry.entry_id}
    form = await hass.config_entries.flow.async_init("kortspill", context=context)
    address = {"host": HOST, "port": server.port}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], address)
    await hass.async_block_till_done()
    assert (result["reason"], entry.data) == ("reconfigure_successful", address)
    assert (await say("spill agurk")).continue_conversation


async def test_the_address_is_filled_in_from_wyoming_protocol(hass, server, wyoming):
    form = await hass.config_entries.flow.async_init("kortspill", context={"source": "user"})
    hass.config_entries.flow.async_abort(form["flow_id"])
    shown = {str(key): key.description["suggested_value"] for key in form["data_schema"].schema}
    assert shown == {"host": HOST, "port": server.port}


async def test_the_table_cannot_be_its_own_other_agent(hass, agent):
    assert (await choose_agent(hass, agent))["errors"] == {"fallback_agent": "own_agent"}


async def test_what_the_add_on_announces_needs_only_to_be_accepted(hass, server):
    announced = HassioServiceInfo({"uri": f"tcp://{HOST}:{server.port}"}, "Kortspill", "slug", "1")
    flows = hass.config_entries.flow
    form = await flows.async_init("wyoming", context={"source": "hassio"}, data=announced)
    entry = (await flows.async_configure(form["flow_id"], {}))["result"]
    await hass.async_block_till_done()
    assert entities_of(hass, entry).keys() == {"conversation", "stt", "tts"}
    await hass.config_entries.async_remove(entry.entry_id)


def test_both_languages_have_every_string():
    def keys(tree):
        return {key: keys(value) for key, value in tree.items()} if isinstance(tree, dict) else None

    folder = ROOT / "custom_components" / "kortspill" / "translations"
    nb, en = (json.loads((folder / f"{name}.json").read_text("utf-8")) for name in ("nb", "en"))
    assert keys(nb) == keys(en)
