"""SIGKILL at random moments of play."""

import http.client
import random
import threading

from tests.support.warm_daemon import WarmDaemon

SEATS = ("A", "B", "C", "D")


def test_no_acknowledged_action_is_lost_and_none_is_doubled(tmp_path, rounds):
    """Each miss writes one line of log, so the log counts the actions that were applied."""
    rng, unheard, total = random.Random(1), 0, 0
    with WarmDaemon(tmp_path, panel="none") as daemon:
        for _ in range(rounds(6, 500)):
            state, acknowledged = daemon.start_game("gigamons", SEATS), 0
            killer = threading.Timer(rng.uniform(0, 0.12), daemon.process.kill)
            killer.start()
            try:
                for _ in range(100_000):
                    state = daemon.post("actions", revision=state["revision"], choice="miss")
                    acknowledged += 1
            except (OSError, http.client.HTTPException, ValueError):
                killer.join()
            daemon.kill()

            assert daemon.start().state["notices"] == []
            # The phone sends its unanswered tap again: either way, it must count once.
            retry = {"revision": state["revision"], "choice": "miss"}
            status, _ = daemon.request("/api/actions", retry)
            assert status in (200, 409)
            log = daemon.request(f"/history/{state['match']['id']}")[1]
            assert log.count(b"No match.") == acknowledged + 1
            assert daemon.state["match"]["turn"] == (acknowledged + 1) % len(SEATS)
            unheard, total = unheard + (status == 409), total + acknowledged
    print(f"{total} acknowledged actions; {unheard} more were saved but never acknowledged")
