"""The two ways in which a change reaches the disk, and then the screens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from companion.model.match import Match, Step
from companion.model.preferences import Preferences
from companion.model.snapshot import Change, Countdown, Playing, Snapshot, paused_countdown
from companion.store import Store, codec
from companion.store.records import Memo
from companion.table.moves import on_the_table
from companion.table.publisher import Publisher
from companion.timings import QUICK_SECONDS

LONGEST_PAUSE = 300  # seconds; a longer gap between steps is a break, not play


def prepare_to_save() -> None:
    """Spares the evening's first move some work that is done only once."""
    codec.prepare(Match, Step, Preferences)


class Commits:
    """What a command works with, inside `Table.changing`.

    The change's idempotency key goes into the same commit, so that a restart cannot part them.
    """

    def __init__(self, store: Store, publisher: Publisher, clock: Callable[[], float]) -> None:
        self.store = store
        self._publisher, self._clock = publisher, clock
        self._last_step = clock()
        self.presses = 0  # at the box, since the table last moved
        self._ends_at = 0.0  # of the countdown, while it runs

    @property
    def playing(self) -> Playing:
        return on_the_table(self._publisher.snapshot)

    @property
    def preferences(self) -> Preferences:
        return self._publisher.snapshot.preferences

    def seconds_played(self) -> float:
        """Since the table last moved."""
        return min(self._clock() - self._last_step, LONGEST_PAUSE)

    def is_quick(self) -> bool:
        """Whether the presses since the table last moved came very fast. A tap counts as one."""
        return self.seconds_played() < QUICK_SECONDS * max(1, self.presses)

    def time_left(self) -> float:
        """Of a countdown that is running."""
        return self._ends_at - self._clock()

    def run_countdown(self, seconds: int) -> Countdown:
        self._ends_at = self._clock() + seconds
        return Countdown(seconds, is_running=True)

    def _countdown_after(self, change: Change, playing: Playing) -> Countdown | None:
        """An answer sets it going, and it starts afresh once its own choice has been made."""
        prompt, before = playing.view.prompt, self._publisher.snapshot.countdown
        if change != "step" or not (prompt and prompt.timed):
            return paused_countdown(playing)
        answers = [choice.partition(":")[0] for choice in playing.step.choices]
        if before is None or prompt.timed.choice in answers:
            return self.run_countdown(prompt.timed.seconds)
        return (
            self.run_countdown(before.seconds_left) if answers and not before.is_running else before
        )

    def put_on_table(
        self,
        change: Change,
        playing: Playing,
        preferences: Preferences | None = None,
        undone: str = "",
        others: Sequence[Match] = (),
    ) -> Snapshot:
        """Moves the table to this match and step, which raises the revision."""
        new_step = None
        if change in ("start", "step"):
            new_step = replace(playing.step, quick=self.is_quick())
            playing = replace(playing, step=new_step)
        countdown = self._countdown_after(change, playing)
        if (
            seconds_left := countdown.seconds_left if countdown else 0
        ) != playing.match.seconds_left:
            playing = replace(playing, match=replace(playing.match, seconds_left=seconds_left))
        self.store.save(
            match=playing.match,
            step=new_step,
            preferences=preferences,
            on_table=True,
            others=others,
            key=self._publisher.key,
        )
        self._last_step, self.presses = self._clock(), 0
        return self._publisher.publish(
            change,
            revision=self.store.revision,
            playing=playing,
            preferences=preferences or self.preferences,
            undone=undone,
            fresh_spin=bool(new_step and new_step.drawn),
            spinner=None,
            countdown=countdown,
            key=self._publisher.key,
            unsaved=None,
        )

    def amend(
        self,
        matches: Sequence[Match] = (),
        preferences: Preferences | None = None,
        memos: Mapping[Memo, Any] | None = None,
        **news: Any,
    ) -> Snapshot:
        """Stores a change that leaves the game where it is, and so the revision too."""
        key = self._publisher.key
        self.store.save(others=matches, preferences=preferences, memos=memos, key=key)
        playing = self._publisher.snapshot.playing
        for match in matches:
            if playing and playing.match.id == match.id:
                playing = replace(playing, match=match)
        preferences = preferences or self.preferences
        return self._publisher.publish(
            playing=playing, preferences=preferences, unsaved=None, key=key, **news
        )
