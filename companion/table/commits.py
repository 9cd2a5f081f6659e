"""The two ways in which a change reaches the disk, and then the screens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from companion.model.match import Match, Step
from companion.model.preferences import Preferences
from companion.model.snapshot import Change, Playing, Snapshot
from companion.store import Store, codec
from companion.store.records import Memo
from companion.table.moves import on_the_table
from companion.table.publisher import Publisher
from companion.table.steps import put_away
from companion.table.trail import Mark, Trail

LONGEST_PAUSE = 300  # seconds; a longer gap between steps is a break, not play


def prepare_to_save() -> None:
    """Spares the evening's first move some work that is done only once."""
    codec.prepare(Match, Step, Preferences, Mark)


class Commits:
    """What a command works with, inside `Table.changing`.

    The change's idempotency key goes into the same commit, so that a restart cannot part them.
    """

    def __init__(self, store: Store, publisher: Publisher, clock: Callable[[], float]) -> None:
        self.store = store
        self._publisher, self._clock = publisher, clock
        self._last_step = clock()
        self.load_trail()

    def load_trail(self) -> None:
        self.trail = Trail(codec.load(self.store.memo("trail") or [], tuple[Mark, ...]))

    @property
    def playing(self) -> Playing:
        return on_the_table(self._publisher.snapshot)

    @property
    def preferences(self) -> Preferences:
        return self._publisher.snapshot.preferences

    def seconds_played(self) -> float:
        """Since the table last moved."""
        return min(self._clock() - self._last_step, LONGEST_PAUSE)

    def put_on_table(
        self,
        change: Change,
        playing: Playing,
        preferences: Preferences | None = None,
        undone: str = "",
        others: Sequence[Match] = (),
    ) -> Snapshot:
        """Moves the table to this match and step, which raises the revision."""
        new_step = playing.step if change in ("start", "step") else None
        was = self._publisher.snapshot.playing
        if was and was.match.id != playing.match.id and not others:
            others = put_away(self.store, was.match)
        trail = self.trail.leaving(was.step.id if was else None, change, self._clock())
        self.store.save(
            match=playing.match,
            step=new_step,
            preferences=preferences,
            on_table=True,
            others=others,
            memos={"trail": codec.dump(trail.marks)} if trail.marks != self.trail.marks else None,
            key=self._publisher.key,
        )
        self.trail, self._last_step = trail, self._clock()
        return self._publisher.publish(
            change,
            revision=self.store.revision,
            playing=playing,
            preferences=preferences or self.preferences,
            undone=undone,
            fresh_spin=bool(new_step and new_step.drawn),
            spinner=None,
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
