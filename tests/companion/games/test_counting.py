"""One doubt for the whole match, and the count of everybody that ends it."""

import pytest

from companion.errors import BadInput
from tests.support.rules import Play

THREE_GIGAMONS = {f"owner:{kind}": 1 for kind in ("geomon", "pyromon", "aeromon")}


def doubted(seats=2):
    """Mia has two Gargoyles and Leo a villain, and one turn went by."""
    return Play("gargoyles", seats).fix({"gargoyles:0": 2, "villains:1": 1}).seat("name_turn", 1)


def asked(play):
    """Each seat and suggestion of a count, as the family agrees to it."""
    found = []
    while play.view.prompt:
        found.append((play.view.turn, play.view.prompt.suggested))
        play.do(play.view.prompt.suggested)
    return found


def test_an_unsure_match_counts_everybody_and_suggests_what_it_believes():
    play = doubted(3).end()
    assert asked(play) == [
        *((0, "count:2"), (0, "count:0"), (1, "count:0"), (1, "count:1")),
        *((2, "count:0"), (2, "count:0")),
    ]
    assert (play.view.winners, play.view.unsure) == ((0,), False)


def test_the_count_decides_and_can_be_fixed_like_any_score():
    play = doubted().end().do("count:2", "count:1", "count:3", "count:1")
    assert (play.view.winners, play.scores) == ((1,), [1, 2])
    assert play.fix({"villains:1": 3}).view.winners == (0,)


def test_a_pile_that_ran_out_early_has_everybody_counted():
    play = Play("gargoyles", 3).do("spin:1", "card:gargoyle", *["spin:1", "card:night"] * 2)
    play.remedy("pile:out").do("spin:1", "space:castle")
    assert (play.asks, play.view.winners) == ((0, "count"), None)


def test_a_pile_that_is_fixed_leaves_a_doubt_unless_the_table_is_checked():
    assert Play("gargoyles").fix({"pile": 9}, checked=False).view.unsure
    assert Play("gigamons").fix({"pile": 9}, checked=False).view.unsure
    assert not Play("gigamons").fix({"pile": 9}, checked=True).view.unsure


def test_a_skipped_count_has_no_winner_but_its_numbers_stand():
    play = doubted().end().do("count:5", "count:0").end()
    assert (play.view.winners, play.scores, play.view.unsure) == ((), [5, -1], True)
    assert play.reason == "Nobody counted, so there is no winner."
    assert play.fix({"gargoyles:1": 9}).view.winners == ()
    assert play.remedy("count:again").agree().view.winners == (1,)


def test_no_single_fix_clears_the_doubt_but_checking_the_table_does():
    play = doubted().remedy("add:0:gargoyle").fix({"villains:0": 1})
    assert play.view.unsure
    assert not play.fix({}, checked=True).view.unsure
    assert play.end().view.winners == (0,)


def test_checking_the_table_in_mid_count_agrees_to_the_rest():
    play = doubted().end().do("count:0", "count:4").fix({}, checked=True)
    assert (play.view.winners, play.scores, play.view.unsure) == ((1,), [-4, -1], False)


def test_with_no_scores_there_is_nothing_to_agree_to():
    play = Play("gargoyles", light=True).end().do("tally")
    assert play.view.prompt.suggested is None
    with pytest.raises(BadInput, match="No score was kept"):
        play.fix({}, checked=True)


@pytest.mark.parametrize("game", ["gargoyles", "gigamons"])
@pytest.mark.parametrize("light", [False, True])
def test_every_finish_offers_a_count_and_nobody_wins_with_nothing(game, light):
    play = Play(game, light=light).end().do(*["skip"] * light)
    assert (play.view.winners, [one.id for one in play.view.remedies]) == ((), ["count:again"])
    play.remedy("count:again").do(*["count:0"] * 4)
    assert (play.view.winners, play.reason) == ((), "Nobody scored, so there is no winner.")


def test_a_sure_result_can_be_counted_and_overturned():
    play = Play("gigamons").fix(THREE_GIGAMONS).remedy("count:again")
    assert play.view.prompt.suggested == "count:3"
    assert (play.do("count:2", "count:3").view.winners, play.scores) == ((1,), [2, 3])
    assert play.fix({"count:gigamons:1": 1}).view.winners == (0,)


def test_a_count_that_agrees_keeps_the_tiles_and_the_reason():
    play = Play("gigamons").fix(THREE_GIGAMONS)
    before = play.view
    assert play.remedy("count:again").agree().view == before


def test_gigamons_that_was_unsure_is_counted_however_it_ends():
    play = Play("gigamons").remedy("pile:out")
    assert play.view.unsure
    assert asked(play.fix(THREE_GIGAMONS)) == [(0, "count:3"), (1, "count:0")]
    assert play.view.winners == (0,)


def test_children_who_only_press_no_match_get_the_flag_and_a_count():
    play = Play("gigamons").do(*["miss"] * 5)
    assert play.view.prompt.ending is None
    assert play.do("miss").view.prompt.ending == "End the game"
    assert play.end().asks == (0, "count")
    assert play.end().view.winners == ()


def test_a_pair_that_is_entered_shows_that_gigamons_is_still_followed():
    play = Play("gigamons").do(*["miss"] * 6, "pair:electromon")
    assert (play.view.prompt.ending, play.end().view.winners) == (None, (0,))


def test_gargoyles_slides_into_just_play_after_a_round_and_back_at_any_answer():
    play = Play("gargoyles").do("spin:1").seat("go_on").do("spin:1")
    assert play.view.keeping == "all"
    play.seat("go_on").do("spin:1")
    assert (play.view.keeping, play.scores, play.view.prompt.up_next) == ("turns", [None] * 2, 1)
    assert (play.do("card:gargoyle").scores, play.view.unsure) == ([1, 0], True)


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("gargoyles", {"gargoyles:0": 20, "villains:1": 13}, "33 cards, but the deck has 32"),
        ("gigamons", {"elemons:0:geomon": 5, "elemons:1:geomon": 2}, "7 Geomons, but there are 6"),
        (
            "gigamons",
            THREE_GIGAMONS | {f"owner:{kind}": 2 for kind in ("polymon", "floramon", "hydromon")},
            "Only one player can have three",
        ),
    ],
)
def test_an_impossible_fix_is_refused(game, changes, cause):
    with pytest.raises(BadInput, match=cause):
        Play(game).fix(changes)
