"""A press on the slow Pi, turn about with the latest release, which it takes from git."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_most, ms
from benchmarks.slow_panel import begin, spin
from benchmarks.timed_box import BUSES, timed_box
from tests.fakes.slow_pi import USUAL_SYNC, ZERO
from tests.support.daemon import ROOT

_RELEASE, _SPINS = "8728720", 10


def unpacked(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return folder


def measure(folder: Path) -> Iterator[Figure]:
    with (
        timed_box(folder / "now", ZERO, config=BUSES["SPI"]) as now,
        timed_box(folder / "then", ZERO, config=BUSES["SPI"]) as then,
    ):
        then.daemon.cwd = unpacked(folder / "release")
        for box in (now, then):
            begin(box, light=True)
        turns = [[spin(box, USUAL_SYNC)[0][0] for box in (now, then)] for _ in range(_SPINS)]
    ours, theirs = zip(*turns, strict=True)
    what = f"Slow Pi, SPI: press to first frame against the release, worst of {_SPINS}"
    detail = f"{ms(max(ours))} and {ms(max(theirs))}; medians {ms(median(ours))} and "
    yield at_most(what, max(ours) / max(theirs), 0.9, "×", detail + ms(median(theirs)))
