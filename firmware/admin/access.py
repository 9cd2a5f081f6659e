"""How a phone gets in: the address, the hotspot and the table code."""

import ipaddress
import secrets
import socket
from contextlib import suppress

from companion.i18n import msg
from firmware.config.overrides import Overrides
from firmware.network import addresses
from firmware.network.messages import HOTSPOT_ADDRESS
from firmware.network.wifi import Wifi

_HOTSPOTS_PHONES = ipaddress.ip_network(f"{HOTSPOT_ADDRESS}/24", strict=False)
NO_PASSWORDS_HERE = msg(
    "Anyone nearby can read this network, so the box takes no password over it. "
    "Use the hotspot with its password, or put the Wi-Fi in spinbox.txt on the box's card."
)


class Access:
    """The table code in force, and the invitation. A computer that is no box has no `wifi`."""

    def __init__(self, listener: socket.socket, overrides: Overrides, wifi: Wifi | None) -> None:
        self._listener, self._overrides, self.wifi = listener, overrides, wifi
        self._drawn_code = _draw_code()
        self._warning = overrides.in_force.data_dir / "knows-an-open-network"
        self._set_hotspot()
        overrides.on_change.append(self._set_hotspot)

    @property
    def is_exposed(self) -> bool:
        """Whether the box is on a network that anyone can join, and listen to."""
        if self.wifi is None:
            return False
        is_open = self.wifi.is_on_an_open_network
        # After a boot, the box may be on a network before its Wi-Fi service has said which.
        return self._warning.exists() if is_open is None else is_open

    def code(self) -> str:
        """Empty while there is none."""
        code = self._overrides.in_force.web.table_code or self.is_exposed
        return self._drawn_code if code is True else code or ""

    def own_code(self) -> str:
        """The one that the family chose, if they did."""
        code = self._overrides.in_force.web.table_code
        return code if isinstance(code, str) else ""

    def draw_again(self) -> None:
        old = self._drawn_code
        while self._drawn_code == old:
            self._drawn_code = _draw_code()

    def watch(self) -> None:
        """Notes for the next start whether the box could then be on an open network."""
        if self.wifi is None or self.wifi.is_on_an_open_network is None:
            return
        self.wifi.remind_of_the_hotspot()
        could_be = any(one.known and not one.secured for one in self.wifi.networks)
        with suppress(OSError):
            if not could_be:
                self._warning.unlink()
            elif not self._warning.exists():
                self._warning.touch()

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


def _draw_code() -> str:
    return f"{secrets.randbelow(10**6):06}"
