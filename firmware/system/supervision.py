"""The daemon as systemd sees it: it stops when told, and shows that it is alive, even when busy."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from firmware.system import systemd as system

TELL_SECONDS = 0.5  # between reports of progress, each of which redraws the OLED
EXTENSION_SECONDS = 90  # how long the start may go on after the latest progress
_MORE_TIME = f"EXTEND_TIMEOUT_USEC={EXTENSION_SECONDS * 10**6}"
LOOK_SECONDS = 2.0


def stop_signal() -> threading.Event:
    """An event that SIGTERM and Ctrl-C set."""
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # From a thread, since the handler may interrupt the very wait that holds the event's lock.
        signal.signal(number, lambda *_: threading.Thread(target=stopping.set).start())
    return stopping


@contextmanager
def slow_but_alive() -> Iterator[None]:
    """Asks for more time for as long as this thread gets work done.

    A first boot shares one core and a slow card with the system's own setup, so no fixed time is
    enough. A start that has hung uses no processor, and still runs out.
    """
    is_over = threading.Event()

    def watch(clock: int) -> None:
        worked = time.clock_gettime(clock)
        system.notify(_MORE_TIME)
        while not is_over.wait(LOOK_SECONDS):
            before, worked = worked, time.clock_gettime(clock)
            if worked > before:
                system.notify(_MORE_TIME)

    if system.is_a_service():
        own_clock = time.pthread_getcpuclockid(threading.get_ident())
        threading.Thread(target=watch, args=(own_clock,), name="starting", daemon=True).start()
    try:
        yield
    finally:
        is_over.set()


def feed_watchdog(is_alive: Callable[[float], bool]) -> None:
    """Asks `is_alive` now and then, in the background, giving it so many seconds to answer."""

    def feed(interval: float) -> None:
        while True:
            if is_alive(interval):
                system.notify("WATCHDOG=1")
            time.sleep(interval)

    if seconds := system.watchdog_seconds():
        threading.Thread(target=feed, args=(seconds / 4,), name="watchdog", daemon=True).start()


class LongWork:
    """Follows a mend or an upgrade of the stored games, at start-up or in mid-play.

    The table is locked meanwhile and cannot answer the watchdog, so the work itself does.
    """

    def __init__(self, stopping: threading.Event, show: Callable[[float | None], None]) -> None:
        self.show = show  # is given the part done, and None at the end
        self._stopping = stopping
        self._next_telling = 0.0
        # Not the watchdog yet: to feed it would set it going before anything else can.
        self._sign_of_life = _MORE_TIME

    def start_is_over(self) -> None:
        self._sign_of_life = "WATCHDOG=1"

    def progress(self, done: float) -> None:
        from companion.store import Stopped

        if done >= 1:
            self._next_telling = 0.0
            self.show(None)
        elif self._stopping.is_set():
            raise Stopped
        elif (now := time.monotonic()) >= self._next_telling:
            self._next_telling = now + TELL_SECONDS
            system.notify(self._sign_of_life)
            self.show(done)
