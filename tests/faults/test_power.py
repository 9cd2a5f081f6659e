"""Power cuts that drop or tear whatever was not synced."""

import random
import shutil
import sys
from collections import Counter
from contextlib import closing, contextmanager

import pytest

from companion.store import Store
from companion.store.backup.restore import restore
from companion.table import Table
from tests.faults.evening import everything, play_an_evening, position
from tests.faults.power import moments_of
from tests.support.release import left_in_mid_game
from tests.support.tables import play_randomly, start

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cuts need LD_PRELOAD")


def cuts(moments, count, tmp_path):
    """The moments take turns, and each cut has a seed of its own."""
    order = random.Random(0).sample(moments, len(moments))
    for seed in range(count):
        moment = order[seed % len(order)]
        yield moment, moment.cut(tmp_path / f"cut-{seed}", random.Random(seed))
        shutil.rmtree(tmp_path / f"cut-{seed}")


@contextmanager
def restarted(folder):
    """Whatever the cut left, the box plays on, and nothing half made stays in its folder."""
    with closing(Table(Store(folder))) as table:
        yield table
        start(table)
    assert not [*folder.glob("scratch-*"), *folder.glob("*.part"), *folder.glob("*-next")]


def games_in(folder):
    with closing(Store(folder)) as store:
        return everything(store)


def test_in_play_nothing_acknowledged_is_lost(tmp_path, rounds):
    (folder := tmp_path / "data").mkdir()
    moments = moments_of("play", folder, rounds(80, 300))
    positions, outcomes = ["", *moments[-1].told], Counter()
    with closing(Store(folder)) as uncut:
        for moment, left in cuts(moments, rounds(30, 1500), tmp_path):
            with restarted(left) as table:
                acknowledged = len(moment.told)
                assert position(table) in positions[acknowledged : acknowledged + 2], left
                assert table.snapshot.notices == (), left
                if playing := table.snapshot.playing:
                    head = playing.match.head
                    assert table.read(everything)[playing.match.id][1] == uncut.steps(head)
                further = position(table) != positions[acknowledged]
                outcomes["one further" if further else "as acknowledged"] += 1
    print(f"play, {len(moments)} moments:", dict(outcomes))


def test_at_the_very_first_start_no_cut_is_taken_for_damage(tmp_path, rounds):
    (folder := tmp_path / "data").mkdir()
    moments = moments_of("read_all", folder)
    count = rounds(len(moments), 300)
    for _, left in cuts(moments, count, tmp_path):
        with restarted(left) as table:
            assert (table.snapshot.notices, table.snapshot.unsaved) == ((), None), left
    print(f"first start, {len(moments)} moments: {count} cuts left no trace")


def test_in_a_migration_every_game_is_kept(tmp_path, rounds):
    folder = left_in_mid_game(tmp_path / "data")
    moments, count = moments_of("read_all", folder), rounds(10, 300)
    whole = games_in(folder)
    assert len(whole) == 3
    for _, left in cuts(moments, count, tmp_path):
        with restarted(left) as table:
            assert (table.read(everything), table.snapshot.notices) == (whole, ()), left
    print(f"migration, {len(moments)} moments: {count} cuts kept every game")


@pytest.mark.parametrize(
    ("name", "harm"),
    [
        ("spinbox.db-wal", lambda raw: raw[:40] + b"?" + raw[41:]),
        ("spinbox.db", lambda raw: raw.replace(b" steps 5 ", b" steps 5_")),
    ],
    ids=["met at start-up", "met in an old game"],
)
def test_in_a_mend_the_cut_costs_nothing_more(tmp_path, rounds, name, harm):
    folder, *_ = play_an_evening(tmp_path)
    (folder / name).write_bytes(harm((folder / name).read_bytes()))
    moments, count = moments_of("read_all", folder), rounds(15, 300)
    with closing(Store(folder)) as store:
        mended, report = everything(store), store.report
    assert "kept 4 games" in report
    for _, left in cuts(moments, count, tmp_path):
        with restarted(left) as table:
            assert table.read(everything) == mended, left
            assert [notice.text for notice in table.snapshot.notices] == [report], left
        assert [path.name for path in left.glob("damaged-*")] == ["damaged-1"], left
    print(f"mend, {len(moments)} moments: {count} cuts ended as the uncut mend did")


@pytest.mark.parametrize("errand", ["put_back", "put_back_from_a_phone"])
def test_in_a_restore_the_games_are_the_old_or_the_new(open_table, tmp_path, rounds, errand):
    """Four of the seven old games are only in the WAL."""
    table = open_table(tmp_path / "live")
    for game in range(1, 8):
        start(table)
        play_randomly(table, random.Random(game), steps=3)
        if game == 2:
            table.read(lambda store: store.back_up(tmp_path / "backup.db"))
            new = table.read(everything)
        if game == 3:
            table = open_table(tmp_path / "live")
    old, revision = table.read(everything), table.snapshot.revision
    folder = shutil.copytree(tmp_path / "live", tmp_path / "data")
    moments, outcomes = moments_of(errand, folder, tmp_path / "backup.db"), Counter()
    for moment, left in cuts(moments, rounds(len(moments), 300), tmp_path):
        with restarted(left) as table:
            found = table.read(everything)
            assert found in ([new] if moment.told else [old, new]), left
            assert (table.snapshot.notices, table.snapshot.revision >= revision) == ((), True), left
        if found == new:
            restore(left / "before-restore-1/spinbox.db", left / "again")
            assert games_in(left / "again") == old, left
        outcomes["new" if found == new else "old"] += 1
    assert outcomes.keys() == {"old", "new"}
    print(f"{errand}, {len(moments)} moments:", dict(outcomes))
