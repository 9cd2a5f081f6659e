"""Memory, with the panel and 12 phones."""

import random
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Figure, at_most
from benchmarks.room import Room
from companion.i18n import languages
from tests.support.daemon import Daemon
from tests.support.rules import NAMES

GAMES, EVENING = 1000, 10
MOST = 80  # MB


def megabytes(daemon: Daemon, kind: str = "VmRSS") -> float:
    status = Path(f"/proc/{daemon.process.pid}/status").read_text()
    return int(re.search(rf"{kind}:\s+(\d+)", status)[1]) * 1024 / 1e6


class Meter:
    """Libraries count at their largest, since some machines drop idle pages during a long run."""

    def __init__(self, daemon: Daemon) -> None:
        self._daemon, self._libraries = daemon, 0.0

    def read(self) -> float:
        self._libraries = max(self._libraries, megabytes(self._daemon, "RssFile"))
        return self._libraries + megabytes(self._daemon, "RssAnon")


def play_one(room: Room, number: int, rng: random.Random, language: str = "en") -> None:
    if number % 4:
        list(room.gigamons(rng))
    else:
        room.post("matches", {"game": "gargoyles", "players": NAMES})
        while prompt := room.state["match"]["prompt"]:
            room.tap(rng.choice(prompt["choices"])["id"])
    if number % 10 == 0:
        for page in ("/", "/new", "/fix", "/history", f"/history/{number}", "/wins", "/rigged"):
            assert room.daemon.request(f"{page}?lang={language}")[0] == 200


def measure(folder: Path) -> Iterator[Figure]:
    rng, sizes, spoken = random.Random(1), [], list(languages())
    with Daemon(folder / "memory") as daemon, closing(Room(daemon, 12, spoken)) as room:
        meter = Meter(daemon)
        for number in range(1, GAMES + 1):
            play_one(room, number, rng, spoken[number % len(spoken)])
            sizes.append(meter.read())
    what = f"Peak memory over {GAMES:,} games, in {len(spoken)} languages"
    detail = f"{sizes[EVENING - 1]:.0f} MB after {EVENING} games"
    yield at_most(what, max(sizes), MOST, " MB", detail)
