"""Runs every benchmark, or those named, and prints a table."""

import os
import platform
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.figures import MISSED, Figure

# These read no wall clock, so they run side by side, and beside any other work.
COUNTED = (
    "footprint",
    "forgetful",
    "toddlers",
    "inputs",
    "pairs",
    "remedies",
    "far_view",
    "children",
    "talk",
    "restoring",
)
# These need a quiet machine.
TIMED = (
    "taps",
    "idle",
    "startup",
    "scale",
    "bounded",
    "oled",
    "phones",
    "wheel",
    "slow_panel",
    "slow_start",
    "slow_taps",
    "slow_voice",
    "release",
)
# This one downloads a speech recogniser, and so runs only by its own command.
BY_NAME = ("clearness",)
NAMES = {"counted": COUNTED, "timed": TIMED} | {part: (part,) for part in COUNTED + TIMED + BY_NAME}


def as_installed() -> dict[str, str]:
    """The service's environment. It has its bytecode, and does not compile itself at each start."""
    unit = (Path(__file__).parents[1] / "systemd/spinbox.service").read_text()
    env = os.environ | dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return env


def run(part: str) -> tuple[str, bool]:
    """Its rows, and whether all met their targets. In a process of its own, it can crash alone."""
    command = [sys.executable, "-m", "benchmarks.part", part]
    result = subprocess.run(command, env=as_installed(), stdout=subprocess.PIPE, text=True)
    if result.returncode:
        result.stdout += Figure(f"The rest of `{part}`", "It crashed.", met=False).row() + "\n"
    return result.stdout, MISSED not in result.stdout


def main(names: list[str]) -> int:
    if not set(names) <= set(NAMES):
        sys.exit(f"The benchmarks are: {', '.join(NAMES)}.")
    chosen = {part for name in names for part in NAMES[name]}
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}\n")
    print("| What | Measured | Target |\n| --- | --- | --- |", flush=True)
    all_met = True
    for parts, at_once in ((COUNTED, os.cpu_count()), (TIMED + BY_NAME, 1)):
        with ThreadPoolExecutor(at_once) as pool:
            for rows, met in pool.map(run, [part for part in parts if part in chosen]):
                print(rows, end="", flush=True)
                all_met &= met
    return 0 if all_met else 1


sys.exit(main(sys.argv[1:] or ["counted", "timed"]))
