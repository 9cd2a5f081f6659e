"""Truncated, overwritten and bit-flipped databases and WALs."""

import random
import shutil
from collections import Counter
from contextlib import closing

import pytest

from companion.errors import Damaged
from companion.store import Store
from companion.table import Table
from tests.faults.evening import (
    everything,
    flip,
    only_true_games,
    overwrite,
    play_an_evening,
    truncate,
)
from tests.support.tables import start
from tests.support.warm_daemon import WarmDaemon


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    return play_an_evening(tmp_path_factory.mktemp("evening"))


@pytest.mark.parametrize("name", ["spinbox.db", "spinbox.db-wal"])
@pytest.mark.parametrize("harm", [truncate, overwrite, flip])
def test_nothing_false_is_shown_and_any_loss_is_told(evening, tmp_path, rounds, name, harm):
    cut, _, whole, _ = evening
    outcomes = Counter()
    for seed in range(rounds(10, 500)):
        folder = shutil.copytree(cut, tmp_path / "data")
        damaged = harm((folder / name).read_bytes(), random.Random(seed))
        (folder / name).write_bytes(damaged)
        with closing(Table(Store(folder))) as table:
            found, told = only_true_games(table, evening, seed), table.snapshot.notices
            try:
                new = start(table).playing.match
            except Damaged:  # damage that only a write meets
                found, told = only_true_games(table, evening, seed), table.snapshot.notices
                assert told, seed
                new = start(table).playing.match
            after = table.read(everything)
            assert (after.pop(new.id)[0], after) == (new, found), seed
        if told:
            kept = [path.read_bytes() for path in folder.glob(f"damaged-*/{name}")]
            # Play may have gone on in the WAL before the damage came to light.
            assert damaged in kept or (kept and name.endswith("wal")), seed
        outcomes["harmless" if not told else "mended whole" if found == whole else "told loss"] += 1
        shutil.rmtree(folder)
    print(dict(outcomes))


def test_one_flipped_bit_costs_at_most_one_step(evening, tmp_path):
    cut, _, whole, _ = evening
    folder = shutil.copytree(cut, tmp_path / "data")
    Store(folder).close()
    raw = (folder / "spinbox.db").read_bytes()
    (folder / "spinbox.db").write_bytes(raw.replace(b'"pile":31', b'"pile":30', 1))
    with closing(Table(Store(folder))) as table:
        found = table.read(everything)
    assert [match.scores for match, _ in found.values()] == [m.scores for m, _ in whole.values()]
    assert (
        sum(len(steps) for _, steps in whole.values()) - sum(len(s) for _, s in found.values()) <= 1
    )


@pytest.mark.parametrize(
    ("name", "harm"),
    [
        ("spinbox.db", lambda raw: bytes(4096) + raw[4096:]),
        ("spinbox.db", lambda raw: raw[:63] + bytes([raw[63] ^ 1]) + raw[64:]),
        ("spinbox.db-wal", lambda raw: raw[:40] + b"?" + raw[41:]),
    ],
    ids=["first page wiped", "version flipped", "first frame spoilt"],
)
def test_the_daemon_boots_keeps_the_game_and_says_what_happened(tmp_path, name, harm):
    with WarmDaemon(tmp_path) as daemon:
        daemon.start_game("gigamons")
        before = daemon.play("pair:electromon", "pair:polymon")
        daemon.kill() if name.endswith("wal") else daemon.stop()
        damaged = harm((daemon.data / name).read_bytes())
        (daemon.data / name).write_bytes(damaged)
        after = daemon.start().state
        assert after["match"] == before["match"]
        assert after["revision"] > before["revision"]
        assert "kept 1 game" in after["notices"][0]["text"]
        assert (daemon.data / "damaged-1" / name).read_bytes() == damaged
        assert daemon.post("dismiss")["notices"] == []
        assert daemon.play("kind:geomon")["match"]["turn"] == 1
