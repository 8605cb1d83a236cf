"""These tests need Home Assistant's own Python: run them with .ci/home-assistant."""

from importlib.util import find_spec

if find_spec("homeassistant"):
    from tests.custom_components.house import *  # noqa: F403
else:
    collect_ignore_glob = ["*"]
