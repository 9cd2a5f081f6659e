"""Gigamons with Pairs only, where no miss is ever entered."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, all_of, at_most
from tests.families.evenings import mean_inputs, play
from tests.families.players import pairs_only

GAMES = 1000


def measure(folder: Path) -> Iterator[Figure]:
    for where, family, limit in (
        ("with a phone", lambda box, rng, seats: pairs_only(box.table, rng, seats), 1.3),
        ("on the box", lambda box, rng, seats: pairs_only(box.table, rng, seats, box), 3.2),
    ):
        evenings = play(folder, family, GAMES)
        what = f"Pairs only, {where}"
        yield all_of(f"{what}: right tiles and winner", [evening.right for evening in evenings])
        yield at_most(f"{what}: inputs a turn", mean_inputs(evenings), limit)
