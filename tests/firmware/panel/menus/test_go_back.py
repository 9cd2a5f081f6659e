"""Go back on the box: the timeline, one step at a time."""

import pytest

from companion.table import matches
from firmware.panel.draw.icons import icon
from tests.support.rules import NAMES
from tests.support.tables import change, play, start, undo, win_gigamons

EVERY_BOX = [{"board": "reference"}, {"board": "one-button"}, {"board": "pad-only"}]
every_box = pytest.mark.parametrize("kind", EVERY_BOX, ids=lambda kind: kind["board"])


def walked(box, way):
    steps = [box.lit.step]
    while box.walk(way).lit.step != steps[-1]:
        steps.append(box.lit.step)
    return steps


@every_box
def test_every_step_of_every_game_and_branch_is_reached_in_order(build, table, kind):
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
    box.settle().menu().pick("Undo")
    assert table.snapshot.playing.step.id == latest.step.id


def test_one_button_can_leave_it_as_it_is(build, table):
    start(table, "gigamons")
    before = play(table, "miss", "miss")
    box = build("one-button").menu().pick("Go back").hold("main").pick("Leave it")
    assert (box.controller.opened, table.snapshot.playing) == ([], before)


def test_a_row_names_its_entry_and_shows_its_picture_and_the_table(box, table):
    start(table, "gigamons", NAMES[:3])
    play(table, "miss", "miss", "pair:electromon", "miss")
    box.wait(0).menu().pick("Go back")
    while box.lit.pile == 31 and box.lit.icon != "electromon":
        box.walk(1)
    assert box.rows[box.controller.mode.cursor].endswith("Ada's Electromon")
    assert box.screen.crop((0, 0, 16, 16)) == icon("electromon")
    adas_tiles = (33, 41, 40, 48)
    assert box.screen.crop(adas_tiles).tobytes() == icon("electromon-7").tobytes()
    assert box.walk(-1).screen.crop(adas_tiles).getbbox() is None


def test_an_unsure_score_is_marked(box, table):
    start(table)
    sure = box.wait(0).menu().table.snapshot.playing.step.id
    change(table, "name_turn", 1)
    box.wait(0).menu().pick("Go back")
    mias_mark = (19, 24, 30, 32)
    assert (box.lit.step, box.screen.crop(mias_mark).getbbox()) == (sure, None)
    assert box.walk(1).screen.crop(mias_mark).getbbox()


def test_a_finished_game_is_opened_only_after_a_hold(box, table):
    won = win_gigamons(table)
    matches.rematch(table, table.snapshot.revision)
    assert box.wait(0).go_back_to(won.step.parent).wants_a_hold
    assert table.snapshot.playing.match.id == 2
    assert (box.insist().view.winners, table.snapshot.playing.match.id) == (None, 1)


def test_the_cursor_starts_before_a_toddler_who_follows_a_real_pair_at_once(box, table):
    start(table, "gigamons")
    box.answer("pair:electromon").wait(2)
    real = table.snapshot.playing.step.id
    for _ in range(8):
        box.tap("main", "undo", "left", "undo", "undo").wait(1.5)
    assert table.snapshot.playing.step.depth > 4
    assert box.wait(95).menu().pick("Go back").lit.step == real


def test_a_child_who_drums_on_the_big_button_does_not_move_the_cursor(box, table):
    start(table, "gigamons")
    for _ in range(10):
        box.wait(4).mash(8)
    assert box.menu().pick("Go back").lit.step == table.snapshot.playing.step.parent
