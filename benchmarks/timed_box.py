"""The real daemon on the fake Pi, as slow as is asked, watched and heard from outside."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from firmware.boards import BOARDS
from tests.fakes.gpiochip import FakePi
from tests.fakes.slow_pi import USUAL_SYNC, slow_pi
from tests.support.daemon import Daemon
from tests.support.wired import PINS, wired_box

BUZZER = BOARDS["reference"].buzzer
# The config file for each bus. The two builds have their buttons and buzzer on the same pins.
BUSES = {"SPI": 'board = "spi-oled"', "I2C": 'board = "reference"'}


@dataclass
class TimedBox:
    daemon: Daemon
    pi: FakePi

    def launch_until_watched(self) -> float:
        """Returns the time of the launch."""
        self.pi.lines[PINS["main"]].flags = 0
        began = time.monotonic()
        self.daemon.launch()
        self.pi.wait_until_watched(PINS["main"], timeout=120)
        return began

    def press(self) -> float:
        """A bouncy tap on the big button. Returns the time of its first contact."""
        return self.pi.tap(PINS["main"])

    def frames_after(self, moment: float) -> list[float]:
        """When each changed frame had crossed the bus, in seconds after `moment`."""
        times = map(float, (self.daemon.folder / "writes").read_text().split())
        return [at - moment for at in times if at > moment]

    @property
    def pulses(self) -> int:
        """On the buzzer's pin, so far."""
        return self.pi.lines[BUZZER].rises


@contextmanager
def timed_box(
    folder: Path, cpu: int, sync: float = USUAL_SYNC, config: str = ""
) -> Iterator[TimedBox]:
    """The daemon is not yet started."""
    with wired_box(folder, config, FAKE_OLED_TIMING="1") as (daemon, pi):
        daemon.env = slow_pi(daemon.env, cpu=cpu, sync=sync)
        yield TimedBox(daemon, pi)
