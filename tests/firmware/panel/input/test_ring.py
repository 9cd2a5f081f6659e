"""An answer is always the same number of presses away."""

import random
from collections import defaultdict

import pytest

from firmware.panel.input.ring import GAP, ring
from tests.companion.table.test_random_evenings import WAYS, any_start, any_step
from tests.support.tables import play, start


@pytest.mark.parametrize(("game", "options"), WAYS[:5], ids=lambda way: str(way)[:20])
def test_each_picture_has_one_place_whatever_the_question_and_the_state(table, game, options):
    places, rng = defaultdict(set), random.Random(3)
    for _ in range(4):
        any_start(table, rng, game, options)
        for _ in range(80):
            view = table.snapshot.playing.view
            if view.prompt and not view.prompt.closing and view.prompt.id not in ("pass", "castle"):
                answers = ring(view.prompt, False, view.remedies)
                for choice in view.prompt.choices:
                    if choice.icon and choice.id != view.prompt.obvious and not choice.spins:
                        assert answers[choice.presses].icon == choice.icon
                        places[table.snapshot.playing.state.light, choice.icon].add(choice.presses)
            any_step(table, rng)
    assert places
    assert {icon: found for icon, found in places.items() if len(found) > 1} == {}


def test_an_empty_place_enters_nothing(box, table):
    start(table, rules={"deck_size": 1})
    before = play(table, "spin", "card:night", "spin")
    box.settle().tap("left")
    assert box.question.ring(box.controller)[box.question.cursor] is GAP
    assert box.tap("main").table.snapshot.playing is before


def test_between_turns_right_shows_the_scores_and_never_the_menu(box, table):
    start(table)
    assert box.settle().tap("right").controller.mode.kind == "scores"
