"""The right screen, by itself or with a phone's help."""

from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from companion.errors import BadInput
from companion.table.approvals import Approvals
from firmware.admin.screens import Screens
from firmware.config import BuzzerSettings, Settings
from firmware.config.overrides import Overrides
from firmware.devices.display.oled import Display
from firmware.panel.screens.notices import splash
from tests.fakes.buses import fake_i2c, fake_spi
from tests.fakes.oled import Sh1106, Ssd1306
from tests.fakes.pins import mock_pins


@pytest.fixture
def buses():
    """An SSD1306 on I2C and an SH1106 on SPI."""
    with (
        mock_pins() as pins,
        fake_i2c(Ssd1306()) as i2c,
        fake_spi(Sh1106(), dc=lambda: pins.pin(24).state) as spi,
    ):
        yield SimpleNamespace(i2c=i2c, spi=spi)


def lit(settings):
    (display := Display(settings)).show(splash())
    return closing(display)


def test_an_i2c_oled_that_answers_is_used_and_spi_is_left_alone(buses):
    with lit(Settings()):
        assert buses.i2c.oled.shows(splash())
        assert buses.spi.oled.bytes_received == 0


def test_otherwise_the_recommended_one_is_used_until_an_i2c_one_answers(buses):
    buses.i2c.oled.unplug()
    with lit(Settings()) as display:
        assert (display.fault, display.bus, display.driver) == (None, "spi", "ssd1309")
        buses.i2c.oled.replug()
        for second in range(12):
            display.tend(second)
        assert buses.i2c.oled.shows(splash())
        assert buses.spi.open_handles == 0


def test_spi_is_not_tried_on_a_box_that_uses_its_pins(buses):
    buses.i2c.oled.unplug()
    with lit(Settings(buzzer=BuzzerSettings(24))) as display:
        assert "No OLED answers" in display.fault
        assert buses.spi.oled.bytes_received == 0


@pytest.fixture
def helped(buses, table, tmp_path):
    buses.i2c.oled.unplug()
    overrides = Overrides(replace(Settings(), data_dir=tmp_path))
    with lit(overrides.in_force) as display:
        yield Screens(display, overrides, Approvals(table, True)), overrides


def test_a_hold_keeps_the_screen_that_was_tried(helped, buses, table):
    screens, overrides = helped
    assert not buses.spi.oled.shows(splash())
    screens.propose("phone", "spi-sh1106")
    assert buses.spi.oled.shows(splash())
    table.snapshot.proposal.grant()
    restarted = Overrides(overrides.from_file)
    assert (restarted.in_force.display.driver, restarted.was_damaged) == ("sh1106", False)
    assert overrides.for_a_backup() == overrides.from_a_backup({"display.bus": "i2c"}) == {}


def test_with_no_hold_the_box_goes_back_to_the_screen_it_had(helped, buses, table):
    screens, overrides = helped
    buses.i2c.oled.replug()
    screens.propose("phone", "spi-sh1106")
    table.snapshot.proposal.drop()
    assert (buses.i2c.oled.shows(splash()), buses.spi.oled.on) == (True, False)
    assert not overrides.values


@pytest.mark.parametrize(("kind", "words"), [("i2c-sh1106", "No OLED answers"), ("lcd", "no such")])
def test_a_kind_that_cannot_be_there_is_refused_with_no_hold(helped, buses, table, kind, words):
    with pytest.raises(BadInput, match=words):
        helped[0].propose("phone", kind)
    assert (table.snapshot.proposal, buses.spi.open_handles) == (None, 1)
