"""Children alone with the box, and how long it talks in a usual turn."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, all_of, at_most
from companion.i18n import languages
from tests.families import children, players
from tests.families.evenings import seeded_box
from tests.support.box import Box
from tests.support.ears import seconds_to_say

_AFTERNOONS = 30
_FAMILIES = {"Gargoyles": players.attentive_gargoyles, "Gigamons": players.eager_gigamons}


def measure(folder: Path) -> Iterator[Figure]:
    for game in _FAMILIES:
        played = []
        for pad in (False, True):
            with seeded_box(folder, pad=pad) as (box, rng):
                played += (children.alone(box, rng, game, 2 + n % 3) for n in range(_AFTERNOONS))
        who, longest = f"Children alone at {game}", max(one.longest_wait for one in played)
        yield all_of(f"{who}: started, played and finished", [one.finished for one in played])
        presses = max(one.presses_a_turn for one in played)
        detail = f"at most {longest} for any one turn"
        yield at_most(
            f"{who}: presses a turn after the first round, worst", presses, 1.3, "", detail
        )
    for language in languages():
        turns = [_speech_a_turn(folder, game, language) for game in _FAMILIES]
        detail = ", ".join(
            f"{game} {seconds:.1f} s" for game, seconds in zip(_FAMILIES, turns, strict=True)
        )
        yield at_most(f"Speech in the median turn, in {language}", max(turns), 3, " s", detail)


def _speech_a_turn(folder: Path, game: str, language: str) -> float:
    """With a pad, so that no answer is read out on the way to another."""
    with seeded_box(folder, pad=True, language=language) as (box, rng):
        turns = _listening(box, language)
        for seats in (2, 3, 4):
            _FAMILIES[game](box, rng, seats)
    return median(turns)


def _listening(box: Box, language: str) -> list[float]:
    turns, seconds = [0.0], cache(seconds_to_say)

    def hear(text: str, *_: object) -> None:
        turns[-1] += seconds(text, language)
        prompt = box.table.snapshot.playing and box.view.prompt
        if prompt and prompt.opens_turn:
            turns.append(0)

    box.say = hear
    return turns
