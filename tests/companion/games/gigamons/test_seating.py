"""Gigamons at a table where misses go unentered, and children come and go."""

import pytest

from companion.games.gigamons.state import KINDS
from tests.support.rules import Play


def game(seats=3, holding=None, **options):
    play = Play("gigamons", seats, **options)
    return play.fix(holding) if holding else play


def test_naming_a_player_means_misses_and_lifts_the_rocks_on_the_way():
    play = game(4, {"rock:1": 1, "rock:2": 1, "rock:3": 1}).seat("name_turn", 2)
    assert (play.asks, play.state.rocks) == ((2, "flip"), (False, False, False, True))
    assert play.said == "Mia and Leo found no match. Leo, lift your rock. Ada, lift your rock."


def test_naming_a_player_in_mid_power_keeps_the_pair_its_summons_and_its_refill():
    play = game(holding={"elemons:0:hydromon": 1}).do("pair:hydromon").seat("name_turn", 1)
    assert (play.asks, play.scores, play.view.pile) == ((1, "flip"), [1, 0, 0], 31)
    assert "no match" not in play.said


def test_half_a_polymon_pair_is_dropped_and_leaves_a_doubt():
    play = game().do("pair:polymon").seat("name_turn", 1)
    assert (play.holds(0), play.view.pile, play.view.unsure) == ({}, 33, True)


def test_pairs_only_offers_no_miss_and_asks_whose_likeliest_first():
    play = game(first=1, keeping="pairs")
    assert (play.choices, play.view.prompt.obvious) == ([f"pair:{kind}" for kind in KINDS], None)
    assert play.do("pair:polymon").choices == ["player:1", "player:2", "player:0"]
    assert play.do("player:0").asks == (0, "partner")
    assert play.do("kind:geomon").holds(0) == {"polymon": 1, "geomon": 1}
    assert play.do("pair:electromon", "player:2", "pair:geomon").choices[0] == "player:2"


def test_pairs_only_lifts_a_rock_when_its_owners_turn_has_passed():
    play = game(keeping="pairs").do("pair:geomon", "player:1", "done", "pair:electromon")
    assert play.do("player:0").state.rocks[1]
    assert not play.do("pair:electromon", "player:2").state.rocks[1]


def test_at_whose_pair_naming_a_player_answers():
    assert game(keeping="pairs").do("pair:electromon").seat("name_turn", 2).holds(2) == {
        "electromon": 2
    }


@pytest.mark.parametrize("kind", ["electromon", "hydromon", "geomon"])
def test_a_pair_added_late_summons_and_leaves_the_turn_where_it_was(kind):
    play = game(holding={f"elemons:2:{kind}": 1}).do("pair:polymon").remedy(f"add:2:{kind}")
    assert (play.asks, play.scores, play.view.pile) == ((0, "partner"), [0, 0, 1], 31)
    assert "Refill" not in play.said


def test_a_pair_added_late_replays_no_power():
    play = game().do("miss").remedy("add:0:floramon")
    assert (play.asks, play.holds(0), play.view.pile) == ((1, "flip"), {"floramon": 2}, 31)
    assert not play.view.unsure


def test_a_late_burn_of_the_only_target_skips_the_paused_power():
    play = game(holding={"elemons:1:geomon": 1}).do("pair:floramon").fix({"pile": 2})
    assert play.remedy("add:2:electromon").asks == (1, "flip")


def test_who_sits_out_keeps_their_tiles_and_takes_their_rock():
    held = {"elemons:1:geomon": 2, "elemons:2:aeromon": 1, "rock:1": 1}
    play = game(holding=held).seat("sit_out", 1)
    assert play.said == "Leo, lift your rock."
    assert play.do("pair:pyromon").choices == ["tile:2:aeromon", "skip"]
    assert play.do("skip").asks == (2, "flip")
    assert play.seat("come_back", 1).do("miss", "miss").asks == (1, "flip")


def test_a_pair_is_still_asked_for_when_the_likeliest_finder_leaves():
    play = game(keeping="pairs").do("pair:electromon").seat("sit_out", 0)
    assert play.choices == ["player:1", "player:2"]


def test_who_joins_plays_after_the_last_seat():
    play = game(2).do("miss").seat("join").do("miss", "pair:electromon")
    assert (play.asks, play.holds(2)) == ((2, "flip"), {"electromon": 2})


def test_dropping_to_turns_only_in_mid_power_ends_that_turn():
    play = game().do("pair:floramon").remedy("keeping:turns")
    assert (play.asks, play.view.keeping, play.view.pile) == ((1, "turn"), "turns", None)


def test_the_spent_tiles_follow_a_summons_that_is_taken_back_or_added():
    play = game(holding={"elemons:0:electromon": 1}).do("pair:electromon")
    play.fix({"owner:electromon": 0, "elemons:0:electromon": 1})
    assert "only 6" not in play.do("pair:electromon", "pair:electromon").said
    assert game().fix({"owner:geomon": 2}).state.face_down[KINDS.index("geomon")] == 3


@pytest.mark.parametrize(
    ("holding", "why"),
    [
        ({"owner:geomon": 2}, "Leo has the most Gigamons."),
        ({"elemons:1:geomon": 1}, "Gigamons are level, and Leo has the most Elemons."),
        ({"elemons:0:geomon": 1, "elemons:1:geomon": 1}, "Gigamons and Elemons are both level."),
    ],
)
def test_an_ending_says_why_the_winner_won(holding, why):
    assert game(holding=holding).end().reason == f"The players ended the game. {why}"


def test_three_gigamons_are_reason_enough():
    three = {f"owner:{kind}": 1 for kind in KINDS[:3]}
    assert game(holding=three).reason == "Three Gigamons win the game!"


def test_a_wrong_count_can_be_fixed_and_a_new_tie_is_then_asked_about():
    play = game(2, light=True).end().do("tally", "count:1", "count:2")
    assert play.fix({"count:gigamons:0": 3}).view.winners == (0,)
    assert play.fix({"count:gigamons:0": 2}).asks == (0, "count")
    assert play.do("count:4", "count:5").reason.endswith("Leo has the most Elemons.")


def test_the_guide_gives_this_games_rules():
    guide = game().game.guide_for({"powers": "friendly", "stealing": False})
    off = [icon for icon, _, does in guide.legend if does == "No power in this game."]
    assert (off, "rival" in guide.goal) == (["pyromon", "aeromon"], False)


@pytest.mark.parametrize("name", ["gargoyles", "gigamons"])
@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("ended", [False, True])
def test_a_choice_with_no_rule_is_a_fault_and_never_an_ending(name, light, ended):
    play = Play(name, light=light)
    play = play.end() if ended and light else play
    with pytest.raises(AssertionError, match="No rule takes 'forgotten'"):
        play.game.apply(play.state, "forgotten", [])


def test_with_turns_only_a_named_turn_keeps_no_score_and_offers_no_pairs():
    play = game(light=True).seat("name_turn", 2)
    assert (play.asks, play.said, play.game.fixes.remedies(play.state)) == ((2, "turn"), "", [])


def test_no_more_matches_is_offered_only_when_spinbox_cannot_tell():
    gone = {f"gone:{kind}": 5 for kind in KINDS[1:]} | {"gone:polymon": 4}
    assert game(holding={"pile": 0, **gone}).view.prompt.ending is None
    assert game(holding={"pile": 0}).view.prompt.ending == "No more matches"


@pytest.mark.parametrize(
    ("keeping", "answers", "to_anyone"),
    [
        ("all", [], False),
        ("pairs", [], True),
        ("pairs", ["pair:floramon"], True),
        ("pairs", ["pair:floramon", "player:1"], False),
    ],
)
def test_with_pairs_only_the_turn_is_known_once_a_pair_has_its_finder(keeping, answers, to_anyone):
    assert game(keeping=keeping).do(*answers).view.prompt.to_anyone is to_anyone
