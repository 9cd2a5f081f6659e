"""All that a player presses, and the buzzer: real, or virtual for the box on screen."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from itertools import count
from typing import get_args

from firmware.config import Settings
from firmware.devices import ButtonName, Edge, HardwareError, KeyName, OnFault, fitted_buttons
from firmware.devices.gpio.button import Button
from firmware.devices.gpio.header import Header
from firmware.devices.keypad.pads import Pads

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
CUES_KEPT = 16


class Controls:
    """Keep a reference to this: gpiozero holds the callbacks only weakly."""

    def __init__(
        self,
        settings: Settings,
        on_edge: Callable[[Edge], None],
        *,
        virtual: bool,
        on_fault: OnFault | None = None,
    ) -> None:
        """Pins that cannot be had are told to `on_fault`, and tried again until they can.

        Without `on_fault`, they raise HardwareError. Trouble with a pad never raises.
        """
        self.names: frozenset[ButtonName] = frozenset(fitted_buttons(settings.buttons))
        self.keys: frozenset[KeyName] = frozenset(get_args(KeyName) if virtual else ())
        self._settings = settings
        self._on_edge = on_edge
        self._virtual = virtual
        self._lock = threading.RLock()
        self._closing = threading.Event()
        self._virtual_keys: dict[str, bool] = {}
        self._cue_numbers = count(1)
        self._played: tuple[tuple[int, str], ...] = ()
        self._header: Header | None = None
        self._retrier: threading.Thread | None = None
        try:
            self._open_header()
        except HardwareError as fault:
            if on_fault is None:
                raise
            on_fault("buttons", fault.message)
            self._retrier = threading.Thread(
                target=self._retry, args=(on_fault, fault.message), name="pins", daemon=True
            )
            self._retrier.start()
        self._pads: Pads | None = None
        self._on_fault, self._pad_device = on_fault or _log, "none"
        self.use_pad(settings.pad.device)

    def use_pad(self, device: str) -> None:
        """`device` is the config's pad.device."""
        if self._virtual or device == self._pad_device:
            return
        old, self._pads, self._pad_device = self._pads, None, device
        if old:
            old.close()
            self._on_fault("pad", None)
        if device != "none":
            self._pads = Pads(device, self._on_edge, self._on_fault, needed=not self.names)
            self._pads.start()

    @property
    def backend(self) -> str:
        """What drives the pins, in words; empty while none is open."""
        return header.backend if (header := self._header) else ""

    @property
    def has_pad(self) -> bool:
        """Whether a pad is plugged in now. The virtual one counts once a key has been used."""
        return bool(pads.taken if (pads := self._pads) else self._virtual_keys)

    def is_down(self, name: ButtonName | KeyName) -> bool:
        """The level now, not debounced. False for a button that is not fitted."""
        with self._lock:
            if button := self._button(name):
                return button.is_down()
            pads = self._pads
            return pads.is_down(name) if pads else self._virtual_keys.get(name, False)

    def drive(self, name: ButtonName | KeyName, down: bool) -> None:
        """Press or release a virtual button or key. `on_edge` is called on this thread."""
        if not self._virtual:
            raise RuntimeError("Only virtual buttons can be driven.")
        if name not in self.names | self.keys:
            raise ValueError(f"This board has no {name} button.")
        with self._lock:
            if self._closing.is_set():
                return
            if button := self._button(name):
                (button.pin.drive_low if down else button.pin.drive_high)()
            elif down != self._virtual_keys.get(name, False):
                self._virtual_keys[name] = down
                self._on_edge(Edge(name, down, time.monotonic()))

    def played(self) -> Sequence[tuple[int, str]]:
        """The latest cues, oldest first and numbered from 1, for a page that sounds them."""
        return self._played

    def play(self, cue: str) -> None:
        self._played = (*self._played[1 - CUES_KEPT :], (next(self._cue_numbers), cue))
        if (header := self._header) and header.buzzer:
            header.buzzer.play(cue)

    def close(self) -> None:
        self._closing.set()
        if self._retrier:
            self._retrier.join()
        if self._pads:
            self._pads.close()
        with self._lock:
            header, self._header = self._header, None
            self._virtual_keys.clear()
        if header:
            header.close()

    def _button(self, name: str) -> Button | None:
        return self._header.buttons.get(name) if self._header else None

    def _open_header(self) -> None:
        if self.names or self._settings.buzzer.pin is not None:
            self._header = Header(self._settings, self._on_edge, self._virtual)

    def _retry(self, on_fault: OnFault, told: str) -> None:
        """At boot, udev may give the pins to their group only after the service has started."""
        while not self._closing.wait(RETRY_SECONDS):
            try:
                self._open_header()
            except HardwareError as fault:
                if fault.message != told:
                    on_fault("buttons", told := fault.message)
            else:
                on_fault("buttons", None)
                return


def _log(_source: str, sentence: str | None) -> None:
    if sentence:
        log.error("%s", sentence)
