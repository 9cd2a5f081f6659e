"""Where phones can reach the box."""

import fcntl
import ipaddress
import logging
import math
import os
import socket
import struct
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import ifaddr

from firmware.config import ConfigError, HotspotSettings
from firmware.wifi import messages
from firmware.wifi.messages import HOTSPOT_ADDRESS as HOTSPOT_ADDRESS
from firmware.wifi.messages import Network as Network
from firmware.wifi.messages import Outcome as Outcome
from firmware.wifi.messages import check_network as check_network

log = logging.getLogger(__name__)

WIFI_SWITCH = Path("/run/spinbox-hotspot/switch")  # where the hotspot's service takes wishes
TO_HOTSPOT, TO_HOME = b"hotspot", b"home"

# In seconds.
_BETWEEN_SCANS = 10  # any phone may ask for one, and none may crowd out a join
_LONGEST_JOIN = 300  # after which the service must have died
_RETRY, _RETRIES = 2, 150  # at boot the service starts later than the daemon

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


class Wifi:
    """Home Wi-Fi or the box's own. The hotspot's service switches; this process may only ask."""

    def __init__(self, switch: Path | None = None) -> None:
        self._switch = switch or WIFI_SWITCH
        self._lock = threading.RLock()
        self._hotspot: HotspotSettings | None = None
        self._asked: Outcome | None = None
        self._asked_at = self._scanned_at = -math.inf

    @property
    def can_join(self) -> bool:
        """Whether the service is there, which takes a radio but no hotspot."""
        return os.access(self._switch, os.W_OK)

    @property
    def available(self) -> bool:
        """Whether the box has a hotspot in its settings, and a radio for it."""
        return self.can_join and self._status().has_hotspot

    @property
    def on_hotspot(self) -> bool:
        return HOTSPOT_ADDRESS in lan_addresses()

    @property
    def hotspot_is_open(self) -> bool:
        """Whether it has no password, either as last set or as the service still has it."""
        chosen = self._hotspot
        return bool(chosen and chosen.name and not chosen.password) or self._status().is_open

    @property
    def nobody_joined(self) -> bool:
        """The hotspot has a password, has been up for two minutes, and has never had a phone."""
        return self._status().nobody_joined and not self.hotspot_is_open

    @property
    def networks(self) -> tuple[Network, ...]:
        """The strongest first, and then the known ones that are out of reach."""
        return self._status().networks

    @property
    def outcome(self) -> Outcome | None:
        """Of the latest join."""
        with self._lock:
            asked, told = self._asked, self._status().outcome
            if not asked or (told and told.number >= asked.number):
                self._asked = told  # the service forgets it in a restart
                return told
        if asked.result == "joining" and time.monotonic() - self._asked_at > _LONGEST_JOIN:
            return replace(asked, result="failed")
        return asked

    def switch(self, to_hotspot: bool) -> None:
        """Returns at once. The change takes some seconds, and then shows in `on_hotspot`."""
        self._send(TO_HOTSPOT if to_hotspot else TO_HOME)

    def scan(self) -> None:
        """Returns at once. `networks` is fresh some seconds later."""
        if self.can_join and time.monotonic() - self._scanned_at >= _BETWEEN_SCANS:
            self._scanned_at = time.monotonic()
            self._send(messages.encode(messages.Scan()))

    def join(self, name: str, password: str) -> None:
        """Returns at once; see `outcome`. A known network needs no password."""
        with self._lock:
            number = last.number + 1 if (last := self.outcome) else 1
            request = messages.encode(messages.Join(number, name, password))
            is_sent = not check_network(name, password) and self._send(request)
            self._asked_at = time.monotonic()
            self._asked = Outcome(number, name, "joining" if is_sent else "failed")

    def forget(self, name: str) -> None:
        """Returns at once. A box without a hotspot keeps the network that it is on."""
        self._send(messages.encode(messages.Forget(name)))

    def set_hotspot(self, name: str, password: str, is_open: bool) -> None:
        """A hotspot that is up starts again if this changes it. Takes what the config takes."""
        chosen = HotspotSettings(name, "" if is_open else password)
        if not messages.decode(_request_for(chosen)):
            raise ValueError("No hotspot can have that name or that password.")
        self._hotspot = chosen
        self._deliver(chosen, _RETRIES)

    def invitation(
        self, listener: socket.socket, code: str, hotspot: HotspotSettings
    ) -> Invitation:
        """With the hotspot of `set_hotspot`, or until then the given one."""
        return invitation(listener, code, self._hotspot or hotspot)

    def _deliver(self, chosen: HotspotSettings, retries: int) -> None:
        with self._lock:
            if chosen is not self._hotspot or (self.can_join and self._send(_request_for(chosen))):
                return
        if retries:
            later = threading.Timer(_RETRY, self._deliver, (chosen, retries - 1))
            later.daemon = True
            later.start()

    def _status(self) -> messages.Status:
        return messages.Status.read(self._switch.with_name(messages.STATUS_FILE))

    def _send(self, request: bytes) -> bool:
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.sendto(request, socket.MSG_DONTWAIT, str(self._switch))
        except OSError as error:
            log.error("The hotspot's service does not answer: %s", error)
            return False
        return True


def _request_for(hotspot: HotspotSettings) -> bytes:
    return messages.encode(messages.SetHotspot(hotspot.name, hotspot.password))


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
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            answer = fcntl.ioctl(probe, _SIOCGIFFLAGS, struct.pack("40s", os.fsencode(interface)))
    except OSError:  # unplugged this instant
        return False
    flags: int = struct.unpack_from("16xH", answer)[0]
    return flags & (_IFF_RUNNING | _IFF_POINTOPOINT) == _IFF_RUNNING
