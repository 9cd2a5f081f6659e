"""Hours in the life of the hotspot, on a pretend clock and radio. radio.sh uses real tools."""

import math
import socket
import tempfile
from functools import partial
from pathlib import Path

import pytest

from firmware.config import HotspotSettings
from firmware.network.service import hotspot as service
from firmware.network.service.requests import Joining
from firmware.network.wifi import Wifi

HOUR = 3600
ALWAYS, NEVER = (0, math.inf), (0, 0)


class TimeIsUp(Exception):
    pass


class House:
    """Answers as nmcli and iw do. The router, a phone and a cable are each there for a span."""

    def __init__(self, hotspot, router=NEVER, phone=NEVER, cable=NEVER, wishes=(), **oddities):
        self.script, self.spans = hotspot, {"router": router, "phone": phone, "cable": cable}
        self.wishes, self.odd = list(wishes), oddities
        self.now, self.on, self.changes, self.questions = 0, "", [], 0
        self.names = []

    def has(self, thing):
        start, end = self.spans[thing]
        return start <= self.now < end

    def move(self, to):
        if to != self.on:
            self.on = to
            self.changes.append((self.now, to))

    def may_join(self):
        return self.has("router") and not self.odd.get("new_password")

    def sleep(self, seconds):
        if self.wishes and self.wishes[0][0] <= self.now + seconds:
            self.now, wish = self.wishes.pop(0)
            if isinstance(wish, HotspotSettings):
                self.keeper.hotspot = wish
                return
            raise Joining(partial(wish, self)) if callable(wish) else self.script.Switched(wish)
        self.now += seconds
        if self.now > HOUR:
            raise TimeIsUp
        # As NetworkManager may, it joins by itself only if it has never had to give up.
        if self.on == "home" and not self.has("router"):
            self.move("")
        elif not self.changes and self.may_join():
            self.move("home")

    def addresses(self):
        return [self.on] * bool(self.on) + ["cable"] * self.has("cable")

    def nmcli(self, *words):
        self.questions += 1
        match words:
            case ("--fields", "TYPE,STATE", "device"):
                states = {"wifi": self.on, "ethernet": self.has("cable")}
                return "".join(f"{k}:{'' if on else 'dis'}connected\n" for k, on in states.items())
            case (*_, "--active"):
                return "spinbox-hotspot:wlan0\n" * (self.on == "hotspot")
            case ("--fields", "TYPE,AUTOCONNECT,UUID", "connection"):
                return "802-11-wireless:no:1\n802-11-wireless:yes:2\n802-3-ethernet:yes:3\n"
            case (*_, "show", "2"):
                return f"Zoë's: 2\\4\n{'yes' if self.odd.get('hidden') else 'no'}\n"
            case (*_, "up", "2") if self.may_join():
                self.move("home")
            case (*_, "up", "2"):
                raise self.script.HotspotError("Connection activation failed")
            case (*_, "up", "spinbox-hotspot") if self.now < self.odd.get("blocked_until", 0):
                raise self.script.HotspotError("No suitable device found")
            case (*_, "up", "spinbox-hotspot"):
                self.move("hotspot")
            case (*_, "down", "spinbox-hotspot"):
                self.move("")
            case ("--offline", *_):
                self.names.append((self.now, words[words.index("wifi.ssid") + 1]))
        return ""

    def iw(self, radio, command, *words):
        if command == "station":
            return "Station 02:00:00:00:01:00 (on wlan0)\n" * self.has("phone")
        if self.odd.get("cannot_scan"):
            raise self.script.HotspotError("command failed: Operation not supported (-95)")
        answers = self.has("router") and (not self.odd.get("hidden") or "Zoë's: 2\\4" in words)
        return "\tSSID: next door\n" + "\tSSID: Zo\\xc3\\xab's: 2\\x5c4\n" * answers

    def times(self, network):
        return [when for when, to in self.changes if to == network]


@pytest.fixture(scope="module")
def hotspot():
    return service


@pytest.fixture
def an_hour(hotspot):
    def run(name="Spinbox", **circumstances):
        house = House(hotspot, **circumstances)
        tools = (house.nmcli, house.iw, house.addresses, house.sleep, print)
        house.keeper = hotspot.Hotspot(HotspotSettings(name, "secret12"), *tools)
        with pytest.raises(TimeIsUp):
            house.keeper.run()
        return house

    return run


def test_at_home_there_is_no_hotspot_and_hardly_any_work(an_hour):
    house = an_hour(router=ALWAYS)
    assert house.changes == [(5, "home")]
    assert house.questions < 10


def test_away_from_home_the_hotspot_comes_up_once_and_stays(an_hour):
    assert an_hour().changes == [(65, "hotspot")]


def test_the_hotspot_comes_a_minute_after_the_network_is_lost(an_hour):
    assert an_hour(router=(0, 1000)).times("hotspot") == [1065]


@pytest.mark.parametrize("hidden", [False, True])
def test_after_a_power_cut_the_slow_router_gets_the_box_back(an_hour, hidden):
    house = an_hour(router=(180, math.inf), hidden=hidden)
    assert (house.times("hotspot"), house.times("home")) == ([65], [185])


def test_a_phone_on_the_hotspot_is_never_cut_off(an_hour):
    house = an_hour(router=(180, math.inf), phone=(100, 2000))
    assert house.times("home") == [2045]


def test_a_cable_ends_the_hotspot_too(an_hour):
    assert an_hour(cable=(500, math.inf)).changes == [(65, "hotspot"), (505, "")]


def test_a_network_that_refuses_the_box_leaves_it_mostly_a_hotspot(an_hour):
    house = an_hour(router=ALWAYS, new_password=True)
    downs, ups = house.times(""), house.times("hotspot")[1:]
    assert {up - down for down, up in zip(downs, ups, strict=True)} == {65}
    assert {down - up for up, down in zip(ups, downs[1:], strict=False)} == {300}


def test_a_radio_that_cannot_scan_as_a_hotspot_still_finds_home(an_hour):
    [home] = an_hour(router=(1000, math.inf), cannot_scan=True).times("home")
    assert home <= 1000 + 365


def test_a_hotspot_that_fails_to_start_is_tried_again(an_hour):
    assert an_hour(blocked_until=200).on == "hotspot"


def test_the_menu_switches_both_ways_even_with_a_phone_on(an_hour):
    house = an_hour(router=ALWAYS, phone=ALWAYS, wishes=[(100, True), (2000, False)])
    assert (house.times("hotspot"), house.times("home")) == ([105], [5, 2000])


def test_a_hotspot_chosen_by_accident_ends_after_ten_unused_minutes(an_hour):
    assert an_hour(router=ALWAYS, wishes=[(100, True)]).times("home") == [5, 705]


def test_choosing_home_where_there_is_none_locks_nobody_out(an_hour):
    assert an_hour(wishes=[(500, False)]).times("hotspot") == [65, 565]


def a_wrong_password(house):
    house.move("")
    return False


def test_after_a_wrong_password_the_hotspot_returns_at_once_and_waits_for_the_phone(an_hour):
    house = an_hour(router=(490, math.inf), phone=(0, 500), wishes=[(500, a_wrong_password)])
    assert (house.times("hotspot"), house.times("home")) == ([65, 505], [805])


def test_a_join_that_works_ends_the_hotspot(an_hour):
    wishes = [(500, lambda house: house.move("home") or True)]
    house = an_hour(router=(490, math.inf), phone=ALWAYS, wishes=wishes)
    assert house.changes == [(65, "hotspot"), (500, "home")]


@pytest.mark.parametrize(("when", "started"), [(30, 85), (500, 500)])
def test_a_new_name_reaches_a_hotspot_that_is_up_or_on_its_way(an_hour, when, started):
    house = an_hour(wishes=[(when, HotspotSettings("Open"))])
    [_, (time, name)] = house.names
    assert (time <= started, name, house.on) == (True, "Open", "hotspot")


def test_a_new_name_takes_the_box_off_no_home_network(an_hour):
    assert an_hour(router=ALWAYS, wishes=[(500, HotspotSettings("Open"))]).changes == [(5, "home")]


def test_without_a_name_there_is_no_hotspot(an_hour):
    assert an_hour(name="", wishes=[(500, True)]).changes == []
    assert an_hour(wishes=[(500, HotspotSettings())]).changes == [(65, "hotspot"), (500, "")]


def test_the_last_wish_reaches_the_service_and_other_words_do_not(hotspot):
    with (
        tempfile.TemporaryDirectory() as folder,  # tmp_path may be too long for a socket
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as switch,
    ):
        switch.bind(str(path := Path(folder, "switch")))
        wifi = Wifi(path)
        assert wifi.available
        switch.sendto(b"reboot", str(path))
        hotspot.wait_for_wish(switch, 0)
        for last in (True, False):
            wifi.switch(not last)
            wifi.switch(last)
            with pytest.raises(hotspot.Switched) as wish:
                hotspot.wait_for_wish(switch, 0)
            assert wish.value.to_hotspot is last
