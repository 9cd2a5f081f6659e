"""The copies of Spinbox on the card: a ZIP as a git host serves it, or its unpacked folder."""

import os
import re
import shutil
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MOST_MB = 200  # unpacked
_SIGN = "systemd/spinbox.service"  # every release has this file
_DEALT_WITH = (".installed", ".failed", ".unused")
_LEFT_OUT = shutil.ignore_patterns("._*", ".git", ".venv*", "node_modules", "__pycache__")
# What zipfile raises for a file that is cut short, damaged, locked, or packed in an unknown way.
_UNREADABLE = (
    OSError,
    EOFError,
    KeyError,
    ValueError,
    RuntimeError,
    zipfile.BadZipFile,
    zlib.error,
)


class Broken(Exception):
    """A copy cannot be unpacked whole."""


@dataclass(frozen=True)
class Copy:
    """`top` is the folder inside it that holds setup.sh. One that cannot be read has none."""

    path: Path
    top: str | None
    version: str = ""

    def unpack(self, into: Path) -> Path:
        """Returns the folder that holds setup.sh."""
        if self.top is None:
            raise Broken
        try:
            if self.path.is_dir():
                shutil.copytree(self.path / self.top, into / "spinbox", ignore=_LEFT_OUT)
                source = into / "spinbox"
            else:
                _unzip(self.path, into)
                source = into / self.top
        except _UNREADABLE as error:
            raise Broken from error
        if not (source / "setup.sh").is_file():
            raise Broken
        return source

    def mark(self, ending: str) -> None:
        """Its new name shows what became of it, and keeps it from being used again."""
        marked = self.path.with_name(self.path.name + ending)
        if marked.is_dir():
            shutil.rmtree(marked)
        self.path.replace(marked)
        os.sync()


def as_numbers(version: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,9}", version)]


def copies_on(card: Path) -> list[Copy]:
    """The newest first. A ZIP of something else is not among them."""
    found = []
    for path in card.iterdir():
        if path.name.startswith(".") or path.name.endswith(_DEALT_WITH):
            continue
        is_zip = path.suffix.lower() == ".zip" and path.is_file()
        if copy := (is_zip or path.is_dir()) and _look_into(path):
            found.append(copy)
        elif is_zip and "spinbox" in path.name.lower():
            found.append(Copy(path, None))
    found.sort(key=lambda copy: (as_numbers(copy.version), copy.path.stat().st_mtime))
    return found[::-1]


def _look_into(path: Path) -> Copy | None:
    """Windows unpacks a ZIP into a folder of its own name, so the top may lie two deep."""
    with suppress(*_UNREADABLE):
        if path.is_dir():
            for sign in (*path.glob(_SIGN), *path.glob(f"*/{_SIGN}")):
                top = sign.parents[1]
                version = _version_in((top / "firmware/__init__.py").read_bytes())
                return Copy(path, str(top.relative_to(path)), version)
            return None
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                if found := re.fullmatch(rf"((?:\w[^/]*/){{0,2}}){_SIGN}", name):
                    with archive.open(f"{found[1]}firmware/__init__.py") as file:
                        return Copy(path, found[1], _version_in(file.read(4096)))
    return None


def _version_in(source: bytes) -> str:
    found = re.search(rb'__version__ = "([\w.]+)"', source)
    return found[1].decode() if found else ""


def _unzip(file: Path, into: Path) -> None:
    with zipfile.ZipFile(file) as archive:
        wanted = [one for one in archive.infolist() if "/._" not in f"/{one.filename}"]
        if sum(one.file_size for one in wanted) > MOST_MB * 10**6:
            raise Broken
        archive.extractall(into, wanted)
