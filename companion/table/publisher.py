"""Hands the latest snapshot to whoever waits. No callbacks, and no queue for each reader."""

import threading
from dataclasses import replace
from typing import Any

from companion.model.snapshot import Change, Notice, Snapshot
from companion.table.author import present_author


class Publisher:
    """Only one thread at a time may publish."""

    def __init__(self) -> None:
        # Apart from the table's lock, so that a slow disk never holds a reader up.
        self._changed = threading.Condition()
        self._notices: dict[str, Notice] = {}
        self.snapshot = Snapshot()
        self.closed = False
        self.key = ""  # of the change under way

    def wait(self, serial: int, timeout: float | None) -> Snapshot:
        """The latest snapshot, once it is not number `serial` or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: self.snapshot.serial != serial or self.closed, timeout)
            return self.snapshot

    def publish(self, change: Change = "other", key: str = "", **changes: Any) -> Snapshot:
        """Only a change that has been made is given its `key`."""
        if change != "other" or "revision" in changes:
            changes["author"] = present_author()
        with self._changed:
            serial = self.snapshot.serial + 1
            self.snapshot = replace(self.snapshot, serial=serial, change=change, key=key, **changes)
            self._changed.notify_all()
            return self.snapshot

    def announce(self, source: str, notice: Notice | None) -> Snapshot:
        """Shows, or with None withdraws, what one part of the box has to tell everyone."""
        if self._notices.get(source) == notice:
            return self.snapshot
        self._notices.pop(source, None)
        if notice:
            self._notices[source] = notice
        return self.publish(notices=tuple(self._notices.values()))

    def dismiss(self) -> Snapshot:
        for source in [source for source, one in self._notices.items() if one.dismissible]:
            self.announce(source, None)
        return self.snapshot

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()
