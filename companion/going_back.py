"""Any stored step can be put on the table again. These are the ones worth offering."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from companion.errors import BadInput, NoSuchMatch
from companion.games import GAMES
from companion.games.seats import who
from companion.games.view import View
from companion.match import Match, Step
from companion.playing import view_at
from companion.snapshot import Playing
from companion.store import Store
from companion.trail import Trail
from companion.words import listed, say, say_count, with_names

MOST_TURNS, MOST_STEPS_BACK = 12, 60
LOOK_BACK = 20  # games, for one to resume
OTHER_GAMES = 2


@dataclass(frozen=True)
class Moment:
    step: int
    match: int
    text: str
    game: str  # its title
    names: tuple[str, ...]
    scores: tuple[int | None, ...]
    turn: int
    over: bool
    ago: str
    settled: bool  # going there would reopen a finished game that a later one has followed
    before_burst: bool = False
    unsure_seats: tuple[int, ...] = ()


def rewound(store: Store, step: int, on_table: int) -> Match:
    if not store.has_step(step):
        raise BadInput(say("No stored game has a step with that number."))
    match = store.match(store.step(step).match)
    return replace(_moved_to(store, match, step), went_back_from=(on_table, match.head))


def returned(store: Store, match: Match, on_table: int, head: int) -> list[Match]:
    """Every match as it was before going back, with the one for the table last."""
    if not store.has_step(head):  # a mend has lost it since
        raise BadInput(say("There is nothing to undo."))
    match = _moved_to(store, match, head)
    if on_table == match.id:
        return [match]
    return [match, replace(store.match(on_table), went_back_from=None)]


def _moved_to(store: Store, match: Match, step: int) -> Match:
    """As by Undo back to where the two branches part, and Redo from there."""
    here, there = store.steps(match.head), store.steps(step)
    shared = sum(mine.id == theirs.id for mine, theirs in zip(here, there, strict=False))
    for undone, parent in pairwise(reversed(here[max(0, shared - 1) :])):
        match = match.back_from(undone, parent)
    for redone in there[shared:]:
        match = match.forward_to(redone)
    return match.at(there[-1])


def moments(store: Store, playing: Playing, trail: Trail) -> list[Moment]:
    """The likeliest first: where a burst began, what was just left, then the turns before."""
    found: dict[int, Moment] = {}
    places = chain(
        ((mark.step, mark.left) for mark in trail.likeliest()),
        ((step.id, step.at) for step in islice(_turns_before(store, playing), MOST_TURNS)),
        ((mark.step, mark.left) for mark in trail.marks),
        ((match.head, 0) for match in islice(_other_games(store, playing), OTHER_GAMES)),
    )
    bursts = {mark.step for mark in trail.likeliest() if mark.burst}
    for step, left in places:
        # A mend may have lost a step that a mark names.
        if step != playing.step.id and step not in found and store.has_step(step):
            with suppress(NoSuchMatch):
                found[step] = _moment(store, store.step(step), left, step in bursts)
    return list(found.values())


def resumable(store: Store, playing: Playing | None) -> Match | None:
    unfinished = (match for match in _other_games(store, playing) if match.winners is None)
    return next(unfinished, None)


def _other_games(store: Store, playing: Playing | None) -> Iterator[Match]:
    for match in islice(store.matches(), LOOK_BACK):
        if not (match.is_empty or match.hidden or (playing and match.id == playing.match.id)):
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


def _moment(store: Store, step: Step, left: int, before_burst: bool) -> Moment:
    match = store.match(step.match)
    view, names, title = view_at(match, step), match.at(step).names, GAMES[match.setup.game].title
    ago = _ago(time.time() - (left or step.at or match.started + match.seconds))
    is_settled = match.is_won and match.id < store.last_match
    return Moment(
        step.id,
        match.id,
        with_names(_in_words(title, view, ago), names),
        title,
        names,
        step.scores,
        view.turn,
        over=view.prompt is None,
        ago=ago,
        settled=is_settled and step.id != match.head,
        before_burst=before_burst,
        unsure_seats=view.unsure_seats,
    )


def _in_words(game: str, view: View, ago: str) -> str:
    scores = [
        who(seat)
        if one.score is None
        else say("{player} {score}", player=who(seat), score=one.score)
        for seat, one in enumerate(view.players)
    ]
    parts = {"game": game, "scores": listed(scores), "ago": ago}
    if view.prompt is None:
        return say("{game}, {ago}: {scores}. Finished.", **parts)
    return say("{game}, {ago}: {scores}. {player}'s turn.", player=who(view.turn), **parts)


def _ago(seconds: float) -> str:
    """The Pi has no clock of its own, so a time that is still to come was only earlier."""
    if seconds < 0:
        return say("earlier")
    if seconds < 60:
        return say("{seconds} s ago", seconds=int(seconds))
    if seconds < 3600:
        return say("{minutes} min ago", minutes=int(seconds // 60))
    if seconds < 86400:
        return say_count("{count} hour ago", "{count} hours ago", int(seconds // 3600))
    return say_count("{count} day ago", "{count} days ago", int(seconds // 86400))
