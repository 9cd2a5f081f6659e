"""Children who cannot read, alone with the box. They go by its pictures and its voice."""

from dataclasses import dataclass

ROUNDS = 15


@dataclass
class Afternoon:
    longest_wait: int  # the most presses that one turn took
    presses_a_turn: float  # after the first round
    finished: bool  # with the winner that their own count gives


def alone(box, rng, game, seats):
    """They start the game, press the big button every 3 to 60 s, and end it by the flag."""

    def press(button=None):
        box.wait(rng.uniform(3, 60)).tap(button or box.big)

    def find(word):
        """Presses right until the box says it."""
        while word not in box.said[-1][1]:
            box.wait(rng.uniform(1, 4)).tap("key6" if box.pad else "right")

    if box.table.snapshot.playing:  # a parent has cleared the table
        box.settle().menu().pick("New game")
    else:
        press()
    find(game)
    press()
    if box.pad:
        press(f"key{seats}")
    else:
        find(f"{seats} players")
        press()
    if "Just play" in box.said[-1][1]:  # a new box asks, and they choose the harder way
        find("Keep score")
        press()
    press()
    while not box.view.prompt.opens_turn:
        press()
    costs = []
    while len(costs) < ROUNDS * seats:
        before, step = box.presses, box.table.snapshot.playing.step.id
        while box.table.snapshot.playing.step.id == step and box.presses < before + 20:
            press()
        costs.append(box.presses - before)
    later = costs[seats + 1 :]  # the first spin is not yet a turn gone by
    return Afternoon(max(costs), sum(later) / len(later), _finish(box, rng, find))


def _finish(box, rng, find):
    if box.view.prompt.ending and not box.pad:
        find("End the game")
        box.wait(2).tap(box.big)
    else:
        box.settle().menu()
        find("End the game")
        box.wait(2).tap(box.big)
    box.wait(3).insist()
    scores = [0] * len(box.view.players)
    while prompt := box.wait(5).view.prompt:
        count = rng.randint(1, 3)
        weight = {"villain": -1, "giga-polymon": 10}.get(prompt.picture[0], 1)
        scores[box.view.turn] += weight * count
        box.enter(f"count:{count}")
        assert box.view.prompt != prompt
    best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return box.view.winners == best and "win" in box.said[-1][1]
