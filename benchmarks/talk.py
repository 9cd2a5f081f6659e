"""How much the box talks in a usual turn, and how often it repeats itself."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_most
from companion.audio.host import LINES
from companion.audio.speech import to_say
from companion.i18n import languages
from companion.model.snapshot import Snapshot
from firmware.devices.audio.engines import ESPEAK, PICO, Engine
from tests.families.box_of_tiles import RealTiles
from tests.families.evenings import seeded_box
from tests.families.floor import RealMat
from tests.support.ears import seconds_of, spoken_by
from tests.support.rules import NAMES
from tests.support.tables import play, start

_GAMES = 3


def played(folder: Path, game: str) -> list[list[Snapshot]]:
    games = []
    with seeded_box(folder) as (box, _):
        table, rng = box.table, random.Random(1)
        for number in range(_GAMES):
            seats = 2 + number % 3
            mat, tiles = RealMat(rng, seats), RealTiles(rng, memory=0.25)
            games.append([start(table, game, NAMES[:seats])])
            while prompt := (playing := table.snapshot.playing).view.prompt:
                play(table, mat.answer(playing) if game == "gargoyles" else tiles.answer(prompt))
                games[-1].append(table.snapshot)
    return games


@cache
def seconds_to_say(engine: Engine, text: str, language: str) -> float:
    return seconds_of(spoken_by(engine, text, language), engine.rate)


def turns_after_the_first_round(
    steps: list[Snapshot], engine: Engine, language: str
) -> list[float]:
    turns = [0.0]
    for step in steps:
        turns[-1] += seconds_to_say(engine, to_say(step, step.playing.speech, language), language)
        if step.playing.view.prompt and step.playing.view.prompt.opens_turn:
            turns.append(0)
    return turns[1 + len(steps[0].playing.match.names) :]


def repeats(steps: list[Snapshot]) -> list[bool]:
    """For each sentence, whether it is the same as the one before of its kind."""
    lines = {**LINES, **steps[0].playing.game.script.lines}
    kinds = {one.id: name for name, line in lines.items() for one in line.wordings}
    latest, found = {}, []
    for sentence in (sentence for step in steps for sentence in step.playing.speech):
        kind = kinds.get(sentence.id, sentence.id)
        found.append(latest.get(kind) == sentence)
        latest[kind] = sentence
    return found


def measure(folder: Path) -> Iterator[Figure]:
    for game in ("gargoyles", "gigamons"):
        games = played(folder, game)
        said = [is_a_repeat for steps in games for is_a_repeat in repeats(steps)]
        what = (
            f"{game.title()}: sentences that repeat the one before of their kind, of {len(said):,}"
        )
        yield at_most(what, sum(said), 0)
        for engine in (PICO, ESPEAK):
            medians = {
                language: median(
                    turn
                    for steps in games
                    for turn in turns_after_the_first_round(steps, engine, language)
                )
                for language in languages()
            }
            detail = ", ".join(f"{language} {seconds:.1f}" for language, seconds in medians.items())
            what = f"{game.title()}, {engine.name}: speech in the median turn"
            yield at_most(what, max(medians.values()), 3.5, " s", detail)
