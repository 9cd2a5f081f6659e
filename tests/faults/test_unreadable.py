"""One 4 KB block of the database or its WAL gives EIO."""

import multiprocessing
import random
import re
import shutil
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress

import pytest

from companion.errors import Damaged
from companion.store import Store
from companion.store.backup.restore import restore
from companion.table import Table
from tests.fakes.preload import library
from tests.faults.evening import everything, only_true_games, play_an_evening
from tests.support.tables import start
from web.app import create_app

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="read errors need LD_PRELOAD")
BLOCK = 4096


@pytest.fixture
def on_a_worn_card(tmp_path, monkeypatch):
    """Calls a function in a process that has the fake disk."""
    monkeypatch.setenv("LD_PRELOAD", library("disk"))
    monkeypatch.setenv("FAKE_DISK", str(tmp_path / "data"))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield lambda function, *values: pool.submit(function, tmp_path, *values).result()


def worn_copy(original, tmp_path, name, start, end):
    (tmp_path / "data.unreadable").unlink(missing_ok=True)
    shutil.rmtree(tmp_path / "data", ignore_errors=True)
    folder = shutil.copytree(original, tmp_path / "data")
    (tmp_path / "data.unreadable").write_text(f"{(folder / name).stat().st_ino} {start} {end}")
    return folder


def steps_outside(folder, name, at):
    files = {path.name: path.read_bytes() for path in folder.glob("spinbox.db*")}
    pieces = [files[name][:at], files.pop(name)[at + BLOCK :], *files.values()]
    line = re.compile(rb"SBX \w{8} steps (\d+) \d+ \{[^\0\n]*\}\n")
    return {int(key) for piece in pieces for key in line.findall(piece)}


def each_block(tmp_path, count):
    evening = cut, revision, whole, _ = play_an_evening(tmp_path)
    blocks = [
        (name, at)
        for name in ("spinbox.db", "spinbox.db-wal")
        for at in range(0, (cut / name).stat().st_size, BLOCK)
    ]
    outcomes = Counter()
    others = random.Random(1).sample(blocks[1:], min(count, len(blocks)) - 1)
    for block in [blocks[0], *others]:
        name, at = block
        folder = worn_copy(cut, tmp_path, name, at, at + BLOCK)
        with closing(Table(Store(folder))) as table:
            backup = create_app(table).test_client().get("/export/backup.db")
            assert backup.status_code == 200, block
            (tmp_path / "backup.db").write_bytes(backup.data)
            backup.close()
            found, told = only_true_games(table, evening, block), table.snapshot.notices
            if told:
                lost = [n for n in steps_outside(cut, name, at) if not table.read(has_step(n))]
                assert not lost, block
            with suppress(Damaged):  # a block that only a write meets
                start(table)
            assert start(table).playing, block
        outcomes["harmless" if not told else "mended whole" if found == whole else "told loss"] += 1

        folder = worn_copy(cut, tmp_path, name, at, at + BLOCK)
        assert restore(tmp_path / "backup.db", folder)[0].games == len(found) == len(whole), block
        with closing(Store(folder)) as store:
            assert (everything(store), store.revision > revision) == (found, True), block
    return len(blocks), outcomes


def has_step(key):
    return lambda store: store.has_step(key)


def test_a_block_costs_only_what_was_in_it_and_blocks_no_backup_or_restore(on_a_worn_card, rounds):
    blocks, outcomes = on_a_worn_card(each_block, rounds(8, 1000))
    assert outcomes["mended whole"] + outcomes["told loss"]
    print(f"of {blocks} blocks:", dict(outcomes))


def whole_file(tmp_path):
    cut, _, whole, _ = play_an_evening(tmp_path)
    Store(cut).close()
    folder = worn_copy(cut, tmp_path, "spinbox.db", 0, 1 << 40)
    with closing(Table(Store(folder))) as table:
        assert "not yet mended" in table.snapshot.unsaved.text
        table.retry_saving()
        (tmp_path / "data.unreadable").unlink()
        table.retry_saving()
        assert (table.read(everything), table.snapshot.unsaved) == (whole, None)
    return [path.name for path in folder.glob("damaged-*")]


def test_a_card_that_reads_nothing_is_waited_for(on_a_worn_card):
    assert on_a_worn_card(whole_file) == ["damaged-1"]
