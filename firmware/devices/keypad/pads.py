"""USB number pads: taken as they are plugged in, kept from the console, and read on one thread."""

from __future__ import annotations

import errno
import select
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from companion.i18n import msg
from firmware.devices import Edge, HardwareError, OnFault
from firmware.devices.keypad import keyboards
from firmware.devices.keypad.keyboards import Keyboard
from firmware.devices.keypad.keystrokes import Keystrokes

if TYPE_CHECKING:
    from evdev import InputDevice

SCAN_SECONDS = 0.5
# A new device is closed to us until udev has given it its group, and that is no fault.
PATIENCE_SECONDS = 2.0
_EV_SYN, _EV_KEY, _SYN_DROPPED = 0, 1, 3


class Pads:
    """`named` is the config's pad.device. With `needed`, it is a fault that there is no pad."""

    def __init__(
        self, named: str, on_edge: Callable[[Edge], None], on_fault: OnFault, *, needed: bool
    ) -> None:
        self.plugged: dict[str, Keyboard] = {}
        self.taken: frozenset[Keyboard] = frozenset()
        self._named = named
        self._on_fault = on_fault
        self._needed = needed
        self._keystrokes = Keystrokes(on_edge)
        self._listing: list[str] | None = None
        self._wanted: list[str] = []
        self._devices: dict[str, InputDevice[str]] = {}
        self._told: str | None = None
        self._troubled_since: float | None = None
        self._closing, self._close = socket.socketpair()
        self._thread = threading.Thread(target=self._run, name="pads", daemon=True)

    def start(self, told: str | None = None) -> None:
        """`told` is a fault that the caller has had from `scan`."""
        self._told = told
        self._thread.start()

    def is_down(self, name: str) -> bool:
        return self._keystrokes.is_down(name)

    def close(self) -> None:
        self._close.close()
        if self._thread.is_alive():
            self._thread.join()
        for key in list(self._devices):
            self._drop(key)
        self._closing.close()

    def scan(self) -> str | None:
        """Take each new pad, and return what is wrong. Once started, only the thread calls this."""
        if (listing := keyboards.listing()) != self._listing:
            self._listing, self.plugged = listing, keyboards.keyboards()
            wanted = keyboards.of_pads(self.plugged.values(), self._named)
            self._wanted = [key for key, keyboard in self.plugged.items() if keyboard in wanted]
            for key in self._devices.keys() - set(self._wanted):
                self._drop(key)
        trouble = None
        for key in self._wanted:
            if key not in self._devices:
                try:
                    self._devices[key] = _take(self.plugged[key])
                    self.taken |= {self.plugged[key]}
                except HardwareError as error:
                    trouble = error.message
        return self._how_to_get_one() if self._needed and not self._wanted else trouble

    def _how_to_get_one(self) -> str:
        for keyboard in self.plugged.values():
            if keyboard.has_digits:
                return msg(
                    "If that keyboard is your number pad, choose it on a phone under Settings, "
                    "or set {setting} in the config file.",
                    setting=f'pad.device = "{keyboard.usb_id}"',
                )
        return msg("Plug in the USB number pad, or play from a phone.")

    def _run(self) -> None:
        due = 0.0
        while True:
            if (now := time.monotonic()) >= due:
                self._report(self.scan(), now)
                due = now + SCAN_SECONDS
            keys = {device.fd: key for key, device in self._devices.items()}
            ready, _, _ = select.select([self._closing.fileno(), *keys], [], [], due - now)
            if self._closing.fileno() in ready:
                return
            for descriptor in ready:
                self._read(keys[descriptor])

    def _report(self, trouble: str | None, now: float) -> None:
        if trouble is None:
            self._troubled_since = None
        elif self._troubled_since is None:
            self._troubled_since = now
        lasted = self._troubled_since is None or now - self._troubled_since >= PATIENCE_SECONDS
        if lasted and trouble != self._told:
            self._told = trouble
            self._on_fault("pad", trouble)

    def _read(self, key: str) -> None:
        try:
            events = list(self._devices[key].read())
        except BlockingIOError:
            return
        except OSError:  # unplugged
            self._drop(key)
            return
        for event in events:
            if event.type == _EV_KEY:
                self._keystrokes.feed(key, event.code, event.value, event.timestamp())
            elif (event.type, event.code) == (_EV_SYN, _SYN_DROPPED):
                self._keystrokes.let_go(key)

    def _drop(self, key: str) -> None:
        with suppress(OSError):
            self._devices.pop(key).close()
        self.taken = frozenset(self.plugged[k] for k in self._devices if k in self.plugged)
        self._keystrokes.let_go(key)


def _take(keyboard: Keyboard) -> InputDevice[str]:
    try:
        import evdev
    except ImportError as error:
        raise HardwareError(
            msg(
                "The number pad needs a library; run `{command}` and restart Spinbox.",
                command="sudo apt install python3-evdev",
            )
        ) from error
    try:
        device = evdev.InputDevice(str(keyboard.node))
        try:
            device.grab()
        except OSError:
            device.close()
            raise
    except OSError as error:
        raise HardwareError(_why_not(error)) from error
    return device


def _why_not(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return msg(
            "Spinbox may not read the number pad; install again, or run `{command}` and reboot.",
            command="sudo usermod -aG input $USER",
        )
    if error.errno == errno.EBUSY:
        return msg("Another program holds the number pad; stop that program.")
    return msg("The number pad does not answer; unplug it, and plug it in again.")
