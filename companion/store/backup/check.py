"""Proves that a copy of the database is whole."""

from contextlib import closing
from pathlib import Path

from companion.errors import Damaged
from companion.model.match import Match
from companion.store import codec
from companion.store.database import Database
from companion.store.progress import Progress, part, unwatched
from companion.store.records import DAMAGED, PREFERENCES

STEPS_BETWEEN_REPORTS = 100


def check_backup(copy: Path, progress: Progress = unwatched) -> int:
    """Brings a copy up to this version, reads all of it, and returns how many games it holds."""
    with closing(Database(copy)) as database:
        database.prepare()
        if database.run("PRAGMA integrity_check") != [(b"ok",)]:
            raise Damaged(DAMAGED)
        database.get("settings", PREFERENCES)
        ledger, games = database.ledger(), 0
        steps_read, matches_read = part(progress, 0, 0.2), part(progress, 0.2, 1)
        # Go back also reaches the steps of an abandoned branch, which no match names.
        for count, step in enumerate(database.lines("steps")):
            if count % STEPS_BETWEEN_REPORTS == 0:
                steps_read(step.key / ledger.commit)
        for key in range(1, ledger.last_match + 1):
            games += _check_match(database, key)
            matches_read(key / ledger.last_match)
        return games


def _check_match(database: Database, key: int) -> bool:
    """Follows the match back to its first step; a missing row raises."""
    saved = database.get("matches", key).data
    if saved is None:
        return False
    match = codec.load(saved, Match)
    step: int | None = match.undone_steps[-1] if match.undone_steps else match.head
    while step is not None:
        step = database.get("steps", step).data.get("parent")
    return True
