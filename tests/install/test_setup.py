"""What setup.sh does without touching the system. The rest is in nspawn.sh."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from firmware.boards import BOARDS

ROOT = Path(__file__).parents[2]
STOCK = "dtparam=audio=on\n#dtparam=spi=on\n\n[cm5]\ndtoverlay=dwc2\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


def setup(*arguments):
    return subprocess.run([ROOT / "setup.sh", *arguments], capture_output=True, text=True)


@pytest.fixture
def edit(tmp_path):
    """Pass the text of a config.txt through a function of buses.sh."""

    def run(function, text, *arguments):
        (file := tmp_path / "config.txt").write_text(text)
        script = 'set -eu; source systemd/installer/buses.sh; "$@"'
        command = ["bash", "-c", script, "-", function, file, *arguments]
        return subprocess.check_output(command, cwd=ROOT, text=True)

    return run


def test_help_names_every_board():
    shown = setup("help").stdout
    assert all(name in shown for name in BOARDS)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["instal"], "no command instal"),
        (["install", "--dry-run", "--board", "breadboard"], "reference, one-button"),
        (["install", "--dry-run", "--board", "reference one-button"], "reference, one-button"),
        (["install", "--dry-run", "--board"], "reference, one-button"),
        (["install", "--dry-run", "--display=lcd"], "sh1106"),
        (["install", "--dry-run", "--language", "tlh"], "--language takes one of: en"),
        (["deploy"], "Name the Pi first"),
        (["deploy", "--board", "spi-oled"], "Name the Pi first"),
        (["install", "--dry-run", "--purge"], "no option --purge"),
        (["uninstall", "--dry-run", "--all"], "no option --all"),
    ],
)
def test_a_mistyped_command_stops_before_its_first_step(arguments, advice):
    done = setup(*arguments)
    assert done.returncode
    assert advice in done.stderr
    assert not done.stdout


def test_a_dry_run_shows_the_steps():
    done = setup("install", "--dry-run", "--board", "one-button")
    assert done.returncode == 0
    assert "--board one-button" in done.stdout
    assert "systemctl enable spinbox.service" in done.stdout


def test_deploy_installs_from_a_fresh_copy_without_the_venv(tmp_path):
    """ssh and sudo are stand-ins here, which run the command. nspawn.sh uses the real ones."""
    laptop, pi, tools = (tmp_path / name for name in ("my spinbox", "pi", "bin"))
    for folder in (laptop / ".venv", pi / "spinbox-deployed/stale", tools):
        folder.mkdir(parents=True)
    shutil.copytree(ROOT / "systemd", laptop / "systemd")
    shutil.copy(ROOT / "setup.sh", laptop)
    # Git Bash's ssh fails if it is asked to share a connection.
    stand_ins = {
        "ssh": f'[[ $* != *Control* ]] && cd "{pi}" && exec sh -c "${{!#}}"',
        "sudo": 'printf "%s|" "$PWD" "$@"',
    }
    for name, line in stand_ins.items():
        (tools / name).write_text(f"#!/usr/bin/env bash\n{line}\n")
        (tools / name).chmod(0o755)
    command = [laptop / "setup.sh", "deploy", "pi@127.0.0.1", "--board", "it's; $odd"]
    env = os.environ | {"PATH": f"{tools}:{os.environ['PATH']}"}
    said = subprocess.check_output(command, env=env, stdin=subprocess.DEVNULL, text=True)
    assert said.endswith(f"{pi}/spinbox-deployed|bash|setup.sh|install|--board|it's; $odd|")
    assert {path.name for path in (pi / "spinbox-deployed").iterdir()} == {"setup.sh", "systemd"}


@pytest.mark.parametrize(
    ("has_server", "set_after", "waited"),
    [("yes", 0, 0), ("yes", 20, 20), ("yes", 999, 90), ("no", 999, 0)],
)
def test_the_installer_waits_a_while_for_the_clock(has_server, set_after, waited):
    script = f"""set -eu; source systemd/installer/clock.sh; now=0
        sleep() {{ now=$((now + $1)); }}
        timedatectl() {{
            if [ "$4" = NTP ]; then echo {has_server}
            elif ((now >= {set_after})); then echo yes; fi
        }}
        await_clock >&2; echo $now"""
    assert int(subprocess.check_output(["bash", "-c", script], cwd=ROOT)) == waited


def test_git_for_windows_leaves_the_line_ends_alone(tmp_path):
    for name in (".gitattributes", "setup.sh"):
        shutil.copy(ROOT / name, tmp_path)
    script = "git init -q && git add . && rm setup.sh && git -c core.autocrlf=true checkout -q ."
    env = {"PATH": os.environ["PATH"]}  # under a hook, GIT_DIR would lead to the real repository
    subprocess.run(script, shell=True, cwd=tmp_path, env=env, check=True)
    assert b"\r" not in (tmp_path / "setup.sh").read_bytes()


def test_only_a_purge_would_delete_the_games():
    deletion = re.compile(r"rm -rf .*/var/lib/spinbox\s")
    assert not deletion.search(setup("uninstall", "--dry-run").stdout)
    assert deletion.search(setup("uninstall", "--dry-run", "--purge").stdout)


def test_the_bus_is_set_for_all_models_after_the_owners_lines(edit):
    lines = edit("with_buses", STOCK.rstrip(), "i2c").removeprefix(STOCK).splitlines()
    assert lines[1:-1] == [
        "[all]",
        "dtoverlay=",
        "dtparam=i2c_arm=on",
        "dtparam=i2c_arm_baudrate=400000",
    ]


def test_an_upgrade_keeps_a_slower_bus_that_the_owner_chose(edit):
    slowed = edit("with_buses", STOCK, "i2c").replace("400000", "100000")
    assert edit("with_buses", slowed, "i2c") == slowed


def test_spi_comes_and_goes_with_the_room_for_it(edit):
    both = edit("with_buses", edit("with_buses", STOCK, "i2c"), "i2c", "spi")
    assert "\ndtparam=spi=on\n" in both
    assert edit("with_buses", both, "i2c") == edit("with_buses", STOCK, "i2c")


def test_removal_keeps_the_lines_around_the_block(edit):
    text = edit("with_buses", STOCK, "spi") + "enable_uart=1\n"
    assert edit("without_block", text) == STOCK + "enable_uart=1\n"


def test_a_block_that_lost_its_end_costs_no_lines(edit):
    damaged = STOCK + "# Spinbox: begin\nenable_uart=1\n"
    assert edit("without_block", damaged) == damaged
    assert edit("without_block", edit("with_buses", damaged, "i2c")) == damaged
