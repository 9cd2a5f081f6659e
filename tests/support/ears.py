"""Hears the real engines, and the real ALSA, whose default device is a file here."""

import time
from array import array
from contextlib import closing

from firmware.devices.audio.pipes import Utterance
from firmware.devices.audio.speaker import LOUDNESS


def alsa_into_a_file(folder):
    """The environment for it, and the file. Each start of aplay begins the file afresh."""
    samples, config = folder / "samples.raw", folder / "alsa.conf"
    config.write_text(
        f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{samples}"; format raw }}'
    )
    return {"ALSA_CONFIG_PATH": str(config)}, samples


def seconds_of(raw, rate):
    """From the first sound to the last."""
    loud = [n for n, level in enumerate(array("h", raw[: len(raw) // 2 * 2])) if abs(level) > 200]
    return (loud[-1] - loud[0]) / rate if loud else 0


def spoken_by(engine, text, language="en", loudness=LOUDNESS[3]):
    samples = b""
    with closing(Utterance(engine, text, language, loudness)) as utterance:
        while not utterance.is_over:
            samples += (more := utterance.take(1 << 20))
            time.sleep(0 if more else 0.002)
    return samples
