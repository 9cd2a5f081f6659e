"""A toddler at the box or on a phone, and the parent who finds the way back by the rows alone."""

from contextlib import suppress
from dataclasses import dataclass

from companion import timings
from companion.errors import SpinboxError
from companion.i18n import translate
from companion.model.setup import set_up
from companion.model.snapshot import SPIN_SECONDS
from companion.table import matches, moves, rewind, seat_moves
from companion.table.author import authored_by
from companion.table.moments import moments_at
from companion.table.timeline import timeline
from firmware.panel.input.gate import BOX
from tests.support.rules import NAMES
from tests.support.tables import play_randomly

SHOWS_WITHIN = 0.05
A_DAY = 86_400
VAGUE_SECONDS = 15  # how far out a parent's memory of the time may be
OPENING_TAPS, PAGE = 2, 100  # More and Go back; the rows that the sheet fetches at a time


def buttons_of(box):
    return sorted(box.controls.names | (box.controls.keys if box.pad else frozenset()))


def toddler(box, rng, seconds=120):
    """Taps, drums and leans on every button. Returns (presses, those that showed nothing)."""
    end, presses, unseen = box.now + seconds, 0, 0
    while box.now < end:
        button = rng.choice(buttons_of(box))
        for _ in range(rng.choice((1, 1, 1, 2, 3, 8))):
            held = rng.uniform(0.3, 2) if rng.random() < 0.2 else rng.uniform(0.06, 0.2)
            presses += 1
            unseen += not press_and_watch(box, button, held)
            box.wait(rng.uniform(0.05, 0.4))
        box.wait(rng.choice((0, 0, 0, 0.3, 1, rng.uniform(1, 4))))
    return presses, unseen


def toddler_on_a_phone(box, rng):
    """20 to 60 taps on the play page, of which those count that its guard lets through."""
    table, free_at = box.table, box.now
    for _ in range(rng.randint(20, 60)):
        if box.now >= free_at:
            playing, revision = table.snapshot.playing, table.snapshot.revision
            prompt, tap = playing.view.prompt, rng.random()
            with suppress(SpinboxError):
                if tap < 0.15 and not playing.settled:
                    rewind.undo(table, revision)
                elif prompt is None:
                    matches.rematch(table, revision)
                elif tap < 0.3:
                    table.play(
                        revision, seat_moves.name_turn, rng.randrange(len(playing.view.players))
                    )
                else:
                    table.play(revision, moves.choose, rng.choice(prompt.choices).id, table.draw)
            free_at = box.now + (
                SPIN_SECONDS if table.snapshot.spun else timings.DOUBLE_TAP_SECONDS
            )
        box.wait(rng.uniform(0.3, 1))
    return 0, 0


def press_and_watch(box, button, seconds=0.08):
    """Whether the screen changed within 50 ms of the button going down."""
    before = box.wait(0).frame
    box.presses += 1
    box.controls.drive(button, True)
    changed = box.wait(SHOWS_WITHIN).frame != before
    box.wait(seconds - SHOWS_WITHIN).controls.drive(button, False)
    box.wait(0)
    return changed


def shown_by(moment):
    """All that a row shows but its time, and so never the step's number or its hidden state."""
    table = [(one.score, one.out, one.badges) for one in moment.players]
    return translate(moment.entry, names=moment.names), moment.icon, moment.turn, moment.pile, table


@dataclass
class Parent:
    """Remembers the last real entry, the table after it, and roughly when that was."""

    row: tuple
    at: float

    def search(self, lit, walk, time_of):
        """Heads for the remembered time, goes a little past it, and then tries the other way."""
        way = -1 if time_of(lit()) > self.at - VAGUE_SECONDS else 1
        for _ in range(2):
            while not self.knows(lit(), time_of):
                was = lit()
                is_past_it = (time_of(was) - self.at) * way > VAGUE_SECONDS
                if is_past_it or walk(way) is None or lit().step == was.step:
                    break
            else:
                return lit()
            way = -way
        return None

    def knows(self, moment, time_of):
        return abs(time_of(moment) - self.at) <= VAGUE_SECONDS and shown_by(moment) == self.row


@dataclass
class Visit:
    presses: int
    unseen: int  # presses that showed nothing within 50 ms
    powered_off: bool
    earlier_game_changed: bool
    presses_back: int
    taps_back: int
    rows_off: int  # between where the cursor started and the row that the parent chose
    restored: bool  # on the box, and on a phone too


def toddler_visit(box, rng, seconds=120, on_a_phone=False):
    """One game is finished, yesterday or just now. The next is at its start, midway or won."""
    table = box.table
    box.now += A_DAY
    _some_play(box, rng, "all", steps=6, ends=True)
    box.now += rng.choice((30, A_DAY))
    earlier = table.read(lambda store: store.match(table.snapshot.playing.match.id))
    keeping = rng.choice(("all", "all", "pairs", "turns"))
    steps = rng.choice((0, 3, 10, 25))
    before = _some_play(box, rng, keeping, steps, ends=keeping != "turns" and rng.random() < 0.2)
    [moment] = table.read(lambda store: moments_at(store, [before.step.id]))
    parent = Parent(shown_by(moment), before.step.at + rng.uniform(-VAGUE_SECONDS, VAGUE_SECONDS))

    box.wait(rng.uniform(0, 10))
    presses, unseen = toddler_on_a_phone(box, rng) if on_a_phone else toddler(box, rng, seconds)
    if rng.random() < 0.25:  # which takes a lucky hold on the box, or a lucky tap on a phone
        with authored_by("" if on_a_phone else BOX):
            matches.rematch(table, table.snapshot.revision)
        toddler_on_a_phone(box.wait(1), rng) if on_a_phone else toddler(box, rng, seconds / 6)
    changed = table.read(lambda store: store.match(earlier.id))

    box.wait(95)  # any menu that was left open has closed
    on_the_phone, taps, rows_off = _back_on_a_phone(table, parent)
    presses_back = _back_on_the_box(box, parent)
    after = table.snapshot.playing
    chosen = on_the_phone and table.read(lambda store: store.step(on_the_phone.step))
    return Visit(
        presses,
        unseen,
        box.powered_off,
        (changed.head, changed.winners) != (earlier.head, earlier.winners),
        presses_back,
        taps,
        rows_off,
        bool(chosen)
        and (chosen.match, before.game.load(chosen.state)) == (before.match.id, before.state)
        and (after.match.id, after.state, after.match.names)
        == (before.match.id, before.state, before.match.names),
    )


def _times(table):
    return lambda moment: table.read(lambda store: store.step(moment.step)).at


def _back_on_the_box(box, parent):
    """Returns the presses that it took."""
    before = box.presses
    if box.table.snapshot.spinner is not None and box.pad:
        box.menu().wait(1.5)  # the point key first puts the plain spinner away
    box.menu().pick("Go back")
    if parent.search(lambda: box.lit, box.walk, _times(box.table)):
        box.go_back_here()
        if box.wants_a_hold:
            box.insist()
    return box.presses - before


def _back_on_a_phone(table, parent):
    """The row that would be tapped, the taps in all, and the rows that are scrolled past."""
    rows, cursor = [], 0

    def fetch():
        before = rows[-1].step if rows else None
        rows.extend(table.read(lambda store: timeline(store, before, PAGE)).moments)

    def scroll(way):
        nonlocal cursor
        if cursor - way == len(rows):
            fetch()
        cursor = min(max(cursor - way, 0), len(rows) - 1)
        return cursor

    fetch()
    present = table.snapshot.playing.step.id
    first = cursor = next((n for n, row in enumerate(rows) if row.step == present), 0)
    found = parent.search(lambda: rows[cursor], scroll, _times(table))
    is_now = found and found.step == present
    asks = bool(found and (found.finished or found.match != table.snapshot.playing.match.id))
    unfolds = bool(found and found.hurried)
    taps = OPENING_TAPS + (len(rows) - 1) // PAGE + 1 + (asks + unfolds) * (not is_now)
    return (
        found,
        taps,
        sum(not row.hurried for row in rows[min(cursor, first) : max(cursor, first)]),
    )


def _some_play(box, rng, keeping, steps, ends):
    """The last entry is made on the box half of the time, and the rest on a phone."""
    game = "gigamons" if keeping == "pairs" else rng.choice(("gargoyles", "gigamons"))
    table = box.table
    box.now += 20
    matches.start(table, set_up(game, NAMES[: rng.randint(2, 4)], first=0, keeping=keeping))
    for left in reversed(range(steps)):
        box.now += rng.uniform(3, 6)
        if left == 0 and box.view.prompt and rng.random() < 0.5:
            box.wait(3).enter(rng.choice(box.view.prompt.choices).id)
        else:
            play_randomly(table, rng, 1)
    if box.view.prompt and ends:
        box.now += rng.uniform(3, 6)
        table.play(table.snapshot.revision, moves.end)
    return table.snapshot.playing
