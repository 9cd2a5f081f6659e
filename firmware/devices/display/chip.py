"""The commands of the SSD1306, SSD1309 and SH1106."""

from functools import cache
from typing import Protocol

import luma.oled.device

from firmware.boards import Driver
from firmware.devices import Brightness
from firmware.devices.display.frames import Frame, Window, changes

OFF, ON, NOP = 0xAE, 0xAF, 0xE3
COLUMNS, PAGE_RANGE = 0x21, 0x22
_CONTRAST = 0x81
_LEVELS = {"bright": 0xCF, "dim": 0x08}  # not 0, which is black on some panels
# An SSD1309 hardly dims by contrast alone. It also needs a short pre-charge and a low VCOMH.
_SSD1309_DIMMERS = {0xD9: 0x22, 0xDB: 0x00}


class Link(Protocol):
    """luma's serial interface: I2C, SPI or memory."""

    def command(self, *codes: int) -> None: ...
    def data(self, data: bytes) -> None: ...
    def cleanup(self) -> None: ...


class _Recorder:
    """A link that leads nowhere, and keeps the commands."""

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *codes: int) -> None:
        self.commands.append(codes)

    def data(self, data: bytes) -> None:
        pass

    def cleanup(self) -> None:
        pass


@cache
def setup_commands(driver: Driver) -> tuple[int, ...]:
    """What luma's driver sends to set the chip up, less the switching off, which would flicker.

    The driver is run once and away from the bus: each one built stays in memory for good, held
    by its exit hook, and goes on to blank the screen.
    """
    recorder = _Recorder()
    getattr(luma.oled.device, driver)(recorder).persist = True
    return tuple(code for code in recorder.commands[0] if code != OFF)


class Chip:
    """One chip at the end of a link. Every method may raise the link's errors."""

    def __init__(self, link: Link, driver: Driver, column_offset: int) -> None:
        self._link = link
        self._setup = setup_commands(driver)
        self._levers: dict[str, tuple[int, ...]] = dict.fromkeys(_LEVELS, ())
        if driver == "ssd1309":
            self._take_over(_SSD1309_DIMMERS)
        self._has_windows = driver != "sh1106"
        self._column_offset = column_offset

    def set_up(self) -> None:
        """Changes nothing to be seen on a chip that is set up already."""
        self._link.command(*self._setup)

    def light(self, brightness: Brightness) -> None:
        if brightness == "off":
            self._link.command(OFF)
        else:
            self._link.command(_CONTRAST, _LEVELS[brightness], *self._levers[brightness], ON)

    def update(self, old: Frame, new: Frame) -> None:
        for window in changes(old, new, tall=self._has_windows):
            self.paint(new, window)

    def paint(self, frame: Frame, window: Window) -> None:
        left, right, top, bottom = window
        link = self._link
        if self._has_windows:
            link.command(COLUMNS, left, right - 1, PAGE_RANGE, top, bottom - 1)
            link.data(b"".join([page[left:right] for page in frame[top:bottom]]))
            return
        column = left + self._column_offset
        for page in range(top, bottom):
            link.command(0xB0 | page, column & 0x0F, 0x10 | column >> 4)
            link.data(frame[page][left:right])

    def close(self) -> None:
        self._link.cleanup()

    def _take_over(self, dimmers: dict[int, int]) -> None:
        """They leave the set-up, which is sent every few seconds and would brighten the screen."""
        for command, dim in dimmers.items():
            at = self._setup.index(command)
            self._levers["bright"] += self._setup[at : at + 2]
            self._levers["dim"] += (command, dim)
            self._setup = self._setup[:at] + self._setup[at + 2 :]
