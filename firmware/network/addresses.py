"""Where phones can reach the box."""

import ipaddress
import os
import socket
import struct
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import ifaddr

from firmware.config import ConfigError, HotspotSettings
from firmware.network.messages import HOTSPOT_ADDRESS

_ANY = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs, which lead to no phone at the table.
_VIRTUAL = (
    "balena", "br-", "bridge", "cni", "docker", "flannel", "lxc", "lxd", "podman", "resin",
    "tailscale", "tap", "tun", "utun", "vboxnet", "veth", "virbr", "vmnet", "wg", "zt",
)  # fmt: skip
_SIOCGIFFLAGS, _IFF_POINTOPOINT, _IFF_RUNNING = 0x8913, 0x10, 0x40  # see netdevice(7)


@dataclass(frozen=True)
class Invitation:
    address: str = ""  # with its port; empty while no phone could reach the box
    code: str = ""
    wifi_name: str = ""  # set while the box is its own hotspot
    wifi_password: str = ""
    is_loopback: bool = False  # Spinbox listens only to the computer that it runs on

    @property
    def link(self) -> str:
        return f"http://{self.address}/{f'?code={self.code}' if self.code else ''}"


def listen(host: str, port: int) -> socket.socket:
    """Either way of saying "any address" takes both IPv4 and IPv6, where there is IPv6."""
    both = host in _ANY and socket.has_dualstack_ipv6()
    try:
        found = socket.getaddrinfo("::" if both else host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise ConfigError(f"“{host}” is not an address of this computer.") from None
    family, _, _, _, address = found[0]
    try:
        return socket.create_server(address, family=family, backlog=1024, dualstack_ipv6=both)
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise ConfigError(
            f"Spinbox cannot listen on {host} port {port} ({reason}), so choose another with "
            "--port or --host."
        ) from None


def own_address(listener: socket.socket) -> tuple[str, int]:
    """Where this computer can reach its own server."""
    host, port = listener.getsockname()[:2]
    return "127.0.0.1" if host in _ANY else host, port


def server_answers(listener: socket.socket, within: float) -> bool:
    try:
        with socket.create_connection(own_address(listener), within) as connection:
            connection.sendall(b"GET /api/state HTTP/1.0\r\n\r\n")
            return b" 200 " in connection.makefile("rb").read()[:16]
    except OSError:
        return False


def with_port(host: str, port: int) -> str:
    return (f"[{host}]" if ":" in host else host) + ("" if port == 80 else f":{port}")


def invitation(listener: socket.socket, code: str, hotspot: HotspotSettings) -> Invitation:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_loopback:
        return Invitation(code=code, is_loopback=True)
    hosts = lan_addresses() if host in _ANY else [host]
    if hotspot.name and HOTSPOT_ADDRESS in hosts:
        return Invitation(with_port(HOTSPOT_ADDRESS, port), code, hotspot.name, hotspot.password)
    return Invitation(with_port(hosts[0], port) if hosts else "", code)


def lan_addresses() -> list[str]:
    """Those of real interfaces that are up, the likeliest first. There may be no route out."""
    metrics = _default_routes()
    found = [
        (
            address.is_link_local,
            metrics.get(adapter.name, float("inf")),
            not adapter.name.startswith("wl"),  # phones are on Wi-Fi
            adapter.name.startswith("usb"),  # a cable to one computer
            address,
        )
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(_VIRTUAL) and _is_live_link(adapter.name)
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (address := ipaddress.IPv4Address(ip.ip)).is_loopback
    ]
    return [str(address) for *_, address in sorted(found)]


def _default_routes() -> dict[str, int]:
    """The metric of each interface that has a default route. Only Linux tells."""
    with suppress(OSError):
        rows = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
        return {row[0]: int(row[6]) for row in reversed(rows) if row[7] == "00000000"}
    return {}


def _is_live_link(interface: str) -> bool:
    """Up, with a carrier, and no tunnel. Linux keeps the address of one that is down."""
    if sys.platform != "linux":
        return True
    import fcntl  # which Windows lacks

    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            answer = fcntl.ioctl(probe, _SIOCGIFFLAGS, struct.pack("40s", os.fsencode(interface)))
    except OSError:  # unplugged this instant
        return False
    flags: int = struct.unpack_from("16xH", answer)[0]
    return flags & (_IFF_RUNNING | _IFF_POINTOPOINT) == _IFF_RUNNING
