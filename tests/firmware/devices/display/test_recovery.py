"""A missing, unplugged or browned-out OLED."""

import errno
import gc
import logging
import tracemalloc

import pytest

from firmware.config import DisplaySettings, Settings, for_board
from firmware.devices.display.oled import Display
from tests.fakes.buses import fake_i2c, fake_spi
from tests.fakes.oled import Sh1106, Ssd1306
from tests.fakes.pins import mock_pins
from tests.fakes.reel import reel_frames

REEL = reel_frames()


class Rig:
    """A display on a fake bus, tended just when it asks to be."""

    def __init__(self, bus, settings):
        self.bus, self.oled, self.now = bus, bus.oled, 1000.0
        self.display = Display(settings)
        self.display.show(REEL[0])

    def steps(self, seconds):
        end = self.now + seconds
        while self.now < end:
            wait = self.display.tend(self.now)
            assert wait > 0
            yield
            self.now += min(wait, end - self.now)

    def wait(self, seconds):
        return len(list(self.steps(seconds)))


@pytest.fixture(params=["ssd1306", "sh1106"])
def rig(request):
    with fake_i2c(Sh1106() if request.param == "sh1106" else Ssd1306()) as bus:
        yield Rig(bus, Settings(display=DisplaySettings(driver=request.param)))


def test_a_missing_oled_is_reported_once_and_found_when_it_comes(caplog):
    with fake_i2c(Ssd1306(), address=0x3D) as bus:
        bus.oled.unplug()
        rig = Rig(bus, Settings())
        rig.wait(60)
        assert "0x3C or 0x3D on /dev/i2c-1" in rig.display.fault
        assert "SDA to GPIO2 (header pin 3)" in rig.display.fault
        assert [(r.levelno, r.message) for r in caplog.records] == [
            (logging.ERROR, rig.display.fault)
        ]
        bus.oled.replug()
        rig.wait(1.1)
    assert (rig.display.fault, rig.display.location) == (None, "0x3D on /dev/i2c-1")
    assert bus.oled.shows(REEL[0])


@pytest.mark.parametrize(
    ("keys", "trouble", "fix"),
    [
        ({}, {"open_error": errno.ENOENT}, "do_i2c 0"),
        ({}, {"open_error": errno.EACCES}, "usermod -aG i2c"),
        ({}, {"write_error": errno.EBUSY}, "kernel driver holds 0x3C"),
        ({}, {"write_error": errno.ETIMEDOUT}, "check its wires"),
        ({"address": 0x3D}, {}, 'display.address = "auto"'),
        ({"i2c_port": 4}, {}, "/dev/i2c-4"),
    ],
)
def test_each_i2c_fault_names_its_fix(keys, trouble, fix):
    with fake_i2c(Ssd1306()) as bus:
        vars(bus).update(trouble)
        assert fix in Display(Settings(display=DisplaySettings(**keys))).fault
    assert bus.open_handles == 0


@pytest.mark.parametrize(("error", "fix"), [(errno.ENOENT, "do_spi 0"), (errno.EACCES, "-aG spi")])
def test_an_spi_fault_names_its_fix_and_mends(error, fix):
    with mock_pins() as pins, fake_spi(Sh1106(), dc=lambda: pins.pin(24).state) as bus:
        bus.open_error = error
        rig = Rig(bus, for_board("waveshare-hat"))
        assert fix in rig.display.fault
        bus.open_error = None
        rig.wait(1)
        bus.oled.unplug()  # which SPI cannot notice
        rig.wait(6)
        bus.oled.replug()
        rig.wait(6)
        assert bus.oled.shows(REEL[0].rotate(180))
        rig.display.close()


def test_unplugged_in_mid_frame_it_comes_back_with_the_latest_frame_and_brightness(rig):
    rig.oled.on_data = rig.oled.unplug
    for frame in REEL[1:4]:
        rig.display.show(frame)
    rig.display.set_brightness("dim")
    assert "stopped answering" in rig.display.fault
    rig.wait(10)
    rig.oled.on_data = None
    rig.oled.replug()
    rig.wait(1.1)
    assert rig.display.fault is None
    assert rig.oled.shows(REEL[3])
    assert rig.oled.contrast < 0x20


def test_an_idle_screen_notices_being_unplugged(rig):
    rig.oled.unplug()
    rig.wait(6)
    assert rig.display.fault


def test_replugged_while_asleep_it_stays_dark(rig):
    rig.oled.unplug()
    rig.display.set_brightness("off")
    rig.oled.replug()
    rig.wait(2)
    assert (rig.display.fault, rig.oled.on) == (None, False)


def test_a_brown_out_mends_without_showing_noise(rig):
    rig.wait(1)
    rig.oled.brown_out()
    rig.display.show(REEL[1])
    assert not rig.oled.on
    for _ in rig.steps(6):
        assert not rig.oled.on or rig.oled.shows(REEL[1])
    assert rig.oled.shows(REEL[1])


def test_a_brown_out_mends_under_an_endless_animation(rig):
    rig.oled.brown_out()
    for tick in range(15 * 30):
        rig.display.show(frame := REEL[tick % len(REEL)])
        rig.display.tend(tick / 30)
    assert rig.oled.shows(frame)


def test_the_guard_is_slight_and_never_flickers(rig):
    start = sent = rig.oled.bytes_received
    wakes = 0
    for _ in rig.steps(60):
        assert rig.oled.shows(REEL[0])
        assert rig.oled.bytes_received - sent < 320
        sent, wakes = rig.oled.bytes_received, wakes + 1
    assert rig.oled.times_switched_off == 0
    assert wakes < 60
    assert sent - start < 60 * 250


def test_the_guard_gives_way_to_a_spin(rig):
    rig.wait(4.9)
    for frame in REEL[1:]:
        rig.display.show(frame)
        sent = rig.oled.bytes_received
        rig.now += 1 / 30
        rig.display.tend(rig.now)
        assert rig.oled.bytes_received == sent


def test_a_loose_wire_leaks_nothing(rig, caplog):
    def wobble(times):
        for _ in range(times):
            rig.oled.plugged = False
            rig.wait(10)
            assert rig.display.fault
            rig.oled.replug()
            rig.wait(2)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        with caplog.at_level(logging.CRITICAL, logger="firmware.devices.display.oled"):
            before = wobble(3)
            growth = wobble(50) - before
    finally:
        tracemalloc.stop()
    assert growth < 20_000
    assert (rig.display.fault, rig.bus.open_handles) == (None, 1)
