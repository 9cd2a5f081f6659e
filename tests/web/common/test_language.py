import json
import re

import pytest

from web.common import language

pytestmark = pytest.mark.usefixtures("testish")


def spoken(client, path="/history", accept=""):
    page = client.get(path, headers={"Accept-Language": accept}).text
    code = re.search(r'<html lang="(\w+)"', page)[1]
    assert {"en": "<h1>Past games", "xx": "<h1>Olden &lt;games&gt;"}[code] in page
    return code


@pytest.mark.parametrize(
    ("accept", "code"),
    [
        ("", "en"),
        ("XX-CH, en;q=0.5", "xx"),
        ("xx;q=0.4, en-GB", "en"),
        ("ja, xx;q=0.1", "xx"),
        ("xx;q=0", "en"),
        (";;,=*", "en"),
    ],
)
def test_a_page_follows_the_browser(client, accept, code):
    assert spoken(client, accept=accept) == code


def test_a_phone_keeps_its_choice_and_other_phones_keep_theirs(client):
    assert 'href="?from=%2Fnew&amp;lang=xx"' in client.get("/language?from=/new").text
    assert spoken(client, "/history?lang=xx") == "xx"
    assert spoken(client, "/history?lang=../xx", accept="en") == "xx"
    assert spoken(client.application.test_client()) == "en"
    cookie = client.get_cookie(language.COOKIE)
    assert (cookie.http_only, cookie.same_site, cookie.max_age) == (True, "Lax", 400 * 86400)
    assert {"Cookie", "Accept-Language"} <= set(client.get("/history").vary)


def test_a_refusal_is_in_the_pages_language_and_the_api_only_on_request(client):
    browser = {"Accept-Language": "xx", "Accept": "text/html"}
    assert "Naught." in client.get("/nothing", headers=browser).text
    assert client.get("/api/nothing", headers=browser).json["error"].startswith("Spinbox has")
    assert client.get("/api/nothing?lang=xx").json == {"error": "Naught."}
    assert client.get_cookie(language.COOKIE) is None


def carried(client, path):
    block = re.search(r'id="words">(.*?)</script>', client.get(path).text)
    return block and set(json.loads(block[1])["messages"])


def test_a_page_carries_only_the_messages_of_its_own_scripts(client):
    assert carried(client, "/new") is None
    assert carried(client, "/history?lang=xx") == {"wins\x04Shared"}
    assert carried(client, "/new?lang=xx") == {
        "wins\x04Shared",
        "Tap where {player} starts.",
        "“{name}” is {count} letter too long.",
    }
