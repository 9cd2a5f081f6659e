"""The devices with keys that are plugged in, and which of them belong to a number pad.

They are read from /sys, which needs neither evdev nor a permission. So a keyboard is never opened
just to learn what it is, and a box with no pad never spends time on importing evdev.
"""

import os
import re
import struct
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

SYSFS = Path("/sys/class/input")
NODES = Path("/dev/input")

# The kernel's key codes.
LETTERS = frozenset((*range(16, 26), *range(30, 39), *range(44, 51)))
TOP_ROW_DIGITS = frozenset(range(2, 12))
PAD_DIGITS = frozenset((71, 72, 73, 75, 76, 77, 79, 80, 81, 82))
PAD_PLUS = 78

_WORD_BITS = 8 * struct.calcsize("l")
# Many pads claim to have every key, and only the name tells. Not "Keyboard with Numeric Keypad".
_NAME_OF_A_PAD = re.compile(r"(?!.*\bwith\b).*(key ?pad|num(ber)? ?pad|numeric|ten ?key\b)", re.I)


@dataclass(frozen=True)
class Keyboard:
    """One event device. A single pad may be two of them."""

    node: Path
    name: str
    usb_id: str  # such as "046d:c52b"
    socket: str
    keys: frozenset[int]

    @property
    def has_digits(self) -> bool:
        return self.keys >= PAD_DIGITS or self.keys >= TOP_ROW_DIGITS | {PAD_PLUS}

    @property
    def has_letters(self) -> bool:
        return self.keys >= LETTERS

    def is_pad(self, named: str) -> bool:
        """`named` is the config's pad.device."""
        wanted = named.casefold()
        if wanted != "auto" and (wanted == self.usb_id or wanted in self.name.casefold()):
            return True
        return self.has_digits and (not self.has_letters or bool(_NAME_OF_A_PAD.match(self.name)))


def listing() -> list[str]:
    """Cheap, and different after any plugging: the kernel never uses an input's number twice."""
    try:
        return sorted(os.listdir(SYSFS))  # noqa: PTH208 - a tenth of the work of Path.iterdir
    except OSError:
        return []


def keyboards() -> dict[str, Keyboard]:
    """By the kernel's name for each, such as "input7"."""
    found = {}
    for event in SYSFS.glob("input*/event*"):
        with suppress(OSError):  # it has just been unplugged
            if (keyboard := _read(event)).keys:
                found[event.parent.name] = keyboard
    return found


def of_pads(plugged: Iterable[Keyboard], named: str) -> set[Keyboard]:
    """The pads, and the second devices that carry their spare keys."""
    plugged = list(plugged)
    pads = {keyboard for keyboard in plugged if keyboard.is_pad(named)}
    plugs = {(pad.usb_id, pad.socket) for pad in pads}
    return pads | {k for k in plugged if (k.usb_id, k.socket) in plugs and not k.has_letters}


def _read(event: Path) -> Keyboard:
    def fact(name: str) -> str:
        return (event.parent / name).read_text("utf-8", errors="replace").strip()

    bits = 0
    for word in fact("capabilities/key").split():
        bits = bits << _WORD_BITS | int(word, 16)
    return Keyboard(
        node=NODES / event.name,
        name=fact("name"),
        usb_id=f"{fact('id/vendor')}:{fact('id/product')}",
        socket=fact("phys").partition("/input")[0],
        keys=frozenset(code for code in range(bits.bit_length()) if bits >> code & 1),
    )
