"""Go back on the box: the timeline, one step at a time."""

import pytest

from companion.table import matches
from firmware.panel.draw.icons import icon
from tests.families.evenings import seeded_box
from tests.support.rules import NAMES
from tests.support.tables import play, start, undo, win_gigamons

EVERY_BOX = [{"board": "reference"}, {"board": "one-button"}, {"board": "pad-only"}]
every_box = pytest.mark.parametrize("kind", EVERY_BOX, ids=lambda kind: kind["board"])


@pytest.fixture
def calm(monkeypatch):
    """The test's own steps come faster than any toddler's."""
    monkeypatch.setattr("companion.table.commits.QUICK_SECONDS", 0)


def walked(box, way):
    steps = [box.lit.step]
    while box.walk(way).lit.step != steps[-1]:
        steps.append(box.lit.step)
    return steps


@every_box
def test_every_step_of_every_game_and_branch_is_reached_in_order(build, table, kind, calm):
    steps = [start(table, "gigamons").playing.step.id]
    steps += (play(table, "miss").step.id for _ in range(24))
    undo(table, 3)
    steps += [play(table, "pair:polymon").step.id, start(table).playing.step.id]
    box, revision = build(**kind).menu().pick("Go back"), table.snapshot.revision
    walked(box, 1)
    assert walked(box, -1) == steps[::-1]
    assert walked(box, 1) == steps
    assert table.snapshot.revision == revision


@every_box
def test_going_back_can_itself_be_undone(build, table, kind):
    start(table, "gigamons")
    first, latest = play(table, "miss"), play(table, "miss", "miss")
    box = build(**kind).go_back_to(first.step.id)
    assert table.snapshot.playing.step.id == first.step.id
    box.settle()
    box.menu().pick("Undo") if box.controller.hands.lone else box.tap(
        "backspace" if box.pad else "undo"
    )
    assert table.snapshot.playing.step.id == latest.step.id


def test_one_button_can_leave_it_as_it_is(build, table):
    start(table, "gigamons")
    before = play(table, "miss", "miss")
    box = build("one-button").menu().pick("Go back").hold("main").pick("Leave it")
    assert (box.controller.opened, table.snapshot.playing) == ([], before)


def test_a_row_names_its_entry_and_shows_its_picture_and_the_table(box, table, calm):
    start(table, "gigamons", NAMES[:3])
    play(table, "miss", "miss", "pair:electromon", "miss")
    box.wait(0).menu().pick("Go back")
    while box.lit.pile == 31 and box.lit.icon != "electromon":
        box.walk(-1)
    assert box.rows[box.controller.mode.cursor].endswith("Ada's Electromon")
    assert box.screen.crop((0, 0, 16, 16)) == icon("electromon")
    adas_tiles = (33, 41, 40, 48)
    assert box.screen.crop(adas_tiles).tobytes() == icon("electromon-7").tobytes()
    assert box.walk(-1).screen.crop(adas_tiles).getbbox() is None


def test_it_opens_at_the_present_and_marks_what_was_undone(box, table, calm):
    start(table, "gigamons")
    play(table, "miss", "miss")
    present = undo(table).step.id
    box.wait(0).menu().pick("Go back")
    assert (box.lit.step, box.lit.undone, box.walk(1).lit.undone) == (present, False, True)


def test_another_game_is_put_on_the_table_only_after_a_hold(box, table):
    earlier = start(table).playing
    start(table, "gigamons")
    assert box.wait(0).go_back_to(earlier.step.id).wants_a_hold


def test_a_finished_game_is_opened_only_after_a_hold(box, table):
    won = win_gigamons(table)
    matches.rematch(table, table.snapshot.revision)
    assert box.wait(0).go_back_to(won.step.parent).wants_a_hold
    assert table.snapshot.playing.match.id == 2
    assert (box.insist().view.winners, table.snapshot.playing.match.id) == (None, 1)


def test_one_press_steps_over_a_toddler_who_follows_a_real_pair_at_once(tmp_path):
    with seeded_box(tmp_path) as (box, _):
        start(box.table, "gigamons")
        real = box.wait(9).answer("pair:electromon").table.snapshot.playing.step.id
        for _ in range(8):
            box.tap("main", "left", "undo", "left", "undo").wait(1.5)
        assert box.table.snapshot.playing.step.depth > 5
        assert box.wait(95).menu().pick("Go back").walk(-1).lit.step == real
