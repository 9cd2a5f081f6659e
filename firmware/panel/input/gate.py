"""Decides whether a press counts, and says why not. It reads no clock, pin or disk.

Its rules are one table in docs/architecture.md.
"""

from dataclasses import dataclass

from companion import timings
from companion.i18n import msg_as
from companion.model.snapshot import SPIN_SECONDS, Snapshot
from firmware.panel.input.bursts import Burst
from firmware.panel.input.gestures import Kind
from firmware.panel.input.keymap import Press

BOX = "box"  # the author of the panel's own changes
COUNTS = ""
ONE_PRESS = msg_as("oled", "Wait, then press once.")
WAIT_FOR_IT = msg_as("oled", "Wait for the number.")
SAVING = msg_as("oled", "Saving. One moment.")
_NEVER = float("inf")


def tap_answers(snapshot: Snapshot) -> bool:
    """Whether a tap would now say something about the table, and not just spin."""
    prompt = snapshot.playing.view.prompt if snapshot.playing and snapshot.spinner is None else None
    return bool(prompt and prompt.usual and not prompt.usual.spins)


@dataclass(frozen=True)
class _Awaited:
    """The errand that presses are waiting for."""

    since: float
    is_a_change: bool = False
    is_chosen: bool = False  # a picked answer, and not just the big button's


class Gate:
    """A press passes `pressed` to reach a mode, and `changes` too if it would change the table."""

    def __init__(self) -> None:
        self.burst = Burst()
        self._reel_lands = -_NEVER
        self._awaited: _Awaited | None = None

    @property
    def is_waiting(self) -> bool:
        return self._awaited is not None

    def pressed(self, press: Press, kind: Kind) -> str:
        """`COUNTS`, or why not."""
        now, awaited = press.at, self._awaited
        if kind == "tap":
            self.burst.pressed(now, press.action)
        elif kind != "repeat":
            self.burst.start_afresh()
        if press.action == "insist":
            return SAVING if awaited else COUNTS
        if awaited or now < self._reel_lands:
            if press.action == "go" or (awaited and awaited.is_a_change):
                self.burst.refused(now)
            return WAIT_FOR_IT if now < self._reel_lands else SAVING
        if press.action in ("next", "previous"):
            self.burst.someone_is_choosing()
        return COUNTS

    def changes(self, now: float, spins: bool = False, is_chosen: bool = False) -> str:
        """`COUNTS`, or why not. If it counts, no other press does until `done`."""
        if not self.burst.admits(now, spins):
            return ONE_PRESS
        self.burst.acted(now)
        self._awaited = _Awaited(now, True, is_chosen)
        if spins:
            self._reel_lands = _NEVER  # until the number is stored
        return COUNTS

    def waits(self, now: float) -> None:
        """For an errand that leaves the table as it is, such as opening a menu."""
        self._awaited = _Awaited(now)

    def done(self, now: float) -> None:
        awaited, self._awaited = self._awaited, None
        if self._reel_lands == _NEVER:  # no number came
            self._reel_lands = now
        if awaited and awaited.is_a_change and now > awaited.since + timings.GLANCE_SECONDS:
            self.burst.shut(now + timings.GLANCE_SECONDS)

    def spend_burst(self, now: float, asks_for_another: bool = False) -> None:
        """This press changed only the screen, but the rest of its burst must not act on that."""
        is_first_of_two = asks_for_another and not self.burst.in_a_burst
        self.burst.acted(
            now, timings.FOLLOW_UP_SECONDS if is_first_of_two else timings.QUIET_SECONDS
        )

    def woke(self, now: float) -> None:
        self.burst.start_afresh()
        self.burst.acted(now)
        self.burst.spin_after(now + 2 * timings.QUIET_SECONDS)

    def is_half_entered(self, shown: Snapshot) -> bool:
        """The box's own step had nothing to tell, so the second half of its entry comes next."""
        is_silent = shown.change == "step" and shown.playing and not shown.playing.step.events
        return bool(is_silent and self._own(shown))

    def table_changed(self, shown: Snapshot, now: float) -> None:
        self._reel_lands = now + SPIN_SECONDS if shown.spun else now
        if shown.spun:
            glance = (
                timings.BEFORE_A_QUESTION_SECONDS if tap_answers(shown) else timings.GLANCE_SECONDS
            )
            self.burst.shut(self._reel_lands + glance)
        if own := self._own(shown):
            if self.is_half_entered(shown):
                self.burst.acted(own.since, timings.FOLLOW_UP_SECONDS)
            elif own.is_chosen:
                self.burst.spin_after(now + timings.QUIET_SECONDS)
        elif shown.author != BOX and shown.change != "spinner":
            self.burst.someone_else_stepped(now)
            prompt = shown.playing.view.prompt if shown.playing else None
            if shown.change == "step" and not (prompt and prompt.usual and prompt.usual.spins):
                self.burst.shut(now + timings.SAME_TURN_SECONDS)

    def _own(self, shown: Snapshot) -> _Awaited | None:
        awaited = self._awaited
        return awaited if awaited and awaited.is_a_change and shown.author == BOX else None
