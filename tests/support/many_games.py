"""A data folder with years of games in it."""

import random
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from companion.store import Store, codec
from companion.store.database import Database, table_record
from companion.store.records import Record
from companion.table import Table
from tests.support.rules import NAMES
from tests.support.tables import play_randomly, start

PLAYED = 20


def fill(folder: Path, games: int) -> None:
    """Plays a few whole games, and stores copies of them, every step included."""
    rng = random.Random(1)
    with closing(Table(Store(folder), lambda: rng.randint(1, 6))) as table:
        for number in range(PLAYED):
            start(table, ("gargoyles", "gigamons")[number % 2], NAMES)
            play_randomly(table, rng)
        played = table.read(lambda store: [(m, store.steps(m.head)) for m in store.matches()])
        commit = table.snapshot.revision
    with closing(Database(folder / "spinbox.db")) as database, database.transaction():
        for key in range(PLAYED + 1, games + 1):
            (match, steps), parent = played[key % PLAYED], None
            for step in steps:
                commit += 1
                copy = replace(step, id=commit, match=key, parent=parent)
                database.put([Record("steps", commit, commit, codec.dump(copy))])
                parent = commit
            database.put(
                [Record("matches", key, commit, codec.dump(replace(match, id=key, head=commit)))]
            )
        database.put([table_record(commit, commit, games, games)])
