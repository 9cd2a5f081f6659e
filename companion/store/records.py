"""A record is one line that names and checks itself.

SQLite notices few flipped bits, so each row carries a checksum. The line is whole on its own, so
that it can be found in the bytes of a file that SQLite no longer opens.
"""

import json
import re
import zlib
from collections.abc import Iterator
from mmap import mmap
from typing import Any, Literal, NamedTuple, cast

from companion.errors import Damaged
from companion.i18n import msg

Kind = Literal["settings", "matches", "steps"]
KINDS: tuple[Kind, ...] = ("settings", "matches", "steps")
Memo = Literal["respellings"]
# The rows of the settings.
TABLE, PREFERENCES = 1, 2
MEMOS: dict[Memo, int] = {"respellings": 4}  # format 3 used row 3
BOX_SETTINGS = 5  # only in a backup
KEY_BATCHES = range(100, 116)
DAMAGED = msg("The stored games are damaged.")

_LINE = re.compile(rb"SBX ([0-9a-f]{8}) ((settings|matches|steps) (\d+) (\d+) ([^\n]*))\n")
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Record(NamedTuple):
    kind: Kind
    key: int
    commit: int
    data: Any

    def seal(self) -> bytes:
        body = f"{self.kind} {self.key} {self.commit} {_encode(self.data)}".encode()
        return b"SBX %08x %b\n" % (zlib.crc32(body), body)


class Line(NamedTuple):
    """A record whose checksum is right, and whose data has not been parsed."""

    kind: Kind
    key: int
    commit: int
    found: re.Match[bytes]

    def seal(self) -> bytes:
        return self.found[0]

    @property
    def is_null(self) -> bool:
        """A mend leaves such a row for a game that was lost."""
        return self.found[6] == b"null"

    def record(self) -> Record:
        return Record(self.kind, self.key, self.commit, json.loads(self.found[6]))


def unseal(kind: Kind, key: int, line: object) -> Record:
    return intact(kind, key, line).record()


def intact(kind: Kind, key: int, line: object) -> Line:
    found = _LINE.fullmatch(line) if isinstance(line, bytes) else None
    checked = _checked(found) if found else None
    if checked is None or (checked.kind, checked.key) != (kind, key):
        raise Damaged(DAMAGED)
    return checked


def find_lines(raw: bytes | mmap) -> Iterator[Line]:
    """Every intact line in a file's bytes, old versions included."""
    position = 0
    while found := _LINE.search(raw, position):
        line = _checked(found)
        # A line that lost its end has swallowed the next one, so look again inside it.
        position = found.end() if line else found.start() + 1
        if line:
            yield line


def _checked(found: re.Match[bytes]) -> Line | None:
    if int(found[1], 16) != zlib.crc32(found[2]):
        return None
    return Line(cast(Kind, found[3].decode()), int(found[4]), int(found[5]), found)
