"""Whole errands, as button presses on the mock pins."""

import random
from dataclasses import replace
from functools import partial

import pytest

from firmware.boards import BOARDS as BOARDS_KNOWN
from firmware.boards import ButtonPins
from firmware.panel.draw.text import PRESS
from firmware.panel.screens import finish
from tests.families.box_of_tiles import RealTiles
from tests.support.rules import MAT, NAMES
from tests.support.tables import change, play, start, win_gigamons

BOARDS = ["reference", "one-button"]


@pytest.fixture(params=[False, True], ids=["at once", "on a thread"])
def build(build, request):
    return partial(build, threaded=request.param)


@pytest.mark.parametrize("board", BOARDS)
def test_gargoyles_from_choosing_it_to_a_rematch(build, table, board):
    box, rng = build(board), random.Random(1)
    box.tap("main").pick("Gargoyles", "3 players", "Keep score", "Spin for it")
    assert box.asks == (0, "opening")
    while box.view.prompt:
        box.answer(rng.choice(box.view.prompt.choices).id)
    assert box.view.pile == 0
    assert box.settle().screen == finish.winners(table.snapshot.playing, f"{PRESS} Play again")
    box.tap("main").wait(1).tap("main")
    assert (box.view.pile, len(box.view.players)) == (32, 3)


@pytest.mark.parametrize("board", BOARDS)
def test_gigamons_from_choosing_it_to_the_winner(build, board):
    box, tiles = build(board), RealTiles(random.Random(2))
    box.tap("main").pick("Gigamons", "4 players", "Keep score", "Player 3")
    assert box.asks == (2, "flip")
    while box.view.prompt:
        box.answer(tiles.answer(box.view.prompt))
    scores = [player.score for player in box.view.players]
    assert {scores[seat] for seat in box.view.winners} == {max(scores)}


def test_the_commonest_answers_are_one_press_away(box, table):
    start(table)
    assert box.answer("spin").settle().tap("right", "main").view.players[0].score == 1
    assert box.answer("spin").settle().tap("left", "main").asks == (1, "battle")


@pytest.mark.parametrize("board", BOARDS)
def test_a_new_game_on_the_box_uses_the_remembered_names_rules_and_mat(build, table, board):
    start(table, players=NAMES, rules={"deck_size": 30})
    table.prefer(lambda old: old.with_usual_play("gargoyles", mat=MAT, follow_pawns=True))
    box = build(board).settle().menu().pick("New game", "Gargoyles", "Same players", "Ada")
    assert (box.view.pile, box.view.board.spaces, box.asks) == (30, MAT, (2, "move"))
    assert table.snapshot.playing.match.names == NAMES


def test_a_box_with_no_undo_button_undoes_and_ends_from_the_menu(build, table):
    start(table, "gigamons")
    box = build("one-button").answer("pair:electromon").answer("miss")
    assert box.settle().menu().pick("Undo").asks == (0, "flip")
    assert box.settle().menu().pick("End the game").insist().view.winners == (0,)


def test_with_left_and_right_but_no_undo_holding_left_opens_the_menu(build, table, monkeypatch):
    board = replace(BOARDS_KNOWN["reference"], buttons=ButtonPins(17, 27, 22))
    monkeypatch.setitem(BOARDS_KNOWN, "reference", board)
    start(table, "gigamons")
    assert "Undo" in build().answer("pair:floramon").settle().hold("left").rows


def test_a_game_left_by_accident_can_be_resumed_on_the_box(box, table):
    start(table, "gigamons")
    play(table, "pair:polymon")
    change(table, "rematch")
    box.settle().menu().pick("New game", "Resume last game: Gigamons, with Mia and Leo")
    assert box.asks == (0, "partner")


def test_the_undo_button_undoes_a_win_and_backs_out_of_menus(box, table):
    win_gigamons(table)
    box.settle().hold("undo").pick("New game").tap("undo")
    assert box.rows[0] == "Fix the table"
    assert box.tap("undo").view.winners == (0,)
    assert box.tap("undo").asks == (0, "flip")


@pytest.mark.parametrize("board", BOARDS)
def test_the_plain_spinner_needs_no_game(build, table, spins, board):
    spins += [5, 2]
    box = build(board).tap("main").pick("Just spin")
    assert box.settle().tap("main").settle().tap("main").table.snapshot.spinner == 2
    box.settle().hold("main") if board == "one-button" else box.settle().tap("left")
    assert (table.snapshot.spinner, table.snapshot.playing) == (None, None)


def test_the_last_lap_is_one_press_a_turn_until_a_castle(box, table):
    start(table, rules={"deck_size": 1})
    play(table, "spin", "card:night")
    assert box.settle().tap("main").settle().tap("main").asks == (0, "landing")
    assert table.snapshot.playing.step.drawn[0] == 0


def test_light_mode_is_one_press_a_turn(box, table):
    start(table, players=NAMES, light=True)
    turns = [box.settle().tap("main").view.turn for _ in range(4)]
    assert turns == [1, 2, 3, 0]


def test_the_buzzer_ticks_and_cheers_until_it_is_muted(box, table):
    start(table)
    box.answer("spin").answer("card:day")
    assert box.cues.count("tick") >= 8
    assert box.cues[-2:] == ["land", "day"]
    box.settle().menu().pick("Sound", "Off").tap("undo", "undo", "undo").cues.clear()
    assert box.answer("spin").answer("card:gargoyle").cues == []
