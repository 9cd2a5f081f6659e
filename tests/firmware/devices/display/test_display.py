"""Pixels and bytes, as the emulated controllers receive them."""

import io
import random
import subprocess
import sys

import luma.oled.device
import pytest
from luma.core.interface.serial import i2c
from PIL import Image, ImageDraw

from firmware.config import DisplaySettings, Settings, for_board
from firmware.devices.controls import Controls
from firmware.devices.display.oled import Display, VirtualDisplay
from tests.fakes.buses import fake_i2c, fake_spi
from tests.fakes.oled import Sh1106, Ssd1306
from tests.fakes.pins import mock_pins
from tests.fakes.reel import reel_frames

CHIPS = {"ssd1306": Ssd1306, "ssd1309": Ssd1306, "sh1106": Sh1106}
REEL = reel_frames()


def display_with(**keys):
    return Display(Settings(display=DisplaySettings(**keys)))


def scribbles(count):
    """Frames that each differ from the last in a few places, edges and corners included."""
    dice = random.Random(1)
    image = Image.frombytes("1", (128, 64), dice.randbytes(1024))
    for _ in range(count):
        for _ in range(dice.randint(1, 5)):
            x, y = dice.randint(-9, 127), dice.randint(-9, 63)
            box = (x, y, x + dice.choice([0, 9, 70]), y + dice.choice([0, 9, 40]))
            ImageDraw.Draw(image).ellipse(box, fill=dice.choice([0, 1, 255]))
        yield image  # the same object each time, as a caller might pass


@pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")
@pytest.mark.parametrize("rotation", [0, 180])
@pytest.mark.parametrize("driver", CHIPS)
def test_the_glass_shows_what_it_would_with_lumas_own_display(driver, rotation):
    ours, theirs = CHIPS[driver](), CHIPS[driver]()
    with fake_i2c(theirs):
        reference = getattr(luma.oled.device, driver)(i2c(), rotate=rotation // 90)
    with fake_i2c(ours):
        display = display_with(driver=driver, rotation=rotation)
    for image in scribbles(120):
        display.show(image)
        reference.display(image)
        assert ours.shows(theirs.image())
        assert ours.shows(image.rotate(rotation))


@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
def test_only_changes_are_sent(driver):
    with fake_i2c(oled := CHIPS[driver]()):
        display = display_with(driver=driver)

    def cost(image):
        before = oled.bytes_received
        display.show(image)
        return oled.bytes_received - before

    assert cost(REEL[0]) < 1200  # the first frame is not preceded by a blank one
    assert max(map(cost, REEL[1:])) <= 300
    corners = REEL[-1].copy()
    assert cost(corners) == 0
    corners.putpixel((0, 63), 255)
    corners.putpixel((127, 63), 255)
    assert 0 < cost(corners) <= 22


@pytest.mark.parametrize("glass", [0, 2])
@pytest.mark.parametrize("setting", [0, 2])
def test_the_sh1106_column_offset_must_match_the_glass(glass, setting):
    with fake_i2c(oled := Sh1106(first_column=glass)):
        display_with(driver="sh1106", column_offset=setting).show(REEL[0])
    assert oled.shows(REEL[0]) == (glass == setting)


def test_the_wrong_driver_garbles_the_picture_without_any_fault():
    with fake_i2c(oled := Sh1106()):
        display = display_with(driver="ssd1306")
    display.show(REEL[0])
    assert (display.fault, oled.on, oled.shows(REEL[0])) == (None, True, False)


def test_dimming_sleeping_and_waking():
    with fake_i2c(oled := Ssd1306()):
        display = display_with()
    display.show(REEL[0])
    bright = oled.contrast
    display.set_brightness("dim")
    assert 0 < oled.contrast < bright
    assert oled.shows(REEL[0])

    display.set_brightness("off")
    asleep = oled.bytes_received
    display.show(REEL[1])
    assert display.tend(0) > 60
    assert display.tend(10_000) > 60
    assert (oled.on, oled.bytes_received) == (False, asleep)

    oled.brown_out()
    display.set_brightness("bright")
    assert oled.contrast == bright
    assert oled.shows(REEL[1])


def test_an_ssd1309_also_dims_by_its_precharge_and_no_refresh_brightens_it():
    with fake_i2c(oled := Ssd1306()):
        display = display_with(driver="ssd1309")
    display.show(REEL[0])
    bright = (oled.precharge, oled.vcomh)
    assert bright == (0xF1, 0x40)
    display.set_brightness("dim")
    for tenth in range(200):
        display.tend(tenth / 10)
        assert (oled.precharge, oled.vcomh) == (0x22, 0)
    display.set_brightness("bright")
    assert (oled.precharge, oled.vcomh) == bright


def test_closing_blanks_the_screen_for_good():
    with fake_i2c(oled := Ssd1306()) as bus:
        display = display_with()
        display.show(REEL[0])
        display.close()
        display.close()
        display.set_brightness("bright")
        display.show(REEL[1])
        display.tend(0)
    assert (oled.on, bus.open_handles) == (False, 0)


@pytest.mark.parametrize("image", [Image.new("L", (128, 64)), Image.new("1", (64, 128))])
def test_even_the_virtual_display_refuses_what_a_real_one_cannot_show(image):
    with pytest.raises(ValueError, match="128x64 in mode 1"):
        VirtualDisplay().show(image)


def test_the_virtual_display_serves_its_glass_as_a_png():
    display = VirtualDisplay()

    def seen():
        return Image.open(io.BytesIO(display.png()))

    assert (seen().size, seen().getbbox()) == ((128, 64), None)
    for second, image in enumerate(scribbles(40)):
        display.show(image)
        display.tend(second)
        assert seen().tobytes() == image.tobytes()
    display.set_brightness("off")
    assert seen().getbbox() is None


@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
def test_spi_resets_the_chip_and_outlives_the_buttons_that_share_its_pins(driver):
    oled = CHIPS[driver]()
    settings = Settings(display=DisplaySettings(driver=driver, bus="spi", spi_device=1))
    with mock_pins() as pins, fake_spi(oled, dc=lambda: pins.pin(24).state, device=1) as bus:
        display = Display(settings)
        assert [change.state for change in pins.pin(25).states] == [False, True]
        Controls(settings, print, virtual=False).close()
        for image in scribbles(20):
            display.show(image)
            assert oled.shows(image)
        display.close()
        assert (oled.on, bus.open_handles, pins.pins) == (False, 0, {})


def test_without_spidev_the_fault_names_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    assert "python3-spidev" in Display(for_board("waveshare-hat")).fault


def test_the_first_frame_does_not_wait_for_gpiozero(pytestconfig):
    script = """
import sys, firmware.config, firmware.devices
assert "PIL" not in sys.modules
from firmware.devices.display.oled import Display, VirtualDisplay
from tests.fakes import buses, oled, reel
with buses.fake_i2c(chip := oled.Ssd1306()):
    for display in Display(firmware.config.Settings()), VirtualDisplay():
        display.show(reel.reel_frames(1)[0])
assert chip.on and not {"gpiozero", "lgpio", "RPi", "flask"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, check=True)
