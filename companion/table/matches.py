"""Commands about whole matches: starting one, playing again, resuming one and hiding one."""

import time
from collections.abc import Sequence
from dataclasses import replace

from companion.games import GAMES
from companion.games.game import Setup, Story
from companion.i18n import msg
from companion.model.match import Match, no_spins
from companion.model.preferences import Preferences
from companion.model.setup import FEWEST_PLAYERS
from companion.model.snapshot import Playing, Snapshot
from companion.table.commits import Commits
from companion.table.moves import Move
from companion.table.people import with_choices
from companion.table.steps import first_step, load
from companion.table.table import Table


def start(
    table: Table, setup: Setup, revision: int | None = None, symbols: Sequence[str] = ()
) -> Snapshot:
    """Starts a match that the family has just set up. `symbols` are their choices by seat."""
    with table.changing(revision) as commits:
        preferences = commits.preferences.after(setup).with_youngest(setup).shelving(setup)
        for name, symbol in zip(setup.players, symbols, strict=False):
            if symbol:
                preferences = with_choices(preferences, name, symbol, None)
        return _begin(commits, setup, preferences)


def rematch(table: Table, revision: int) -> Snapshot:
    with table.changing(revision) as commits:
        setup = commits.preferences.rematch(_same_again(commits.playing))
        return _begin(commits, setup, commits.preferences.after(setup))


def resume(table: Table, match_id: int, revision: int) -> Snapshot:
    with table.changing(revision) as commits:
        match = replace(commits.store.match(match_id), went_back_from=None)
        return commits.put_on_table("resume", load(commits.store, match))


def hide(table: Table, match_id: int, hidden: bool) -> Snapshot:
    with table.changing() as commits:
        return commits.amend([replace(commits.store.match(match_id), hidden=hidden)])


def _begin(commits: Commits, setup: Setup, preferences: Preferences) -> Snapshot:
    game, store = GAMES[setup.game], commits.store
    highest_spin = max(game.variant(setup.rules).spinner.results, default=0)
    match = Match(
        id=store.last_match + 1,
        setup=setup,
        started=time.time(),
        head=0,
        spin_counts=no_spins(len(setup.players), highest_spin),
        follows=store.on_table,
        chosen_symbols=preferences.symbols_for(setup.players),
    )
    story: Story = []
    opening = Move(msg("A new game"), game.start(setup, story), story)
    return commits.put_on_table("start", first_step(store, match, opening), preferences)


def _same_again(playing: Playing) -> Setup:
    """With whoever is playing by now, unless that leaves one on their own."""
    setup, view, names = playing.match.setup, playing.view, playing.match.names
    seats = [seat for seat, player in enumerate(view.players) if not player.out]
    if len(seats) < FEWEST_PLAYERS:
        seats = list(range(len(names)))
    began = setup.first
    if began is None and playing.game.asks_first:
        began = 0
    # The nearest seat before the one that started, so that the next after it starts now.
    first = None if began is None else sum(seat <= began for seat in seats) - 1
    setup = replace(setup, players=tuple(str(names[seat]) for seat in seats), first=first)
    if view.keeping == "turns":
        return replace(setup, light=True, pairs_only=False, mat=(), homes=())
    if view.board and setup.mat:
        homes = tuple(view.board.homes[seat] for seat in seats)
        return replace(setup, mat=view.board.spaces, homes=homes)
    return setup
