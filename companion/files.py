"""Writing that a power cut cannot leave half done."""

import os
from pathlib import Path


def sync(path: Path) -> None:
    """A file's bytes, or a folder's names."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def replace_whole(path: Path, data: bytes, mode: int = 0o600) -> None:
    """Leaves the old file or the new one. The draft is hidden, so that no program reads it."""
    new = path.with_name(f".{path.stem}.draft")
    new.unlink(missing_ok=True)  # or one that was left behind would keep its own mode
    new.touch(mode)
    new.write_bytes(data)
    sync(new)
    new.replace(path)
    sync(path.parent)
