"""The OLED: shows frames cheaply, and comes back by itself after a fault."""

import io
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from PIL import Image

from companion.i18n import msg
from firmware.boards import Bus, Driver
from firmware.config import Settings
from firmware.devices import Brightness, HardwareError
from firmware.devices.display import finding
from firmware.devices.display.chip import Chip
from firmware.devices.display.frames import BLANK, PAGES, WIDTH, Frame, pack
from firmware.devices.display.memory import MemoryLink

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
REFRESH_SECONDS = 5.0
# A refresh goes out in slices, so that a press never waits behind a whole frame.
SLICE_PAGES = 2
SLICE_SECONDS = 0.05
PATIENCE_SECONDS = 2.0  # how long a refresh gives way to an animation
REST_SECONDS = 3600.0


class Display:
    """No method raises for trouble on the bus: `fault` says what is wrong, and `tend` mends it."""

    def __init__(self, settings: Settings) -> None:
        self.fault: str | None = None
        self.error: Exception | None = None  # the cause of the latest fault
        self.location = ""  # such as "0x3C on /dev/i2c-1", once found
        self.bus: Bus = "i2c"
        self.rotation = settings.display.rotation  # of the next frame
        self._settings = settings
        self._lock = threading.RLock()
        self._chip: Chip | None = None
        self._closed = False
        self._frame = BLANK
        self._brightness: Brightness = "bright"
        self._shown: Frame | None = None  # what the chip holds; None when that is unknown
        self._due: float | None = None
        self._next_page = 0
        self._animating = False
        self._open()

    def show(self, image: Image.Image) -> None:
        frame = pack(image, self.rotation)
        with self._lock:
            self._frame = frame
            if frame != self._shown and self._brightness != "off":
                self._animating = True
                self._attempt(self._draw)

    def set_brightness(self, brightness: Brightness) -> None:
        with self._lock:
            if brightness == self._brightness:
                return
            self._brightness = brightness
            if brightness == "off":
                self._shown = None  # nothing guards a sleeping chip, so waking starts afresh
            self._attempt(self._restore if self._shown is None else self._light)

    @property
    def driver(self) -> Driver:
        return finding.driver_on(self.bus, self._settings)

    def drive_as(self, settings: Settings) -> None:
        """Takes the OLED for another kind. Any thread may ask."""
        with self._lock:
            self._attempt(lambda chip: chip.light("off"))
            self._drop()
            self._settings = settings
            self._open()
            self._attempt(self._restore)

    def tend(self, now: float) -> float:
        """Reconnect or refresh if it is time to. Returns the seconds until the next call."""
        with self._lock:
            if self._closed:
                return REST_SECONDS
            if self._chip is None:
                return self._reconnect(now)
            if self._brightness == "off":
                return REST_SECONDS
            return self._refresh(now)

    def close(self) -> None:
        """Blank the screen and let go of the bus."""
        with self._lock:
            self._closed = True
            self._brightness = "off"
            self._attempt(self._light)
            self._drop()

    def _connect(self) -> finding.Found:
        return finding.connect(self._settings)

    def _open(self) -> None:
        try:
            link, self.location, self.bus = self._connect()
            self._chip = Chip(link, self.driver, self._settings.display.column_offset)
        except Exception as error:
            self._fail(error)

    def _reconnect(self, now: float) -> float:
        if self._due is None or now >= self._due:
            self._open()
            self._attempt(self._restore)
            self._due = now + (REFRESH_SECONDS if self._chip else RETRY_SECONDS)
        return self._due - now

    def _refresh(self, now: float) -> float:
        """Send everything again, since a chip that lost power says nothing and stays dark."""
        animating, self._animating = self._animating, False
        if self._due is None:
            self._due = now + REFRESH_SECONDS
        if now < self._due:
            return self._due - now
        if animating and now < self._due + PATIENCE_SECONDS:
            return SLICE_SECONDS
        if self._next_page == 0 and finding.was_a_wrong_guess(self.bus, self._settings):
            self._drop()
        self._attempt(self._restore if self._shown is None else self._send_slice)
        if self._chip is None:
            return self._reconnect(now)
        self._due = now + (SLICE_SECONDS if self._next_page else REFRESH_SECONDS)
        return self._due - now

    def _send_slice(self, chip: Chip) -> None:
        top = self._next_page
        if top == 0:
            chip.set_up()
        chip.paint(self._frame, (0, WIDTH, top, top + SLICE_PAGES))
        self._next_page = (top + SLICE_PAGES) % PAGES
        if self._next_page == 0:
            self._light(chip)  # last, so that the noise in a reset chip is never seen

    def _draw(self, chip: Chip) -> None:
        if self._shown is None:
            self._restore(chip)
        else:
            chip.update(self._shown, self._frame)
            self._shown = self._frame

    def _restore(self, chip: Chip) -> None:
        if self._brightness != "off":
            chip.set_up()
            chip.paint(self._frame, (0, WIDTH, 0, PAGES))
            self._shown = self._frame
        self._light(chip)
        self._due, self._next_page = None, 0
        if self.fault:
            log.warning("The OLED is back, at %s.", self.location)
            self.fault = None

    def _light(self, chip: Chip) -> None:
        chip.light(self._brightness)

    def _attempt(self, step: Callable[[Chip], None]) -> None:
        if self._chip is not None:
            try:
                step(self._chip)
            except Exception as error:  # luma, lgpio and the kernel share no narrower class
                self._fail(error)

    def _fail(self, error: Exception) -> None:
        self._drop()
        self.error = error
        if isinstance(error, HardwareError):
            fault = error.message
        else:
            fault = msg("The OLED stopped answering ({error}); check its wires.", error=str(error))
        if self.fault is None:
            log.error("%s", fault)
        self.fault = fault

    def _drop(self) -> None:
        chip, self._chip, self._shown, self._due = self._chip, None, None, None
        if chip is not None:
            with suppress(Exception):
                chip.close()


class VirtualDisplay(Display):
    """The OLED of the box on screen."""

    def __init__(self) -> None:
        self._glass = MemoryLink()
        super().__init__(Settings())

    def _connect(self) -> finding.Found:
        return finding.Found(self._glass, "memory", "i2c")

    def image(self) -> Image.Image:
        """What the glass shows, black when off. Any thread may ask."""
        with self._lock:
            return self._glass.image()

    def png(self) -> bytes:
        file = io.BytesIO()
        self.image().save(file, "PNG")
        return file.getvalue()
