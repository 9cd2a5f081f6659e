"""Remembers the step at which the latest spree began, which is where Go back opens."""

import time
from dataclasses import dataclass, replace

from companion.model.snapshot import Change
from companion.stored_keys import stored_as
from companion.timings import BURST_CHANGES, QUICK_SECONDS, SPELL_SECONDS

_LONG_AGO = float("-inf")


@stored_as("step left burst")
@dataclass(frozen=True)
class Mark:
    step: int
    left: int  # by the wall clock
    burst: bool = False


@dataclass(frozen=True)
class Trail:
    """Only the marks are stored. There is one at most, but format 2 may have left more."""

    marks: tuple[Mark, ...] = ()
    changed: float = _LONG_AGO
    rested: int | None = None  # the step before the present run of quick changes
    run: int = 0
    spree_seen: float = _LONG_AGO

    def leaving(self, step: int | None, change: Change, now: float) -> "Trail":
        if change == "rewind":
            return Trail()
        quick = now - self.changed < QUICK_SECONDS
        rested, run = (self.rested, self.run + 1) if quick else (step, 1)
        marks = self.marks if now - self.spree_seen < SPELL_SECONDS else ()
        trail = Trail(marks, now, rested, run, spree_seen=self.spree_seen)
        if rested and run >= BURST_CHANGES:
            return trail.noting(marks[0].step if marks else rested)
        return trail

    def noting(self, step: int) -> "Trail":
        """A spree began at this step, and is still going on."""
        is_known = self.marks and self.marks[0].step == step
        marks = self.marks if is_known else (Mark(step, int(time.time()), burst=True),)
        return replace(self, marks=marks, spree_seen=self.changed)

    def likeliest(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.burst][:1]
