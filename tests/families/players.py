"""Simulated people at the real panel: eager children and forgetful parents.

Each takes a `Box` and a seeded `random.Random`, so that tests and benchmarks share them.
"""

from dataclasses import dataclass

from companion.games.seats import who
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
    too_high: tuple = ()  # by how much each score is, at the finish
    unseen_villains: tuple = ()  # how many each player was passed in battles that nobody entered
    winner_by_count: bool = True  # the right winner, before anything at the finish is heeded
    right_winner: bool = True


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
        evening.inputs += _enter(table, box, floor.answer(table.snapshot.playing), rng)
    return evening


def forgetful_gargoyles(box, rng, seats=3, one_in=5):
    """One turn in five is never entered: the next child just presses on.

    A second game, told of everything, is the real table. The family says when the cards run
    out, puts Spinbox right when it names the wrong player, and counts at the end. If the finish
    then says that a winner was not counted, they look at that player's villains.
    """
    table, evening, floor = box.table, Evening(), RealMat(rng, seats)
    truth, presses, passed = Play("gargoyles", seats), box.presses, [0] * seats
    matches.start(table, set_up("gargoyles", NAMES[:seats], first=0))
    while truth.view.prompt:
        evening.turns += 1
        _spin_for(box, truth)
        number = table.snapshot.playing.step.drawn[1]
        forgets, last_lap = rng.randrange(one_in) == 0, not truth.view.pile
        choice = "spin"
        while True:
            truth.do(f"spin:{number}" if choice == "spin" else choice)
            floor.obey(truth.story)
            for one in truth.story if forgets else ():
                if (one.why, one.icon) == ("passing", "villain"):
                    passed[one.seat] += 1
            if truth.view.prompt is None or truth.view.prompt.opens_turn:
                break
            choice = floor.answer_to(truth.view, number)
            if not forgets or (last_lap and choice == "space:castle"):  # nobody forgets the end
                box.wait(rng.uniform(3, 6)).enter(choice)
            elif last_lap:  # the next child's press says "Neither", whatever it was
                box.wait(rng.uniform(3, 6)).tap(box.big)
            if choice == "spin":
                number = rng.randint(1, 6) if forgets else table.snapshot.playing.step.drawn[1]
    while prompt := box.wait(3).view.prompt:
        thing = "villain" if "villain" in prompt.text else "gargoyle"
        box.enter(f"count:{truth.view.players[box.view.turn].holds[thing]}")
    evening.winner_by_count = box.view.winners == truth.view.winners
    while _heed_the_finish(box, truth):
        pass
    evening.right_winner = box.view.winners == truth.view.winners
    scores = [player.score for player in box.view.players]
    evening.right = (box.view.winners, scores) == (truth.view.winners, truth.scores)
    evening.too_high = tuple(told - real for told, real in zip(scores, truth.scores, strict=True))
    counted = table.snapshot.playing.state.counted
    evening.unseen_villains = tuple(n * (seat not in counted) for seat, n in enumerate(passed))
    evening.inputs = box.presses - presses
    return evening


def _heed_the_finish(box, truth):
    """Whether a line at the finish named a number of villains that was wrong, and is now fixed."""
    for seat in box.view.winners:
        if any(line.startswith(f"{who(seat)} was not counted") for line in box.view.reason):
            held, told = (view.players[seat].holds["villain"] for view in (truth.view, box.view))
            if held != told:
                box.settle().menu().pick("Fix", "Correct a count", NAMES[seat], "Villains")
                assert box.pick_row(held).view.players[seat].holds["villain"] == held
                return True
    return False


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


def _spin_for(box, truth):
    """The child whose turn it really is wants a spin, whatever the box is still asking."""
    name = NAMES[truth.view.turn]
    is_open = not box.wait(3).view.prompt.opens_turn
    is_next = truth.view.turn == (box.view.turn + is_open) % len(box.view.players)
    owes = any(badge.icon == "sleep" for one in box.view.players for badge in one.badges)
    must_say_so = not truth.view.pile and box.view.pile
    if is_open and is_next and not owes and not must_say_so:
        box.wait(6)
        if box.view.prompt.up_next is not None:  # nobody has been answering, so one press spins
            box.tap(box.big)
        elif box.controller.hands.lone:
            box.enter("@go-on")
        else:
            box.tap(box.big).wait(1.5).tap(box.big)
        return
    if is_open or not is_next:
        box.menu().pick("Fix", f"{name}'s turn").wait(2)
    if must_say_so:
        box.menu().pick("Fix", "No cards left").wait(2)
    box.tap(box.big)


def _enter(table, box, choice, rng):
    """Returns the inputs that it took."""
    if box is None:
        table.play(table.snapshot.revision, moves.choose, choice, table.draw)
        return 1
    before = box.presses
    return box.wait(rng.uniform(3, 6)).enter(choice).presses - before
