"""Gargoyles on the four-button box, with one turn in five never entered."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.figures import Figure, all_of, at_most
from tests.families.evenings import play, seeded_box
from tests.families.muddlers import muddling_gargoyles
from tests.families.players import forgetful_gargoyles

GAMES = 1000
WHAT = "Gargoyles, one turn in 5 never entered: the right winner"


def measure(folder: Path) -> Iterator[Figure]:
    evenings = play(folder, forgetful_gargoyles, GAMES)
    yield all_of(f"{WHAT}, by the count alone", [one.winner_by_count for one in evenings])
    heeded = all_of(
        f"{WHAT}, heeding what the finish says of an uncounted winner",
        [one.right_winner for one in evenings],
    )
    scores = sum(one.right for one in evenings)
    yield replace(heeded, measured=f"{heeded.measured} (every score right in {scores:,})")
    with seeded_box(folder) as (box, rng):
        games = [muddling_gargoyles(box.table, rng, 2 + number % 3) for number in range(GAMES)]
    sure, wrong = map(sum, zip(*games, strict=True))
    yield at_most(
        f"Cards given to the wrong child: scores shown as sure but wrong, of {sure:,}", wrong, 0
    )
