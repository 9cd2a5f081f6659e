"""A scene is a picture with a length, and perhaps a tune. The reel's are made here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL.Image import Image

from companion.model.snapshot import SPIN_SECONDS, Playing, Snapshot
from companion.timings import BEFORE_A_QUESTION_SECONDS
from firmware.panel.input.gate import tap_answers
from firmware.panel.screens import spin, stage

FRAME_SECONDS = 1 / 40
LANDED_SECONDS = 1.5
READING_SECONDS = 3.0
TWINKLE_SECONDS = 0.25
NEVER = float("inf")

Frame = tuple[Image, float]  # a picture, and when it may next change without a press


@dataclass(frozen=True)
class Scene:
    seconds: float
    draw: Callable[[float], Image]  # given the seconds since it began
    cue: str = ""
    must_be_seen: bool = False  # a press that changes nothing does not take it away
    frame_seconds: float | None = None
    clicks: Callable[[float], int] | None = None  # the buzzer ticks whenever this changes


def still(
    seconds: float, draw: Callable[[], Image], cue: str = "", must_be_seen: bool = False
) -> Scene:
    return Scene(seconds, lambda _: draw(), cue, must_be_seen)


def pages(images: list[Image], seconds: float, cue: str = "") -> Scene:
    """One scene that shows each picture for that long."""
    last = len(images) - 1
    return Scene(
        seconds * len(images),
        lambda elapsed: images[min(last, int(elapsed / seconds + 1e-6))],
        cue,
        frame_seconds=seconds,
    )


def in_turn(
    count: int, since: float, now: float, each: float = READING_SECONDS
) -> tuple[int, float]:
    """Which of several pages is up, and when the next is."""
    turns = int((now - since) / each + 1e-6)
    return turns % count, since + (turns + 1) * each if count > 1 else NEVER


def reel_for(snapshot: Snapshot, before: Snapshot, turned: float = 0) -> list[Scene]:
    """The reel, if this change drew a number. It may have `turned` for some seconds already."""
    number = snapshot.spun
    if not number:
        return []
    is_plain = snapshot.spinner is not None
    drawn = None if is_plain or not snapshot.playing else snapshot.playing.step.drawn
    # The scores of before, since those of after could give the number away.
    playing, seat = (_stage_for(snapshot, before), drawn[0]) if drawn else (None, None)
    results = spin.spinner_of(playing).results
    position = partial(spin.reel_position, number, start=spin.FULL_SPEED * turned, results=results)
    dice = snapshot.playing.step.dice if snapshot.playing and drawn else ()
    rest = LANDED_SECONDS if drawn else 0
    if tap_answers(snapshot):
        rest = BEFORE_A_QUESTION_SECONDS
    landed = still(rest, partial(spin.landed, playing, seat, number, dice), "land")
    return [_reel(SPIN_SECONDS, playing, seat, position), landed]


def _stage_for(snapshot: Snapshot, before: Snapshot) -> Playing | None:
    """The box may have missed a whole new game, or a new player, between the two."""
    now, then = snapshot.playing, before.playing
    is_same = now and then and (now.match.id, now.step.joined) == (then.match.id, then.step.joined)
    return then if is_same else now


def reel_with_no_number(playing: Playing | None, seat: int | None) -> Scene:
    """It turns at full speed for as long as the number takes to reach the disk."""
    faces = len(spin.spinner_of(playing).results)
    return _reel(NEVER, playing, seat, lambda seconds: spin.FULL_SPEED * seconds % faces)


def _reel(
    seconds: float, playing: Playing | None, seat: int | None, position: Callable[[float], float]
) -> Scene:
    behind, spinner = spin.backdrop(playing, seat), spin.spinner_of(playing)
    tape, faces = spin.tape_for(spinner, stage.floor_of(playing)), len(spinner.results)
    return Scene(
        seconds,
        lambda elapsed: spin.reel(behind, position(elapsed), tape),
        frame_seconds=FRAME_SECONDS,
        clicks=lambda elapsed: int(position(elapsed) + 0.5) % faces,
    )
