"""Real Chromium: the weight of the first load, and how soon a phone is current again."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.figures import Figure, at_most
from companion.i18n import languages
from tests.support.browser import PHONE, SET_HIDDEN, launch
from tests.support.daemon import Daemon

ROUNDS = 8


def first_load(browser: Browser, daemon: Daemon, language: str = "en") -> int:
    """Bytes on the wire, headers included, with nothing cached."""
    page, requests = browser.new_page(**PHONE, locale=language), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(daemon.url)
    page.wait_for_timeout(1000)
    sizes = [request.sizes() for request in requests]
    first_state = len(str(daemon.request(f"/api/state?lang={language}")[1]).encode())
    page.close()
    return first_state + sum(
        size["responseBodySize"] + size["responseHeadersSize"] for size in sizes
    )


def catching_up(
    page: Page, daemon: Daemon, leave: Callable[[], object], come_back: Callable[[], object]
) -> float:
    worst = 0.0
    for _ in range(ROUNDS):
        leave()
        text = daemon.play("miss")["match"]["prompt"]["text"]
        began = time.monotonic()
        come_back()
        page.evaluate(
            """async (text) => { while (document.getElementById("prompt").textContent !== text)
                 await new Promise((next) => setTimeout(next, 5)); }""",
            text,
        )
        worst = max(worst, time.monotonic() - began)
    return worst


def measure(folder: Path) -> Iterator[Figure]:
    with sync_playwright() as playwright, launch(playwright) as browser, Daemon(folder) as daemon:
        weights = [first_load(browser, daemon, language) for language in languages()]
        daemon.start_game("gigamons")
        weights += [first_load(browser, daemon, language) for language in languages()]
        yield at_most(
            "First load, the heaviest of set-up and play in any language",
            max(weights) / 1000,
            70,
            " KB",
        )

        page = browser.new_page(**PHONE)
        page.goto(daemon.url)
        hide, offline = (lambda on: page.evaluate(SET_HIDDEN, on)), page.context.set_offline
        for what, leave, come_back in (
            ("waking", lambda: hide(True), lambda: hide(False)),
            ("the network returns", lambda: offline(True), lambda: offline(False)),
            ("a daemon restart", lambda: (daemon.stop(), daemon.start()), lambda: None),
        ):
            worst = catching_up(page, daemon, leave, come_back)
            yield at_most(f"A phone is current after {what}, worst of {ROUNDS}", worst, 1, " s")
