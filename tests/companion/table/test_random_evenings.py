"""Properties of seeded games in which every kind of step turns up, on the real table."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from companion.errors import BadInput
from companion.games import GAMES
from companion.history import log
from companion.table.steps import load
from tests.families.box_of_tiles import RealTiles
from tests.support.rules import MAT, NAMES
from tests.support.tables import change, play, start, undo

WAYS = [
    ("gargoyles", {}),
    ("gargoyles", {"mat": MAT}),
    ("gargoyles", {"keeping": "turns"}),
    ("gigamons", {}),
    ("gigamons", {"keeping": "pairs"}),
    ("gigamons", {"keeping": "turns"}),
    ("any", {"rules": {"dice": 2, "wins": "lowest"}}),
    ("any", {"rules": {"faces": ["red", "crow"], "wins": "named"}}),
]


def any_start(table, rng, game, options):
    rules = {rule.id: rng.choice(list(rule.options)) for rule in GAMES[game].house_rules}
    first = rng.choice([None, 1])
    return start(
        table, game, NAMES[: rng.randint(2, 4)], first, **{"rules": rules, **options}
    ).playing


def any_step(table, rng):
    """Returns the kind of step that it made, or None if that was refused."""
    playing = table.snapshot.playing
    seat, fact = rng.randrange(4), rng.choice(playing.game.fixes.facts(playing.state))
    remedies = [r.id for r in playing.game.fixes.remedies(playing.state) if r.kind != "keeping"]
    choices = playing.view.prompt.choices if playing.view.prompt else ()
    steps = {
        ("choose", rng.choice([choice.id for choice in choices] or [""])): 30,
        ("name_turn", seat): 3,
        ("go_on",): 3,
        ("add_points", seat, seat - 1): 10 * bool(playing.game.add_points),
        ("hand_over", seat): 6,
        ("remedy", rng.choice(remedies or [""])): 4,
        ("remedy", "keeping:turns"): 0.1,
        ("sit_out", seat): 2,
        ("come_back", seat): 3,
        ("join", ""): 1,
        ("correct", (fact.id, rng.randint(0, min(fact.most, 3)))): 2,
        ("end",): 0.3,
    }
    method, *details = rng.choices(list(steps), steps.values())[0]
    with suppress(BadInput):
        after = change(table, method, *([dict(details)] if method == "correct" else details))
        return method if after is not playing else None
    assert table.snapshot.playing is playing
    return None


def check_is_sound(table):
    playing = table.snapshot.playing
    view, names = playing.view, playing.match.names
    stored = table.read(lambda store: load(store, store.match(playing.match.id)))
    # JSON has no tuples, so a step's raw state is compared once it is loaded.
    assert replace(stored, step=replace(stored.step, state=playing.step.state)) == playing
    assert len(names) == len(view.players) == len(playing.match.spin_counts)
    assert not all(player.out for player in view.players)
    assert (view.prompt is None) == (view.winners is not None) == bool(view.reason)
    if view.prompt:
        assert view.prompt.choices
        assert (
            view.prompt.closing or playing.game.id == "gigamons" or not view.players[view.turn].out
        )
    assert all(
        fact.least <= fact.value <= fact.most for fact in playing.game.fixes.facts(playing.state)
    )
    assert {event.why for event in playing.step.events} <= {"", *playing.game.rulings}
    assert all(event.icon for event in playing.step.events)
    assert not any("{" in line.text for line in log.lines(playing.match, [playing.step]))


def play_out(table, rng):
    """Honest answers and the players' own word are always enough to end a game."""
    for _ in range(2000):
        if (prompt := table.snapshot.playing.view.prompt) is None:
            return
        if prompt.ending or prompt.takes_points:
            change(table, "end")
        elif "pile:out" in [remedy.id for remedy in table.snapshot.playing.view.remedies]:
            change(table, "remedy", "pile:out")
        else:
            play(table, rng.choice(prompt.choices).id)
    raise AssertionError("The game never ended.")


@pytest.mark.parametrize(("game", "options"), WAYS, ids=lambda way: str(way)[:20])
def test_any_mix_of_steps_stays_sound_can_end_and_is_restored_exactly(table, game, options, rounds):
    made = Counter()
    for seed in range(rounds(3, 40)):
        rng = random.Random(f"{game} {options} {seed}")
        seen = [any_start(table, rng, game, options)]
        for _ in range(60):
            if method := any_step(table, rng):
                made[method] += 1
                check_is_sound(table)
                if rng.random() < 0.2:
                    assert undo(table).state == seen[-1].state
                    change(table, "redo")
                seen.append(table.snapshot.playing)
        if rng.random() < 0.4:
            play_out(table, rng)
        for earlier in rng.sample(seen, min(3, len(seen))):
            back = change(table, "rewind", earlier.step.id)
            assert (back.view, back.match.names) == (earlier.view, earlier.match.names)
            assert back.match.spin_counts == earlier.match.spin_counts
    assert {"choose", "name_turn", "sit_out"} <= made.keys()


@pytest.mark.parametrize("keeping", ["all", "pairs"])
def test_tiles_are_conserved_whoever_is_said_to_have_found_them(table, keeping, rounds):
    for rng in map(random.Random, range(rounds(4, 60))):
        tiles = RealTiles(rng)
        playing = start(table, "gigamons", NAMES[:3], keeping=keeping).playing
        while (prompt := playing.view.prompt) and not prompt.closing:
            if prompt.id == "flip":
                tiles.refill()
                assert (playing.view.pile, playing.state.face_down) == (
                    len(tiles.pile),
                    tiles.counts(),
                )
                if rng.random() < 0.3:
                    method = rng.choice(["name_turn", "hand_over", "sit_out", "come_back"])
                    with suppress(BadInput):
                        playing = change(table, method, rng.randrange(3))
                    continue
            choice = tiles.answer(prompt)
            if choice == "miss" and keeping == "pairs":
                continue
            if choice in ("pair:geomon", "pair:electromon") and rng.random() < 0.2:
                playing = change(table, "remedy", f"add:{rng.randrange(3)}:{choice[5:]}")
            else:
                playing = play(table, choice)
        assert max(playing.match.scores) >= 3 or not tiles.pairs()


def test_cards_are_conserved_however_late_they_are_entered(table, rounds):
    for rng in map(random.Random, range(rounds(4, 60))):
        playing, entered = start(table, players=NAMES[:3], rules={"deck_size": 12}).playing, []
        while playing.view.pile:
            choice = rng.choice(playing.view.prompt.choices).id
            if choice.startswith("card:") and rng.random() < 0.3:
                seat = playing.view.turn
                change(table, "name_turn", (seat + 1) % 3)
                playing = change(table, "remedy", f"add:{seat}:{choice[5:]}")
            else:
                playing = play(table, choice)
            entered += [choice] * choice.startswith("card:")
            if choice.startswith("card:") and playing.claim and rng.random() < 0.3:
                playing = change(table, "hand_over", (playing.claim.seat + rng.randint(1, 2)) % 3)
            assert playing.view.pile + len(entered) == 12
            assert sum(playing.state.gargoyles) == entered.count("card:gargoyle")
            assert sum(playing.state.villains) <= entered.count("card:villain")


@pytest.mark.parametrize(("game", "options"), WAYS[:2] + WAYS[3:5], ids=lambda way: str(way)[:20])
def test_only_a_count_clears_a_doubt_and_nobody_wins_under_one(table, game, options, rounds):
    doubts = 0
    for seed in range(rounds(3, 150)):
        rng = random.Random(f"doubts {game} {options} {seed}")
        any_start(table, rng, game, options)
        for step in range(120):
            before = table.snapshot.playing.view
            if step % 40 == 39 and before.prompt:
                change(table, "end")
            elif not (method := any_step(table, rng)):
                continue
            after = table.snapshot.playing.view
            doubts += after.unsure
            assert not (after.unsure and after.winners)
            if before.unsure and not after.unsure and method != "correct":
                assert before.prompt.id == "count"
    assert doubts
