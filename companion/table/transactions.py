"""Lets one change through at a time, and keeps the snapshot true when the disk is in trouble."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from companion.errors import Damaged, NotSaved, StaleRevision
from companion.i18n import msg, spelt, with_names
from companion.model.preferences import Preferences
from companion.model.snapshot import Notice, Playing, Snapshot, is_readable, paused_countdown
from companion.store import Store
from companion.table.publisher import Publisher
from companion.table.steps import load

Result = TypeVar("Result")
KEYS_IN_MEMORY = 256  # of changes that store nothing


class Transactions:
    """The table's lock, its idempotency keys, and its way back from a disk in trouble."""

    def __init__(self, store: Store, publisher: Publisher) -> None:
        self.lock = threading.RLock()
        self._store, self._publisher = store, publisher
        self._keys: deque[str] = deque(maxlen=KEYS_IN_MEMORY)
        self._reload()
        self.retry()

    def close(self) -> None:
        with self.lock:
            self._publisher.close()
            self._store.close()

    @contextmanager
    def changing(self, revision: int | None = None) -> Iterator[None]:
        with self.lock:
            if self._publisher.closed:
                raise NotSaved(msg("Spinbox is shutting down, so that was not saved."))
            try:
                if not self._store.writable:
                    self._store.reopen()
                    self._reload()
                if revision not in (None, self._publisher.snapshot.revision):
                    raise StaleRevision(_too_late(self._publisher.snapshot.playing))
                yield
            except Damaged as damage:
                self.mend()
                text = msg("Spinbox had to repair its files. Please try again.")
                raise Damaged(text) from damage
            except NotSaved as trouble:
                self._cannot_save(trouble)
                raise

    def once(self, key: str, change: Callable[[], object]) -> Snapshot:
        with self.lock:
            if key not in self._keys and not self._has_stored(key):
                self._publisher.key = key
                try:
                    change()
                finally:
                    self._publisher.key = ""
                self._keys.append(key)
            return self._publisher.snapshot

    def read(self, query: Callable[[Store], Result]) -> Result:
        """Runs a query beside play. Damage that it meets is mended first."""
        mends = self._store.mends
        try:
            return query(self._store)
        except Damaged:
            with self.lock:
                if self._store.mends == mends:
                    self.mend()
            return query(self._store)

    def retry(self) -> None:
        """Finds out whether the disk takes writes, and tells everyone if that has changed."""
        with suppress(NotSaved, Damaged), self.changing():
            self._store.save()
            if self._publisher.snapshot.unsaved:
                self._publisher.publish(unsaved=None)

    def mend(self) -> None:
        with self.lock:
            try:
                self._store.mend()
            except NotSaved as trouble:
                self._cannot_save(trouble)
            self._reload()

    def dismiss_report(self) -> Snapshot:
        with self.lock:
            self._store.dismiss_report()
            return self._publisher.dismiss()

    def replace_games(self, checked_backup: Path) -> None:
        with self.changing():
            try:
                self._store.replace_with(checked_backup)
            finally:
                self._publisher.announce("store", None)
                self._reload()

    def _has_stored(self, key: str) -> bool:
        # The plain spinner works on a disk that cannot be read; any other change is refused next.
        with suppress(NotSaved):
            return not self._publisher.closed and self._store.has_key(key)
        return False

    def _reload(self) -> None:
        def stored(store: Store) -> tuple[Playing | None, Preferences]:
            match = store.match(store.on_table) if store.on_table else None
            playing = load(store, match) if match and is_readable(match) else None
            return playing, store.preferences()

        playing, preferences = self.read(stored)
        self._publisher.publish(
            revision=self._store.revision,
            playing=playing,
            preferences=preferences,
            fresh_spin=False,
            undone="",
            countdown=paused_countdown(playing),
        )
        if report := self._store.report:
            self._publisher.announce("store", Notice(msg("Stored games"), report, dismissible=True))

    def _cannot_save(self, trouble: NotSaved) -> None:
        notice = Notice(msg("Cannot save"), trouble.message)
        if self._publisher.snapshot.unsaved != notice:
            self._publisher.publish(unsaved=notice)


def _too_late(playing: Playing | None) -> str:
    if playing is None:
        return msg("The game had already moved on, so that did not count.")
    text = msg(
        "The game had already moved on, so that did not count. The last step was “{step}”.",
        step=spelt(playing.step.label),
    )
    return with_names(text, playing.match.names)
