"""The networks in reach."""

import re
from dataclasses import dataclass

from firmware.network.names import check_network
from firmware.network.service.tools import Tool, unescaped


@dataclass(frozen=True)
class Sighting:
    ssid: bytes
    signal: int  # 1 to 100
    security: str  # in nmcli's words, such as "WPA2 WPA3"; "" for an open network

    @property
    def is_enhanced_open(self) -> bool:
        return "OWE" in self.security

    @property
    def wants_password(self) -> bool:
        return bool(self.security) and not self.is_enhanced_open


def by_nmcli(ask: Tool, afresh: bool) -> dict[str, Sighting]:
    fields = ("--fields", "SSID-HEX,SIGNAL,SECURITY")
    listing = ask(*fields, "device", "wifi", "list", "--rescan", "yes" if afresh else "no")
    rows = re.findall(r"^([0-9A-F]+):(\d+):(.*)", listing, re.MULTILINE)
    return _by_name([Sighting(bytes.fromhex(ssid), max(int(n), 1), how) for ssid, n, how in rows])


def by_iw(iw: Tool, radio: str) -> dict[str, Sighting]:
    """NetworkManager does not scan while it is a hotspot. Not every radio can."""
    found = []
    for block in iw(radio, "scan", "flush", "ap-force").split("\nBSS "):
        name = re.search(r"^\tSSID: (.*)", block, re.MULTILINE)
        dbm = re.search(r"^\tsignal: (-?\d+)", block, re.MULTILINE)
        if name and dbm:
            signal = min(max((int(dbm[1]) + 100) * 100 // 60, 1), 100)  # NetworkManager's scale
            found.append(Sighting(unescaped(name[1]), signal, _security(block)))
    return _by_name(found)


def _security(block: str) -> str:
    """Older versions of iw give Enhanced Open only by its number."""
    if re.search(r"Authentication suites: .*(OWE|00-0f-ac:18)", block):
        return "OWE"
    return "WPA2" if re.search(r"^\tcapability: .*Privacy", block, re.MULTILINE) else ""


def _by_name(found: list[Sighting]) -> dict[str, Sighting]:
    """The strongest of each name, and none that hides its name."""
    named = {_name(one.ssid): one for one in sorted(found, key=lambda one: one.signal)}
    return {name: one for name, one in named.items() if not check_network(name, "")}


def _name(ssid: bytes) -> str:
    try:
        return ssid.decode()
    except UnicodeDecodeError:  # an old router's accents
        return ssid.decode("latin-1")
