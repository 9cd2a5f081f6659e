"""What the box is doing when `power.py` cuts its power."""

import logging
import os
import random
import shutil
import sys
from contextlib import closing
from pathlib import Path

from companion.store import Store
from companion.store.backup.restore import restore
from companion.table import Table
from tests.faults.evening import everything, position
from tests.support.tables import play_randomly, start, undo


def tell(news):
    print("told", news, flush=True)
    os.read(0, 1)


def play(folder, actions):
    """From the very first start, with a clean stop half way."""
    rng = random.Random(1)
    for _ in range(2):
        with closing(Table(Store(folder), lambda: rng.randint(1, 6))) as table:
            for _ in range(int(actions) // 2):
                playing, roll = table.snapshot.playing, rng.random()
                if not playing or not playing.view.prompt or roll < 0.03:
                    start(table, rng.choice(["gargoyles", "gigamons"]))
                elif roll < 0.15 and playing.match.depth:
                    undo(table)
                else:
                    play_randomly(table, rng, steps=1)
                tell(position(table))


def read_all(folder):
    """Which migrates, or mends, whatever needs it."""
    with closing(Table(Store(folder))) as table:
        table.read(everything)
        tell("done")


def put_back(folder, backup):
    restore(Path(backup), folder)
    tell("done")


def put_back_from_a_phone(folder, backup):
    with closing(Table(Store(folder))) as table:
        (folder / "scratch-upload").mkdir()
        table.restore(Path(shutil.copy(backup, folder / "scratch-upload/spinbox.db")))
        tell("done")


if __name__ == "__main__":
    logging.disable()
    errand, folder, *arguments = sys.argv[1:]
    globals()[errand](Path(folder), *arguments)
