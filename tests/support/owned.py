"""A box with its Settings page, in this process and on the test's clock."""

import socket
from contextlib import closing, contextmanager
from dataclasses import replace

from companion.table.approvals import Approvals
from companion.table.upload import Uploads
from firmware.admin.about import About
from firmware.admin.access import Access
from firmware.admin.phone_settings import PhoneSettings
from firmware.admin.wifi_settings import WifiSettings
from firmware.config import HotspotSettings, for_board
from firmware.config.overrides import Overrides
from firmware.network import addresses
from firmware.network.messages import Network, Outcome
from tests.support.box import Box
from web.app import create_app
from web.pages.settings import Admin

HOME = Network("Home", 80, secured=True, known=True, in_use=True)


class Radio:
    """Notes what the daemon asks of the Wi-Fi service."""

    can_join = available = True
    on_hotspot = nobody_joined = False
    networks, outcome = (HOME, Network("-Café: <b>", 40, True, False, False)), None

    def __init__(self):
        self.asked = []

    def scan(self):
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
        approvals = Approvals(table, has_a_panel, seconds)
        self.networks = WifiSettings(table, access, approvals)
        self.restoring = Uploads(table, folder, approvals)
        about = About(
            table, self.overrides, access, "hardware", self.box.display, self.box.controls
        )
        parts = (PhoneSettings(self.overrides, approvals), self.networks, self.restoring, about)
        admin = Admin("1.2.3", approvals, *parts)
        self.app = create_app(table, table_code=access.code, admin=admin, portal=access.portal)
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
