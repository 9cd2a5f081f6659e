"""The networks that the box knows: joining one, forgetting one, and keeping them safe."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from uuid import NAMESPACE_OID, uuid4, uuid5

from companion.files import sync
from firmware.network.service import keyfiles
from firmware.network.service.keyfiles import section
from firmware.network.service.scanning import Sighting
from firmware.network.service.tools import PROFILE, HotspotError, Tool

WAIT = 90  # seconds for a network to connect, and to give the box an address
_TRIAL = "spinbox-trial"
_CAUSES = {  # by nmcli's words
    "Secrets were required": "wrong-password",
    "could not be found": "not-found",
    "IP configuration": "no-address",
    "Timeout": "no-answer",
    "took too long": "no-answer",
}


@dataclass(frozen=True)
class Profile:
    uuid: str
    name: str  # the network's
    secured: bool
    in_use: bool
    file: Path

    def text(self) -> str:
        return os.fsdecode(self.file.read_bytes())


def profiles(ask: Tool) -> list[Profile]:
    """Neither a hotspot nor a network on trial is among them."""
    listing = ask("--escape", "no", "--fields", "TYPE,UUID,ACTIVE,FILENAME", "connection")
    found = []
    for uuid, active, path in re.findall(r"^802-11-wireless:(.+?):(\w+):(.*)", listing, re.M):
        if (file := Path(path)).stem in (PROFILE, _TRIAL) or not file.is_file():
            continue
        name, mode, security = _details(ask, uuid, file.stat().st_mtime_ns)
        if mode != "ap":
            has_a_password = security not in ("", "owe")
            found.append(Profile(uuid, name, has_a_password, active == "yes", file))
    return found


@lru_cache
def _details(ask: Tool, uuid: str, _written: int) -> list[str]:
    """Asked once for each version of a file, since nmcli is slow to start on a Zero."""
    fields = "802-11-wireless.ssid,802-11-wireless.mode,802-11-wireless-security.key-mgmt"
    values = ask("--escape", "no", "--get-values", fields, "connection", "show", uuid)
    return f"{values}\n\n".split("\n")[:3]


def connect(uuid: str, ask: Tool) -> str:
    """Returns the result, as an Outcome has it."""
    try:
        ask("--wait", str(WAIT), "connection", "up", "uuid", uuid)
    except HotspotError as error:
        return next((cause for words, cause in _CAUSES.items() if words in str(error)), "failed")
    return "joined"


def join(name: str, password: str, seen: Sighting | None, ask: Tool) -> str:
    """Returns the result, as an Outcome has it."""
    old = [one for one in profiles(ask) if one.name == name]
    wants_password = seen.wants_password if seen else bool(password or any(o.secured for o in old))
    like = next((one for one in old if one.secured == wants_password), None)
    if like and not password:
        return connect(like.uuid, ask)
    security = seen.security if seen else ""
    if re.search("WEP|802.1X", security):
        return "unsupported"
    if wants_password != bool(password):
        return "needs-password" if wants_password else "has-no-password"

    # Only the password of a known network changes, and not a fixed address that it may have.
    profile = like.text() if like else _new_profile(name, seen)
    keys = _security(password, seen)
    result = _try(profile + (section("wifi-security", keys) if keys else ""), ask)
    if result != "joined" and "OWE-TM" in security:  # it also lets in radios that lack OWE
        result = _try(profile, ask)
    if result == "joined":
        forget(old, ask)
    if result == "wrong-password" and "WPA2 WPA3" in security:
        return "mixed-security"  # some radios fail there in the same way with the right password
    return result


def _try(profile: str, ask: Tool) -> str:
    """The profile is only in memory at first. The card changes once it has worked."""
    uuid = str(uuid4())
    text = profile + section("connection", {"uuid": uuid, "autoconnect": "true"})
    try:
        on_trial = text + section("connection", {"autoconnect": "false"})
        keyfiles.load(keyfiles.IN_MEMORY, _TRIAL, on_trial, ask)
        if (result := connect(uuid, ask)) == "joined":
            keyfiles.load(keyfiles.ON_THE_CARD, uuid, text, ask)
    finally:
        end_trial(ask)
    return result


def remember(name: str, password: str, seen: Sighting | None, ask: Tool) -> None:
    """Stores a network untried, since it may be out of reach. A profile that works is kept."""
    uuid = str(uuid5(NAMESPACE_OID, f"spinbox {name}"))
    text = _new_profile(name, seen)
    text += section("connection", {"uuid": uuid, "autoconnect-priority": "1"})
    if keys := _security(password, seen):
        text += section("wifi-security", keys)
    with suppress(HotspotError):  # NetworkManager reads it when it starts
        keyfiles.load(keyfiles.ON_THE_CARD, uuid, text, ask)


def _security(password: str, seen: Sighting | None) -> dict[str, str]:
    if password:
        method = "sae" if seen and seen.security == "WPA3" else "wpa-psk"
        return {"key-mgmt": method, "psk": password, "psk-flags": "0"}
    return {"key-mgmt": "owe"} if seen and seen.is_enhanced_open else {}


def _new_profile(name: str, seen: Sighting | None) -> str:
    return (
        section("connection", {"id": f"Wi-Fi {name}", "type": "wifi"})
        + keyfiles.ssid(seen.ssid if seen else name.encode())
        + section("wifi", {"hidden": "false" if seen else "true"})
        + section("ipv4", {"method": "auto", "may-fail": "false"})  # phones come by IPv4
    )


def end_trial(ask: Tool) -> None:
    """A profile whose file is gone is dropped, unless the card has it by now."""
    with suppress(FileNotFoundError):
        (file := keyfiles.IN_MEMORY / f"{_TRIAL}.nmconnection").unlink()
        ask("connection", "load", str(file))


def forget(unwanted: list[Profile], ask: Tool) -> None:
    for profile in unwanted:
        ask("connection", "delete", "uuid", profile.uuid)
    sync(keyfiles.ON_THE_CARD)


def copy_from_netplan(ask: Tool) -> None:
    """On Trixie a power cut can empty the netplan file that holds Imager's Wi-Fi.

    NetworkManager prefers netplan's profile, and falls back on a copy with the same UUID.
    """
    for profile in profiles(ask):
        if profile.file.parent == keyfiles.IN_MEMORY and profile.file.name.startswith("netplan-"):
            text = profile.text() + section("connection", {"uuid": profile.uuid})
            keyfiles.load(keyfiles.ON_THE_CARD, profile.uuid, text, ask)
