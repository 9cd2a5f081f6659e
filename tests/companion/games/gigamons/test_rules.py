import pytest

from companion.games.gigamons.state import KINDS
from tests.support.rules import Play


def game(seats=2, holding=None, **options):
    """`holding` maps a fact to its value, as "elemons:0:geomon"."""
    play = Play("gigamons", seats, **options)
    return play.fix(holding) if holding else play


def last_tiles(*left, **options):
    """An empty pile, with just these tiles on the grid."""
    gone = {f"gone:{kind}": 6 - left.count(kind) for kind in KINDS}
    return game(holding={"pile": 0, **gone}, **options)


def test_nine_tiles_start_in_the_grid_and_the_named_seat_starts():
    assert (game(first=None).asks, game(first=1).asks) == ((0, "flip"), (1, "flip"))
    assert game().view.pile == 33


def test_every_pair_is_always_offered_so_that_no_tile_is_hinted_at():
    assert last_tiles("geomon", "geomon").choices == ["miss", *(f"pair:{k}" for k in KINDS)]


def test_a_miss_passes_the_turn():
    play = game(3).do("miss")
    assert (play.asks, play.view.pile) == ((1, "flip"), 33)


def test_a_match_takes_both_tiles_refills_and_ends_the_turn():
    play = game().do("pair:hydromon")
    assert (play.holds(0), play.choices, play.view.pile) == ({"hydromon": 2}, ["done"], 33)
    assert "Refill the grid with 2 tiles." in play.do("done").said
    assert (play.asks, play.view.pile) == ((1, "flip"), 31)


def test_the_grid_is_refilled_as_far_as_the_pile_goes():
    play = game(holding={"pile": 1}).do("pair:electromon")
    assert "Refill the grid with 1 tile. The pile is now empty." in play.said


@pytest.mark.parametrize("kind", KINDS)
def test_polymon_keeps_both_tiles_as_they_are_with_no_power(kind):
    play = game(holding={"elemons:1:geomon": 1}).do("pair:polymon", f"kind:{kind}")
    assert play.holds(0) == ({"polymon": 2} if kind == "polymon" else {"polymon": 1, kind: 1})
    assert play.asks == (1, "flip")


def test_polymon_is_not_wild_in_a_set():
    play = game(holding={"elemons:0:geomon": 1}).do("pair:polymon", "kind:geomon")
    assert play.scores == [0, 0]


def test_three_polymons_summon_the_seventh_gigamon():
    play = game(holding={"elemons:0:polymon": 1}).do("pair:polymon", "kind:polymon")
    assert play.extra("gigamons") == [("polymon",), ()]


def test_electromon_plays_again_unasked_and_chains():
    assert game().do("pair:electromon", "pair:electromon").asks == (0, "flip")


def test_floramons_tile_counts_toward_a_set():
    play = game().do("pair:floramon", "kind:floramon")
    assert (play.scores, play.holds(0), play.view.pile) == ([1, 0], {}, 30)


def test_floramons_tile_triggers_no_power():
    play = game(holding={"elemons:0:electromon": 1}).do("pair:floramon", "kind:electromon")
    assert play.asks == (1, "flip")


def test_pyromon_burns_an_opponents_elemon_never_a_gigamon():
    held = {"elemons:0:aeromon": 1, "elemons:1:geomon": 2, "owner:hydromon": 2}
    play = game(holding=held).do("pair:pyromon")
    assert play.choices == ["tile:1:geomon", "skip"]
    assert play.do("tile:1:geomon").holds(1) == {"geomon": 1}
    assert play.said.startswith("Leo puts one Geomon back in the box.")


def test_aeromon_moves_both_tiles_only_once_the_give_is_named():
    play = game(holding={"elemons:1:electromon": 1}).do("pair:aeromon", "tile:1:electromon")
    assert (play.holds(1), play.choices) == ({"electromon": 1}, ["tile:0:aeromon"])
    play.do("tile:0:aeromon")
    assert (play.holds(0), play.holds(1)) == ({"aeromon": 1, "electromon": 1}, {"aeromon": 1})
    assert play.asks == (1, "flip")


def test_a_rock_is_shown_and_lifted_when_its_owners_turn_starts():
    play = game(3).do("pair:geomon", "done")
    assert "rock" in [badge.icon for badge in play.view.players[0].badges]
    assert "rock" not in play.do("miss").said
    assert "Mia, lift your rock." in play.do("miss").said
    assert "rock" not in [badge.icon for badge in play.view.players[0].badges]


def test_a_fourth_rock_needs_a_stand_in():
    play = game(4, {f"rock:{seat}": 1 for seat in (1, 2, 3)}).do("pair:geomon")
    assert "use a coin" in play.view.prompt.text


@pytest.mark.parametrize("kind", ["floramon", "pyromon", "aeromon", "geomon"])
def test_a_power_may_be_skipped(kind):
    play = game(holding={"elemons:1:hydromon": 1}).do(f"pair:{kind}", "skip")
    assert (play.holds(0), play.holds(1)) == ({kind: 2}, {"hydromon": 1})
    assert "rock" not in play.do("miss").said


@pytest.mark.parametrize("kind", ["floramon", "pyromon", "aeromon", "hydromon", "geomon"])
def test_a_power_with_nothing_to_act_on_is_skipped_with_a_message(kind):
    play = last_tiles(kind, kind).do(f"pair:{kind}")
    assert "no-target" in [event.why for event in play.story]
    assert play.view.winners == (0,)


def test_the_power_comes_before_the_summons_and_a_fourth_tile_stays():
    play = game(holding={"elemons:0:geomon": 2}).do("pair:geomon")
    assert play.scores == [0, 0]
    assert (play.do("done").scores, play.holds(0)) == ([1, 0], {"geomon": 1})


def test_every_set_of_three_summons():
    play = game(holding={"elemons:0:geomon": 2, "elemons:0:polymon": 2})
    assert play.do("pair:polymon", "kind:geomon").scores == [2, 0]


def test_a_gigamon_is_stolen_from_whoever_has_it():
    play = game(holding={"elemons:0:geomon": 1, "owner:geomon": 2}).do("pair:geomon", "skip")
    assert "Mia discards 3 Geomons and takes its Gigamon from Leo." in play.said
    assert play.scores == [1, 0]


def test_a_set_for_ones_own_gigamon_gains_nothing_and_says_why():
    play = game(holding={"elemons:0:geomon": 1, "owner:geomon": 1}).do("pair:geomon", "skip")
    assert "has that Gigamon already" in play.said
    assert (play.scores, play.holds(0)) == ([1, 0], {})


def swap_that_gives_both_three(owned):
    held = {"elemons:0:geomon": 2, "elemons:1:geomon": 1, "elemons:1:aeromon": 2}
    return game(holding=held | owned).do("pair:aeromon", "tile:1:geomon", "tile:0:aeromon")


def test_after_a_swap_the_active_player_summons_first_and_wins_at_once():
    play = swap_that_gives_both_three({"owner:floramon": 1, "owner:pyromon": 1})
    assert (play.view.winners, play.scores) == ((0,), [3, 0])


def test_the_active_player_summons_first_whatever_their_seat():
    owned = {"owner:floramon": 1, "owner:pyromon": 1, "owner:polymon": 2, "owner:hydromon": 2}
    held = {"elemons:1:geomon": 2, "elemons:0:geomon": 1, "elemons:0:aeromon": 2}
    play = game(holding=held | owned, first=1).do("pair:aeromon", "tile:0:geomon", "tile:1:aeromon")
    assert (play.view.winners, play.scores[:2]) == ((1,), [2, 3])


def test_after_a_swap_the_opponent_can_win_out_of_turn():
    play = swap_that_gives_both_three({"owner:hydromon": 2, "owner:pyromon": 2})
    assert (play.view.winners, play.scores) == ((1,), [1, 3])


@pytest.mark.parametrize(
    ("left", "over"),
    [
        ((), True),
        (("polymon",), True),
        (("geomon", "pyromon", "aeromon"), True),
        (("geomon", "geomon"), False),
        (("polymon", "geomon"), False),
        (("polymon", "polymon"), False),
    ],
)
def test_no_more_matches_is_worked_out_by_counting(left, over):
    play = last_tiles("electromon", "electromon", *left).do("pair:electromon")
    assert (play.view.prompt is None) is over


def test_a_seventh_tile_is_accepted_and_only_the_players_can_then_end_it():
    play = last_tiles("polymon", "geomon").do("pair:electromon")
    assert "only 6 Electromons" in play.said
    assert play.holds(0) == {"electromon": 2}
    assert play.do("pair:polymon", "kind:geomon").view.prompt.ending == "No more matches"
    assert play.fix({"gone:electromon": 4}).agree().view.winners == (0,)


@pytest.mark.parametrize(
    ("holding", "winners"),
    [
        ({"owner:geomon": 2, "elemons:0:pyromon": 2}, (1,)),
        ({"owner:geomon": 2, "owner:aeromon": 1, "elemons:0:pyromon": 1}, (0,)),
        ({"elemons:0:pyromon": 1, "elemons:1:geomon": 1}, (0, 1)),
    ],
    ids=["most Gigamons", "then most Elemons", "then shared"],
)
def test_the_winner_without_three(holding, winners):
    assert game(holding=holding).end().view.winners == winners


@pytest.mark.parametrize("kind", KINDS[1:])
@pytest.mark.parametrize("powers", ["friendly", "none"])
def test_house_rule_powers(powers, kind):
    play = game(holding={"elemons:1:geomon": 1}, powers=powers).do(f"pair:{kind}")
    has_power = powers == "friendly" and kind not in ("pyromon", "aeromon")
    assert (play.view.turn == 0) is has_power


def test_house_rule_no_powers_leaves_polymon_wild():
    assert game(powers="none").do("pair:polymon").asks == (0, "partner")


def test_house_rule_no_stealing_lets_both_count_the_gigamon():
    play = game(holding={"elemons:0:geomon": 1, "owns:1:geomon": 1}, stealing=False)
    assert play.do("pair:geomon", "skip").scores == [1, 1]


def test_house_rule_ending_on_an_empty_pile():
    assert game(holding={"pile": 2}, ending="empty_pile").do("pair:electromon").view.winners == (0,)
    assert game(holding={"pile": 2}).do("pair:electromon").view.winners is None


def test_a_fix_to_three_tiles_summons():
    assert game(holding={"elemons:1:geomon": 3}).scores == [0, 1]


def test_taking_a_third_gigamon_away_reopens_the_game():
    play = game(holding={"owner:geomon": 1, "owner:pyromon": 1, "owner:aeromon": 1})
    assert play.view.winners == (0,)
    assert play.fix({"owner:geomon": 0}).asks == (0, "flip")


def test_a_fix_that_removes_the_last_target_skips_the_power():
    play = game(holding={"elemons:1:geomon": 1}).do("pair:aeromon", "tile:1:geomon")
    assert play.fix({"elemons:1:geomon": 0}).asks == (1, "flip")


def test_fixing_the_turn_mid_power_keeps_the_pair_and_its_refill():
    play = game(3).do("pair:hydromon").fix({"turn": 2})
    assert (play.asks, play.holds(0), play.view.pile) == ((2, "flip"), {"hydromon": 2}, 31)


def test_fixing_the_turn_mid_power_lifts_no_bystanders_rock():
    play = game(3, {"rock:1": 1}).do("pair:hydromon").fix({"turn": 2})
    assert play.state.rocks == (False, True, False)


def test_a_fix_to_three_gigamons_wins_even_mid_power():
    three = {f"owner:{kind}": 2 for kind in KINDS[:3]}
    assert game().do("pair:floramon").fix(three).view.winners == (1,)


def test_of_two_who_are_due_the_same_gigamon_the_later_in_turn_ends_up_with_it():
    play = game(3, {"elemons:1:geomon": 3, "elemons:2:geomon": 3})
    assert play.scores == [0, 0, 1]
    assert "from Leo" in play.said


def test_only_misses_in_a_row_slide_into_just_play():
    play = game().do(*["miss"] * 5, "pair:electromon", *["miss"] * 5)
    assert play.state.misses_in_a_row == 5
