"""A box with its Settings page, in this process and on the test's clock."""

import socket
from contextlib import closing, contextmanager
from dataclasses import replace

from companion.proposals import Proposals
from companion.restoring import Restoring
from firmware import network
from firmware.config import HotspotSettings, for_board
from firmware.config.overrides import Overrides
from firmware.upkeep.about import About
from firmware.upkeep.access import Access
from firmware.upkeep.everyday import Everyday
from firmware.upkeep.networks import Networks
from tests.support.box import Box
from web.app import create_app
from web.settings import Upkeep

HOME = network.Network("Home", 80, secured=True, known=True, in_use=True)


class Radio:
    """Notes what the daemon asks of the Wi-Fi service."""

    can_join = available = True
    on_hotspot = nobody_joined = False
    networks, outcome = (HOME, network.Network("-Café: <b>", 40, True, False, False)), None

    def __init__(self):
        self.asked = []

    def scan(self):
        pass

    def join(self, name, password):
        self.asked.append(("join", name, password))
        self.outcome = network.Outcome(1, name, "joining")

    def forget(self, name):
        self.asked.append(("forget", name))

    def set_hotspot(self, *hotspot):
        self.hotspot = hotspot

    def invitation(self, listener, code, hotspot):
        return network.Invitation("10.42.0.1" if self.on_hotspot else "192.168.1.9", code)


class Owned:
    def __init__(self, table, folder, listener, board, wifi, has_a_panel, seconds, **options):
        hotspot = HotspotSettings("Millers", "secret-word")
        self.settings = replace(for_board(board), data_dir=folder, hotspot=hotspot)
        self.overrides, self.wifi = Overrides(self.settings), wifi
        self.box = Box(table, board, overrides=self.overrides, wifi=wifi, **options)
        self.access = access = Access(listener, self.overrides, wifi)
        proposals = Proposals(table, has_a_panel, seconds)
        self.networks = Networks(table, access, proposals)
        self.restoring = Restoring(table, folder, proposals)
        about = About(
            table, self.overrides, access, "hardware", self.box.display, self.box.controls
        )
        parts = (Everyday(self.overrides, proposals), self.networks, self.restoring, about)
        upkeep = Upkeep("1.2.3", proposals, *parts)
        self.app = create_app(table, table_code=access.code, upkeep=upkeep, portal=access.portal)
        self.phone = self.app.test_client()

    def ask(self, route, **body):
        answer = self.phone.post(f"/api/{route}", json=body)
        self.box.wait(1.5)
        return answer

    @property
    def state(self):
        return self.phone.get("/api/settings").json


@contextmanager
def owned(table, folder, board="reference", wifi=None, has_a_panel=True, seconds=60, **options):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        made = Owned(table, folder, listener, board, wifi, has_a_panel, seconds, **options)
        with closing(made.box):
            yield made
