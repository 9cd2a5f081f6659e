"""/panel, in front of a box that only notes what is pressed."""

import io
import re
from functools import partial
from types import SimpleNamespace
from typing import get_args

import pytest
from PIL import Image
from playwright.sync_api import expect

from firmware.devices import ButtonName, KeyName
from tests.support.browser import NOTE_SOUNDS, length_of
from tests.support.daemon import until
from tests.web.browser.in_process import served
from web.app import create_app
from web.pages.virtual_panel import VirtualPanel


@pytest.fixture
def daemon(table):
    edges, cues, frame = [], [(1, "win")], io.BytesIO()
    Image.new("1", (128, 64)).save(frame, "png")
    buttons, keys = (
        {name: partial(lambda *edge: edges.append(edge), name) for name in get_args(kind)}
        for kind in (ButtonName, KeyName)
    )
    app = create_app(table, panel=VirtualPanel(frame.getvalue, buttons, keys, cues.copy))
    with served(app) as url:
        yield SimpleNamespace(
            url=url, edges=edges, cues=cues, frame=frame, client=app.test_client()
        )


def taps(*names):
    return [(name, down) for name in names for down in (True, False)]


def test_the_keyboard_and_the_pad_on_screen_press_what_they_say(phone, daemon):
    page = phone("/panel")
    for key in ("Space", "Numpad7", "Digit3", "NumpadAdd", "/", "NumpadEnter", "NumpadDecimal"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Undo").focus()
    page.keyboard.press("Enter")
    page.get_by_text("Number pad").tap()
    page.get_by_role("button", name="5", exact=True).tap()
    pressed = taps("main", "key7", "key3", "seat3", "seat0", "enter", "dot", "undo", "key5")
    until(lambda: len(daemon.edges) >= len(pressed))
    assert daemon.edges == pressed
    for part in ("#oled", "[data-button=main]", ".pad"):
        box = page.locator(part).bounding_box()
        assert box["x"] + box["width"] / 2 == pytest.approx(180, abs=1), part


def test_the_screen_follows_the_box_and_rests_while_that_does(phone, daemon):
    page = phone("/panel")
    with page.expect_response(re.compile(r"change\?after=\w")) as rested:
        pass
    assert rested.value.url.endswith(rested.value.json()["mark"])
    daemon.frame.seek(0)
    Image.new("1", (64, 32)).save(daemon.frame, "png")
    expect(page.locator("#oled")).to_have_js_property("naturalWidth", 64)


def test_a_press_whose_answer_was_lost_counts_once(phone, daemon):
    page = phone("/panel", failing_requests=True)
    page.route("**/api/panel/buttons", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response(lambda answer: '"down":false' in (answer.request.post_data or "")):
        page.keyboard.press("Space")
    assert daemon.edges == taps("main")


def test_a_button_that_an_earlier_page_left_down_is_let_go(phone, daemon):
    daemon.client.post("/api/panel/buttons", json={"button": "main", "down": True})
    phone("/panel").keyboard.press("Space")
    until(lambda: len(daemon.edges) >= 4)
    assert daemon.edges == taps("main", "main")


def test_it_plays_the_buzzers_new_cues_and_not_its_old_ones(phone, daemon):
    page = phone("/panel", script=NOTE_SOUNDS)
    page.keyboard.press("Space")
    with page.expect_response("**/api/panel/cues"):
        pass
    daemon.cues.append((2, "bad"))
    assert until(lambda: page.evaluate("sounds")) == [length_of("bad")]
