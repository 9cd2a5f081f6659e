"""A box with its Settings page, in this process and on the test's clock."""

import socket
from contextlib import closing, contextmanager
from dataclasses import replace

from companion.table.approvals import Approvals
from firmware.admin.about import About
from firmware.admin.access import Access
from firmware.config import HotspotSettings, for_board
from firmware.config.overrides import Overrides
from firmware.devices.audio.transcript import Transcript
from firmware.network import addresses
from firmware.network.messages import Network, Outcome
from firmware.serving import pages_for
from tests.support.box import Box

HOME = Network("Home", 80, secured=True, known=True, in_use=True)


class Radio:
    """Notes what the daemon asks of the Wi-Fi service."""

    can_join = available = True
    on_hotspot = nobody_joined = on_open_network = False
    networks, outcome = (HOME, Network("-Café: <b>", 40, True, False, False)), None

    def __init__(self):
        self.asked = []

    def scan(self):
        pass

    @property
    def is_on_an_open_network(self):
        return (self.on_hotspot and self.hotspot[2]) or self.on_open_network

    def remind_of_the_hotspot(self):
        pass

    def join(self, name, password):
        self.asked.append(("join", name, password))
        self.outcome = Outcome(1, name, "joining")

    def forget(self, name):
        self.asked.append(("forget", name))

    def set_hotspot(self, *hotspot):
        self.hotspot = hotspot

    def invitation(self, listener, code, hotspot):
        return addresses.Invitation("10.42.0.1" if self.on_hotspot else "192.168.1.9", code)


class Owned:
    def __init__(self, table, folder, listener, board, wifi, has_a_panel, seconds, **options):
        hotspot = HotspotSettings("Millers", "secret-word")
        self.settings = replace(for_board(board), data_dir=folder, hotspot=hotspot)
        self.overrides, self.wifi = Overrides(self.settings), wifi
        self.box = Box(table, board, overrides=self.overrides, wifi=wifi, **options)
        self.access = access = Access(listener, self.overrides, wifi)
        about = About(
            table, self.overrides, access, "hardware", self.box.display, self.box.controls
        )
        pages = pages_for(about, Approvals(table, has_a_panel, seconds), Transcript())
        self.app, self._chores = pages.app, pages.chores
        self.phone = self.app.test_client()

    def ask(self, route, **body):
        answer = self.phone.post(f"/api/{route}", json=body)
        self.box.wait(1.5)
        return answer

    def do_chores(self):
        for chore in self._chores:
            chore()

    def confirm(self):
        """Reads every page at the box, and holds the big button."""
        self.box.wait(2)
        for _ in self.box.table.snapshot.proposal.lines[1:]:
            self.box.tap("main").wait(2)
        self.box.insist()

    @property
    def state(self):
        return self.phone.get("/api/settings").json


@contextmanager
def owned(table, folder, board="reference", wifi=None, has_a_panel=True, seconds=60, **options):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        made = Owned(table, folder, listener, board, wifi, has_a_panel, seconds, **options)
        with closing(made.box):
            yield made
