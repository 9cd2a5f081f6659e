"""Properties of whole seeded games, over every house rule, with and without a mat."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest

from companion.errors import BadInput
from companion.games import GAMES
from tests.families.box_of_tiles import RealTiles
from tests.support.rules import MAT, Play, any_choice

SEEDS = (range(20), range(300))


def any_game(game, rng, light=False):
    rules = {rule.id: rng.choice(list(rule.options)) for rule in GAMES[game].house_rules}
    mat = MAT if game == "gargoyles" and not light and rng.random() < 0.5 else None
    return Play(game, rng.randint(2, 4), first=rng.choice([None, 1]), mat=mat, light=light, **rules)


def check_is_sound(play):
    assert play.game.load(json.loads(json.dumps(vars(play.state)))) == play.state
    assert {event.why for event in play.story} <= {"", *play.game.rulings}
    assert (play.view.prompt is None) != (play.view.winners is None)
    assert play.view.prompt is None or len(set(play.choices)) == len(play.choices) > 0
    assert all(fact.least <= fact.value <= fact.most for fact in play.game.fixes.facts(play.state))


def test_gargoyles_conserves_cards_and_ends(rounds):
    for rng in map(random.Random, rounds(*SEEDS)):
        play, drawn = any_game("gargoyles", rng), Counter()
        for _ in range(3000):
            play.do(choice := any_choice(play, rng))
            drawn[choice] += choice.startswith("card:")
            check_is_sound(play)
            assert play.view.pile + drawn.total() == play.setup.rules["deck_size"]
            assert sum(play.state.gargoyles) == drawn["card:gargoyle"]
            assert sum(play.state.villains) <= drawn["card:villain"]
            if play.view.prompt is None:
                break
        assert play.view.pile == 0
        assert {play.scores[seat] for seat in play.view.winners} == {
            max(play.scores)
        } or not play.state.cards_held


def test_gigamons_agrees_with_a_real_box_of_tiles_and_ends(rounds):
    for rng in map(random.Random, rounds(*SEEDS)):
        play, tiles = any_game("gigamons", rng), RealTiles(rng)
        for _ in range(3000):
            play.do(tiles.answer(play.view.prompt))
            check_is_sound(play)
            if play.view.prompt is None or play.view.prompt.id == "flip":
                tiles.refill()
                assert play.view.pile == len(tiles.pile)
                assert play.state.face_down == tiles.counts()
                ran_out = not tiles.pile and (play.state.ends_on_empty_pile or not tiles.pairs())
                assert (play.view.prompt is None) == (max(play.scores) >= 3 or ran_out)
            if play.view.prompt is None:
                break
        assert {play.scores[seat] for seat in play.view.winners} == {max(play.scores)}


@pytest.mark.parametrize(
    ("game", "light"),
    [(id, light) for id, game in GAMES.items() for light in {False, "turns" in game.keepings}],
)
def test_no_mix_of_fixes_and_endings_leaves_a_stuck_prompt(game, light, rounds):
    for rng in map(random.Random, rounds(range(8), range(1500))):
        play = any_game(game, rng, light)
        for _ in range(80):
            facts = play.game.fixes.facts(play.state)
            if not (facts or play.view.prompt):
                break
            if facts and (play.view.prompt is None or rng.random() < 0.3):
                picked = {f: rng.randint(0, f.most) for f in rng.choices(facts, k=2)}
                changes = {f.id: value for f, value in picked.items() if value != f.value}
                with suppress(BadInput):
                    play.fix(changes, checked=rng.random() < 0.2)
            elif rng.random() < 0.03:
                play.end()
            else:
                play.do(any_choice(play, rng))
            check_is_sound(play)
