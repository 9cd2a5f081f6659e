"""Finds the records in files that a worn card can read only in part."""

import errno
from collections.abc import Iterator, Sequence
from io import FileIO
from pathlib import Path

from companion.store.progress import Progress
from companion.store.records import Line, find_lines

BLOCK = 4096  # what a card loses at once, and also one page of the database
STRETCH = 64 * BLOCK


class Reader:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._sizes = {path: path.stat().st_size for path in paths}
        self.unreadable = 0  # blocks

    def stretches(self, progress: Progress) -> Iterator[list[Line]]:
        """Every intact line, old versions included, a few hundred at a time."""
        done, total = 0, sum(self._sizes.values())
        for path, size in self._sizes.items():
            with FileIO(path) as file:
                raw = b""
                for start in range(0, size, STRETCH):
                    progress((done + start) / total)
                    offsets = range(start, min(start + STRETCH, size), BLOCK)
                    unfinished = raw[-BLOCK:].rpartition(b"\n")[2]
                    raw = unfinished + b"".join(self._block(file, at) for at in offsets)
                    yield list(find_lines(raw))
            done += size

    def _block(self, file: FileIO, offset: int) -> bytes:
        try:
            file.seek(offset)
            return file.read(BLOCK)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            self.unreadable += 1
            return b"\n"
