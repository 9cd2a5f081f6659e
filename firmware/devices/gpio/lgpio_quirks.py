"""lgpio's awkward habits, and the ways round them."""

import ctypes
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

TASKS = Path("/proc/self/task")
SLACK_NANOSECONDS = 14_000_000  # more would save more, but a debounce ends with one such wait
_PR_SET_TIMERSLACK = 29


@contextmanager
def scratch_folder() -> Iterator[None]:
    """lgpio opens a named pipe in the working folder as it is imported, and fails if it cannot."""
    try:
        home = Path.cwd()
    except OSError:
        home = Path("/")
    with tempfile.TemporaryDirectory(prefix="spinbox-") as scratch:
        os.chdir(scratch)
        try:
            yield
        finally:
            # After `sudo -u`, we may have started in a folder that we cannot enter.
            os.chdir(home if os.access(home, os.X_OK) else "/")


def start_edge_thread_with_slack() -> None:
    """Call after lgpio is imported, and before a chip is opened.

    lgpio's edge thread wakes every 0.5 ms, which would take most of a Zero's core. Timer slack
    stretches only those empty waits: an edge still wakes it at once. A thread inherits its slack,
    so this one is started here; the buzzer's, which needs exact timing, starts later without.
    """

    def start() -> None:
        with suppress(KeyError, OSError, AttributeError):  # then lgpio starts it the usual way
            lgpio = ctypes.CDLL(sys.modules["_lgpio"].__file__)
            ctypes.CDLL(None).prctl(_PR_SET_TIMERSLACK, ctypes.c_ulong(SLACK_NANOSECONDS))
            lgpio.lgPthAlertStart()

    parent = threading.Thread(target=start)
    parent.start()
    parent.join()


def once_let_go(release: Callable[[], None], timeout: float = 0.2) -> None:
    """Release a watched pin, again for as long as it is busy.

    Releasing claims the pin anew as a plain input. The kernel refuses that until the edge thread
    has ended its wait on the pin, and lgpio allows only 2 ms for it.
    """
    end = time.monotonic() + timeout
    while True:
        try:
            return release()
        except Exception as error:  # lgpio's own class; it may not be importable here
            if "busy" not in str(error) or time.monotonic() > end:
                raise
        time.sleep(0.002)


def let_threads_settle(timeout: float = 1.0) -> None:
    """Wait until the threads that C libraries have started are all asleep.

    Opening a chip starts lgpio's edge thread, which finds nothing to watch and waits to be woken.
    Pins claimed between its looking and its waiting never wake it, and every button is dead.
    """
    end = time.monotonic() + timeout
    while time.monotonic() < end:
        time.sleep(0.002)
        ours = {str(thread.native_id) for thread in threading.enumerate()}
        if all(_asleep(task) for task in TASKS.glob("*") if task.name not in ours):
            return


def _asleep(task: Path) -> bool:
    with suppress(OSError):  # it may have just ended
        return (task / "stat").read_bytes().rpartition(b") ")[2].startswith(b"S")
    return True
