"""The number pad: one key an answer."""

import random

import pytest

from companion.games.view import Choice, Prompt
from firmware.panel.input.keymap import keys_for
from tests.families import players
from tests.support.rules import NAMES, Play
from tests.support.tables import fix, play, start


@pytest.fixture
def box(build):
    """An OLED and a pad, and no other button."""
    return build("pad-only")


def ids(prompt):
    return {key: [choice.id for choice in choices] for key, choices in keys_for(prompt).items()}


def test_the_gargoyles_keys_lie_as_the_phones_buttons_do():
    keys = ids(Play("gargoyles").do("spin:1").view.prompt)
    assert [keys[f"key{digit}"][0] for digit in (7, 8, 9, 4, 5, 6, 1, 2, 3)] == [
        *("card:gargoyle", "card:villain", "card:elisa"),
        *("card:day", "card:night", "space:battle"),
        *("space:castle", "space:elisa", "nothing"),
    ]


def test_an_elemon_has_the_same_key_whatever_is_asked():
    game = Play("gigamons").fix({"elemons:1:geomon": 1})
    assert ids(game.view.prompt)["key5"] == ["pair:geomon"]
    assert ids(game.do("pair:polymon").view.prompt)["key5"] == ["kind:geomon"]
    game.do("kind:polymon", "miss", "pair:pyromon")
    assert ids(game.view.prompt)["key5"] == ["tile:1:geomon"]


def test_a_game_that_names_no_keys_gets_them_by_place_and_then_in_order():
    choices = (
        Choice("go", "Go"),
        Choice("a", "A"),
        Choice("b", "B", place=0),
        Choice("c", "C", seat=1),
    )
    prompt = Prompt("ask", "Well?", choices, "Well?", obvious="go")
    assert ids(prompt) == {"enter": ["go"], "key7": ["b"], "key8": ["a"], "key9": ["c"]}


def test_gargoyles_by_keys_alone_from_choosing_it_to_a_rematch(box):
    rng = random.Random(1)
    box.tap("enter").pick("Gargoyles", "3 players", "Keep score", "Spin for it")
    while box.view.prompt:
        box.answer(rng.choice(box.view.prompt.choices).id)
    assert box.view.pile == 0
    assert box.settle().tap("enter").wait(1).tap("enter").view.pile == 32


def test_gigamons_by_keys_alone_takes_few_keys(box):
    games = [players.eager_gigamons(box, random.Random(seats), seats) for seats in (2, 3, 4)]
    assert box.view.winners
    assert sum(game.inputs for game in games) <= 1.6 * sum(game.turns for game in games)


def test_a_players_key_names_the_turn(box, table):
    start(table, "gigamons", NAMES[:3])
    assert box.settle().tap("seat2").asks == (2, "flip")
    revision = table.snapshot.revision
    box.settle().tap("seat3").settle().tap("seat2")
    assert table.snapshot.revision == revision


def test_the_key_of_the_player_being_asked_does_not_skip_a_round(box, table):
    start(table)
    assert box.answer("spin").settle().tap("seat0").asks == (0, "landing")


def test_a_players_key_says_whose_pair_without_waiting_a_second(box, table):
    start(table, "gigamons", NAMES, keeping="pairs")
    box.settle().tap("key1").wait(0.4).tap("seat3")
    assert box.view.players[3].holds == {"electromon": 2}


def test_a_players_key_says_which_victim_only_when_that_is_open(box, table):
    start(table, "gigamons", NAMES)
    fix(table, {"elemons:1:geomon": 1, "elemons:2:geomon": 1, "elemons:3:aeromon": 1})
    box.answer("pair:pyromon").settle().tap("key5", "seat3").wait(1).tap("seat2")
    assert [bool(player.holds) for player in box.view.players] == [True, True, False, True]
    assert not box.answer("pair:pyromon").settle().tap("key6").view.players[3].holds


def test_digits_enter_cardboard_spins(box, table):
    start(table, rules={"spinner": "cardboard"})
    assert box.settle().tap("key7").asks == (0, "move")
    box.settle().tap("key5")
    assert table.snapshot.playing.step.spin == 5


def test_counts_are_typed_and_a_slip_can_be_typed_over(box, table):
    start(table, light=True)
    box.answer("spin").settle().menu().pick("End the game").insist().answer("tally").settle()
    box.tap("key9", "key1", "key2", "enter").settle().tap(
        "key4", "backspace", "key1", "key1", "enter"
    )
    box.answer("count:0").answer("count:0")
    assert box.view.players[0].holds == {"gargoyle": 12, "villain": 11}


def test_backspace_is_undo_and_a_players_key_picks_in_fix(box, table):
    start(table, "gigamons", NAMES)
    assert box.answer("miss").settle().tap("backspace").asks == (0, "flip")
    assert box.settle().tap("dot", "enter", "enter", "seat3").asks == (3, "flip")


@pytest.mark.parametrize("keeping", ["all", "pairs"])
def test_a_palm_counts_once(box, table, keeping):
    revision = start(table, "gigamons", keeping=keeping).revision
    box.settle()
    palm = ("key7", "key8", "seat1", "key4", "key5", "enter", "backspace")
    for down in (True, False):
        for key in palm:
            box.wait(0.02).controls.drive(key, down)
        box.wait(0.2)
    assert table.snapshot.revision == revision + 1


@pytest.mark.parametrize("key", ["key1", "enter"])
def test_a_held_key_counts_once(box, table, key):
    revision = start(table, "gigamons").revision
    box.settle().press(key, 30)
    assert table.snapshot.revision == revision + 1


def test_the_grid_appears_when_a_pad_does(build, table):
    start(table)
    play(table, "spin")
    box = build()
    without, grid = box.settle().screen, (0, 0, 128, 42)
    with_one = build(pad=True).settle().screen
    assert (
        box.tap("seat3").settle().wait(0.5).screen.crop(grid)
        == with_one.crop(grid)
        != without.crop(grid)
    )
