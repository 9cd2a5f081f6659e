import io
import re

import pytest
from PIL import Image

from tests.support.tables import play, start
from web.app import create_app

LINK = "http://192.168.1.23/?code=4821"


def test_only_a_player_sees_the_invitation(table):
    client = create_app(table, table_code="4821", invite=lambda: LINK).test_client()
    refused = client.get("/invite")
    assert (refused.status_code, refused.location) == (302, "/join?from=/invite")
    assert "4821" not in refused.text
    assert LINK in client.get("/invite", headers={"X-Table-Code": "4821"}).text


@pytest.mark.parametrize("invite", [None, lambda: ""])
def test_with_no_network_the_invitation_says_so(table, invite):
    assert (
        "No phone can reach" in create_app(table, invite=invite).test_client().get("/invite").text
    )


def test_the_manifest_and_the_page_name_icons_of_the_sizes_they_say(client):
    page = client.get("/watch")
    assert "manifest-src 'self'" in page.headers["Content-Security-Policy"]
    links = dict(re.findall(r'<link rel="([\w-]+)" href="(.+?)"', page.text))
    icons = {icon["src"]: icon["sizes"] for icon in client.get(links["manifest"]).json["icons"]}
    assert set(icons.values()) == {"192x192", "512x512"}
    for path, size in {**icons, links["apple-touch-icon"]: "180x180"}.items():
        assert "{}x{}".format(*Image.open(io.BytesIO(client.get(path).data)).size) == size


def test_the_plain_page_leaves_a_new_number_out_of_one_refresh(client, table, spins):
    def refreshed(page):
        return client.get(re.search(r'url=(.+?)"', page)[1]).text

    start(table)
    page = client.get("/watch/plain").text
    spins.append(4)
    play(table, "spin")
    page = refreshed(page)
    assert "Mia moves" not in page
    assert '"number">?' in page
    assert "Mia moves 4" in refreshed(page)
