"""Each row of the table in docs/architecture.md, on the gate alone."""

import re

import pytest

from companion.table import rewind
from companion.table.author import authored_by
from firmware.panel.input.bursts import Burst
from firmware.panel.input.gate import BOX, COUNTS, ONE_PRESS, SAVING, Gate
from firmware.panel.input.keymap import Press
from tests.support.daemon import ROOT
from tests.support.tables import fix, play, start

A_HAIR = 0.01
LANDS = 1.2


def documented():
    text = (ROOT / "docs/architecture.md").read_text().partition("## When a press counts")[2]
    rows = re.findall(r"^\| (.+?) \| .+? \| ?([\d.]*) \| (.+?) \|$", text.split("\n## ")[0], re.M)
    return {after: (float(seconds or "inf"), why) for after, seconds, why in rows}


class Players:
    """Press, and change the table, as the controller does. The clock is theirs to give."""

    def __init__(self, table, game="gigamons", *choices, **options):
        self.table, self.gate = table, Gate()
        start(table, game, **options)
        play(table, *choices)

    def press(self, now, action="go", **change):
        why_not = self.gate.pressed(Press(action, now), "tap")
        return why_not or (self.gate.changes(now, **change) if action == "go" else COUNTS)

    def on_the_box(self, now, choice, takes=0, **change):
        assert self.press(now, **change) == COUNTS
        with authored_by(BOX):
            play(self.table, choice)
        self.gate.table_changed(self.table.snapshot, now + takes)
        self.gate.done(now + takes)
        return self

    def on_a_phone(self, now, choice):
        play(self.table, choice)
        self.gate.table_changed(self.table.snapshot, now)
        return self


def a_spin(table):
    players = Players(table, "gargoyles").on_the_box(0, "spin", spins=True)
    return lambda now: players.press(now, "next")


def landed(table):
    players = Players(table, "gargoyles", light=True).on_the_box(-LANDS, "spin", spins=True)
    return lambda now: players.press(now, spins=True)


def landed_on_a_question(table):
    players = Players(table, "gargoyles")
    fix(table, {"pile": 0})
    return players.on_the_box(-LANDS, "spin", spins=True).press


def a_change(table):
    return Players(table).on_the_box(0, "miss").press


def half_an_entry(table):
    return Players(table).on_the_box(0, "pair:polymon").press


def a_picked_answer(table):
    players = Players(table, "gargoyles", "spin").on_the_box(0, "card:night", is_chosen=True)
    players.press(0.5, spins=True)
    return lambda now: players.press(now, spins=True)


def a_phones_step(table):
    return Players(table).on_a_phone(0, "miss").press


def not_yet_stored(table):
    players = Players(table)
    players.press(0)
    return lambda now: players.press(now, "next")


def stored_slowly(table):
    return Players(table).on_the_box(-2, "miss", takes=2).press


def woken(table):
    players = Players(table)
    players.gate.woke(0)
    return players.press


ROWS = {
    "A spin": a_spin,
    "The reel has landed": landed,
    "The reel has landed on a question that a tap answers": landed_on_a_question,
    "A change by the box": a_change,
    "The first half of an entry": half_an_entry,
    "A picked answer": a_picked_answer,
    "A phone's step, unless a spin is next": a_phones_step,
    "A change that is not yet stored": not_yet_stored,
    "A slow change has been stored": stored_slowly,
    "The press that woke the screen": woken,
}


def test_every_row_is_tried():
    assert list(documented()) == list(ROWS)


@pytest.mark.parametrize("row", ROWS)
def test_a_press_is_refused_for_just_as_long_as_the_docs_say(table, row):
    seconds, why = documented()[row]
    assert ROWS[row](table)(min(seconds, 3600) - A_HAIR) == why
    if seconds < 3600:
        assert ROWS[row](table)(seconds + A_HAIR) == COUNTS


def test_a_refused_press_starts_the_quiet_again(table):
    press = a_change(table)
    assert [bool(press(now)) for now in (0.9, 1.8, 2.7, 3.8)] == [True, True, True, False]


def test_a_hold_ends_a_burst(table):
    players = Players(table).on_the_box(0, "miss")
    assert players.gate.pressed(Press("menu", 0.9), "hold") == COUNTS
    assert players.press(0.95) == COUNTS


def test_left_and_right_end_the_wait_after_a_phones_step(table):
    players = Players(table).on_a_phone(0, "miss")
    assert (players.press(0.1, "next"), players.press(0.2)) == (COUNTS, COUNTS)


def test_a_spin_that_a_phone_opens_need_not_wait(table):
    players = Players(table, "gargoyles", "spin").on_a_phone(0, "card:night")
    assert players.press(A_HAIR, spins=True) == COUNTS


def test_a_phones_undo_holds_no_press_up(table):
    players = Players(table, "gigamons", "miss")
    players.gate.table_changed(rewind.undo(table, table.snapshot.revision), 0)
    assert players.press(A_HAIR) == COUNTS


def test_only_a_slow_change_earns_a_glance(table):
    quick = Players(table).on_the_box(0, "pair:polymon", takes=0.29)
    assert quick.press(0.51) == COUNTS
    menu = Players(table)
    menu.gate.waits(0)
    menu.gate.done(2)
    assert menu.press(2 + A_HAIR) == COUNTS


def test_a_phones_step_is_not_taken_for_the_one_that_the_box_awaits(table):
    players = Players(table)
    assert players.press(0) == COUNTS
    players.on_a_phone(0.05, "pair:polymon")
    assert not players.gate.is_half_entered(table.snapshot)
    players.gate.done(0.06)
    assert players.press(0.6) != COUNTS


@pytest.mark.parametrize(("is_mashing", "why"), [(False, COUNTS), (True, ONE_PRESS)])
def test_a_burst_may_also_spin_a_second_after_an_answer_unless_it_is_mashing(is_mashing, why):
    burst = Burst()
    burst.pressed(0, "go")
    if is_mashing:
        burst.refused(0)
    burst.acted(0)
    burst.spin_after(1)
    for now in (0.6, 1.2):
        burst.pressed(now, "go")
    assert (COUNTS if burst.admits(1.2, spins=True) else ONE_PRESS) == why


def test_a_child_who_wakes_the_screen_and_drums_on_gets_a_spin_after_two_seconds(table):
    players = Players(table, "gargoyles")
    players.gate.woke(0)
    drummed = [players.press(beat * 0.3, spins=True) for beat in range(1, 8)]
    assert drummed == [ONE_PRESS] * 6 + [COUNTS]


def test_no_press_counts_while_a_menu_opens_and_none_is_held_up_after_it(table):
    players = Players(table)
    players.gate.waits(0)
    assert players.press(1, "next") == players.press(1, "insist") == SAVING
    players.gate.done(2)
    assert players.press(2.01) == COUNTS
