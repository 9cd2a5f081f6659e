"""Any game on the box: what each job costs, with each kind of controls."""

from contextlib import closing

import pytest

from firmware.panel.screens.scoreboard import DIGIT_HEIGHT, STRIP_TOP
from tests.support.box import Box
from tests.support.tables import change, fix, play, start, win_gigamons

SIX = ("Mia", "Leo", "Ana", "Tom", "Zoe", "Ben")


def scores(table):
    return [player.score for player in table.snapshot.playing.view.players]


def test_one_press_spins_and_two_give_a_point_to_who_just_went(table, spins):
    start(table, "any", SIX, first=4, rules={"dice": 2})
    spins.extend((3, 4))
    with closing(Box(table, blind=True)) as box:
        box.tap("main").wait(2)
        assert box.heard()[-1] == "3 and 4 make 7! Ben, spin!"
        box.tap("right", "main")
        assert (scores(table), table.snapshot.playing.view.turn) == ([0, 0, 0, 0, 1, 0], 5)


@pytest.mark.parametrize(
    ("keys", "after"),
    [
        (("key6", "key3", "key7", "enter"), [0, 0, 0, 0, 0, 37]),
        (("seat2", "seat2", "key1", "key5", "enter"), [0, 0, -15, 0, 0, 0]),
        (("key1", "key9", "backspace", "key0", "enter"), [0] * 6),
        (("key2", "enter"), [0, 1, 0, 0, 0, 0]),
    ],
)
def test_the_pad_takes_the_player_the_digits_and_enter(table, keys, after):
    start(table, "any", SIX)
    with closing(Box(table, blind=True, pad=True)) as box:
        box.settle().tap(*keys)
    assert (scores(table), table.snapshot.playing.step.depth) == (after, 1)


def test_one_button_can_enter_any_number(table):
    start(table, "any")
    with closing(Box(table, "one-button", blind=True)) as box:
        box.settle().hold("main").tap("main", "main").hold("main").pick("Leo")
        box.tap("main", "main").hold("main").tap("main").hold("main").hold("main")
    assert scores(table) == [0, 21]


def test_fix_takes_a_typed_score(table):
    start(table, "any")
    change(table, "add_points", 1, 500)
    with closing(Box(table, blind=True, pad=True)) as box:
        box.settle().menu().pick("Fix", "Leo")
        box.tap("key5", "key0", "enter")
    assert scores(table) == [0, 50]


@pytest.mark.parametrize("pad", [False, True])
def test_a_game_starts_from_the_shelf_in_a_few_presses(table, pad):
    start(table, "any", rules={"title": "Orchard", "faces": ["red", "crow"], "wins": "named"})
    win_gigamons(table, SIX[:3])
    with closing(Box(table, blind=True, pad=pad)) as box:
        box.settle().tap("key6" if pad else "right").pick("Orchard", "Same players")
        assert box.presses == 4
    playing = table.snapshot.playing
    assert (playing.variant.spinner.words, playing.match.names) == (("red", "crow"), SIX[:3])


def test_the_box_alone_can_choose_a_spinner_and_six_players(table):
    with closing(Box(table, blind=True)) as box:
        box.tap("main").pick("Any game", "6 players", "Spinner", "Two dice", "Points", "Lowest")
        box.pick_row(0)
    variant = table.snapshot.playing.variant
    assert (variant.spinner.dice, variant.scoring, len(scores(table))) == (2, "lowest", 6)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_three_digit_scores_keep_their_height_and_stay_apart(table, players):
    start(table, "any", SIX[:players])
    fix(table, {f"score:{seat}": 888 for seat in range(players)})
    change(table, "name_turn", 1)
    with closing(Box(table)) as box:
        strip = box.wait(200).screen.convert("1").crop((0, STRIP_TOP + 1, 128, 64))
    width = 126 // players
    first = strip.crop((0, 0, width, strip.height)).getbbox()
    assert first[3] - first[1] >= DIGIT_HEIGHT
    assert first[2] - first[0] <= width - 3


def test_a_spin_is_shown_on_its_own_games_reel_even_if_the_box_missed_the_start(table):
    start(table, "any", rules={"faces": 0})
    with closing(Box(table, blind=True)) as box:
        start(table, "any", SIX, first=5, rules={"faces": ["crow", "crow"]})
        play(table, "spin")
        assert box.wait(0.1).controller.scene_queue.is_spinning
        assert box.wait(2).heard()[-1] == "crow. Mia, spin!"
