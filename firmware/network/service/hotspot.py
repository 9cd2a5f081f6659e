"""The box's own Wi-Fi: up while no known network is there, and down again when one is.

A profile that connects by itself could win the race against the home network, and would be a
second copy of the name and password. This one is made in memory from the config instead.
"""

import os
import re
import select
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from firmware.config import SYSTEM_FILE, ConfigError, HotspotSettings, load
from firmware.network import messages
from firmware.network.addresses import lan_addresses
from firmware.network.messages import HOTSPOT_ADDRESS
from firmware.network.service import keyfiles
from firmware.network.service.known import copy_from_netplan, end_trial
from firmware.network.service.requests import Joining, Renamed, Requests
from firmware.network.service.tools import (
    PROFILE,
    HotspotError,
    hotspot_radio,
    iw,
    nmcli,
    unescaped,
)
from firmware.network.wifi import TO_HOME, TO_HOTSPOT, WIFI_SWITCH

CHOICE_FILE = Path("/var/lib/spinbox-hotspot/hotspot.json")
# In seconds.
PATIENCE = 60  # for a known network to connect
POLL = 5
LOOK = 20  # between looks for phones, and for home
GRACE = 60  # after the last phone, which may only be asleep
CHOSEN = 600  # for a first phone, when the hotspot was chosen in the menu
BACK_OFF = 300  # after home Wi-Fi would not have the box

Nmcli = Callable[..., str]


class Switched(Exception):
    """The menu's wish, which ends whatever wait the service is in."""

    def __init__(self, to_hotspot: bool) -> None:
        self.to_hotspot = to_hotspot


def profile(hotspot: HotspotSettings) -> list[str]:
    """The properties of the connection, as nmcli takes them."""
    properties = {
        "type": "wifi",
        "con-name": PROFILE,
        "connection.autoconnect": "no",
        "wifi.ssid": hotspot.name,
        "wifi.mode": "ap",
        "wifi.band": "bg",  # the only band that every Pi has
        "ipv4.method": "shared",
        "ipv4.addresses": f"{HOTSPOT_ADDRESS}/24",  # the panel knows the hotspot by it
        "ipv6.method": "disabled",
    }
    if hotspot.password:
        properties |= {
            "wifi-sec.key-mgmt": "wpa-psk",
            "wifi-sec.psk": hotspot.password,
            "wifi-sec.proto": "rsn",
            "wifi-sec.pairwise": "ccmp",
            "wifi-sec.group": "ccmp",
            # In the log of raspberrypi/linux#7247, a Zero W fails on the key for protected frames.
            "wifi-sec.pmf": "disable",
        }
    return [word for pair in properties.items() for word in pair]


def _keyfile(hotspot: HotspotSettings, ask: Nmcli) -> str:
    """The password is added afterwards, since every process can read nmcli's arguments."""
    words = profile(hotspot)
    pairs = zip(words[::2], words[1::2], strict=True)
    public = (word for pair in pairs if pair[0] != "wifi-sec.psk" for word in pair)
    secret = keyfiles.section("wifi-security", {"psk": hotspot.password})
    return ask("--offline", "connection", "add", *public) + (secret if hotspot.password else "")


def start(
    hotspot: HotspotSettings,
    ask: Nmcli,
    sleep: Callable[[float], None],
    last_look: Callable[[], None] = lambda: None,
) -> None:
    ask("radio", "wifi", "on")
    if PROFILE in ask("--fields", "NAME", "connection").splitlines():
        ask("connection", "delete", PROFILE)
    keyfiles.load(keyfiles.IN_MEMORY, PROFILE, _keyfile(hotspot, ask), ask)
    sleep(POLL)  # a radio that was off needs a moment
    last_look()
    ask("connection", "up", PROFILE)


def start_if_alone(
    hotspot: HotspotSettings,
    ask: Nmcli,
    sleep: Callable[[float], None],
    last_look: Callable[[], None] = lambda: None,
) -> str:
    """Wait for a network, and start the hotspot if none comes. Returns what happened."""
    for _ in range(PATIENCE // POLL):
        sleep(POLL)
        devices = ask("--fields", "TYPE,STATE", "device").splitlines()
        if any(device.startswith(("wifi:connected", "ethernet:connected")) for device in devices):
            return "The box is on a network, so the hotspot is not started."
    if not any(device.startswith("wifi:") for device in devices):
        raise HotspotError("This Pi has no Wi-Fi.")
    start(hotspot, ask, sleep, last_look)
    return f"No known network was found, so the hotspot {hotspot.name} is up."


@dataclass
class Hotspot:
    """Moves the one radio between the hotspot and the known networks."""

    hotspot: HotspotSettings
    ask: Nmcli
    iw: Callable[..., str]
    addresses: Callable[[], list[str]]
    sleep: Callable[[float], None]  # may raise Switched or Joining
    tell: Callable[[str], None]
    last_look: Callable[[], None] = lambda: None  # not every radio can scan once it is a hotspot

    def __post_init__(self) -> None:
        self._started = self.hotspot

    def run(self) -> None:
        task: Callable[[], None] = self._follow_the_network
        while True:
            try:
                task()
                task = self._follow_the_network
            except Switched as wish:
                task = self._to_hotspot if wish.to_hotspot else self._to_home
            except Joining as asked:
                task = partial(self._join, asked.attempt)
            except (HotspotError, OSError) as error:
                self.tell(f"The Wi-Fi could not be switched. {error}")
                task = partial(self.sleep, LOOK)

    def _follow_the_network(self) -> None:
        before = self.addresses()
        if not self._radio():
            while not self.hotspot.name:
                self.sleep(POLL)
            self._start_if_alone()
        if self._radio():
            self._stay(LOOK)
            return
        # Far cheaper than asking nmcli, for the hours that the box spends at home.
        while before and self.addresses() == before:
            self.sleep(POLL)

    def _to_hotspot(self) -> None:
        if not self.hotspot.name:
            return
        if not self._radio():
            self._start()
        self.tell(f"As chosen in the menu, the hotspot {self.hotspot.name} is up.")
        self._stay(CHOSEN)

    def _to_home(self) -> None:
        if radio := self._radio():
            self.tell("As chosen in the menu, the box looks for a known network.")
            self._give_way(self._known_in_reach(radio))

    def _join(self, attempt: Callable[[], bool]) -> None:
        was_hotspot = self._radio()
        if not attempt() and was_hotspot:
            self._start()
            self._stay(BACK_OFF)  # for the phone to come back and read why

    def _stay(self, seconds: int) -> None:
        """Keep the hotspot for that long, and then until it is unused and there is a network."""
        while radio := self._radio():
            if not self.hotspot.name:
                self.ask("connection", "down", PROFILE)
                return
            if self._started != self.hotspot:
                self._start()
                self.tell(f"The hotspot {self._started.name} is up, with its new settings.")
                seconds = CHOSEN
                continue
            self.sleep(LOOK)
            seconds = max(seconds - LOOK, GRACE if self._has_phones(radio) else 0)
            if seconds:
                continue
            networks = self._known_in_reach(radio)
            # A scan takes seconds, in which a phone may join.
            if (networks or self._is_wired()) and not self._has_phones(radio):
                self.tell("A known network may be back, and no phone is on the hotspot.")
                self._give_way(networks)
                seconds = BACK_OFF

    def _give_way(self, networks: list[str]) -> None:
        """The hotspot comes back unless a known network connects."""
        self.ask("connection", "down", PROFILE)
        # Left to itself, NetworkManager shuns a network that has failed it before.
        for uuid in networks:
            with suppress(HotspotError):
                self.ask("--wait", str(PATIENCE), "connection", "up", uuid)
                break
        self._start_if_alone()

    def _start(self) -> None:
        self._started = self.hotspot
        start(self.hotspot, self.ask, self.sleep, self.last_look)

    def _start_if_alone(self) -> None:
        self._started = self.hotspot
        self.tell(start_if_alone(self.hotspot, self.ask, self.sleep, self.last_look))

    def _radio(self) -> str:
        return hotspot_radio(self.ask)

    def _has_phones(self, radio: str) -> bool:
        return "Station" in self.iw(radio, "station", "dump")

    def _is_wired(self) -> bool:
        return "ethernet:connected" in self.ask("--fields", "TYPE,STATE", "device")

    def _known_in_reach(self, radio: str) -> list[str]:
        """The UUIDs of their profiles."""
        profiles = self.ask("--fields", "TYPE,AUTOCONNECT,UUID", "connection")
        fields = ("--escape", "no", "--get-values", "802-11-wireless.ssid,802-11-wireless.hidden")
        known = {
            uuid: self.ask(*fields, "connection", "show", uuid).splitlines()
            for uuid in re.findall(r"^802-11-wireless:yes:(.+)", profiles, re.MULTILINE)
        }
        if not known:
            return []
        # NetworkManager does not scan while it is a hotspot. A hidden network must be called.
        called = [name for name, hidden in known.values() if hidden == "yes"]
        try:
            scan = self.iw(radio, "scan", "flush", "ap-force", "ssid", "", *called)
        except HotspotError:
            return list(known)  # this radio has to stop being a hotspot to find out
        names = re.findall(r"^\tSSID: (.*)", scan, re.MULTILINE)
        seen = {os.fsdecode(unescaped(name)) for name in names}
        return [uuid for uuid, (name, _) in known.items() if name in seen]


def wait_for_wish(
    switch: socket.socket, seconds: float, hear: Callable[[bytes], None] = lambda _: None
) -> None:
    """Sleep, unless the menu asks for a switch. Of several wishes in a row, the last counts."""
    wish, end = b"", time.monotonic() + seconds
    while select.select([switch], [], [], 0 if wish else max(end - time.monotonic(), 0))[0]:
        if switch.recv(16, socket.MSG_PEEK) in (TO_HOTSPOT, TO_HOME):
            wish = switch.recv(16)
        elif wish:
            break
        else:
            hear(switch.recv(messages.LONGEST))
    if wish:
        raise Switched(wish == TO_HOTSPOT)


def has_radio(ask: Nmcli, sleep: Callable[[float], None]) -> bool:
    """Its driver may still be loading."""
    for _ in range(PATIENCE // POLL):
        if "wifi" in ask("--fields", "TYPE", "device").splitlines():
            return True
        sleep(POLL)
    return False


def serve(switch: socket.socket, requests: Requests) -> None:
    def sleep(seconds: float) -> None:
        requests.watch(lan_addresses())
        try:
            wait_for_wish(switch, seconds, requests.hear)
        except Renamed:
            radio.hotspot = requests.hotspot

    radio = Hotspot(
        requests.hotspot,
        requests.ask,
        requests.iw,
        lan_addresses,
        sleep,
        requests.tell,
        requests.scan,
    )
    radio.run()


def main() -> None:
    tell = partial(print, flush=True)
    try:
        hotspot = load(SYSTEM_FILE).hotspot
        if not has_radio(nmcli, time.sleep):
            print("This Pi has no Wi-Fi.")
            return
        end_trial(nmcli)  # left by a service that was stopped in mid-join
    except (ConfigError, HotspotError) as error:
        sys.exit(f"The hotspot cannot start. {error}")
    try:
        copy_from_netplan(nmcli)
    except (HotspotError, OSError) as error:
        tell(f"The home Wi-Fi could not be copied from netplan. {error}")
    requests = Requests(
        hotspot, WIFI_SWITCH.with_name(messages.STATUS_FILE), CHOICE_FILE, nmcli, iw, tell
    )
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as switch:
        switch.bind(str(WIFI_SWITCH))
        serve(switch, requests)


if __name__ == "__main__":
    main()
