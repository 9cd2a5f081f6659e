"""Families who forget turns, battles, passed villains, whole rounds and the pile."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, all_of
from tests.families.evenings import seeded_box
from tests.families.forgetful import Phone, forgetful_gargoyles, forgetful_gigamons

GAMES_EACH = 5000


def measure(folder: Path) -> Iterator[Figure]:
    for game, family in (("Gargoyles", forgetful_gargoyles), ("Gigamons", forgetful_gigamons)):
        with seeded_box(folder) as (box, rng):
            outcomes = [family(Phone(box.table), rng, 2 + n % 3) for n in range(GAMES_EACH)]
        traceless = [one for one in outcomes if one.forgot and not one.left_a_trace]
        others = [one.right_winner for one in outcomes if one.left_a_trace or not one.forgot]
        yield all_of(f"Forgetful {game}: the right winner", others)
        right = sum(one.right_winner for one in traceless)
        what = f"Forgetful {game}, where nothing forgotten left a trace: the right winner"
        yield Figure(what, f"{right:,} of {len(traceless):,}")
