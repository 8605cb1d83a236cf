"""Keeps Home Assistant on this machine."""

import socket
import sys

HOST = "127.0.0.1"
refused = []


def confine():
    """Call it before Home Assistant is set up."""
    sys.addaudithook(_refuse_other_addresses)
    from homeassistant.components.http import server
    from homeassistant.components.network import util

    # In place, since other modules hold the same list.
    server.DEFAULT_BIND[:] = [HOST]
    util.async_get_source_ip = lambda target_ip: HOST


def _refuse_other_addresses(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto", "socket.sendmsg"):
        link, address = arguments
        if link.family not in (socket.AF_INET, socket.AF_INET6) or address is None:
            return
        host = address[0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        host = arguments[0]
    else:
        return
    if host not in (HOST, "::1"):
        refused.append((event, host))
        raise PermissionError(f"{event} to {host!r}: the tests stay on loopback")
