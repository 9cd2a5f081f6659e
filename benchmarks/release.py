"""Turn about with the latest release, which it takes from git, on the slow Pi."""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_most, ms
from benchmarks.footprint import Meter, play_one
from benchmarks.room import Room
from benchmarks.slow_panel import begin, spin
from benchmarks.slow_start import to_a_page, until_it_spins
from benchmarks.timed_box import BUSES, timed_box
from tests.fakes.slow_pi import USUAL_SYNC, ZERO, slow_pi
from tests.support.daemon import ROOT, Daemon
from tests.support.rules import NAMES

_RELEASE = "8728720"
_STARTS, _SPINS, _TAPS, _GAMES, _PAUSE = 3, 15, 70, 30, 0.25


def unpacked(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return folder


def _ratio(
    what: str, pairs: Sequence[Sequence[float]], limit: float, shown: Callable[[float], str] = ms
) -> Figure:
    ours, theirs = map(median, zip(*pairs, strict=True))
    detail = f"medians of {len(pairs)}: {shown(ours)} and {shown(theirs)}"
    return at_most(f"Against the release: {what}", ours / theirs, limit, "×", detail)


def _starting(folder: Path, source: Path) -> Iterator[Figure]:
    """Each box has a game in progress, which its own version has stored."""
    with timed_box(folder / "now", ZERO) as now, timed_box(folder / "then", ZERO) as then:
        then.daemon.cwd = source
        for goal, timed in (("a spin", until_it_spins), ("the page", to_a_page)):
            pairs = []
            for _ in range(_STARTS):
                for box in (now, then):
                    box.daemon.start().start_game(players=NAMES)
                    box.daemon.stop()
                pairs.append([timed(box) for box in (now, then)])
            yield _ratio(f"start to {goal}", pairs, 0.8)


def _pressing(folder: Path, source: Path) -> Figure:
    with (
        timed_box(folder / "now", ZERO, config=BUSES["SPI"]) as now,
        timed_box(folder / "then", ZERO, config=BUSES["SPI"]) as then,
    ):
        then.daemon.cwd = source
        for box in (now, then):
            begin(box, light=True)
        turns = [[spin(box, USUAL_SYNC)[0][0] for box in (now, then)] for _ in range(_SPINS)]
    return _ratio("press to the first frame, on SPI", turns, 0.9)


def _tapping(folder: Path, source: Path) -> Figure:
    with ExitStack() as stack:
        games, pairs = [], []
        for name, cwd in (("now", ROOT), ("then", source)):
            daemon = stack.enter_context(Daemon(folder / name, cwd=cwd, env=slow_pi()))
            games.append(stack.enter_context(closing(Room(daemon, 8))).endless_gigamons(_PAUSE))
        for _ in range(_TAPS):
            pairs.append([])
            for game in games:
                pairs[-1].append(next(game))
                time.sleep(_PAUSE)
    return _ratio("a tap to 8 phones", pairs, 1.0)


def _memory(folder: Path, cwd: Path) -> float:
    rng = random.Random(1)
    with Daemon(folder, cwd=cwd) as daemon, closing(Room(daemon, 12)) as room:
        for number in range(1, _GAMES + 1):
            play_one(room, number, rng)
        return Meter(daemon).read()


def measure(folder: Path) -> Iterator[Figure]:
    source = unpacked(folder / "release")
    yield from _starting(folder / "start", source)
    yield _pressing(folder / "press", source)
    yield _tapping(folder / "tap", source)
    sizes = _memory(folder / "now", ROOT), _memory(folder / "then", source)
    yield _ratio(f"memory after {_GAMES} games", [sizes], 1.0, "{:.1f} MB".format)
