"""Reach an OLED on the SPI bus, with its DC and RST lines on the buttons' pin factory."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any

from gpiozero import OutputDevice
from luma.core.interface.serial import spi

from companion.i18n import msg
from firmware.config import Settings
from firmware.devices import HardwareError, no_bus, no_permission
from firmware.devices.display.chip import Link
from firmware.devices.gpio.pins import claiming, real_pins

SPEED_HZ = 4_000_000  # the most that an SH1106 takes
RESET_SECONDS = 0.005


class _Lines:
    """As much of RPi.GPIO's interface as luma uses. Left alone, luma would import RPi.GPIO."""

    LOW, HIGH, OUT = 0, 1, "out"

    def __init__(self, outputs: dict[int, Any]) -> None:
        self._outputs = outputs

    def setup(self, pin: int, direction: str) -> None:
        """The pins are outputs already."""

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].pin.state = level


class _SpiLink:
    """luma's link, which on cleanup also gives back the pins."""

    def __init__(self, link: Link, release: Callable[[], None]) -> None:
        self.command, self.data, self.cleanup = link.command, link.data, release


def connect(settings: Settings) -> tuple[Link, str]:
    """Return a link and where it leads, in words. SPI cannot tell whether an OLED is there."""
    display = settings.display
    node = f"/dev/spidev0.{display.spi_device}"
    with ExitStack() as stack:
        bus = stack.enter_context(closing(_checked_bus(display.spi_device, node)))
        factory = stack.enter_context(real_pins(settings.buttons.pin_factory))
        outputs = {}
        for key, pin in (("dc_pin", display.dc_pin), ("reset_pin", display.reset_pin)):
            if pin is not None:
                with claiming(f"display.{key}", pin):
                    outputs[pin] = stack.enter_context(OutputDevice(pin, pin_factory=factory))
        link = spi(
            spi=bus,
            gpio=_Lines(outputs),
            device=display.spi_device,
            bus_speed_hz=SPEED_HZ,
            gpio_DC=display.dc_pin,
            gpio_RST=display.reset_pin,
            reset_hold_time=RESET_SECONDS,
            reset_release_time=RESET_SECONDS,
        )
        return _SpiLink(link, stack.pop_all().close), node


def _checked_bus(device: int, node: str) -> Any:
    """Try the bus before any pin is touched, and return it closed for luma to open."""
    try:
        import spidev

        bus = spidev.SpiDev()
        bus.open(0, device)
    except ImportError as error:
        raise HardwareError(
            msg(
                "An SPI display needs spidev; install it with `{command}`.",
                command="sudo apt install python3-spidev",
            )
        ) from error
    except PermissionError as error:
        raise no_permission(node, "spi") from error
    except OSError as error:
        raise no_bus("SPI", node) from error
    bus.close()
    return bus
