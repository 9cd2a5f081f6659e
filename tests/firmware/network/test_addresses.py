"""The address on the QR code, and the listener, each in a network namespace made for the test."""

import socket
import subprocess
import sys

import pytest

from firmware.config import ConfigError, HotspotSettings
from firmware.network.addresses import Invitation, invitation, listen
from firmware.network.wifi import Wifi
from tests.support.daemon import ROOT

# Each link is one end of a veth pair. It has a carrier while its other end is up.
WORDS = """
set -e
ip link set lo up
link() { ip link add $1 type veth peer name end$1; ip address add $2 dev $1; }
unplugged() { link $1 $2; ip link set $1 up; }
up() { unplugged $1 $2; ip link set end$1 up
  until ip link show $1 | grep -q 'state UP'; do sleep 0.01; done; }
route() { ip route add default dev $1 metric $2; }
"""
WIFI = "up wlan0 192.168.1.23/24;"
INVITE = """
from firmware.config import HotspotSettings
from firmware.network.wifi import Wifi
from firmware.network.addresses import invitation
from firmware.network.addresses import listen
invited = invitation(listen("0.0.0.0", 80), "", HotspotSettings("Spinbox", "secret12"))
print(invited.address, invited.wifi_name, "hotspot" * Wifi().on_hotspot)
"""
CONNECT = """
import socket
from firmware.network.addresses import listen
from firmware.network.addresses import own_address
listener = listen("0.0.0.0", 80)
for host in ("127.0.0.1", "::1"):
    try:
        socket.create_connection((host, 80), 5).close()
        print(host)
    except OSError:
        pass
print(*own_address(listener))
"""


@pytest.fixture(scope="module")
def on_a_box():
    """Run a program on a box with these links, and give the words that it prints."""
    unshare = ["unshare", "--map-root-user", "--net", "sh", "-c"]
    if sys.platform != "linux" or subprocess.run([*unshare, "ip link set lo up"]).returncode:
        pytest.skip("needs ip, and the right to make a network namespace")

    def run(links, program):
        command = [*unshare, f'{WORDS}{links}\nexec "$0" -c "$1"', sys.executable, program]
        return subprocess.check_output(command, cwd=ROOT, text=True, timeout=60).split()

    return run


@pytest.mark.parametrize(
    ("links", "invited"),
    [
        (WIFI + "up usb0 10.12.194.1/28", "192.168.1.23"),
        (WIFI + "up usb0 10.12.194.1/28; route usb0 700; route wlan0 600", "192.168.1.23"),
        (WIFI + "up eth0 192.168.7.2/24; route eth0 100; route wlan0 600", "192.168.7.2"),
        (WIFI + "up eth0 10.0.0.5/24", "192.168.1.23"),
        (WIFI + "unplugged eth0 10.0.0.5/24; route eth0 100", "192.168.1.23"),
        (WIFI + "up utun4 10.8.0.2/24; route utun4 50; route wlan0 600", "192.168.1.23"),
        (WIFI + "up eth0 169.254.3.4/16; route eth0 100", "192.168.1.23"),
        ("up eth0 192.168.7.2/24; up usb0 10.12.194.1/28", "192.168.7.2"),
        ("up docker0 172.17.0.1/16", ""),
        ("up ztks57abcd 10.147.17.5/24; up balena0 10.114.101.1/24; link eth0 10.0.0.5/24", ""),
        ("up eth0 10.0.0.5/24; route eth0 100; up wlan0 10.42.0.1/24", "10.42.0.1 Spinbox hotspot"),
    ],
)
def test_phones_are_invited_to_an_address_that_they_can_reach(on_a_box, links, invited):
    assert on_a_box(links, INVITE) == invited.split()


def test_the_invitation_follows_the_hotspot_that_was_set(on_a_box, tmp_path):
    program = f"""
from pathlib import Path
from firmware.config import HotspotSettings
from firmware.network.wifi import Wifi
from firmware.network.addresses import listen
wifi, listener = Wifi(Path("{tmp_path}/switch")), listen("0.0.0.0", 80)
for is_open in (False, True):
    wifi.set_hotspot("Ours", "another1", is_open)
    invited = wifi.invitation(listener, "", HotspotSettings("Spinbox", "secret12"))
    print(invited.address, invited.wifi_name, invited.wifi_password)
"""
    links = "up wlan0 10.42.0.1/24"
    assert on_a_box(links, program) == ["10.42.0.1", "Ours", "another1", "10.42.0.1", "Ours"]


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_the_default_listener_takes_both_families(on_a_box):
    assert on_a_box("", CONNECT) == ["127.0.0.1", "::1", "127.0.0.1", "80"]


def test_the_default_listener_does_without_ipv6(on_a_box):
    switch = "/proc/sys/net/ipv6/conf/lo/disable_ipv6"
    no_ipv6 = f"[ ! -e {switch} ] || echo 1 >{switch}"
    assert on_a_box(no_ipv6, CONNECT) == ["127.0.0.1", "127.0.0.1", "80"]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_no_phone_is_invited_to_a_loopback_address(host):
    with listen(host, 0) as listener:
        invited = invitation(listener, "4821", HotspotSettings("Spinbox", "secret12"))
    assert invited == Invitation(code="4821", is_loopback=True)


def test_a_taken_port_is_refused_in_one_sentence():
    with listen("127.0.0.1", 0) as first, pytest.raises(ConfigError) as refusal:
        listen(*first.getsockname())
    assert "(address already in use), so choose another" in str(refusal.value)


def test_without_the_hotspots_service_there_is_no_switch(tmp_path, caplog):
    wifi = Wifi(tmp_path / "switch")
    wifi.switch(True)
    assert not wifi.available
    assert "does not answer" in caplog.text
