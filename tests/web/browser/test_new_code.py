"""A phone that the box has stopped letting in."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SET_HIDDEN
from tests.support.tables import start
from tests.web.browser.in_process import served
from web.app import create_app


@pytest.fixture
def cafe(table):
    start(table, rules={"spinner": "cardboard"})
    with served(create_app(table, table_code="1234")) as url:
        yield url


def test_a_phone_that_reconnects_without_the_code_is_asked_for_it_before_any_tap(browser, cafe):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{cafe}/?code=1234")
        page.wait_for_selector("[data-choice]")
        context.clear_cookies()
        page.evaluate(SET_HIDDEN, False)
        expect(page.get_by_role("alert").first).to_contain_text("The table has a new code. Enter")
        expect(page.get_by_label("Table code")).to_be_visible()


def test_the_watch_pages_tools_take_one_low_row_on_a_phone(browser, cafe):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        for language in ("fr", "de"):
            page.goto(f"{cafe}/watch?lang={language}")
            page.wait_for_selector(".player")
            assert page.locator("header.bar").bounding_box()["height"] <= 96, language
