"""The reel on the slow Pi with the voice on, turn about with the voice off."""

import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, at_least, at_most, ms
from benchmarks.slow_panel import REST_SECONDS, begin, frame_rate, reel
from benchmarks.timed_box import BUSES, timed_box
from companion.audio import sounds
from firmware.devices.audio.engines import PICO
from tests.fakes.slow_pi import ZERO
from tests.support.ears import alsa_into_a_file

_SPINS, _SILENCE_SECONDS = 10, 1.0


def _note_each_start(samples: Path, starts: list[float], done: threading.Event) -> None:
    """The times at which aplay is given more, after the reel's own sound has been written."""
    size, reel_bytes = 0, len(sounds.samples(sounds.REEL, PICO.rate))
    grew_at, began_with = 0.0, None
    while not done.wait(0.005):
        now, size_now = time.monotonic(), samples.stat().st_size if samples.exists() else 0
        if size_now > size and now > grew_at + _SILENCE_SECONDS:
            began_with = size
        if began_with is not None and size_now > began_with + reel_bytes + PICO.rate // 2:
            starts.append(now)
            began_with = None
        size, grew_at = size_now, now if size_now > size else grew_at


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
                time.sleep(8 * (box is speaking))  # for it to stop talking
        done.set()
    first_on, first_off = (median(frames[0] for frames in reels) for reels in (on, off))
    what, detail = "Slow Pi, voice on against off", f"{ms(first_on)} and {ms(first_off)}"
    yield at_most(f"{what}: press to first frame", first_on / first_off, 1.1, "×", detail)
    rate_on, rate_off = (median(map(frame_rate, reels)) for reels in (on, off))
    detail = f"{rate_on:.1f} and {rate_off:.1f}"
    yield at_least(f"{what}: the reel's frames a second", rate_on / rate_off, 0.9, "×", detail)
    what = f"Slow Pi: from the landing to the number's first sample, worst of {_SPINS}"
    yield at_most(what, max(delays), 0.4, " s", f"from {ms(min(delays))}")
