import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.errors import Damaged, StoreRefused
from companion.store import Store
from companion.store.backup.check import check_backup
from companion.store.backup.restore import restore
from tests.support.release import left_in_mid_game
from tests.support.tables import play_randomly, start, undo


@pytest.fixture
def backup(table, tmp_path):
    start(table, "gigamons", ("Zoë", "Leo"))
    play_randomly(table, random.Random(1), steps=8)
    table.read(lambda store: store.back_up(tmp_path / "backup.db"))
    return tmp_path / "backup.db"


def test_a_restore_brings_the_games_back_and_keeps_the_ones_it_replaces(
    table, backup, open_table, tmp_path
):
    saved = table.snapshot.playing.view
    later = start(table, players=("Later", "Game"))
    table.close()
    contents, aside = restore(backup, tmp_path / "data")
    table = open_table()
    assert (contents.games, table.snapshot.playing.view, table.snapshot.notices) == (1, saved, ())
    assert table.snapshot.revision > later.revision
    assert undo(table, 8).view.pile == 33

    table.close()
    assert restore(aside / "spinbox.db", tmp_path / "data")[0].games == 2
    assert open_table().snapshot.playing.match.names == ("Later", "Game")


def test_a_restore_tells_its_progress_from_nothing_to_the_whole(table, backup, tmp_path):
    table.close()
    restore(backup, tmp_path / "data", (told := []).append)
    assert (told[0], told[-1], told) == (0, 1, sorted(told))
    assert len(set(told)) > 2


def test_a_restore_into_an_empty_folder(backup, open_table, tmp_path):
    assert restore(backup, tmp_path / "new")[0].games == 1
    assert open_table(tmp_path / "new").snapshot.playing.match.names == ("Zoë", "Leo")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: b"", "not a Spinbox backup"),
        (lambda raw: b"match,game\n", "not a Spinbox backup"),
        (lambda raw: raw[:68] + bytes(4) + raw[72:], "not a Spinbox backup"),
        (lambda raw: raw[: len(raw) // 2], "damaged"),
        (lambda raw: raw.replace(b'"pile":33', b'"pile":32'), "damaged"),
        (lambda raw: raw[:60] + (8).to_bytes(4) + raw[64:], "newer Spinbox"),
    ],
    ids=["empty", "csv", "another program's", "cut", "altered", "newer"],
)
def test_a_wrong_or_damaged_backup_changes_nothing(table, backup, tmp_path, spoil, cause):
    table.close()
    backup.write_bytes(spoil(backup.read_bytes()))
    before = {path: path.read_bytes() for path in (tmp_path / "data").iterdir()}
    with pytest.raises(StoreRefused, match=cause):
        restore(backup, tmp_path / "data")
    assert {path: path.read_bytes() for path in (tmp_path / "data").iterdir()} == before


def test_a_restore_waits_for_the_daemon_to_stop(backup, tmp_path):
    with pytest.raises(StoreRefused, match="stop that one first"):
        restore(backup, tmp_path / "data")


def test_files_as_a_power_cut_left_them_can_be_restored(table, tmp_path):
    start(table)
    cut = shutil.copytree(tmp_path / "data", tmp_path / "cut")
    assert restore(cut / "spinbox.db", tmp_path / "new")[0].games == 1


def test_a_backup_whose_free_pages_are_miscounted_is_refused(table, backup, tmp_path):
    """Every row reads well, and only a later write would meet the damage."""
    raw = backup.read_bytes()
    backup.write_bytes(raw[:32] + (3).to_bytes(4) + (1).to_bytes(4) + raw[40:])
    with pytest.raises(StoreRefused, match="damaged"):
        restore(backup, tmp_path / "new")


@pytest.mark.parametrize("steps_after", [0, 1], ids=["only Redo", "only Go back"])
def test_a_backup_is_refused_for_a_damaged_step_whatever_reaches_it(table, tmp_path, steps_after):
    start(table)
    undone = play_randomly(table, random.Random(1), steps=3).step.id
    undo(table, 2)
    play_randomly(table, random.Random(2), steps=steps_after)
    table.read(lambda store: store.back_up(tmp_path / "backup.db"))
    raw = (tmp_path / "backup.db").read_bytes()
    (tmp_path / "backup.db").write_bytes(
        raw.replace(b" steps %d " % undone, b" steps_%d " % undone)
    )
    with pytest.raises(StoreRefused, match="damaged"):
        restore(tmp_path / "backup.db", tmp_path / "new")


def test_a_backup_that_is_not_there_is_named(tmp_path):
    with pytest.raises(StoreRefused, match=r"nowhere\.db cannot be read: no such file"):
        restore(tmp_path / "nowhere.db", tmp_path / "new")


@pytest.mark.parametrize("lost", ["spinbox.lock", "spinbox.db"])
def test_revisions_rise_past_the_old_games_or_their_mark(table, backup, open_table, tmp_path, lost):
    later = play_randomly(table, random.Random(2), steps=5).step.id
    table.close()
    (tmp_path / "data" / lost).unlink()
    restore(backup, tmp_path / "data")
    after = open_table().snapshot
    assert (after.revision > later, after.notices) == (True, ())


def test_a_copy_without_its_wal_does_not_take_the_place_of_the_games(tmp_path, open_table):
    by_hand = left_in_mid_game(tmp_path / "old") / "spinbox.db"
    Store(tmp_path / "empty").close()
    start(table := open_table())
    table.close()
    with pytest.raises(StoreRefused, match=r"holds no games.*spinbox\.db-wal"):
        restore(tmp_path / "empty/spinbox.db", tmp_path / "data")
    with pytest.raises(StoreRefused, match="holds no games"):
        restore(tmp_path / "empty/spinbox.db", tmp_path / "a new box")
    assert restore(by_hand, tmp_path / "data")[0].games == 3


def test_a_zipped_backup_is_restored_and_doing_so_again_keeps_no_copy(backup, tmp_path):
    zipped = Path(shutil.make_archive(tmp_path / "mail/mine", "zip", backup.parent, backup.name))
    for _ in range(3):
        contents, aside = restore(zipped, tmp_path / "new")
        assert (contents.games, aside) == (1, None)
    assert list((tmp_path / "new").glob("before-restore-*")) == []


@pytest.mark.parametrize("undone", [0, 3])
@pytest.mark.parametrize(
    "lost",
    [
        "steps WHERE key = (SELECT min(key) FROM steps)",
        "steps WHERE key = (SELECT max(key) FROM steps)",
        "matches WHERE key = 1",
    ],
)
def test_a_backup_that_lacks_one_row_of_a_game_is_refused(table, tmp_path, lost, undone):
    start(table, "gigamons")
    play_randomly(table, random.Random(1), steps=8)
    if undone:
        undo(table, undone)
    table.read(lambda store: store.back_up(tmp_path / "copy.db"))
    assert check_backup(tmp_path / "copy.db") == 1
    with closing(sqlite3.connect(tmp_path / "copy.db")) as database, database:
        database.execute(f"DELETE FROM {lost}")
    with pytest.raises(Damaged):
        check_backup(tmp_path / "copy.db")
