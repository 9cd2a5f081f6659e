"""Getting back in step, and starting a game, with the box alone."""

from unittest import mock

import pytest

from companion.table import matches, seat_moves
from firmware.config import HotspotSettings, Settings
from firmware.config.overrides import Overrides
from tests.support.rules import MAT, NAMES
from tests.support.tables import change, fix, play, start, win_gigamons

EVERY_BOX = [{"board": "reference"}, {"board": "one-button"}, {"board": "pad-only"}]


def with_a_hotspot():
    return Overrides(Settings(hotspot=HotspotSettings("Box", "a password")), is_stored=False)


every_box = pytest.mark.parametrize("kind", EVERY_BOX, ids=lambda kind: kind["board"])


@every_box
@pytest.mark.parametrize(("game", "seat"), [("gargoyles", 3), ("gigamons", 3), ("gigamons", 1)])
def test_naming_the_turn_takes_six_presses_at_most(build, table, kind, game, seat):
    start(table, game, NAMES)
    play(table, *(["spin"] if game == "gargoyles" else []))
    box = build(**kind).menu().pick("Fix", "Whose turn", NAMES[seat])
    assert (box.view.turn, box.view.prompt.opens_turn) == (seat, True)
    assert box.presses <= 6


@every_box
def test_a_pair_goes_to_the_child_who_found_it(build, table, kind):
    start(table, "gigamons", NAMES)
    play(table, "pair:electromon")
    box = build(**kind).menu().pick("Whose Electromon?", "Ada")
    assert [player.holds for player in box.view.players] == [{}, {}, {"electromon": 2}, {}]


@every_box
def test_a_fix_comes_back_to_the_picture_and_only_checking_it_clears_the_doubt(build, table, kind):
    start(table)
    play(table, "spin")
    table.play(table.snapshot.revision, seat_moves.go_on, table.draw)
    box = build(**kind).menu().pick("Fix", "Mia", "Gargoyles: 0", "Gargoyles: 1")
    assert (box.view.players[0].score, box.view.unsure) == (1, True)
    assert box.wait(2).pick("Cards in the pile: 32", "Cards in the pile: 31").view.pile == 31
    assert box.wait(2).pick("All this is right").view.unsure
    assert not box.insist().view.unsure


@every_box
def test_a_gigamon_that_is_due_is_summoned_and_a_pawn_can_be_placed(build, table, kind):
    start(table, "gigamons")
    box = build(**kind).menu().pick("Fix", "Leo", "Geomons: 0", "Geomons: 3")
    assert box.view.players[1].extras["gigamons"] == ("geomon",)
    start(table, mat=MAT)
    assert box.settle().menu().pick("Fix", "Mia", "Pawn", "Pawn: 4:").view.board.pawns[0] == 3


@every_box
def test_agreeing_to_a_count_is_one_press_a_number(build, table, kind):
    start(table)
    fix(table, {"gargoyles:0": 2, "gargoyles:1": 3})
    change(table, "name_turn", 1)
    change(table, "end")
    box = build(**kind).answer("count:4")
    presses = box.presses
    for _ in range(3):
        box.wait(2).tap(box.big)
    assert (box.view.winners, box.presses - presses) == ((0,), 3)


@every_box
def test_every_finish_offers_a_count_with_one_press_and_a_hold(build, table, kind):
    win_gigamons(table)
    box = build(**kind).settle()
    if box.controller.hands.lone:
        box.hold("main")
    else:
        box.tap("key4" if box.pad else "left")
    assert box.insist().asks == (0, "count")


def test_a_pile_in_doubt_can_be_called_empty_beside_the_question(box, table):
    start(table, rules={"deck_size": 1})
    play(table, "spin")
    table.play(table.snapshot.revision, seat_moves.go_on, table.draw)
    assert box.answer("@remedy:pile:out").view.pile == 0


@every_box
def test_sitting_out_coming_back_and_joining(build, table, kind):
    table.prefer(lambda old: old.with_players(["Ada"]))
    start(table, "gigamons")
    box = build(**kind)

    def seats(*rows):
        return box.settle().menu().pick("Players", *rows).view

    assert len(seats("Someone joins", "Ada").players) == 3
    assert table.snapshot.playing.match.names == ("Mia", "Leo", "Ada")
    assert seats("Leo sits out").players[1].out
    assert box.answer("miss").view.turn == 2
    assert not seats("Leo comes back").players[1].out


def test_giving_up_on_scores_takes_a_hold(box, table):
    start(table, "gigamons")
    assert box.settle().menu().pick("Just play").view.keeping == "all"
    assert box.insist().view.keeping == "turns"


def test_a_wrong_count_at_the_end_is_corrected_on_the_box(box, table):
    start(table, "gigamons", light=True)
    box.answer("next").answer("@end").insist().answer("tally").answer("count:2").answer("count:1")
    box.settle().menu().pick("Fix", "Leo", "Gigamons: 3")
    assert box.view.winners == (1,)


def test_a_settled_game_changes_only_after_a_hold(box, table):
    won = win_gigamons(table)
    matches.rematch(table, table.snapshot.revision)
    matches.resume(table, won.match.id, table.snapshot.revision)
    box.settle().menu().pick("Fix", "Mia").pick_row(0).pick_row(1)
    assert (box.wants_a_hold, table.snapshot.playing.step.id) == (True, won.step.id)


def test_with_one_button_undo_is_four_presses_and_keeps_its_row(build, table):
    start(table)
    play(table, "spin", "card:night", "spin")
    box = build("one-button")
    for depth in (2, 1):
        presses = box.settle().presses
        box.menu().pick("Undo")
        assert (table.snapshot.playing.step.depth, box.presses - presses) == (depth, 4)


@every_box
def test_starting_with_remembered_names_pairs_only_and_little_kids(build, table, kind):
    table.prefer(lambda old: old.with_players(NAMES))
    box = build(**kind)
    box.tap(box.big).pick("Gigamons", "Pick names", "Ada", "Mia", "Someone else", "That's everyone")
    box.pick("Keep score", "Pairs only: off", "Rules: Rulebook", "Mia starts")
    playing = table.snapshot.playing
    assert playing.match.names == ("Ada", "Mia", "Player 3")
    assert (playing.view.keeping, playing.view.turn) == ("pairs", 1)
    assert playing.game.little_kids.items() <= playing.match.setup.rules.items()
    box.settle().menu().pick("New game", "Gigamons", "Same players")
    assert box.rows[3:6] == ["Keep score", "Pairs only: on", "Rules: Little kids"]


@pytest.mark.parametrize(("youngest", "first"), [(0, 0), (1, 1), (2, 2)])
def test_gigamons_asks_who_is_the_youngest_as_the_phone_does(box, table, youngest, first):
    box.tap("main").pick("Gigamons", "3 players", "Keep score")
    assert box.controller.mode.title == "Who is the youngest?"
    assert box.pick_row(youngest).asks == (youngest, "flip")
    assert table.snapshot.playing.match.setup.first == first


def test_two_presses_seat_two_players_without_names(box, table):
    table.prefer(lambda old: old.with_players(["Mia"]))
    box.wait(0).tap("main").pick("Gargoyles", "Pick names", "Someone else").tap("main", "main")
    assert box.rows[0] == "Just play"


@every_box
def test_a_new_box_offers_just_play_first_and_then_remembers_in_both_games(build, kind):
    box = build(**kind)
    assert box.tap(box.big).pick("Gargoyles", "2 players").rows[:2] == ["Just play", "Keep score"]
    assert box.pick_row(0).pick_row(0).view.keeping == "turns"
    assert (
        box.settle().menu().pick("New game", "Gigamons", "2 players").pick_row(0).view.keeping
        == "turns"
    )


def test_the_pads_digits_say_how_many_play(build):
    box = build("pad-only").tap("enter").pick("Gargoyles").tap("key3", "enter", "enter")
    assert len(box.view.players) == 3


def test_symbols_for_a_new_game_go_child_by_child_and_leave_the_game_in_play_alone(box, table):
    start(table)
    box.settle().menu().pick("New game", "Gargoyles", "Same players", "Symbols", "Mia", "Heart")
    box.tap("main").pick("Fish")  # the cursor has moved on to Leo
    assert table.snapshot.playing.match.symbols == ("star", "heart")
    box.tap("main").pick_row(0)
    assert table.snapshot.playing.match.symbols == ("heart", "fish")


def test_two_children_swap_symbols_in_mid_game(box, table):
    start(table)
    box.settle().menu().pick("Symbols", "Mia", "Heart")
    assert table.snapshot.playing.match.symbols == ("heart", "star")


def test_the_menu_and_its_settings_have_sixteen_rows_at_most(build, table):
    start(table)
    play(table, "spin", "card:night")
    box = build(wifi=mock.Mock(available=True), overrides=with_a_hotspot()).menu()
    rows = [*box.rows, *box.pick("Settings").rows]
    assert len([row for row in rows if row != "Back"]) <= 16


@every_box
def test_back_goes_back_one_screen(build, table, kind):
    box = build(**kind)
    box.tap(box.big).pick("Gargoyles", "2 players", "Back")
    assert box.rows[0] == "2 players"
    assert "Gargoyles" in box.pick("Back").rows


def test_the_likeliest_finder_of_a_pair_is_one_press_away_but_not_for_long(box, table):
    start(table, "gigamons", NAMES, keeping="pairs")
    assert box.answer("pair:electromon").wait(0.5).tap("main").view.players[0].holds
    assert box.answer("pair:electromon").wait(21).tap("main").asks == (0, "whose")


@pytest.mark.parametrize(("on_hotspot", "row"), [(False, "own Wi-Fi"), (True, "home Wi-Fi")])
def test_the_menu_switches_the_wifi_after_a_hold_and_shows_how_to_join(
    build, table, on_hotspot, row
):
    start(table)
    fix(table, {"pile": 5})
    wifi = mock.Mock(available=True, on_hotspot=on_hotspot)
    box = build(wifi=wifi).menu().pick("Settings", row).press("main", 2)
    wifi.switch.assert_not_called()
    assert box.insist().controller.mode.kind == "join"
    wifi.switch.assert_called_once_with(not on_hotspot)
