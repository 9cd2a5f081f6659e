import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import BadInput
from companion.model.names import tidy
from companion.model.setup import set_up
from tests.support.rules import MAT
from tests.support.tables import spell


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (["  Mia \n Lou ", "Leo"], ("Mia Lou", "Leo")),
        (["", " ", "\u200b"], ("Player 1", "Player 2", "Player 3")),
        (["Mia", "mia", "Mia 2"], ("Mia", "mia 3", "Mia 2")),
        (["Zoe\u0308", "\u202eЖеня", "👨‍👩‍👧"], ("Zoë", "Женя", "👨‍👩‍👧")),
        (["x" * 24] * 2, ("x" * 24, "x" * 22 + " 2")),
    ],
)
def test_names_are_tidied_kindly(typed, kept):
    assert tidy(typed) == kept


@given(st.lists(st.text(max_size=8), min_size=2, max_size=4))
def test_any_names_end_up_distinct_and_not_blank(names):
    kept = tidy(names)
    assert len({name.casefold() for name in kept if name.strip()}) == len(names)


def test_a_name_that_looks_like_a_placeholder_stays_a_name():
    assert spell("{0} beats {1}", ["{1}", r"\1 %s"]) == r"{1} beats \1 %s"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game_id": "chess"}, "gargoyles, gigamons or any"),
        ({"players": ["A"]}, "2 to 4 players, not 1"),
        ({"players": list("ABCDE")}, "2 to 4 players, not 5"),
        ({"players": ["A", "x" * 25]}, "up to 24"),
        ({"players": ["A", "\ud800"]}, "broken character"),
        ({"first": 2}, "from 0 to 1"),
        ({"rules": {"powers": "all"}}, "spinner, deck_size"),
        ({"rules": {"deck_size": 65}}, "1 to 64"),
        ({"rules": {"deck_size": True}}, "1 to 64"),
        ({"rules": {"spinner": ["box"]}}, "box or cardboard"),
        ({"game_id": "gigamons", "rules": {"stealing": 1}}, "true or false"),
        ({"game_id": "gigamons", "mat": MAT}, "without a mat"),
        ({"mat": MAT, "light": True}, "no mat"),
        ({"homes": [0, 6]}, "only on a mat"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        set_up(**{"game_id": "gargoyles", "players": ["A", "B"], **options})
