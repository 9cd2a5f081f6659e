"""Runs the installer of a copy, as `deploy` would, and follows its steps."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from companion.files import sync

CURRENT = Path("/opt/spinbox/current")
CONFIG = Path("/etc/spinbox/config.toml")
REBOOT_FLAG = Path("/run/spinbox-needs-reboot")
STEPS = 10
STARTING_THE_SERVICE = 9  # from this step on, the screen is the daemon's
_LOOK_SECONDS = 1.0


@dataclass(frozen=True)
class Outcome:
    """How an installer ended."""

    status: int
    step: int  # the last that it began
    said: str

    @property
    def could_not_download(self) -> bool:
        return self.status == os.EX_TEMPFAIL


def is_installed() -> bool:
    return CURRENT.exists()


def install(source: Path, options: Mapping[str, str], on_step: Callable[[int], None]) -> Outcome:
    """`on_step` is called every second or so."""
    command = ["bash", str(source / "setup.sh"), "install", *_flags(options)]
    with NamedTemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_LOOK_SECONDS)
            said = Path(output.name).read_text(errors="replace")
            step = len(re.findall(r"^\d+\. ", said, re.MULTILINE))
            if process.returncode is not None:
                return Outcome(process.returncode, step, said)
            on_step(step)


def amend_the_config(options: Mapping[str, str]) -> str:
    """For a box that is installed. Returns why that cannot be done, or nothing."""
    draft = Path(shutil.copy(CONFIG, CONFIG.with_suffix(".new")))
    shutil.chown(draft, group=CONFIG.stat().st_gid)
    program = [sys.executable, "-I", "-m", "firmware.config.amending"]
    command = [*program, str(draft), "--shown-as", str(CONFIG), *_flags(options)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        draft.unlink()
        return done.stderr
    sync(draft)
    draft.replace(CONFIG)
    systemctl("restart", "spinbox.service")
    return ""


def systemctl(*words: str) -> None:
    subprocess.run(["systemctl", *words])


def _flags(options: Mapping[str, str]) -> list[str]:
    return [f"--{key}={value}" for key, value in options.items()]
