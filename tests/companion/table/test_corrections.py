"""A correction changes what it names and nothing else, and says what it could not keep."""

import csv
import json
import random

import pytest

from companion.errors import BadInput, StaleRevision
from companion.games import GAMES
from companion.history import export
from companion.i18n import translate
from companion.model.names import stand_in
from companion.model.preferences import UsualPlay
from companion.store import codec
from companion.table import people
from tests.families.muddlers import muddling_gargoyles
from tests.support.rules import MAT, NAMES, Play
from tests.support.tables import change, fix, play, spell, start, undo, win_gigamons, wins_by_game

THREE = NAMES[:3]


def scores(playing):
    return [f"{one.score}{'?' * one.unentered}" for one in playing.view.players]


def said(playing):
    return " ".join(spell(event.text, playing.match.names) for event in playing.step.events)


def asks(playing):
    return playing.view.turn, playing.view.prompt.id


def test_a_count_stays_with_its_player_when_a_card_is_handed_over(table):
    start(table, players=THREE, first=2, rules={"deck_size": 1})
    play(table, "spin")
    change(table, "go_on")
    play(table, "card:gargoyle", "spin", "space:castle", "count:1", "count:0")
    after = change(table, "hand_over", 1)
    assert (scores(after), asks(after)) == (["0?", "1", "1"], (0, "count"))


def test_a_card_does_not_make_good_a_turn_from_a_round_earlier(table):
    start(table, players=THREE)
    play(table, "spin")
    change(table, "go_on")
    play(table, "card:night", *["spin", "card:night"] * 2, "spin", "card:gargoyle")
    assert scores(change(table, "hand_over", 0)) == ["1?", "0?", "0?"]


def test_the_child_with_an_old_question_mark_is_still_counted_and_wins(table):
    start(table, first=1)
    play(table, "spin")
    change(table, "go_on")
    play(table, "card:night", "spin", "card:night", "spin", "card:gargoyle")
    assert scores(change(table, "hand_over", 1)) == ["0?", "1?"]
    assert "still counts as Mia's spin" in said(table.snapshot.playing)
    change(table, "end")
    assert play(table, "count:1", "count:0", "count:2", "count:0").view.winners == (1,)


def test_only_the_late_card_moves_and_can_move_back(table):
    start(table, players=THREE, first=1)
    fix(table, {"villains:0": 1})
    play(table, "spin")
    change(table, "go_on")
    before = play(table, "card:gargoyle", "spin", "space:elisa")
    after = change(table, "hand_over", 1)
    assert (scores(after), asks(after)) == (["0", "1", "0?"], asks(before))
    assert change(table, "hand_over", 2).view == before.view


def test_what_cannot_be_replayed_is_named_and_its_spin_comes_up_again(table, spins):
    spins += [1, 5, 2]
    start(table, players=THREE)
    before = play(table, "spin", "card:gargoyle", "spin", "space:castle")
    after = change(table, "hand_over", 1)
    assert "Enter it again: “Leo: Spin” and “Leo: Castle”" in said(after)
    assert (asks(after), sum(after.match.spin_counts[1])) == ((2, "move"), 0)
    assert play(table, "spin").step.drawn == (2, 5)
    back = undo(table, 2).match
    assert (back.spin_counts, back.undone_spins) == (before.match.spin_counts, "")


@pytest.mark.parametrize("asked", [[], ["space:battle"], ["space:battle", "spin"]])
@pytest.mark.parametrize(
    "way", [("end",), ("remedy", "pile:out"), ("correct", {"pile": 0}), ("correct", {"turn": 1})]
)
def test_a_question_that_is_taken_away_leaves_its_turn_unentered(table, asked, way):
    start(table)
    play(table, "spin", *asked)
    assert scores(change(table, *way)) == ["0?", "0"]


def test_a_card_whose_passing_was_left_leaves_the_pile_once(table):
    start(table, rules={"spinner": "cardboard"})
    play(table, "spin:1", "space:battle", "spin:6", "card:villain")
    change(table, "go_on")
    after = change(table, "remedy", "add:0:villain")
    assert (after.view.pile, scores(after)) == (31, ["-1", "0"])
    assert change(table, "remedy", "add:1:villain").view.pile == 30


@pytest.mark.parametrize("way", [("end",), ("correct", {"over": 0})])
def test_counts_that_were_given_stand_however_the_count_is_left(table, way):
    start(table)
    play(table, "spin")
    change(table, "go_on")
    change(table, "go_on")
    change(table, "end")
    play(table, "count:5", "count:0")
    after = change(table, *way)
    assert scores(after) == ["5", "0?"]
    assert after.view.winners == ((0,) if way == ("end",) else None)


@pytest.mark.parametrize("leave", ["rewind", "resume", "rematch", "undo"])
def test_looking_at_an_old_game_changes_nothing(table, leave):
    first = start(table, "gigamons").playing
    play(table, "miss")
    won = fix(table, {f"owner:{kind}": 1 for kind in ("geomon", "pyromon", "aeromon")})
    second = start(table).playing
    change(table, "rewind", first.step.id)
    if leave != "undo":
        change(table, "rewind", won.step.parent)
    change(table, leave, *{"rewind": [second.step.id], "resume": [2]}.get(leave, []))
    assert table.read(lambda store: store.match(1)) == won.match
    assert table.read(lambda store: wins_by_game(store.matches()))["gigamons"][0].won == 1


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


def test_a_daytime_card_from_rounds_ago_costs_no_turn():
    game = Play("gargoyles").seat("name_turn", 1).do("spin:1", "card:night")
    assert Play("gargoyles").seat("name_turn", 1).remedy("add:0:day").state.skips == (1, 0)
    game.do("spin:1", "card:night").remedy("add:0:day")
    assert (game.state.skips, game.view.pile, "costs no turn" in game.said) == ((0, 0), 29, True)


@pytest.mark.parametrize("light", [False, True])
def test_too_many_cards_are_believed_and_can_be_counted_again(light):
    game = Play("gargoyles", light=light).seat("name_turn", 1).seat("name_turn", 0).end()
    game.do(*["tally"] * light, "count:30", "count:20", "count:30", "count:26")
    assert (game.view.winners, "106 cards" in game.reason) == ((0,), True)
    game.remedy("count:again").do("count:3", "count:2", "count:3", "count:0")
    assert (game.view.winners, game.view.remedies) == ((1,), ())


def test_too_many_gigamons_can_be_counted_again():
    game = Play("gigamons", 3, light=True).end().do("tally", "count:3", "count:3", "count:2")
    assert game.do("count:1", "count:0").remedy("count:again").asks == (0, "count")


def test_praise_agrees_with_the_count(table):
    start(table)
    play(table, "spin", "card:gargoyle")
    change(table, "remedy", "keeping:turns")
    assert table.snapshot.playing.step.label == "“Turns only”"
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
    rows = table.read(lambda store: list(csv.reader(export.as_csv(store.matches(), ",", store))))
    assert [row[-1] for row in rows] == ["unsure", "yes", "no"]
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


def test_a_score_that_is_shown_as_sure_is_right(table, rounds):
    rng = random.Random(2)
    games = [muddling_gargoyles(table, rng, 2 + n % 3, one_in=3) for n in range(rounds(12, 300))]
    sure, wrong = map(sum, zip(*games, strict=True))
    assert (sure > 100, wrong) == (True, 0)
