"""Writing that a power cut cannot leave half done."""

import errno
import os
import sys
from pathlib import Path

_PAST_THE_END = 1 << 20


def sync(path: Path) -> None:
    """A file's bytes, or a folder's names. Windows syncs only files that are open to write."""
    if sys.platform == "win32" and path.is_dir():
        return
    descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def lock(descriptor: int) -> bool:
    """Takes an open file until it is closed. False if another program has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, _PAST_THE_END, os.SEEK_SET)  # nobody may read what is locked
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno not in (errno.EAGAIN, errno.EACCES, errno.EDEADLK):
            raise
        return False
    return True


def replace_whole(path: Path, data: bytes, mode: int = 0o600) -> None:
    """Leaves the old file or the new one. The draft is hidden, so that no program reads it."""
    new = path.with_name(f".{path.stem}.draft")
    new.unlink(missing_ok=True)  # or one that was left behind would keep its own mode
    new.touch(mode)
    new.write_bytes(data)
    sync(new)
    new.replace(path)
    sync(path)  # on FAT, the name leads to the old file's freed blocks until this is done
    sync(path.parent)
