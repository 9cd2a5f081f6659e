"""A tap reaching every phone on the slow Pi, turn about with the bare app there."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.taps import against_the_bare_app, audiences
from tests.fakes.slow_pi import slow_pi

TAPS = 70
PAUSE = 0.25


def measure(folder: Path) -> Iterator[Figure]:
    for who, languages in audiences():
        what = f"Slow Pi: a tap to {who}, against the bare app"
        yield against_the_bare_app(folder, what, 1.25, languages, TAPS, PAUSE, env=slow_pi())
