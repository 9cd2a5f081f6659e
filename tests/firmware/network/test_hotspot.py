"""When the hotspot starts. nmcli is faked here; radio.sh runs the real one."""

import pytest

from firmware.config import HotspotSettings
from firmware.network.service import hotspot as service
from firmware.network.service import keyfiles

HOTSPOT = HotspotSettings("Game night", "two words")
ALONE = "wifi:disconnected\nloopback:connected (externally)\nethernet:unavailable"


@pytest.fixture(scope="module")
def hotspot():
    return service


def orders_given(hotspot, *device_lists, connections=""):
    """The last list of devices stays in force."""
    lists, orders = list(device_lists), []

    def nmcli(*arguments):
        if arguments[-1] == "device":
            return lists.pop(0) if len(lists) > 1 else lists[0]
        if arguments[-1] == "connection":
            return connections
        orders.append(arguments)
        return ""

    hotspot.start_if_alone(HOTSPOT, nmcli, sleep=lambda _: None)
    return orders


@pytest.mark.parametrize("link", ["wifi:connected", "wifi:disconnected\nethernet:connected"])
def test_a_slow_network_still_wins(hotspot, link):
    assert orders_given(hotspot, *["wifi:connecting (configuring)"] * 10, link) == []


def test_with_no_network_the_hotspot_comes_up(hotspot):
    radio, add, load, up = orders_given(hotspot, ALONE)
    properties = dict(zip(add[1::2], add[2::2], strict=True))
    assert properties["wifi.ssid"] == "Game night"
    assert "two words" not in add
    file = keyfiles.IN_MEMORY / "spinbox-hotspot.nmconnection"
    assert (load[-1], file.read_text()) == (str(file), "\n[wifi-security]\npsk=two\\swords\n")
    assert (radio, up) == (("radio", "wifi", "on"), ("connection", "up", properties["con-name"]))


def test_a_second_start_replaces_the_profile(hotspot):
    orders = orders_given(hotspot, ALONE, connections="home\nspinbox-hotspot\n")
    assert orders[1] == ("connection", "delete", "spinbox-hotspot")


def test_no_password_means_an_open_network(hotspot):
    assert not any("wifi-sec" in word for word in hotspot.profile(HotspotSettings("Open")))


def test_a_pi_without_a_radio_is_told_so(hotspot):
    with pytest.raises(hotspot.HotspotError, match="no Wi-Fi"):
        orders_given(hotspot, "ethernet:unavailable")
