import pytest

GAME = {"game": "gigamons", "players": ["A", "B"]}


@pytest.mark.parametrize(
    "host",
    [
        "192.168.1.5:8080",
        "[fe80::1]:80",
        "spinbox",
        "Spinbox.LOCAL.",
        "a.home.arpa",
        "games.example",
        "spinbox.lan",
        "spinbox.home",
        "spinbox.localdomain",
        "spinbox.internal",
        "spinbox.fritz.box",
    ],
)
def test_home_network_names_are_served(client, host):
    assert client.get("/api/state", environ_overrides={"HTTP_HOST": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["evil.example", "1.2.3.4.evil.example", "x.local.evil.example", "a@b", "", "[::1"]
)
@pytest.mark.parametrize("path", ["/api/state", "/", "/export/backup.db"])
def test_a_foreign_host_is_refused(client, host, path):
    response = client.get(path, environ_overrides={"HTTP_HOST": host})
    assert (response.status_code, list(response.json)) == (403, ["error"])


@pytest.mark.parametrize("host", ["spinbox.box", "spinbox.notfritz.box", "spinbox.milan"])
def test_a_name_that_only_looks_like_a_routers_is_told_of_the_setting(client, host):
    response = client.get("/api/state", environ_overrides={"HTTP_HOST": host})
    assert (response.status_code, "web.allowed_hosts" in response.json["error"]) == (403, True)


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 200),
        ("http://localhost:81", 403),
        ("null", 403),
        ("http://a.example", 403),
    ],
)
def test_a_change_must_come_from_the_boxs_own_page(client, origin, status):
    response = client.post("/api/matches", json=GAME, headers={"Origin": origin})
    assert response.status_code == status
    assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", None])
def test_a_change_must_be_json(client, kind):
    assert client.post("/api/undo", data="{}", content_type=kind).status_code == 415


def test_a_body_past_the_limit_is_refused(client):
    response = client.post("/api/matches", json={"game": "x" * 17_000})
    assert (response.status_code, "16 KB" in response.json["error"]) == (413, True)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/api/undo", 405),
        ("/panel", 404),
        ("/api/panel/frame.png", 404),
        ("/static/..%2fapp.py", 404),
        ("/history/" + "9" * 30, 404),
        ("/history?before=²", 400),
        ("/guide/chess", 404),
        ("/guide/gigamons?match=7", 404),
        ("/guide/gigamons?match=x", 400),
        ("/guide/gigamons?rules=[]", 400),
        ("/guide/gigamons?rules=" + "[" * 5000, 400),
        ('/guide/gigamons?rules={"powers":[]}', 400),
        ("/mat/gigamons", 404),
        ("/api/facts", 400),
    ],
)
def test_a_wrong_address_gets_a_sentence(client, path, status):
    response = client.get(path)
    assert (response.status_code, list(response.json)) == (status, ["error"])


def test_pages_allow_no_inline_or_outside_content(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert {word.strip(";") for word in policy.split() if "'" in word} == {"'none'", "'self'"}


def test_no_answer_is_sniffed_framed_or_kept_stale(client):
    for path in ("/", "/api/state", "/static/js/lib/api.js", "/nothing"):
        headers = client.get(path).headers
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "same-origin"
        assert headers["Cache-Control"] == "no-cache"
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


@pytest.mark.parametrize("elsewhere", ["//a.example", "https://a.example", "/\\a.example", "x:y"])
def test_a_back_link_never_leaves_the_box(client, elsewhere):
    assert 'href="/wins"' in client.get("/language?from=/wins").text
    page = client.get("/guide/gigamons", query_string={"from": elsewhere}).text
    assert '<a class="round" href="/" ' in page
