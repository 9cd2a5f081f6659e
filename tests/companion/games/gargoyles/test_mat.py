import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import BadInput
from companion.games.gargoyles.mat import SPACES
from tests.support.rules import MAT, Play


def game(seats=2, **options):
    return Play("gargoyles", seats, mat=MAT, **options)


def test_seat_n_starts_on_the_nth_castle_unless_chosen():
    assert game(3).extra("position") == [0, 6, 12]
    assert game(homes=[18, 6]).extra("position") == [18, 6]


@pytest.mark.parametrize(
    ("number", "asks"),
    [(1, (0, "card")), (2, (0, "battle")), (3, (1, "move")), (4, (1, "move"))],
    ids=["claw", "villain", "blank", "elisa"],
)
def test_the_space_is_known_so_landing_is_never_asked(number, asks):
    assert game().do(f"spin:{number}").asks == asks


def test_an_elisa_space_resolves_by_itself():
    assert game().fix({"villains:0": 1}).do("spin:4").scores == [0, 0]


def test_a_castle_offers_each_other_castle_occupied_or_not():
    play = game(homes=[0, 12]).do("spin:6")
    assert play.choices == ["castle:12", "castle:18", "castle:0"]
    assert play.do("castle:12").extra("position") == [12, 12]
    assert play.asks == (1, "move")


@pytest.mark.parametrize("space", [1, 2, 6])
def test_an_occupied_space_is_cancelled(space):
    play = game().fix({"pawn:1": space}).do(f"spin:{space}")
    assert "taken" in play.said
    assert play.asks == (1, "move")


def test_pawns_wrap_round_the_mat():
    assert game().fix({"pawn:0": 22}).do("spin:5").extra("position") == [3, 6]


def test_daytime_moves_the_pawn_home_without_a_flight():
    play = game().do("spin:1", "card:day")
    assert (play.extra("position"), play.asks) == ([0, 6], (1, "move"))


def test_passed_daytime_moves_the_recipients_pawn():
    play = game().fix({"pawn:1": 9}).do("spin:2", "spin:6", "card:day", "player:1")
    assert play.extra("position") == [2, 6]


@pytest.mark.parametrize("number", [1, 2])
def test_claws_and_battles_do_nothing_in_the_endgame(number):
    assert game().fix({"pile": 0}).do(f"spin:{number}").asks == (1, "move")


def test_an_occupied_castle_ends_the_game_on_an_empty_deck():
    assert game().fix({"pile": 0}).do("spin:6").view.prompt is None


def test_moving_a_pawn_off_a_castle_drops_the_flight():
    assert game(homes=[0, 12]).do("spin:6").fix({"pawn:0": 3}).asks == (1, "move")


def test_a_pawn_corrected_mid_turn_lands_again():
    assert game().do("spin:1").fix({"pawn:0": 2}).asks == (0, "battle")
    assert game().do("spin:2").fix({"pawn:0": 3}).asks == (1, "move")


def test_a_pile_corrected_to_nothing_on_a_castle_ends_the_game():
    assert game(homes=[0, 12]).do("spin:6").fix({"pile": 0}).view.prompt is None


@pytest.mark.parametrize(
    ("mat", "cause"),
    [
        (MAT[:11], "12 to 120 spaces, and this one has 11"),
        (MAT + ("claw",) * 97, "this one has 121"),
        (MAT[1:], "exactly 4 castles, and this one has 3"),
        ((*MAT, "moat"), "Space 25"),
    ],
)
def test_an_impossible_mat_is_refused_with_its_cause(mat, cause):
    with pytest.raises(BadInput, match=cause):
        Play("gargoyles", mat=mat)


@pytest.mark.parametrize("homes", [[0], [0, 0], [0, 1], [0, 99]])
def test_homes_must_be_castles_of_ones_own(homes):
    with pytest.raises(BadInput, match="home"):
        game(homes=homes)


@given(
    st.lists(st.sampled_from([*list(SPACES)[1:] * 9, "moat"]), max_size=125),
    st.sampled_from([3, 4, 4, 4, 5]),
    st.randoms(use_true_random=False),
)
def test_any_mat_is_refused_or_playable(others, castles, rng):
    mat = others + ["castle"] * castles
    rng.shuffle(mat)
    if castles != 4 or "moat" in mat or not 12 <= len(mat) <= 120:
        with pytest.raises(BadInput):
            Play("gargoyles", mat=mat)
        return
    play = Play("gargoyles", 4, mat=mat, spinner="cardboard")
    for _ in range(30):
        assert play.view.prompt.id != "landing"
        play.do(rng.choice(play.choices))
        assert all(0 <= position < len(mat) for position in play.extra("position"))
