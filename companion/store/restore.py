"""Puts a backup in place of the stored games, which are kept beside it."""

import shutil
from contextlib import closing
from pathlib import Path

from companion.errors import Damaged, StoreRefused
from companion.store.backup import check_backup
from companion.store.blocks import Reader
from companion.store.database import APPLICATION_ID, Database, table_record
from companion.store.folder import Folder
from companion.store.progress import Progress, part, unwatched


def restore(
    backup: Path, data_dir: Path, progress: Progress = unwatched
) -> tuple[int, Path | None]:
    """Returns the number of games restored, and where the earlier ones now are."""
    if not _is_spinbox_file(backup):
        raise StoreRefused(f"{backup} is not a Spinbox backup, so nothing was changed.")
    folder = Folder(data_dir)
    try:
        folder.claim()
        progress(0)
        with folder.scratch() as copy:
            shutil.copyfile(backup, copy)
            # Games that were set aside may have their latest steps in a WAL.
            if (wal := backup.with_name(f"{backup.name}-wal")).exists():
                shutil.copyfile(wal, copy.with_name(f"{copy.name}-wal"))
            try:
                games = check_backup(copy, part(progress, 0, 0.8))
                _make_ready(copy, _last_commit(folder, part(progress, 0.8, 1)))
            except Damaged as damage:
                raise StoreRefused(f"{backup} is damaged, so nothing was changed.") from damage
            aside = folder.install(copy)
    finally:
        folder.release()
    progress(1)
    return games, aside


def _is_spinbox_file(backup: Path) -> bool:
    try:
        with backup.open("rb") as file:
            header = file.read(72)
    except OSError as error:
        raise StoreRefused(f"{backup} cannot be read: {str(error.strerror).lower()}.") from error
    return header.startswith(b"SQLite format 3\0") and header[68:] == APPLICATION_ID.to_bytes(4)


def _last_commit(folder: Folder, progress: Progress) -> int:
    """Revisions must go on rising, even where the mark is gone or lags."""
    stretches = Reader(folder.old_files()).stretches(progress)
    latest = max((line.commit for lines in stretches for line in lines), default=0)
    return max(latest, folder.marked())


def _make_ready(copy: Path, last_commit: int) -> None:
    with closing(Database(copy)) as database:
        known = database.ledger()
        commit = max(known.commit, last_commit) + 1
        with database.transaction():
            database.put([table_record(commit, commit, known.on_table, known.last_match)])
        database.fold_in_wal()
