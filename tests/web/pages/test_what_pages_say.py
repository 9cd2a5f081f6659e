"""What the pages tell a parent about scores, turns, the box's language and the table code."""

import re

import pytest

from tests.support.tables import start
from web.app import create_app
from web.security import table_code


@pytest.mark.parametrize(("keeping", "marked"), [("all", 1), ("pairs", 0)])
def test_the_plain_page_marks_a_player_only_if_the_turn_is_known(client, table, keeping, marked):
    start(table, "gigamons", keeping=keeping)
    assert client.get("/watch/plain").text.count('aria-current="true"') == marked


def test_the_language_page_ticks_the_configs_language_until_another_is_chosen(table):
    client = create_app(table, box_language="fr").test_client()

    def ticked():
        page = client.get("/language").text
        return re.findall(r'data-language="(\w+)"[^>]*aria-current', page)

    assert ticked() == ["fr"]
    client.post("/api/language", json={"language": "de"})
    assert ticked() == ["de"]


@pytest.mark.parametrize(("code", "status"), [("", 302), ("1234", 302), ("5678", 200)])
def test_after_a_restart_only_a_phone_with_an_old_code_is_offered_the_form(table, code, status):
    before = create_app(table, table_code="1234").test_client()
    before.get("/?code=1234")
    phone = create_app(table, table_code=code).test_client()
    phone.set_cookie(table_code.COOKIE, before.get_cookie(table_code.COOKIE).value)
    assert phone.head("/join").status_code == status
