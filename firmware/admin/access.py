"""How a phone gets in: the address, the hotspot and the table code."""

import ipaddress
import random
import socket

from firmware.config.overrides import Overrides
from firmware.network import addresses
from firmware.network.messages import HOTSPOT_ADDRESS
from firmware.network.wifi import Wifi

_HOTSPOTS_PHONES = ipaddress.ip_network(f"{HOTSPOT_ADDRESS}/24", strict=False)


class Access:
    """There is no `wifi` on a computer that is no box."""

    def __init__(self, listener: socket.socket, overrides: Overrides, wifi: Wifi | None) -> None:
        self._listener, self._overrides, self.wifi = listener, overrides, wifi
        self._drawn_code = f"{random.SystemRandom().randrange(10**6):06}"
        self._set_hotspot()
        overrides.on_change.append(self._set_hotspot)

    def code(self) -> str:
        settings, wifi = self._overrides.in_force, self.wifi
        code = settings.web.table_code or bool(settings.hotspot.open and wifi and wifi.on_hotspot)
        return self._drawn_code if code is True else code or ""

    def invitation(self) -> addresses.Invitation:
        invite = self.wifi.invitation if self.wifi else addresses.invitation
        return invite(self._listener, self.code(), self._overrides.in_force.hotspot)

    def portal(self, phone: str) -> str:
        """The box's address if this phone is on its hotspot, and otherwise nothing."""
        address = ipaddress.ip_address(phone.partition("%")[0])
        is_near = (getattr(address, "ipv4_mapped", None) or address) in _HOTSPOTS_PHONES
        return self.invitation().address if is_near and self.wifi and self.wifi.on_hotspot else ""

    def _set_hotspot(self) -> None:
        if self.wifi and (hotspot := self._overrides.in_force.hotspot).name:
            self.wifi.set_hotspot(hotspot.name, hotspot.password, hotspot.open)
