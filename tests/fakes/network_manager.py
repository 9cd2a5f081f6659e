"""A box whose Wi-Fi service talks to a pretend NetworkManager, and the keyfiles that they share."""

import configparser
import re
import select

from firmware.config import HotspotSettings
from firmware.network import messages
from firmware.network.service import keyfiles, requests
from firmware.network.service.tools import HotspotError
from firmware.network.wifi import Wifi

SECRET = ' a\\s;b"c#= '


def read(file):
    parser = configparser.RawConfigParser(strict=False)
    parser.read(file)
    keys = {key: value for part in parser.values() for key, value in part.items()}
    password = re.sub(r"\\(.)", lambda m: " " if m[1] == "s" else m[1], keys.get("psk", ""))
    name = bytes(map(int, keys["ssid"].split(";")[:-1])).decode()
    return keys | {"name": name, "psk": password, "file": file}


def profiles(*folders):
    files = (
        file
        for one in folders or (keyfiles.ON_THE_CARD, keyfiles.IN_MEMORY)
        for file in one.iterdir()
    )
    return {keys["uuid"]: keys for keys in map(read, files)}


def store(file, uuid, name, password):
    text = keyfiles.section("connection", {"uuid": uuid}) + keyfiles.ssid(name.encode())
    text += keyfiles.section("wifi-security", {"psk": password})
    file.write_text(text + keyfiles.section("ipv4", {"address1": "192.168.1.23/24"}))


class Box:
    """At home, with a NetworkManager that knows the keyfiles and the routers."""

    def __init__(self, switch, folder):
        self.switch, self.folder, self.wifi = switch, folder, Wifi(folder / "switch")
        self.routers = {"Home": ("at home 123", 60), "Grandma": (SECRET, 80), "Café": ("", 20)}
        store(keyfiles.ON_THE_CARD / "home.nmconnection", "1", "Home", "at home 123")
        self.active, self.said, self.now, self.iw_says = "1", [], 0, None
        self.before_connecting = lambda: None
        self.security = {}  # of each router that has other than plain WPA2
        self.restart()

    def restart(self, configured=("Spinbox", "secret12")):
        files = (self.folder / messages.STATUS_FILE, self.folder / "choice")
        tools = (self.nmcli, self.iw, self.said.append, lambda: self.now)
        self.desk = requests.Requests(HotspotSettings(*configured), *files, *tools)

    def serve(self):
        while select.select([self.switch], [], [], 0)[0]:
            try:
                self.desk.hear(self.switch.recv(messages.LONGEST))
            except requests.Joining as joining:
                joining.attempt()
            except requests.Renamed:
                self.said.append("renamed")

    def join(self, name, password):
        self.wifi.join(name, password)
        self.serve()
        return self.wifi.outcome.result

    @property
    def on(self):
        return profiles().get(self.active, {"name": self.active})["name"]

    def iw(self, *_):
        if self.iw_says is None:
            raise HotspotError("command failed: Operation not supported (-95)")
        return self.iw_says

    def _security(self, name):
        return self.security.get(name, "WPA2" * bool(self.routers[name][0]))

    def nmcli(self, *words):
        self.said.append(" ".join(words))
        match words:
            case (*_, "--active"):
                return "spinbox-hotspot:wlan0\n" * (self.active == "hotspot")
            case (*_, "TYPE,UUID,ACTIVE,FILENAME", "connection"):
                active = {self.active: "yes"}
                return "".join(
                    f"802-11-wireless:{uuid}:{active.get(uuid, 'no')}:{one['file']}\n"
                    for uuid, one in profiles().items()
                )
            case (*_, "show", uuid):
                one = profiles()[uuid]
                return f"{one['name']}\ninfrastructure\n" + one.get(
                    "key-mgmt", "wpa-psk" * bool(one["psk"])
                )
            case (*_, "--rescan", _) if self.active != "hotspot":
                return "".join(
                    f"{name.encode().hex().upper()}:{signal}:{self._security(name)}\n"
                    for name, (_, signal) in self.routers.items()
                )
            case (*_, "up", "uuid", uuid):
                self.active, one = "", profiles()[uuid]
                self.before_connecting()
                if one["name"] not in self.routers:
                    raise HotspotError("Error: The Wi-Fi network could not be found")
                if self.routers[one["name"]][0] != one["psk"]:
                    raise HotspotError("Error: Secrets were required, but not provided")
                if self._security(one["name"]) == "OWE" and one.get("key-mgmt") != "owe":
                    raise HotspotError("Error: The Wi-Fi network could not be found")
                self.active = uuid
            case (*_, "delete", "uuid", uuid):
                profiles()[uuid]["file"].unlink()
            case (*_, "down", _):
                self.active = ""
        return ""
