"""The reel on the slow Pi with the voice on, turn about with the voice off."""

import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_least, at_most, ms
from benchmarks.slow_panel import REST_SECONDS, begin, frame_rate, reel
from benchmarks.timed_box import BUSES, timed_box
from tests.fakes.slow_pi import ZERO
from tests.support.ears import alsa_into_a_file

_SPINS = 10


def _note_each_start(samples: Path, starts: list[float], done: threading.Event) -> None:
    """ALSA empties the file as a sentence is made ready, and fills it as it is said."""
    was_silent = True
    while not done.wait(0.005):
        is_silent = not (samples.exists() and samples.stat().st_size)
        if was_silent and not is_silent:
            starts.append(time.monotonic())
            samples.unlink()
        was_silent = is_silent


def measure(folder: Path) -> Iterator[Figure]:
    (env, samples), starts, done = alsa_into_a_file(folder), [], threading.Event()
    configs = (f'{BUSES["SPI"]}\n[voice]\ndevice = "{name}"' for name in ("default", "none"))
    with (
        timed_box(folder / "on", ZERO, config=next(configs)) as speaking,
        timed_box(folder / "off", ZERO, config=next(configs)) as silent,
    ):
        speaking.daemon.env |= env
        threading.Thread(target=_note_each_start, args=(samples, starts, done), daemon=True).start()
        for box in (speaking, silent):
            begin(box)
        on, off, delays = [], [], []
        for _ in range(_SPINS):
            for box, reels in ((speaking, on), (silent, off)):
                pressed = box.press()
                time.sleep(REST_SECONDS)
                reels.append(reel(box, pressed))
                if box is speaking:
                    delays.append(
                        next(at for at in starts if at > pressed) - pressed - reels[-1][-1]
                    )
                box.daemon.play("card:night")
        done.set()
    first_on, first_off = (median(frames[0] for frames in reels) for reels in (on, off))
    what, detail = "Slow Pi, voice on against off", f"{ms(first_on)} and {ms(first_off)}"
    yield at_most(f"{what}: press to first frame", first_on / first_off, 1.1, "×", detail)
    rate_on, rate_off = (median(map(frame_rate, reels)) for reels in (on, off))
    detail = f"{rate_on:.1f} and {rate_off:.1f}"
    yield at_least(f"{what}: the reel's frames a second", rate_on / rate_off, 0.9, "×", detail)
    what = f"Slow Pi: from the landing to the number's first sample, worst of {_SPINS}"
    yield at_most(what, max(delays), 0.4, " s", f"from {ms(min(delays))}")
