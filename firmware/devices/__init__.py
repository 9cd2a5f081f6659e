"""The OLED, buttons, pad and buzzer. This module holds only their vocabulary, to stay light."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol, get_args

from companion.i18n import msg, msg_as
from firmware.boards import ButtonPins

ButtonName = Literal["main", "left", "right", "undo"]
# The number pad. Its keys / * - + are the four seats, and "dot" is its decimal point.
KeyName = Literal[
    "key0", "key1", "key2", "key3", "key4", "key5", "key6", "key7", "key8", "key9",
    "seat0", "seat1", "seat2", "seat3", "enter", "backspace", "dot",
]  # fmt: skip
Brightness = Literal["bright", "dim", "off"]

FaultSource = Literal["buttons", "pad", "power"]
# Tells a fault as a sentence, and withdraws it with None. Any thread may call it.
OnFault = Callable[[FaultSource, str | None], None]
HEADLINES: dict[FaultSource, str] = {
    "buttons": msg_as("oled", "No buttons"),
    "pad": msg_as("oled", "No pad"),
    "power": msg_as("oled", "Low power"),
}

# The first is a link to the second, which a service's sandbox may hide.
MODEL_FILES = (Path("/proc/device-tree/model"), Path("/sys/firmware/devicetree/base/model"))


class HardwareError(Exception):
    """A device cannot be used. The message is one sentence that includes the fix."""

    @property
    def message(self) -> str:
        """The sentence as it was given, which can still be translated."""
        return self.args[0] if self.args else ""


class PinBusyError(HardwareError):
    """Another program, or a kernel driver, holds a pin."""


class NoAnswerError(HardwareError):
    """The I2C bus works, but no OLED acknowledges its address."""


def no_bus(name: str, node: str) -> HardwareError:
    return HardwareError(
        msg(
            "There is no {bus} bus at {node}; reboot if Spinbox was just installed, or else run "
            "`{command}` and reboot.",
            bus=name,
            node=node,
            command=f"sudo raspi-config nonint do_{name.lower()} 0",
        )
    )


def no_permission(node: str, group: str) -> HardwareError:
    return HardwareError(
        msg(
            "This user may not open {node}; run `{command}` and log in again.",
            node=node,
            command=f"sudo usermod -aG {group} $USER",
        )
    )


@dataclass(frozen=True)
class Edge:
    button: ButtonName | KeyName
    down: bool
    at: float  # on the clock of time.monotonic


def fitted_buttons(pins: ButtonPins) -> dict[ButtonName, int]:
    return {name: pin for name in get_args(ButtonName) if (pin := getattr(pins, name)) is not None}


def pi_model() -> str | None:
    """Such as "Raspberry Pi Zero W Rev 1.1"; None on any other computer."""
    for path in MODEL_FILES:
        try:
            model = path.read_text(errors="replace").strip("\0\n")
        except OSError:
            continue
        return model if model.startswith("Raspberry Pi") else None
    return None


def on_a_pi() -> bool:
    return pi_model() is not None


class Speaker(Protocol):
    """No method waits. Sounds come before speech, and new speech cuts the old off."""

    @property
    def plays_sounds(self) -> bool: ...
    def say(self, text: str, language: str, volume: int) -> None: ...
    def get_ready(self, text: str, language: str, volume: int) -> None: ...
    def play(self, sound: str, volume: int) -> None: ...
    def hush(self) -> None: ...
