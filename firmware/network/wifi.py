"""The daemon's side of the Wi-Fi. It may only ask: the service in `service/` works the radio."""

import logging
import math
import os
import socket
import threading
import time
from dataclasses import replace
from pathlib import Path

from firmware.config import HotspotSettings
from firmware.network import messages
from firmware.network.addresses import Invitation, invitation, lan_addresses
from firmware.network.messages import HOTSPOT_ADDRESS, Network, Outcome
from firmware.network.names import check_network

log = logging.getLogger(__name__)

WIFI_SWITCH = Path("/run/spinbox-hotspot/switch")  # where the hotspot's service takes wishes
TO_HOTSPOT, TO_HOME = b"hotspot", b"home"

# In seconds.
_BETWEEN_SCANS = 10  # any phone may ask for one, and none may crowd out a join
_LONGEST_JOIN = 300  # after which the service must have died
_RETRY, _RETRIES = 2, 150  # at boot the service starts later than the daemon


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
    def is_on_an_open_network(self) -> bool | None:
        """Its own hotspot included. None until the service has said."""
        if self.hotspot_is_open and self.on_hotspot:
            return True
        return self._status().on_open_network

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

    def remind_of_the_hotspot(self) -> None:
        """The service stores no open hotspot, so it must be told again after its own restart."""
        chosen, status = self._hotspot, self._status()
        if chosen and status.has_hotspot and status.is_open == bool(chosen.password):
            self._deliver(chosen, 0)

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
        """Each request asks, so the file is parsed only when the service has replaced it."""
        try:
            text = self._switch.with_name(messages.STATUS_FILE).read_bytes()
        except OSError:
            text = b""
        return messages.status_from(text)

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
