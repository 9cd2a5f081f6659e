"""Properties of seeded games in which every kind of step turns up, on the real table."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from companion.errors import BadInput
from companion.games import GAMES
from companion.games.seats import who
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
    seat, fact = rng.randrange(4), rng.choice(playing.game.facts(playing.state))
    remedies = [r.id for r in playing.game.remedies(playing.state) if r.kind != "keeping"]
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
    assert all(fact.least <= fact.value <= fact.most for fact in playing.game.facts(playing.state))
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
        while prompt := playing.view.prompt:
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
            if choice.startswith("pair:") and rng.random() < 0.2:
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


def named_by(playing):
    events = playing.step.events
    told = " ".join(event.text for event in events)
    seats = {seat for seat in range(4) if who(seat) in told}
    return seats | {seat for event in events for seat in (event.seat, event.giver)}


def standing(playing):
    return [(one.holds, one.score, one.unentered) for one in playing.view.players]


def cards_in_hand(playing):
    return sum(sum(player.holds.values()) for player in playing.view.players)


class Promises:
    """What every step has to keep to, whatever came before it."""

    def __init__(self):
        self.counts = {}
        self.told = set()  # who was named when the present card was last handed over

    def check(self, method, before, after):
        was_counting = before.view.prompt is None or before.view.prompt.closing
        if "turns" in (before.view.keeping, after.view.keeping):
            return
        changed = {
            seat
            for seat, (was, now) in enumerate(zip(standing(before), standing(after), strict=False))
            if was != now
        }
        if before.game.id == "gargoyles":
            self._check_cards(method, before, after)
            self._check_counts(method, before, after)
        if method == "go_on" and before.view.prompt.up_next is not None:
            # Nobody has answered for a round, so one more question mark goes unmentioned.
            holds, score, unentered = standing(before)[before.view.turn]
            assert standing(after)[before.view.turn] == (holds, score, unentered + 1)
            changed.remove(before.view.turn)
        # A count names its player as it is given, and a pair takes its power's effects with it.
        if not (was_counting or (method == "hand_over" and before.game.id == "gigamons")):
            dropped = any("Enter it again" in event.text for event in after.step.events)
            undone = self.told if method == "hand_over" else set()
            assert dropped or changed <= named_by(after) | undone, (method, after.step.events)
        if after.step.claim:
            self.told = named_by(after) if method == "hand_over" else set()

    def _check_cards(self, method, before, after):
        drawn = before.view.pile - after.view.pile
        if method in ("hand_over", "name_turn", "go_on", "sit_out", "come_back", "join", "end"):
            assert drawn == 0, method
        elif method == "remedy" and after.step.label == "the fix":
            is_a_card = "Added for" in after.step.events[0].text
            is_off_the_pile = after.state.unclaimed != before.state.unclaimed
            has_cards = before.view.pile > before.state.pile_unknown
            assert drawn == (is_a_card and has_cards and not is_off_the_pile)
            assert cards_in_hand(after) - cards_in_hand(before) <= is_a_card

    def _check_counts(self, method, before, after):
        prompt = before.view.prompt
        if method == "choose" and prompt.id == "count":
            thing = "villain" if "villains" in prompt.text else "gargoyle"
            self.counts[before.view.turn, thing] = int(after.step.choices[0].partition(":")[2])
        elif method in ("choose", "remedy", "correct") or not (prompt is None or prompt.closing):
            self.counts = {}  # play has gone on, or the family has changed the numbers itself
        for (seat, thing), count in self.counts.items():
            if after.view.prompt is None and (seat, "villain") in self.counts:
                assert after.view.players[seat].holds[thing] == count, method


@pytest.mark.parametrize(("game", "options"), WAYS[:2] + WAYS[3:5], ids=lambda way: str(way)[:20])
def test_a_step_changes_only_what_it_names_and_loses_no_card_or_count(table, game, options, rounds):
    made = Counter()
    for seed in range(rounds(3, 150)):
        rng, promises = random.Random(f"promises {game} {options} {seed}"), Promises()
        seen = [any_start(table, rng, game, options)]
        for step in range(120):
            before = table.snapshot.playing
            if step % 40 == 39 and before.view.prompt:
                method = "end"
                change(table, method)
            elif rng.random() < 0.02 or (before.view.prompt is None and rng.random() < 0.2):
                change(table, "rewind", rng.choice(seen).step.id)
                promises = Promises()
                promises.told = set(range(4))  # of which it has not heard
                made["rewind"] += 1
                continue
            elif not (method := any_step(table, rng)):
                continue
            promises.check(method, before, after := table.snapshot.playing)
            made[method] += 1
            seen.append(after)
    print(f"{game}: {made.total()} steps, {dict(made)}")
    assert made["hand_over"] + made["remedy"] > 0
