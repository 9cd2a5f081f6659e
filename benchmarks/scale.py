"""A box with 10,000 stored games beside one with 100."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_most, ms
from benchmarks.room import Room
from benchmarks.startup import to_first_page
from tests.support.daemon import Daemon
from tests.support.many_games import fill

FEW, MANY = 100, 10_000


def compared(what: str, rounds: int, few: Callable[[], float], many: Callable[[], float]) -> Figure:
    small, large = map(median, zip(*((few(), many()) for _ in range(rounds)), strict=True))
    what = f"{what}, {MANY:,} games against {FEW}"
    return at_most(what, large / small, 1.5, "×", f"{ms(large)} and {ms(small)}")


def starting(daemon: Daemon) -> Callable[[], float]:
    def once() -> float:
        took = to_first_page(daemon)
        daemon.stop()
        return took

    return once


def history(daemon: Daemon) -> Callable[[], float]:
    def once() -> float:
        began = time.perf_counter()
        assert daemon.request("/history")[0] == 200
        return time.perf_counter() - began

    return once


def measure(folder: Path) -> Iterator[Figure]:
    few, many = Daemon(folder / "few"), Daemon(folder / "many")
    fill(few.data, FEW)
    fill(many.data, MANY)
    yield compared("Start-up", 9, starting(few), starting(many))
    with few, many:
        yield compared("First history page", 100, history(few), history(many))
        taps = (Room(daemon, 8).endless_gigamons().__next__ for daemon in (few, many))
        yield compared("A tap", 400, *taps)
        assert many.state["notices"] == []
    size = (many.data / "spinbox.db").stat().st_size
    yield Figure("Disk a game", f"{size / MANY / 1000:.0f} KB")
