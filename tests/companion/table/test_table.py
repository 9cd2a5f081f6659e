import random
import threading
from collections import Counter

import pytest

from companion.errors import BadInput, NoSuchMatch, StaleRevision
from companion.games import GAMES
from companion.table import matches, moves, plain_spinner, rewind
from companion.table.spins import system_spin
from tests.support.rules import MAT
from tests.support.tables import change, fix, play, play_randomly, start, undo, win_gigamons


def test_the_system_spinner_is_uniform_from_one_to_six():
    counts = Counter(system_spin() for _ in range(60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 10_000) < 640 for count in counts.values())  # seven deviations


def test_undo_gives_no_second_spin_even_after_a_restart(open_table, spins):
    spins += [2, 5, 6]
    table = open_table()
    start(table)
    play(table, "spin", "nothing", "spin")
    undo(table, 3)
    table = open_table()
    assert play(table, "spin").step.spin == 2
    assert play(table, "space:battle", "spin").step.spin == 5
    assert play(table, "card:night", "spin").step.spin == 6


def test_a_restart_resumes_mid_prompt(open_table):
    table = open_table()
    start(table, "gigamons")
    before = play(table, "pair:geomon", "done", "pair:aeromon", "tile:0:geomon")
    revision = table.snapshot.revision
    after = open_table().snapshot
    assert (after.playing.view, after.revision) == (before.view, revision)


@pytest.mark.parametrize("game", GAMES)
def test_undo_restores_every_state_exactly_from_after_the_win(table, game):
    rng, seen = random.Random(1), [start(table, game).playing]
    while seen[-1].view.prompt:
        is_endless = game == "any" and len(seen) > 20 and not seen[-1].view.prompt.closing
        seen.append(change(table, "end") if is_endless else play_randomly(table, rng, steps=1))
    revisions = [table.snapshot.revision]
    for earlier in reversed(seen[:-1]):
        assert undo(table).state == earlier.state
        revisions.append(table.snapshot.revision)
    assert revisions == sorted(set(revisions))
    with pytest.raises(BadInput, match="nothing to undo"):
        undo(table)


def test_redo_brings_back_what_a_mashed_undo_took(table):
    start(table)
    before = play(table, "spin", "card:gargoyle", "spin")
    undo(table, 3)
    for _ in range(3):
        rewind.redo(table, table.snapshot.revision)
    assert table.snapshot.playing.match == before.match


def test_a_new_step_ends_the_redo(table):
    start(table, "gigamons")
    play(table, "miss")
    undo(table)
    play(table, "pair:electromon")
    with pytest.raises(BadInput, match="nothing to redo"):
        rewind.redo(table, table.snapshot.revision)


def test_of_many_taps_on_one_revision_one_counts_and_the_rest_hear_why(table):
    revision, refusals = start(table, "gigamons").revision, []

    def tap():
        try:
            table.play(revision, moves.choose, "pair:electromon", table.draw)
        except StaleRevision as refusal:
            refusals.append(str(refusal))

    threads = [threading.Thread(target=tap) for _ in range(8)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert table.snapshot.playing.view.pile == 31
    assert len(refusals) == 7
    assert "“Mia: Electromon”" in refusals[0]


@pytest.mark.parametrize("choice", ["spin:6", "card:gargoyle", ""])
def test_a_choice_that_is_not_offered_changes_nothing(table, choice):
    before = start(table)
    with pytest.raises(BadInput, match="Mia, spin!"):
        play(table, choice)
    assert table.snapshot is before


def test_a_new_game_keeps_the_old_one_to_resume(table):
    start(table, "gigamons")
    old = play(table, "pair:polymon")
    start(table)
    assert matches.resume(table, old.match.id, table.snapshot.revision).playing.view == old.view
    with pytest.raises(NoSuchMatch):
        matches.resume(table, 3, table.snapshot.revision)


def test_a_rematch_keeps_players_rules_and_mat_and_moves_the_start_on(table):
    setup = start(table, mat=MAT, rules={"deck_size": 5}).playing.match.setup
    again = matches.rematch(table, table.snapshot.revision).playing.match.setup
    assert vars(again) == {**vars(setup), "first": 1}


def test_a_rematch_is_on_the_mat_as_since_edited(table):
    start(table, mat=MAT)
    table.prefer(lambda old: old.with_usual_play("gargoyles", mat=MAT[::-1], follow_pawns=True))
    assert matches.rematch(table, table.snapshot.revision).playing.view.board.pawns == (5, 11)


def test_a_fix_keeps_the_spin_in_sight(table, spins):
    spins.append(4)
    start(table)
    play(table, "spin")
    assert fix(table, {"pile": 9}).step.events[-1].spin == 4


def test_a_fix_is_logged_and_undoable(table):
    start(table)
    assert (
        fix(table, {"gargoyles:1": 2}).step.events[0].text == "Fixed ({1}): Gargoyles from 0 to 2."
    )
    assert undo(table).match.scores == (0, 0)


@pytest.mark.parametrize(
    "changes", [{"score:0": 1}, {"pile": 33}, {"turn": -1}, {"gargoyles:0": 0}, {}]
)
def test_a_bad_fix_changes_nothing(table, changes):
    before = start(table)
    with pytest.raises(BadInput):
        fix(table, changes)
    assert table.snapshot is before


def test_a_finished_game_takes_no_action(table):
    win_gigamons(table)
    with pytest.raises(BadInput, match="over"):
        play(table, "miss")


def test_rules_mat_and_players_are_remembered_for_the_box(open_table):
    table = open_table()
    start(table, players=("Zoë", ""), rules={"daytime": "end_this_turn"})
    table.prefer(lambda old: old.with_usual_play("gargoyles", mat=MAT, follow_pawns=True))
    preferences = open_table().snapshot.preferences
    setup = preferences.usual_setup("gargoyles", ["A", "B"], None)
    assert (setup.rules["daytime"], setup.mat) == ("end_this_turn", MAT)
    assert preferences.recent_players == ["Zoë"]


def test_the_plain_spinner_leaves_the_game_alone(table, spins):
    spins.append(5)
    before = start(table)
    after = plain_spinner.use_spinner(table, "spin")
    assert (after.spun, after.playing, after.revision) == (5, before.playing, before.revision)
    play(table, "spin")
    assert table.snapshot.spinner is None


def test_a_wall_clock_that_jumps_changes_neither_order_nor_length(table, monkeypatch):
    for now in (2e9, 0.0, 4e9, 1e9):
        monkeypatch.setattr("time.time", lambda now=now: now)
        start(table, "gigamons")
        monkeypatch.setattr("time.time", lambda now=now: now + 1e6)
        play(table, "miss")
    matches = table.read(lambda store: list(store.matches()))
    assert [match.started for match in matches] == [1e9, 4e9, 0.0, 2e9]
    assert all(0 <= match.seconds < 300 for match in matches)  # a jump would count as 300
