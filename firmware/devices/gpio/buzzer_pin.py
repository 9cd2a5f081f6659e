"""Two ways to make a note on the buzzer's pin.

lgpio makes its pulses on a thread that sleeps 20 ms at a time while it has none to make, and new
work does not wake it. A short note that is switched on and off in between is never heard.
"""

import threading
import time
from typing import Any, Protocol

from gpiozero import OutputDevice

from companion.audio.tunes import REST
from firmware.devices.gpio.pins import uses_lgpio

_LONGEST_SLEEP = 0.02
_REST_PITCH = 200  # a rest is a note with no pulses in it


class BuzzerPin(Protocol):
    def sound(self, pitch: int, seconds: float, closing: threading.Event) -> None:
        """Returns when it is time for the next note, or when `closing` is set."""

    def close(self) -> None: ...


class CountedPulses:
    """Asks lgpio for a number of pulses. It makes them all, however late it or Python wakes."""

    def __init__(self, pin: int, handle: int) -> None:
        import lgpio  # loaded already, by the factory that has the handle

        self._lgpio = lgpio
        self._line = handle, pin
        self._ends = 0.0
        lgpio.gpio_claim_output(*self._line)

    def sound(self, pitch: int, seconds: float, closing: threading.Event) -> None:
        frequency, duty = (_REST_PITCH, 0) if pitch == REST else (pitch, 50)
        while self._lgpio.tx_room(*self._line, self._lgpio.TX_PWM) < 1:
            if closing.wait(_LONGEST_SLEEP):
                return
        self._lgpio.tx_pwm(*self._line, frequency, duty, 0, max(1, round(frequency * seconds)))
        # The next note joins lgpio's queue a little early, so that no gap opens before it.
        now = time.monotonic()
        self._ends = max(self._ends, now) + seconds
        closing.wait(max(0, self._ends - now - 2 * _LONGEST_SLEEP))

    def close(self) -> None:
        self._lgpio.gpio_claim_input(*self._line)  # which also ends the pulses
        self._lgpio.gpio_free(*self._line)


class TimedPulses:
    """Switches gpiozero's PWM on and off, for RPi.GPIO and for mock pins."""

    def __init__(self, pin: int, factory: Any) -> None:
        self._output = OutputDevice(pin, pin_factory=factory)

    def sound(self, pitch: int, seconds: float, closing: threading.Event) -> None:
        if pitch == REST:
            closing.wait(seconds)
            return
        pin = self._output.pin
        try:
            pin.frequency = pitch
            pin.state = 0.5
            closing.wait(max(seconds, 1.5 * _LONGEST_SLEEP))  # lgpio may lie beneath RPi.GPIO
        finally:
            # PWM is done in software: left running at zero duty, it would still cost CPU.
            pin.frequency = None
            pin.state = 0

    def close(self) -> None:
        self._output.close()


def voice_on(pin: int, factory: Any) -> BuzzerPin:
    return CountedPulses(pin, factory.handle) if uses_lgpio(factory) else TimedPulses(pin, factory)
