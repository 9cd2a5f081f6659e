import pytest

from tests.support.tables import start
from web.app import create_app
from web.pages.virtual_panel import VirtualPanel
from web.security import table_code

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


@pytest.fixture
def cafe(table):
    start(table)
    return create_app(table, table_code="482913", panel=VirtualPanel(bytes, {}))


def may_play(phone, **options):
    return phone.post("/api/spinner", json={"action": "open"}, **options).status_code == 200


def test_without_the_code_a_phone_watches_and_never_learns_it(cafe):
    phone = cafe.test_client()
    for path in ("/", "/api/state", "/history/1", "/join"):
        response = phone.get(path)
        assert (response.status_code, "482913" in response.text) == (200, False)
    for path in ("/api/panel/frame.png", "/export/backup.db"):
        assert phone.get(path).status_code == 403
    for path in ("/new", "/fix", "/mat/gargoyles", "/players"):
        assert phone.get(path).location == "/join"
    assert not may_play(phone)


def test_the_code_can_be_scanned_typed_or_sent_by_a_script(cafe):
    scanned, typed, script = (cafe.test_client() for _ in range(3))
    assert scanned.get("/?code=482913").location == "/"
    typed.post("/api/join", json={"code": " 482913"})
    assert may_play(scanned)
    assert may_play(typed)
    assert may_play(script, headers={"X-Table-Code": "482913"})


def test_spaces_in_a_code_are_ignored(cafe):
    assert guess(cafe, "482 913\u00a0") == 200


def test_the_pass_is_hidden_from_scripts_and_other_sites_and_lasts_a_month(cafe):
    phone = cafe.test_client()
    phone.get("/?code=482913")
    cookie = phone.get_cookie(table_code.COOKIE)
    assert (cookie.http_only, cookie.same_site, cookie.max_age) == (True, "Lax", 30 * 86400)


def guess(app, code, address="192.0.2.1"):
    origin = {"environ_overrides": {"REMOTE_ADDR": address}}
    return app.test_client().post("/api/join", json={"code": code}, **origin).status_code


def test_guesses_are_limited_for_a_minute_but_players_play_on(cafe, monkeypatch):
    player = cafe.test_client()
    player.get("/?code=482913")
    assert [guess(cafe, f"{n}") for n in range(6)] == [403] * 5 + [429]
    assert guess(cafe, "482913") == 429
    assert guess(cafe, "482913", "192.0.2.2") == 200
    assert [guess(cafe, "0", f"192.0.2.{n}") for n in range(10, 26)][-2:] == [403, 429]
    assert may_play(player)
    monkeypatch.setattr(table_code, "WINDOW_SECONDS", 0)
    assert guess(cafe, "482913") == 200


def test_a_cookie_is_no_way_round_the_limit(cafe):
    for code in [*"01234", "482913"]:
        phone = cafe.test_client()
        phone.set_cookie(table_code.COOKIE, f"{code}.guess")
        assert not may_play(phone)


def test_a_phone_stays_in_over_a_restart_only_while_the_code_is_the_same(cafe, table):
    phone = cafe.test_client()
    phone.get("/?code=482913")
    for code, stays in (("482913", True), ("111111", False)):
        again = create_app(table, table_code=code).test_client()
        again.set_cookie(table_code.COOKIE, phone.get_cookie(table_code.COOKIE).value)
        assert may_play(again) is stays


def test_guessers_cannot_sign_a_phone_out_after_a_restart(cafe, open_table):
    phone = cafe.test_client()
    phone.get("/?code=482913")
    restarted = create_app(open_table(), table_code="482913")
    assert [guess(restarted, "0", f"192.0.2.{n}") for n in range(21)][-1] == 429
    again = restarted.test_client()
    again.set_cookie(table_code.COOKIE, phone.get_cookie(table_code.COOKIE).value)
    assert may_play(again)


def test_a_pass_to_an_old_code_is_no_help_with_the_new_one(cafe, table):
    phone = cafe.test_client()
    phone.get("/?code=482913")
    proof = phone.get_cookie(table_code.COOKIE).value.partition(".")[2]
    restarted = create_app(table, table_code="111111")
    assert [guess(restarted, "0", f"192.0.2.{n}") for n in range(21)][-1] == 429
    again = restarted.test_client()
    again.set_cookie(table_code.COOKIE, f"111111.{proof}")
    assert not may_play(again)
