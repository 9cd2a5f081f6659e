"""A match as it stands: made by a move, or loaded from the store with no replay."""

import time
from dataclasses import replace
from itertools import pairwise

from companion.audio.speech import topics
from companion.games import GAMES
from companion.games.view import View
from companion.history.praise import praise
from companion.i18n import msg
from companion.model.match import Match, Step
from companion.model.preferences import Preferences
from companion.model.snapshot import Claim, Playing, game_of, view_at
from companion.store import Store, codec
from companion.table.moves import Move

CLAIM_REACH = 8  # answers; an older card or pair is put right by the numbers in Fix


def first_step(store: Store, match: Match, opening: Move) -> Playing:
    """Not yet saved: its step is numbered for the store's next commit."""
    view = GAMES[match.setup.game].view(opening.state)
    step = replace(_step(store, match, opening, view), opens=codec.dump(match), unplayed=True)
    match = replace(match, explained=dict.fromkeys(topics(opening.story, view), step.id))
    return _finished(store, Playing(match.forward_to(step), step, opening.state, view))


def after(
    store: Store, match: Match, move: Move, before: Playing, preferences: Preferences
) -> Playing:
    """The match one move on from `before`. Like a first step, it is not yet saved."""
    view, parent = before.game.view(move.state), before.step
    own = _step(store, match, move, view)
    step = replace(
        own,
        parent=parent.id,
        depth=parent.depth + 1,
        spin=own.spin or parent.spin,
        dice=own.dice or parent.dice,
        joined=parent.joined + move.joins,
        unplayed=parent.unplayed and not _plays(before, move, view),
    )
    # What was explained in a step that has been undone may never have been heard.
    heard = {topic: at for topic, at in match.explained.items() if at <= parent.id}
    match = replace(
        match,
        explained=dict.fromkeys(topics(move.story, view), step.id) | heard,
        looked_at_from=None,
    )
    if view.winners and match.winners is None:  # if it was hidden, it now belongs in Wins
        match = replace(match, hidden=False)
    match = match.forward_to(step)
    if move.joins:
        seat = len(before.match.names)
        wish = preferences.person(match.names[seat]).symbol
        match = replace(match, chosen_symbols=before.match.symbols).with_symbol(seat, wish)
    claim = _claim(before.claim, before.view, step)
    return _finished(store, Playing(match, step, move.state, view, claim=claim))


def _step(store: Store, match: Match, move: Move, view: View) -> Step:
    """All that the move itself says."""
    spins = [event.spin for event in move.story if event.spin]
    return Step(
        id=store.next_commit,
        match=match.id,
        parent=None,
        depth=0,
        label=move.label,
        state=GAMES[match.setup.game].dump(move.state),
        events=tuple(move.story),
        scores=tuple(player.score for player in view.players),
        winners=view.winners,
        spin=spins[-1] if spins else None,
        drawn=move.drawn,
        at=int(time.time()),
        choices=move.choices,
        claim=move.claim,
        replayed_from=move.replayed_from,
        unspun=move.unspun,
        dice=move.dice,
    )


def load(store: Store, match: Match) -> Playing:
    game, step = game_of(match), store.step(match.head)
    state = game.load(step.state)
    claim = _stored_claim(store, match, step, CLAIM_REACH)
    return _finished(store, Playing(match, step, state, game.view(state), claim=claim))


def _plays(before: Playing, move: Move, view: View) -> bool:
    """Spinning to start, changing seats and ending the game are not play."""
    asked = before.view.prompt
    if move.choices and asked and (asked.opens_turn or asked.settles or not before.game.seating):
        return True
    return any(player.score or player.badges or player.unentered for player in view.players)


def _claim(earlier: Claim | None, asked: View | None, step: Step) -> Claim | None:
    """A claim lasts while only answers follow it, since those can be given again."""
    if step.claim and step.parent:
        return Claim(*step.claim, step.replayed_from or step.parent, step.choices)
    if not (earlier and step.choices and len(earlier.choices) < CLAIM_REACH):
        return None
    fresh = earlier.fresh and not (asked and asked.prompt and asked.prompt.opens_turn)
    return replace(earlier, choices=earlier.choices + step.choices, fresh=fresh)


def _stored_claim(store: Store, match: Match, step: Step, reach: int) -> Claim | None:
    if step.claim or not (step.choices and step.parent and reach):
        return _claim(None, None, step)
    parent = store.step(step.parent)
    earlier = _stored_claim(store, match, parent, reach - 1)
    return _claim(earlier, view_at(match, parent) if earlier else None, step)


def _finished(store: Store, playing: Playing) -> Playing:
    if playing.view.prompt:
        return playing
    match, view = playing.match, playing.view
    if match.is_empty:
        view = replace(view, winners=(), reason=(msg("Nothing was played, so it does not count."),))
    steps = [*store.steps(playing.step.parent), playing.step]
    settled = match.id < store.last_match and not match.is_empty
    return replace(playing, view=view, praise=praise(match, steps), settled=settled)


def put_away(store: Store, match: Match) -> list[Match]:
    """An earlier game that was only looked at goes back as it was, with its result."""
    if not (match.looked_at_from and store.has_step(match.looked_at_from)):
        return []
    return [replace(moved_to(store, match, match.looked_at_from), looked_at_from=None)]


def moved_to(store: Store, match: Match, step: int) -> Match:
    """As by Undo back to where the two branches part, and Redo from there."""
    here, there = store.steps(match.head), store.steps(step)
    shared = sum(mine.id == theirs.id for mine, theirs in zip(here, there, strict=False))
    for undone, parent in pairwise(reversed(here[max(0, shared - 1) :])):
        match = match.back_from(undone, parent)
    for redone in there[shared:]:
        match = match.forward_to(redone)
    return match.at(there[-1])
