"""Mock pins where the product asks for real ones, for tests that stay in one process."""

from contextlib import contextmanager
from unittest import mock

from gpiozero.pins.mock import MockFactory, MockPWMPin


@contextmanager
def mock_pins():
    """Yields gpiozero's MockFactory: `factory.pin(17).drive_low()` presses a button."""
    factory = MockFactory(pin_class=MockPWMPin)
    with mock.patch("firmware.devices.gpio.pins.build_factory", return_value=factory):
        yield factory
