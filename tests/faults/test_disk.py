"""A full or read-only disk under the real daemon."""

import io
import os
import sys

import pytest
from PIL import Image

from firmware.panel.screens.notices import trouble
from tests.fakes.preload import library
from tests.support.daemon import Daemon, Stream, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the failing disk needs LD_PRELOAD")
FULL, READ_ONLY = ("F", "full"), ("R", "storage")


def pytest_generate_tests(metafunc):
    """The quick tests meet each moment with one of the two faults."""
    quick = {"test_mid_game": FULL, "test_after_a_stop": READ_ONLY, "test_after_a_kill": FULL}
    one = quick.get(metafunc.function.__name__, READ_ONLY)
    metafunc.parametrize(
        ("fault", "word"), [FULL, READ_ONLY] if metafunc.config.getoption("--long") else [one]
    )


@pytest.fixture
def daemon(tmp_path):
    env = os.environ | {"LD_PRELOAD": library("disk"), "FAKE_DISK": str(tmp_path / "data")}
    daemon = Daemon(tmp_path, env=env)
    yield daemon
    daemon.kill()
    assert "Traceback" not in daemon.stderr


@pytest.fixture
def disk(tmp_path):
    return tmp_path / "data.trouble"


def oled_says_it_cannot_save(daemon):
    banner = (0, 0, 128, 16)
    frame = Image.open(io.BytesIO(daemon.request("/api/panel/frame.png")[1])).convert("1")
    return frame.crop(banner).tobytes() == trouble("Cannot save", "").crop(banner).tobytes()


def check_trouble_and_recovery(daemon, disk, word, saved):
    """`saved` is the last match that was acknowledged."""
    phone = Stream(daemon)
    state = phone.next_state()
    assert (state["saving"], state["match"]) == (False, saved)
    assert word in state["notices"][0]["text"]
    until(lambda: oled_says_it_cannot_save(daemon))
    status, refusal = daemon.request("/api/matches", {"game": "gargoyles", "players": ["A", "B"]})
    assert (status, word in refusal["error"], daemon.state["match"]) == (503, True, saved)

    daemon.press("main")
    assert until(lambda: daemon.state["spinner"])["number"] in range(1, 7)
    assert daemon.post("spinner", action="spin")["spinner"]["spins"] == 2

    disk.unlink()
    until(lambda: phone.next_state()["saving"])
    assert (daemon.state["match"], daemon.state["notices"]) == (saved, [])
    after = daemon.play("miss") if saved else daemon.start_game()
    daemon.kill()
    assert daemon.start().state | {"speech": after["speech"]} == after  # which tells of the step
    phone.close()


def test_mid_game(daemon, disk, fault, word):
    state = daemon.start().start_game("gigamons")
    disk.write_text(fault)
    for _ in range(500):
        status, answer = daemon.request(
            "/api/actions", {"revision": state["revision"], "choice": "miss"}
        )
        if status != 200:
            break
        state = answer
    assert status == 503
    check_trouble_and_recovery(daemon, disk, word, state["match"])


def check_at_start(daemon, disk, fault, word, end):
    daemon.start().start_game("gigamons")
    saved = daemon.play("pair:electromon")["match"]
    end()
    disk.write_text(fault)
    check_trouble_and_recovery(daemon.start(), disk, word, saved)


def test_after_a_stop(daemon, disk, fault, word):
    check_at_start(daemon, disk, fault, word, daemon.stop)


def test_after_a_kill(daemon, disk, fault, word):
    check_at_start(daemon, disk, fault, word, daemon.kill)


def test_at_the_very_first_start(daemon, disk, fault, word):
    disk.write_text(fault)
    check_trouble_and_recovery(daemon.start(), disk, word, None)
