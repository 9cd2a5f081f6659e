import re
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from companion.model.snapshot import Notice
from firmware.network.messages import Network
from tests.support.daemon import Daemon
from tests.support.owned import Radio, owned
from tests.support.tables import start
from web.app import create_app
from web.pages.virtual_panel import VirtualPanel
from web.security import table_code
from web.security.passes import COOKIE, Passes, phone_cookie

PUBLIC = {
    "/", "/api/state", "/api/events", "/api/join", "/join", "/language", "/welcome",
    "/watch", "/watch/plain", "/watch/code.svg", "/guide/gargoyles",
    "/manifest.webmanifest", "/icon-180.png", "/sounds/good.wav",
    "/static/css/base.css", "/00000000/static/css/base.css",
}  # fmt: skip
SAMPLES = {
    "game_id": "gargoyles", "match_id": 1, "name": "css/base.css", "of": "00000000", "size": "180",
}  # fmt: skip


@pytest.fixture
def cafe(table):
    start(table)
    return create_app(table, table_code="482913", panel=VirtualPanel(bytes, {}))


def may_play(phone, **options):
    return phone.post("/api/spinner", json={"action": "open"}, **options).status_code == 200


@pytest.fixture
def home(table, tmp_path):
    start(table, players=("Wilhelmina", "Leo"))
    with owned(table, tmp_path / "data", wifi=Radio(), blind=True) as home:
        yield home


def every_route(app):
    for rule in app.url_map.iter_rules():
        path = rule.build({name: SAMPLES[name] for name in rule.arguments})[1]
        path = path.replace("/sounds/css/base.css", "/sounds/good")
        yield path, "POST" if "POST" in rule.methods else "HEAD" if "events" in path else "GET"


def test_a_stranger_gets_the_game_on_the_table_and_no_other_route(home, cafe, table):
    table.announce("wifi", Notice("Wi-Fi", "The box is now on “Millers”."))
    start(table, "gigamons", ("Ada", "Ben"))
    home.overrides.change({"web.table_code": "482913"})
    answered = set()
    for app in (home.app, cafe):
        for path, method in every_route(app):
            answer = app.test_client().open(path, method=method, json={})
            if answer.status_code == 403 or answer.location == f"/join?from={path}":
                continue
            answered.add(path)
            assert not re.search(b"Wilhelmina|Millers|482913", answer.data), path
    assert answered == PUBLIC
    stranger = cafe.test_client()
    assert stranger.get("/api/state").json["previous"] is None
    assert stranger.get("/guide/gargoyles?match=1").status_code == 302
    assert stranger.get("/guide/gigamons?match=3").status_code == 200
    assert stranger.get("/api/state", headers={"X-Table-Code": "482913"}).json["previous"] == 2


def test_a_new_route_is_private(cafe):
    cafe.add_url_rule("/diary", "diary", lambda: "Dear diary")
    assert cafe.test_client().get("/diary").location == "/join?from=/diary"


def test_the_code_is_on_while_the_box_is_on_an_open_network(home):
    assert may_play(home.phone)
    home.wifi.on_open_network = True
    assert not may_play(home.phone)
    assert may_play(home.phone, headers={"X-Table-Code": home.access.invitation().code})


def test_a_box_that_knows_an_open_network_starts_closed(home):
    def is_closed_at_a_start():
        home.wifi.on_open_network = False
        home.do_chores()
        home.wifi.on_open_network = None
        return not may_play(home.phone)

    assert not is_closed_at_a_start()
    home.wifi.networks = (Network("Hotel", 0, secured=False, known=True, in_use=False),)
    assert is_closed_at_a_start()


@pytest.mark.parametrize("code", [True, "1234"])
def test_a_new_code_ends_every_pass_but_the_askers(home, code):
    home.overrides.change({"web.table_code": code})
    guest, old = home.app.test_client(), home.access.code()
    for phone in (home.phone, guest):
        phone.get(f"/?code={old}")
    home.ask("settings", changes={"web.table_code": code})
    home.confirm()
    assert (may_play(home.phone), may_play(guest)) == (True, False)
    assert (home.access.code() == old) is (code == "1234")


def test_a_pass_outlasts_a_restart_and_a_drawn_code_but_not_another_own_one(table, tmp_path):
    def phone_at(code, own):
        passes = Passes(tmp_path / "passes", lambda: own)
        phone = create_app(table, table_code=code, passes=passes).test_client()
        phone.set_cookie(COOKIE, "a" * 32)
        return phone

    phone_at("111111", "").get("/?code=111111")
    assert may_play(phone_at("222222", ""))
    assert not may_play(phone_at("1234", "1234"))
    assert "a" * 32 not in (tmp_path / "passes").read_text()


def test_a_laptops_console_has_a_link_that_lets_its_owner_in(tmp_path):
    with Daemon(tmp_path, config="[web]\ntable_code = true") as daemon:
        line = next(line for line in daemon.process.stdout if "?code=" in line)
        link = line.split()[-1]
        assert daemon.request("/api/panel/frame.png")[0] == 403
        with build_opener(HTTPCookieProcessor(), ProxyHandler({})).open(link) as page:
            assert page.url == f"{daemon.url}/panel"


def test_the_code_can_be_scanned_typed_or_sent_by_a_script(cafe):
    scanned, typed, script = (cafe.test_client() for _ in range(3))
    assert scanned.get("/?code=482913").location == "/"
    typed.post("/api/join", json={"code": " 482913"})
    assert may_play(scanned)
    assert may_play(typed)
    assert may_play(script, headers={"X-Table-Code": "482913"})


def test_spaces_in_a_code_are_ignored(cafe):
    assert guess(cafe, "482 913\u00a0") == 200


def test_the_pass_is_hidden_from_scripts_and_other_sites_and_lasts_a_year(cafe):
    phone = cafe.test_client()
    phone.get("/?code=482913")
    cookie = phone.get_cookie(COOKIE)
    assert (cookie.http_only, cookie.same_site, cookie.max_age) == (True, "Lax", 365 * 86400)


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
    now = table_code.time.monotonic()
    for later, status in ((table_code.WINDOW_SECONDS - 5, 429), (table_code.WINDOW_SECONDS, 200)):
        monkeypatch.setattr(table_code.time, "monotonic", lambda later=later: now + later)
        assert guess(cafe, "482913") == status


def test_a_cookie_is_no_way_round_the_limit(cafe):
    for code in [*"01234", "482913"]:
        phone = cafe.test_client()
        phone.set_cookie(COOKIE, f"{code}.guess")
        assert not may_play(phone)


@pytest.mark.parametrize(
    ("host", "cookie", "known"),
    [
        ("box.local:8080", f"{COOKIE}-8080={'a' * 32}", "a" * 32),
        ("box.local:8081", f"{COOKIE}-8080={'a' * 32}", ""),
        ("box.local:8080", f"{COOKIE}={'a' * 32}", ""),
        ("box.local", f"{COOKIE}=guessable", ""),
    ],
)
def test_a_phone_is_known_only_by_a_whole_secret_of_this_very_box(cafe, host, cookie, known):
    with cafe.test_request_context(headers={"Host": host, "Cookie": cookie}):
        assert phone_cookie() == known
