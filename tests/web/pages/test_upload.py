"""Restoring a backup from a phone."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest

from tests.support.daemon import until
from tests.support.owned import owned
from tests.support.tables import play, start

STORED = Path(__file__).parents[2] / "product/stored"
BACKUP = (STORED / "format-2.db").read_bytes()
PIECE = 20_000


@pytest.fixture
def home(table, tmp_path):
    start(table, players=("Ada", "Ben"))
    with owned(table, tmp_path / "data", blind=True) as home:
        yield home


def send(home, upload, offset, piece):
    address = f"/api/upload/piece?id={upload['id']}&offset={offset}"
    return home.phone.post(address, data=piece, content_type="application/octet-stream")


def checked(home):
    until(lambda: home.state["upload"]["stage"] != "checking")
    return home.state["upload"]


def upload(home, backup):
    begun = home.ask("upload", size=len(backup)).json["upload"]
    for offset in range(0, len(backup), PIECE):
        for _ in range(2):  # as if each answer had been lost
            send(home, begun, offset, backup[offset : offset + PIECE])
    return checked(home)


def test_a_backup_replaces_the_games_at_the_hold_and_they_can_be_put_back(home, table):
    before, revision = play(table, "spin"), table.snapshot.revision
    found = upload(home, BACKUP)
    assert (found["games"], found["players"][:3]) == (4, ["Mia", "Leo", "Adèle"])
    assert home.ask("restore", id=found["id"]).status_code == 202
    assert table.snapshot.playing == before
    home.box.wait(2).insist()
    assert table.snapshot.playing.match.names == ("Mia", "Leo", "Adèle")
    assert table.snapshot.revision > revision
    assert play(table, "card:gargoyle").match.id == 4

    assert 'data-kept-aside="1"' in home.phone.get("/settings").text
    home.ask("upload", kept_aside=1)
    home.ask("restore", id=checked(home)["id"])
    home.box.wait(2).insist()
    assert (table.snapshot.playing.match, table.snapshot.playing.view) == (
        before.match,
        before.view,
    )
    left = sorted(path.name for path in home.settings.data_dir.iterdir() if path.is_dir())
    assert left == ["before-restore-1", "before-restore-2"]


def from_a_newer_spinbox(tmp_path):
    (path := tmp_path / "newer.db").write_bytes(BACKUP)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    return path.read_bytes()


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda _: b"a photograph" * 4000, "not a Spinbox backup"),
        (lambda _: BACKUP[:-4096], "cut short"),
        (lambda _: BACKUP.replace(b"Leo", b"Lea"), "damaged"),
        (from_a_newer_spinbox, "newer Spinbox"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_nothing_behind(home, table, tmp_path, make, why):
    before, found = table.snapshot, upload(home, make(tmp_path))
    assert why in found["error"]
    assert why in home.ask("restore", id=found["id"]).json["error"]
    assert (table.snapshot, list(home.settings.data_dir.glob("scratch-*"))) == (before, [])


def test_no_phone_can_fill_the_card_without_a_hold(home):
    assert "up to 1000 MB" in home.ask("upload", size=10**9 + 1).json["error"]
    with mock.patch.object(shutil, "disk_usage", return_value=mock.Mock(free=55 * 10**6)):
        assert "no room" in home.ask("upload", size=6 * 10**6).json["error"]
    small = home.ask("upload", size=len(BACKUP)).json["upload"]
    assert send(home, small, 0, BACKUP + b"more").status_code == 400
    large = home.ask("upload", size=30 * 10**6).json["upload"]
    assert send(home, large, 0, BACKUP).status_code == 400
    home.box.insist()
    assert send(home, large, 0, BACKUP).status_code == 200
    assert send(home, large, len(BACKUP), bytes(200_000)).status_code == 413
    assert len(list(home.settings.data_dir.glob("scratch-*"))) == 1
    assert home.ask("settings", changes={"pad.device": "x" * 17_000}).status_code == 413


@pytest.mark.parametrize("path", ["/export/games.csv", "/export/games.json", "/export/backup.db"])
def test_a_download_tells_how_far_it_is(home, table, path):
    for _ in range(3):
        start(table)
    seen, other = [], home.app.test_client()

    def look():
        seen.append(other.get("/api/download?job=mine").json["done"])

    with home.phone.get(f"{path}?job=mine", environ_base={"waitress.client_disconnected": look}):
        assert seen == sorted(seen)
        assert len(set(seen)) > 2
    look()
    assert seen[-1] is None
