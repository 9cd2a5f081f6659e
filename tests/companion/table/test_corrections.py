"""A correction changes what it names and nothing else, and says what it could not keep."""

import csv
import json

import pytest

from companion.errors import BadInput, StaleRevision
from companion.games import GAMES
from companion.history import export
from companion.i18n import translate
from companion.model.names import stand_in
from companion.model.preferences import UsualPlay
from companion.store import codec
from companion.table import people
from tests.support.rules import MAT, NAMES, Play
from tests.support.tables import (
    as_csv,
    change,
    play,
    start,
    undo,
    win_gigamons,
)

THREE = NAMES[:3]


@pytest.mark.parametrize("asked", [[], ["space:battle"], ["space:battle", "spin"]])
@pytest.mark.parametrize(
    "way", [("end",), ("remedy", "pile:out"), ("correct", {"pile": 0}), ("correct", {"turn": 1})]
)
def test_a_question_that_is_taken_away_leaves_a_doubt(table, asked, way):
    start(table)
    play(table, "spin", *asked)
    assert change(table, *way).view.unsure


@pytest.mark.parametrize("way", [("end",), ("correct", {"over": 0})])
def test_counts_that_were_given_stand_however_the_count_is_left(table, way):
    start(table)
    play(table, "spin")
    change(table, "go_on")
    change(table, "go_on")
    change(table, "end")
    play(table, "count:5", "count:0")
    after = change(table, *way)
    assert (after.match.scores, after.view.unsure) == ((5, 0), True)
    assert after.view.winners == (() if way == ("end",) else None)


@pytest.mark.parametrize("leave", ["rewind", "resume", "rematch"])
def test_going_back_to_an_earlier_game_lasts(table, leave):
    won = win_gigamons(table)
    second = start(table).playing
    change(table, "rewind", won.step.parent)
    change(table, leave, *{"rewind": [second.step.id], "resume": [2]}.get(leave, []))
    assert table.read(lambda store: store.match(1)).winners is None


def test_undo_takes_back_the_latest_of_two_goings_back(table):
    won = win_gigamons(table)
    second = start(table, "gigamons").playing
    play(table, "miss")
    change(table, "rewind", won.step.parent)
    change(table, "rewind", second.step.id)
    assert undo(table).step.id == won.step.parent


def test_an_old_game_that_is_played_on_stays_so(table):
    won = win_gigamons(table)
    start(table)
    change(table, "rewind", won.step.parent)
    played = play(table, "miss")
    change(table, "resume", 2)
    assert table.read(lambda store: store.match(1)).head == played.step.id


def test_a_name_that_nobody_touched_never_changes(table):
    start(table, players=("Ann", "Sam"))
    assert change(table, "rename", ["Sam", "Sam"]).match.names == ("Sam 2", "Sam")


def test_a_stand_in_is_the_same_in_every_language(table):
    start(table, players=("", "", ""))
    names = change(
        table, "rename", ["Nummer 3", translate(stand_in(1), "fr"), "Player 3"]
    ).match.names
    assert names == ("Player 4", "Player 2", "Player 3")
    assert change(table, "join", "").step.label.values["player"].id == "Player {number}"


def test_undoing_a_respelling_never_makes_two_players_one(table):
    start(table)
    people.respell(table, "Mia", "Maya")
    change(table, "join", "Mia")
    with pytest.raises(BadInput, match="has another Mia"):
        people.undo_respelling(table)


def test_undo_takes_back_the_respelling_that_it_names(table):
    start(table)
    people.respell(table, "Mia", "Maya")
    people.respell(table, "Leo", "Léo")
    with pytest.raises(StaleRevision, match="changed again"):
        people.undo_respelling(table, ("Mia", "Maya"))
    assert people.undo_respelling(table, ("Leo", "Léo")).playing.match.names == ("Maya", "Leo")


def test_an_unplayed_game_does_not_block_a_merge(table):
    start(table, players=("Mia", "Mya"))
    win_gigamons(table, ("Mya", "Leo"))
    assert people.respell(table, "Mya", "Mia").playing.match.names == ("Mia", "Leo")


@pytest.mark.parametrize(
    ("mended", "pawn", "homes"),
    [
        ((*MAT[:2], "elisa", *MAT[2:]), 4, (0, 7)),
        ((*MAT[:4], "claw", *MAT[4:]), 3, (0, 7)),
        ((*MAT[:1], *MAT[2:]), 2, (0, 5)),
        ((*MAT[:3], "claw", *MAT[4:]), 3, (0, 6)),
        ((*MAT[:3], *MAT[4:]), None, (0, 5)),
        ((*MAT[:3], "blank", *MAT[3:]), None, (0, 7)),
    ],
)
def test_on_a_mended_mat_a_pawn_keeps_its_space_or_is_lost(table, mended, pawn, homes):
    start(table, mat=MAT, rules={"spinner": "cardboard"})
    play(table, "spin:3")
    table.prefer(lambda old: old.with_mat("gargoyles", mended, True))
    board = change(table, "swap_mat").view.board
    assert (None if board.lost else board.pawns[0], board.homes) == (pawn, homes)


def test_homes_keep_their_castles_on_a_mat_that_starts_elsewhere(table):
    mat = ("castle", "elisa", *MAT[1:])
    start(table, mat=mat)
    table.prefer(lambda old: old.with_mat("gargoyles", mat[7:] + mat[:7], True))
    assert change(table, "swap_mat").view.board.homes == (18, 0)


@pytest.mark.parametrize("number", [1, 2, 4, 6])
def test_a_pawn_may_land_on_a_lost_one(number):
    game = Play("gargoyles", 3, mat=MAT, homes=[0, 12, 18]).fix({"villains:2": 1})
    game.seat("name_turn", 2).do(f"spin:{number}").do("nothing")
    assert (game.asks, game.view.pile, game.holds(2)) == ((0, "move"), 32, {"villain": 1})


def test_a_lost_pawn_may_land_on_a_blank_space():
    game = Play("gargoyles", mat=MAT).seat("name_turn", 1).seat("name_turn", 0).do("spin:3")
    assert game.view.prompt.choices[-1].label == "Taken or blank"


@pytest.mark.parametrize("light", [False, True])
def test_too_many_cards_are_believed_and_can_be_counted_again(light):
    game = Play("gargoyles", light=light).seat("name_turn", 1).seat("name_turn", 0).end()
    game.do(*["tally"] * light, "count:30", "count:20", "count:30", "count:26")
    assert (game.view.winners, "106 cards" in game.reason) == ((0,), True)
    game.remedy("count:again").do("count:3", "count:2", "count:3", "count:0")
    assert (game.view.winners, "cards, but" in game.reason) == ((1,), False)


def test_praise_agrees_with_the_count(table):
    start(table)
    play(table, "spin", "card:gargoyle")
    change(table, "remedy", "keeping:turns")
    assert table.snapshot.playing.step.label == "“Just play”"
    change(table, "end")
    praise = play(table, "tally", "count:0", "count:0", "count:4", "count:0").praise
    assert ("Gargoyle" in praise[0], praise[1]) == (False, "found 4 Gargoyles")


def test_keeping_score_can_stop_during_the_opening_spins():
    game = Play("gargoyles", first=None).do("spin:2").remedy("keeping:turns")
    assert (game.asks, game.do("spin:5").asks) == ((1, "opening"), (1, "move"))


def test_the_youngest_is_remembered_and_a_rematch_passes_the_start_on(table):
    start(table, "gigamons", THREE, first=None)
    assert [change(table, "rematch").view.turn for _ in range(3)] == [1, 2, 0]
    start(table, "gigamons", THREE, first=2)
    change(table, "rematch")
    assert table.snapshot.preferences.youngest_of("gigamons", ("Leo", "ada")) == 1


def test_a_rematch_follows_the_mat_as_it_is_taught_now(table):
    start(table)
    table.prefer(lambda old: old.with_mat("gargoyles", MAT, True))
    assert change(table, "rematch").view.board.spaces == MAT
    table.prefer(lambda old: old.with_mat("gargoyles", MAT, False))
    assert change(table, "rematch").view.board is None


def test_a_message_can_be_a_key():
    usual_play = UsualPlay(homes={stand_in(0): 6})
    assert codec.load(json.loads(json.dumps(codec.dump(usual_play))), UsualPlay) == usual_play


def test_the_exports_say_what_is_unsure_and_what_has_changed(table):
    start(table, mat=MAT)
    change(table, "name_turn", 1)
    rows = csv.reader(as_csv(table).splitlines())
    assert [row[-1] for row in rows] == ["unsure", "yes", "yes"]
    change(table, "join", "Ada")
    change(table, "sit_out", 0)
    change(table, "remedy", "keeping:turns")
    [game] = json.loads(table.read(lambda store: "".join(export.as_json(store))))["matches"]
    assert (game["mat"], game["players_at_start"]) == (list(MAT), ["Mia", "Leo"])
    assert [game["latest"][key] for key in ("keeping", "mat", "sitting_out")] == ["turns", [], [0]]


@pytest.mark.parametrize("game", ["gargoyles", "gigamons"])
def test_a_guide_settles_arguments_only_by_the_rules_in_force(game):
    rules = GAMES[game]
    assert rules.rulings_need.keys() <= rules.rulings.keys()
    by_the_book, for_kids = (rules.rulings_for(chosen) for chosen in ({}, rules.little_kids))
    assert not [ruling for ruling in by_the_book if ruling.source == "house rule"]
    gone = {"gargoyles": "passing", "gigamons": "stealing"}[game]
    assert (rules.rulings[gone] in by_the_book, rules.rulings[gone] in for_kids) == (True, False)
