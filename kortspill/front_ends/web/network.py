"""Where the server listens, and what the home network calls it."""

import errno
import re
import socket
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

LOOPBACK = "127.0.0.1"
#: A connection is dropped when what was sent has gone unacknowledged for so long.
UNANSWERED_MS = 15_000
#: Adapters of containers, virtual machines and VPNs, which no phone can reach.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|hassio|vbox|vmnet|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|virtual|vmware|hyper-v|tailscale|wireguard|wintun|zerotier|nordlynx|mullvad",
    re.IGNORECASE,
)
#: What home routers hand out, the commonest first.
HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Alias:
    """Another name for the server: a router's for the computer, or a proxy's."""

    name: str
    #: A proxy's scheme, host and port, as a browser writes them.
    origin: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Alias":
        """Read a host name, or a proxy's URL. Raises `ValueError`.

        >>> Alias.parse("Stue.lan"), Alias.parse("https://kort.example:443/").origin
        (Alias(name='stue.lan', origin=None), 'https://kort.example')
        """
        found = re.fullmatch(r"(?:(https?)://)?([\w.-]+)(?::(\d{1,5}))?/?", text.lower())
        if not found or (found[3] and not (found[1] and 0 < int(found[3]) < 2**16)):
            raise ValueError(
                f"{text!r} is neither a name like stue.lan, without a port, nor a proxy's URL "
                "like https://kort.example, without a path."
            )
        scheme, port = found[1], int(found[3] or 0)
        try:
            name = found[2].encode("idna").decode()
        except UnicodeError:
            raise ValueError(f"{text!r} has a part that is empty or too long.") from None
        is_usual = port in (0, 443 if scheme == "https" else 80)
        return cls(name, scheme and f"{scheme}://{name}" + ("" if is_usual else f":{port}"))


class Network:
    """A bound port. Raises `OSError`, with the remedy, if that is taken."""

    def __init__(
        self, port: int, *, lan: bool = False, https: bool = False, aliases: Sequence[Alias] = ()
    ) -> None:
        self.lan, self.https, self.aliases = lan, https, aliases
        try:
            self.socket = socket.create_server(("" if lan else LOOPBACK, port))
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
            fault = "is taken: stop the program that has it, or" if is_taken else "is not allowed:"
            raise OSError(f"Port {port} {fault} choose another with --port.") from error
        self.port: int = self.socket.getsockname()[1]
        if sys.platform == "linux":
            # A phone that dies says no goodbye, and would count as online for a quarter of an hour.
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNANSWERED_MS)

    def addresses(self) -> list[str]:
        """List the addresses at which a phone may find the server, the likeliest first."""
        return home_first(ifaddr.get_adapters()) if self.lan else []

    def names(self) -> list[str]:
        """List every host name and address that a browser may use."""
        own = socket.gethostname().lower()
        by_name = [own, own.partition(".")[0] + ".local"] if self.lan else []
        return [LOOPBACK, "localhost", *self.addresses(), *by_name, *(a.name for a in self.aliases)]

    def origins(self) -> list[str]:
        """List the scheme, host and port by which a phone may come, the likeliest first."""
        proxies = [each.origin for each in self.aliases if each.origin]
        hosts = self.addresses()
        if hosts:
            hosts = [*hosts, *(each.name for each in self.aliases if not each.origin)]
        return [*proxies, *map(self.origin, hosts)]

    def origin(self, host: str | None = None) -> str:
        """Return the scheme, host and port; without a host, the likeliest."""
        if host is None:
            return next(iter(self.origins()), self.origin(LOOPBACK))
        return f"{'https' if self.https else 'http'}://{host}:{self.port}"


def home_first(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    found = []
    for adapter in adapters:
        is_virtual = bool(VIRTUAL.search(adapter.name) or VIRTUAL.search(adapter.nice_name))
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((is_virtual, [address not in net for net in HOME_NETWORKS], address))
    return list(dict.fromkeys(str(address) for *_, address in sorted(found)))
