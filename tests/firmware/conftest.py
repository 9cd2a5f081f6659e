import pytest

from firmware.devices import power
from firmware.devices.keypad import keyboards


@pytest.fixture(autouse=True)
def nothing_of_this_computer(tmp_path, monkeypatch):
    """No test takes a pad that is really plugged in, or reads a real supply."""
    monkeypatch.setattr(keyboards, "SYSFS", tmp_path / "sys-input")
    monkeypatch.setattr(power, "SENSORS", tmp_path / "hwmon")


@pytest.fixture
def usb(tmp_path, nothing_of_this_computer, monkeypatch):
    pytest.importorskip("evdev")
    from tests.fakes.pads import Usb, fake_input

    monkeypatch.setattr("firmware.devices.keypad.pads.SCAN_SECONDS", 0.005)
    with fake_input(tmp_path), Usb(tmp_path) as usb:
        yield usb
