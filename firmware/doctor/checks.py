"""The doctor's round, in the order that it is printed."""

import logging
import queue
import signal
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import click

from firmware.boards import pin_label
from firmware.config import PadSettings, Settings
from firmware.devices import (
    ButtonName,
    Edge,
    HardwareError,
    NoAnswerError,
    PinBusyError,
    pi_model,
    power,
)
from firmware.devices.controls import Controls
from firmware.devices.display.oled import Display
from firmware.devices.findings import ButtonCheck
from firmware.doctor import system
from firmware.doctor.pad import PadCheck
from firmware.doctor.screen import NO_ANSWER, advice
from firmware.doctor.speaker import try_the_speaker
from firmware.panel.screens.pattern import pattern

LOOK_SECONDS = 0.25  # between looks at what is plugged in
_COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red"}


def run(settings: Settings, *, seconds: float) -> int:
    """Echo presses for at most `seconds`. Returns the exit status: 1 if there is a fault."""
    doctor = _Doctor(settings)
    # The display logs its fault, which the report has already.
    display_log = logging.getLogger(Display.__module__)
    display_log.disabled = True
    # Being terminated counts as Ctrl-C, so that the pattern is not left to burn in.
    on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        doctor.examine(seconds)
    finally:
        signal.signal(signal.SIGTERM, on_terminate)
        display_log.disabled = False
    click.echo(f"\nFaults to mend: {doctor.faults}." if doctor.faults else "\nNo faults found.")
    return 1 if doctor.faults else 0


class _Doctor:
    def __init__(self, settings: Settings) -> None:
        self.faults = 0
        self._settings = settings
        self._edges: queue.SimpleQueue[Edge] = queue.SimpleQueue()

    def examine(self, seconds: float) -> None:
        if not self._check_system():
            return
        self._say(*try_the_speaker(self._settings))
        with ExitStack() as stack:
            controls = None
            try:
                pins_only = replace(self._settings, pad=PadSettings("none"))
                controls = Controls(pins_only, self._edges.put, virtual=False)
            except HardwareError as error:
                self._say("FAULT", str(error))
                if isinstance(error, PinBusyError):
                    return  # whoever has the pins probably has the screen too
            buttons = {}
            check = ButtonCheck(self._settings, controls.is_down) if controls else None
            if controls and check:
                buttons = self._check_controls(stack.enter_context(closing(controls)), check)
            pad = stack.enter_context(closing(PadCheck(self._settings, self._edges.put, self._say)))
            display = stack.enter_context(closing(Display(self._settings)))
            display.show(pattern(buttons))
            self._check_display(display)
            if seconds > 0 and (controls or pad.found or not display.fault):
                self._watch(seconds, display, controls, pad, buttons, check)
                for finding in map(check.why_unheard, check.unheard) if check else ():
                    self._say("note", finding)

    def _say(self, verdict: str, text: str) -> None:
        self.faults += verdict == "FAULT"
        click.echo(f"{click.style(verdict.ljust(6), fg=_COLOURS.get(verdict))} {text}")

    def _check_system(self) -> bool:
        """Returns whether the hardware can be looked at."""
        settings = self._settings
        origin = settings.source or "the defaults (there is no config file)"
        self._say("ok", f"Settings from {origin}; board: {settings.board}.")
        if model := pi_model():
            self._say("ok", f"{model}.")
        elif settings.panel == "hardware":
            self._say("note", 'This computer is not a Raspberry Pi, but panel is "hardware".')
        else:
            self._say("note", "This computer is not a Raspberry Pi: there is no wiring to check.")
            self._say("", "To play here, run `spinbox run --panel virtual` and open /panel.")
            return False
        if power.low_voltage():
            self._say("FAULT", power.LOW_VOLTAGE)
        if settings.panel in ("virtual", "none"):
            self._say("note", f'panel is "{settings.panel}"; set it to "auto" to use the hardware.')
        if system.service_is_running():
            self._say("FAULT", "The spinbox service is running, and holds the pins and the OLED.")
            self._say("", "Run `sudo systemctl stop spinbox`, then the doctor again,")
            self._say("", "then `sudo systemctl start spinbox`.")
            return False
        return True

    def _check_controls(self, controls: Controls, check: ButtonCheck) -> dict[ButtonName, bool]:
        if controls.backend:
            self._say("ok", f"Pin factory: {controls.backend}.")
        for name in check.stuck:
            self._say("FAULT", check.why_stuck(name))
        for name in check.unheard:
            self._say("ok", f"Up, as it should be: {check.wire(name)}.")
        if (pin := self._settings.buzzer.pin) is not None:
            self._say("ok", f"The buzzer on {pin_label(pin)}, if fitted, sounds at each press.")
        return dict.fromkeys(check.unheard, False) | dict.fromkeys(check.stuck, True)

    def _check_display(self, display: Display) -> None:
        wiring = self._settings.display
        if display.fault:
            self._say("FAULT", display.fault)
            if isinstance(display.error, NoAnswerError):
                for line in NO_ANSWER:
                    self._say("", line)
            return
        self._say("ok", f"The test pattern went to {display.location}, as to an {display.driver}.")
        for line in advice(display, self._settings):
            self._say("", line)
        speed = system.i2c_speed(wiring.i2c_port) if display.bus == "i2c" else None
        if speed and speed < 400_000:
            self._say(
                "note",
                f"I2C runs at {speed // 1000} kHz; for a smoother spin, put "
                "dtparam=i2c_arm_baudrate=400000 in /boot/firmware/config.txt and reboot.",
            )

    def _watch(
        self,
        seconds: float,
        display: Display,
        controls: Controls | None,
        pad: PadCheck,
        buttons: dict[ButtonName, bool],
        check: ButtonCheck | None,
    ) -> None:
        pressed = [name for name, there in (("button", buttons), ("key", pad.found)) if there]
        task = f"Press each {' and '.join(pressed)}" if pressed else "Look at the screen"
        click.echo(f"\n{task}. This ends after {seconds:g} s, or with Ctrl-C.")
        fault = display.fault
        end = time.monotonic() + seconds
        with suppress(KeyboardInterrupt):
            while (now := time.monotonic()) < end:
                wait = min(end - now, display.tend(now), LOOK_SECONDS)
                pad.look_again()
                if bool(display.fault) != bool(fault):
                    fault = display.fault
                    self._say("FAULT" if fault else "ok", fault or "The OLED answers now.")
                try:
                    edge = self._edges.get(timeout=wait)
                except queue.Empty:
                    continue
                if check:
                    check.pressed(edge.button)
                buttons |= {name: edge.down for name in buttons if name == edge.button}
                display.show(pattern(buttons, pad.note(edge)))
                if controls and edge.down:
                    controls.play("good")
                self._say(
                    "", f"{pad.name_of(edge.button)} {'pressed' if edge.down else 'released'}"
                )
