"""Gargoyles at a table where turns go unentered, and children come and go."""

import pytest

from tests.support.rules import MAT, Play


def game(seats=3, **options):
    return Play("gargoyles", seats, **options)


def beside(play):
    return [remedy.id for remedy in play.view.remedies]


def test_turns_that_nobody_answered_are_one_doubt_that_is_told_once_and_names_nobody():
    play = game(4).do("spin:3").seat("name_turn", 3)
    assert (play.asks, play.view.unsure, play.view.pile) == ((3, "move"), True, 32)
    assert play.said == "We will count up at the end."
    assert play.do("spin:1").seat("go_on").said == ""


def test_naming_the_player_who_is_being_asked_is_a_whole_round():
    play = game(2).do("spin:3").seat("name_turn", 0)
    assert (play.asks, play.view.unsure) == ((0, "move"), True)


def test_a_turn_that_was_owed_is_missed_and_not_unentered():
    play = game().fix({"skips:1": 2, "skips:2": 1}).seat("name_turn", 2)
    assert (play.state.unseen_draws, play.state.skips) == (1, (0, 1, 0))


def test_naming_a_player_settles_the_opening_with_no_turn_lost():
    play = game(first=None).do("spin:4").seat("name_turn", 2)
    assert (play.asks, play.view.unsure) == ((2, "move"), False)


def test_going_on_serves_the_next_players_skip():
    play = game().fix({"skips:1": 1}).do("spin:3").seat("go_on")
    assert play.asks == (2, "move")


@pytest.mark.parametrize(
    ("choices", "may"),
    [
        ([], False),
        (["spin:1"], True),
        (["spin:1", "space:battle"], False),
        (["spin:1", "space:battle", "spin:6"], True),
        (["spin:1", "space:battle", "spin:6", "card:day"], True),
    ],
)
def test_only_questions_may_be_left_behind(choices, may):
    assert game().do(*choices).view.prompt.may_go_on is may


def test_a_battle_shows_no_number_until_it_is_spun():
    assert game().do("spin:1", "space:battle").view.prompt.awaits_number


@pytest.mark.parametrize(
    ("added", "score"),
    [("gargoyle", 0), ("villain", -2), ("elisa", -1), ("night", -1), ("day", -1)],
)
def test_a_card_that_is_added_late_only_moves_and_the_doubt_stays(added, score):
    play = game().fix({"villains:0": 1}).seat("name_turn", 1).do("spin:2").remedy(f"add:0:{added}")
    assert (play.scores[0], play.view.pile, play.view.unsure) == (score, 31, True)
    assert (play.asks, play.state.skips) == ((1, "landing"), (0, 0, 0))


def test_the_last_card_added_late_starts_the_last_lap():
    play = game(deck_size=1).do("spin:1", "space:battle").remedy("add:2:gargoyle")
    assert ("No cards left" in play.said, play.asks) == (True, (1, "move"))


def test_the_pile_is_questioned_only_once_it_could_have_run_out():
    play = game(deck_size=3).seat("name_turn", 2)
    assert beside(play) == []
    assert beside(play.do("spin:1", "card:night")) == ["pile:out"]
    assert (play.remedy("pile:out").view.pile, beside(play)) == (0, ["pile:left"])
    assert beside(game(deck_size=1).do("spin:1", "card:night")) == []


def test_no_cards_left_just_after_a_castle_ends_the_game_there():
    play = game().do("spin:1", "card:gargoyle", "spin:1", "space:castle").remedy("pile:out").agree()
    assert (play.view.winners, play.reason[:20]) == ((0,), "Leo reached a castle")
    later = game().do("spin:1", "space:castle", "spin:1").remedy("pile:out")
    assert later.choices == ["space:castle", "space:elisa", "nothing"]


def test_cards_that_are_left_last_until_the_players_say_otherwise():
    play = game(deck_size=1).do("spin:1", "card:night", "spin:1", "space:castle")
    play.remedy("pile:left").do("spin:1", "card:gargoyle", "spin:1", "card:gargoyle")
    assert (play.view.pile, beside(play), play.scores) == (1, ["pile:out"], [1, 0, 1])


def test_a_pawn_that_moved_unseen_is_lost_until_it_is_placed():
    play = game(2, mat=MAT).seat("name_turn", 1)
    assert (play.view.board.lost, "lost the pawn of Mia" in play.said) == ((0,), True)
    assert play.do("spin:3", "spin:1").asks == (0, "landing")
    play.fix({"pawn:0": 1})
    assert (play.view.board.lost, play.asks) == ((), (0, "card"))


def test_daytime_finds_a_lost_pawn_and_a_lost_pawn_takes_no_space():
    play = game(2, mat=MAT).fix({"pawn:0": 7}).seat("name_turn", 1).do("spin:1")
    assert play.asks == (1, "card")
    assert play.do("card:night", "spin:1", "card:day").view.board.lost == ()


def test_who_sits_out_is_passed_over_in_silence_is_given_nothing_and_can_win():
    play = game().fix({"gargoyles:1": 5}).seat("sit_out", 1).do("spin:1", "space:battle", "spin:6")
    assert play.do("card:villain").choices == ["keep", "player:2"]
    assert (play.do("keep").asks, "Leo" in play.said) == ((2, "move"), False)
    assert play.end().view.winners == (1,)


def test_leaving_in_mid_question_leaves_that_turn_unentered_but_not_before_the_spin():
    assert game().seat("sit_out", 0).view.unsure is False
    play = game().do("spin:2").seat("sit_out", 0)
    assert (play.asks, play.view.unsure) == ((1, "move"), True)


def test_the_opening_follows_whoever_leaves_and_arrives():
    play = game(first=None).do("spin:6").seat("sit_out", 0).seat("join").do("spin:1", "spin:2")
    assert play.asks == (3, "opening")
    assert play.do("spin:1").asks == (2, "move")
    assert game(2, first=None).seat("sit_out", 0).asks == (1, "move")


def test_who_joins_has_nothing_and_a_free_castle():
    play = game(2, mat=MAT, homes=[0, 12]).seat("join")
    assert (play.scores, play.view.board.homes) == ([0, 0, 0], (0, 12, 6))
    assert play.said == "Ada puts a pawn on the castle at space 7."


def test_dropping_to_turns_only_keeps_the_battle_spin_and_counts_everyone():
    play = game(2, mat=MAT).do("spin:2").remedy("keeping:turns")
    assert (play.asks, play.scores, play.view.board) == ((1, "move"), [None, None], None)
    assert play.do("battle:5").said.startswith("Mia spun 5 and wins")
    assert play.end().do("tally", "count:1", "count:0", "count:2", "count:0").view.winners == (1,)


def test_ending_at_who_gets_it_leaves_the_card_with_its_drawer():
    play = game().do("spin:1", "space:battle", "spin:6", "card:villain").end()
    assert play.scores == [-1, 0, 0]
    assert play.reason == "The players ended the game. The top scores are equal."


def test_a_mended_mat_keeps_each_pawn_on_its_space():
    play = game(2, mat=MAT).do("spin:3", "spin:1")
    mended = ("castle", "blank", *MAT[1:7], "villain", *MAT[8:])
    play.state = play.game.mat.swap(play.state, mended, play.story)
    assert (play.view.board.homes, play.view.board.pawns) == ((0, 7), (4, 8))
    assert play.asks == (1, "battle")


def test_the_guide_gives_this_games_rules():
    guide = game().game.guide_for({"daytime": "end_this_turn", "battle_win": "discard", "old": 1})
    legend = {icon: does for icon, _, does in guide.legend}
    assert ("no turn" in legend["day"], "discard" in legend["battle"]) == (True, True)


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        (["card:elisa"], "Mia discards Elisa and a villain."),
        (["space:elisa"], "Mia discards a villain."),
    ],
)
def test_only_an_elisa_card_is_itself_discarded(choices, said):
    assert game().fix({"villains:0": 1}).do("spin:1", *choices).said == said


@pytest.mark.parametrize(("card", "name"), [("day", "Daytime"), ("villain", "Villain")])
def test_the_card_to_pass_is_named(card, name):
    play = game().do("spin:1", "space:battle", "spin:6", f"card:{card}")
    assert play.view.prompt.text == f"Who gets {{0}}'s {name} card?"


def test_one_top_score_is_not_called_equal():
    assert (
        "equal"
        not in game(deck_size=1).do("spin:1", "card:gargoyle", "spin:1", "space:castle").said
    )


def test_with_turns_only_a_skip_fixed_onto_the_player_who_is_up_is_served():
    assert game(light=True).fix({"skips:0": 1}).asks == (1, "move")
    assert game(light=True, first=None).fix({"skips:0": 1}).asks == (0, "opening")


def test_naming_another_turn_does_not_break_off_the_count():
    assert game().seat("name_turn", 1).end().fix({"turn": 2}).asks == (0, "count")


def test_a_pawn_can_be_fixed_onto_any_space_and_no_further():
    play = game(mat=MAT)
    facts = {fact.id: fact for fact in play.game.fixes.facts(play.state)}
    assert facts["pawn:0"].most == len(MAT) - 1


def test_an_answer_starts_the_round_of_unanswered_turns_afresh():
    play = Play("gargoyles", 3)
    for _ in range(3):
        play.do("spin:1").seat("go_on").do("spin:1").seat("go_on").do("spin:1", "card:night")
    assert play.view.keeping == "all"
