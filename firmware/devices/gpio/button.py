"""One button between a pin and ground."""

import logging
import time
from collections.abc import Callable
from typing import Any

from gpiozero import InputDevice

from firmware.devices import ButtonName, Edge
from firmware.devices.gpio.lgpio_quirks import once_let_go
from firmware.devices.gpio.pins import uses_rpigpio

log = logging.getLogger(__name__)

# A level counts once it has lasted this long. Every press waits for it, so it is kept short.
DEBOUNCE_SECONDS = 0.01


class Button:
    """Not gpiozero's Button, which polls for holds, and after a lost release drops a press."""

    def __init__(
        self, name: ButtonName, pin: int, factory: Any, on_edge: Callable[[Edge], None]
    ) -> None:
        self._name = name
        self._on_edge = on_edge
        self._input = InputDevice(pin, pull_up=True, pin_factory=factory)
        self.pin = self._input.pin
        try:
            self._was_down = self.is_down()
            self.pin.edges = "both"
            if uses_rpigpio(factory):
                self.pin.when_changed = self._settle
            else:
                self.pin.bounce = DEBOUNCE_SECONDS
                self.pin.when_changed = self._changed
        except BaseException:
            self._input.close()
            raise

    def is_down(self) -> bool:
        return not self.pin.state

    def close(self) -> None:
        once_let_go(self._release)

    def _release(self) -> None:
        self.pin.when_changed = None
        self._input.close()

    def _changed(self, _ticks: float, level: int) -> None:
        if level and not self._was_down:
            return  # lgpio reports the first spike on an idle pin as a release
        self._was_down = not level
        # One thread serves every pin, and an exception would end it.
        try:
            self._on_edge(Edge(self._name, not level, time.monotonic()))
        except Exception:
            log.exception("A press of the %s button was not handled.", self._name)

    def _settle(self, ticks: float, _level: int) -> None:
        """Debounce for RPi.GPIO, whose own way is to ignore later edges, releases included."""
        if self.is_down() == self._was_down:
            return  # if it is still bouncing, its last edge calls again
        time.sleep(DEBOUNCE_SECONDS)
        if not self._input.closed and self.is_down() != self._was_down:
            self._changed(ticks, level=self._was_down)
