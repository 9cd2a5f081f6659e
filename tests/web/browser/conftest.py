import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE, launch
from tests.support.warm_daemon import WarmDaemon

# Generous, since a test must not time a busy machine. A shorter one finds a wrong selector sooner.
PATIENCE_MS = int(os.environ.get("SPINBOX_TEST_PATIENCE_MS", 30_000))
expect.set_options(timeout=PATIENCE_MS)
# A test's page is gone before a spare renderer or an optimising compiler has paid for itself.
THRIFTY = ("--renderer-process-limit=1", "--js-flags=--max-opt=1")


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright, launch(playwright, *THRIFTY) as browser:
        yield browser


@pytest.fixture(scope="package")
def shared_daemon(tmp_path_factory):
    with WarmDaemon(tmp_path_factory.mktemp("shared")) as daemon:
        yield daemon


@pytest.fixture
def daemon(tmp_path, request):
    if request.node.get_closest_marker("any_daemon"):
        yield (daemon := request.getfixturevalue("shared_daemon"))
        daemon.post("spinner", action="close")
    else:
        with WarmDaemon(tmp_path, config=getattr(request, "param", "")) as daemon:
            yield daemon
    assert "Traceback" not in daemon.stderr


@pytest.fixture
def phone(browser, daemon):
    """Opens a page on a phone of its own. An error in any phone's console fails the test."""
    contexts, errors = [], []

    def open_page(path="/", *, failing_requests=False, script=None, **options):
        def note(message):
            expected = failing_requests and "Failed to load resource" in message.text
            if message.type == "error" and not expected:
                errors.append(message.text)

        # Drawing the motion is half the work of a turn, so only the tests that ask have it.
        contexts.append(browser.new_context(**{**PHONE, "reduced_motion": "reduce", **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        if script:
            page.add_init_script(script)
        page.goto(daemon.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
