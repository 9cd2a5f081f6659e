"""The daemon's memory while a phone uploads 1,000 games, and the box restores them."""

import json
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Figure, at_most
from benchmarks.footprint import GAMES, MOST, megabytes
from benchmarks.scale import fill
from tests.support.daemon import Daemon, until


def _ask_and_hold(daemon: Daemon, route: str, **body: object) -> str:
    """Returns the upload's id, which only the asker is told."""
    status, answer = daemon.request(f"/api/{route}", body)
    assert status == 202
    time.sleep(1.5)  # for the box to show it
    daemon.post("panel/buttons", button="main", down=True)
    until(lambda: daemon.request("/api/settings")[1]["latest"]["result"] == "done")
    daemon.post("panel/buttons", button="main", down=False)
    return str(answer["upload"]["id"])


def _send(daemon: Daemon, backup: Path, id: str) -> None:
    upload = daemon.request("/api/settings")[1]["upload"]
    with backup.open("rb") as file, closing(daemon.connect()) as phone:
        while upload["stage"] == "receiving":
            address = f"/api/upload/piece?id={id}&offset={file.tell()}"
            piece = file.read(upload["piece_bytes"])
            phone.request("POST", address, piece, {"Content-Type": "application/octet-stream"})
            upload = json.load(phone.getresponse())["upload"]
    until(lambda: daemon.request("/api/settings")[1]["upload"]["stage"] == "ready", 300)


def measure(folder: Path) -> Iterator[Figure]:
    fill(folder / "old", GAMES)
    backup = folder / "old/spinbox.db"
    with Daemon(folder / "box") as daemon:
        daemon.start_game()
        id = _ask_and_hold(daemon, "upload", size=backup.stat().st_size)
        _send(daemon, backup, id)
        _ask_and_hold(daemon, "restore", id=id)
        assert daemon.state["match"]["id"] == GAMES
        what = f"Peak memory while {GAMES:,} games are uploaded and restored"
        detail = f"the backup has {backup.stat().st_size / 1e6:.0f} MB"
        yield at_most(what, megabytes(daemon, "VmHWM"), MOST, " MB", detail)
