"""What must not grow with a family's history: a page, the wait for Go back, and the card."""

import random
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from unittest import mock

from benchmarks.figures import Figure, at_most, ms
from companion.store import Store
from companion.store.backup.restore import restore
from companion.table import Table, rewind
from tests.support.daemon import Daemon
from tests.support.tables import play, start

GAMES, NAMES, RESTORES = 10_000, 500, 50


@contextmanager
def quick_table(folder: Path) -> Iterator[Table]:
    """For filling only: it does not wait for the disk."""
    with closing(Table(store := Store(folder))) as table:
        store._live.database.run("PRAGMA synchronous = OFF")
        yield table


def rigged(folder: Path) -> Iterator[Figure]:
    daemon, rng = Daemon(folder), random.Random(1)
    with quick_table(daemon.data) as table:
        for _ in range(GAMES):
            players = [f"Child {number}" for number in rng.sample(range(NAMES), 2)]
            start(table, "any", players, rules={"faces": rng.randint(2, 20), "dice": 2})
            play(table, "spin", "spin")
    with daemon:
        size = len(daemon.request("/rigged")[1])
        status = Path(f"/proc/{daemon.process.pid}/status").read_text()
    what = f"Is it rigged?, with {GAMES:,} games and {NAMES} names"
    yield at_most(f"{what}: the page", size / 1000, 200, " KB")
    peak = int(status.partition("VmHWM:")[2].split()[0]) / 1000
    yield at_most(f"{what}: the daemon's peak memory", peak, 100, " MB")


def held_by_going_back(folder: Path, steps: int) -> float:
    """From the last step to the first, and back again by Undo."""
    with quick_table(folder) as table:
        first = start(table, "any").playing.step.id
        play(table, *["spin"] * steps)
        changing, holds = table.changing, []

        @contextmanager
        def timed(revision: int | None = None) -> Iterator[object]:
            with changing(revision) as commits:
                began = time.perf_counter()
                yield commits
                holds[-1] += time.perf_counter() - began

        with mock.patch.object(table, "changing", timed):
            for _ in range(9):
                holds.append(0.0)
                rewind.go_back(table, first, table.snapshot.revision)
                rewind.undo(table, table.snapshot.revision)
    return median(holds)


def sets_kept(folder: Path) -> int:
    for name in ("old", "box"):
        with closing(Table(Store(folder / name))) as table:
            start(table, players=(name, "Leo"))
    for _ in range(RESTORES):
        restore(folder / "old/spinbox.db", folder / "box")
    return len(list((folder / "box").glob("before-restore-*")))


def measure(folder: Path) -> Iterator[Figure]:
    yield from rigged(folder / "rigged")
    short, long = (held_by_going_back(folder / f"{steps}", steps) for steps in (50, 5000))
    what = "Time that Go back holds the table, at 5,000 steps against 50"
    yield at_most(what, long / short, 2, "×", f"{ms(long)} and {ms(short)}")
    yield at_most(f"Sets kept aside after {RESTORES} restores of one backup", sets_kept(folder), 3)
