"""Notes the places that the table leaves, so that Go back can offer the likeliest first."""

import time
from dataclasses import dataclass, replace

from companion.snapshot import Change

QUICK_SECONDS = 1.5  # between two changes of one burst
BURST_CHANGES = 5  # an honest turn can be four quick answers
SPELL_SECONDS = 150  # bursts this close together are one child's spell, and its start comes first
RECENT_SECONDS = 600
MOST_MARKS = 8


@dataclass(frozen=True)
class Mark:
    step: int
    left: int  # by the wall clock
    burst: bool = False

    def within(self, seconds: int) -> bool:
        return 0 <= time.time() - self.left <= seconds


@dataclass(frozen=True)
class Trail:
    """Only the marks are stored. The rest matters for seconds."""

    marks: tuple[Mark, ...] = ()
    changed: float = float("-inf")
    rested: int | None = None  # the step before the present run of quick changes
    run: int = 0
    undoing_from: int | None = None

    def leaving(self, step: int | None, change: Change, now: float) -> "Trail":
        quick = now - self.changed < QUICK_SECONDS
        rested, run = (self.rested, self.run + 1) if quick else (step, 1)
        trail = Trail(self.marks, now, rested, run)
        if step is None:
            return trail
        if change == "rewind":  # the spell is over, and the way forward again is kept
            calm = tuple(replace(mark, burst=False) for mark in self.marks)
            return Trail(calm)._marking(step, burst=False)
        undoes_again = change == "undo" and self.undoing_from is not None
        if trail.rested and (trail.run == BURST_CHANGES or (undoes_again and quick)):
            trail = trail._marking(trail.rested, burst=True)
        if change == "undo":
            tip = self.undoing_from or step
            return replace(trail._marking(tip, burst=undoes_again), undoing_from=tip)
        return trail._marking(step, burst=False) if change in ("start", "resume") else trail

    def noting(self, step: int) -> "Trail":
        """The panel sees presses that change nothing, so it knows best where a burst began."""
        return self._placed(Mark(step, int(time.time()), burst=True), 0)

    def likeliest(self) -> list[Mark]:
        recent = (mark for mark in self.marks if mark.within(RECENT_SECONDS))
        return sorted(recent, key=lambda mark: not mark.burst)

    def _marking(self, step: int, burst: bool) -> "Trail":
        spell = [mark for mark in self.marks if mark.burst and mark.within(SPELL_SECONDS)]
        if any(mark.step == step for mark in spell):
            return self
        # Behind the spell's own marks, but never so far behind as to drop off the end.
        behind = min(self.marks.index(spell[-1]) + 1, MOST_MARKS // 2) if spell else 0
        return self._placed(Mark(step, int(time.time()), burst), behind)

    def _placed(self, new: Mark, index: int) -> "Trail":
        ahead, behind = (
            tuple(mark for mark in part if mark.step != new.step)
            for part in (self.marks[:index], self.marks[index:])
        )
        return replace(self, marks=(*ahead, new, *behind)[:MOST_MARKS])
