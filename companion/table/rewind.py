"""Undo, Redo and Go back: any stored step can be put on the table again."""

from dataclasses import replace

from companion.errors import BadInput
from companion.i18n import msg
from companion.model.match import Match
from companion.model.snapshot import Playing, Snapshot
from companion.store import Store
from companion.table.moves import on_the_table
from companion.table.steps import load, moved_to
from companion.table.table import Table

_NOTHING_TO_UNDO = msg("There is nothing to undo.")


def undo(table: Table, revision: int) -> Snapshot:
    playing = table.snapshot.playing
    if playing and playing.match.went_back_from:
        return _return(table, revision, playing.match.id, *playing.match.went_back_from)
    with table.changing(revision) as commits:
        store, match, step = commits.store, commits.playing.match, commits.playing.step
        if step.parent is None:
            raise BadInput(_NOTHING_TO_UNDO)
        match = match.back_from(step, store.step(step.parent))
        return commits.put_on_table("undo", load(store, match), undone=step.label)


def redo(table: Table, revision: int) -> Snapshot:
    with table.changing(revision) as commits:
        store, match = commits.store, commits.playing.match
        if not match.undone_steps:
            raise BadInput(msg("There is nothing to redo."))
        step = store.step(match.undone_steps[0])
        return commits.put_on_table("redo", load(store, match.forward_to(step)))


def go_back(table: Table, step: int, revision: int) -> Snapshot:
    """It lasts, also in an earlier game, unless the very next thing is Undo."""
    with table.changing(revision) as commits:
        if step == commits.playing.step.id:
            return table.snapshot
        if not commits.store.has_step(step):
            raise BadInput(msg("No stored game has a step with that number."))
        match_id = commits.store.step(step).match
    walk = _Walk(table, match_id, step)
    with table.changing(revision) as commits:
        playing, on_table = walk.arrival(commits.store), on_the_table(table.snapshot).match.id
        match = replace(playing.match, went_back_from=(on_table, walk.start.head))
        return commits.put_on_table("rewind", replace(playing, match=match))


def _return(table: Table, revision: int, match_id: int, on_table: int, head: int) -> Snapshot:
    """Takes back the latest going back."""
    if not table.read(lambda store: store.has_step(head)):  # a mend has lost it since
        raise BadInput(_NOTHING_TO_UNDO)
    walk, undone = _Walk(table, match_id, head), msg("going back")
    with table.changing(revision) as commits:
        playing = walk.arrival(commits.store)
        if on_table == match_id:
            return commits.put_on_table("undo", playing, undone=undone)
        shown = load(commits.store, replace(commits.store.match(on_table), went_back_from=None))
        return commits.put_on_table("undo", shown, undone=undone, others=[playing.match])


class _Walk:
    """The way from a match's head to another step. It is read beside play, since it can be long."""

    def __init__(self, table: Table, match_id: int, step: int) -> None:
        self._step = step
        self.start: Match = table.read(lambda store: store.match(match_id))
        self._end = table.read(self._walk)

    def arrival(self, store: Store) -> Playing:
        match = store.match(self.start.id)
        if match != self.start:  # it has been hidden or respelt meanwhile
            self.start = match
            self._end = self._walk(store)
        return self._end

    def _walk(self, store: Store) -> Playing:
        return load(store, moved_to(store, self.start, self._step))
