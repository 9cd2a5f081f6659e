"""Any game on the box: what each job costs, with each kind of controls."""

import re
from contextlib import closing

import pytest

from companion.games.any_game.ready_made import READY_MADE
from companion.games.spinners import Spinner
from firmware.panel.screens.pictures import face, numeral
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
        assert box.heard()[-1] == "Zoe gets 7! Now it's Ben!"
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
        assert box.wait(2).heard()[-1] == "Ben gets crow! Now it's Mia!"


@pytest.mark.parametrize("game", READY_MADE, ids=lambda game: game.id)
def test_a_ready_made_game_is_eight_presses_from_the_list_to_its_first_turn(table, game):
    win_gigamons(table, SIX[:3])
    with closing(Box(table, blind=True)) as box:
        before = box.settle().tap("right").presses
        box.pick(game.title, "Same players").settle().tap("main")
        assert box.presses - before <= 8
        assert table.snapshot.playing.step.depth or box.controller.opened
    assert (table.snapshot.playing.variant.title, table.snapshot.preferences.shelf) == (
        game.title,
        (),
    )


@pytest.mark.parametrize("game", READY_MADE, ids=lambda game: game.id)
def test_each_ready_made_game_is_played_to_a_spoken_winner_on_the_big_button(table, game):
    start(table, "any", SIX[:4], rules=game.rules)
    with closing(Box(table, blind=True)) as box:
        if game.id == "card-rounds":
            box.settle().tap("main", "right", "main", *["main"] * 4)
            assert table.snapshot.playing.view.rounds == ((1, 0, 0, 0),)
        else:
            box.settle().tap("main").settle().tap("main")
        box.settle().menu().pick("End the game").insist()
        if prompt := table.snapshot.playing.view.prompt:
            box.answer(prompt.choices[0].id)
        heard = box.settle().heard()
    assert table.snapshot.playing.view.winners
    assert re.search(r"\b(wins?|won|winner)\b", heard[-1])


def test_a_round_is_typed_on_the_pad_and_a_decimal_point_is_never_dropped(table):
    start(table, "any", SIX[:3], rules={"faces": 0, "rounds": True})
    change(table, "sit_out", 1)
    with closing(Box(table, blind=True, pad=True)) as box:
        box.settle().tap("enter", "key2", "dot", "key5", "enter", "enter")
        assert table.snapshot.playing.view.rounds == ()
        box.tap("backspace", "enter", "seat2", "key7", "enter")
    assert table.snapshot.playing.view.rounds == ((2, None, -7),)


def test_the_menu_pauses_the_timer_and_the_big_button_then_scores_nothing(table):
    start(table, "any", rules={"faces": 0, "timer": 600})
    with closing(Box(table, blind=True)) as box:
        box.settle().tap("main").wait(2).tap("main").wait(2).menu()
        assert not table.snapshot.countdown.is_running
        box.tap("undo").wait(2).tap("main")
        assert (table.snapshot.countdown.is_running, scores(table)) == (True, [1, 0])


def test_no_face_is_shown_as_its_place_in_the_list():
    spinner = Spinner(4, words=("🦄", "−1", "×2", "🐙"))
    faces = [face(spinner, result, 32).tobytes() for result in spinner.results]
    numbers = {numeral(number, 32).tobytes() for number in range(1, 5)}
    assert (len(set(faces)), numbers & set(faces)) == (4, set())
    assert faces[1] != face(Spinner(2, words=("1", "2")), 1, 32).tobytes()
