"""The `spinbox` command, as a user or systemd runs it."""

import io
import os
import pty
import re
import select
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from firmware.devices.gpio.lgpio_quirks import SLACK_NANOSECONDS
from firmware.devices.power import LOW_VOLTAGE
from firmware.network.wifi import TO_HOTSPOT
from firmware.panel.screens.notices import trouble
from tests.fakes.gpiochip import why_unavailable
from tests.support.daemon import ROOT, SPINBOX, Daemon, Stream, until
from tests.support.wired import PINS, wired_box

HEADLINE = (0, 0, 128, 16)


def spinbox(*arguments):
    command = [*SPINBOX, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)


def refusal(*arguments):
    result = spinbox(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    return result.stderr


def test_a_busy_port_is_one_sentence_and_makes_no_folder(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal("--host", "127.0.0.1", "--port", port, "--data-dir", tmp_path / "data")
    assert f"port {port} (address already in use)" in said
    assert list(tmp_path.iterdir()) == []


def test_an_unwritable_data_folder_is_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    said = refusal("run", "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path / "file/data")
    assert "cannot keep its games" in said


def test_a_second_daemon_on_the_same_data_is_refused_and_the_first_plays_on(tmp_path):
    with Daemon(tmp_path) as daemon:
        said = refusal("run", "--host", "127.0.0.1", "--port", 0, "--data-dir", daemon.data)
        assert "Another Spinbox" in said
        assert daemon.start_game()["notices"] == []


def test_config_prints_the_settings_or_what_is_wrong(tmp_path):
    (file := tmp_path / "config.toml").write_text('board = "one-button"')
    assert 'board = "one-button"' in spinbox("config", "--config", file).stdout
    file.write_text("[web]\nprot = 80")
    assert "prot" in refusal("config", "--config", file)


def test_restore_takes_a_downloaded_backup_and_refuses_another_file(tmp_path):
    with Daemon(tmp_path, panel="none") as daemon:
        saved = daemon.start_game()["match"]
        (tmp_path / "backup.db").write_bytes(daemon.request("/export/backup.db")[1])
        daemon.start_game("gigamons")
        daemon.stop()
        assert "not a Spinbox backup" in refusal("restore", __file__, "--data-dir", daemon.data)
        result = spinbox("restore", tmp_path / "backup.db", "--data-dir", daemon.data)
        assert result.stdout.startswith("Restored 1 game.\nThe games that were here are kept in")
        assert daemon.start().state["match"] == saved


def test_restore_shows_its_progress_on_a_terminal(tmp_path):
    screen, terminal = pty.openpty()
    command = [
        *SPINBOX,
        "restore",
        ROOT / "tests/product/stored/format-2.db",
        "--data-dir",
        tmp_path,
    ]
    subprocess.run(command, cwd=ROOT, stdout=terminal, stderr=terminal, timeout=60, check=True)
    shown = b""
    while b"\n" not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    shares = [int(share) for share in re.findall(rb"Restoring: (\d+)%\r", shown)]
    assert (shares[0], shares) == (0, sorted(shares))
    assert len(set(shares)) > 4  # at least once for each game
    assert b"Restoring: 100%\rRestored 4 games." in shown


def test_sigterm_ends_the_streams_and_the_daemon_cleanly(tmp_path):
    with Daemon(tmp_path) as daemon:
        phones = [Stream(daemon) for _ in range(12)]
        assert (daemon.stop(), daemon.stderr) == (0, "")
    for phone in phones:
        phone.close()


def test_systemd_hears_ready_and_then_the_watchdog(tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(path := str(tmp_path / "notify"))
        systemd.settimeout(30)
        with Daemon(tmp_path, env=os.environ | {"NOTIFY_SOCKET": path, "WATCHDOG_USEC": "1000000"}):
            while_starting = set(iter(lambda: systemd.recv(64), b"READY=1"))
            assert while_starting == {b"EXTEND_TIMEOUT_USEC=90000000"}
            assert [systemd.recv(64) for _ in range(2)] == [b"WATCHDOG=1"] * 2


def test_missing_hardware_is_told_loudly_and_not_swapped_for_the_virtual_panel(tmp_path):
    with Daemon(tmp_path, panel="hardware", config="[display]\ni2c_port = 99") as daemon:
        until(lambda: "No OLED" in [notice["headline"] for notice in daemon.state["notices"]])
        assert "ERROR" in daemon.stderr
        assert daemon.request("/panel")[0] == 404


@pytest.mark.skipif(bool(why_unavailable()), reason=str(why_unavailable()))
@pytest.mark.skipif(os.geteuid() != 0, reason="only root may read another thread's timer slack")
def test_only_lgpios_edge_thread_gets_slack(tmp_path):
    with wired_box(tmp_path) as (daemon, _):
        process = Path("/proc", str(daemon.start().process.pid))
        threads = [Path("/proc", task.name) for task in (process / "task").iterdir()]
        slack = [int((thread / "timerslack_ns").read_text()) for thread in threads]
        assert slack.count(SLACK_NANOSECONDS) == 1


@pytest.mark.skipif(bool(why_unavailable()), reason=str(why_unavailable()))
def test_on_a_pi_a_bouncy_press_spins_once_and_sigterm_blanks_the_screen(tmp_path):
    with wired_box(tmp_path) as (daemon, pi):
        before = daemon.start().start_game()["revision"]
        assert daemon.request("/panel")[0] == 404
        pi.tap(PINS["main"], bounces=6)
        until(lambda: daemon.state["match"]["spin"])
        until(lambda: Image.open(tmp_path / "glass.png").getbbox())
        assert daemon.state["revision"] == before + 1
        assert (daemon.stop(), (tmp_path / "lit").read_text()) == (0, "False")


def changed(**constants):
    """The command, with some of its modules' constants set. The keys are `module__NAME`."""
    lines = ["from importlib import import_module", "from pathlib import PosixPath"]
    for key, value in constants.items():
        module, _, name = key.replace("__", ".").rpartition(".")
        lines.append(f"import_module({module!r}).{name} = {value!r}")
    return sys.executable, "-c", "\n".join([*lines, "import firmware.__main__"])


def test_low_voltage_is_told_on_the_oled_and_the_phones_until_it_has_passed(tmp_path):
    (sensor := tmp_path / "hwmon/hwmon0").mkdir(parents=True)
    (sensor / "name").write_text("rpi_volt")
    command = changed(
        firmware__devices__power__SENSORS=sensor.parent,
        firmware__devices__power__WARNING_SECONDS=0,
        firmware__daemon__RETRY_SECONDS=0.05,
    )
    with Daemon(tmp_path, command=command) as daemon:
        usual = daemon.request("/api/panel/frame.png")
        (sensor / "in0_lcrit_alarm").write_text("1")
        assert [one["headline"] for one in until(lambda: daemon.state["notices"])] == ["Low power"]
        warning = trouble("Low power", LOW_VOLTAGE).crop(HEADLINE).tobytes()
        assert headline(usual) != warning
        until(lambda: headline(daemon.request("/api/panel/frame.png")) == warning)
        (sensor / "in0_lcrit_alarm").write_text("0")
        until(lambda: not daemon.state["notices"])


def headline(answer):
    return Image.open(io.BytesIO(answer[1])).convert("1").crop(HEADLINE).tobytes()


def test_the_virtual_box_has_its_pad_and_its_sounds_and_invites_no_phone_to_loopback(tmp_path):
    with Daemon(tmp_path) as daemon:
        assert b"No phone can reach" in daemon.request("/invite")[1]
        daemon.start_game("gigamons")
        daemon.press("key1")
        assert until(lambda: daemon.state["match"]["players"][0]["holds"]) == {"electromon": 2}
        until(lambda: daemon.request("/api/panel/cues")[1]["cues"])


def test_the_page_invites_phones_by_the_daemons_own_link(tmp_path):
    code = """from firmware.network import addresses
addresses.invitation = lambda listener, code, hotspot: addresses.Invitation("192.168.1.23", code)
import firmware.__main__"""
    with Daemon(tmp_path, panel="none", command=(sys.executable, "-c", code)) as daemon:
        assert b"http://192.168.1.23/" in daemon.request("/invite")[1]


# Notes the rows of the menu as the daemon starts its panel, and carries out the Wi-Fi's.
MENU_SPY = """
import os, pathlib
from firmware.network import addresses, wifi
from firmware.panel.loop import PanelLoop

folder, start = pathlib.Path(os.environ["SPY"]), PanelLoop.start
wifi.WIFI_SWITCH, addresses.lan_addresses = folder / "switch", list

def spy(loop, panel):
    rows = dict(panel.controller.menus.main(panel.controller.shown, panel.controller.hands).items)
    rows |= rows["Settings"]().items
    (folder / "rows").write_text("\\n".join(rows))
    if opens_a_hold := rows.get("Use the box's own Wi-Fi"):
        opens_a_hold().work()
    start(loop, panel)

PanelLoop.start = spy
import firmware.__main__
"""
NO_DEVICES = 'board = "pad-only"\n[display]\ni2c_port = 99\n[pad]\ndevice = "none"'


@pytest.mark.parametrize(("panel", "is_offered"), [("hardware", True), ("virtual", False)])
def test_only_real_buttons_can_switch_the_wifi_or_the_power(tmp_path, panel, is_offered):
    spying = {"command": (sys.executable, "-c", MENU_SPY), "env": os.environ | {"SPY": tmp_path}}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as service:
        service.bind(str(tmp_path / "switch"))
        with Daemon(tmp_path, panel=panel, config=NO_DEVICES, **spying):
            rows = (tmp_path / "rows").read_text().splitlines()
        wishes = [ready.recv(16) for ready in select.select([service], [], [], 0)[0]]
    assert "New game" in rows
    assert ("Use the box's own Wi-Fi" in rows, "Power off" in rows) == (is_offered, is_offered)
    assert wishes == ([TO_HOTSPOT] if is_offered else [])


def test_a_library_that_needs_tls_can_be_imported_beside_the_daemon():
    code = "from firmware.system import memory; memory.save_memory(); import ssl"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_for_a_newcomer_the_box_on_screen_is_the_first_address(tmp_path):
    assert "SPINBOX_SHOW_THE_BOX_FIRST=1 exec" in (ROOT / "setup.sh").read_text()
    with Daemon(tmp_path, env=os.environ | {"SPINBOX_SHOW_THE_BOX_FIRST": "1"}) as daemon:
        assert daemon.printed == f"The box on screen: {daemon.url}/panel\n"
