"""A match as it stands: made by a move, or loaded from the store with no replay."""

from dataclasses import replace

from companion.audio.host import Host
from companion.games import GAMES
from companion.games.view import View
from companion.history.praise import praise
from companion.i18n import msg
from companion.model.match import Match, Step
from companion.model.preferences import Preferences
from companion.model.snapshot import Claim, Playing, game_of
from companion.store import Store, codec
from companion.table.moves import Move


def first_step(store: Store, match: Match, opening: Move) -> Playing:
    """Not yet saved: its step is numbered for the store's next commit."""
    view = GAMES[match.setup.game].view(opening.state)
    step = replace(_step(store, match, opening, view), opens=codec.dump(match), unplayed=True)
    playing = Playing(match.forward_to(step), step, opening.state, view)
    return _with_speech(_finished(store, playing), None)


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
    if view.winners and match.winners is None:  # if it was hidden, it now belongs in Wins
        match = replace(match, hidden=False)
    match = match.forward_to(step)
    if move.joins:
        seat = len(before.match.names)
        wish = preferences.person(match.names[seat]).symbol
        match = replace(match, chosen_symbols=before.match.symbols).with_symbol(seat, wish)
    playing = Playing(match, step, move.state, view, claim=_claim(step, view))
    return _with_speech(_finished(store, playing), before)


def _with_speech(playing: Playing, before: Playing | None) -> Playing:
    host = Host(playing, playing.match.lines_said)
    host.tell_step(before)
    match = replace(playing.match, lines_said=host.lines_said)
    return replace(playing, match=match, speech=tuple(host.sentences))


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
        at=store.dates.stamp(store.next_commit),
        choices=move.choices,
        claim=move.claim,
        replayed_from=move.replayed_from,
        dice=move.dice,
    )


def load(store: Store, match: Match) -> Playing:
    game, step = game_of(match), store.step(match.head)
    state = game.load(step.state)
    view = game.view(state)
    return _finished(store, Playing(match, step, state, view, claim=_claim(step, view)))


def _plays(before: Playing, move: Move, view: View) -> bool:
    """Spinning to start, changing seats and ending the game are not play."""
    asked = before.view.prompt
    if move.choices and asked and (asked.opens_turn or asked.settles or not before.game.seating):
        return True
    return bool(view.unsure or view.rounds) or any(
        player.score or player.badges for player in view.players
    )


def _claim(step: Step, view: View) -> Claim | None:
    """Only the latest entry can be handed over, and not while the game itself asks whose it is."""
    if not (step.claim and step.parent and len(step.choices) == 1):
        return None
    if view.prompt and view.prompt.asks_whose:
        return None
    return Claim(*step.claim, step.replayed_from or step.parent, step.choices[0])


def _finished(store: Store, playing: Playing) -> Playing:
    if playing.view.prompt:
        return playing
    match, view = playing.match, playing.view
    if match.is_empty:
        view = replace(
            view,
            winners=(),
            is_a_loss=False,
            reason=(msg("Nothing was played, so it does not count."),),
        )
    steps = [*store.steps(playing.step.parent), playing.step]
    settled = match.id < store.last_match and not match.is_empty
    return replace(playing, view=view, praise=praise(match, steps), settled=settled)


def moved_to(store: Store, match: Match, step_id: int) -> Match:
    """As by Undo back to where the two branches part, and Redo from there."""
    target = there = store.step(step_id)
    here, redone = store.step(match.head), list[Step]()
    while here.id != there.id:  # a step's number is always higher than its parent's
        if there.id > here.id and there.parent:
            redone.append(there)
            there = store.step(there.parent)
        elif here.parent:
            parent = store.step(here.parent)
            match, here = match.back_from(here, parent), parent
        else:
            break
    for step in reversed(redone):
        match = match.forward_to(step)
    return match.at(target)
