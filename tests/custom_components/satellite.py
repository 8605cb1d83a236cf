"""A satellite as Home Assistant sees one, in a room with a synthetic player."""

import asyncio
import io
import wave

import numpy as np
from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE
from homeassistant.core import Context

from harness.acoustics import RATE, across_a_room

FORMAT = stt.SpeechMetadata("nb", stt.AudioFormats.WAV, stt.AudioCodecs.PCM, 16, RATE, channel=1)
AS_RECORDED = {"preferred_format": "wav", "preferred_sample_rate": RATE}
CHUNK = 512
#: The player's voice is the table's, so much higher and faster.
PITCH = 1.06


async def add_assistant(hass, wyoming, agent):
    created = await hass.data[KEY_ASSIST_PIPELINE].pipeline_store.async_create_item(
        {
            "name": agent,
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


class Satellite:
    """With `echo_s`, its microphone opens so long before a reply has ended."""

    def __init__(self, hass, server, assistant, name, echo_s=0):
        self._hass, self._server, self._assistant, self._name = hass, server, assistant, name
        self._echo_s, self._echo, self._conversation = echo_s, np.zeros(0), None
        self.listens, self.heard, self.reply = False, "", ""

    async def turn(self, text):
        """Its sound never ends, so it is the server that closes the microphone."""
        said = await asyncio.to_thread(self._voice, text) if text else np.zeros(0)
        sound = np.concatenate([self._echo, np.zeros(RATE // 2), said])
        events = {}
        await assist_pipeline.async_pipeline_from_audio_stream(
            self._hass,
            context=Context(),
            event_callback=lambda event: events.update({event.type: event.data}),
            stt_metadata=FORMAT,
            stt_stream=_microphone(sound),
            pipeline_id=self._assistant,
            conversation_id=self._conversation,
            tts_audio_output=dict(AS_RECORDED),
            satellite_id=f"assist_satellite.{self._name}",
        )
        self.listens, self.heard, self.reply, self._echo = False, "", "", np.zeros(0)
        if "error" in events:
            assert events["error"]["code"] == "stt-no-text-recognized", events["error"]
            return
        result = events["intent-end"]["intent_output"]
        self.heard = events["stt-end"]["stt_output"]["text"]
        self.listens, self._conversation = (
            result["continue_conversation"],
            result["conversation_id"],
        )
        if "tts-end" in events:
            self.reply = result["response"]["speech"]["plain"]["speech"]
            played = await self._play(events["tts-end"]["tts_output"]["token"])
            if self._echo_s:
                self._echo = across_a_room(played)[-round(self._echo_s * RATE) :]

    def _voice(self, text):
        pcm, rate = self._server.synthesise(text)
        sound = np.frombuffer(pcm, "<i2") / 32768
        return np.interp(np.arange(0, len(sound), rate / RATE * PITCH), range(len(sound)), sound)

    async def _play(self, token):
        stream = tts.async_get_stream(self._hass, token)
        data = b"".join([chunk async for chunk in stream.async_stream_result()])
        with wave.open(io.BytesIO(data)) as file:
            return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


async def _microphone(sound):
    pcm = (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()
    for start in range(0, 30 * RATE * 2, CHUNK * 2):
        await asyncio.sleep(0.001)
        yield pcm[start : start + CHUNK * 2].ljust(CHUNK * 2, b"\0")
    await asyncio.Event().wait()
