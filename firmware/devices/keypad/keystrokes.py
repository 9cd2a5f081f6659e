"""Turns what pads send into one press and one release for each stroke of a key."""

import logging
import time
from collections.abc import Callable

from firmware.devices import Edge, KeyName

log = logging.getLogger(__name__)

# The kernel's codes for each key: on a pad, on a keyboard's top rows, and with NumLock off.
CODES: dict[KeyName, tuple[int, ...]] = {
    "key7": (71, 8, 102),  # Home
    "key8": (72, 9, 103),  # Up
    "key9": (73, 10, 104),  # Page Up
    "key4": (75, 5, 105),  # Left
    "key5": (76, 6),
    "key6": (77, 7, 106),  # Right
    "key1": (79, 2, 107),  # End
    "key2": (80, 3, 108),  # Down
    "key3": (81, 4, 109),  # Page Down
    "key0": (82, 11, 110),  # Insert
    "dot": (83, 52, 111, 121, 51),  # Delete, and the two decimal commas
    "seat0": (98, 53),
    "seat1": (55,),
    "seat2": (74, 12),
    "seat3": (78,),
    "enter": (96, 28),
    "backspace": (14,),
}
_KEYS = {code: name for name, codes in CODES.items() for code in codes}
_ALT = 56
_RELEASED, _PRESSED = 0, 1  # 2 is a held key's repeat
# A "000" key strikes 0 again sooner than this, and so does a worn switch. A finger cannot.
RESTRIKE_SECONDS = 0.04


class Keystrokes:
    """`device` tells event devices apart. One thread feeds this, and any may ask `is_down`."""

    def __init__(self, on_edge: Callable[[Edge], None]) -> None:
        self._on_edge = on_edge
        self._held: set[tuple[str, int]] = set()
        self._down: dict[KeyName, tuple[str, int]] = {}
        self._released_at: dict[KeyName, float] = {}

    def is_down(self, name: str) -> bool:
        return name in self._down

    def feed(self, device: str, code: int, value: int, stamp: float) -> None:
        """`stamp` is the kernel's time for the event, which a busy Pi does not stretch."""
        source, name = (device, code), _KEYS.get(code)
        if value == _PRESSED:
            self._held.add(source)
            # A pad's "=" or "(" key types its character as Alt and digits.
            if name is None or name in self._down or (device, _ALT) in self._held:
                return
            if not 0 <= stamp - self._released_at.get(name, stamp + 1) < RESTRIKE_SECONDS:
                self._down[name] = source
                self._tell(name, down=True)
        elif value == _RELEASED:
            self._held.discard(source)
            if name is None:
                return
            self._released_at[name] = stamp
            if self._down.get(name) == source:
                del self._down[name]
                self._tell(name, down=False)

    def let_go(self, device: str) -> None:
        """Release what a device holds, when its own releases will never come."""
        for owner, code in sorted(self._held):
            if owner == device:
                self.feed(device, code, _RELEASED, 0)

    def _tell(self, name: KeyName, *, down: bool) -> None:
        try:
            self._on_edge(Edge(name, down, time.monotonic()))
        except Exception:  # or it would end the thread, and with it every key
            log.exception("A press of the pad's %s was not handled.", name)
