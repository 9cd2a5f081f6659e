"""A question against the clock. While that is paused, the big button only sets it going."""

from functools import partial

from companion.table import countdown
from firmware.panel.modes.mode import Host
from firmware.panel.modes.question import Question
from firmware.panel.playback.scenes import NEVER, Frame
from firmware.panel.screens.timer import timer


class AgainstTheClock(Question):
    """Shows the time left in place of the question."""

    def go(self, box: Host) -> None:
        if self._is_paused(box) and not self.covers:
            box.change(partial(countdown.set_paused, box.table, False))
        else:
            super().go(box)

    def draw(self, box: Host, now: float) -> Frame:
        shown = box.shown
        if self.covers or not (shown.playing and shown.countdown) or not self._has_begun(box):
            return super().draw(box, now)
        return timer(shown.playing, self.prompt, shown.countdown, box.hands), NEVER

    def _has_begun(self, box: Host) -> bool:
        return bool(box.shown.playing and not box.shown.playing.step.unplayed)

    def _is_paused(self, box: Host) -> bool:
        is_running = box.shown.countdown and box.shown.countdown.is_running
        return self._has_begun(box) and not is_running
