"""Which mode the box rests in, when nothing has been opened over it."""

from companion.model.snapshot import Snapshot
from firmware.panel.modes.mode import Mode
from firmware.panel.modes.question import Question
from firmware.panel.modes.resting import Finished, Spinner, Trouble, Welcome, report_in
from firmware.panel.modes.timer import AgainstTheClock


def mode_at_rest(shown: Snapshot, now: float, led: bool = False) -> Mode:
    """`led` says that the box itself has just entered the first half of an answer."""
    if shown.spinner is not None:
        return Spinner()
    if shown.unsaved or report_in(shown):
        return Trouble()
    if shown.playing is None:
        return Welcome()
    if (prompt := shown.playing.view.prompt) is None:
        return Finished()
    if prompt.timed:
        return AgainstTheClock(prompt, now, False)
    return Question(prompt, now, led and prompt.asks_whose and prompt.to_anyone)
