"""A match as it stands: made by a move, or loaded from the store with no replay."""

import time
from dataclasses import replace

from companion.games import GAMES
from companion.games.game import Setup
from companion.games.view import View
from companion.history.praise import praise
from companion.match import Match, Step
from companion.moves import Move
from companion.new_match import FEWEST_PLAYERS
from companion.script import topics
from companion.snapshot import Claim, Playing, game_of
from companion.snapshot import view_at as view_at
from companion.store import Store
from companion.words import say

CLAIM_REACH = 8  # answers; an older card or pair is put right by the numbers in Fix


def after(
    store: Store, match: Match, parent: Step | None, move: Move, before: Playing | None = None
) -> Playing:
    """Not yet saved: its step is numbered for the store's next commit."""
    game = GAMES[match.setup.game]
    view = game.view(move.state)
    spins = [event.spin for event in move.story if event.spin]
    step = Step(
        id=store.next_commit,
        match=match.id,
        parent=parent.id if parent else None,
        depth=parent.depth + 1 if parent else 0,
        label=move.label,
        state=game.dump(move.state),
        events=tuple(move.story),
        scores=tuple(player.score for player in view.players),
        winners=view.winners,
        spin=spins[-1] if spins else parent.spin if parent else None,
        drawn=move.drawn,
        opens=None if parent else match.dump(),
        at=int(time.time()),
        joined=(parent.joined if parent else ()) + move.joins,
        choices=move.choices,
        claim=move.claim,
        replayed_from=move.replayed_from,
        unspun=move.unspun,
        dice=move.dice or (parent.dice if parent else ()),
        unplayed=before.step.unplayed and not _plays(before, move, view) if before else not parent,
    )
    if view.winners and match.hidden:  # it was hidden as unfinished, and now belongs in Wins
        match = replace(match, hidden=match.winners is not None)
    if match.looked_at_from:
        match = replace(match, looked_at_from=None)
    # What was explained in a step that has been undone may never have been heard.
    heard = {topic: at for topic, at in match.explained.items() if parent and at <= parent.id}
    explained = dict.fromkeys(topics(move.story, view), step.id) | heard
    if explained != match.explained:
        match = replace(match, explained=explained)
    claim = _claim(before.claim, before.view, step) if before else None
    return _finished(store, Playing(match.forward_to(step), step, move.state, view, claim=claim))


def load(store: Store, match: Match) -> Playing:
    game, step = game_of(match), store.step(match.head)
    state = game.load(step.state)
    claim = _stored_claim(store, match, step, CLAIM_REACH)
    return _finished(store, Playing(match, step, state, game.view(state), claim=claim))


def same_again(playing: Playing) -> Setup:
    """With whoever is playing by now, unless that leaves one on their own."""
    setup, view, names = playing.match.setup, playing.view, playing.match.names
    seats = [seat for seat, player in enumerate(view.players) if not player.out]
    seats = seats if len(seats) >= FEWEST_PLAYERS else list(range(len(names)))
    # The nearest seat before the one that started, so that the next after it starts now.
    began = 0 if setup.first is None and playing.game.asks_first else setup.first
    first = None if began is None else sum(seat <= began for seat in seats) - 1
    setup = replace(setup, players=tuple(str(names[seat]) for seat in seats), first=first)
    if view.keeping == "turns":
        return replace(setup, light=True, pairs_only=False, mat=(), homes=())
    if view.board and setup.mat:
        homes = tuple(view.board.homes[seat] for seat in seats)
        return replace(setup, mat=view.board.spaces, homes=homes)
    return setup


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
        view = replace(view, winners=(), reason=(say("Nothing was played, so it does not count."),))
    steps = [*store.steps(playing.step.parent), playing.step]
    settled = match.id < store.last_match and not match.is_empty
    return replace(playing, view=view, praise=praise(match, steps), settled=settled)
