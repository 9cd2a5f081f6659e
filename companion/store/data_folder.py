"""The data folder: who holds it, and how one database takes the place of another.

A power cut may come between any two lines here, so the folder itself shows what is under way.
`spinbox.db-next` is a finished database that has only to be moved into place. Without one,
a folder `damaged-N.part` holds files that have yet to be mended.
"""

import errno
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.errors import NotSaved, StoreRefused
from companion.files import lock, sync
from companion.i18n import msg
from companion.store.database import FAILING, FULL, READ_ONLY

# A disk in one of these states may recover, so the box starts and says so.
_OS_TROUBLE = {errno.ENOSPC: FULL, errno.EDQUOT: FULL, errno.EROFS: READ_ONLY, errno.EIO: FAILING}
# SQLite's magic words, 4 KB pages, WAL, and its fixed page layout.
_HEADER = b"SQLite format 3\0\x10\0\2\2\0\x40\x20\x20"
_UNFINISHED = "*-[0-9]*.part"


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "spinbox.db"
        self.wal = path / "spinbox.db-wal"
        self._next = path / "spinbox.db-next"
        self._lock_file = path / "spinbox.lock"
        self._lock: FileIO | None = None

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno in _OS_TROUBLE:
                raise NotSaved(_OS_TROUBLE[error.errno]) from error
            place = str(error.filename or self.path)
            if error.errno == errno.EEXIST:
                text = msg("Spinbox cannot keep its games in {folder}: it is a file.", folder=place)
            else:
                text = msg(
                    "Spinbox cannot keep its games in {folder}: {reason}.",
                    folder=place,
                    reason=str(error.strerror).lower(),
                )
            raise StoreRefused(text) from error

    def claim(self) -> None:
        """Takes the folder for writing, and clears up after whatever was cut short in it."""
        with self.explained():
            self.path.mkdir(parents=True, exist_ok=True)
            if self._lock is None:
                self._lock = self._take_lock()
            for path in (self.path, *self.files()):
                if not os.access(path, os.W_OK):
                    read_only = sys.platform != "win32" and os.statvfs(path).f_flag & os.ST_RDONLY
                    code = errno.EROFS if read_only else errno.EACCES
                    raise OSError(code, os.strerror(code))
            for scratch in self.path.glob("scratch-*"):
                shutil.rmtree(scratch, ignore_errors=True)
            if self._next.exists():
                self._move_into_place()

    def release(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None

    def files(self) -> list[Path]:
        return [path for path in (self.database, self.wal) if path.exists()]

    def old_files(self) -> list[Path]:
        """The files that hold the games, wherever an unfinished mend has left them."""
        return [*self.files(), *sorted(self.path.glob(f"{_UNFINISHED}/spinbox.db*"))]

    def is_between_databases(self) -> bool:
        return self._next.exists() or self._unfinished() is not None

    def header_is_sound(self) -> bool:
        """Asked before SQLite looks, since it deletes the WAL of an emptied database."""
        if not self.database.exists() or not self.database.stat().st_size:
            return not (self.wal.exists() and self.wal.stat().st_size)
        with self.database.open("rb", buffering=0) as file, suppress(OSError):
            return file.read(len(_HEADER)) == _HEADER
        return False

    def check_room(self) -> None:
        """A mend that cannot finish must not fill the card by trying."""
        with self.explained():
            size = sum(path.stat().st_size for path in self.old_files())
            if shutil.disk_usage(self.path).free < size * 5 // 4:
                raise NotSaved(FULL)

    def mark(self, commit: int) -> None:
        """Notes the last commit beside the database, since SQLite drops a cut WAL in silence.

        It is written after the commit and never synced, so it can lag but never lead.
        """
        if self._lock is not None:
            with suppress(OSError):
                self._lock.seek(0)
                self._lock.write(_mark(commit))

    def marked(self) -> int:
        with suppress(OSError, ValueError):
            line = self._lock_file.read_bytes()
            if line == _mark(commit := int(line[:16])):
                return commit
        return 0

    def set_aside(self, reason: str) -> Path:
        """Moves the database as it stands into a folder of its own.

        Moving needs no room and reads no bad block. The folder's name ends in `.part` until
        `install` has put another database in place.
        """
        with self.explained():
            aside = self._unfinished() or self.path / f"{reason}-{self._next_number(reason)}.part"
            aside.mkdir(exist_ok=True)
            sync(self.path)
            for path in self.files()[::-1]:
                path.rename(aside / path.name)
            if self.marked():  # with its mark, it is a data folder in which a cut WAL still shows
                shutil.copyfile(self._lock_file, aside / self._lock_file.name)
            sync(aside)
            sync(self.path)
        return aside

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A path for a database in the making, on the same disk as the real one."""
        with self.explained(), TemporaryDirectory(prefix="scratch-", dir=self.path) as folder:
            yield Path(folder) / self.database.name

    def install(self, new: Path) -> Path | None:
        """Makes `new` the database, and returns the folder that the earlier one is kept in."""
        with self.explained():
            sync(new)
            new.rename(self._next)
            return self._move_into_place()

    def _move_into_place(self) -> Path | None:
        sync(self.path)
        kept = None
        if self.files() or self._unfinished():
            aside = self.set_aside("before-restore")
            kept = aside.rename(aside.with_suffix(""))
            sync(self.path)
        self._next.rename(self.database)
        sync(self.path)
        return kept

    def _unfinished(self) -> Path | None:
        aside = next(self.path.glob(_UNFINISHED), None)
        if aside and self.database.exists() and (aside / self.database.name).exists():
            # Someone has put a database here by hand since, and it must not be mixed with these.
            aside.rename(aside.with_suffix(""))
            return None
        return aside

    def _next_number(self, reason: str) -> int:
        endings = (folder.name.rpartition("-")[2] for folder in self.path.glob(f"{reason}-*"))
        return 1 + max((int(ending) for ending in endings if ending.isdecimal()), default=0)

    def _take_lock(self) -> FileIO:
        file = FileIO(os.open(self._lock_file, os.O_RDWR | os.O_CREAT, 0o644), "r+")
        if not lock(file.fileno()):
            file.close()
            text = msg(
                "Another Spinbox is using the games in {folder}, so stop that one first.",
                folder=str(self.path),
            )
            raise StoreRefused(text)
        return file


def _mark(commit: int) -> bytes:
    digits = b"%016d" % commit
    return b"%b %08x\n" % (digits, zlib.crc32(digits))
