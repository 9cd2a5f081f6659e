"""Short ways to drive a Table."""

from companion.games.spinners import ONE_TO_SIX
from companion.history import export
from companion.history.fairness import spins_by_spinner
from companion.history.wins import wins_by_title
from companion.i18n import translate
from companion.model.setup import set_up
from companion.table import matches, moves, people, rewind, seat_moves
from companion.table.timeline import timeline


def start(table, game="gargoyles", players=("Mia", "Leo"), first=0, **options):
    return matches.start(table, set_up(game, players, first=first, **options))


def play(table, *choices):
    for choice in choices:
        table.play(table.snapshot.revision, moves.choose, choice, table.draw)
    return table.snapshot.playing


def fix(table, changes):
    """A pile that is set is a test's short cut, and so is checked."""
    return table.play(table.snapshot.revision, moves.correct, changes, "pile" in changes).playing


def as_csv(table, matches=None):
    return table.read(lambda store: "".join(export.as_csv(store, matches or store.matches())))


def moments(table):
    return table.read(lambda store: timeline(store, None, 100)).moments


def change(table, command, *details):
    """Makes a move, or gives a command, at the present revision."""
    revision = table.snapshot.revision
    commands = {
        "undo": rewind.undo,
        "redo": rewind.redo,
        "rewind": rewind.go_back,
        "rematch": matches.rematch,
        "resume": matches.resume,
        "rename": people.rename,
    }
    if command in commands:
        return commands[command](table, *details, revision).playing
    needs = {
        "choose": [table.draw],
        "go_on": [table.draw],
        "hand_over": [table],
        "swap_mat": [table.snapshot.preferences],
    }
    make_move = getattr(seat_moves, command, None) or getattr(moves, command)
    return table.play(revision, make_move, *details, *needs.get(command, ())).playing


def undo(table, times=1):
    for _ in range(times):
        rewind.undo(table, table.snapshot.revision)
    return table.snapshot.playing


def play_randomly(table, rng, steps=2000):
    for _ in range(steps):
        prompt = table.snapshot.playing.view.prompt
        if prompt is None:
            break
        play(table, rng.choice(prompt.choices).id)
    return table.snapshot.playing


def win_gigamons(table, players=("Mia", "Leo"), seat=0):
    start(table, "gigamons", players)
    return fix(table, {f"owner:{kind}": seat + 1 for kind in ("geomon", "pyromon", "aeromon")})


def wins_by_game(matches):
    return {game: wins for (game, _), wins in wins_by_title(matches).items()}


def spins_by_player(matches):
    tally = spins_by_spinner(matches)[0].get(ONE_TO_SIX)
    return list(tally.players.values()) if tally else []


def spell(text, names):
    return translate(text, "en", names)
