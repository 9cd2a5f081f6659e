"""Python loads this into the service, so it runs as the service's user and in its sandbox."""

import ctypes
import errno
import os
import threading
from contextlib import ExitStack
from pathlib import Path

from tests.fakes.buses import fake_i2c, fake_spi
from tests.fakes.gpiochip import Line
from tests.fakes.oled import Ssd1306

FOLDER = Path("/run/fake-pi")
DC_PIN = 24


def may_open(node):
    """No driver is behind these nodes, so ENXIO says that every permission check was passed."""
    try:
        os.close(os.open(node, os.O_RDWR))
    except OSError as error:
        return error.errno == errno.ENXIO
    return True


def dc():
    return Line.from_buffer_copy(
        (FOLDER / "lines").read_bytes(), DC_PIN * ctypes.sizeof(Line)
    ).driven


def on_data():
    (FOLDER / "screen.new").write_bytes(oled.image().tobytes())
    (FOLDER / "screen.new").replace(FOLDER / "screen")
    if (FOLDER / "jam").exists():
        (FOLDER / "jam").unlink()
        threading.Event().wait()  # a write to the bus that never returns


nodes = sorted(Path("/dev/pretend").iterdir())
(FOLDER / "may-open").write_text(" ".join(node.name for node in nodes if may_open(node)))

oled = Ssd1306()
# No address of an OLED, if there is one on SPI.
address = 0 if Path("/srv/pretend/seven-pins").exists() else 0x3C
oled.on_data = on_data
fakes = ExitStack()
buses = {"/dev/i2c-1": fake_i2c(oled, address=address), "/dev/spidev0.0": fake_spi(oled, dc=dc)}
for node, fake in buses.items():
    fakes.enter_context(fake).open_error = None if Path(node).exists() else errno.ENOENT
