"""Hears the real espeak-ng through the real ALSA, whose default device is a file here."""

import subprocess
from array import array

RATE = 22050


def alsa_into_a_file(folder):
    """The environment for it, and the file. Each sentence starts the file afresh."""
    samples, config = folder / "samples.raw", folder / "alsa.conf"
    config.write_text(
        f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{samples}"; format raw }}'
    )
    return {"ALSA_CONFIG_PATH": str(config)}, samples


def seconds_of(raw):
    """From the first sound to the last."""
    loud = [n for n, level in enumerate(array("h", raw[: len(raw) // 2 * 2])) if abs(level) > 200]
    return (loud[-1] - loud[0]) / RATE if loud else 0


def seconds_to_say(text, language):
    command = ["espeak-ng", "--stdin", "--stdout", "-b1", "-v", language]
    return seconds_of(subprocess.check_output(command, input=text.encode())[44:])
