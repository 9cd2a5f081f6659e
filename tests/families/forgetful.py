"""Families who forget to enter turns, battles, passed villains, whole rounds and the pile.

A second game, told of everything, is the real table. Nobody reads small print: they answer what
is asked, say whose turn it is when Spinbox has that wrong, and count when they are asked to.
"""

from dataclasses import dataclass

from companion.model.setup import set_up
from companion.table import matches
from tests.families.box_of_tiles import RealTiles
from tests.families.floor import RealMat
from tests.support import tables
from tests.support.rules import NAMES, Play


@dataclass
class Outcome:
    forgot: bool  # something that changed what a player holds
    left_a_trace: bool  # Spinbox had cause to doubt
    right_winner: bool


class Phone:
    """Taps, as the API makes them."""

    def __init__(self, table):
        self.table = table

    @property
    def view(self):
        return self.table.snapshot.playing.view

    def answer(self, choice):
        tables.play(self.table, choice)

    def go_on(self):
        tables.change(self.table, "go_on")

    def name_turn(self, seat):
        tables.change(self.table, "name_turn", seat)

    def pile_is_out(self):
        tables.change(self.table, "remedy", "pile:out")

    def end(self):
        tables.change(self.table, "end")


class Buttons(Phone):
    """The same, on the box."""

    def __init__(self, box):
        self.table, self._box = box.table, box

    def answer(self, choice):
        if self._box.wait(4).prompt.spins_on and choice == self._box.prompt.obvious:
            tables.play(self.table, choice)  # the next child's spin is made apart from it here
        else:
            self._box.enter(choice)

    def go_on(self):
        box = self._box.wait(9)
        if box.prompt.up_next is not None:
            box.tap(box.big)
        elif box.controller.hands.lone:
            box.enter("skip" if any(one.id == "skip" for one in box.prompt.choices) else "@go-on")
        else:
            box.tap(box.big).wait(0.6).tap(box.big)

    def name_turn(self, seat):
        self._box.wait(4).menu().pick("Fix", "Whose turn", NAMES[seat])

    def pile_is_out(self):
        is_gargoyles = self.table.snapshot.playing.game.id == "gargoyles"
        self._box.wait(4).menu().pick(
            "Fix", "No cards left" if is_gargoyles else "The pile is empty"
        )

    def end(self):
        self._box.wait(4).menu().pick(self.view.prompt.ending or "End the game").insist()


def forgetful_gargoyles(hands, rng, seats):
    truth, floor, lapses = Play("gargoyles", seats), RealMat(rng, seats), _Lapses(rng, seats)
    matches.start(hands.table, set_up("gargoyles", NAMES[:seats], first=0))
    forgot = False
    while truth.view.prompt and _is_on(hands):
        _catch_up(hands, truth, rng)
        if not _is_on(hands):
            break
        held, entries = _held(truth), lapses.entries()
        forgot |= _gargoyles_turn(hands, truth, floor, entries) and held != _held(truth)
    while truth.view.prompt:  # Spinbox has ended it early, and they play on without it
        _gargoyles_turn(None, truth, floor, 0)
    return _finish(hands, truth, forgot)


def _gargoyles_turn(hands, truth, floor, entries):
    """Plays one real turn, of which so many answers are entered. Returns whether any was not."""
    choice, is_lost = "spin", False
    while True:
        is_offered = hands and choice in [one.id for one in hands.view.prompt.choices]
        if choice == "spin" and truth.view.prompt.opens_turn and hands:
            if hands.view.prompt.opens_turn:
                hands.answer(choice)
        elif entries and is_offered and not is_lost:
            hands.answer(choice)
            entries -= 1
        else:
            is_lost = True
        if choice == "spin":
            drawn = not is_lost and hands.table.snapshot.playing.step.spin
            number = drawn or floor.rng.randint(1, 6)
        floor.obey(truth.do(f"spin:{number}" if choice == "spin" else choice).story)
        if truth.view.prompt is None or truth.view.prompt.opens_turn:
            return is_lost
        choice = floor.answer_to(truth.view, number)
        if hands and not _is_on(hands):
            hands = None


def _catch_up(hands, truth, rng):
    """The child whose turn it really is wants a spin, whatever Spinbox is still asking."""
    if not truth.view.pile and hands.table.snapshot.playing.state.pile and rng.random() < 0.5:
        hands.pile_is_out()
    if not _is_on(hands):
        return
    prompt, seat = hands.view.prompt, truth.view.turn
    if prompt.spins_on:  # the next child's press says "No", whatever it was
        hands.answer(prompt.obvious)
    elif prompt.may_go_on and (hands.view.turn + 1) % len(truth.scores) == seat:
        hands.go_on()
        if hands.view.turn == seat:
            return
    if (hands.view.turn, hands.view.prompt.opens_turn) != (seat, True):
        hands.name_turn(seat)


def forgetful_gigamons(hands, rng, seats):
    truth, tiles, lapses = Play("gigamons", seats), RealTiles(rng, 0.25), _Lapses(rng, seats)
    matches.start(hands.table, set_up("gigamons", NAMES[:seats], first=0))
    forgot = False
    while truth.view.prompt:
        seat, entries, held = truth.view.turn, lapses.entries(), _held(truth)
        if _is_on(hands) and not truth.view.pile and hands.view.pile and rng.random() < 0.5:
            hands.pile_is_out()
        if _is_on(hands) and (hands.view.turn, hands.view.prompt.opens_turn) != (seat, True):
            hands.name_turn(seat)
        is_lost = False
        while True:
            choice = tiles.answer(truth.view.prompt)
            offered = [one.id for one in hands.view.prompt.choices] if _is_on(hands) else []
            if entries and choice in offered and not is_lost:
                hands.answer(choice)
                entries -= 1
            elif not is_lost:
                is_lost = True
                if "miss" in offered:  # the children press the big button all the same
                    hands.answer("miss")
            if truth.do(choice).view.prompt is None or truth.view.prompt.opens_turn:
                break
        forgot |= is_lost and held != _held(truth)
    return _finish(hands, truth, forgot)


class _Lapses:
    """One turn in five is entered in part or not at all, and now and then two whole rounds."""

    def __init__(self, rng, seats):
        self._rng, self._seats, self._away = rng, seats, 0

    def entries(self):
        if not self._away and self._rng.random() < 0.02:
            self._away = self._seats * self._rng.randint(1, 2)
        if self._away:
            self._away -= 1
            return 0
        return self._rng.choice((0, 0, 1, 2, 3)) if self._rng.random() < 0.2 else 99


def _is_on(hands):
    return hands.view.prompt is not None and not hands.view.prompt.closing


def _held(truth):
    return [(one.holds, one.score) for one in truth.view.players]


def _finish(hands, truth, forgot):
    if _is_on(hands):
        hands.end()
    left_a_trace = hands.view.prompt is not None
    while prompt := hands.view.prompt:
        player, thing = truth.view.players[hands.view.turn], prompt.picture[0]
        counts = {"giga-polymon": player.score, "polymon": sum(player.holds.values())}
        hands.answer(f"count:{counts.get(thing, player.holds.get(thing))}")
    return Outcome(forgot, left_a_trace, hands.view.winners == truth.view.winners)
