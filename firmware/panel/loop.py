"""The one thread that owns the panel. Everything else only queues things for it.

It never waits for the disk: a worker runs its errands, one at a time.
"""

import logging
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from companion.model.snapshot import Snapshot
from companion.table import Table
from firmware.devices import Edge
from firmware.panel.errands import Errand
from firmware.panel.panel import Panel, Progress

log = logging.getLogger(__name__)

PHONES_FIRST_SECONDS = 0.1  # on a Zero, drawing sooner would compete with the answer to the tap
AFTER_A_FAULT_SECONDS = 1.0


class TestTheWiring:
    """A phone has asked for it."""


Item = Edge | tuple[Snapshot, float] | Errand | Progress | TestTheWiring | threading.Event


class PanelLoop:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._inbox: SimpleQueue[Item | None] = SimpleQueue()
        self._errands: SimpleQueue[Errand | None] = SimpleQueue()
        self._unsent: list[Errand] = []
        self._thread: threading.Thread | None = None
        self._failing = False

    def put(self, edge: Edge) -> None:
        self._inbox.put((self._table.snapshot, edge.at))  # the watcher may still be holding it back
        self._inbox.put(edge)

    def show_progress(self, text: str, done: float | None) -> None:
        """From any thread. Until `done` is None, the OLED shows this and nothing else."""
        self._inbox.put(Progress(text, done))

    def test_the_wiring(self) -> None:
        """From any thread."""
        self._inbox.put(TestTheWiring())

    def start(self, panel: Panel) -> None:
        panel.controller.send = self._unsent.append
        threading.Thread(target=self._work, name="errands", daemon=True).start()
        self._thread = threading.Thread(target=self._run, args=(panel,), name="panel", daemon=True)
        self._thread.start()
        threading.Thread(target=self._watch, name="watcher", daemon=True).start()

    def answers(self, within: float) -> bool:
        """Whether the thread gets through its queue, and can draw."""
        reached = threading.Event()
        self._inbox.put(reached)
        return reached.wait(within) and not self._failing

    def stop(self) -> None:
        self._inbox.put(None)
        self._errands.put(None)
        if self._thread:
            self._thread.join(0.5)

    def _watch(self) -> None:
        serial = -1
        while not self._table.closed:
            self._table.wait(serial, None)
            published = time.monotonic()  # so that the reel lands when the phones' wheel does
            time.sleep(PHONES_FIRST_SECONDS)
            snapshot = self._table.snapshot
            serial = snapshot.serial
            self._inbox.put((snapshot, published))

    def _work(self) -> None:
        while errand := self._errands.get():
            errand.run()
            self._inbox.put(errand)

    def _run(self, panel: Panel) -> None:
        due = 0.0
        while True:
            try:
                with suppress(Empty):
                    item = self._inbox.get(timeout=max(0, due - time.monotonic()))
                    if item is None:
                        return
                    self._deliver(panel, item)
                due, self._failing = panel.tick(time.monotonic()), False
            except Exception:
                if not self._failing:
                    log.exception("The panel hit a fault, and carries on.")
                due, self._failing = time.monotonic() + AFTER_A_FAULT_SECONDS, True
            # Only now, since on one core the work would hold up the first frame.
            while self._unsent:
                self._errands.put(self._unsent.pop(0))

    def _deliver(self, panel: Panel, item: Item) -> None:
        if isinstance(item, Edge):
            panel.on_edge(item)
        elif isinstance(item, Errand):
            panel.on_errand_done(item, time.monotonic())
        elif isinstance(item, Progress):
            panel.on_progress(item, time.monotonic())
        elif isinstance(item, TestTheWiring):
            panel.test_the_wiring()
        elif isinstance(item, threading.Event):
            item.set()
        else:
            panel.on_snapshot(*item)
