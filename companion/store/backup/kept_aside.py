"""The games that restores have replaced. Each set has a folder, and no two hold the same."""

import hashlib
import re
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.errors import SpinboxError
from companion.model.preferences import Preferences
from companion.store import codec
from companion.store.backup.contents import Contents, contents_of
from companion.store.database import open_to_read
from companion.store.records import PREFERENCES

MOST_SETS = 3  # any more, and the next restore from a phone asks to delete the oldest
_FOLDER = re.compile(r"before-restore-(\d+)")


@dataclass(frozen=True)
class KeptAside:
    """One set of games."""

    number: int
    database: Path

    def contents(self) -> Contents | None:
        """None if it cannot be read."""
        with suppress(SpinboxError):
            return contents_of(self.database)
        return None

    def fingerprint(self) -> str | None:
        """Noted beside the games, since a Zero takes long to read years of them."""
        note = self.database.with_name("fingerprint")
        with suppress(OSError, SpinboxError):
            if not note.exists():
                note.write_text(fingerprint_of(self.database))
            return note.read_text(errors="replace") or None
        return None

    def delete(self) -> None:
        shutil.rmtree(self.database.parent, ignore_errors=True)


def sets_in(data_dir: Path) -> list[KeptAside]:
    """The latest first."""
    found = []
    for folder in data_dir.glob("before-restore-*"):
        if named := _FOLDER.fullmatch(folder.name):
            found.append(KeptAside(int(named[1]), folder / "spinbox.db"))
    return sorted(found, key=lambda kept: -kept.number)


def fingerprint_of(path: Path) -> str:
    """Equal for two databases only if they hold the same games, steps and preferences."""
    with closing(open_to_read(path)) as database:
        preferences = codec.load(database.get("settings", PREFERENCES).data, Preferences)
        digest = hashlib.sha256(repr(preferences).encode())
        for kind in ("matches", "steps"):
            for line in database.lines(kind):
                digest.update(line.seal())
    return digest.hexdigest()


def delete_copies(data_dir: Path, in_use: str) -> None:
    """Deletes each set that is empty, or the same as a later one or as the games `in_use`."""
    known = {in_use}
    for kept in sets_in(data_dir):
        contents, fingerprint = kept.contents(), kept.fingerprint()
        if contents is None or fingerprint is None:  # what cannot be read may yet be mended
            continue
        if contents.is_empty or fingerprint in known:
            kept.delete()
        known.add(fingerprint)
