"""Every stored step in the order in which it was made, whatever game or branch it belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from companion.store import Store
from companion.table.moments import Moment, moments_at
from companion.timings import HURRIED_STEPS

_AT_A_TIME = 50


@dataclass(frozen=True)
class Stretch:
    """Part of the timeline, the newest step first."""

    moments: list[Moment]
    more: bool  # there are earlier ones


def timeline(store: Store, before: int | None, count: int) -> Stretch:
    steps = store.steps_before(before, count + 1)
    return Stretch(_marked(store, steps[:count][::-1])[::-1], more=len(steps) > count)


def around(store: Store, step: int, reach: int) -> list[Moment]:
    """The timeline on either side of a step, the oldest first."""
    earlier = store.steps_before(step + 1, reach + 1)
    return _marked(store, [*reversed(earlier), *store.steps_after(step, reach)])


def before_the_hurry(store: Store, step: int) -> int:
    """The last step before the run of quick ones that this one is in."""
    while earlier := store.steps_before(step, _AT_A_TIME):
        for step in earlier:
            if not store.step(step).quick:
                return step
    return step


def _marked(store: Store, steps: Sequence[int]) -> list[Moment]:
    """`steps` follow one another, the oldest first."""
    if not steps:
        return []
    moments, hurried = moments_at(store, steps), _hurried(store, steps)
    standing: set[int] = set()
    for match in {moment.match for moment in moments}:
        standing |= _standing(store, store.match(match).head, steps[0])
    return [
        replace(moment, undone=moment.step not in standing, hurried=moment.step in hurried)
        for moment in moments
    ]


def _hurried(store: Store, steps: Sequence[int]) -> set[int]:
    """A run may reach beyond the steps that are shown."""
    earlier = store.steps_before(steps[0], HURRIED_STEPS)[::-1]
    nearby = [*earlier, *steps, *store.steps_after(steps[-1], HURRIED_STEPS)]
    found: set[int] = set()
    for is_quick, group in groupby(nearby, lambda step: store.step(step).quick):
        run = list(group)
        if is_quick and len(run) >= HURRIED_STEPS:
            found.update(run)
    return found


def _standing(store: Store, head: int | None, oldest: int) -> set[int]:
    found = set()
    while head and head >= oldest:
        found.add(head)
        head = store.step(head).parent
    return found
