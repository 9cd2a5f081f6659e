"""Restoring a backup from a phone."""

import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.store import Store
from companion.store.backup import unpacking
from companion.table import Table
from firmware.admin import backups
from tests.families.floor import MAT
from tests.support.daemon import until
from tests.support.owned import owned
from tests.support.tables import play, start
from web.security.passes import COOKIE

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


def restore(home, backup):
    """Returns what the box asked."""
    asked = home.ask("restore", id=upload(home, backup)["id"]).json["pending"]["changes"]
    home.confirm()
    assert home.state["latest"]["result"] == "done"
    return asked


def folders(home):
    return sorted(path.name for path in home.settings.data_dir.iterdir() if path.is_dir())


def zipped(**files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def backup_of(home):
    with home.phone.get("/export/backup.db") as answer:
        return answer.data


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
    assert home.ask("upload", kept_aside=1).status_code == 202
    assert home.ask("restore", id=checked(home)["id"]).status_code == 202
    assert list(home.settings.data_dir.glob("scratch-*")) == []
    home.box.wait(2).insist()
    assert (table.snapshot.playing.match, table.snapshot.playing.view) == (
        before.match,
        before.view,
    )
    assert folders(home) == ["before-restore-2"]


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
        (lambda _: zipped(photo=b"a photograph"), "not a Spinbox backup"),
        (lambda _: zipped(one=BACKUP, two=BACKUP), "several backups"),
        (lambda _: zipped(one=BACKUP)[:-40], "damaged"),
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


def test_a_zipped_backup_is_taken_but_no_more_of_it_than_the_limit(home, monkeypatch):
    as_a_mac_zips = zipped(**{"Mine/backup.db": BACKUP, "__MACOSX/Mine/._backup.db": b"\0\5"})
    assert upload(home, as_a_mac_zips)["games"] == 4
    monkeypatch.setattr(unpacking, "MOST_MB", 1)
    assert "up to 1 MB" in upload(home, zipped(big=BACKUP + bytes(10**6)))["error"]


def test_a_large_photo_is_refused_before_anyone_holds_the_button(home):
    answer = home.ask("upload", size=23 * 10**6, start=list(b"\xff\xd8\xff\xe0 JFIF"))
    assert (answer.status_code, home.state["pending"]) == (400, None)


def test_a_piece_that_ends_where_the_last_one_did_is_a_repeat_and_a_longer_one_is_not(home):
    begun = home.ask("upload", size=len(BACKUP)).json["upload"]
    statuses = [send(home, begun, 0, BACKUP[:end]).status_code for end in (500, 500, 501)]
    assert (statuses, home.state["upload"]["received"]) == ([200, 200, 400], 500)


def test_one_phone_cannot_discard_the_upload_of_another(home, monkeypatch):
    begun, other = home.ask("upload", size=len(BACKUP)).json["upload"], home.app.test_client()
    send(home, begun, 0, BACKUP[:PIECE])
    assert other.post("/api/upload", json={"size": 5000}).status_code == 409
    assert begun["id"] not in other.get("/api/settings").text
    assert send(home, begun, PIECE, BACKUP[PIECE : 2 * PIECE]).status_code == 200
    monkeypatch.setattr(backups, "_IDLE_SECONDS", 0)
    assert other.post("/api/upload", json={"size": 5000}).status_code == 200
    assert folders(home) == []


def test_restoring_one_backup_again_and_again_keeps_one_set_aside(home):
    for _ in range(5):
        assert len(restore(home, BACKUP)) == 1
    assert folders(home) == ["before-restore-1"]


def test_a_fourth_set_deletes_the_oldest_only_after_the_box_has_asked(home, table):
    for number in range(3):
        assert len(restore(home, BACKUP)) == 1
        start(table, players=(f"Guest {number}", "Ben"))
    assert restore(home, BACKUP)[1:] == ["Delete an old set of 1 game for good?"]
    assert folders(home) == [f"before-restore-{number}" for number in (2, 3, 4)]


def test_a_backup_of_only_a_mat_carries_the_settings_and_no_secret(table, tmp_path):
    secrets = {"web.table_code": "86420975", "hotspot.password": "another-word"}
    with owned(table, tmp_path / "data", blind=True) as home:
        home.ask("mat", game="gargoyles", mat=list(MAT))
        home.overrides.change({"voice.volume": 1, **secrets})
        home.ask("join", code="86420975")
        backup = backup_of(home)
        known = (*secrets.values(), home.phone.get_cookie(COOKIE).value)
        assert not [secret for secret in known if secret.encode() in backup]
    with closing(Table(Store(tmp_path / "new"))) as new, owned(new, tmp_path / "new") as home:
        assert restore(home, backup)[1:] == ["Set the volume to 1?", "Use a new table code?"]
        assert list(new.snapshot.preferences.usual_play("gargoyles").mat) == list(MAT)
        assert home.overrides.values == {"voice.volume": 1, "web.table_code": True}
        assert (folders(home), home.phone.get("/settings").status_code) == ([], 200)


def test_only_a_few_downloads_lie_on_the_card_at_once(home):
    stalled = [home.phone.get("/export/backup.db") for _ in range(5)]
    assert [answer.status_code for answer in stalled] == [200] * 4 + [409]
    for answer in stalled:
        answer.close()
    assert backup_of(home).startswith(b"SQLite")
