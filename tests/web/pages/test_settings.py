"""The Settings page's routes, with the real panel as the key."""

import re
import subprocess
from itertools import product

import pytest
from PIL import Image

from firmware import __version__
from firmware.config.overrides import Overrides
from firmware.config.settings import ON_PHONE
from firmware.network.messages import Network, Outcome
from firmware.panel.modes.resting import report_in
from tests.support.daemon import ROOT, SPINBOX, Daemon, until
from tests.support.owned import Radio, owned
from tests.support.tables import start

TURN = {"display.rotation": 180}


@pytest.fixture
def home(table, tmp_path):
    start(table, players=("Wilhelmina", "Leo"))
    with owned(table, tmp_path / "data", wifi=Radio()) as home:
        yield home


@pytest.mark.parametrize(
    "controls", [{}, {"board": "one-button"}, {"pad": True}, {"threaded": True}], ids=str
)
def test_a_change_waits_for_the_hold_which_makes_no_move(table, tmp_path, controls):
    revision = start(table).revision
    with owned(table, tmp_path / "data", **controls) as home:
        upright = home.box.wait(200).screen.convert("1")
        answer = home.ask("settings", changes=TURN)
        assert answer.status_code == 202
        assert answer.json["pending"]["changes"] == ["Turn the screen to 180°?"]
        home.box.press(home.box.big, 2.5)
        assert home.state["settings"]["display.rotation"] == 0
        turned = home.box.insist().wait(130).screen.convert("1")
        assert (home.state["pending"], home.state["latest"]["result"]) == (None, "done")
        assert turned == upright.transpose(Image.Transpose.ROTATE_180)
        assert (table.snapshot.revision, home.box.controller.opened) == (revision, [])
        assert Overrides(home.settings).in_force.display.rotation == 180


def test_a_hold_that_began_for_something_else_confirms_nothing(home):
    first = home.ask("settings", changes={"voice.volume": 1}).json["pending"]
    home.box.controls.drive("main", True)
    home.ask("settings/cancel", number=first["number"])
    home.ask("settings", changes={"web.table_code": True})
    home.box.wait(4).controls.drive("main", False)
    assert (home.overrides.values, home.state["latest"]["result"]) == ({}, "waiting")
    home.box.wait(2).tap("undo")
    assert home.state["latest"]["result"] == "dropped"
    home.box.wait(2).insist()
    assert home.overrides.values == {}


def test_a_change_that_nobody_confirms_is_dropped(table, tmp_path):
    with owned(table, tmp_path / "data", seconds=0.01) as home:
        home.ask("settings", changes=TURN)
        until(lambda: home.state["pending"] is None)
        home.box.wait(1).insist()
        assert home.overrides.values == {}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"display.rotation": 90},
        {"buttons.main": 4},
        {"data_dir": "/"},
        {"voice.volume": 6},
        {"voice.volume": [3]},
        {"display.dim_after": -1},
        {"web.table_code": "12"},
        {"hotspot.name": ""},
        {"hotspot.name": "é" * 17},
        {"hotspot.password": "shorty"},
        {"hotspot.password": ""},
        {"pad.device": "\ud800"},
        {**TURN, "pad.device": "x" * 41},
    ],
)
def test_a_bad_value_is_refused_at_once(home, changes):
    answer = home.ask("settings", changes=changes)
    assert (answer.status_code, home.state["pending"]) == (400, None)
    assert "shorty" not in answer.text


def test_with_no_panel_the_page_only_shows(table, tmp_path):
    with owned(table, tmp_path / "data", has_a_panel=False) as home:
        assert home.ask("settings", changes=TURN).status_code == 403
        assert home.ask("upload", size=5000).status_code == 403
        assert home.ask("wifi/join", name="Home").status_code == 403
        assert home.phone.get("/settings").status_code == 200


def test_the_table_code_applies_at_once_and_no_reply_holds_a_secret(home):
    secrets = {"web.table_code": "86420975", "hotspot.password": "another-word"}
    replies = [home.ask("settings", changes=secrets)]
    home.confirm()
    assert home.wifi.hotspot == ("Millers", "another-word", False)
    assert home.app.test_client().get("/settings").location == "/join?from=/settings"
    replies.append(home.ask("wifi/join", name="Gran", password="grans-word"))
    home.box.insist()
    paths = ("/settings", "/api/settings", "/api/wifi", "/api/state", "/export/backup.db")
    for reply in (*replies, *map(home.phone.get, paths), home.phone.get("/export/report.txt")):
        with reply:
            assert reply.status_code < 300
            assert not [word for word in (b"-word", b"86420975") if word in reply.data]
    assert not [name for name in ("Wilhelmina", "Millers", "Gran", "/data") if name in reply.text]
    home.ask("settings", changes={"web.table_code": None})
    home.box.insist()
    assert home.app.test_client().get("/api/settings").json["overridden"] == ["hotspot.password"]


def test_the_wifi_is_asked_only_after_the_hold_and_the_box_says_how_it_went(home, table):
    assert home.ask("wifi/join", name="-Café: <b>", password="short").status_code == 400
    assert home.ask("wifi/forget", name="Elsewhere").status_code == 400
    assert home.ask("wifi/join", name="-Café: <b>", password="a wrong one").status_code == 202
    assert home.wifi.asked == []
    home.box.insist()
    assert home.wifi.asked == [("join", "-Café: <b>", "a wrong one")]
    home.wifi.outcome = Outcome(1, "-Café: <b>", "wrong-password")
    home.do_chores()
    why = "“-Café: <b>” did not take that password. Nothing has changed."
    assert report_in(home.box.wait(60).controller.shown).text == why
    assert home.phone.get("/api/wifi").json["outcome"]["text"] == why
    home.box.tap("main")
    assert (table.snapshot.notices, table.snapshot.playing.step.depth) == ((), 0)


def test_the_box_offers_an_open_hotspot_which_the_table_code_guards(home):
    home.wifi.on_hotspot = home.wifi.nobody_joined = True
    home.box.settle().menu().pick("Invite a phone").tap("right").insist()
    assert home.wifi.hotspot == ("Millers", "secret-word", True)
    assert home.ask("undo", revision=0).status_code == 403
    assert home.ask("join", code=home.access.invitation().code).status_code == 200
    home.wifi.on_hotspot = False
    assert home.access.code() == ""
    assert not Overrides(home.settings).in_force.hotspot.open


def test_only_a_phone_on_the_hotspot_is_led_in_from_a_foreign_name(home):
    def fetch(path, phone="10.42.0.7", host="captive.example"):
        return home.phone.get(path, headers={"Host": host}, environ_base={"REMOTE_ADDR": phone})

    assert fetch("/generate_204").status_code == 403
    home.wifi.on_hotspot = True
    assert fetch("/generate_204", phone="192.168.1.7").status_code == 403
    for path in ("/generate_204", "/api/state"):
        assert fetch(path, "::ffff:10.42.0.7").location == "http://10.42.0.1/welcome"
    assert "http://10.42.0.1/" in fetch("/welcome", host="10.42.0.1").text
    assert fetch("/generate_204").status_code == 302  # a 204 would cost the phone its mobile data


def test_the_daemon_keeps_a_phones_setting_and_the_command_says_so(tmp_path):
    with Daemon(tmp_path, config="[voice]\nvolume = 2") as daemon:
        assert daemon.request("/api/settings", {"changes": {"voice.volume": 5}})[0] == 202
        assert daemon.request("/api/wifi/join", {"name": "Home"})[0] == 403
        until(lambda: "volume" in str(daemon.request("/api/panel/speech")[1]))
        daemon.post("panel/buttons", button="main", down=True)
        until(lambda: daemon.request("/api/settings")[1]["latest"]["result"] == "done")
        assert daemon.request("/api/settings")[1]["version"] == __version__
        command = [
            *SPINBOX,
            "config",
            "--config",
            tmp_path / "config.toml",
            "--data-dir",
            daemon.data,
        ]
        printed = subprocess.run(
            command, cwd=ROOT, capture_output=True, text=True, check=True
        ).stdout
    assert [line for line in printed.splitlines() if "#" in line] == [
        "volume = 5 # set from a phone or on the box"
    ]


def test_a_second_request_is_refused_and_only_the_asker_knows_the_first(home):
    mine = home.ask("settings", changes={"web.table_code": "1111"}).json["pending"]
    other = home.app.test_client()
    for route, body in (
        ("settings", {"changes": {"web.table_code": "2222"}}),
        ("wifi/join", {"name": "Gran"}),
        ("wifi/forget", {"name": "Home"}),
        ("upload", {"size": 5000}),
    ):
        assert other.post(f"/api/{route}", json=body).status_code == 409
    seen = other.post("/api/settings/cancel", json={"number": 1})
    assert (seen.status_code, seen.json["pending"]["mark"]) == (200, None)
    assert str(mine["number"]) not in seen.text + other.get("/api/state").text
    assert home.state["pending"] == mine
    assert other.get(f"/api/settings?number={mine['number']}").json["pending"] == mine
    assert home.box.controller.shown.proposal.mark == tuple(mine["mark"])
    home.confirm()
    assert home.access.code() == "1111"


def test_two_requests_in_a_row_never_look_the_same_on_the_box(home):
    screens = set()
    for _ in range(10):
        number = home.ask("settings", changes=TURN).json["pending"]["number"]
        screens.add(home.box.screen.tobytes())
        home.ask("settings/cancel", number=number)
    assert len(screens) == 10


@pytest.mark.parametrize("controls", [{}, {"board": "one-button"}, {"pad": True}], ids=str)
def test_a_hold_counts_only_once_every_change_has_been_shown(table, tmp_path, controls):
    changes = {**TURN, "voice.volume": 1, "display.dim_after": 60, "pad.device": "none"}
    with owned(table, tmp_path / "data", **controls) as home:
        home.ask("settings", changes=changes)
        pages = []
        for _ in changes:
            assert home.overrides.values == {}
            pages.append(home.box.wait(2).screen.tobytes())
            home.box.insist()
        assert (len(set(pages)), home.overrides.values) == (4, changes)


def test_no_password_is_taken_over_an_open_network(home):
    home.wifi.on_open_network = True
    home.ask("join", code=home.access.code())
    for answer in (
        home.ask("wifi/join", name="Gran", password="grans-word"),
        home.ask("settings", changes={"hotspot.password": "another-word"}),
    ):
        assert (answer.status_code, "spinbox.txt" in answer.json["error"]) == (403, True)
    assert re.search(r'name="password"[^>]* disabled', home.phone.get("/settings").text)
    assert home.ask("wifi/join", name="Home").status_code == 202


@pytest.mark.parametrize("typed", ["mia's wifi", "Mia's WiFi ", "Mia’s WiFi", " MIA'S  WIFI"])
def test_a_name_as_a_phone_types_it_finds_the_network(home, typed):
    home.wifi.networks = (Network("Mia's WiFi", 50, True, False, False),)
    asked = home.ask("wifi/join", name=typed, password="secret-word").json["pending"]
    assert asked["changes"] == ["Join the Wi-Fi “Mia's WiFi”?"]


def test_a_name_that_fits_two_networks_is_asked_about(home):
    home.wifi.networks = tuple(Network(name, 50, True, False, False) for name in ("GRAN", "Gran"))
    assert "“GRAN” and “Gran”" in home.ask("wifi/join", name="gran").json["error"]
    home.wifi.outcome = Outcome(1, "gran ", "not-found")
    assert "Did you mean “GRAN”?" in home.phone.get("/api/wifi").json["outcome"]["text"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ('{"voice.volume": 1, "web.table_code": "4321", "display.rot', {"web.table_code": "4321"}),
        ('{"voice.volume": 1, "web.table_code": "43', {}),
        ('{"voice.volume": 1, "web.table_cide": "4321"}', {}),
        ('{"voice.volume": 1, "web.table_code": false, "display.rotation": 7}', {}),
        ('{"voice.volume": 1, \0\0\0\0', {}),
        ('{"voice.volume": 1, "x": ' + "[" * 100_000, {}),
    ],
    ids=range(6),
)
def test_damaged_settings_keep_what_can_be_read_stay_closed_and_say_so(table, tmp_path, text, kept):
    (tmp_path / "data/settings.json").write_text(text)
    with owned(table, tmp_path / "data") as home:
        assert home.overrides.values == {"voice.volume": 1, "web.table_code": True, **kept}
        assert home.phone.get("/history").status_code == 302
        assert "damaged" in report_in(home.box.wait(1).controller.shown).text


def test_sound_settings_raise_no_alarm(home):
    changes = {
        "hotspot.name": 'Zoë\'s "box": \\',
        "display.dim_after": 0.5,
        "web.table_code": False,
    }
    home.overrides.change(changes)
    again = Overrides(home.settings)
    assert (again.values, again.was_damaged) == (changes, False)


ODD = (10**240, -1, 0, 1, "", "\0", "\ud800", "../..", None, [], [10**30], {"a": {}}, 1.5, True)


def test_no_request_gives_a_500(home):
    fields = {
        "settings/cancel": ["number"],
        "wifi/join": ["name", "password"],
        "wifi/forget": ["name"],
        "upload": ["size", "kept_aside", "start"],
        "upload/cancel": ["id"],
        "restore": ["id"],
    }
    bodies = [("settings", {"changes": {key: odd}}) for key in ON_PHONE for odd in ODD]
    bodies += [
        (route, {names[0]: first, name: odd})
        for route, names in fields.items()
        for name, odd, first in product(names, ODD, ("Home", 5000, None))
    ]
    for route, body in bodies:
        answer = home.phone.post(f"/api/{route}", json=body)
        assert answer.status_code < 500, (route, body)
        if answer.status_code == 202:
            home.phone.post(
                "/api/settings/cancel", json={"number": answer.json["pending"]["number"]}
            )
    queries = (
        "number",
        "skip",
        "player",
        "before",
        "match",
        "name",
        "rules",
        "code",
        "from",
        "job",
    )
    for path in ("/api/settings", "/rigged", "/history", "/players", "/guide/any", "/api/timeline"):
        for field, odd in product(queries, ("9" * 5000, "-1", "%00", "%ff", "²")):
            assert home.phone.get(f"{path}?{field}={odd}").status_code < 500, (path, field, odd)
