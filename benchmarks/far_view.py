"""What a child sees from across the mat, read off the frames of simulated games."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_least, at_most, percentile
from tests.families import players
from tests.families.evenings import seeded_box
from tests.families.watcher import Watcher
from tests.support.box import Box

_GAMES = 6
_FAMILIES = {"Gargoyles": players.attentive_gargoyles, "Gigamons": players.eager_gigamons}
_BOXES = ({}, {"board": "one-button"}, {"pad": True})


def measure(folder: Path) -> Iterator[Figure]:
    watchers = {game: Watcher() for game in _FAMILIES}
    presses = []
    for options in _BOXES:
        with seeded_box(folder, **options) as (box, rng):
            for number in range(_GAMES):
                for game, family in _FAMILIES.items():
                    with watchers[game].watching(box.wait(30)):
                        family(box, random.Random(rng.random()), 2 + number % 3)
                    presses.append(_to_play_again(box))
    seen = list(watchers.values())
    for what, heights, least in (
        ("Height of a score's digits", [one.digit_heights for one in seen], 17),
        ("Height of the symbol of who is up, at rest", [one.symbol_heights for one in seen], 30),
        ("Height of the number, until it is answered", [one.number_heights for one in seen], 30),
    ):
        yield at_least(f"{what}, lowest", min(set().union(*heights)), least, " px")
    for game, watcher in watchers.items():
        share = 100 * watcher.with_scores / watcher.seconds
        yield at_least(f"Playing time with every score on the screen: {game}", share, 95, "%")
        words = watcher.words_a_turn
        detail = f"{percentile(words, 95)} in 95% of {len(words):,} turns"
        yield at_most(
            f"Most words on a screen of the median turn, hints aside: {game}",
            median(words),
            3,
            "",
            detail,
        )
    yield at_most("Presses from the finish to the same game again, worst", max(presses), 2)


def _to_play_again(box: Box) -> int:
    before = box.settle().presses
    while box.view.prompt is None:
        box.tap(box.big).wait(1.5)
    return box.presses - before
