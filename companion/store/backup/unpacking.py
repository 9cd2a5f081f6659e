"""Finds the database in a file that is offered as a backup, zipped or not."""

import shutil
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from companion.errors import BadInput
from companion.i18n import msg
from companion.store.database import APPLICATION_ID

MB = 1_000_000
MOST_MB = 1000
HEADER_BYTES = 100
_SPARE_MB = 50  # left for play
_ZIP = b"PK\3\4"
NO_BACKUP = msg("That file is not a Spinbox backup, so nothing was changed.")
NO_ROOM = msg("The box has no room for that backup, so nothing was changed.")
DAMAGED_BACKUP = msg("That backup is damaged, so nothing was changed.")


def check_size(size: int, folder: Path) -> None:
    if size > MOST_MB * MB:
        raise BadInput(msg("A backup can be up to {most} MB.", most=MOST_MB))
    if shutil.disk_usage(folder).free < size + _SPARE_MB * MB:
        raise BadInput(NO_ROOM)


def check_start(start: bytes, size: int) -> None:
    """Refuses a file by its first bytes."""
    if start.startswith(_ZIP):
        return
    if not _is_a_database(start):
        raise BadInput(NO_BACKUP)
    page_size, pages = int.from_bytes(start[16:18]), int.from_bytes(start[28:32])
    if size < page_size * pages:
        raise BadInput(msg("That backup is cut short, so nothing was changed."))


def is_a_backup(start: bytes) -> bool:
    return start.startswith(_ZIP) or _is_a_database(start)


def copy_database(source: Path, target: Path) -> None:
    """With its WAL, if that lies beside it, since the latest games may be only there."""
    shutil.copyfile(source, target)
    if (wal := Path(f"{source}-wal")).exists():
        shutil.copyfile(wal, f"{target}-wal")


def unzip_in_place(file: Path) -> None:
    """If the file is a ZIP, the one database in it takes its place."""
    with file.open("rb") as opened:
        if opened.read(len(_ZIP)) != _ZIP:
            return
    zipped = file.replace(file.with_suffix(".zip"))
    try:
        with ZipFile(zipped) as archive:
            _take_out(archive, file)
    except (BadZipFile, EOFError, zlib.error) as error:
        raise BadInput(DAMAGED_BACKUP) from error
    except RuntimeError as error:  # a password, or a kind of packing that Python lacks
        text = msg("Spinbox cannot open that ZIP. Unpack it, and choose the backup inside.")
        raise BadInput(text) from error
    zipped.unlink()


def _take_out(archive: ZipFile, target: Path) -> None:
    found = []
    for name in archive.namelist():
        with archive.open(name) as member:
            if _is_a_database(member.read(HEADER_BYTES)):
                found.append(name)
    if not found:
        raise BadInput(NO_BACKUP)
    if len(found) > 1:
        raise BadInput(msg("That ZIP holds several backups. Unpack it, and choose one."))
    endings = [end for end in ("", "-wal") if found[0] + end in archive.namelist()]
    # zipfile never gives more than a member's stated size.
    check_size(sum(archive.getinfo(found[0] + end).file_size for end in endings), target.parent)
    for end in endings:
        with archive.open(found[0] + end) as member, Path(f"{target}{end}").open("wb") as copy:
            shutil.copyfileobj(member, copy)


def _is_a_database(start: bytes) -> bool:
    return start.startswith(b"SQLite format 3\0") and start[68:72] == APPLICATION_ID.to_bytes(4)
