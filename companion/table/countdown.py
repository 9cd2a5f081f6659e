"""A game's timer, and the calls that the box makes by itself. A phone's own timers may sleep."""

import math
from contextlib import suppress
from dataclasses import replace

from companion.errors import BadInput, SpinboxError
from companion.i18n import msg
from companion.model.snapshot import Countdown, Snapshot
from companion.table import moves
from companion.table.author import authored_by
from companion.table.table import Table

_CLOCK = "clock"  # the author of its own steps
_MOST_CALLS_ALONE = 100  # then the family has surely gone to dinner


def set_paused(table: Table, paused: bool) -> Snapshot:
    """The time left is stored, so that a restart finds it."""
    with table.changing() as commits:
        if (countdown := table.snapshot.countdown) is None:
            raise BadInput(msg("No timer is waiting or running."))
        if countdown.is_running != paused:
            return table.snapshot
        left = countdown.seconds_left
        match = replace(commits.playing.match, seconds_left=left)
        return commits.amend(
            [match], countdown=Countdown(left) if paused else commits.run_countdown(left)
        )


def pause_if_running(table: Table) -> Snapshot:
    with suppress(SpinboxError):
        if table.snapshot.countdown:
            return set_paused(table, True)
    return table.snapshot


class Timekeeper:
    """Tells the screens each second, and makes the timed choice when the time is up."""

    def __init__(self, table: Table) -> None:
        self._table, self._calls_alone = table, 0

    def run(self) -> None:
        """Until the table is closed."""
        while not self._table.closed:
            serial = self._table.snapshot.serial
            self._table.wait(serial, self.tick())

    def tick(self) -> float | None:
        """Returns the seconds until the next is due, or None while nothing is running."""
        if not _is_running(self._table.snapshot):
            return None
        try:
            with authored_by(_CLOCK):
                return self._count_down()
        except SpinboxError:  # it could not be saved, which the screens now say
            return 1

    def _count_down(self) -> float | None:
        table = self._table
        with table.changing() as commits:
            shown, left = table.snapshot, commits.time_left()
            if not _is_running(shown):
                return None
            if left > 0:
                if (now := Countdown(math.ceil(left), is_running=True)) != shown.countdown:
                    with table.publishing() as publisher:
                        publisher.publish(countdown=now)
                return left % 1 or 1
            prompt = moves.open_prompt(commits.playing)
            assert prompt.timed is not None
            self._calls_alone = self._calls_alone + 1 if shown.author == _CLOCK else 1
            table.play(shown.revision, moves.choose, prompt.timed.choice, table.draw)
            if self._calls_alone >= _MOST_CALLS_ALONE:
                self._calls_alone = 0
                pause_if_running(table)
            return 0


def _is_running(shown: Snapshot) -> bool:
    return bool(shown.countdown and shown.countdown.is_running)
