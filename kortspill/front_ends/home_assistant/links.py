"""Asking a running server for its tables' links. They are secrets, so they are never logged."""

import socket

from wyoming.event import Event, read_event, write_event

#: The request, and its answer.
TABLES = "kortspill-tables"
TIMEOUT_S = 10


class NoLinks(Exception):
    """The server has no link to give. The message says why."""


def ask_for_links(host: str, port: int) -> list[tuple[str, str]]:
    """Return each room's speaker, and the link to its table."""
    try:
        with (
            socket.create_connection((host, port), TIMEOUT_S) as link,
            link.makefile("rwb") as file,
        ):
            write_event(Event(TABLES), file)  # type: ignore[arg-type]
            answer = read_event(file)  # type: ignore[arg-type]
    except OSError as error:
        raise NoLinks(f"No server answers on port {port} of {host}.") from error
    except (AttributeError, LookupError, TypeError):  # The library's ways to fail on junk.
        answer = None
    if answer is None or answer.type != TABLES:
        refusal = answer.data.get("text") if answer else None
        raise NoLinks(refusal or f"It is not kortspill that answers on port {port} of {host}.")
    if not answer.data["tables"]:
        raise NoLinks("No room has a link yet: start a game first.")
    return [(_speaker(table), table["url"]) for table in answer.data["tables"]]


def _speaker(table: dict[str, str]) -> str:
    user = f" of user {table['user_id']}" if "user_id" in table else ""
    return table.get("satellite_id") or table.get("device_id") or f"The Assist window{user}"
