import sqlite3
from contextlib import closing

import pytest

from companion.errors import StoreRefused
from companion.store import Store, database
from tests.support.tables import play, start


def sql(tmp_path, statement):
    with closing(sqlite3.connect(tmp_path / "data" / "spinbox.db")) as connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize("version", [7, 999])
def test_a_newer_database_is_refused_and_left_alone(open_table, tmp_path, version):
    open_table().close()
    sql(tmp_path, f"PRAGMA user_version = {version}")
    before = (tmp_path / "data" / "spinbox.db").read_bytes()
    with pytest.raises(StoreRefused, match="newer Spinbox"):
        open_table()
    assert (tmp_path / "data" / "spinbox.db").read_bytes() == before


def test_a_failed_migration_leaves_the_old_version_whole(open_table, tmp_path, monkeypatch):
    def half_done(db):
        db.run("DELETE FROM steps")
        raise StoreRefused("interrupted")

    table = open_table()
    start(table)
    before = play(table, "spin")
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, half_done])
        patch.setattr(database, "VERSION", database.VERSION + 1)
        with pytest.raises(StoreRefused, match="interrupted"):
            open_table()
    after = open_table().snapshot
    assert (after.playing.view, after.notices) == (before.view, ())


def test_a_second_store_on_the_same_folder_is_refused(table, tmp_path):
    with pytest.raises(StoreRefused, match="Another Spinbox"):
        Store(tmp_path / "data")
    assert start(table).playing


def test_a_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreRefused, match="it is a file"):
        Store(tmp_path / "file")


def test_a_missing_database_is_told_and_revisions_go_on_rising(open_table, tmp_path):
    table = open_table()
    revision = start(table).revision
    table.close()
    (tmp_path / "data" / "spinbox.db").unlink()
    table = open_table()
    assert table.snapshot.playing is None
    assert "is missing" in table.snapshot.notices[0].text
    assert start(table).revision > revision
