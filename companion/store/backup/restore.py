"""Puts a backup in place of the stored games, which are kept beside it."""

from contextlib import closing
from pathlib import Path

from companion.errors import Damaged, StoreRefused
from companion.store.backup.check import check_backup
from companion.store.backup.contents import Contents, contents_of
from companion.store.backup.kept_aside import delete_copies, fingerprint_of
from companion.store.backup.unpacking import (
    HEADER_BYTES,
    copy_database,
    is_a_backup,
    unzip_in_place,
)
from companion.store.data_folder import DataFolder
from companion.store.database import Database, table_record
from companion.store.progress import Progress, part, unwatched
from companion.store.repair.blocks import Reader


def restore(
    backup: Path, data_dir: Path, progress: Progress = unwatched
) -> tuple[Contents, Path | None]:
    """Returns what was restored, and where the earlier games now are, if they were others."""
    _check_start(backup)
    folder = DataFolder(data_dir)
    try:
        folder.claim()
        progress(0)
        with folder.scratch() as copy:
            copy_database(backup, copy)
            unzip_in_place(copy)
            try:
                check_backup(copy, part(progress, 0, 0.8))
                if (contents := contents_of(copy)).is_empty:
                    raise StoreRefused(
                        f"{backup} holds no games, so nothing was changed. If it was copied by "
                        f"hand, its games may be in {backup.name}-wal: put that file beside it."
                    )
                fingerprint = fingerprint_of(copy)
                make_ready(copy, _last_commit(folder, part(progress, 0.8, 1)))
            except Damaged as damage:
                raise StoreRefused(f"{backup} is damaged, so nothing was changed.") from damage
            aside = folder.install(copy)
        delete_copies(data_dir, fingerprint)
    finally:
        folder.release()
    progress(1)
    return contents, aside if aside and aside.exists() else None


def _check_start(backup: Path) -> None:
    try:
        with backup.open("rb") as file:
            start = file.read(HEADER_BYTES)
    except OSError as error:
        raise StoreRefused(f"{backup} cannot be read: {str(error.strerror).lower()}.") from error
    if not is_a_backup(start):
        raise StoreRefused(f"{backup} is not a Spinbox backup, so nothing was changed.")


def _last_commit(folder: DataFolder, progress: Progress) -> int:
    """Of the games that are being replaced, even if they are damaged."""
    latest = folder.marked()
    for lines in Reader(folder.old_files()).stretches(progress):
        for line in lines:
            latest = max(latest, line.commit)
    return latest


def make_ready(copy: Path, last_commit: int) -> None:
    """Revisions must go on rising from those of the games that it replaces."""
    with closing(Database(copy)) as database:
        known = database.ledger()
        commit = max(known.commit, last_commit) + 1
        with database.transaction():
            database.put([table_record(commit, commit, known.on_table, known.last_match)])
        database.fold_in_wal()
