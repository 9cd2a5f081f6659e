import gzip
import re


def test_text_is_compressed_only_for_those_who_ask(client):
    for path in ("/history", "/static/js/lib/api.js"):
        plain = client.get(path)
        squeezed = client.get(path, headers={"Accept-Encoding": "gzip"})
        assert (plain.content_encoding, squeezed.content_encoding) == (None, "gzip")
        assert gzip.decompress(squeezed.data) == plain.data
        assert "Accept-Encoding" in plain.vary


def test_a_script_is_sent_again_only_if_it_differs(client):
    known = {"If-None-Match": client.get("/static/js/lib/api.js").headers["ETag"]}
    assert client.get("/static/js/lib/api.js", headers=known).status_code == 304
    assert client.get("/static/js/new-game/new.js", headers=known).status_code == 200


def test_a_phone_keeps_the_scripts_of_this_edition_and_asks_again_for_any_other(client):
    address = re.search(r'src="(/\w+/static/js/new-game/new.js)"', client.get("/new").text)[1]
    assert "immutable" in client.get(address).headers["Cache-Control"]
    for other in ("/static/js/new-game/new.js", "/00000000/static/js/new-game/new.js"):
        assert client.get(other).headers["Cache-Control"] == "no-cache"
