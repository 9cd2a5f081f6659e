"""Carries out the daemon's requests, and keeps the status that it reads."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from firmware.config import HotspotSettings
from firmware.network import messages
from firmware.network.messages import (
    HOTSPOT_ADDRESS,
    Forget,
    Join,
    Network,
    Outcome,
    Scan,
    SetHotspot,
    Status,
)
from firmware.network.service import keyfiles, known, scanning
from firmware.network.service.tools import PROFILE, HotspotError, Tool, hotspot_radio

# In seconds.
NOTICE = 2  # for a phone to learn that the box is about to leave
UNUSED = 120  # on the hotspot without a first phone, which may mean that none can join

NEIGHBOURS = Path("/proc/net/arp")


class Renamed(Exception):
    """The hotspot has a new name or password, which ends the service's wait."""


class Joining(Exception):
    """Ends whatever the service is doing, since a join needs the radio."""

    def __init__(self, attempt: Callable[[], bool]) -> None:
        self.attempt = attempt


@dataclass
class Requests:
    """The service's desk: it hears each request, and writes the status."""

    configured: HotspotSettings  # without a name here there is no hotspot, whoever asks
    status_file: Path
    choice_file: Path  # the daemon's last word on the hotspot, for the next start
    ask: Tool
    iw: Tool
    tell: Callable[[str], None]
    clock: Callable[[], float] = time.monotonic

    def __post_init__(self) -> None:
        self._status = Status()
        self._seen: dict[str, scanning.Sighting] = {}
        self._addresses: list[str] | None = None
        self._up_since, self._has_had_a_phone = math.inf, False
        self._adopt(self.configured)
        with suppress(OSError):
            choice = messages.decode(self.choice_file.read_bytes())
            if isinstance(choice, SetHotspot) and choice.password:  # an open one ends at a start
                self._adopt(HotspotSettings(choice.name, choice.password))

    def hear(self, data: bytes) -> None:
        try:
            match messages.decode(data):
                case Scan():
                    self.scan()
                case Join() as request:
                    raise Joining(partial(self._join, request))
                case Forget(name):
                    self._forget(name)
                case SetHotspot() as request:
                    self._set_hotspot(request)
                case _:
                    self.tell("A request was refused.")
        except (HotspotError, OSError) as error:
            self.tell(f"A request failed. {error}")

    def watch(self, addresses: list[str]) -> None:
        """Called every few seconds, so it runs a program only after the addresses have changed."""
        is_up = HOTSPOT_ADDRESS in addresses
        self._up_since = min(self._up_since, self.clock()) if is_up else math.inf
        self._has_had_a_phone |= is_up and _has_a_neighbour()
        is_unused = self.clock() - self._up_since >= UNUSED and not self._has_had_a_phone
        self._post(nobody_joined=is_unused and not self._status.is_open)
        if addresses != self._addresses:
            self._addresses = addresses
            with suppress(HotspotError):
                if not is_up:
                    self._seen = scanning.by_nmcli(self.ask, afresh=False) or self._seen
                self._list()

    def scan(self) -> None:
        """The last list stands if the radio cannot scan now."""
        with suppress(HotspotError):
            if radio := hotspot_radio(self.ask):
                self._seen = scanning.by_iw(self.iw, radio) or self._seen
            else:
                self._seen = scanning.by_nmcli(self.ask, afresh=True)
            self._list()

    def _join(self, request: Join) -> bool:
        """After a failure the box is on the known network that it had, if it had one."""
        result, before = "failed", []
        time.sleep(NOTICE)
        try:
            before = [one.uuid for one in known.profiles(self.ask) if one.in_use]
            earlier = self._seen.get(request.name)
            if hotspot_radio(self.ask):
                self.ask("connection", "down", PROFILE)
            self.scan()
            seen = self._seen.get(request.name, earlier)
            if not request.password:  # the table code must be on before the box is there
                self._post(on_open_network=True)
            result = known.join(request.name, request.password, seen, self.ask)
        except (HotspotError, OSError) as error:
            self.tell(f"The network could not be tried. {error}")
        self.tell(f"A phone chose a network, with the result: {result}.")
        self._post(outcome=Outcome(request.number, request.name, result))
        with suppress(HotspotError):
            for one in known.profiles(self.ask) if result != "joined" else []:
                if one.uuid in before and not one.in_use:
                    known.connect(one.uuid, self.ask)
            self._list()
        return result == "joined"

    def _forget(self, name: str) -> None:
        unwanted = [one for one in known.profiles(self.ask) if one.name == name]
        if not self.hotspot.name and any(one.in_use for one in unwanted):
            raise HotspotError("With no hotspot, the network in use is the only way to the box.")
        known.forget(unwanted, self.ask)
        self._list()

    def _set_hotspot(self, request: SetHotspot) -> None:
        try:
            if request.password:
                keyfiles.write_whole(self.choice_file, messages.encode(request).decode())
        except OSError as error:  # the daemon says it again at its next start
            self.tell(f"The hotspot's settings could not be stored. {error}")
        chosen = HotspotSettings(request.name, request.password)
        if self.configured.name and chosen != self.hotspot:
            self._adopt(chosen)
            raise Renamed

    def _adopt(self, hotspot: HotspotSettings) -> None:
        self.hotspot = hotspot = hotspot if self.configured.name else self.configured
        self._up_since, self._has_had_a_phone = math.inf, False
        is_open = bool(hotspot.name and not hotspot.password)
        self._post(has_hotspot=bool(hotspot.name), is_open=is_open, nobody_joined=False)

    def _list(self) -> None:
        profiles = known.profiles(self.ask)
        stored = {one.name: one.secured for one in profiles}
        in_use = {one.name for one in profiles if one.in_use}
        facts = {name: (0, secured) for name, secured in stored.items()}
        facts |= {name: (one.signal, one.wants_password) for name, one in self._seen.items()}
        networks = (Network(n, *facts[n], n in stored, n in in_use) for n in sorted(facts))
        self._post(
            networks=tuple(sorted(networks, key=lambda one: -one.signal)),
            on_open_network=any(one.in_use and not one.secured for one in profiles),
        )

    def _post(self, **changes: Any) -> None:
        self._status = replace(self._status, **changes)
        keyfiles.write_whole(self.status_file, self._status.as_text(), 0o640)


def _has_a_neighbour() -> bool:
    """iw also lists a phone that is stuck at the password. One that is in here has got through."""
    subnet = HOTSPOT_ADDRESS.removesuffix("1")
    rows = (line.split() for line in NEIGHBOURS.read_text().splitlines()[1:])
    return any(address.startswith(subnet) and int(flags, 16) for address, _, flags, *_ in rows)
