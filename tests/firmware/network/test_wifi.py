"""From the daemon's `Wifi` through a socket to the service's desk. radio.sh uses the real nmcli."""

import json
import select
import socket
import tempfile
from pathlib import Path
from unittest import mock

import pytest

from firmware.config import HotspotSettings
from firmware.network import messages
from firmware.network import wifi as wifi_client
from firmware.network.messages import Network, Outcome
from firmware.network.names import check_network
from firmware.network.service import hotspot, keyfiles, known, requests
from firmware.network.service.tools import HotspotError
from firmware.network.wifi import Wifi
from tests.fakes.network_manager import SECRET, Box, profiles, store

ODD_NAMES = [
    "two words ",
    "a:b\\c",
    'it\'s "ours"',
    "--help",
    "Chez Zoë",
    "1;2;",
    "spinbox-hotspot",
]
IW_SCAN = """BSS 02:00:00:00:02:00(on wlan0)
\tcapability: ESS Privacy (0x0011)
\tsignal: -70.00 dBm
\tSSID: Zo\\xc3\\xab
BSS 02:00:00:00:03:00(on wlan0)
\tcapability: ESS (0x0001)
\tsignal: -30.00 dBm
\tSSID: Caf\\xe9
BSS 02:00:00:00:04:00(on wlan0)
\tsignal: -30.00 dBm
\tSSID: \\x00\\x00
"""


@pytest.fixture
def box(monkeypatch, tmp_path):
    monkeypatch.setattr(requests, "NOTICE", 0)
    monkeypatch.setattr(requests, "NEIGHBOURS", tmp_path / "arp")
    requests.NEIGHBOURS.write_text("IP address  HW type  Flags\n10.42.0.7  0x1  0x0\n")
    with (
        tempfile.TemporaryDirectory() as folder,  # tmp_path may be too long for a socket
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as switch,
    ):
        switch.bind(f"{folder}/switch")
        yield Box(switch, Path(folder))


def test_networks_come_strongest_first_with_the_known_ones_that_are_out_of_reach(box):
    store(keyfiles.ON_THE_CARD / "far.nmconnection", "2", "Far", "far away 1")
    box.wifi.scan()
    box.serve()
    assert box.wifi.networks == (
        Network("Grandma", 80, secured=True, known=False, in_use=False),
        Network("Home", 60, secured=True, known=True, in_use=True),
        Network("Café", 20, secured=False, known=False, in_use=False),
        Network("Far", 0, secured=True, known=True, in_use=False),
    )


def test_a_hotspot_scans_if_it_can_and_otherwise_keeps_the_last_list(box):
    box.desk.scan()
    box.active = "hotspot"
    box.desk.scan()
    assert [one.name for one in box.wifi.networks] == ["Grandma", "Home", "Café"]
    box.iw_says = IW_SCAN
    box.desk.scan()
    found = [(one.name, one.signal, one.secured) for one in box.wifi.networks]
    assert found == [("Café", 100, False), ("Zoë", 50, True), ("Home", 0, True)]


def test_a_flood_of_scans_crowds_out_no_join(box):
    for _ in range(2000):
        box.wifi.scan()
    assert box.join("Grandma", SECRET) == "joined"


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_network_is_joined_stored_and_forgotten(box, name):
    box.routers[name] = (SECRET, 50)
    assert (box.join(name, SECRET), box.on) == ("joined", name)
    stored = profiles(keyfiles.ON_THE_CARD)[box.active]
    assert (stored["autoconnect"], stored["file"].stat().st_mode & 0o777) == ("true", 0o600)
    assert stored["id"] != "spinbox-hotspot"
    assert not profiles(keyfiles.IN_MEMORY)
    box.wifi.forget(name)
    box.serve()
    assert [one.name for one in box.wifi.networks if one.known] == ["Home"]


@pytest.mark.parametrize(
    ("name", "password", "result"),
    [
        ("Grandma", "not the one", "wrong-password"),
        ("Grandma", "", "needs-password"),
        ("Home", "not the one", "wrong-password"),
        ("Café", "needs none", "has-no-password"),
        ("Nowhere", "whatever", "not-found"),
        ("Grandma", "short", "failed"),
    ],
)
def test_a_failed_join_leaves_the_box_as_it_was(box, name, password, result):
    before = profiles()
    assert (box.join(name, password), box.on, profiles()) == (result, "Home", before)


def test_a_new_password_replaces_the_old_one_and_nothing_else(box):
    box.routers["Home"] = (SECRET, 60)
    assert box.join("Home", SECRET) == "joined"
    [home] = profiles().values()
    assert (home["psk"], home["address1"]) == (SECRET, "192.168.1.23/24")


def test_a_known_network_and_an_open_one_need_no_password(box):
    assert (box.join("Café", ""), box.on) == ("joined", "Café")
    assert (box.join("Home", ""), box.active) == ("joined", "1")


def test_a_power_cut_in_mid_join_finds_the_card_unchanged(box):
    before, then = profiles(), []
    box.before_connecting = lambda: then.append(profiles(keyfiles.ON_THE_CARD))
    box.join("Home", "not the one")
    assert then[0] == before


def test_a_card_that_cannot_be_written_sends_the_box_back(box, monkeypatch):
    write = keyfiles.write_whole

    def refuse(file, *rest):
        if file.parent == keyfiles.ON_THE_CARD:
            raise OSError("No space left on device")
        write(file, *rest)

    monkeypatch.setattr(keyfiles, "write_whole", refuse)
    assert (box.join("Grandma", SECRET), box.on) == ("failed", "Home")


def test_no_password_is_in_a_command_line_a_log_or_the_status(box, caplog):
    box.join("Grandma", "zebra wrong")
    box.routers["Grandma"] = ("zebra right", 80)
    box.join("Grandma", "zebra right")
    box.wifi.set_hotspot("Ours", "zebra ours", False)
    box.desk.hear(b'["Join", 1, "", "zebra refused"]')
    box.serve()
    assert "zebra" not in f"{box.said} {caplog.text} {box.desk.status_file.read_text()}"


def test_the_outcome_shows_at_once_and_its_number_outlasts_a_restart_of_either_side(box):
    assert box.wifi.outcome is None
    box.wifi.join("Grandma", SECRET)
    assert box.wifi.outcome == Outcome(1, "Grandma", "joining")
    box.serve()
    box.wifi = Wifi(box.folder / "switch")
    assert box.wifi.outcome == Outcome(1, "Grandma", "joined")
    box.restart()
    box.join("Home", "")
    assert box.wifi.outcome == Outcome(2, "Home", "joined")


def test_a_join_fails_if_the_service_dies_or_is_not_there(box, monkeypatch, tmp_path):
    box.wifi.join("Grandma", SECRET)
    monkeypatch.setattr(wifi_client, "_LONGEST_JOIN", -1)
    assert box.wifi.outcome.result == "failed"
    monkeypatch.setattr(wifi_client, "_LONGEST_JOIN", 300)
    (alone := Wifi(tmp_path / "switch")).join("Grandma", SECRET)
    assert alone.outcome.result == "failed"


def test_without_a_hotspot_a_phone_can_join_but_not_cut_the_box_off(box):
    box.restart(configured=("", ""))
    box.wifi.set_hotspot("Ours", "", True)
    box.wifi.forget("Home")
    box.serve()
    assert (box.wifi.available, box.wifi.can_join, box.on) == (False, True, "Home")
    assert box.desk.hotspot.name == ""


def test_the_hotspots_settings_outlast_a_restart_and_repeating_them_changes_nothing(box):
    for _ in range(2):
        box.wifi.set_hotspot("Ours", SECRET, False)
        box.serve()
    box.restart()
    assert (box.desk.hotspot, box.said) == (HotspotSettings("Ours", SECRET), ["renamed"])
    assert box.desk.choice_file.stat().st_mode & 0o777 == 0o600


def test_the_hotspot_counts_as_open_for_as_long_as_either_side_has_it_so(box):
    for is_open in (True, False):
        box.wifi.set_hotspot("Ours", SECRET, is_open)
        assert box.wifi.hotspot_is_open
        box.serve()
        assert box.wifi.hotspot_is_open is is_open
        assert box.desk.hotspot.password == ("" if is_open else SECRET)


def test_a_hotspot_that_cannot_be_is_refused(box):
    with pytest.raises(ValueError, match="No hotspot"):
        box.wifi.set_hotspot("Ours", "short", False)


def test_the_hotspots_settings_wait_for_a_service_that_starts_late(box, monkeypatch):
    monkeypatch.setattr(wifi_client, "_RETRY", 0.02)
    late = Wifi(box.folder / "late")
    late.set_hotspot("Stale", SECRET, False)
    late.set_hotspot("Ours", SECRET, False)
    (box.folder / "switch").rename(box.folder / "late")
    assert select.select([box.switch], [], [], 5)[0]
    box.serve()
    assert (box.desk.hotspot.name, box.said) == ("Ours", ["renamed"])


def test_nobody_joined_after_two_minutes_until_a_phone_gets_through(box):
    def at(now, address="10.42.0.1"):
        box.now = now
        box.desk.watch([address])
        return box.wifi.nobody_joined

    assert [at(0, "192.168.1.23"), at(500), at(619), at(620)] == [False, False, False, True]
    requests.NEIGHBOURS.write_text("IP address  HW type  Flags\n10.42.0.7  0x1  0x2\n")
    assert not at(640)
    requests.NEIGHBOURS.write_text("IP address  HW type  Flags\n")
    assert not at(2000)


def test_imagers_network_is_still_known_once_netplan_has_lost_it(box):
    store(netplan := keyfiles.IN_MEMORY / "netplan-wlan0-Far.nmconnection", "2", "Far", SECRET)
    known.copy_from_netplan(box.nmcli)
    copy = profiles(keyfiles.ON_THE_CARD)["2"]["file"]
    inode = copy.stat().st_ino
    known.copy_from_netplan(box.nmcli)
    netplan.unlink()
    assert (profiles()["2"]["psk"], copy.stat().st_ino) == (SECRET, inode)


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("é" * 16, "", ""),
        ("Home", "f" * 64, ""),
        ("Home", "g" * 63, ""),
        ("", "", "name"),
        ("é" * 16 + "e", "", "name"),
        ("two\nlines", "", "name"),
        ("\ud800", "", "name"),
        ("Home", "7 short", "password"),
        ("Home", "g" * 64, "password"),
        ("Home", "password\n[ipv4]", "password"),
    ],
)
def test_names_and_passwords_are_checked_on_both_sides(name, password, code):
    assert check_network(name, password) == code
    assert bool(messages.decode(json.dumps(["Join", 1, name, password]).encode())) == (not code)


@pytest.mark.parametrize(
    "data",
    [
        b"reboot",
        b"\xff\xfe\x00",
        b"[" * 1024,
        b'["Scan", "--help"]',
        b'["Forget", 5]',
        b'["Join", "1", "Home", ""]',
        b'["SetHotspot", "a\\nb", ""]',
        b'["SetHotspot", "\\ud800", ""]',
    ],
    ids=lambda data: repr(data[:20]),
)
def test_anything_else_is_refused_and_runs_nothing(box, data):
    box.desk.hear(data)
    assert box.said == ["A request was refused."]


def test_a_request_behind_a_wish_is_not_lost(box):
    heard = []
    box.wifi.switch(True)
    box.wifi.forget("Home")
    with pytest.raises(hotspot.Switched):
        hotspot.wait_for_wish(box.switch, 0, heard.append)
    hotspot.wait_for_wish(box.switch, 0, heard.append)
    assert [messages.decode(one) for one in heard] == [messages.Forget("Home")]


@pytest.mark.parametrize("security", ["", "OWE", "OWE-TM"])
def test_a_network_with_no_password_is_joined_and_counts_as_open(box, security):
    box.security["Café"], on_the_way = security, []
    box.before_connecting = lambda: on_the_way.append(box.wifi.is_on_an_open_network)
    assert (box.join("Café", ""), on_the_way) == ("joined", [True])
    assert box.wifi.is_on_an_open_network
    assert not next(one.secured for one in box.wifi.networks if one.in_use)
    assert (box.join("Home", ""), box.wifi.is_on_an_open_network) == ("joined", False)


@pytest.mark.parametrize(
    ("security", "words", "cause"),
    [
        ("WPA2 WPA3", "Secrets were required, but not provided", "mixed-security"),
        ("WPA2", "IP configuration could not be reserved", "no-address"),
        ("WPA2", "Timeout expired (90 seconds)", "no-answer"),
        ("WPA2 802.1X", "", "unsupported"),
    ],
)
def test_a_failed_join_names_its_cause(box, security, words, cause):
    box.security["Grandma"] = security
    box.before_connecting = mock.Mock(side_effect=[HotspotError(words), None])
    assert (box.join("Grandma", SECRET), box.on) == (cause, "Home")
