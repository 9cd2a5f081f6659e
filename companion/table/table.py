"""The one owner of the match: it checks, applies, commits, and only then publishes."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from companion.model.preferences import Preferences
from companion.model.snapshot import Notice, Playing, Snapshot
from companion.store import Store
from companion.table.commits import Commits
from companion.table.moves import Move
from companion.table.publisher import Publisher
from companion.table.spins import system_spin
from companion.table.steps import after
from companion.table.transactions import Transactions

Result = TypeVar("Result")
Details = ParamSpec("Details")


class Table:
    """The match in play, shared by the box and every phone.

    A move is made with `play`. Any other command is a function in its own area's module, such as
    `rewind.undo` or `people.rename`, which works inside `changing`.
    """

    def __init__(
        self,
        store: Store,
        draw: Callable[[], int] = system_spin,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`draw` gives a number from 1 to 6."""
        self.draw, self.dates = draw, store.dates
        self._publisher = Publisher()
        self._transactions = Transactions(store, self._publisher)
        self._commits = Commits(store, self._publisher, clock)

    @property
    def snapshot(self) -> Snapshot:
        return self._publisher.snapshot

    @property
    def closed(self) -> bool:
        return self._publisher.closed

    def wait(self, serial: int, timeout: float | None) -> Snapshot:
        """The latest snapshot, once it is not number `serial` or the time is up."""
        return self._publisher.wait(serial, timeout)

    def read(self, query: Callable[[Store], Result]) -> Result:
        """Runs a query beside play. Damage that it meets is mended first."""
        return self._transactions.read(query)

    def play(
        self,
        revision: int,
        make_move: Callable[Concatenate[Playing, Details], Move | None],
        *details: Details.args,
        **options: Details.kwargs,
    ) -> Snapshot:
        """Stores a move as the match's next step. With no move, nothing changes."""
        with self.changing(revision) as commits:
            before = commits.playing
            move = make_move(before, *details, **options)
            if move is None:
                return self.snapshot
            seconds = round(before.match.seconds + commits.seconds_played(), 1)
            match = replace(before.match, seconds=seconds)
            playing = after(commits.store, match, move, before, self.snapshot.preferences)
            return commits.put_on_table("step", playing)

    def prefer(self, edit: Callable[[Preferences], Preferences]) -> Snapshot:
        with self.changing() as commits:
            return commits.amend(preferences=edit(self.snapshot.preferences))

    def note_press(self) -> None:
        """The box tells of every press, counted or not, so that Go back can mark a hurry."""
        self._commits.presses += 1

    @contextmanager
    def changing(self, revision: int | None = None) -> Iterator[Commits]:
        """Lets one change through at a time, and refuses it if the table is past `revision`."""
        with self._transactions.changing(revision):
            yield self._commits

    @contextmanager
    def publishing(self) -> Iterator[Publisher]:
        """For news that stores nothing, and so needs no disk. Waits for any change under way."""
        with self._transactions.lock:
            yield self._publisher

    def once(self, key: str, change: Callable[[], object]) -> Snapshot:
        """Makes the change, unless one with this idempotency key has been made."""
        return self._transactions.once(key, change)

    def announce(self, source: str, notice: Notice | None) -> Snapshot:
        """Shows, or with None withdraws, what one part of the box has to tell everyone."""
        with self.publishing() as publisher:
            return publisher.announce(source, notice)

    def dismiss_report(self) -> Snapshot:
        return self._transactions.dismiss_report()

    def restore(self, checked_backup: Path) -> None:
        """The present games are kept aside."""
        self._transactions.replace_games(checked_backup)

    def retry_saving(self) -> None:
        self._transactions.retry()

    def mend(self) -> None:
        self._transactions.mend()

    def close(self) -> None:
        self._transactions.close()
