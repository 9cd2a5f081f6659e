import pytest

from tests.support.rules import Play

CARDS = ["card:gargoyle", "card:villain", "card:elisa", "card:day", "card:night"]


def game(seats=2, **options):
    return Play("gargoyles", seats, **options)


def battle(play, number, card):
    return play.do("spin:1", "space:battle", f"spin:{number}", f"card:{card}")


def test_highest_opening_spin_starts_and_spins_afresh():
    play = game(3, first=None).do("spin:2", "spin:6", "spin:5")
    assert play.asks == (1, "move")
    assert "Leo starts." in play.said


def test_only_the_tied_spin_again_in_seat_order():
    play = game(4, first=None).do("spin:1", "spin:5", "spin:2", "spin:5")
    assert play.asks == (1, "opening")
    assert "Leo and Ben spin again." in play.said
    assert play.do("spin:3").asks == (3, "opening")
    assert play.do("spin:4").asks == (3, "move")


def test_naming_the_first_player_skips_the_opening():
    assert game(3, first=2).asks == (2, "move")


def test_a_move_asks_for_the_landing():
    play = game().do("spin:4")
    assert play.said == "Mia moves 4."
    assert play.choices == [*CARDS, "space:battle", "space:elisa", "space:castle", "nothing"]


def test_a_gargoyle_is_a_point_and_play_passes_left():
    play = game(3).do("spin:1", "card:gargoyle")
    assert (play.scores, play.view.pile, play.asks) == ([1, 0, 0], 31, (1, "move"))


def test_a_villain_can_make_a_score_negative():
    assert game().do("spin:1", "card:villain").scores == [-1, 0]


def test_night_does_nothing_but_use_a_card():
    play = game().do("spin:1", "card:night")
    assert (play.scores, play.view.pile, play.asks) == ([0, 0], 31, (1, "move"))


@pytest.mark.parametrize(("choice", "pile"), [("card:elisa", 31), ("space:elisa", 32)])
def test_elisa_removes_one_villain_without_asking(choice, pile):
    play = game().fix({"villains:0": 2}).do("spin:1", choice)
    assert (play.holds(0), play.view.pile, play.asks) == ({"villain": 1}, pile, (1, "move"))


def test_an_elisa_card_is_never_kept_for_later():
    play = game().do("spin:1", "card:elisa", "spin:1", "nothing", "spin:1", "card:villain")
    assert play.holds(0) == {"villain": 1}


def test_an_elisa_card_works_in_a_battle_too():
    assert battle(game().fix({"villains:0": 1}), 6, "elisa").holds(0) == {}


def test_daytime_sends_home_and_skips_the_next_turn_aloud():
    play = game().do("spin:1", "card:day")
    assert play.said == "Mia goes home and misses a turn."
    assert play.do("spin:1", "nothing").asks == (1, "move")
    assert "Mia misses this turn." in play.said
    assert play.do("spin:1", "nothing").asks == (0, "move")


def test_owed_skips_add_up():
    play = battle(game().do("spin:1", "card:day"), 6, "day").do("player:0")
    assert play.asks == (1, "move")
    assert play.do("spin:1", "nothing").asks == (1, "move")
    assert play.do("spin:1", "nothing").asks == (0, "move")


def test_everyone_owing_a_skip_is_served_in_order():
    play = game().do("spin:1", "card:day", "spin:1", "card:day")
    assert play.said.endswith("Mia misses this turn. Leo misses this turn.")
    assert play.asks == (0, "move")


def test_a_castle_is_a_flight_and_nothing_else():
    play = game().do("spin:1", "space:castle")
    assert play.said == "Mia flies on to any other castle."
    assert (play.view.pile, play.asks) == (32, (1, "move"))


def test_landing_on_another_player_cancels_the_space():
    play = game().do("spin:1", "nothing")
    assert (play.view.pile, play.scores, play.asks) == (32, [0, 0], (1, "move"))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_lost_battle_keeps_the_card(number):
    play = battle(game(), number, "villain")
    assert (play.scores, play.asks) == ([-1, 0], (1, "move"))


@pytest.mark.parametrize("number", [4, 5, 6])
@pytest.mark.parametrize("card", ["villain", "day"])
def test_a_won_battle_may_pass_a_bad_card(number, card):
    assert battle(game(3), number, card).choices == ["keep", "player:1", "player:2"]


@pytest.mark.parametrize("card", ["gargoyle", "elisa", "night"])
def test_other_cards_are_never_passed(card):
    assert battle(game(), 6, card).asks == (1, "move")


def test_a_bad_card_may_be_kept():
    assert battle(game(), 6, "villain").do("keep").scores == [-1, 0]


def test_a_won_battle_does_not_carry_over_to_the_next_card():
    assert battle(game(), 6, "night").do("spin:1", "card:villain").scores == [0, -1]


def test_passed_daytime_is_the_recipients_and_play_goes_to_the_passers_left():
    play = battle(game(4), 5, "day").do("player:2")
    assert play.said == "Mia hands the Daytime card to Ada. Ada goes home and misses a turn."
    assert play.asks == (1, "move")
    assert play.do("spin:1", "nothing").asks == (3, "move")


def test_the_endgame_waits_until_the_last_card_is_resolved():
    play = battle(game(deck_size=1), 6, "villain")
    assert (play.view.pile, play.asks) == (0, (0, "pass"))
    assert "No cards left" in play.do("player:1").said
    assert play.do("spin:1").choices == ["space:castle", "space:elisa", "nothing"]


def test_owed_skips_stay_in_the_endgame_and_going_home_ends_nothing():
    play = game(deck_size=1).do("spin:1", "card:day", "spin:1", "nothing")
    assert play.asks == (1, "move")


def test_elisa_still_helps_in_the_endgame():
    play = game(deck_size=1).do("spin:1", "card:villain", "spin:1", "nothing")
    assert play.do("spin:1", "space:elisa").scores == [0, 0]


def test_a_castle_on_an_empty_deck_ends_the_game():
    play = game(deck_size=1).do("spin:1", "card:gargoyle", "spin:1", "space:castle")
    assert (play.view.prompt, play.view.winners) == (None, (0,))


def test_equal_top_scores_share_the_win():
    play = game(3, deck_size=1).do("spin:1", "card:villain", "spin:1", "space:castle")
    assert play.view.winners == (1, 2)
    assert play.story[-1].why == "shared-win"


def test_house_rule_cardboard_spinner_asks_for_the_number():
    assert game(spinner="cardboard").choices == [f"spin:{n}" for n in range(1, 7)]
    assert game().choices == ["spin"]


def test_house_rule_deck_size():
    assert game(deck_size=29).view.pile == 29


def test_house_rule_daytime_may_cost_no_turn():
    play = game(daytime="end_this_turn").do("spin:1", "card:day")
    assert play.said == "Mia goes home to their castle."
    assert play.do("spin:1", "nothing").asks == (0, "move")


@pytest.mark.parametrize("card", ["villain", "day"])
def test_house_rule_a_won_battle_may_discard(card):
    play = battle(game(battle_win="discard"), 4, card)
    assert (play.scores, play.view.pile, play.asks) == ([0, 0], 31, (1, "move"))
    assert play.do("spin:1", "nothing").asks == (0, "move")


def test_fixing_the_pile_to_nothing_drops_a_card_prompt():
    assert game().do("spin:1", "space:battle", "spin:2").fix({"pile": 0}).asks == (1, "move")


def test_fixing_whose_turn_it_is_starts_their_turn():
    assert game(3).do("spin:1").fix({"turn": 2}).asks == (2, "move")


def test_a_skip_fixed_onto_the_player_about_to_spin_is_served():
    assert game().fix({"skips:0": 1}).asks == (1, "move")


def test_the_winner_follows_a_fix_and_cards_put_back_reopen_the_game():
    play = game(deck_size=2).fix({"pile": 0}).do("spin:1", "space:castle")
    assert play.fix({"gargoyles:1": 3}).view.winners == (1,)
    assert play.fix({"pile": 1}).asks == (1, "move")


def test_a_game_ended_early_reopens_mid_prompt():
    play = game().fix({"pile": 0, "gargoyles:1": 1}).do("spin:3").end()
    assert play.view.winners == (1,)
    assert play.fix({"over": 0}).asks == (0, "landing")
