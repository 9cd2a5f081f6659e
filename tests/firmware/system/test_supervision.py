"""What a long mend tells systemd and the OLED, and the slow Pi that stands in for a real one."""

import subprocess
import sys
import threading
import time

import pytest

from companion.store import Stopped
from firmware.system import supervision
from firmware.system.supervision import LongWork
from tests.fakes.slow_pi import slow_pi


@pytest.fixture
def said(monkeypatch):
    monkeypatch.setattr(supervision.system, "notify", (said := []).append)
    monkeypatch.setattr(supervision, "TELL_SECONDS", 1000)
    return said


def test_long_work_extends_the_start_and_later_feeds_the_watchdog(said):
    work = LongWork(threading.Event(), (shown := []).append)
    for done in (0, 0.1, 0.2, 1):
        work.progress(done)
    work.start_is_over()
    for done in (0, 0.5, 1):
        work.progress(done)
    assert said == ["EXTEND_TIMEOUT_USEC=90000000", "WATCHDOG=1"]
    assert shown == [0, None, 0, None]


def test_being_told_to_stop_abandons_the_work_unless_it_is_done(said):
    work = LongWork(stopping := threading.Event(), (shown := []).append)
    work.progress(0)
    stopping.set()
    with pytest.raises(Stopped):
        work.progress(0.5)
    work.progress(1)
    assert shown == [0, None]


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is a preloaded library")
def test_the_slow_pi_charges_for_cpu_time_and_for_each_sync(tmp_path):
    """Only the least that it may take is checked, which no busy machine can upset."""
    code = """if True:
        import os, time
        began, used = time.monotonic(), time.process_time()
        while time.process_time() < used + 0.02:
            pass
        os.fsync(os.open(".", os.O_RDONLY))
        print(time.monotonic() - began)"""
    command, env = [sys.executable, "-S", "-c", code], slow_pi(sync=0.3)
    assert float(subprocess.check_output(command, cwd=tmp_path, env=env)) > 0.68


def test_a_start_gets_more_time_only_while_it_gets_work_done(monkeypatch):
    told = []
    monkeypatch.setenv("NOTIFY_SOCKET", "unused")
    monkeypatch.setattr(supervision.system, "notify", told.append)
    monkeypatch.setattr(supervision, "LOOK_SECONDS", 0.01)
    with supervision.slow_but_alive():
        while len(told) < 5:
            pass
        time.sleep(0.5)  # as if hung
        assert len(told) < 25
    assert set(told) == {"EXTEND_TIMEOUT_USEC=90000000"}
