"""Puts a backup in place of the stored games, which are kept beside it."""

import shutil
from contextlib import closing
from pathlib import Path

from companion.errors import Damaged, StoreRefused
from companion.store.backup.check import check_backup
from companion.store.data_folder import DataFolder
from companion.store.database import APPLICATION_ID, Database, table_record
from companion.store.progress import Progress, part, unwatched
from companion.store.repair.blocks import Reader


def restore(
    backup: Path, data_dir: Path, progress: Progress = unwatched
) -> tuple[int, Path | None]:
    """Returns the number of games restored, and where the earlier ones now are."""
    if not _is_spinbox_file(backup):
        raise StoreRefused(f"{backup} is not a Spinbox backup, so nothing was changed.")
    folder = DataFolder(data_dir)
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
                last_commit, has_games = _look_through(folder, part(progress, 0.8, 1))
                if has_games and not games:
                    raise StoreRefused(
                        f"{backup} holds no games, so nothing was changed. If it was copied by "
                        f"hand, its games may be in {wal.name}: put that file beside it."
                    )
                make_ready(copy, last_commit)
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
    return is_spinbox_header(header)


def is_spinbox_header(header: bytes) -> bool:
    return header.startswith(b"SQLite format 3\0") and header[68:72] == APPLICATION_ID.to_bytes(4)


def _look_through(folder: DataFolder, progress: Progress) -> tuple[int, bool]:
    """The latest commit, from which revisions must go on rising; and whether there are games."""
    latest, has_games = folder.marked(), False
    for lines in Reader(folder.old_files()).stretches(progress):
        for line in lines:
            latest, has_games = max(latest, line.commit), has_games or line.kind == "matches"
    return latest, has_games


def make_ready(copy: Path, last_commit: int) -> None:
    """Revisions must go on rising from those of the games that it replaces."""
    with closing(Database(copy)) as database:
        known = database.ledger()
        commit = max(known.commit, last_commit) + 1
        with database.transaction():
            database.put([table_record(commit, commit, known.on_table, known.last_match)])
        database.fold_in_wal()
