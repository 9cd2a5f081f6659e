"""The table's ways back in step, and a roster that changes."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.errors import BadInput
from companion.history import export
from companion.history.fairness import Spins
from companion.table import matches, seat_moves
from tests.support.rules import MAT, NAMES
from tests.support.tables import (
    as_csv,
    change,
    fix,
    play,
    spell,
    spins_by_player,
    start,
    undo,
    wins_by_game,
)


def stored_matches(table):
    return table.read(lambda store: list(store.matches()))


def holds(playing):
    return [{kind: n for kind, n in p.holds.items() if n} for p in playing.view.players]


def test_naming_the_turn_is_one_step_and_naming_who_is_up_is_none(table):
    before = start(table, players=NAMES)
    assert table.play(before.revision, seat_moves.name_turn, 0) is before
    assert change(table, "name_turn", 2).view.turn == 2
    assert undo(table).state == before.playing.state


def test_going_on_spins_for_the_next_player_and_one_undo_takes_both_back(table, spins):
    spins += [2, 5]
    start(table)
    before = play(table, "spin")
    snapshot = table.play(table.snapshot.revision, seat_moves.go_on, table.draw)
    assert (snapshot.spun, snapshot.playing.step.drawn) == (5, (1, 5))
    assert (snapshot.playing.view.turn, snapshot.playing.view.unsure) == (1, True)
    assert undo(table).state == before.state
    assert play(table, "nothing", "spin").step.spin == 5


def test_a_pair_goes_to_its_finder_and_back_even_after_a_restart(open_table):
    table = open_table()
    start(table, "gigamons", NAMES)
    before = play(table, "pair:floramon")
    table = open_table()
    assert table.snapshot.playing.claim == before.claim
    after = change(table, "hand_over", 1)
    assert (holds(after)[:2], after.view.turn) == ([{}, {"floramon": 2}], 1)
    assert (after.view.prompt.id, after.view.unsure) == ("floramon", False)
    assert holds(change(table, "hand_over", 0)) == holds(before)
    assert undo(table, 2).state == before.state


def test_a_pair_with_polymon_is_handed_over_whole(table):
    start(table, "gigamons")
    play(table, "pair:polymon", "kind:geomon")
    assert holds(change(table, "hand_over", 1)) == [{}, {"polymon": 1, "geomon": 1}]


def test_in_pairs_only_the_claim_is_the_finders(table):
    start(table, "gigamons", NAMES, keeping="pairs")
    playing = play(table, "pair:electromon", "player:2")
    assert (playing.claim.seat, spell(playing.step.label, NAMES)) == (2, "Ada: Electromon")
    assert holds(change(table, "hand_over", 3)) == [{}, {}, {}, {"electromon": 2}]


def test_a_card_that_was_the_next_players_leaves_this_turn_unentered(table):
    start(table, players=NAMES[:3])
    play(table, "spin", "card:gargoyle")
    view = change(table, "hand_over", 1).view
    assert ([p.score for p in view.players], view.unsure) == ([0, 1, 0], True)
    assert (view.turn, view.pile) == (2, 31)


def test_a_card_that_belongs_to_an_unentered_turn_leaves_the_question_open(table):
    start(table)
    play(table, "spin")
    change(table, "go_on")
    play(table, "card:gargoyle")
    view = change(table, "hand_over", 0).view
    assert ([p.score for p in view.players], view.unsure) == ([1, 0], True)
    assert (view.turn, view.prompt.id) == (1, "landing")


def test_a_passed_card_can_go_to_another_victim(table, spins):
    spins += [1, 6]
    start(table, players=NAMES[:3])
    play(table, "spin", "space:battle", "spin", "card:villain", "player:1")
    assert change(table, "hand_over", 2).match.scores == (0, 0, -1)


def test_only_the_latest_entry_can_be_handed_over(table):
    start(table, "gigamons")
    assert play(table, "pair:electromon").claim
    assert play(table, "miss").claim is None
    with pytest.raises(BadInput, match="Use Fix the table"):
        change(table, "hand_over", 1)


def test_nobody_asks_whose_beside_the_question_of_who_gets_the_card(table, spins):
    spins += [1, 6]
    start(table)
    assert play(table, "spin", "space:battle", "spin", "card:villain").claim is None


def test_praise_agrees_with_the_final_table(table, spins):
    spins += [1] * 4
    start(table)
    play(table, "spin", "nothing", "spin", "card:gargoyle", "spin", "nothing")
    play(table, "spin", "card:gargoyle")
    fix(table, {"gargoyles:1": 1})
    assert change(table, "end").praise == ("was great company", "found a Gargoyle")
    start(table, "gigamons", rules={"powers": "none"})
    play(table, "pair:geomon")
    change(table, "hand_over", 1)
    assert change(table, "end").praise == ("was great company", "found a match")


@pytest.mark.parametrize(
    ("method", "detail", "cause"),
    [
        ("name_turn", 4, "no such seat"),
        ("name_turn", -1, "no such seat"),
        ("name_turn", 1, "Leo is sitting out"),
        ("correct", {"turn": 1}, "Leo is sitting out"),
        ("sit_out", 0, "Mia is the last one in"),
        ("sit_out", 1, "sitting out already"),
        ("sit_out", 9, "no such seat"),
        ("come_back", 0, "playing already"),
        ("come_back", -1, "no such seat"),
        ("join", "Eve", "All the seats"),
        ("hand_over", 0, "Use Fix the table"),
        ("remedy", "add:9:gargoyle", "not something that can be fixed"),
        ("rewind", 1, "No stored game has a step"),
        ("rewind", 10**30, "No stored game has a step"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(table, method, detail, cause):
    start(table, players=NAMES)
    for seat in (1, 2, 3):
        change(table, "sit_out", seat)
    before = table.snapshot
    with pytest.raises(BadInput, match=cause):
        change(table, method, detail)
    assert table.snapshot is before


@pytest.mark.parametrize(("method", "detail"), [("name_turn", 1), ("sit_out", 1), ("join", "")])
def test_nobody_changes_seats_during_the_count(table, method, detail):
    start(table, light=True)
    change(table, "end")
    with pytest.raises(BadInput, match="only the count"):
        change(table, method, detail)


def test_who_joined_is_in_the_statistics_only_while_that_step_stands(table, spins):
    spins.append(4)
    start(table)
    change(table, "join", " mia ")
    change(table, "name_turn", 2)
    play(table, "spin", "card:gargoyle")
    change(table, "rename", ["Mia", "Leo", "Ada"])
    change(table, "end")
    play(table, *["count:0"] * 4, "count:1", "count:0")
    assert next((w.name, w.won) for w in wins_by_game(stored_matches(table))["gargoyles"]) == (
        "Ada",
        1,
    )
    assert spins_by_player(stored_matches(table)) == [Spins("Ada", (0, 0, 0, 1, 0, 0))]
    assert '"Ada",1,"won"' in as_csv(table)
    assert undo(table, 11).match.names == ("Mia", "Leo")
    assert spins_by_player(stored_matches(table)) == []
    assert change(table, "redo").match.names == ("Mia", "Leo", "Ada")


def test_a_name_that_was_changed_away_is_free_for_the_next_who_joins(table, open_table):
    start(table)
    change(table, "join", "Ada")
    change(table, "rename", ["Mia", "Leo", "Bea"])
    assert change(table, "join", "Ada").match.names == ("Mia", "Leo", "Bea", "Ada")
    change(table, "rename", ["Mia", "Leo", "Cy", "Di"])
    table.close()
    table = open_table()
    assert table.snapshot.playing.match.names == ("Mia", "Leo", "Cy", "Di")
    undo(table, 2)
    assert change(table, "join", "Ada").match.names == ("Mia", "Leo", "Ada")


def test_a_rematch_is_for_whoever_plays_by_now_each_with_their_castle(table):
    start(table, players=NAMES[:3], first=1, mat=MAT, homes=[18, 0, 12])
    change(table, "join", "Ben")
    change(table, "sit_out", 1)
    setup = change(table, "rematch").match.setup
    assert (setup.players, setup.homes, setup.first) == (("Mia", "Ada", "Ben"), (18, 12, 6), 1)


def test_a_rematch_stays_with_turns_only(table):
    start(table, mat=MAT)
    change(table, "remedy", "keeping:turns")
    assert change(table, "rematch").view.keeping == "turns"


def test_each_child_keeps_their_castle_through_new_seats_and_an_edited_mat(table):
    table.prefer(lambda old: old.with_mat("gargoyles", MAT, True))
    start(table, mat=MAT, homes=[12, 0])
    longer = ("claw", *MAT)
    table.prefer(lambda old: old.with_mat("gargoyles", longer, True))
    usual = table.snapshot.preferences.usual_setup("gargoyles", ["Ada", "LEO", "Mia"], None)
    assert usual.homes == (7, 1, 13)
    assert change(table, "swap_mat").view.board.homes == (13, 1)
    assert change(table, "rematch").match.setup.homes == (13, 1)


def test_the_box_starts_with_a_preset_and_a_way_of_keeping(table):
    start(table, "gigamons", rules={"ending": "empty_pile"}, keeping="pairs")
    usual = table.snapshot.preferences.usual_setup
    assert usual("gigamons", NAMES, None).keeping == "pairs"
    kids = usual("gigamons", NAMES, None, keeping="turns", little_kids=True)
    assert kids.light
    assert kids.rules == {"powers": "friendly", "stealing": False, "ending": "empty_pile"}


@pytest.mark.parametrize("before", [[], ["spin"]], ids=["at once", "after an opening spin"])
def test_a_game_in_which_nothing_was_played_counts_for_nothing(table, before):
    start(table, first=None)
    play(table, *before)
    assert change(table, "end").view.winners == ()
    assert wins_by_game(stored_matches(table)) == {}
    assert "not counted" in as_csv(table)


def test_resume_offers_the_game_with_moves(table):
    start(table, "gigamons")
    played = play(table, "miss").match
    change(table, "rematch")
    change(table, "rematch")
    assert matches.resumable(table).id == played.id


def test_a_hidden_game_that_is_won_is_shown_again(table):
    matches.hide(table, start(table, "gigamons").playing.match.id, True)
    assert play(table, "pair:electromon").match.hidden
    assert not change(table, "end").match.hidden


@pytest.mark.parametrize(
    ("options", "method", "details", "cause"),
    [
        ({}, "swap_mat", [], "not played on your mat"),
        ({"mat": MAT}, "swap_mat", [], "that way already"),
        ({}, "go_on", [], "needs an answer"),
        ({}, "rename", [["Mia"]], "has 2 players"),
        ({}, "redo", [], "nothing to redo"),
    ],
)
def test_more_that_cannot_be(table, options, method, details, cause):
    table.prefer(lambda old: old.with_mat("gargoyles", MAT, True))
    start(table, **options)
    with pytest.raises(BadInput, match=cause):
        change(table, method, *details)


def test_the_start_player_for_bg_stats_is_whoever_won_the_spin(table, spins):
    spins += [2, 5]
    start(table, first=None)
    match = play(table, "spin", "spin").match
    link = export.bg_stats_link(match, table.read(lambda store: store.steps(match.head)))
    sent = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert [player["startPlayer"] for player in sent["players"]] == [False, True]
    assert "bggId" not in sent["game"]
