"""Which bus the OLED is on. One on I2C answers when asked, and one on SPI never does."""

from contextlib import suppress
from typing import NamedTuple

from firmware.boards import AUTO, USUAL_DRIVERS, Bus, Driver
from firmware.config import Settings
from firmware.config.wiring import has_room_for_spi
from firmware.devices import HardwareError
from firmware.devices.display import i2c
from firmware.devices.display.chip import Link


class Found(NamedTuple):
    """A way to an OLED."""

    link: Link
    location: str  # such as "0x3C on /dev/i2c-1"
    bus: Bus


def connect(settings: Settings) -> Found:
    """Raises HardwareError."""
    if settings.display.bus == "spi":
        return _on_spi(settings)
    try:
        return Found(*i2c.connect(settings.display), "i2c")
    except HardwareError:
        if settings.display.bus == AUTO and has_room_for_spi(settings):
            with suppress(HardwareError):
                return _on_spi(settings)
        raise


def driver_on(bus: Bus, settings: Settings) -> Driver:
    named = settings.display.driver
    return USUAL_DRIVERS[bus] if named == AUTO else named


def was_a_wrong_guess(bus: Bus, settings: Settings) -> bool:
    """SPI is only a guess, and an I2C OLED with a loose wire may answer later."""
    return bus == "spi" and settings.display.bus == AUTO and i2c.answers(settings.display)


def _on_spi(settings: Settings) -> Found:
    from firmware.devices.display import spi  # only here, since it loads gpiozero

    return Found(*spi.connect(settings), "spi")
