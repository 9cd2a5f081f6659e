"""Reads and writes matches. Each write is one durable commit, or none."""

import threading
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from companion.errors import Damaged, NoSuchMatch, NotSaved
from companion.i18n import msg
from companion.model.match import Match, Step
from companion.model.preferences import Preferences
from companion.store import codec
from companion.store.database import Database, explained
from companion.store.dates import Dates
from companion.store.ledger import KEYS_IN_A_BATCH, digest
from companion.store.live_database import LiveDatabase
from companion.store.progress import Progress, unwatched
from companion.store.records import DAMAGED, KEY_BATCHES, MEMOS, PREFERENCES, Kind, Memo, Record
from companion.store.repair import reports


class Store:
    """The stored games and preferences, for any thread."""

    def __init__(
        self, path: Path, progress: Progress = unwatched, dates: Dates | None = None
    ) -> None:
        self.dates = dates or Dates()
        self._live = LiveDatabase(path, progress)
        self._lock = threading.RLock()
        self._keys: deque[str] | None = None  # read when first asked for
        try:
            with suppress(NotSaved):
                self.reopen()
        except BaseException:
            self.close()
            raise

    @property
    def revision(self) -> int:
        return self._live.ledger.revision

    @property
    def on_table(self) -> int | None:
        return self._live.ledger.on_table

    @property
    def last_match(self) -> int:
        return self._live.ledger.last_match

    @property
    def next_commit(self) -> int:
        return self._live.ledger.commit + 1

    @property
    def mends(self) -> int:
        """How many have been tried, restores included: after either, any row may be another."""
        return self._live.mends

    @property
    def trouble(self) -> NotSaved | None:
        """Why changes are not being saved. The next commit that succeeds clears it."""
        return self._live.health.trouble

    @property
    def writable(self) -> bool:
        """False when no commit is worth trying before `reopen`."""
        return self._live.health.access == "write"

    @property
    def report(self) -> str:
        """What a mend or a loss has to tell. It outlives restarts, until it is dismissed."""
        return reports.worded(self._live.ledger.report)

    def check_readable(self) -> None:
        """Keeps the empty stand-in from passing for the family's games."""
        access, trouble = self._live.health
        if trouble and access == "stand-in":
            raise NotSaved(trouble.message)

    def close(self) -> None:
        with self._lock:
            self._live.close()

    def reopen(self) -> None:
        """Opens for writing. On a disk that takes none, reads what it can and raises NotSaved."""
        with self._lock:
            self._keys = None
            self._live.reopen()

    def mend(self) -> None:
        """Sets the damaged files aside, and goes on with what can be read from them."""
        with self._lock:
            self._keys = None
            self._live.mend()

    def replace_with(self, checked_backup: Path) -> None:
        """It must lie on the same disk, since it is moved into place."""
        with self._lock:
            self._keys = None
            self._live.replace_with(checked_backup)

    def dismiss_report(self) -> None:
        """This is a commit. On a disk that takes none, the report is back at the next start."""
        with self._lock:
            if self._live.ledger.report:
                self._live.ledger = self._live.ledger._replace(report=None)
                with suppress(NotSaved):
                    self.save()

    def save(
        self,
        *,
        match: Match | None = None,
        step: Step | None = None,
        preferences: Preferences | None = None,
        on_table: bool = False,
        others: Sequence[Match] = (),
        memos: Mapping[Memo, Any] | None = None,
        key: str = "",
    ) -> None:
        """One commit of all that is given. `key` is the change's idempotency key."""
        with self._lock:
            commit, matches = self.next_commit, [*others, match] if match else others
            last_match = max([self.last_match, *(each.id for each in matches)])
            ledger = self._live.ledger._replace(commit=commit, last_match=last_match)
            if match and on_table:
                ledger = ledger._replace(revision=commit, on_table=match.id)
            ledger, records = ledger.noting(key) if key else (ledger, [])
            records += [Record("matches", each.id, commit, codec.dump(each)) for each in matches]
            if step:
                records.append(Record("steps", step.id, commit, codec.dump(step)))
            if preferences:
                records.append(Record("settings", PREFERENCES, commit, codec.dump(preferences)))
            for name, memo in (memos or {}).items():
                records.append(Record("settings", MEMOS[name], commit, memo))
            self._live.commit(ledger, records)
            if key and self._keys is not None:
                self._keys.append(digest(key))

    def memo(self, name: Memo) -> Any:
        """None if it was never saved, or is lost."""
        return self._spare(MEMOS[name])

    def has_key(self, key: str) -> bool:
        """Whether one of the latest 256 changes that had an idempotency key had this one."""
        with self._lock:
            if self._keys is None:
                turn = self._live.ledger.batches % len(KEY_BATCHES)
                rows = (*KEY_BATCHES[turn:], *KEY_BATCHES[:turn])
                filed = [old for row in rows for old in self._spare(row) or ()]
                self._keys = deque([*filed, *self._live.ledger.keys], len(rows) * KEYS_IN_A_BATCH)
            return digest(key) in self._keys

    def preferences(self) -> Preferences:
        return codec.load(self._get("settings", PREFERENCES).data, Preferences)

    def match(self, key: int) -> Match:
        self.check_readable()
        saved = self._get("matches", key).data if 1 <= key <= self.last_match else None
        if saved is None:
            raise NoSuchMatch(msg("There is no game with that number."))
        return codec.load(saved, Match)

    def matches(self, before: int | None = None) -> Iterator[Match]:
        """Newest first. Rows are read one at a time, so a long listing never holds up a tap."""
        self.check_readable()
        for key in range(min(self.last_match, before - 1 if before else self.last_match), 0, -1):
            if saved := self._get("matches", key).data:
                yield codec.load(saved, Match)

    def has_step(self, key: int) -> bool:
        """For a number from outside: to `step`, a row that is not there is damage."""
        with self._lock:
            self.check_readable()
            return 0 < key < self.next_commit and self._live.database.has("steps", key)

    def step(self, key: int) -> Step:
        return codec.load(self._get("steps", key).data, Step)

    def steps(self, head: int | None) -> list[Step]:
        """The steps that stand, from the first up to `head`."""
        found = []
        while head is not None:
            found.append(self.step(head))
            head = found[-1].parent
        return found[::-1]

    def steps_before(self, key: int | None, count: int) -> list[int]:
        """The numbers of the nearest earlier steps of any game, the newest first."""
        with self._lock:
            self.check_readable()
            beyond = self.next_commit if key is None else key
            return self._live.database.keys("steps", beyond, count, falling=True)

    def steps_after(self, key: int, count: int) -> list[int]:
        with self._lock:
            self.check_readable()
            return self._live.database.keys("steps", key, count, falling=False)

    def back_up(self, target: Path, progress: Progress = unwatched) -> None:
        """Through SQLite's backup, since a whole game can sit in the WAL."""

        def let_taps_in(status: int, remaining: int, total: int) -> None:
            self._lock.release()
            try:
                progress(1 - remaining / total if total else 0)
            finally:
                self._lock.acquire()
            if self.mends != mends:  # the rest would come from the damaged file
                raise Damaged(DAMAGED)

        with self._lock, closing(Database(target)) as copy, explained():
            self.check_readable()
            source, mends = self._live.database, self.mends
            source.connection.backup(copy.connection, pages=64, progress=let_taps_in)

    def _get(self, kind: Kind, key: int) -> Record:
        with self._lock:
            if kind != "settings":
                self.check_readable()
            return self._live.database.get(kind, key)

    def _spare(self, row: int) -> Any:
        """A setting that play can do without, so that its loss is no damage."""
        with suppress(Damaged):
            return self._get("settings", row).data
        return None
