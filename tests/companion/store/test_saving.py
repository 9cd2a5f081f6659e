"""What one commit holds, and how the store says that it cannot make one."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from companion.errors import NoSuchMatch, NotSaved, StoreRefused
from companion.store import Store
from companion.store.database import BUSY, FULL, Database
from tests.support.tables import play, start


@pytest.fixture
def restart(table, tmp_path):
    """Opens a bare store on two games, as a restart would."""
    start(table)
    start(table)
    play(table, "spin")
    table.close()
    stores = []

    def reopen():
        for store in stores:
            store.close()
        stores.append(Store(tmp_path / "data"))
        return stores[-1]

    yield reopen
    stores[-1].close()


def limit_pages(store, most):
    store._live.database.run(f"PRAGMA max_page_count = {most}")


def test_every_commit_is_synced(tmp_path):
    with closing(Database(tmp_path / "spinbox.db")) as database:
        database.prepare()
        assert database.run("PRAGMA synchronous") == [(2,)]  # FULL


def test_other_matches_and_memos_are_saved_without_moving_the_table(restart):
    store = restart()
    revision, hidden = store.revision, [replace(match, hidden=True) for match in store.matches()]
    assert store.memo("respellings") is None
    store.save(others=hidden, memos={"respellings": [1, 2]})
    store.save(memos={"respellings": [3]})
    store = restart()
    assert (list(store.matches()), store.revision, store.on_table) == (hidden, revision, 2)
    assert store.memo("respellings") == [3]


def test_a_commit_that_does_not_fit_saves_no_part_and_is_the_trouble(restart):
    store = restart()
    change = {"others": [replace(store.match(1), hidden=True)], "key": "tap"}
    change["memos"] = {"respellings": "long" * 9000}
    commit = store.next_commit
    limit_pages(store, 1)
    with pytest.raises(NotSaved):
        store.save(**change)
    assert (store.trouble.message, store.next_commit) == (FULL, commit)
    assert (
        store.match(1).hidden,
        store.has_key("tap"),
        store.memo("respellings") == "long" * 9000,
    ) == (
        False,
        False,
        False,
    )
    limit_pages(store, 1000)
    store.save(**change)
    assert (store.trouble, store.match(1).hidden, store.has_key("tap")) == (None, True, True)


@pytest.mark.parametrize("saved", [3, 16, 271, 300])
def test_the_latest_256_keys_are_known_across_a_restart(restart, saved):
    keys = [f"tap {number}" for number in range(saved)]
    store = restart()
    assert not store.has_key(keys[0])
    for key in keys:
        store.save(key=key)
    store.save()
    expected = [False] * (saved - 256) + [True] * min(saved, 256)
    assert [store.has_key(key) for key in keys] == expected
    store = restart()
    assert [store.has_key(key) for key in keys] == expected
    store.save(key="one more")
    assert all(map(store.has_key, [*keys[-255:], "one more"]))


def test_long_keys_outlast_a_mend(restart):
    store, keys = restart(), [str(number) * 500 for number in range(20)]
    for key in keys:
        store.save(key=key)
    store.mend()
    assert all(map(store.has_key, keys))


def test_a_lost_memo_is_no_damage(restart, tmp_path):
    store = restart()
    store.save(memos={"respellings": "wombat"})
    store.close()
    path = tmp_path / "data/spinbox.db"
    path.write_bytes(path.read_bytes().replace(b"wombat", b"wombot"))
    store = restart()
    assert (store.memo("respellings"), store.report, store.mends) == (None, "", 0)


def test_numbers_from_outside_are_no_damage(restart):
    store = restart()
    head = store.match(2).head
    store.save()
    assert [n for n in (-1, 0, head, store.next_commit - 1, 10**30) if store.has_step(n)] == [head]
    for number in (0, 3, 10**30):
        with pytest.raises(NoSuchMatch):
            store.match(number)
    assert [[m.id for m in store.matches(n)] for n in (1, 2, 9)] == [[], [1], [2, 1]]


def test_while_another_program_holds_the_file_the_store_waits(restart, tmp_path):
    restart().close()
    with closing(sqlite3.connect(tmp_path / "data/spinbox.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        store = restart()
        assert (store.writable, store.trouble.message) == (False, BUSY)
        with pytest.raises(NotSaved, match="Another program"):
            store.save()
    store.reopen()
    assert (store.writable, store.trouble, store.last_match, store.mends) == (True, None, 2, 0)


def test_an_error_that_is_not_corruption_is_not_called_damage(tmp_path):
    with closing(Database(None)) as database, pytest.raises(StoreRefused, match="no such table"):
        database.run("SELECT 1 FROM nowhere")


def test_a_match_that_is_only_amended_does_not_come_to_the_table(restart):
    store = restart()
    revision = store.revision
    store.save(match=replace(store.match(1), hidden=True))
    assert (store.on_table, store.revision) == (2, revision)


def test_a_commit_that_fails_half_way_does_not_hold_up_the_next(restart):
    store = restart()
    with pytest.raises(TypeError):
        store.save(others=[replace(store.match(1), hidden=True)], memos={"respellings": object()})
    store.save()
    assert not restart().match(1).hidden


def test_a_tap_is_saved_while_a_backup_is_being_made(restart, tmp_path):
    store = restart()
    with ThreadPoolExecutor(1) as phone:
        store.back_up(
            tmp_path / "backup.db", lambda done: phone.submit(store.save, key="tap").result(20)
        )
    assert store.has_key("tap")
