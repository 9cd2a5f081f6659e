"""A real table and panel, for the simulated families of tests/families/players.py."""

import random
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from companion.store import Store
from companion.table import Table
from firmware.panel.draw.canvas import Canvas
from tests.families.players import Evening
from tests.support.box import NEVER, Box

BLANK = Canvas().image
# Given the box, a seeded random source and the number of players.
Family = Callable[[Box, random.Random, int], Evening]


@contextmanager
def seeded_box(folder: Path, **options: object) -> Iterator[tuple[Box, random.Random]]:
    """The table tells the time by the box's wound clock, and so does the wall."""
    rng, boxes = random.Random(1), []

    def clock() -> float:
        return boxes[0].now if boxes else 0

    table = Table(Store(Path(mkdtemp(dir=folder))), lambda: rng.randint(1, 6), clock)
    with (
        patch("time.time", clock),
        closing(table),
        closing(Box(table, blind=True, **options)) as box,
    ):
        boxes.append(box)
        yield box, rng


def play(folder: Path, family: Family, games: int, **options: object) -> list[Evening]:
    """Games of two, three and four players in turn.

    These families never wait for the screen, and drawing it would take half of the time.
    """
    undrawn = patch("firmware.panel.panel.picture", lambda *_: (BLANK, NEVER))
    with undrawn, seeded_box(folder, **options) as (box, rng):
        return [family(box.wait(30), rng, 2 + number % 3) for number in range(games)]


def mean_inputs(evenings: list[Evening]) -> float:
    return sum(one.inputs for one in evenings) / sum(one.turns for one in evenings)
