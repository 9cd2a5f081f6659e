import threading
from pathlib import Path
from subprocess import PIPE
from unittest.mock import Mock

import pytest

from firmware.devices.gpio import lgpio_quirks
from tests.fakes.gpiochip import FakePi, why_unavailable

# Prints how many threads of lgpio's own there are: before, after the slack, and with a chip open.
THREADS = """
import os, threading, time
from firmware.devices.gpio import lgpio_quirks
def count():
    time.sleep(0.1)
    print(len(os.listdir("/proc/self/task")) - threading.active_count())
with lgpio_quirks.scratch_folder():
    import lgpio
count()
lgpio_quirks.start_edge_thread_with_slack()
count()
lgpio.gpiochip_open(0)
count()
"""


@pytest.mark.skipif(bool(why_unavailable()), reason=str(why_unavailable()))
def test_this_lgpio_lets_its_edge_thread_be_started_early_and_starts_no_second(tmp_path):
    with FakePi(tmp_path) as pi:
        counts = pi.python("-c", THREADS, stdout=PIPE).communicate()[0].split()
    assert counts == ["0", "1", "2"]  # the second is the buzzer's


def test_pins_wait_until_lgpios_thread_is_asleep(tmp_path, monkeypatch):
    running = (str(threading.get_native_id()), "0")  # this thread, and one that is not Python's
    for task in running:
        (tmp_path / task).mkdir()
        (tmp_path / task / "stat").write_text(f"{task} (odd) S) R 1")
    naps = []

    def nap(_):
        naps.append(True)
        if len(naps) == 3:
            (tmp_path / "0/stat").write_text("0 (python) S 1")

    monkeypatch.setattr(lgpio_quirks, "TASKS", tmp_path)
    monkeypatch.setattr(lgpio_quirks.time, "sleep", nap)
    lgpio_quirks.let_threads_settle(timeout=10)
    assert len(naps) == 3


def test_a_busy_pin_is_released_again_but_not_for_ever():
    busy = OSError("GPIO busy")
    release = Mock(side_effect=[busy, busy, None])
    lgpio_quirks.once_let_go(release, timeout=10)
    assert release.call_count == 3
    with pytest.raises(OSError, match="busy"):
        lgpio_quirks.once_let_go(Mock(side_effect=busy), timeout=0)
    with pytest.raises(OSError, match="gone"):
        lgpio_quirks.once_let_go(Mock(side_effect=[OSError("gone"), None]), timeout=10)


def test_the_working_folder_is_put_back_and_the_scratch_one_removed():
    before = Path.cwd()
    with lgpio_quirks.scratch_folder():
        scratch = Path.cwd()
    assert (Path.cwd(), scratch.exists()) == (before, False)
