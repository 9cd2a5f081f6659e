"""Years of games on a slow CPU, held to the limits in the service's unit file."""

import os
import re
import shutil
import socket
import sys
import tempfile
import threading
import time
from contextlib import closing
from itertools import pairwise

import pytest

from companion.store.database import Database
from tests.fakes.slow_pi import ZERO, slow_pi
from tests.support.daemon import ROOT, Daemon, until
from tests.support.many_games import fill

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the slow CPU needs LD_PRELOAD")
UNIT = (ROOT / "systemd/spinbox.service").read_text()
START, WATCHDOG, STOP = (
    int(re.search(rf"^{name}Sec=(\d+)$", UNIT, re.MULTILINE)[1])
    for name in ("TimeoutStart", "Watchdog", "TimeoutStop")
)


class Systemd:
    """Listens as systemd does, and notes when each thing was said."""

    def __init__(self, path):
        self.heard = []
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._socket.bind(path)
        self._listener = threading.Thread(target=self._listen)
        self._listener.start()
        self.env = {"NOTIFY_SOCKET": path, "WATCHDOG_USEC": str(WATCHDOG * 10**6)}

    def _listen(self):
        while message := self._socket.recv(4096):
            for line in message.decode().split("\n"):
                self.heard.append((time.monotonic(), *line.split("=", 1)))

    def close(self):
        with self._socket:
            self._socket.shutdown(socket.SHUT_RD)
            self._listener.join()

    def times_of(self, name):
        return [when for when, said, _ in self.heard if said == name]

    def start(self, daemon):
        """Returns the seconds that it took, and fails if systemd would not have waited."""
        self.heard.clear()
        began = time.monotonic()
        daemon.start()
        [ready] = until(lambda: self.times_of("READY"))
        deadline = began + START
        for when, said, value in self.heard:
            assert when < deadline or when > ready
            if said == "EXTEND_TIMEOUT_USEC":
                deadline = max(deadline, when + int(value) / 1e6)
        return ready - began


@pytest.fixture
def systemd():
    # Not in tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, closing(Systemd(f"{folder}/notify")) as systemd:
        yield systemd


@pytest.fixture(scope="module")
def stored(tmp_path_factory, request):
    games = 1000 if request.config.getoption("--long") else 20
    fill(folder := tmp_path_factory.mktemp("years"), games)
    return folder, games


@pytest.fixture
def daemon(stored, systemd, tmp_path, rounds):
    shutil.copytree(stored[0], tmp_path / "data")
    daemon = Daemon(tmp_path, env=slow_pi(os.environ | systemd.env, cpu=rounds(1, ZERO)))
    yield daemon
    daemon.kill()
    assert "Traceback" not in daemon.stderr


def flip_a_bit(daemon, within):
    path = daemon.data / "spinbox.db"
    raw = bytearray(path.read_bytes())
    for found in re.finditer(within, bytes(raw)):
        raw[found.start() + 1] ^= 1
    path.write_bytes(raw)


def check_mended_once(daemon, games):
    assert f"kept {games} games" in daemon.state["notices"][0]["text"]
    assert [path.name for path in daemon.data.iterdir() if path.is_dir()] == ["damaged-1"]
    assert daemon.start_game()["match"]["id"] == games + 1


def test_an_upgrade_starts_in_time(daemon, systemd, stored):
    with closing(Database(daemon.data / "spinbox.db")) as database, database.transaction():
        database.put([database.ledger().record(1)])
        database.run("PRAGMA user_version = 1")
    took, state = systemd.start(daemon), daemon.state
    assert (state["match"]["id"], state["notices"]) == (stored[1], [])
    print(f"{stored[1]} games: upgraded and ready in {took:.1f} s")


def test_a_mend_at_start_up_stops_when_told_and_finishes_next_time(daemon, systemd, stored):
    flip_a_bit(daemon, b"SQLite format 3")
    daemon.launch()
    until(lambda: systemd.times_of("EXTEND_TIMEOUT_USEC"), START)
    told = time.monotonic()
    daemon.process.terminate()
    assert daemon.process.wait(STOP) == 0
    stopped = time.monotonic() - told
    daemon.kill()
    assert len(list(daemon.data.rglob("*.db"))) == 1

    took = systemd.start(daemon)
    check_mended_once(daemon, stored[1])
    print(f"{stored[1]} games: stopped in {stopped:.1f} s; then mended and ready in {took:.1f} s")


def test_a_mend_in_play_feeds_the_watchdog(daemon, systemd, stored):
    flip_a_bit(daemon, b" matches 1 ")
    systemd.start(daemon)
    began = time.monotonic()
    with closing(daemon.connect()) as phone:
        phone.timeout = 900
        phone.request("GET", "/history/1")
        assert phone.getresponse().status == 200
    ended = time.monotonic()
    fed = [when for when in systemd.times_of("WATCHDOG") if began < when < ended]
    silence = max(later - earlier for earlier, later in pairwise([began, *fed, ended]))
    assert fed
    assert silence < WATCHDOG
    check_mended_once(daemon, stored[1])
    print(f"{stored[1]} games: mended in {ended - began:.1f} s, silent for {silence:.1f} s at most")
