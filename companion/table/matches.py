"""Commands about whole matches: starting one, playing again, resuming one and hiding one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from companion.errors import NotSaved
from companion.games import GAMES
from companion.games.game import Setup, Story
from companion.i18n import msg
from companion.model.match import Match, no_spins
from companion.model.names import is_stand_in
from companion.model.preferences import Preferences
from companion.model.setup import FEWEST_PLAYERS
from companion.model.snapshot import Playing, Snapshot, is_readable
from companion.model.symbols import check_symbol
from companion.store import Store
from companion.table.commits import Commits
from companion.table.moves import Move
from companion.table.people import with_choices
from companion.table.steps import first_step, load
from companion.table.table import Table

_LOOK_BACK = 20  # games, for one to resume


def start(
    table: Table,
    setup: Setup,
    revision: int | None = None,
    symbols: Sequence[str] = (),
    shelve: bool | None = None,
) -> Snapshot:
    """Starts a match that the family has just set up. `symbols` are their choices by seat."""
    with table.changing(revision) as commits:
        preferences = commits.preferences.after(setup).with_youngest(setup)
        preferences = preferences.shelving(setup.game, setup.rules, shelve)
        for name, symbol in zip(setup.players, symbols, strict=False):
            if symbol:
                check_symbol(symbol)
            if symbol and not is_stand_in(name):
                preferences = with_choices(preferences, name, symbol, None)
        return _begin(commits, setup, preferences, symbols)


def rematch(table: Table, revision: int) -> Snapshot:
    with table.changing(revision) as commits:
        match = commits.playing.match
        setup = commits.preferences.rematch(_same_again(commits.playing))
        symbols = symbols_of_the_nameless(match, setup.players)
        return _begin(commits, setup, commits.preferences.after(setup), symbols)


def symbols_of_the_nameless(before: Match, players: Sequence[str]) -> tuple[str, ...]:
    """Nothing is remembered for a seat with no name, so it takes its symbol along."""
    worn = dict(zip(before.names, before.symbols, strict=True))
    return tuple(worn.get(name, "") if is_stand_in(name) else "" for name in players)


def resume(table: Table, match_id: int, revision: int) -> Snapshot:
    with table.changing(revision) as commits:
        match = replace(commits.store.match(match_id), went_back_from=None)
        return commits.put_on_table("resume", load(commits.store, match))


def hide(table: Table, match_id: int, hidden: bool) -> Snapshot:
    with table.changing() as commits:
        return commits.amend([replace(commits.store.match(match_id), hidden=hidden)])


def _begin(
    commits: Commits, setup: Setup, preferences: Preferences, symbols: Sequence[str]
) -> Snapshot:
    game, store = GAMES[setup.game], commits.store
    highest_spin = max(game.variant(setup.rules).spinner.results, default=0)
    match = Match(
        id=store.last_match + 1,
        setup=setup,
        started=store.dates.now(),
        head=0,
        spin_counts=no_spins(len(setup.players), highest_spin),
        follows=store.on_table,
        chosen_symbols=preferences.symbols_for(setup.players, symbols),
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
    if own_rules := playing.game.own_rules:
        teams = [view.players[seat].team for seat in seats]
        setup = replace(setup, rules=own_rules.reseated(setup.rules, teams))
    is_unheeded = view.prompt and view.prompt.up_next is not None  # which nobody chose
    if view.keeping == "turns" and not is_unheeded:
        return replace(setup, light=True, pairs_only=False, mat=(), homes=())
    if view.board and setup.mat:
        homes = tuple(view.board.homes[seat] for seat in seats)
        return replace(setup, mat=view.board.spaces, homes=homes)
    return setup


def resumable(table: Table) -> Match | None:
    """The latest other game that was left midway, if the stored games can be read."""

    def unfinished(store: Store) -> Match | None:
        for match in islice(store.matches(), _LOOK_BACK):
            is_listed = is_readable(match) and not (match.is_empty or match.hidden)
            if is_listed and match.winners is None and match.id != store.on_table:
                return match
        return None

    with suppress(NotSaved):
        return table.read(unfinished)
    return None
