"""A phone finds the screen and starts the wiring test, on the real daemon with a fake chip."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.wired import PINS, wired_box


@pytest.fixture
def box(tmp_path):
    with wired_box(tmp_path) as (daemon, pi):
        yield daemon.start(), pi


@pytest.fixture
def daemon(box):
    return box[0]


@pytest.mark.long
def test_a_hold_keeps_a_screen_and_a_wrong_wire_is_named_on_the_phone(phone, box):
    (daemon, pi), page = box, phone("/settings")
    page.get_by_text("Is the screen dark or garbled?").tap()
    page.get_by_role("button", name="Four pins, 2.42 inches").tap()
    expect(page.locator("#holding")).to_contain_text("Can you read this?")
    page.wait_for_timeout(1000)
    with page.expect_navigation():
        pi.tap(PINS["main"], hold=3.6)
    assert json.loads((daemon.data / "settings.json").read_text())["display.driver"] == "ssd1309"

    page.get_by_role("button", name="Test the wiring").tap()
    expect(page.locator("#notices")).to_contain_text("testing its wiring")
    for button in ("main", "main", "right", "right", "undo", "main"):
        page.wait_for_timeout(400)
        pi.tap(PINS[button])
    expect(page.locator("#notices")).to_contain_text("left button came on GPIO22")
