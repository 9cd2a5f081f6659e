"""Any stored step can be put on the table again. This finds them, and moves the match there."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from companion.errors import BadInput
from companion.match import Match, Step
from companion.moments import Moment as Moment
from companion.moments import moments_at
from companion.snapshot import Playing, is_readable, view_at
from companion.store import Store
from companion.trail import Trail
from companion.words import say

MOST_TURNS, MOST_STEPS_BACK = 12, 60
LOOK_BACK = 20  # games, for one to resume
OTHER_GAMES = 2


@dataclass(frozen=True)
class Stretch:
    """Part of the timeline, the newest step first."""

    moments: list[Moment]
    more: bool  # there are earlier ones


def rewound(store: Store, step: int, on_table: int) -> Match:
    if not store.has_step(step):
        raise BadInput(say("No stored game has a step with that number."))
    match = store.match(store.step(step).match)
    looked_at_from = match.looked_at_from if match.id == on_table else match.head
    moved = _moved_to(store, match, step)
    return replace(moved, went_back_from=(on_table, match.head), looked_at_from=looked_at_from)


def put_away(store: Store, match: Match) -> list[Match]:
    """An earlier game that was only looked at goes back as it was, with its result."""
    if not (match.looked_at_from and store.has_step(match.looked_at_from)):
        return []
    return [replace(_moved_to(store, match, match.looked_at_from), looked_at_from=None)]


def returned(store: Store, match: Match, on_table: int, head: int) -> list[Match]:
    """Every match as it was before going back, with the one for the table last."""
    if not store.has_step(head):  # a mend has lost it since
        raise BadInput(say("There is nothing to undo."))
    match = _moved_to(store, match, head)
    if on_table == match.id:
        return [match]
    return [
        replace(match, looked_at_from=None),
        replace(store.match(on_table), went_back_from=None),
    ]


def _moved_to(store: Store, match: Match, step: int) -> Match:
    """As by Undo back to where the two branches part, and Redo from there."""
    here, there = store.steps(match.head), store.steps(step)
    shared = sum(mine.id == theirs.id for mine, theirs in zip(here, there, strict=False))
    for undone, parent in pairwise(reversed(here[max(0, shared - 1) :])):
        match = match.back_from(undone, parent)
    for redone in there[shared:]:
        match = match.forward_to(redone)
    return match.at(there[-1])


def likeliest(store: Store, playing: Playing, trail: Trail) -> int | None:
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


def moments(store: Store, playing: Playing, trail: Trail) -> list[Moment]:
    """The likeliest step, the turns before the present one, and the games before this one."""
    steps = [
        likeliest(store, playing, trail),
        *(step.id for step in islice(_turns_before(store, playing), MOST_TURNS)),
        *(match.head for match in islice(_other_games(store, playing), OTHER_GAMES)),
    ]
    spree_began = next((mark.step for mark in trail.likeliest()), None)
    return moments_at(store, [step for step in dict.fromkeys(steps) if step], spree_began)


def resumable(store: Store, playing: Playing | None) -> Match | None:
    unfinished = (match for match in _other_games(store, playing) if match.winners is None)
    return next(unfinished, None)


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
