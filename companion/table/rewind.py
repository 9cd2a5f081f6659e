"""Undo, Redo and Go back: any stored step can be put on the table again."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from companion.errors import BadInput, Damaged, NotSaved
from companion.i18n import msg
from companion.model.match import Match, Step
from companion.model.snapshot import Playing, Snapshot, is_readable, view_at
from companion.store import Store, codec
from companion.table.moments import Moment, moments_at
from companion.table.steps import load, moved_to
from companion.table.table import Table
from companion.table.trail import Trail

MOST_TURNS, MOST_STEPS_BACK = 12, 60
LOOK_BACK = 20  # games, for one to resume
OTHER_GAMES = 2


@dataclass(frozen=True)
class Stretch:
    """Part of the timeline, the newest step first."""

    moments: list[Moment]
    more: bool  # there are earlier ones


def undo(table: Table, revision: int) -> Snapshot:
    with table.changing(revision) as commits:
        store, match, step = commits.store, commits.playing.match, commits.playing.step
        if match.went_back_from:
            *others, shown = _returned(store, match, *match.went_back_from)
            playing = load(store, shown)
            return commits.put_on_table("undo", playing, undone=msg("going back"), others=others)
        if step.parent is None:
            raise BadInput(msg("There is nothing to undo."))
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
    with table.changing(revision) as commits:
        if step == commits.playing.step.id:
            return table.snapshot
        match = _rewound(commits.store, step, commits.playing.match.id)
        return commits.put_on_table("rewind", load(commits.store, match))


def note_burst(table: Table, step: int) -> None:
    """Says that a spree of presses began with this step on the table."""
    with suppress(NotSaved, Damaged), table.changing() as commits:
        stored, commits.trail = commits.trail.marks, commits.trail.noting(step)
        if commits.trail.marks != stored:
            commits.store.save(memos={"trail": codec.dump(commits.trail.marks)})


def moments(table: Table) -> list[Moment]:
    playing = table.snapshot.playing
    return table.read(lambda store: _moments(store, playing, table.trail)) if playing else []


def likeliest(table: Table) -> int | None:
    """The step at which Go back opens."""
    playing = table.snapshot.playing
    return table.read(lambda store: _likeliest(store, playing, table.trail)) if playing else None


def _rewound(store: Store, step: int, on_table: int) -> Match:
    if not store.has_step(step):
        raise BadInput(msg("No stored game has a step with that number."))
    match = store.match(store.step(step).match)
    looked_at_from = match.looked_at_from if match.id == on_table else match.head
    moved = moved_to(store, match, step)
    return replace(moved, went_back_from=(on_table, match.head), looked_at_from=looked_at_from)


def _returned(store: Store, match: Match, on_table: int, head: int) -> list[Match]:
    """Every match as it was before going back, with the one for the table last."""
    if not store.has_step(head):  # a mend has lost it since
        raise BadInput(msg("There is nothing to undo."))
    match = moved_to(store, match, head)
    if on_table == match.id:
        return [match]
    return [
        replace(match, looked_at_from=None),
        replace(store.match(on_table), went_back_from=None),
    ]


def _likeliest(store: Store, playing: Playing, trail: Trail) -> int | None:
    """The step at which the latest spree began, or else the newest that is not on the table."""
    steps = [*(mark.step for mark in trail.likeliest()), *store.steps_before(None, 2)]
    return next((step for step in steps if step != playing.step.id and store.has_step(step)), None)


def timeline(store: Store, before: int | None, count: int) -> Stretch:
    """Steps in the order in which they were made, whatever game or branch they belong to."""
    steps = store.steps_before(before, count + 1)
    return Stretch(moments_at(store, steps[:count]), more=len(steps) > count)


def around(store: Store, step: int, reach: int) -> list[Moment]:
    """The timeline on either side of a step, the oldest first."""
    earlier = store.steps_before(step + 1, reach + 1)
    return moments_at(store, [*reversed(earlier), *store.steps_after(step, reach)])


def _moments(store: Store, playing: Playing, trail: Trail) -> list[Moment]:
    """The likeliest step, the turns before the present one, and the games before this one."""
    steps = [
        _likeliest(store, playing, trail),
        *(step.id for step in islice(_turns_before(store, playing), MOST_TURNS)),
        *(match.head for match in islice(_other_games(store, playing), OTHER_GAMES)),
    ]
    spree_began = next((mark.step for mark in trail.likeliest()), None)
    return moments_at(store, [step for step in dict.fromkeys(steps) if step], spree_began)


def resumable(table: Table) -> Match | None:
    """The latest other game that was left midway, if the stored games can be read."""

    def unfinished(store: Store) -> Match | None:
        others = _other_games(store, table.snapshot.playing)
        return next((match for match in others if match.winners is None), None)

    with suppress(NotSaved):
        return table.read(unfinished)
    return None


def _other_games(store: Store, playing: Playing | None) -> Iterator[Match]:
    for match in islice(store.matches(), LOOK_BACK):
        is_on_the_table = playing and match.id == playing.match.id
        if is_readable(match) and not (match.is_empty or match.hidden or is_on_the_table):
            yield match


def _turns_before(store: Store, playing: Playing) -> Iterator[Step]:
    """The table rests between turns. A game that does not mark its turns rests at every step."""
    step = playing.step
    for _ in range(MOST_STEPS_BACK):
        if step.parent is None:
            return
        step = store.step(step.parent)
        prompt = view_at(playing.match, step).prompt
        if prompt is None or prompt.opens_turn or not step.parent or not playing.game.seating:
            yield step
