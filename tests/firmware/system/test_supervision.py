import time

from firmware.system import supervision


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
