"""What the OLED tells after a step, and in which order."""

from unittest import mock

import pytest

from companion.model.snapshot import Notice
from companion.model.symbols import SYMBOLS
from companion.table import moves, plain_spinner
from firmware.devices import HEADLINES
from firmware.devices.power import LOW_VOLTAGE
from firmware.panel.screens import notices, stage
from firmware.panel.screens.notes import Backdrop
from firmware.panel.screens.pictures import can_draw, row_of, width_of
from firmware.panel.screens.stage import spin_shown
from tests.families.watcher import number_shown
from tests.support import tables
from tests.support.tables import fix, start
from tests.tours.oled_words import situations


@pytest.fixture
def told():
    """The pictures and sentences that reach the screen, without repeats in a row."""
    seen, showing, what_to_do = [], Backdrop.showing, stage.what_to_do

    def note(texts):
        if texts != seen[-len(texts) :]:
            seen.extend(texts)

    def sentences(backdrop, page):
        note([one.text.replace("\xa0", " ") for one in page])
        return showing(backdrop, page)

    def picture(playing, parts, line=""):
        note([" ".join(parts)])
        return what_to_do(playing, parts, line)

    with (
        mock.patch.object(Backdrop, "showing", sentences),
        mock.patch.object(stage, "what_to_do", picture),
    ):
        yield seen


BURN, SPEND, SUMMON = "{1} geomon to bin", "3 pyromon to bin", "giga-pyromon to {0}"
REFILL = "2 stack to grid"


def burn(box, table, told):
    start(table, "gigamons")
    fix(table, {"elemons:1:geomon": 1, "elemons:0:pyromon": 1})
    box.answer("pair:pyromon").settle()
    told.clear()
    return box.enter("tile:1:geomon")


def places(told, *words):
    return [next(n for n, sentence in enumerate(told) if word in sentence) for word in words]


def test_pictures_come_in_the_order_of_doing_and_then_the_next_child_is_shown(box, table, told):
    burn(box, table, told).settle()
    assert told == [BURN, SPEND, SUMMON, REFILL]
    playing = table.snapshot.playing
    assert box.wait(130).screen == stage.asked(playing, playing.view.prompt)
    assert told.count(REFILL) == 1


def test_the_menu_drops_no_announcement(box, table, told):
    burn(box, table, told).menu().wait(30).tap("undo").settle()
    assert told == [BURN, SPEND, SUMMON, REFILL]


def test_a_press_at_burn_does_not_lose_the_refill(box, table, told):
    burn(box, table, told).wait(1.5).tap("main").wait(9)
    assert box.asks == (0, "flip")
    assert places(told, REFILL) < places(told, "miss flip")


def test_an_order_that_was_shown_is_not_given_again(box, table, told):
    burn(box, table, told).settle().wait(3)
    told.clear()
    box.tap("main").wait(20)
    assert REFILL not in told


def test_show_that_again_gives_the_sentences(box, table, told):
    burn(box, table, told).wait(40)
    box.menu()
    told.clear()
    box.pick("Show that again").settle()
    order = places(told, "back in the box", "Gigamon", "Refill", "turn over two")
    assert order == sorted(order)


@pytest.mark.parametrize(("pad", "button"), [(False, "left"), (True, "key0")])
def test_a_cards_sentence_is_one_press_away(build, table, told, pad, button):
    start(table)
    box = build(pad=pad).answer("spin").answer("card:day").settle()
    box.tap(button)
    assert "goes home and misses a turn" in told[-1]


def test_undo_says_what_was_undone_and_repeats_no_order(box, table, told):
    burn(box, table, told).settle().tap("main").settle()
    told.clear()
    box.tap("undo").wait(20)
    assert places(told, "Undone")
    assert REFILL not in told


def test_an_ending_says_why(box, table, told):
    start(table, "gigamons")
    fix(table, {"elemons:0:geomon": 1})
    table.play(table.snapshot.revision, moves.end)
    box.settle()
    assert len(box.view.reason) == 2
    assert places(told, "ended")[0] + 1 == places(told, "Elemon")[0]


def test_no_number_is_shown_beside_a_battles_spin(table, spins):
    spins.append(2)
    start(table, mat=("castle", "claw", "villain") * 4)
    playing = tables.play(table, "spin")
    assert (playing.view.prompt.id, spin_shown(playing)) == ("battle", None)


def test_a_number_that_passes_the_turn_stays_while_the_pawn_is_moved(box, table, spins):
    spins.append(5)
    start(table, light=True)
    assert number_shown(box.answer("spin").wait(8).screen) == 5
    assert number_shown(box.wait(3).screen) is None


def test_every_event_and_question_of_both_games_has_a_large_picture():
    tables = [shown.playing for _, shown in situations()]
    events = [event for playing in tables for event in playing.step.events]
    prompts = [playing.view.prompt for playing in tables if playing.view.prompt]
    assert sum(event.todo for event in events) > 30
    assert {event.text for event in events if not (event.picture or can_draw(event.icon))} == set()
    assert {prompt.id for prompt in prompts if not prompt.picture} == {"landing"}  # its number
    for picture in {one.picture for one in (*events, *prompts)}:
        for parts in " ".join(picture).split(" then "):
            assert all(map(can_draw, parts.split())), picture
            row = row_of(parts.split(), SYMBOLS)
            assert width_of(row) <= 128
            assert not row or max(one.height for one in row) >= 30, picture


def test_low_voltage_is_seen_during_play_eats_no_press_and_stays_in_sight(box, table):
    start(table, "gigamons")
    box.settle()
    table.announce("power", Notice(HEADLINES["power"], LOW_VOLTAGE))
    assert box.wait(1).screen == notices.trouble(HEADLINES["power"], LOW_VOLTAGE)
    assert box.tap("main").asks == (1, "flip")
    playing = table.snapshot.playing
    assert box.wait(130).screen == stage.asked(playing, playing.view.prompt, "Low power")


def test_a_spin_is_told_even_if_a_notice_overtakes_its_snapshot(box, table):
    start(table)
    box.settle()
    tables.play(table, "spin")
    table.announce("power", Notice(HEADLINES["power"], LOW_VOLTAGE))
    assert box.wait(0.5).controller.scene_queue.is_spinning
    assert box.wait(3).screen == notices.trouble(HEADLINES["power"], LOW_VOLTAGE)


def a_turn(table):
    tables.play(table, "miss")


def the_spinner(table):
    plain_spinner.use_spinner(table, "open")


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
    plain_spinner.use_spinner(table, "close")
    box.wait(20).menu().pick("Show that again").settle()
    assert told
    assert not [sentence for sentence in told if "{2}" in sentence or "free castle" in sentence]
