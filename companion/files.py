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


def replace_privately(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, which only its owner can read."""
    new = path.with_name(f".{path.name}.new")
    new.touch(0o600)
    new.write_bytes(data)
    sync(new)
    new.replace(path)
    sync(path.parent)
