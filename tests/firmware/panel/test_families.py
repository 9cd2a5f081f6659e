"""Toddlers, eager children and forgetful parents, at the real panel."""

import random

import pytest

from tests.families import forgetful, players, toddlers
from tests.families.evenings import seeded_box
from tests.support.tables import start

EVERY_BOX = [{"board": "reference"}, {"board": "one-button"}, {"pad": True}]
pytestmark = pytest.mark.parametrize("kind", EVERY_BOX, ids=("four", "one", "pad"))


@pytest.fixture
def rng(spins):
    rng = random.Random(11)
    spins += (rng.randint(1, 6) for _ in range(5000))
    return rng


def test_a_toddler_harms_nothing_that_go_back_cannot_mend(tmp_path, kind, rounds):
    with seeded_box(tmp_path, **kind) as (box, rng):  # whose rows tell the time by its own clock
        for number in range(rounds(3, 300)):
            visit = toddlers.toddler_visit(box, rng, on_a_phone=number % 3 == 2)
            assert (visit.unseen, visit.powered_off, visit.earlier_game_changed) == (0, 0, 0)
            assert visit.restored
            assert visit.taps_back <= 5


def test_every_press_acts_or_says_why_not(build, table, kind, rng):
    """The line that shows a press was felt is left out of the comparison."""
    box = build(**kind)

    def seen():
        return box.screen.crop((0, 0, 128, 63)), table.snapshot.revision

    for game in ("gargoyles", "gigamons"):
        start(table, game)
        for _ in range(150):
            box.wait(rng.choice((0, 0, 0.5, 2)))
            before = seen()
            box.tap(button := rng.choice(toddlers.buttons_of(box)))
            assert seen() != before, (button, box.controller.mode)


def test_no_deliberate_miss_is_lost(build, kind, rng, rounds):
    box = build(**kind)
    games = [players.eager_gigamons(box, rng) for _ in range(rounds(1, 100))]
    assert sum(game.misses for game in games) > 0
    assert sum(game.lost for game in games) == 0


def test_pairs_only_ends_with_the_right_tiles(build, table, kind, rng, rounds):
    box = build(**kind)
    assert all(players.pairs_only(table, rng, 3, box).right for _ in range(rounds(1, 100)))


@pytest.mark.parametrize("family", [forgetful.forgetful_gargoyles, forgetful.forgetful_gigamons])
def test_a_forgetful_family_gets_the_right_winner_by_the_count(build, kind, rng, rounds, family):
    hands = forgetful.Buttons(build(**kind))
    outcomes = [family(hands, rng, 3) for _ in range(rounds(1, 30))]
    assert any(one.forgot for one in outcomes)
    assert all(one.right_winner for one in outcomes if one.left_a_trace or not one.forgot)
