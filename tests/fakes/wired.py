"""`spinbox`, with an emulated SSD1306 on I2C at 400 kHz and on SPI. Run it on a FakePi.

In the folder $FAKE_OLED, the file `unplugged` unplugs the OLED, `glass.png` is what it shows,
and `writes` has the time at which each new frame had crossed the bus. With $FAKE_USB, it finds
the pads that a `tests.fakes.pads.Usb` plugs into that folder.
"""

import os
import threading
import time
from contextlib import nullcontext
from pathlib import Path

from firmware.cli import main
from firmware.devices.display.oled import Display
from firmware.devices.keypad import keyboards
from tests.fakes.buses import fake_i2c, fake_spi
from tests.fakes.oled import Ssd1306


def follow_the_folder(oled, folder):
    while True:
        if oled.plugged == (folder / "unplugged").exists():
            oled.unplug() if oled.plugged else oled.replug()
        photograph(oled, folder)
        time.sleep(0.1)


def photograph(oled, folder):
    partial = folder / f"{threading.get_ident()}.png"
    oled.image().save(partial)
    partial.replace(folder / "glass.png")


def note_new_frames(oled, writes):
    show = Display.show

    def timed(display, image):
        sent = oled.bytes_received
        show(display, image)
        if oled.bytes_received > sent:
            print(time.monotonic(), file=writes)

    Display.show = timed


def level_of(pin):
    """What the fake chip drives the pin to: the third word of its `struct line`."""
    return memoryview(Path(os.environ["FAKE_PI"], "lines").read_bytes()).cast("I")[4 * pin + 2]


def pads():
    if "FAKE_USB" not in os.environ:
        keyboards.SYSFS = Path(os.devnull)
        return nullcontext()
    from tests.fakes.pads import fake_input  # brings in evdev, which a box with no pad never loads

    return fake_input(os.environ["FAKE_USB"])


if __name__ == "__main__":
    oled, folder = Ssd1306(), Path(os.environ["FAKE_OLED"])
    watched = "FAKE_OLED_TIMING" not in os.environ  # a benchmark wants no emulator in its times
    if watched:
        threading.Thread(target=follow_the_folder, args=(oled, folder), daemon=True).start()
    with (
        pads(),
        fake_i2c(oled, hz=400_000, decode=watched),
        fake_spi(oled, dc=lambda: level_of(24), hz=4_000_000, decode=watched),
        (folder / "writes").open("a", buffering=1) as writes,
    ):
        note_new_frames(oled, writes)
        try:
            main()
        finally:
            (folder / "lit").write_text(str(oled.on))
