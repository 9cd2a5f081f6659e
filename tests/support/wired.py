"""The real daemon on the hardware path: real lgpio on a fake chip, real luma on a fake bus."""

import sys
from contextlib import contextmanager

from companion.audio.tunes import CUES
from firmware.boards import BOARDS
from tests.fakes.gpiochip import FakePi
from tests.support.daemon import Daemon

PINS = vars(BOARDS["reference"].buttons)


@contextmanager
def wired_box(folder, config="", **env):
    """Yields the daemon, not yet started, and the Pi whose pins it watches."""
    with FakePi(folder) as pi:
        env = pi.env | {"FAKE_OLED": str(folder), **env}
        command = (sys.executable, "-m", "tests.fakes.wired")
        daemon = Daemon(folder, panel="auto", config=config, command=command, env=env)
        try:
            yield daemon, pi
        finally:
            daemon.kill()


def pulses_of(*cues):
    """How far these cues raise the `rises` of the buzzer's line, if every note sounds in full."""
    return sum(round(pitch * (length / 1000)) for cue in cues for pitch, length in CUES[cue])


def first_frame_after(folder, moment):
    """The seconds from `moment` until the next new frame had crossed the bus."""
    times = map(float, (folder / "writes").read_text().split())
    return next(at for at in times if at > moment) - moment
