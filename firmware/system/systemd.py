"""What the box asks of systemd, and tells it."""

import os
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from firmware.devices import HardwareError


def notify(state: str) -> None:
    """Does nothing outside a service."""
    if path := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(state.encode(), "\0" + path[1:] if path[0] == "@" else path)


def is_a_service() -> bool:
    return "NOTIFY_SOCKET" in os.environ


def watchdog_seconds() -> float | None:
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    return int(microseconds) / 1e6 if microseconds.isdigit() else None


def power_off() -> None:
    command = ["systemctl", "poweroff", "--no-ask-password"]
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=10)
    except (OSError, subprocess.SubprocessError) as error:
        raise HardwareError("The box may not power off. Run: sudo ./setup.sh install") from error


def has_network_time() -> bool:
    """Whether a time server has answered since the boot; see systemd-timesyncd(8)."""
    return Path("/run/systemd/timesync/synchronized").exists()
