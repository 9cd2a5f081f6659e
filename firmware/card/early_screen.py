"""The OLED during the first install, when neither luma nor Pillow is there yet."""

import logging
import subprocess
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import count

from firmware.boards import BOARDS, USUAL_DRIVERS, Bus
from firmware.card.news import ready_made

log = logging.getLogger(__name__)

WIDTH, PAGES = 128, 8
_COMMANDS, _PIXELS = 0x00, 0x40  # how an I2C message says which it holds
_I2C_BYTES = 32  # in one message
_NOP, _ON, _UPSIDE_DOWN = 0xE3, 0xAF, (0xA0, 0xC0)
_EDGE, _FILLED, _EMPTY = 0x7E, 0x7E, 0x42  # columns of the bar

Send = Callable[[int, Sequence[int]], None]


def turn_the_buses_on() -> None:
    """Until the next start, by which time the installer has put them in config.txt."""
    for command in ("dtparam i2c_arm=on", "dtparam spi=on", "modprobe -a i2c-dev spidev"):
        with suppress(OSError):
            subprocess.run(command.split(), capture_output=True)


class EarlyScreen:
    """`options` are those of spinbox.txt. Trouble with the screen never stops an install."""

    def __init__(self, options: Mapping[str, str]) -> None:
        self._options = options
        self._board = BOARDS.get(options.get("board", ""))
        self._held = ExitStack()
        self._link: tuple[Bus, Send] | None = None
        self._beats = count()

    def show(self, name: str, done: float | None = None) -> None:
        """With a bar if `done` is given, along which a gap moves as a sign of life."""
        screens = ready_made()["screens"][self._options.get("language", "en")]
        frame = b64decode(screens[name])
        if done is not None:
            bar = [_FILLED if column < done * WIDTH else _EMPTY for column in range(WIDTH)]
            bar[next(self._beats) * 4 % WIDTH] ^= _FILLED ^ _EMPTY
            frame = frame[:-WIDTH] + bytes([_EDGE, *bar[1:-1], _EDGE])
        try:
            self._link = self._link or self._connect()
            self._paint(*self._link, frame)
        except Exception as error:  # smbus2, spidev and gpiozero share no narrower class
            log.info("No screen: %s", error)
            self.close()

    def close(self) -> None:
        self._link = None
        with suppress(Exception):
            self._held.close()

    def _paint(self, bus: Bus, send: Send, frame: bytes) -> None:
        wiring = self._board.display if self._board else None
        driver = self._options.get("display", "auto")
        if driver == "auto":
            driver = wiring.driver if wiring else USUAL_DRIVERS[bus]
        send(_COMMANDS, ready_made()["setups"][driver])
        if wiring and wiring.rotation:
            send(_COMMANDS, _UPSIDE_DOWN)
        for page in range(PAGES):
            send(_COMMANDS, [0xB0 | page, 2 if driver == "sh1106" else 0, 0x10])
            send(_PIXELS, frame[page * WIDTH : (page + 1) * WIDTH])
        send(_COMMANDS, [_ON])

    def _connect(self) -> tuple[Bus, Send]:
        if self._board and self._board.display.bus == "spi":
            return "spi", self._on_spi()
        try:
            return "i2c", self._on_i2c()
        except OSError:
            if self._board:
                raise
            return "spi", self._on_spi()

    def _on_i2c(self) -> Send:
        from smbus2 import SMBus

        bus, address = self._held.enter_context(closing(SMBus(1))), 0x3C

        def send(kind: int, data: Sequence[int]) -> None:
            for start in range(0, len(data), _I2C_BYTES):
                bus.write_i2c_block_data(address, kind, list(data[start : start + _I2C_BYTES]))

        try:
            send(_COMMANDS, [_NOP])
        except OSError:
            address = 0x3D
            send(_COMMANDS, [_NOP])
        return send

    def _on_spi(self) -> Send:
        from gpiozero import OutputDevice
        from spidev import SpiDev

        from firmware.devices.gpio.pins import real_pins

        wiring = (self._board or BOARDS["spi-oled"]).display
        bus = self._held.enter_context(closing(SpiDev()))
        bus.open(0, wiring.spi_device)
        bus.max_speed_hz = 4_000_000
        pins = self._held.enter_context(real_pins("auto"))
        reset = self._held.enter_context(OutputDevice(wiring.reset_pin, pin_factory=pins))
        is_pixels = self._held.enter_context(OutputDevice(wiring.dc_pin, pin_factory=pins))
        reset.on()

        def send(kind: int, data: Sequence[int]) -> None:
            is_pixels.value = kind == _PIXELS
            bus.writebytes(list(data))

        return send
