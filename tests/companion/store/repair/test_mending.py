"""How a mend goes about its work, and what it leaves in the folder."""

import errno
import os
import random
import shutil
from contextlib import closing
from itertools import pairwise
from unittest import mock

import pytest

from companion.errors import Damaged, NotSaved
from companion.store import Stopped, Store
from companion.store.backup.restore import restore
from companion.store.records import Record, find_lines
from companion.store.repair import blocks, salvage
from companion.table import Table, plain_spinner
from tests.faults.evening import everything
from tests.support.box import Box
from tests.support.tables import play_randomly, start
from web.app import create_app


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def whole(table, tmp_path):
    """Three games, and a backup of them."""
    for seed in range(3):
        start(table)
        play_randomly(table, random.Random(seed), steps=12)
    table.read(lambda store: store.back_up(tmp_path / "backup.db"))
    games = table.read(everything)
    table.close()
    return games


def spoil(folder, old=b"SQLite", new=b"SQLitf"):
    path = folder / "spinbox.db"
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def spoil_step(folder, step):
    spoil(folder, b" steps %d " % step.id, b" steps %d_" % step.id)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.is_dir())


def no_room():
    return mock.patch("shutil.disk_usage", return_value=mock.Mock(free=20_000))


def stop_at(part):
    def progress(done):
        if done >= part:
            raise Stopped

    return progress


def test_progress_rises_from_nothing_to_the_whole(whole, folder, monkeypatch):
    monkeypatch.setattr(blocks, "STRETCH", blocks.BLOCK)
    monkeypatch.setattr(salvage, "LINES_IN_A_COMMIT", 5)
    spoil(folder)
    told = []
    with closing(Store(folder, told.append)) as store:
        assert everything(store) == whole
    assert (told[0], told[-1], told) == (0, 1, sorted(told))
    assert max(after - before for before, after in pairwise(told)) < 0.2


def test_a_line_that_lies_across_two_stretches_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(blocks, "STRETCH", blocks.BLOCK)
    lines = [Record("steps", key, key, "x" * 700).seal() for key in range(30)]
    (tmp_path / "wal").write_bytes(b"".join(lines))
    stretches = blocks.Reader([tmp_path / "wal"]).stretches(lambda done: None)
    assert [line.seal() for found in stretches for line in found] == lines


def test_a_line_that_lost_its_end_does_not_take_the_next_with_it():
    records = [Record("steps", key, key, {"pile": key}) for key in (1, 2)]
    found = find_lines(records[0].seal()[:-5] + records[1].seal())
    assert [line.record() for line in found] == records[1:]


def test_a_mend_that_is_stopped_again_and_again_makes_no_further_copy(whole, folder):
    spoil(folder)
    damaged = (folder / "spinbox.db").read_bytes()
    for part in (0, 0.5, 0.95):
        with pytest.raises(Stopped):
            Store(folder, stop_at(part))
        assert [path.read_bytes() for path in folder.rglob("*.db")] == [damaged]
    (folder / "scratch-left-by-a-kill").mkdir()
    with closing(Store(folder)) as store:
        assert (everything(store), "damaged-1." in store.report) == (whole, True)
    assert names_in(folder) == ["damaged-1"]


def test_a_store_whose_mend_was_stopped_refuses_reads_and_writes(whole, folder):
    with closing(Store(folder, stop_at(0))) as store:
        with pytest.raises(Stopped):
            store.mend()
        for deed in (store.save, lambda: everything(store), lambda: store.step(2)):
            with pytest.raises(NotSaved, match="damaged"):
                deed()


def test_a_page_whose_mend_is_stopped_is_refused(whole, folder):
    spoil_step(folder, whole[1][1][3])
    with closing(Table(Store(folder, stop_at(0)))) as table:
        answer = create_app(table).test_client().get("/history/1")
    assert (answer.status_code, "shutting down" in answer.text) == (503, True)


def test_the_buttons_can_be_mashed_while_the_games_cannot_be_read(whole, folder, open_table):
    spoil(folder)
    with no_room(), closing(Box(table := open_table(), blind=True)) as box:
        rng = random.Random(1)
        for _ in range(60):
            box.press(rng.choice(["main", "left", "right", "undo"]), rng.choice([0.1, 0.1, 1]))
            box.wait(rng.choice([0, 2]))
        assert "not yet mended" in table.snapshot.unsaved.text
        plain_spinner.use_spinner(table, "close")
        with closing(Box(table, blind=True)) as calm:
            assert "Power off" in calm.settle().tap("right").pick("Settings").rows
    table.retry_saving()
    assert table.read(everything) == whole


def test_a_restore_ends_an_unfinished_mend_and_keeps_its_files(whole, folder, tmp_path):
    spoil(folder)
    with pytest.raises(Stopped):
        Store(folder, stop_at(0))
    contents, aside = restore(tmp_path / "backup.db", folder)
    assert (contents.games, aside) == (3, folder / "damaged-1")
    with closing(Store(folder)) as store:
        assert (everything(store), store.report) == (whole, "")


def test_a_database_copied_in_by_hand_is_not_mixed_with_an_unfinished_mend(whole, folder, tmp_path):
    spoil(folder)
    damaged = (folder / "spinbox.db").read_bytes()
    with pytest.raises(Stopped):
        Store(folder, stop_at(0))
    shutil.copy(tmp_path / "backup.db", folder / "spinbox.db")
    with closing(Store(folder)) as store:
        assert (everything(store), store.mends) == (whole, 0)
    assert (folder / "damaged-1/spinbox.db").read_bytes() == damaged


def test_the_report_stays_through_restarts_and_games_until_dismissed(whole, folder, open_table):
    spoil(folder)
    [notice] = open_table().snapshot.notices
    table = open_table()
    assert start(table).notices == (notice,)
    table = open_table()
    assert table.snapshot.notices == (notice,)
    assert table.dismiss_report().notices == ()
    assert open_table().snapshot.notices == ()


def test_a_missing_database_is_told_after_a_restart_too(whole, folder):
    (folder / "spinbox.db").unlink()
    Store(folder).close()
    with closing(Store(folder)) as store:
        assert "is missing" in store.report
        store.dismiss_report()
        assert store.report == ""


def test_a_second_mend_does_not_hide_the_first_ones_loss(whole, folder):
    spoil_step(folder, whole[1][1][3])
    with closing(Store(folder)) as store:
        store.save(memos={"respellings": ["kept"]})
        store.mend()
        assert store.memo("respellings") == ["kept"]
        store.mend()
        assert "kept 3 games; 1 may have lost steps" in store.report
        store.dismiss_report()
        store.mend()
        assert "kept 3 games. " in store.report


def test_commits_that_left_no_trace_are_told_as_a_loss(whole, folder, open_table, tmp_path):
    table = open_table()
    revision = start(table).revision
    table.close()
    shutil.copy(tmp_path / "backup.db", folder / "spinbox.db")
    with closing(Store(folder)) as store:
        assert "kept 3 games; 1 may have lost steps" in store.report
        assert store.revision > revision


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"record BLOB", b"recorf BLOB"),
        (b"TABLE steps", b"TABLE st\xffps"),
        (b"CREATE TABLE steps", b"CREATE T\xffBLE steps"),
        (b"\4" + bytes(11) + b"\1", b"\x44" + bytes(11) + b"\1"),
    ],
    ids=["a column's name", "a table's name", "a keyword", "the schema's format"],
)
def test_a_garbled_schema_is_damage(whole, folder, old, new):
    spoil(folder, old, new)
    with closing(Store(folder)) as store:
        assert (everything(store), store.mends) == (whole, 1)


def test_a_backup_that_a_mend_overtakes_starts_again(whole, folder, tmp_path):
    with closing(Store(folder)) as store, pytest.raises(Damaged):
        store.back_up(tmp_path / "another.db", lambda done: store.mend())


@pytest.mark.parametrize(
    "route",
    [
        *("/history", "/history/1", "/wins", "/rigged"),
        *("/export/games.csv", "/export/games.json", "/export/backup.db"),
    ],
)
def test_with_no_room_to_mend_an_old_game_each_page_says_why(whole, folder, open_table, route):
    spoil(folder, b" matches 1 ", b" matches 1_")
    table = open_table()
    before, phone = table.snapshot.playing.view, create_app(table).test_client()
    with no_room():
        for _ in range(2):  # the request that meets the damage, and one that meets the stand-in
            page = phone.get(route, headers={"Accept": "text/html"})
            assert page.status_code == 503
            assert "damaged, and not yet mended" in page.text
            assert "storage is full" in page.text
        table.retry_saving()
        assert (table.snapshot.playing.view, table.snapshot.unsaved) == (before, None)
        assert names_in(folder) == []
    with phone.get(route) as page:
        assert page.status_code == 200


def test_a_cut_wal_waits_whole_for_room_to_mend(open_table, folder, tmp_path):
    table = open_table(tmp_path / "live")
    before = start(table).playing
    wal = shutil.copytree(tmp_path / "live", folder) / "spinbox.db-wal"
    wal.write_bytes(wal.read_bytes()[:40] + b"?" + wal.read_bytes()[41:])
    with no_room():
        table = open_table()
        table.retry_saving()
        assert "not yet mended" in table.snapshot.unsaved.text
        assert table.snapshot.revision >= before.step.id
    table.retry_saving()
    assert (table.snapshot.playing.view, names_in(folder)) == (before.view, ["damaged-1"])


@pytest.mark.parametrize("state", ["sound", "in the middle of a mend", "short of commits"])
def test_a_read_only_card_shows_the_games_only_if_they_are_all_there(
    whole, folder, tmp_path, state
):
    if state == "in the middle of a mend":
        (folder / "damaged-1.part").mkdir()
    elif state == "short of commits":
        with closing(Store(folder)) as store:
            store.save()
        shutil.copy(tmp_path / "backup.db", folder / "spinbox.db")
    read_only = mock.patch("os.statvfs", return_value=mock.Mock(f_flag=os.ST_RDONLY))
    with mock.patch("os.access", return_value=False), read_only, closing(Store(folder)) as store:
        assert (store.writable, "read-only" in store.trouble.message) == (False, True)
        if state == "sound":
            assert everything(store) == whole
        else:
            with pytest.raises(NotSaved, match="read-only"):
                everything(store)


def test_a_mend_that_runs_out_of_room_ends_its_progress_and_is_tried_again(whole, folder):
    spoil(folder)
    told = []
    with mock.patch.object(blocks, "FileIO", side_effect=OSError(errno.ENOSPC, "")):
        store = Store(folder, told.append)
    with closing(store):
        assert ("storage is full" in store.trouble.message, told[-1]) == (True, 1)
        store.reopen()
        assert (everything(store), names_in(folder)) == (whole, ["damaged-1"])
