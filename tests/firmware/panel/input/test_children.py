"""The buttons in the hands of a five-year-old, and on bad wires."""

import random

import pytest

from firmware.devices import Edge
from tests.support.tables import fix, play, start, win_gigamons

BOARDS = ["reference", "one-button"]


def steps(table):
    return len(table.read(lambda store: store.steps(table.snapshot.playing.step.id))) - 1


def tap_for_minutes(box):
    rng = random.Random(1)
    for _ in range(60):
        box.tap("main").wait(rng.choice([0, 0.5, 1.5, 4, 30]))
    return box


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("gap", [0, 0.3, 0.7])
@pytest.mark.parametrize(
    "game", [{"first": None}, {}, {"light": True}, {"game": "gigamons"}], ids=str
)
def test_mashing_makes_one_step_and_skips_nobody(build, table, board, gap, game):
    start(table, **game)
    build(board).settle().mash(25, gap)
    assert steps(table) == 1


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("keeping", "choices"),
    [
        ("all", ["pair:polymon"]),
        ("all", ["pair:floramon"]),
        ("all", ["pair:geomon", "skip", "pair:pyromon"]),
        ("pairs", []),
        ("pairs", ["pair:geomon"]),
    ],
)
def test_taps_alone_go_on_but_never_enter_a_tile_or_a_victim(build, table, board, keeping, choices):
    start(table, "gigamons", keeping=keeping)
    before = play(table, *choices)
    after = tap_for_minutes(build(board)).view
    assert [one.holds for one in after.players] == [one.holds for one in before.view.players]
    assert after.prompt.opens_turn


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("choices", [["spin"], ["spin", "space:battle", "spin", "card:villain"]])
def test_taps_alone_go_on_but_never_enter_a_card(build, table, spins, board, choices):
    spins += [1, 6]
    start(table)
    play(table, *choices)
    leo = tap_for_minutes(build(board)).view.players[1]
    assert table.snapshot.playing.view.unsure
    assert not any(leo.holds.values())
    assert table.snapshot.playing.view.players[0].holds["gargoyle"] == 0


def test_a_child_mashing_while_a_parent_chooses_enters_nothing(box, table):
    start(table)
    box.settle().mash(12).tap("right").mash(2).tap("right").mash(2)
    assert box.asks == (0, "landing")
    assert box.wait(1).tap("main").view.players[0].score == -1


def test_a_child_who_is_still_pressing_gets_the_spin_that_a_phone_opens_once(box, table):
    start(table)
    box.settle().mash(12)
    play(table, "card:night")
    assert box.mash(40).asks == (1, "landing")
    assert steps(table) == 3


def test_an_eager_child_gets_the_spin_after_a_parents_answer_once(box, table):
    start(table)
    assert box.answer("spin").answer("card:night").mash(12, gap=0.5).asks == (1, "landing")
    assert steps(table) == 3


def test_a_double_press_of_ok_does_not_spin_for_the_next_player(box, table):
    start(table)
    assert box.answer("spin").answer("card:night").tap("main").asks == (1, "move")


@pytest.mark.parametrize("pad", [False, True])
@pytest.mark.parametrize("game", ["gargoyles", "gigamons"])
def test_a_burst_on_any_mix_of_buttons_counts_once(build, table, game, pad, rounds):
    rng, box = random.Random(3), build(pad=pad)
    buttons = sorted(box.controls.names | (box.controls.keys if pad else frozenset()))
    for _ in range(rounds(5, 15)):
        start(table, game)
        play(table, *(["miss"] * 3 if game == "gigamons" else ["spin", "card:night", "spin"]))
        before = table.snapshot.revision
        box.settle()
        for _ in range(20):
            box.tap(rng.choice(buttons)).wait(rng.uniform(0, 0.3))
        assert table.snapshot.revision <= before + 1


def test_ten_quick_undos_and_a_press_lose_one_step_and_keep_redo(box, table):
    start(table, "gigamons")
    play(table, *["miss"] * 6)
    box.settle().tap(*["undo"] * 10, "main")
    assert (steps(table), len(table.snapshot.playing.match.undone_steps)) == (5, 1)


def test_the_box_and_a_phone_answering_together_count_once(box, table):
    start(table, "gigamons", ("A", "B", "C"))
    box.settle()
    play(table, "miss")
    assert box.wait(0.2).tap("main").asks == (1, "flip")


def test_the_box_submits_the_revision_it_showed(box, table):
    start(table, "gigamons", ("A", "B", "C"))
    box.settle()
    play(table, "miss")
    box.panel.on_edge(Edge("main", True, box.now))
    assert box.asks == (1, "flip")


def test_a_cursor_left_on_a_card_goes_back_to_rest(box, table):
    start(table)
    assert box.answer("spin").settle().tap("right").wait(21).tap("main").asks == (0, "landing")


def test_mashing_at_the_finish_starts_no_rematch(box, table):
    win_gigamons(table)
    assert box.settle().mash(30).view.winners == (0,)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("button", ["main", "left", "right", "undo"])
def test_no_hold_destroys_anything(build, table, board, button):
    start(table)
    before, box = play(table, "spin", "card:gargoyle", "spin"), build(board)
    if button in box.controls.names:
        box.settle().press(button, 300).settle()
    assert table.snapshot.playing is before
    assert not box.powered_off


@pytest.mark.parametrize("stuck", ["left", "undo"])
def test_a_stuck_button_leaves_the_others_working(box, table, stuck):
    start(table)
    box.settle().controls.drive(stuck, True)
    assert box.wait(100).tap("main").asks == (0, "landing")


def test_a_lost_release_is_a_tap_and_not_a_hold(build, table):
    start(table)
    box = build("one-button").settle()
    box.controls.drive("main", True)
    box.loses_edges = True
    box.wait(0.1).controls.drive("main", False)
    assert box.wait(1).asks == (0, "landing")


def test_holding_right_runs_through_a_long_list(box, table):
    start(table, light=True)
    box.answer("@end").insist().answer("tally").settle().press("right", 2)
    assert box.controller.resting.cursor == 9


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("pause", [0.8, 3.5, 6.5, 12])
@pytest.mark.parametrize("choices", [["pair:floramon", "kind:floramon"], ["pair:electromon"]])
def test_a_tap_means_no_match_whatever_is_being_announced(build, table, board, pause, choices):
    start(table, "gigamons")
    box = build(board)
    before = play(table, *choices)
    box.wait(pause).tap("main")
    assert table.snapshot.playing.step.parent == before.step.id
    assert table.snapshot.playing.step.label.endswith("No match")


def test_a_tap_on_the_landed_number_does_not_answer_the_last_lap(box, table):
    start(table)
    fix(table, {"pile": 0})
    assert box.answer("spin").wait(1.6).tap("main").asks == (0, "landing")


def test_quick_misses_cost_no_extra_tap(box, table):
    start(table, "gigamons", ("A", "B", "C"))
    assert box.wait(0).tap("main").wait(1.1).tap("main").asks == (2, "flip")


def test_one_button_steps_through_answers_at_any_pace(build, table):
    start(table)
    assert (
        build("one-button").answer("spin").wait(1.1).mash(4, gap=0.4).controller.resting.cursor == 4
    )


def test_undo_asks_before_it_brings_back_the_game_before_and_never_unwinds_it(box, table):
    won = win_gigamons(table)
    box.settle().tap("main").wait(1.2).tap("main")
    assert box.settle().tap("undo").view.winners is None
    assert box.insist().view.winners == (0,)
    assert box.settle().tap("undo").settle().tap("undo").view.winners == (0,)
    assert table.snapshot.playing.step.id == won.step.id


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("gap", [0, 0.3])
def test_a_burst_never_goes_on(build, table, board, gap):
    start(table)
    before = play(table, "spin")
    build(board).wait(9).mash(40, gap)
    assert table.snapshot.playing is before


def test_after_eight_seconds_two_separate_presses_go_on(box, table):
    start(table)
    box.answer("spin")
    assert box.wait(8).tap("main").asks == (0, "landing")
    assert box.wait(0.5).tap("main").asks == (1, "landing")
    assert box.view.unsure


def test_sooner_than_that_presses_only_say_what_is_asked(box, table):
    start(table)
    box.answer("spin").wait(2).tap("main").wait(1.5).tap("main").wait(1.5).tap("main")
    assert box.asks == (0, "landing")


def test_an_offer_to_go_on_waits_for_a_slow_child(box, table):
    start(table)
    assert box.answer("spin").wait(9).tap("main").wait(300).tap("main").asks == (1, "landing")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("row", ["Power off", "End the game", "Just play"])
def test_what_cannot_be_taken_lightly_needs_a_fresh_hold_of_three_seconds(build, table, board, row):
    start(table, "gigamons")
    before, box = play(table, "miss"), build(board)

    def is_done():
        return box.powered_off or table.snapshot.playing is not before

    box.menu().pick(row).press("main", 2.9).press("main", 2.9)
    assert not is_done()
    box.insist()
    assert is_done()


@pytest.mark.parametrize("board", [*BOARDS, "pad-only"])
@pytest.mark.parametrize("ending", ["End the game", "No more matches"])
def test_a_games_own_ending_needs_the_same_hold(build, table, board, ending):
    start(table, "gigamons", light=ending == "End the game")
    before = table.snapshot.playing if ending == "End the game" else fix(table, {"pile": 0})
    box = build(board).settle()
    box.menu().pick(ending) if box.pad else box.enter("@end")
    box.press(box.big, 2.9).press(box.big, 2.9)
    assert table.snapshot.playing is before
    box.insist()
    assert table.snapshot.playing.step.label == "ending the game"


def test_a_press_after_backing_out_of_an_ending_is_the_usual_one(box, table):
    start(table, "gigamons", light=True)
    assert box.answer("@end").tap("undo").settle().tap("main").asks == (1, "turn")


def test_a_lost_release_does_not_pass_for_a_long_hold(box, table):
    start(table)
    box.menu().pick("Power off").controls.drive("main", True)
    box.loses_edges = True
    box.wait(0.1).controls.drive("main", False)
    assert not box.wait(5).powered_off
