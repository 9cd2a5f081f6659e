"""What a game gets for free, though it gives only the released fields and plain strings."""

from dataclasses import replace

import pytest

from companion.errors import BadInput
from companion.games import GAMES
from companion.games.view import Event
from companion.i18n import translate
from companion.table import rewind
from tests.product.test_third_game import SNAILS
from tests.support.tables import change, play, start


@pytest.fixture(autouse=True)
def snails(table, monkeypatch):
    def apply(state, choice, story):
        story.append(Event("Munch.", state.turn, deed="meal"))
        return SNAILS.apply(state, choice, story)

    deeds = {"meal": ("had a meal", "had {} meals")}
    monkeypatch.setitem(GAMES, "snails", replace(SNAILS, apply=apply, deeds=deeds))
    start(table, "snails")


def test_its_turn_can_be_named_and_any_step_gone_back_to(table):
    first = table.snapshot.playing.step.id
    assert change(table, "name_turn", 0).step.id == first
    named = change(table, "name_turn", 1)
    assert named.view.turn == 1
    play(table, "eat:2")
    assert [moment.step for moment in rewind.moments(table)] == [named.step.id, first]


@pytest.mark.parametrize(
    ("method", "details"), [("sit_out", [1]), ("join", ["Ada"]), ("go_on", [])]
)
def test_what_it_has_no_rule_for_is_refused(table, method, details):
    with pytest.raises(BadInput, match="cannot be done in Snails"):
        change(table, method, *details)


def test_its_praise_and_pile_are_as_written(table):
    play(table, "eat:2", "eat:2", "eat:2")
    assert change(table, "end").praise == ("had 2 meals", "had a meal")
    assert translate(SNAILS.pile_text(3), "fr") == "3 leaves"
