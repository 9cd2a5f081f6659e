"""The buttons and the buzzer, through the real lgpio on the kernel's own GPIO interface."""

import queue
import subprocess
import sys
import time
from contextlib import closing
from subprocess import PIPE

import pytest

from companion.audio.tunes import CUES
from firmware.config import for_board
from firmware.devices import PinBusyError, fitted_buttons
from firmware.devices.controls import Controls
from tests.kernel.machine import PATIENCE, counting_pulses, eventually, switch
from tests.support.wired import pulses_of

SETTINGS = for_board("spi-oled")
HOLDER = """
import sys
from firmware.config import Settings
from firmware.devices.controls import Controls
controls = Controls(Settings(), print, virtual=False)
print(flush=True)
sys.stdin.read()
"""


def press_and_release(pin, edges):
    heard = []
    for closed in (True, False):
        switch(pin, closed)
        edge = edges.get(timeout=PATIENCE)
        heard.append((edge.button, edge.down))
    return heard


@pytest.mark.parametrize("opening", range(3))
def test_every_button_gives_each_press_and_release_once(opening):
    edges = queue.SimpleQueue()
    with closing(Controls(SETTINGS, edges.put, virtual=False)) as controls:
        assert controls.backend == "lgpio on gpiochip0 (pinctrl-bcm2835)"
        for name, pin in [*fitted_buttons(SETTINGS.buttons).items()] * 3:
            assert press_and_release(pin, edges) == [(name, True), (name, False)]
        time.sleep(0.2)
    assert edges.empty()


def test_the_kernel_makes_every_pulse_of_100_ticks_and_of_every_tune():
    played = []
    with (
        closing(Controls(SETTINGS, print, virtual=False)) as controls,
        counting_pulses() as pulses,
    ):
        for cue in ["tick"] * 100 + list(CUES):
            time.sleep(0.03 + len(played) % 20 / 1000)
            controls.play(cue)
            played.append(cue)
            eventually(lambda: pulses() >= pulses_of(*played))
        assert pulses() == pulses_of(*played)


def test_pins_that_another_program_holds_are_refused_and_then_taken_when_it_ends():
    edges, faults = queue.SimpleQueue(), []
    with subprocess.Popen([sys.executable, "-c", HOLDER], stdin=PIPE, stdout=PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(PinBusyError, match="GPIO17"):
            Controls(SETTINGS, print, virtual=False)
        controls = Controls(
            SETTINGS, edges.put, virtual=False, on_fault=lambda _, told: faults.append(told)
        )
    with closing(controls):
        eventually(lambda: faults[-1] is None)
        assert "held by another program" in faults[0]
        assert press_and_release(17, edges) == [("main", True), ("main", False)]
