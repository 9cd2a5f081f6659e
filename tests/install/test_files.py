"""The files of systemd/ agree with the product and with each other."""

import re
import shutil
import subprocess
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def listed(name):
    return re.findall(r"^[^#\n].*", (ROOT / "systemd" / name).read_text(), re.M)


def pins(name):
    return {canonicalize_name(line.split("==")[0]): line.split("==")[1] for line in listed(name)}


def needs(lines):
    requirements = map(Requirement, lines)
    return [each for each in requirements if not each.marker or each.marker.evaluate({"extra": ""})]


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("requirements.txt", PROJECT["project"]["dependencies"]),
        ("build-requirements.txt", PROJECT["build-system"]["requires"]),
    ],
)
def test_the_pins_satisfy_pyproject(file, wanted):
    for need in needs(wanted):
        if need.name != "Pillow":
            assert pins(file)[canonicalize_name(need.name)] in need.specifier


def test_every_dependency_is_pinned_or_comes_from_apt():
    needed, waiting = set(), needs(PROJECT["project"]["dependencies"])
    while waiting:
        name = canonicalize_name(waiting.pop().name)
        if name != "setuptools":  # colorzero names it, but never imports it
            needed.add(name)
            waiting += needs(metadata.requires(name) or [])
    pinned = set(pins("requirements.txt"))
    assert pinned <= needed
    from_apt = {f"python3-{name}".replace("pillow", "pil") for name in needed - pinned}
    assert from_apt <= set(listed("apt-packages.txt"))


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_exposure_of_the_service_is_at_most_2():
    command = ["systemd-analyze", "security", "--offline=true", "--threshold=20"]
    done = subprocess.run([*command, ROOT / "systemd/spinbox.service"], capture_output=True)
    assert done.returncode == 0, done.stdout[-200:] + done.stderr


def test_the_tests_run_on_the_versions_that_the_pi_installs():
    pinned = pins("requirements.txt")
    assert {name: metadata.version(name) for name in pinned} == pinned


def test_the_scripts_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / ".ci/scripts/package-lock.json").read_text()
