"""Children alone with the box."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, all_of, at_most
from tests.families import children, players
from tests.families.evenings import seeded_box

_AFTERNOONS = 30
_FAMILIES = {"Gargoyles": players.attentive_gargoyles, "Gigamons": players.eager_gigamons}


def measure(folder: Path) -> Iterator[Figure]:
    for game in _FAMILIES:
        played = []
        for pad in (False, True):
            with seeded_box(folder, pad=pad) as (box, rng):
                played += (children.alone(box, rng, game, 2 + n % 3) for n in range(_AFTERNOONS))
        who, longest = f"Children alone at {game}", max(one.longest_wait for one in played)
        yield all_of(f"{who}: started, played and finished", [one.finished for one in played])
        presses = max(one.presses_a_turn for one in played)
        detail = f"at most {longest} for any one turn"
        yield at_most(
            f"{who}: presses a turn after the first round, worst", presses, 1.3, "", detail
        )
