"""Names and defaults."""

DOMAIN = "kortspill"
TITLE = "Kortspill"
LANGUAGE = "nb"
DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 10750

CONF_FALLBACK_AGENT = "fallback_agent"
#: What kortspill's recogniser writes for speech that it cannot make out.
NO_KNOWN_WORDS = "(?)"
