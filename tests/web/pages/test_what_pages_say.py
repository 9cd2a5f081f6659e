"""What the pages tell a parent about scores, turns, the box's language and the table code."""

import re

import pytest

from tests.support.tables import start
from web.app import create_app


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


@pytest.mark.parametrize(
    ("code", "entered", "status"), [("", "", 302), ("12", "12", 302), ("12", "", 200)]
)
def test_only_a_phone_that_lacks_the_code_is_offered_the_form(table, code, entered, status):
    phone = create_app(table, table_code=code).test_client()
    phone.get(f"/?code={entered}")
    assert phone.head("/join").status_code == status
