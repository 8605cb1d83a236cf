"""What the service tells Home Assistant that it offers."""

from importlib.metadata import version
from typing import Any

from wyoming import info

from kortspill.lang.nb import home

NAME = "kortspill"
#: Home Assistant's own Wyoming agent gets this name, beside the integration's.
PLAIN_AGENT = "kortspill (game only)"


def describe(*, can_hear: bool, can_speak: bool) -> info.Info:
    about: dict[str, Any] = {
        "attribution": info.Attribution(NAME, url=""),
        "installed": True,
        "description": None,
        "version": version(NAME),
    }
    model = {"name": NAME, "languages": [home.language()], **about}
    # Home Assistant's own detector misses a short «ja», and then waits for 15 s.
    hearing = info.AsrProgram(
        NAME, models=[info.AsrModel(**model)], requires_external_vad=False, **about
    )
    speaking = info.TtsProgram(NAME, voices=[info.TtsVoice(**model)], **about)
    return info.Info(
        handle=[info.HandleProgram(PLAIN_AGENT, models=[info.HandleModel(**model)], **about)],
        asr=[hearing] if can_hear else [],
        tts=[speaking] if can_speak else [],
    )
