"""The date of each record. A Pi has no clock of its own, and no date is better than a wrong one."""

import time
from collections.abc import Callable
from typing import Literal

from companion.model.match import Step

_BELIEVABLE = (1_735_689_600, 4_102_444_800)  # from 2025 to 2100
_MOST_UNDATED = 2000


class Dates:
    """The system's time while that is right, or else a phone's. It never sets the system's."""

    def __init__(self, system_is_right: Callable[[], bool] = lambda: True) -> None:
        self._system_is_right = system_is_right
        self._phone_offset: float | None = None
        self._undated: dict[int, float] = {}  # when this run made each step that has no date

    @property
    def source(self) -> Literal["system", "phone", "none"]:
        if self._system_is_right():
            return "system"
        return "none" if self._phone_offset is None else "phone"

    def now(self) -> float:
        """0 while the box has had no time at all."""
        if self._system_is_right():
            return time.time()
        return 0 if self._phone_offset is None else time.monotonic() + self._phone_offset

    def learn(self, phone_time: float) -> None:
        """Only the first phone is believed, so that dates never jump about."""
        if self._phone_offset is None and _BELIEVABLE[0] < phone_time < _BELIEVABLE[1]:
            self._phone_offset = phone_time - time.monotonic()

    def stamp(self, step: int) -> int:
        """The date for a new step."""
        if not (now := self.now()):
            self._undated[step] = time.monotonic()
            if len(self._undated) > _MOST_UNDATED:
                del self._undated[next(iter(self._undated))]
        return int(now)

    def age(self, step: Step, or_else_at: float) -> float | None:
        """In seconds, if it can be known. `or_else_at` stands in for a step with no date."""
        if not step.at and (made := self._undated.get(step.id)):
            return time.monotonic() - made
        at, now = step.at or or_else_at, self.now()
        return now - at if at and at <= now else None
