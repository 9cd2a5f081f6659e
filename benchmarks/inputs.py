"""Inputs a turn: attentive families play through the real table and the real panel."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure, at_most, rounded
from companion.model.setup import set_up
from companion.table import matches, moves
from tests.families.box_of_tiles import RealTiles
from tests.families.evenings import mean_inputs, play, seeded_box
from tests.families.floor import MAT, RealMat
from tests.families.players import Evening, attentive_gargoyles, eager_gigamons, turns_only
from tests.support.box import Box
from tests.support.rules import NAMES

GAMES_EACH, GAMES_ON_THE_BOX = 300, 60
WAYS_TO_PLAY = (
    ("Gargoyles", "gargoyles", {}),
    ("Gargoyles with the mat taught", "gargoyles", {"mat": MAT}),
    ("Gigamons", "gigamons", {}),
)
AT_THE_BOX = {"gargoyles": attentive_gargoyles, "gigamons": eager_gigamons}


def with_a_phone(box: Box, rng: random.Random, seats: int, game: str, **options: object) -> Evening:
    table, evening = box.table, Evening()
    playing = matches.start(table, set_up(game, NAMES[:seats], first=0, **options)).playing
    mat, tiles = RealMat(rng, seats), RealTiles(rng, memory=0.25)
    while prompt := playing.view.prompt:
        evening.turns, evening.inputs = evening.turns + prompt.opens_turn, evening.inputs + 1
        choice = mat.answer(playing) if game == "gargoyles" else tiles.answer(prompt)
        playing = table.play(table.snapshot.revision, moves.choose, choice, table.draw).playing
    return evening


def evenings_at_the_box(
    folder: Path, game: str, pad: bool = False, light: bool = False, **options: object
) -> list[Evening]:
    family = partial(turns_only, game=game) if light else partial(AT_THE_BOX[game], **options)
    return play(folder, family, GAMES_EACH if pad and not light else GAMES_ON_THE_BOX, pad=pad)


def inputs_a_turn(folder: Path, game: str, on_the_box: bool, **options: object) -> float:
    """Just play is always counted on the box."""
    if on_the_box or options.get("light"):
        return mean_inputs(evenings_at_the_box(folder, game, **options))
    with seeded_box(folder) as (box, rng):
        return mean_inputs(
            [with_a_phone(box, rng, 2 + n % 3, game, **options) for n in range(GAMES_EACH)]
        )


def by_phone(folder: Path) -> Iterator[Figure]:
    for (what, game, options), limit in zip(WAYS_TO_PLAY, (2.3, 2.3, 1.415), strict=True):
        count = inputs_a_turn(folder, game, on_the_box=False, **options)
        yield at_most(f"Inputs a turn, button and phone: {what}", count, limit)


def at_the_box(folder: Path) -> Iterator[Figure]:
    misses = lost = 0
    for where, pad, limits in (
        ("four-button box alone", False, (4.0, 4.0, 2.87)),
        ("box and pad alone", True, (2.3, 1.9, 1.6)),
    ):
        for (what, game, options), limit in zip(WAYS_TO_PLAY, limits, strict=True):
            evenings = evenings_at_the_box(folder, game, pad, **options)
            misses += sum(evening.misses for evening in evenings)
            lost += sum(evening.lost for evening in evenings)
            yield at_most(f"Inputs a turn, {where}: {what}", mean_inputs(evenings), limit)
    yield at_most(f"Deliberate “No match” presses that are lost, of {misses:,}", lost, 0)


def in_light_mode(folder: Path) -> Iterator[Figure]:
    for game, what in (
        ("gargoyles", "Gargoyles, with battles and Daytime"),
        ("gigamons", "Gigamons"),
    ):
        buttons, keys = (
            rounded(inputs_a_turn(folder, game, on_the_box=True, pad=pad, light=True))
            for pad in (False, True)
        )
        measured = f"{buttons} on four buttons, {keys} on a pad"
        yield Figure(f"Inputs a turn, Just play: {what}", measured)


def measure(folder: Path) -> Iterator[Figure]:
    for rows in (by_phone, at_the_box, in_light_mode):
        yield from rows(folder)
