"""Starting on the slow Pi, with a game in progress, and upgrading the stored games there."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_most, rounded
from benchmarks.startup import to_first_page
from benchmarks.stored import fill_format_1
from benchmarks.timed_box import TimedBox, timed_box
from companion.i18n.catalogues import catalogue
from companion.store import Store
from companion.table import Table
from tests.fakes.slow_pi import ZERO, slow_pi
from tests.support.daemon import ROOT
from tests.support.rules import NAMES
from tests.support.tables import start

STARTS, OLD_GAMES = 3, 1000
PRESS_AGAIN_SECONDS = 1.5
FOR_A_SPIN = "bs4, cattrs, click, gpiozero, luma.oled.device, platformdirs, sqlite3, tomllib"
FOR_THE_PAGE = f"{FOR_A_SPIN}, flask, ifaddr, waitress"


def set_out_a_game(box: TimedBox) -> None:
    with closing(Table(Store(box.daemon.data))) as table:
        start(table, players=NAMES)


def to_a_spin(box: TimedBox) -> float:
    set_out_a_game(box)
    return until_it_spins(box)


def until_it_spins(box: TimedBox) -> float:
    """A child presses as soon as the pin is watched. The reel's first tick shows that it turns."""
    began, pulses = box.launch_until_watched(), box.pulses
    pressed = box.press()
    while box.pulses == pulses:
        if time.monotonic() > pressed + PRESS_AGAIN_SECONDS:
            assert pressed < began + 120, "no press ever spun"
            pressed = box.press()
        time.sleep(0.005)
    took = time.monotonic() - began
    box.daemon.kill()
    return took


def to_a_page(box: TimedBox, language: str = "en") -> float:
    took = to_first_page(box.daemon, f"/?lang={language}")
    box.daemon.kill()
    return took


def upgrade(folder: Path) -> Figure:
    unit = (ROOT / "systemd/spinbox.service").read_text()
    limit = int(re.search(r"^TimeoutStartSec=(\d+)", unit, re.MULTILINE)[1])
    with timed_box(folder, cpu=ZERO) as box:
        fill_format_1(box.daemon.data, OLD_GAMES)
        began = time.monotonic()
        box.daemon.start()
        took = time.monotonic() - began
        assert box.daemon.state["notices"] == []
        assert box.daemon.request(f"/history/{OLD_GAMES}")[0] == 200
    what = f"Slow Pi: start to ready, upgrading {OLD_GAMES:,} games of format 1"
    return at_most(what, took, limit, " s")


def importing(libraries: str) -> float:
    """The sleep waits for the slow core, and Python's own tidying up is left out."""
    began = time.monotonic()
    code = f"import {libraries}, os, time; time.sleep(0.001); os._exit(0)"
    subprocess.run([sys.executable, "-c", code], env=slow_pi(), check=True)
    return time.monotonic() - began


def slower_still(folder: Path) -> Iterator[Figure]:
    """The faster this machine is, the more the slow Pi flatters a real one."""
    with timed_box(folder, 2 * ZERO) as box:
        for goal, timed in (("a button that spins", to_a_spin), ("the first page", to_a_page)):
            took = median(timed(box) for _ in range(STARTS))
            yield Figure(f"A CPU {2 * ZERO} times slower: start to {goal}", f"{rounded(took)} s")


def _in_two_languages(folder: Path, fast: float) -> Iterator[Figure]:
    """They take turns, so that both meet the machine in the same mood."""
    with (
        timed_box(folder / "en", ZERO) as english,
        timed_box(folder / "de", ZERO, config='language = "de"') as german,
    ):
        catalogue("de")  # which compiles it, as the installer does
        spins = [(to_a_spin(english), to_a_spin(german)) for _ in range(2 * STARTS - 1)]
        page = median(to_a_page(english) for _ in range(STARTS))
    in_english, in_german = map(median, zip(*spins, strict=True))
    yield at_most("Slow Pi: start to a button that spins", in_english, 9, " s")
    what = "Slow Pi: the same in German, against English"
    yield at_most(what, in_german / in_english, 1.05, "×", f"{rounded(in_german)} s")
    detail = f"{page / fast:.0f} times as long as at full speed"
    yield at_most("Slow Pi: start to the first page", page, 14, " s", detail)


def measure(folder: Path) -> Iterator[Figure]:
    yield upgrade(folder / "upgrade")
    for goal, libraries in (("a spin", FOR_A_SPIN), ("the page", FOR_THE_PAGE)):
        took = median(importing(libraries) for _ in range(STARTS))
        yield Figure(f"Slow Pi: only importing the libraries for {goal}", f"{rounded(took)} s")
    with timed_box(folder / "fast", cpu=1, sync=0) as box:
        set_out_a_game(box)
        fast = median(to_a_page(box) for _ in range(STARTS))
    yield from _in_two_languages(folder, fast)
    yield from slower_still(folder / "slower")
