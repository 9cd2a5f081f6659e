"""What the OLED tells after a step, and in which order."""

from unittest import mock

import pytest

from companion.snapshot import Notice
from firmware.devices import HEADLINES
from firmware.devices.power import LOW_VOLTAGE
from firmware.panel.icons import has_icon
from firmware.panel.screens import notices, play
from firmware.panel.screens.notes import Backdrop
from tests.firmware.panel.fitting import situations
from tests.support import tables
from tests.support.tables import fix, start


@pytest.fixture
def told():
    """The sentences that reach the screen, without repeats in a row."""
    sentences, showing = [], Backdrop.showing

    def spy(backdrop, page):
        texts = [note.text.replace("\xa0", " ") for note in page]
        if texts != sentences[-len(texts) :]:
            sentences.extend(texts)
        return showing(backdrop, page)

    with mock.patch.object(Backdrop, "showing", spy):
        yield sentences


def burn(box, table, told):
    start(table, "gigamons")
    fix(table, {"elemons:1:geomon": 1, "elemons:0:pyromon": 1})
    box.answer("pair:pyromon").settle()
    told.clear()
    return box.enter("tile:1:geomon")


def places(told, *words):
    return [next(n for n, sentence in enumerate(told) if word in sentence) for word in words]


def test_orders_come_in_the_order_of_doing_and_stay_until_the_next_step(box, table, told):
    burn(box, table, told).settle()
    assert (first := places(told, "back in the box", "Gigamon", "Refill")) == sorted(first)
    told.clear()
    box.wait(60)
    assert places(told, "back in the box", "Gigamon", "Refill")


def test_the_menu_drops_no_announcement(box, table, told):
    burn(box, table, told).menu().wait(30).tap("undo").wait(4)
    assert "Gigamon" in told[-1]


def test_a_press_at_burn_does_not_lose_the_refill(box, table, told):
    burn(box, table, told).wait(1.5).tap("main").wait(9)
    assert box.asks == (0, "flip")
    assert places(told, "Refill") < places(told, "No match")


def test_an_order_that_was_shown_is_not_given_again(box, table, told):
    burn(box, table, told).settle().wait(3)
    told.clear()
    box.tap("main").wait(20)
    assert not [sentence for sentence in told if "Refill" in sentence]


def test_the_last_steps_announcements_can_be_seen_again(box, table, told):
    first = burn(box, table, told).screen
    assert box.wait(40).menu().pick("Show that again").screen == first


def test_undo_says_what_was_undone_and_repeats_no_order(box, table, told):
    burn(box, table, told).settle().tap("main").settle()
    told.clear()
    box.tap("undo").wait(20)
    assert places(told, "Undone")
    assert not [sentence for sentence in told if "Refill" in sentence]


def test_how_to_enter_a_pair_is_told_in_the_first_turns_only(box, table, told):
    start(table, "gigamons")
    box.answer("miss")
    told.clear()
    box.settle()
    assert places(told, "Polymon first")
    tables.play(table, *["miss"] * 10)
    told.clear()
    box.wait(30)
    assert not [sentence for sentence in told if "Polymon" in sentence]


def test_an_ending_says_why(box, table, told):
    start(table, "gigamons")
    fix(table, {"elemons:0:geomon": 1})
    table.end(table.snapshot.revision)
    box.settle()
    assert len(box.view.reason) == 2
    assert places(told, "ended", "Elemon") == [len(told) - 2, len(told) - 1]


def test_no_number_is_shown_beside_a_battles_spin(table, spins):
    spins.append(2)
    start(table, mat=("castle", "claw", "villain") * 4)
    playing = tables.play(table, "spin")
    assert (playing.view.prompt.id, play.spin_shown(playing)) == ("battle", None)


def test_every_event_has_a_picture_that_is_drawn():
    events = [event for _, shown in situations() for event in shown.playing.step.events]
    assert sum(event.todo for event in events) > 30
    assert {event.text for event in events if event.todo and not event.icon} == set()
    assert {event.icon for event in events if event.icon and not has_icon(event.icon)} == set()


def test_turning_sound_off_says_so(box, table):
    start(table)
    resting = box.settle().screen
    assert box.menu().pick("Turn sound off").screen != resting
    assert box.wait(2).screen == resting


def test_low_voltage_is_seen_during_play_eats_no_press_and_stays_in_sight(box, table, told):
    start(table, "gigamons")
    box.settle()
    table.announce("power", Notice(HEADLINES["power"], LOW_VOLTAGE))
    assert box.wait(1).screen == notices.trouble(HEADLINES["power"], LOW_VOLTAGE)
    assert box.tap("main").asks == (1, "flip")
    box.wait(15)
    assert HEADLINES["power"] in told


def test_a_spin_is_told_even_if_a_notice_overtakes_its_snapshot(box, table):
    start(table)
    box.settle()
    tables.play(table, "spin")
    table.announce("power", Notice(HEADLINES["power"], LOW_VOLTAGE))
    assert box.wait(0.5).controller.timeline.is_spinning
    assert box.wait(3).screen == notices.trouble(HEADLINES["power"], LOW_VOLTAGE)


def a_turn(table):
    tables.play(table, "miss")


def the_spinner(table):
    table.use_spinner("open")


@pytest.mark.parametrize("then", [a_turn, the_spinner])
@pytest.mark.parametrize("missed", ["undo", "new game"])
def test_no_order_outlives_a_change_whose_snapshot_was_missed(box, table, told, missed, then):
    start(table)
    box.settle().menu()
    tables.change(table, "join", "Ada")
    box.panel.on_snapshot(table.snapshot, box.now)  # and no frame has shown her order yet
    if missed == "undo":
        tables.undo(table)
        tables.change(table, "name_turn", 1) if then is a_turn else then(table)
    else:
        start(table, "gigamons")
        then(table)
    told.clear()
    box.settle()
    table.use_spinner("close")
    box.wait(20)
    assert told
    assert not [sentence for sentence in told if "free castle" in sentence]
