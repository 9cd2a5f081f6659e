"""The manual's example game, which the panel and the page have never heard of, plays on both."""

import re
import sys
import threading
from contextlib import closing
from types import ModuleType

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from companion.games import GAMES
from tests.support.box import Box
from tests.support.browser import PHONE, launch
from tests.support.daemon import ROOT
from web.app import create_app


def _from_the_manual():
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text(), re.S)
    module = sys.modules["snails"] = ModuleType("snails")
    exec(code, vars(module))
    return module.SNAILS


SNAILS = _from_the_manual()


@pytest.fixture(autouse=True)
def registered(monkeypatch, spins):
    monkeypatch.setitem(GAMES, "snails", SNAILS)
    spins += [6, 1]


def test_on_the_box(table, open_table):
    with closing(Box(table)) as box:
        box.tap("main").pick("Snails", "2 players", "First seat")
        box.answer("crawl").answer("crawl").answer("eat:2").settle()
        assert box.menu().pick("Fix the table").screen.getbbox()
    assert open_table().snapshot.playing.view.winners == (0,)


def test_on_a_phone(table):
    server = make_server("127.0.0.1", 0, app := create_app(table), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(**PHONE)
        page.goto(f"http://127.0.0.1:{server.port}/")
        page.get_by_role("radio", name="Snails").check()
        for label in ("Start", "Crawl", "Crawl", "Eat a leaf"):
            page.get_by_role("button", name=label, exact=True).tap()
        expect(page.locator("#finish h2")).to_have_text("Player 1 wins!", timeout=15_000)
    server.shutdown()
    for path in (
        "/fix",
        "/players",
        "/watch/plain",
        "/guide/snails",
        "/history",
        "/history/1",
        "/wins",
        "/rigged",
    ):
        assert app.test_client().get(path).status_code == 200
