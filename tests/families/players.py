"""Simulated people at the real panel, who enter everything.

Each takes a `Box` and a seeded `random.Random`, so that tests and benchmarks share them.
"""

from dataclasses import dataclass

from companion.model.setup import set_up
from companion.table import matches, moves
from tests.families.box_of_tiles import RealTiles
from tests.families.floor import RealMat
from tests.support.rules import NAMES, Play


@dataclass
class Evening:
    turns: int = 0
    inputs: int = 0
    misses: int = 0  # deliberate presses of "No match"
    lost: int = 0  # those that did not count
    right: bool = True  # Spinbox ended with the real table's holdings and winner


def eager_gigamons(box, rng, seats=3, **options):
    """Children press "No match" every 3 to 6 s, and never wait for the screen."""
    table, tiles, evening = box.table, RealTiles(rng, memory=0.25), Evening()
    matches.start(table, set_up("gigamons", NAMES[:seats], first=0, **options))
    presses = box.presses
    while prompt := box.wait(rng.uniform(3, 6)).view.prompt:
        evening.turns += prompt.opens_turn
        choice, step = tiles.answer(prompt), table.snapshot.playing.step.id
        box.enter(choice)
        if choice == "miss":
            evening.misses += 1
            evening.lost += table.snapshot.playing.step.parent != step
        else:
            assert table.snapshot.playing.step.parent == step, f"{choice} did not count"
    evening.inputs = box.presses - presses
    return evening


def pairs_only(table, rng, seats=3, box=None):
    """No miss is ever entered. A second game, told of every miss, shows what is right.

    Without a `box`, the answers are taps on a phone.
    """
    tiles, evening, truth = RealTiles(rng, memory=0.25), Evening(), Play("gigamons", seats)
    matches.start(table, set_up("gigamons", NAMES[:seats], first=0, keeping="pairs"))
    while prompt := truth.view.prompt:
        evening.turns += prompt.opens_turn
        choice = tiles.answer(prompt)
        if choice != "miss":
            whose = [f"player:{truth.view.turn}"] if prompt.opens_turn else []
            evening.inputs += sum(_enter(table, box, answer, rng) for answer in (choice, *whose))
        truth.do(choice)
    view = table.snapshot.playing.view
    held = [[(one.holds, one.extras) for one in seen.players] for seen in (view, truth.view)]
    evening.right = view.winners == truth.view.winners and held[0] == held[1]
    return evening


def attentive_gargoyles(box, rng, seats=3, **options):
    """Every event is entered, in order."""
    table, evening, floor = box.table, Evening(), RealMat(rng, seats)
    matches.start(table, set_up("gargoyles", NAMES[:seats], first=0, **options))
    while prompt := box.view.prompt:
        evening.turns += prompt.opens_turn
        choice = floor.answer(table.snapshot.playing)
        evening.inputs += _enter(table, box, choice, rng)
        evening.turns += prompt.spins_on and choice == prompt.obvious  # that press was a spin too
    return evening


def turns_only(box, rng, seats=3, game="gargoyles"):
    """Light mode. The box spins for moves and battles, and is told of each Daytime."""
    table, evening, presses = box.table, Evening(), box.presses
    truth, number = Play(game, seats), None
    floor, tiles = RealMat(rng, seats), RealTiles(rng, memory=0.25)
    matches.start(table, set_up(game, NAMES[:seats], first=0, keeping="turns"))
    while prompt := truth.view.prompt:
        seat, evening.turns = truth.view.turn, evening.turns + prompt.opens_turn
        assert not prompt.opens_turn or box.view.turn == seat, "the box has lost the turn"
        if prompt.usual and prompt.usual.spins:
            _enter(table, box, "spin" if prompt.opens_turn else "battle", rng)
            number = table.snapshot.playing.step.drawn[1]
            truth.do(f"spin:{number}")
        elif game == "gargoyles":
            truth.do(floor.answer_to(truth.view, number))
        elif truth.do(tiles.answer(prompt)).view.turn != seat:
            _enter(table, box, "next", rng)
        floor.obey(truth.story)
        for event in truth.story:
            if event.deed == "sunrise":
                _enter(table, box, f"day:{event.seat}", rng)
    evening.inputs = box.presses - presses
    return evening


def _enter(table, box, choice, rng):
    """Returns the inputs that it took."""
    if box is None:
        table.play(table.snapshot.revision, moves.choose, choice, table.draw)
        return 1
    before = box.presses
    return box.wait(rng.uniform(3, 6)).enter(choice).presses - before
