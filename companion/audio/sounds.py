"""Makes each sound from its tune, for the speaker and for the page: 16-bit mono samples."""

import math
import random
from array import array
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from companion.audio.tunes import CUES, REST, Tune

REEL = "reel"
SOUNDS = (*CUES, REEL)
_LOUDEST = 20_000
_FADE_SECONDS = 0.004  # a sudden start or stop would click
_TICKS, _REEL_MS = 12, 900

# Given the turns that a note's wave has made, and how far through the note it is, from 0 to 1.
Instrument = Callable[[float, float], float]
_rng = random.Random(0)
_NOISE = [_rng.uniform(-1, 1) for _ in range(1024)]


def _wave(turns: float) -> float:
    return math.sin(math.tau * turns)


def _bell(turns: float, through: float) -> float:
    return (0.7 * _wave(turns) + 0.3 * _wave(3 * turns) * (1 - through)) * math.pow(
        1 - through, 1.5
    )


def _horn(turns: float, through: float) -> float:
    turns /= 2  # an octave below the buzzer
    return 0.5 * _wave(turns) + 0.3 * _wave(2 * turns) + 0.2 * _wave(3 * turns)


def _growl(turns: float, through: float) -> float:
    return (2 * (turns / 4 * (1 - through / 10) % 1) - 1) * (0.7 - 0.4 * through)


def _flute(turns: float, through: float) -> float:
    return _wave(turns + 0.4 * _wave(2 * through)) * _wave(through / 2) * 0.8


def _bubble(turns: float, through: float) -> float:
    return _wave(turns * (0.5 + 0.4 * through)) * (1 - through)


def _wind(turns: float, through: float) -> float:
    return (0.6 * _NOISE[int(4 * turns) % len(_NOISE)] + 0.2 * _wave(turns)) * _wave(through / 2)


def _drum(turns: float, through: float) -> float:
    rattle = 0.4 * _NOISE[int(8 * turns) % len(_NOISE)]
    return (0.6 * _wave(turns / 3 * (1 - through / 3)) + rattle) * (1 - through) ** 2


def _spark(turns: float, through: float) -> float:
    return math.copysign(0.4, _wave(turns * (1 - through / 3)))


_INSTRUMENTS: dict[Instrument, tuple[str, ...]] = {
    _horn: ("win", "summon", "gargoyle", "elisa"),
    _growl: ("villain", "bad", "error"),
    _flute: ("night", "day", "floramon", "castle"),
    _bubble: ("hydromon", "undo", "fish"),
    _wind: ("aeromon", "pyromon", "steal"),
    _drum: ("geomon", "battle"),
    _spark: ("electromon",),
}


@lru_cache(maxsize=64)
def samples(sound: str, rate: int, loudness: float = 1) -> bytes:
    """`loudness` is from 0 to 1."""
    instrument = next((one for one, sounds in _INSTRUMENTS.items() if sound in sounds), _bell)
    made, fade = array("h"), _FADE_SECONDS * rate
    for pitch, milliseconds in _reel() if sound == REEL else CUES[sound]:
        length = rate * milliseconds // 1000
        if pitch == REST:
            made.frombytes(bytes(2 * length))
            continue
        for number in range(length):
            level = loudness * _LOUDEST * min(1, number / fade, (length - number) / fade)
            made.append(round(level * instrument(pitch * number / rate, number / length)))
    return made.tobytes()


def _reel() -> Tune:
    """Ticks that slow down as the reel does, and the landing."""
    times = [round(_REEL_MS * (1 - math.sqrt(1 - tick / _TICKS))) for tick in range(_TICKS + 1)]
    [(pitch, length)] = CUES["tick"]
    notes = []
    for start, following in pairwise(times):
        notes += [(pitch, length), (REST, following - start - length)]
    return (*notes, *CUES["land"])
