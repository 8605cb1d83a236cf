"""Sound in and sound out, as a satellite would have it. The player's voice is synthetic."""

import asyncio
import io
import wave

import pytest
from homeassistant.components import assist_pipeline, conversation, stt, tts
from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE
from homeassistant.core import Context

from tests.custom_components.house import add_integration, entities_of, speech

FORMAT = stt.SpeechMetadata("nb", stt.AudioFormats.WAV, stt.AudioCodecs.PCM, 16, 16_000, channel=1)
AS_RECORDED = {"preferred_format": "wav", "preferred_sample_rate": 16_000}


@pytest.fixture
async def wyoming(hass, server, agent):
    entry = (await add_integration(hass, "wyoming", server.port))["result"]
    yield entities_of(hass, entry)
    await hass.config_entries.async_remove(entry.entry_id)


@pytest.fixture
async def pipeline(hass, agent, wyoming):
    store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store
    created = await store.async_create_item(
        {
            "name": "Kortspill",
            "language": "nb",
            "conversation_engine": agent,
            "conversation_language": "nb",
            "stt_engine": wyoming["stt"],
            "stt_language": "nb",
            "tts_engine": wyoming["tts"],
            "tts_language": "nb",
            "tts_voice": "kortspill",
            "wake_word_entity": None,
            "wake_word_id": None,
        }
    )
    return created.id


async def sound_of(stream):
    data = b"".join([chunk async for chunk in stream.async_stream_result()])
    with wave.open(io.BytesIO(data)) as file:
        return file.readframes(file.getnframes())


async def test_a_spoken_start_and_a_spoken_move(hass, wyoming, pipeline):
    async def turn(text, conversation_id=None):
        voice = tts.async_create_stream(hass, wyoming["tts"], "nb", dict(AS_RECORDED))
        voice.async_set_message(text)
        # Home Assistant ends the utterance itself, in the silence.
        pcm = bytes(16_000) + await sound_of(voice) + bytes(96_000)

        async def microphone():
            for start in range(0, len(pcm), 1024):
                await asyncio.sleep(0)
                yield pcm[start : start + 1024]

        events = {}
        await assist_pipeline.async_pipeline_from_audio_stream(
            hass,
            context=Context(),
            event_callback=lambda event: events.update({event.type: event.data}),
            stt_metadata=FORMAT,
            stt_stream=microphone(),
            pipeline_id=pipeline,
            conversation_id=conversation_id,
            tts_audio_output=dict(AS_RECORDED),
            satellite_id="assist_satellite.kitchen",
        )
        assert "error" not in events, events["error"]
        reply = tts.async_get_stream(hass, events["tts-end"]["tts_output"]["token"])
        assert len(await sound_of(reply)) > 2 * 32_000
        result = events["intent-end"]["intent_output"]
        assert result["continue_conversation"]
        return result["response"]["speech"]["plain"]["speech"], result["conversation_id"]

    dealt, conversation_id = await turn("Spill agurk med meg.")
    assert dealt.startswith("Da spiller vi Agurk!")
    assert "Du legger" in (await turn("Legg det laveste kortet.", conversation_id))[0]


async def test_plain_wyoming_plays_too(hass, wyoming):
    result = await conversation.async_converse(
        hass, "spill agurk", None, Context(), "nb", wyoming["conversation"], device_id="plain"
    )
    assert speech(result).startswith("Da spiller vi Agurk!")
