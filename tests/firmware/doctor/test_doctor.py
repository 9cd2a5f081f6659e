import errno
import itertools
import os
import signal

import pytest

from firmware import devices, doctor
from firmware.config import Settings, for_board
from firmware.devices import power
from firmware.doctor import system
from firmware.panel.screens.pattern import pattern
from tests.fakes.buses import fake_i2c, fake_spi
from tests.fakes.oled import Sh1106, Ssd1306
from tests.fakes.pins import mock_pins

ALL_UP = dict.fromkeys(("main", "left", "right", "undo"), False)


@pytest.fixture(autouse=True)
def pi(tmp_path, monkeypatch):
    """A folder with the Pi's model, its I2C clock and all of its programs."""
    (tmp_path / "model").write_text("Raspberry Pi Zero W Rev 1.1\0")
    monkeypatch.setattr(devices, "MODEL_FILES", [tmp_path / "hidden", tmp_path / "model"])
    monkeypatch.setattr(system, "I2C_DEVICES", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


@pytest.fixture
def bus():
    with fake_i2c(Ssd1306(), address=0x3D) as bus:
        yield bus


@pytest.fixture
def pins():
    with mock_pins() as pins:
        yield pins


@pytest.fixture
def examine(bus, pins, capsys):
    def examine(settings=None, seconds=0):
        return doctor.run(settings or Settings(), seconds=seconds), capsys.readouterr().out

    return examine


def test_a_sound_box_passes_and_is_left_dark(examine, bus):
    status, report = examine()
    assert status == 0
    for words in (
        "Zero W",
        "0x3D on /dev/i2c-1",
        "Up, as it should be: the big button on GPIO17",
        "No faults",
    ):
        assert words in report
    assert (bus.oled.times_switched_off, bus.oled.on, bus.open_handles) == (1, False, 0)


def test_presses_are_echoed_and_lit_until_the_doctor_is_terminated(examine, bus, pins):
    lit = []

    def play_along():
        if not bus.oled.on:  # the pattern's first sending
            pins.pin(27).drive_low()
        elif bus.oled.shows(pattern(ALL_UP | {"left": True})):
            lit.append(True)
            pins.pin(27).drive_high()
        elif lit and bus.oled.shows(pattern(ALL_UP)):
            bus.oled.on_data = None
            os.kill(os.getpid(), signal.SIGTERM)

    bus.oled.on_data = play_along
    status, report = examine(seconds=10)
    assert (status, lit, bus.oled.on) == (0, [True], False)
    assert "left pressed" in report
    assert "Nothing came from the big button" in report
    assert "Nothing came from the left button" not in report


@pytest.mark.parametrize(
    ("error", "fix"), [(errno.ENOENT, "do_i2c 0"), (errno.EACCES, "usermod -aG i2c")]
)
def test_a_bus_fault_comes_with_its_fix_and_the_buttons_are_still_checked(examine, bus, error, fix):
    bus.open_error = error
    status, report = examine(seconds=0.01)
    assert status == 1
    assert report.count(fix) == 1
    assert "Press each button" in report


def test_a_stuck_button_is_a_fault(examine, pins, monkeypatch):
    monkeypatch.setattr(pins.pin(22), "drive_high", lambda: None)
    status, report = examine()
    assert status == 1
    assert "right button on GPIO22 (header pin 15), it is stuck" in report


def test_the_running_service_is_left_its_screen(examine, bus, pi):
    (pi / "systemctl").write_text('#!/bin/sh\n[ "$*" = "is-active --quiet spinbox.service" ]\n')
    (pi / "systemctl").chmod(0o755)
    status, report = examine()
    assert (status, bus.oled.bytes_received) == (1, 0)
    assert "sudo systemctl stop spinbox" in report


def test_so_is_any_program_that_holds_the_pins(examine, bus, pins):
    pins.reserve_pins(holder := Holder(), 17)
    status, report = examine()
    assert (status, bus.oled.bytes_received) == (1, 0)
    assert "held by another program" in report
    pins.release_all(holder)


class Holder:
    def _conflicts_with(self, other):
        return True


@pytest.mark.parametrize(("hertz", "advised"), [(100_000, True), (400_000, False)])
def test_a_slow_bus_is_advice_and_no_fault(examine, pi, hertz, advised):
    (pi / "i2c-1/of_node").mkdir(parents=True)
    (pi / "i2c-1/of_node/clock-frequency").write_bytes(hertz.to_bytes(4))
    status, report = examine()
    assert (status, "i2c_arm_baudrate=400000" in report) == (0, advised)


def test_an_spi_display_gets_advice_of_its_own(examine, pins):
    with fake_spi(Sh1106(), dc=lambda: pins.pin(24).state):
        status, report = examine(for_board("waveshare-hat"))
    assert status == 0
    for words in (
        "/dev/spidev0.0",
        '"ssd1306"',
        "rotation = 0",
        "column_offset = 0",
        "DC to GPIO24",
    ):
        assert words in report


def test_the_recommended_oled_gets_the_pattern_over_spi(examine, pins):
    chip, seen = Ssd1306(), []
    with fake_spi(chip, dc=lambda: pins.pin(24).state) as spi:
        obey = chip.commands
        chip.commands = lambda codes: (obey(codes), seen.append(chip.shows(pattern(ALL_UP))))
        status, report = examine(for_board("spi-oled"))
    assert (status, any(seen), spi.open_handles) == (0, True, 0)
    assert "/dev/spidev0.0, as to an ssd1309" in report


def test_an_oled_that_never_answers_may_be_the_module_with_no_ack(examine, bus):
    bus.oled.unplug()
    assert "send no ACK" in examine()[1]
    bus.open_error = errno.ENOENT
    assert "ACK" not in examine()[1]


def test_low_voltage_is_a_fault(examine, monkeypatch):
    monkeypatch.setattr(power, "low_voltage", lambda: True)
    status, report = examine()
    assert (status, "power is too weak" in report) == (1, True)


def test_a_pad_is_found_and_its_keys_are_echoed_and_lit(examine, bus, usb):
    pad = usb.plug()

    def play_along():
        if not bus.oled.on:
            pad.tap("KP7")
            pad.tap("KPSLASH")
            pad.send("KPENTER", 1)
        elif bus.oled.shows(pattern({}, key_is_down=True)) and next(lit) == 3:
            os.kill(os.getpid(), signal.SIGTERM)

    bus.oled.on_data, lit = play_along, itertools.count(1)
    status, report = examine(for_board("pad-only"), seconds=10)
    assert (status, pad.console, pad.grabbed, next(lit)) == (0, [], False, 4)
    for words in (
        "SEM HID Device (1a2c:0e24)",
        "each key",
        "key 7 pressed",
        "key / (player 1) rel",
    ):
        assert words in report


def test_a_pad_that_is_plugged_in_while_the_doctor_watches_is_found(examine, bus, usb):
    def play_along():
        bus.oled.on_data = None
        usb.plug().wait_until_grabbed()

    bus.oled.on_data = play_along
    report = examine(seconds=0.3)[1]
    assert report.index("No number pad") < report.index("Number pad: SEM HID Device")


def test_a_missing_pad_is_a_fault_only_where_there_is_no_button(examine):
    assert (examine()[0], examine(for_board("pad-only"))[0]) == (0, 1)


def test_a_keyboard_gets_the_line_that_would_make_it_the_pad(examine, usb):
    from tests.fakes.pads import EVERY_KEY

    usb.plug("2.4G Receiver", EVERY_KEY, "062a:4101")
    status, report = examine()
    assert (status, 'device = "062a:4101" under [pad]' in report) == (0, True)


def test_a_pad_that_may_not_be_read_is_a_fault_with_its_fix(examine, usb):
    usb.plug(denied=True)
    status, report = examine()
    assert (status, report.count("usermod -aG input")) == (1, 1)


def test_another_computer_is_pointed_to_the_virtual_panel(examine, bus, pi):
    (pi / "model").write_text("Pine64 RockPro64\0")
    status, report = examine()
    assert (status, bus.oled.bytes_received) == (0, 0)
    assert "--panel virtual" in report
    assert "test pattern" in examine(Settings(panel="hardware"))[1]
