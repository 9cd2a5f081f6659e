"""What a game gets from each optional part, and what it is refused without one."""

from dataclasses import replace

import pytest

from companion.errors import BadInput
from companion.games import GAMES
from companion.games.game import Fixes, Praise
from companion.games.seats import turn_fact
from companion.games.view import Event
from tests.product.test_third_game import SNAILS
from tests.support.tables import change, play, start


@pytest.fixture(autouse=True)
def snails(table, monkeypatch):
    def apply(state, choice, story):
        story.append(Event("Munch.", state.turn, deed="meal"))
        return SNAILS.apply(state, choice, story)

    praise = Praise({"meal": lambda count: f"had {count} meals"})
    fixes = Fixes(
        lambda state: [turn_fact(state.turn, len(state.trails))],
        lambda state, changes, story: replace(state, **changes),
    )
    monkeypatch.setitem(GAMES, "snails", replace(SNAILS, apply=apply, praise=praise, fixes=fixes))
    start(table, "snails")


def test_its_turn_can_be_named_and_any_step_gone_back_to(table):
    first = table.snapshot.playing.step.id
    assert change(table, "name_turn", 0).step.id == first
    named = change(table, "name_turn", 1)
    assert named.view.turn == 1
    play(table, "eat:2")
    assert change(table, "rewind", first).view.turn == 0


@pytest.mark.parametrize(
    ("method", "details"), [("sit_out", [1]), ("join", ["Ada"]), ("go_on", [])]
)
def test_what_it_has_no_rule_for_is_refused(table, method, details):
    with pytest.raises(BadInput, match="cannot be done in Snails"):
        change(table, method, *details)


def test_its_praise_is_as_written(table):
    play(table, "eat:2", "eat:2", "eat:2")
    assert change(table, "end").praise == ("had 2 meals", "had 1 meals")
