"""NetworkManager's profiles as files (nm-settings-keyfile(5)).

A password in nmcli's arguments would be visible to every process, and on Trixie nmcli may store
a profile through netplan, whose files a power cut can empty.
"""

import os
from pathlib import Path

from companion.files import replace_whole
from firmware.network.service.tools import Tool

IN_MEMORY = Path("/run/NetworkManager/system-connections")
ON_THE_CARD = Path("/etc/NetworkManager/system-connections")

_ESCAPES = str.maketrans({"\\": r"\\", " ": r"\s", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def section(title: str, keys: dict[str, str]) -> str:
    """Text to add to a keyfile. Sections of one title are merged, and a key's last value counts."""
    lines = (f"{key}={value.translate(_ESCAPES)}\n" for key, value in keys.items())
    return f"\n[{title}]\n{''.join(lines)}"


def ssid(name: bytes) -> str:
    """As a list of numbers, which is the one form that holds any name."""
    return section("wifi", {"ssid": "".join(f"{byte};" for byte in name)})


def load(folder: Path, name: str, text: str, ask: Tool) -> None:
    write_whole(file := folder / f"{name}.nmconnection", text)
    ask("connection", "load", str(file))


def write_whole(file: Path, text: str, mode: int = 0o600) -> None:
    """Whole or not at all, even if the power fails. The same text is not written twice."""
    data = os.fsencode(text)
    if file.exists() and file.read_bytes() == data:
        return
    file.parent.mkdir(exist_ok=True)
    replace_whole(file, data, mode)
