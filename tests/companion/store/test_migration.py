"""From format 1, as a real box left it."""

import json
import random
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from companion.errors import StoreRefused
from companion.store import Store, database
from tests.faults.evening import everything
from tests.support.daemon import ROOT, SPINBOX
from tests.support.release import answer_then, left_in_mid_game
from tests.support.tables import play, play_randomly
from web.app import create_app


@pytest.fixture
def folder(tmp_path):
    return left_in_mid_game(tmp_path / "old")


def as_then(now, then):
    """The answer without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in then}
    if isinstance(now, list) and isinstance(then, list):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


def rows(folder, scratch):
    """Read from a copy, since even opening a database folds its WAL in."""
    copy = shutil.copytree(folder, scratch)
    with closing(sqlite3.connect(copy / "spinbox.db")) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


@pytest.mark.parametrize("arrival", ["in place", "by spinbox restore"])
def test_the_game_goes_on_from_the_same_question(open_table, folder, tmp_path, arrival):
    if arrival != "in place":
        backup, folder = folder / "spinbox.db", tmp_path / "new"
        command = [*SPINBOX, "restore", backup, "--data-dir", folder]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
        assert "3 games" in done.stdout
    table = open_table(folder)
    phone = create_app(table).test_client()
    now, then = phone.get("/api/state").json, answer_then("/api/state")
    assert (now["notices"], now["redo"], now["step"]) == ([], True, then["step"])
    assert now["revision"] == then["revision"] + (arrival != "in place")
    for field in ("turn", "pile", "spin", "players", "story", "rules", "board", "undo"):
        assert as_then(now["match"][field], then["match"][field]) == then["match"][field]
    assert now["match"]["prompt"]["id"] == then["match"]["prompt"]["id"]
    with phone.get("/export/games.json") as games:
        then = answer_then("/export/games.json")
        assert as_then(json.loads(games.data), then) == then
    with phone.get("/export/games.csv") as games:
        as_it_was = re.sub(r',"(unsure|no)"\r', "\r", games.text)
        assert as_it_was == answer_then("/export/games.csv")

    assert play(table, "card:gargoyle").match.scores == (0, -1, 1)
    won = play_randomly(table, random.Random(1))
    assert open_table(folder).snapshot.playing.view == won.view


def test_the_file_itself_and_its_ledger_both_say_its_format(folder, tmp_path):
    """An older Spinbox refuses the file only if the two agree; otherwise it sees a flipped bit."""
    with closing(Store(folder)):
        raw = (folder / "spinbox.db").read_bytes()
    assert int.from_bytes(raw[60:64]) == 4
    assert b'{"format":4,' in raw


def test_a_migration_rewrites_only_the_ledger(folder, tmp_path):
    """So that it takes no longer with years of games."""
    before = rows(folder, tmp_path / "before")
    Store(folder).close()
    after = rows(folder, tmp_path / "after")
    changed = [old for old, new in zip(before, after, strict=True) if old != new]
    assert [str(row)[:32] for row in changed] == ["(1,)", 'INSERT INTO "settings" VALUES(1,']


@pytest.mark.parametrize(
    "mistake",
    [
        lambda db: db.run("UPDATE steps SET no_such_column = 1"),
        lambda db: db.run("INSERT INTO matches VALUES (1, NULL)"),
        lambda db: db.get("matches", 1).data["no such field"],
    ],
    ids=["bad SQL", "a constraint", "bad Python"],
)
def test_a_failed_migration_changes_nothing_and_is_not_called_damage(
    folder, tmp_path, monkeypatch, mistake
):
    def faulty(db):
        db.run("DELETE FROM steps")
        mistake(db)

    before = rows(folder, tmp_path / "before")
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [database.MIGRATIONS[0], faulty])
        with pytest.raises(StoreRefused, match=r"could not upgrade .* left them as they were"):
            Store(folder)
    assert rows(folder, tmp_path / "after") == before
    assert not [path for path in folder.iterdir() if path.is_dir()]
    with closing(Store(folder)) as store:
        assert (len(everything(store)), store.report) == (3, "")


def test_on_a_full_disk_the_game_is_shown_and_the_migration_waits(open_table, folder, monkeypatch):
    def too_big(db):
        db.run("PRAGMA max_page_count = 1")
        db.run("INSERT INTO steps VALUES (999, zeroblob(100000))")

    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [database.MIGRATIONS[0], too_big])
        table = open_table(folder)
    assert (table.snapshot.unsaved.text, table.snapshot.playing.match.id) == (database.FULL, 3)
    assert play(table, "card:gargoyle").match.scores == (0, -1, 1)


def test_a_cut_wal_is_mended_before_the_migration_can_write_over_it(folder, tmp_path):
    with closing(Store(left_in_mid_game(tmp_path / "whole"))) as store:
        whole = everything(store)
    wal = folder / "spinbox.db-wal"
    wal.write_bytes(wal.read_bytes()[:40] + b"?" + wal.read_bytes()[41:])
    with closing(Store(folder)) as store:
        assert (everything(store), "kept 3 games." in store.report) == (whole, True)


@pytest.mark.parametrize("migrated", [False, True], ids=["format 1", "format 3"])
@pytest.mark.parametrize("bit", [0, 1, 2, 9, 31])
def test_a_flipped_bit_in_the_version_is_damage_and_not_a_newer_spinbox(folder, migrated, bit):
    Store(folder).close() if migrated else database_without_its_wal(folder)
    raw = (folder / "spinbox.db").read_bytes()
    flipped = (int.from_bytes(raw[60:64]) ^ 1 << bit).to_bytes(4)
    (folder / "spinbox.db").write_bytes(raw[:60] + flipped + raw[64:])
    with closing(Store(folder)) as store:
        assert "kept 3 games." in store.report


def database_without_its_wal(folder):
    with closing(sqlite3.connect(folder / "spinbox.db")) as connection:
        connection.execute("PRAGMA wal_checkpoint")


@pytest.mark.parametrize("harmed", [False, True], ids=["sound", "damaged"])
def test_a_later_format_is_refused_though_it_is_one_bit_away(folder, monkeypatch, harmed):
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, *[lambda db: None] * 4])
        patch.setattr(database, "VERSION", 7)
        Store(folder).close()
    raw = (folder / "spinbox.db").read_bytes()
    raw = b"?" + raw[1:] if harmed else raw
    (folder / "spinbox.db").write_bytes(raw)
    with pytest.raises(StoreRefused, match=r"newer Spinbox \(format 7"):
        Store(folder)
    assert [path.read_bytes() for path in folder.rglob("spinbox.db")] == [raw]
