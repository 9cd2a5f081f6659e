"""The button, the reel and the buzzer, with a slow card and with a slow CPU."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise, product
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_least, at_most, ms, worst_time
from benchmarks.timed_box import BUSES, TimedBox, timed_box
from companion.model.snapshot import SPIN_SECONDS
from tests.fakes.slow_pi import USUAL_SYNC, WORST_SYNC, ZERO
from tests.support.daemon import Stream
from tests.support.rules import NAMES
from tests.support.wired import pulses_of

SPINS = 5
REST_SECONDS = 3.0  # from a press until the next child's, besides the sync
STILL_SECONDS = 0.4  # with no new frame for so long, the reel has landed
SMOOTH_SECONDS = 0.1  # the longest that a turning reel may show one frame


def begin(box: TimedBox, game: str = "gargoyles", **options: object) -> None:
    box.daemon.start().start_game(game, NAMES, **options)
    time.sleep(REST_SECONDS)


def reel(box: TimedBox, pressed: float) -> list[float]:
    """The frames from the first after the press to the landing."""
    frames = box.frames_after(pressed)
    pauses = (at for at, then in pairwise(frames) if at > 1 and then - at > STILL_SECONDS)
    landed = next(pauses, frames[-1])
    return [at for at in frames if at <= landed]


def spin(box: TimedBox, sync: float) -> tuple[list[float], float]:
    """The reel's frames, and when a phone heard that the number was stored."""
    with closing(Stream(box.daemon)) as phone:
        before = phone.next_state()["revision"]
        time.sleep(0.3)
        pressed = box.press()
        while phone.next_state()["revision"] == before:
            pass
        stored = time.monotonic() - pressed
        time.sleep(REST_SECONDS + sync - stored)
    return reel(box, pressed), stored


def first_frame(what: str, reels: list[list[float]], limit: float) -> Figure:
    times = [frames[0] for frames in reels]
    return worst_time(f"Press to first changed frame, {what}", times, limit)


def frame_rate(frames: list[float]) -> float:
    return (len(frames) - 1) / (frames[-1] - frames[0])


def with_a_slow_card(folder: Path, bus: str, sync: float) -> Iterator[Figure]:
    with timed_box(folder, 1, sync, BUSES[bus]) as box:
        begin(box, light=True)
        spins = [spin(box, sync) for _ in range(SPINS)]
    reels = [frames for frames, _ in spins]
    yield first_frame(f"{bus}, {sync:g} s sync", reels, 40)
    pause = max(then - at for frames in reels for at, then in pairwise([0, *frames]))
    detail = f"{min(map(len, reels))} frames or more a spin"
    what = f"The reel, {bus}, {sync:g} s sync"
    yield at_most(f"{what}: its longest pause", pause * 1000, SMOOTH_SECONDS * 1000, " ms", detail)
    early = sum(frames[-1] < stored for frames, stored in spins)
    yield at_most(f"{what}: landings before the number was stored", early, 0)


def second_presses(folder: Path) -> Figure:
    """At Gigamons, where a press means "No match" and no reel keeps the next one out."""
    extra, gaps = 0, (0.3, 0.7, 1.1, 1.4)
    with timed_box(folder, cpu=1, sync=WORST_SYNC) as box:
        begin(box, "gigamons")
        for gap in gaps:
            before, pressed = box.daemon.state["match"]["turn"], box.press()
            time.sleep(pressed + gap - time.monotonic())
            box.press()
            time.sleep(2 * WORST_SYNC + 1)
            turns = (box.daemon.state["match"]["turn"] - before) % len(NAMES)
            assert turns, "the first press was lost"
            extra += turns - 1
    return at_most(
        f"Second presses that count during a {WORST_SYNC} s sync, of {len(gaps)}", extra, 0
    )


def with_a_slow_cpu(folder: Path, bus: str, sync: float) -> Iterator[Figure]:
    with timed_box(folder, ZERO, sync, BUSES[bus]) as box:
        box.daemon.command = (sys.executable, "-m", "benchmarks.noting_cues")
        begin(box, light=True)
        (folder / "cues").write_text("")
        pulses = box.pulses
        reels = [spin(box, sync)[0] for _ in range(SPINS)]
        pulses = box.pulses - pulses
    yield first_frame(f"slow CPU, {bus}, {sync:g} s sync", reels, 100)
    if sync == USUAL_SYNC:
        landed = median(frames[-1] for frames in reels)
        detail = f"it lands after {ms(landed)}, of which {ms(SPIN_SECONDS)} are meant"
        rate = min(map(frame_rate, reels))
        yield at_least(
            f"Slow Pi, {bus}: the reel's frames a second, worst of {SPINS}", rate, 25, "", detail
        )
        cues = (folder / "cues").read_text().split()
        silent = (pulses_of(*cues) - pulses) / pulses_of("tick")
        what = f"Slow Pi, {bus}: the reel's ticks that make no sound, of {cues.count('tick')}"
        yield at_most(what, silent, 0)


def measure(folder: Path) -> Iterator[Figure]:
    for bus, sync in (("SPI", WORST_SYNC), ("I2C", 1)):
        yield from with_a_slow_card(folder / f"card-{bus}", bus, sync)
    yield second_presses(folder / "twice")
    for bus, sync in product(BUSES, (USUAL_SYNC, WORST_SYNC)):
        yield from with_a_slow_cpu(folder / f"cpu-{bus}-{sync}", bus, sync)
