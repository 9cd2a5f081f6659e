"""A tap reaching every phone, turn about with the bare app."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from benchmarks.figures import Figure, at_most, ms, percentile
from benchmarks.room import Room
from companion.i18n import languages
from tests.support.daemon import Daemon
from tests.support.rules import NAMES

TAPS = 400
THREE_LANGUAGES = ("en", "fr", "de")
PAUSE = 0.025  # so that each tap finds the last one's work done, as at a real table


def audiences() -> Iterator[tuple[str, tuple[str, ...]]]:
    yield "8 phones", ("en",)
    yield "8 phones in three languages", THREE_LANGUAGES


def beside_the_bare_app(
    folder: Path,
    phones: int,
    spoken: Sequence[str] = ("en",),
    taps: int = TAPS,
    pause: float = PAUSE,
    **popen: object,
) -> tuple[list[float], list[float]]:
    folder = Path(mkdtemp(dir=folder))
    with Daemon(folder / "rehearsal") as daemon, closing(Room(daemon, 0)) as room:
        states = [room.answer for _ in islice(room.endless_gigamons(), taps)]
    bare = Daemon(folder / "bare", command=(sys.executable, "-m", "benchmarks.bare_app"), **popen)
    (bare.folder / "states").write_bytes(b"\n".join(states))
    with bare, closing(Room(bare, phones)) as theirs, Daemon(folder / "ours", **popen) as daemon:
        ours, our_times, their_times = Room(daemon, phones, spoken), [], []
        for took in islice(ours.endless_gigamons(2 * pause), taps):
            our_times.append(took)
            time.sleep(pause)
            their_times.append(theirs.tap("miss"))
            time.sleep(pause)
    return our_times, their_times


def against_the_bare_app(
    folder: Path,
    what: str,
    limit: float,
    spoken: Sequence[str],
    taps: int = TAPS,
    pause: float = PAUSE,
    **popen: object,
) -> Figure:
    if missing := set(spoken) - set(languages()):
        return Figure(what, f"Not measured: there is no {', '.join(sorted(missing))}.", met=False)
    ours, bare = beside_the_bare_app(folder, 8, spoken, taps, pause, **popen)
    detail = f"{spread(ours)}; bare {spread(bare)}"
    return at_most(what, median(ours) / median(bare), limit, "×", detail)


def during_a_spin(folder: Path) -> list[float]:
    with Daemon(folder / "spinning") as daemon, closing(Room(daemon, 8)) as room:
        room.post("matches", {"game": "gargoyles", "players": NAMES, "first": 0})
        times = []
        for turn in range(300):
            room.tap("spin")
            time.sleep(0.05 + turn % 25 / 1000)  # so as to fall on every part of a frame
            times.append(room.tap("nothing"))
        return times


def spread(times: list[float]) -> str:
    return f"p50 {ms(median(times))}, p99 {ms(percentile(times, 99))}"


def measure(folder: Path) -> Iterator[Figure]:
    for who, spoken in audiences():
        yield against_the_bare_app(folder, f"A tap to {who}, against the bare app", 1.3, spoken)
    ours, bare = beside_the_bare_app(folder, 24)
    yield Figure("A tap to 24 phones", f"{spread(ours)}; bare {spread(bare)}")
    yield Figure("A tap to 8 phones while the OLED animates", spread(during_a_spin(folder)))
