"""A press does what the screen says."""

import pytest

from companion.table import people
from companion.table.seat_moves import SEATS_TAKEN
from firmware.panel.screens.notices import trouble_pages
from tests.support.rules import NAMES
from tests.support.tables import change, play, start


@pytest.fixture
def lone(build):
    return build("one-button")


@pytest.mark.parametrize("pause", [0.3, 6, 19])
def test_one_buttons_taps_pick_however_slowly_they_come(lone, table, pause):
    start(table)
    lone.answer("spin").wait(10).tap("main").wait(pause).tap("main")
    assert lone.wait(pause).hold("main").view.players[0].score == -1


def test_one_button_offers_to_go_on_once_picking_is_given_up(lone, table):
    start(table)
    lone.answer("spin").settle().tap("main").wait(25)
    assert lone.hold("main").controller.resting.cursor == 1
    assert lone.wait(300).tap("main").asks == (1, "landing")


def test_one_buttons_list_goes_round_and_only_a_hold_chooses(lone, table):
    revision = start(table, "gigamons").revision
    size = len(lone.settle().hold("main").controller.resting.ring(lone.controller))
    lone.mash(2 * size - 1, gap=1.2)
    assert table.snapshot.revision == revision
    assert lone.hold("main").asks == (1, "flip")


def test_a_long_hold_on_a_lit_answer_opens_the_menu(lone, table):
    revision = start(table, "gigamons").revision
    assert "Fix the table" in lone.settle().hold("main").tap("main").insist().rows
    assert table.snapshot.revision == revision


def test_a_menu_closes_when_a_phone_makes_its_rows_stale(box, table):
    start(table)
    box.settle().menu().pick("Fix")
    people.respell(table, "Leo", "Léo")
    assert box.wait(0).rows == []


def test_a_fifth_player_is_told_why_not(box, table):
    start(table, players=NAMES)
    change(table, "sit_out", 3)
    box.settle().menu().pick("Players", "Someone joins")
    assert box.screen == trouble_pages("Sorry", SEATS_TAKEN)[0]
    assert box.cues[-1] == "error"


def test_the_last_lap_is_not_lost_to_a_quick_spin(table):
    start(table, rules={"deck_size": 1})
    assert play(table, "spin", "card:night").view.prompt.picture == ("flag",)
    assert play(table, "spin").view.prompt.picture == ("castle", "question")
